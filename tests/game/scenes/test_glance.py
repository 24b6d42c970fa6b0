"""The table can be read at a glance, and nothing on it misleads."""

import re
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from art.kit.lettering import CAP_HEIGHT, SOFA_SIZE
from game.rules.dice import arcade_dice
from game.rules.gauntlet import Setup
from game.rules.meters import Meters
from game.rules.moves import Boon, Choose, parse_move
from game.rules.play import play
from game.rules.position import new_game
from game.scenes.demo.screens import DOORS, presses_to_table, reading
from game.scenes.ui.controls import focused
from game.scenes.views.table.layout import SHELVES
from game.session.beats import beats
from game.session.records import new_record
from game.storage.formats.record import Player, read_record

OPENING = ("choose trance-1", "roll stop a fail 30 30")  # five d6: two Fails, a Stop, pieces a and b, and 30
CHASE = ("choose thrill-1", "roll stop 40 40 a a", "stop", "roll stop 20 a a a")  # Bo has 20, and must beat 80
WORN = Meters(1, 2, 110, 340), Meters(1, 3, 120, 640)
OVER = Meters(damage=1010), Meters(damage=1200)
NORMAL = {"speed": "normal"}
SUM = re.compile(r"([\d.]+)(%?) × ([\d.]+) = ([\d.]+)(%?)")


def point_at(game, name):
    game.frame(game.mouse(pygame.MOUSEMOTION, game.control(name).box.centre))


def is_gold(game, name):
    box = game.control(name).box
    plates = [stamp for stamp in game.app.compose().stamps if (stamp.x, stamp.y) == (box.x, box.y + 3)]
    return plates[0].arguments[-1].glow is not None


@pytest.mark.parametrize(("moves", "words", "numbers"), [((), 70, 14), (CHASE, 40, 12)])
def test_a_decision_keeps_to_its_budget_once_the_prompts_have_ended(at, monkeypatch, moves, words, numbers):
    monkeypatch.setattr("game.scenes.screens.play.rolling.PROMPTED_ROUNDS", 0)
    read = reading(at(*moves, meters=WORN))
    assert 20 < read.words <= words and 3 < read.numbers <= numbers


def test_what_a_roll_depends_on_is_large(at):
    labels = at(*CHASE, meters=WORN).app.compose().labels
    for text in ("Fails", "20", "Beat 80", "bust", "Roll", "Give up, take 7.2%", "Combo", "64", "Your turn"):
        assert max(box.h for label, box in labels if label.startswith(text)) >= SOFA_SIZE * CAP_HEIGHT, text


