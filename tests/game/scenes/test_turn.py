"""Only real decisions cost a press, and the table shows what each one is about."""

import pygame
import pytest

from game.rules.meters import Meters
from game.rules.moves import Bank, Roll, parse_move
from game.rules.play import steps
from game.scenes.demo.player import Autoplayer
from game.scenes.views.table.layout import PANELS
from game.session.steady import SAFE

OPENING = ("choose trance-1", "roll stop a fail 30 30")  # five d6: two Fails, a Stop, pieces a and b, and 30
CHASE = ("choose thrill-1", "roll stop 40 40 a a", "stop")  # Bo must beat 80
NORMAL = {"speed": "normal"}
FIGURES = {"figures": True}


def rig(game, *rolls):
    rolls = iter(rolls)
    game.app.match.roll = lambda: parse_move(f"roll {next(rolls)}")


def human_risks(game):
    record = game.app.match.record
    rolls = (step.before for step in steps(record.start, record.moves) if isinstance(step.move, Roll))
    return [at.turn_rules.risk(at.turn) for at in rolls if at.to_move == 0]


def test_the_usual_bank_is_picked_and_one_press_puts_it_back(at):
    game = at(*OPENING, settings=FIGURES)
    assert game.app.scene.selection.bank == Bank(1, ("a",)) and game.says("bank 2, roll 3")
    game.key("b")
    assert game.app.scene.selection.bank == Bank()
    game.button(pygame.CONTROLLER_BUTTON_LEFTSTICK)
    assert game.app.scene.selection.bank == Bank(1, ("a",))
    assert not at(*OPENING, settings={"banking": "by-hand"}).app.scene.selection.picked


@pytest.mark.parametrize(("banking", "rolls"), [("roll-on", 3), ("pick", 1)])
def test_one_press_rolls_on_until_the_risk_passes_five_percent(at, banking, rolls):
    game = at(*OPENING, settings={"banking": banking})
    rig(game, "30 30 30", "fail 30 30", "fail 30 30")  # then three dice bust on two Fails, 26% of the time
    game.key("space")
    Autoplayer(game).await_turn()
    assert game.app.match.position.turn.rolls == 1 + rolls and max(human_risks(game)) <= SAFE


def test_rolling_on_never_throws_away_a_stop_that_would_end_a_winning_turn(at):
    game = at("choose trance-1", "roll stop stop stop stop 30", meters=(Meters(trance=5), Meters()))
    rig(game, "30", "stop")
    game.key("space")
    Autoplayer(game).await_turn()
    assert game.says("0% bust") and game.says("Stop at 60")


@pytest.mark.parametrize(
    ("moves", "trance", "faces"),
    [
        (("roll stop stop 30 30 30",), (5, 1), "a 30 30"),  # the piece would leave two dice for three Stops
        (("roll stop 30 30 30 30", "stop", "roll stop stop stop 30 30"), (1, 4), "stop 30"),  # and this, no combo
    ],
)
def test_rolling_on_halts_at_a_safe_bank_that_strands_the_turn(at, moves, trance, faces):
    game = at("choose trance-1", *moves, meters=tuple(Meters(trance=level) for level in trance))
    rig(game, faces)
    game.key("space")
    Autoplayer(game).await_turn()
    assert game.app.match.position.turn.rolls == 2 and game.says("0% bust")


def test_a_key_that_a_player_had_already_chosen_keeps_its_job(at):
    game = at(*OPENING, settings={"keys": {"hint": "b"}})
    game.key("b")
    assert game.says("Take a hint?")


def test_a_changed_pick_rolls_once(at):
    game = at(*OPENING)
    rig(game, "30 30 30 30 30")
    game.keys("b", "space")
    Autoplayer(game).await_turn()
    assert game.app.match.position.turn.rolls == 2


