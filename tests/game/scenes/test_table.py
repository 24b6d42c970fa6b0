"""What the table shows, and how it takes input."""

import pygame
import pytest

from art.dice.bench import DUEL_TRAY, ROLL_OFF_TRAY
from art.kit.plates import light
from art.kit.room import felt
from game.advice import Pending
from game.rules.meters import Meters
from game.rules.moves import Bank, Resign, parse_move
from game.scenes.demo.player import Autoplayer
from game.scenes.ui.tray import DUEL_HALF
from game.scenes.views.roll_off import TRAY_HALF
from game.scenes.views.table.layout import TRAY

OPENING = ("choose trance-1", "roll stop a fail 30 30")  # five d6 with two Fails; pieces a and b
REPLY = (*OPENING, "stop", "roll stop 30 fail fail a")
BY_HAND = {"banking": "by-hand"}
NORMAL = {"speed": "normal"}
ONE_REAL = {**NORMAL, "real_dice": (False, True)}


def moves_of(game):
    return [str(move) for move in game.app.match.record.moves]


def click_at(game, point):
    return [game.mouse(kind, point) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def test_the_throws_benchmark_uses_the_games_own_trays():
    assert (DUEL_TRAY, ROLL_OFF_TRAY) == (DUEL_HALF, TRAY_HALF)


def test_the_bust_chance_follows_the_selection(at):
    game = at(*OPENING, settings=BY_HAND)
    assert game.says("Stop at 60") and game.says("5% bust")
    assert "4.5%" in game.control("odds").tip  # 4 or 5 Fails on five dice: 11/243
    game.click("die:0")
    assert game.says("1% bust") and "4 dice" in game.control("odds").tip  # 1/81


def test_stop_says_what_giving_up_costs(at):
    game = at(*REPLY, meters=(Meters(), Meters(multiplier=120, trance=1)))
    assert game.says("Give up, take 3.6%")
    game.key("s")
    game.until(lambda: game.control("trance-1"))
    assert game.says("3.6 %") and game.says("Bo took 3.6%")
    assert all(words in game.control("trance:1").tip for words in ("needs 2 Stops", "Fades in 4 rounds"))


def test_stop_says_when_giving_up_is_a_knockout(at):
    game = at(
        "choose thrill-1", "roll stop 40 40 a a", "stop", "roll stop 20 a a a", meters=(Meters(), Meters(damage=950))
    )
    assert game.says("Give up: knockout") and game.says("Knockout round")


def test_a_disabled_stop_says_why(at):
    game = at(*OPENING, meters=(Meters(trance=3), Meters()))
    game.key("s")
    assert game.says("It takes 3 Stops to stop, and you hold 1")
    assert moves_of(game) == list(OPENING)


def test_a_bank_that_spoils_the_combo_shows_it(at):
    game = at("choose trance-1", "roll stop stop stop stop stop", settings=BY_HAND)
    game.keys("1", "2", "3")
    assert not game.says("Too few dice")
    game.keys("4", "5")
    assert game.says("Too few dice") and game.says("One die must be left")


def test_the_pad_reaches_every_die_wherever_it_lands(at):
    game = at("choose thrill-3", "roll stop stop a b c 10 20 fail")
    for _ in range(10):
        game.app.scene.tray.lay(game.app.scene.tray.dice)
        assert {f"die:{die}" for die in range(8)} <= set(game.routes())


def test_picking_a_twin_piece_swaps_it(at):
    game = at("choose trance-1", "roll a a stop 30 fail", settings=BY_HAND)
    for die in (0, 1, 3, 4):
        game.click(f"die:{die}")
    assert game.app.scene.selection.picked == {1}


def test_a_double_click_makes_one_move(at):
    name, single = "Roll", at(*OPENING)
    single.click(name)
    single.wait(0.3)
    once = moves_of(single)
    game = at(*OPENING)
    spot = game.control(name).box.centre
    for _ in range(2):
        game.frame(*click_at(game, spot))
        game.wait(0.15)
    assert moves_of(game) == once != list(OPENING)


def test_keys_that_hurry_a_result_choose_no_activity(at):
    game = at(*REPLY)
    game.key("s")
    game.until(lambda: game.control("trance-1"))
    game.keys("space", "space", "return", "space")
    game.wait(1)
    game.key("space")
    assert game.app.match.position.phase == "choose"
    game.wait(1)
    game.key("return")
    assert moves_of(game)[-1] == "choose trance-1"


@pytest.mark.parametrize("mode", ["duel", "roll-off"])
def test_the_fingerprint_is_in_the_pause_menu_and_not_on_the_table(at, mode):
    game = at(mode=mode)
    assert not game.says(game.app.match.record.fingerprint)
    game.click("Menu")
    assert game.says(game.app.match.record.fingerprint)


def test_the_other_sides_real_dice_do_not_give_a_bust_away(at):
    for seed in range(6):
        game = at("choose trance-1", seed=seed, meters=(Meters(vulnerability=4), Meters()), settings=ONE_REAL)
        game.key("space")
        game.until(lambda game=game: game.app.scene.tray.progress < 1)
        assert not game.says("Enter")


def test_quick_clicks_on_dice_all_count(at):
    game = at("choose trance-1", "roll stop stop a fail 30", settings=BY_HAND)
    spots = [game.control(f"die:{die}").box.centre for die in (0, 1, 2, 1, 1)]
    game.frame(*(event for spot in spots for event in click_at(game, spot)))
    assert game.app.scene.selection.bank == Bank(2, ("a",))


def test_nothing_shows_the_result_until_the_dice_rest(at):
    def during_a_throw(seed):
        game, cues = at(*OPENING, seed=seed, settings={**NORMAL, "win_bar": True}), []
        game.app.host.sounds.cue = cues.append
        game.key("space")
        game.until(lambda: 0.7 < game.app.scene.tray.progress < 1)
        tips = {control.tip for control in game.app.controls()}
        return moves_of(game), (game.text(), tips, cues)

    results, appearances = zip(*map(during_a_throw, range(4)), strict=True)
    assert len(set(map(tuple, results))) == 4
    assert all(appearance == appearances[0] for appearance in appearances)


def test_any_key_skips_a_throw_without_making_a_move(at):
    game = at("choose trance-1", settings=NORMAL)
    game.key("space")
    game.until(lambda: game.app.scene.tray.progress < 1)
    game.key("space")
    assert game.app.scene.tray.progress == 1 and len(moves_of(game)) == 2
    dice = game.app.scene.tray.dice
    assert "roll " + " ".join(design.faces[face] for design, face in dice) == moves_of(game)[-1]


@pytest.mark.parametrize("from_die", [False, True])
def test_a_fling_rolls_the_same_faces_as_the_button(at, from_die):
    pressed = at(*OPENING)
    pressed.key("space")
    expected = moves_of(pressed)
    game = at(*OPENING)
    game.drag(game.control("die:3").box.centre if from_die else (TRAY.x + 22, TRAY.y + 40), (TRAY.right + 90, TRAY.cy))
    assert moves_of(game) == expected != list(OPENING)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_drops_the_shake_and_the_flash_of_a_bust(at, reduced):
    settings = {**NORMAL, "reduced_motion": reduced}
    game = at("choose trance-1", "roll fail fail fail fail 30", seed=1, settings=settings)
    game.key("space")
    game.until(lambda: game.app.scene.turn.busted)
    game.wait(0.05)
    stamps = game.app.compose().stamps
    shaken = next(stamp.x for stamp in stamps if stamp.paint is felt) != TRAY.x
    flashed = any(stamp.paint is light and stamp.arguments[0] == TRAY.w for stamp in stamps)
    assert shaken == flashed != reduced


def test_the_computer_says_what_it_does_and_why(at):
    game = at(*OPENING, "stop", "roll stop fail fail fail 30", level="master", settings=NORMAL)
    game.until(lambda: game.app.scene.caption)
    deed, why = game.app.scene.caption.split(". ", 1)
    assert deed.startswith("Bo ") and any(letter.isdigit() for letter in why)
    assert game.says(deed)


def test_a_failed_question_is_asked_again(at, advisor, monkeypatch):
    failures, decide = [Pending(error="it broke")], advisor.decide
    monkeypatch.setattr(advisor, "decide", lambda *question: failures.pop() if failures else decide(*question))
    game = at(*REPLY, level="master")
    game.until(lambda: game.says("it broke"))
    game.until(lambda: len(moves_of(game)) > len(REPLY))


def test_continue_resumes_in_the_middle_of_a_turn(at, opened):
    game = at("choose trance-1")
    game.key("space")
    Autoplayer(game).await_turn()
    position = game.app.match.position
    assert position.phase == "decide"
    game = opened()
    game.click("Continue")
    game.until(lambda: game.control("die:0"))
    assert game.app.match.position == position


def test_a_new_game_keeps_the_unfinished_one(at):
    game = at(*OPENING)
    game.key("s")
    for name in ("Menu", "Save and leave", "Play", "Start", "trance-2"):
        game.until(lambda name=name: game.control(name))
        game.click(name)
    assert len(game.app.store.unfinished()) == 2


def test_either_of_two_players_can_resign(at):
    game = at(*OPENING)
    for name in ("Menu", "Resign", "Bo resigns"):
        game.click(name)
    assert game.app.match.record.moves[-1] == Resign(1) and game.says("Ada has the upper hand")


def test_the_log_and_the_rules_open_and_close(at):
    game = at(*REPLY)
    table = game.app.scene
    game.key("l")
    assert game.says("Mesmerise") and game.says("Sets 60")
    game.keys("l", "f1")
    assert game.app.scene is not table
    game.key("f1")
    assert game.app.scene is table


def test_real_dice_are_entered_for_the_computer_too(at):
    game = at(*OPENING, "stop", level="master", settings={"real_dice": (False, True)})
    game.until(lambda: game.app.scene.listening)
    game.keys("space", "1", "1", "2", "5", "backspace", "3", "return")
    assert game.says("1 more to enter")
    game.keys("5", "return")
    assert game.app.match.record.moves[3] == parse_move("roll fail fail stop a 30")
    assert game.app.match.record.marks == {"real-dice"}


def test_endless_shows_the_score_the_relief_and_its_moment(at):
    meters = Meters(damage=600), Meters(damage=980)
    game = at("choose trance-1", "roll stop a a a a", "stop", mode="endless", level="master", meters=meters)
    assert game.says("980") and game.says("RELIEF IN 20") and "Arousal taken" in game.control("score").tip
    moves = (*OPENING, "stop", "roll stop 30 30 30 a", "stop", "roll stop a a a a")
    game = at(*moves, mode="endless", meters=meters, settings=NORMAL)
    game.key("s")
    game.until(lambda: game.app.scene.ending and game.app.scene.listening)
    assert game.says("Ada sheds 30% Arousal")
    assert game.says("RELIEF IN 1,030")


@pytest.mark.parametrize("name", ["damage:0", "multiplier:1", "trance:0", "vulnerability:1", "fails", "die:2", "Stop"])
def test_everything_explains_itself_when_pointed_at(at, name):
    game = at(*OPENING)
    shown = []
    game.app.window.show = lambda stamps, *times: shown.append(len(stamps)) or []
    game.frame(game.mouse(pygame.MOUSEMOTION, game.control(name).box.centre))
    game.wait(0.7)
    assert game.control(name).tip and shown[-1] > shown[0]