def test_a_meter_at_rest_says_nothing_until_the_figures_are_on(at):
    game = at(*OPENING)
    assert not game.says("Vulnerability") and not game.says("×1.0")
    game.button(pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    assert game.says("Vulnerability") and game.says("Busts on 5 Fails") and game.says("×1.0")
    assert game.app.store.settings.figures and not game.app.match.record.marks


def test_a_card_has_the_choosers_name_and_gives_its_figures_when_pointed_at(at):
    game = at()
    assert game.says("Mesmerise") and not game.says("Gaze") and not game.says("Wins")
    point_at(game, "trance-1")
    assert game.text().count("Wins") == 1
    game.key("f")
    assert game.text().count("Wins") == 9 and not game.app.match.record.marks


@pytest.mark.parametrize("meter", ["trance", "vulnerability"])
@pytest.mark.parametrize("seat", [0, 1])
def test_no_figure_on_a_card_improves_when_only_your_meters_get_worse(advisor, meter, seat):
    def cards(level):
        start = new_game("duel", arcade_dice(), dom=seat)
        meters = [Meters(2, 2), Meters(2, 2)]
        meters[seat] = meters[seat]._replace(**{meter: level})
        return advisor.matchups(start._replace(duel=start.duel._replace(meters=tuple(meters)))).answer

    for lighter, heavier in pairwise(map(cards, range(1, 6))):
        for old, new in zip(lighter, heavier, strict=True):
            assert new.wins <= old.wins and new.averages[seat] <= old.averages[seat]
            assert new.busts[seat] >= old.busts[seat]
    assert cards(5)[0].wins < cards(1)[0].wins - 0.2


def test_the_shelves_are_kept_clear(at):
    game = at(*CHASE, meters=WORN, settings={"figures": True})
    assert not [c.id for c in game.app.controls() for shelf in SHELVES if shelf.holds((c.box.cx, c.box.bottom))]


def test_every_sum_is_true_and_in_one_unit(opened):
    record = read_record(Path(__file__).parents[2] / "data" / "false-sum.json")
    game = opened(record=record, settings={"figures": True})
    game.until(lambda: game.control("die:0"))
    said = [game.text(), *(control.tip for control in game.app.controls())]
    game.key("s")
    game.until(lambda: game.control("trance-1"))
    said.append(game.text())
    game.key("l")
    sums = SUM.findall("\n".join([*said, game.text()]))
    assert len(sums) >= 4
    for margin, unit, multiplier, damage, damage_unit in sums:
        assert unit == damage_unit and float(margin) * float(multiplier) == pytest.approx(float(damage))


@pytest.mark.parametrize(
    ("roll", "gold"), [("30 30 fail fail a", True), ("stop 30 fail fail fail", False), ("stop a fail 30 30", False)]
)
def test_roll_is_gold_only_where_stopping_is_no_real_choice(at, roll, gold):
    game = at("choose trance-1", f"roll {roll}", settings={"banking": "by-hand"})
    assert is_gold(game, "roll") == gold and not is_gold(game, "stop")


@pytest.mark.parametrize("device", ["keyboard", "controller", "mouse"])
def test_a_rounds_result_stays_until_a_press(at, device):
    game = at(*CHASE, meters=(Meters(), Meters(multiplier=120)), settings=NORMAL)
    game.key("s")
    game.wait(10)
    assert game.says("6% 60 points short × 1.2 Sensitivity = 7.2% Arousal") and game.says("rises to ×1.3")
    game.check_layout()
    {"keyboard": lambda: game.key("space"), "controller": lambda: game.pad("a"), "mouse": lambda: game.click("result")}[
        device
    ]()
    assert "60 short, 6% × 1.2 = 7.2%" in game.control("damage:1").tip and game.control("trance-1")


def test_a_round_with_no_damage_is_quick_and_its_change_stays(at):
    game = at("choose trance-1", "roll stop fail a a a", settings=NORMAL)
    game.key("s")
    game.wait(0.1)
    assert game.says("No damage") and game.says("Ada now needs 2 Stops")
    assert focused(game.app.controls(), None).id == "continue"  # and not the menu
    game.wait(1.3)
    assert game.control("trance-1")
    game.wait(5)
    assert game.says("Ada lost: Trance rose")


@pytest.mark.parametrize(
    ("moves", "alarm"),
    [((), "The next knockout round decides it"), (OPENING, "The next knockout round"), (CHASE, "This round decides")],
)
def test_both_over_the_limit_is_the_plainest_thing_on_the_screen(at, moves, alarm):
    text, _ = max(at(*moves, meters=OVER).app.compose().labels, key=lambda label: label[1].w * label[1].h)
    assert text.startswith(alarm)
    assert not at(*moves, meters=(OVER[0], Meters(damage=1000))).says("decides")


def test_next_never_proposes_what_a_marked_game_has_just_done(at):
    game = at(*CHASE, meters=OVER)
    game.app.match.mark("load")
    game.key("s")
    game.click("Give up")
    game.until(lambda: game.control("Title"))
    assert game.app.scene.goal and not game.says("Win a duel by knockout")


@pytest.mark.parametrize("door", DOORS.values())
def test_each_way_to_play_is_three_presses_from_the_title_beside_a_game_to_continue(at, door):
    game = at(*OPENING)
    game.key("s")
    assert presses_to_table(game, door) <= 3


def test_a_very_large_window_is_drawn_smaller_and_enlarged(opened):
    game = opened(size=(3841, 2161))
    window = game.app.window
    assert window.view == (1920, 1080)
    assert window.frame.native.get_surface().get_at((1201, 301)) == window.surface.get_at((600, 150))
    assert window.to_stage((1920, 1080)) == (640, 360)


def test_under_sudden_death_every_round_is_said_to_decide(at):
    game = at(meters=OVER, rules=["sudden-death"])
    assert game.says("This round decides the duel") and game.text().count("Knockout for whoever loses") == 3
    game.check_layout()


@pytest.mark.parametrize("rules", [[], ["sudden-death"]])
def test_only_a_knockout_round_is_said_to_end_it_unless_any_round_now_will(rules):
    start = new_game("duel", arcade_dice(), rules)
    start = start._replace(duel=start.duel._replace(meters=(OVER[0], Meters(damage=1000))))
    turn = play(start, Choose("trance-1")).after.turn._replace(seat=1, target=100)
    position = start._replace(duel=start.duel._replace(turn=turn))
    step = play(position, parse_move("roll" + " fail" * position.turn_dice.dice))
    assert step.after.duel.both_over and step.after.winner is None
    assert ("turn" in [beat.kind for beat in beats(position.duel, step.after.duel, step.result)]) == (not rules)


def test_a_boon_that_changes_the_fail_limit_wakes_that_meter(opened):
    start = new_game("duel", arcade_dice(), setup=Setup(boons=((Boon("nine-lives"),), ())))
    game = opened(record=new_record(start, (Player("Ada"), Player("Bo"))))
    game.until(lambda: game.control("trance-1"))
    assert game.says("Vulnerability") and not game.says("Submissiveness")
    game.key("1")
    game.until(lambda: game.control("roll"))
    game.check_layout()
