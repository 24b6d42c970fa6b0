"""Every mode from the title screen to its end, with each device alone."""

from dataclasses import replace

import pygame
import pytest

from game.rules.fair import follows_seed
from game.rules.moves import D10, Roll
from game.rules.play import steps
from game.rules.roll_off import RollOff
from game.scenes.demo.player import Autoplayer
from game.scenes.screens.pair.verdict import Verdict
from game.scenes.screens.play.game_over import GameOver
from game.words.results import roll_off_reason


def hand(game, device):
    """A way to use a control by its id, with one device only."""
    if device == "mouse":
        return game.click

    def use(name):
        route = game.routes()[game.control(name).id]
        if device == "keyboard":
            game.keys(*route, "return")
        else:
            game.pad(*route, "a")

    return use


@pytest.mark.parametrize(
    ("mode", "opponent", "device"),
    [
        ("duel", "master", "mouse"),
        ("duel", "human", "keyboard"),
        ("full", "novice", "controller"),
        ("full", "human", "mouse"),
        ("roll-off", "casual", "keyboard"),
        ("roll-off", "human", "controller"),
        ("endless", "expert", "keyboard"),
    ],
)
def test_a_game_is_played_to_its_end(opened, mode, opponent, device):
    game = opened(seed=5)
    use = hand(game, device)
    for name in ("Play", f"mode:{mode}", f"opponent:{opponent}", "Start"):
        use(name)
    Autoplayer(game, use=use).play()

    record = game.app.match.record
    assert isinstance(game.app.scene, Verdict if opponent == "human" else GameOver)
    assert (record.start.mode, record.players[1].rival or "human") == (mode, opponent)
    rolls = [step for step in steps(record.start, record.moves) if isinstance(step.move, Roll | D10)]
    assert rolls and all(follows_seed(5, step.before, step.move) for step in rolls)
    assert [summary.id for summary in game.app.store.history()] == [record.id]
    assert game.app.store.load(record.id).moves == record.moves


def test_a_seeded_game_against_the_computer_repeats(opened):
    def moves():
        game = opened(mode="duel", opponent="novice", seed=9)
        Autoplayer(game).play(lambda: game.app.match.position.round > 4)
        return game.app.match.record.moves

    assert moves() == moves()


def test_a_rematch_swaps_roles_and_has_a_new_seed(at):
    game = at("resign 0", level="novice")
    assert game.says("Bo wins") and game.says("Ada resigns")
    game.key("r")
    assert game.app.match.position.dom == 1
    assert len(game.app.match.record.seed) == 32


@pytest.mark.parametrize("real_dice", [False, True])
def test_input_after_the_end_makes_no_move(at, real_dice):
    game = at("d10 9 0", "d10 0 9", "d10 9 0", "d10 0 9", mode="roll-off")
    match = game.app.match
    game.key("k")
    game.until(lambda: game.control("Continue"))
    game.app.change_settings(real_dice=(real_dice, real_dice))
    moves = match.record.moves
    for _ in range(2):
        game.drag((400, 400), (800, 450))
        game.keys("s", "1", "h", "a", "k", "space")
        game.wait(1)
    assert isinstance(game.app.scene, Verdict)
    assert game.app.match is match and match.record.moves == moves


def test_a_finished_record_without_a_seed_is_given_none(at, opened):
    record = replace(at("resign 0").app.match.record, seed=None, fingerprint=None, marks=frozenset({"load"}))
    game = opened(record=record)
    game.click("Fair dice")
    assert game.says("SEED Not recorded") and game.says("may not have come") and not game.control("Copy seed")


def test_a_high_score_survives_a_restart(opened):
    game = opened(mode="endless", opponent="master", settings={"names": ("Ada", "Bo")})
    Autoplayer(game).play(lambda: game.app.match.position.duel.score and game.app.match.position.phase != "over")
    game.key("escape")
    game.click("Retire")
    game.click("Retire")
    score = game.app.match.position.duel.score
    assert game.says("first run") and game.says(f"{score:,} points")
    game.key("r")
    game.until(lambda: game.says(f"Best {score:,}"))

    game = opened()
    game.click("High scores")
    assert game.says("Ada") and game.says(f"{score:,}")


def test_the_roll_off_shows_its_sum_and_sheet(at):
    game = at("d10 2 0", "d10 1 8", mode="roll-off")
    game.key("space")
    game.until(lambda: game.app.scene.listening)
    roll = game.app.match.record.moves[-1]
    assert game.says(f"{roll.player} − {roll.opponent} =") and game.says("2 − 0 +2") and game.says("1 − 8 −7")
    assert game.says("SUBMISSION") and game.says("% TO WIN")


@pytest.mark.parametrize(
    ("scores", "tied", "words"),
    [
        ((6, -20), False, "Bo is at −20"),
        ((21, 3), False, "+20 or more"),
        ((15, 14), True, "extra"),
        ((-20, -30), False, "mercy"),
    ],
)
def test_the_roll_off_names_the_rule_that_ended_it(at, scores, tied, words):
    assert words in roll_off_reason(at(mode="roll-off").app.scene.words, RollOff(scores, tied=tied, winner=0))


@pytest.mark.parametrize("key", ["a", "k"])
def test_the_roll_off_finishes_by_itself_with_the_same_dice(at, key):
    by_hand = at(mode="roll-off")
    Autoplayer(by_hand).play()
    moves = by_hand.app.match.record.moves
    game = at(mode="roll-off")
    game.key(key)
    game.until(lambda: game.control("Continue"))
    assert game.app.match.record.moves == moves == tuple(game.app.scene.rolls)


def test_real_dice_are_entered_in_the_roll_off(at):
    game = at(mode="roll-off", settings={"real_dice": (True, False)})
    game.keys("space", "7", "3", "return")
    assert game.app.match.record.moves == (D10(7, 3),)
    assert game.app.match.record.marks == {"real-dice"}


def test_a_controller_can_type_a_name(opened):
    game = opened()
    use = hand(game, "controller")
    for name in ("Play", "name:0", "key:j", "key:o", "Done", "Start"):
        use(name)
    assert game.app.match.players[0].name == "Jo"


def test_the_stick_moves_the_focus_once_for_each_push(opened):
    game = opened()
    for value in (25_000, 30_000, 0):
        game.frame(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value))
    assert game.app.scene.focus == "ladder"