@pytest.mark.parametrize("device", ["space", "return", "pad", "mouse"])
def test_a_run_of_skipping_presses_takes_no_risk(at, device):
    meters = Meters(vulnerability=2), Meters()
    game = at(*OPENING, "stop", "roll stop 30 30 30 a", level="novice", meters=meters, settings=NORMAL)
    spot = game.control("roll").box.centre
    for _ in range(50):
        if device == "mouse":
            game.frame(*(game.mouse(kind, spot) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
        else:
            game.pad("a") if device == "pad" else game.key(device)
        game.wait(0.5)
    assert game.app.match.position.to_move == 0 and len(human_risks(game)) > 1 and max(human_risks(game)) <= SAFE
    made = len(game.app.match.record.moves)
    game.wait(1)
    game.key("space")
    assert len(game.app.match.record.moves) > made


def test_a_stop_that_loses_the_duel_asks_first(at):
    game = at(*CHASE, "roll stop 20 a a a", meters=(Meters(), Meters(damage=950)))
    game.keys("s", "s", "return")
    assert game.app.match.position.phase == "decide"
    game.key("s")
    game.click("Give up")
    assert game.app.match.position.winner == 0


def test_the_table_shows_the_knockout_line_and_the_damage_at_stake(at):
    game = at("choose thrill-1", "roll stop 20 20 20 a", meters=(Meters(), Meters(multiplier=110, damage=920)))
    assert game.says("Knockout at 80") and "60 points costs 6% × 1.1 = 6.6%" in game.control("multiplier:1").tip
    game = at(*CHASE, "roll stop 20 a a a", meters=(Meters(), Meters(damage=950)), settings=FIGURES)
    assert game.says("Survive at 30") and game.says("GIVING UP COSTS 6% × 1.0 = 6%")


def test_the_panels_tell_who_is_in_danger_when_the_gauges_do_not(at):
    game = at(meters=(Meters(trance=3, vulnerability=4, damage=200), Meters(damage=300)))
    (chip,) = (box for text, box in game.app.compose().labels if text == "In danger")
    assert PANELS[0].holds(chip.centre)
    assert not at().says("In danger")


def test_nothing_is_at_stake_on_a_level_at_the_top(at):
    assert at(*OPENING, settings=FIGURES).says("Trance at stake")
    assert not at(*OPENING, meters=(Meters(trance=5), Meters()), settings=FIGURES).says("at stake")


def test_the_picker_shows_every_face_of_the_card_in_focus(at):
    game = at(meters=(Meters(2, 2, 110, 340), Meters(3, 3, 120, 940)))
    assert game.says("Bo has 6% left")
    game.keys("down", "down", "right", "right")
    assert game.says("8 dice 10 20 40") and game.says("+150")
    game.frame(game.mouse(pygame.MOUSEMOTION, game.control("trance-1").box.centre))
    assert game.says("5 dice 30")


def test_the_dice_that_a_combo_frees_come_back_on_the_felt(at):
    game = at(*OPENING, settings={"banking": "pick", **FIGURES})
    rig(game, "b 30 30")
    game.key("space")
    game.until(lambda: game.says("FREED"))
    assert game.says("4 dice")


@pytest.mark.parametrize("damage", [0, 950])
def test_a_roll_that_can_end_the_duel_is_announced_and_slowed_whatever_it_shows(at, damage):
    def watch(roll):
        game, cues = (
            at(*CHASE, "roll fail fail fail 20 20", meters=(Meters(), Meters(damage=damage)), settings=NORMAL),
            [],
        )
        game.app.host.sounds.cue, began = cues.append, game.app.host.now
        rig(game, roll)
        game.key("space")
        game.until(lambda: game.app.scene.tray.progress < 1)
        said, began = game.says("can end the duel"), game.app.host.now
        game.until(lambda: game.app.scene.tray.progress == 1)
        return said, "suspense" in cues, game.app.host.now - began > 1.65

    assert watch("fail fail 20 20 20") == watch("20 20 20 20 20") == (bool(damage),) * 3


def test_a_comeback_gets_a_word(at):
    moves = ("choose thrill-1", "roll stop 40 40 40 40", "stop", "roll stop a a a a")
    game = at(*moves, meters=(Meters(damage=760), Meters(multiplier=110, damage=180)), settings=NORMAL)
    assert game.says("In danger")
    game.key("s")
    game.until(lambda: game.says("Comeback Ada is back in it"), patience=5)
