"""The rival's face and lines at the table, and the score of a series."""

from dataclasses import replace

import pytest

from art import faces
from game.rivals import RIVALS
from game.rules.moves import parse_move
from game.session.presence import Presence
from game.storage.formats.record import Player, final_position
from game.storage.formats.series import Series
from tests.game.storage.playing import ADA, BO, fresh, scripted

COMBO = "roll a b 30 30 30"
LINES = {line: cue for cue, lines in RIVALS["talon"].lines.items() for line in lines}


def expression(game):
    return next((s.arguments[2] for s in game.app.compose().stamps if s.paint is faces.features), None)


def cues(game):
    return {cue for line, cue in LINES.items() if game.says(line)}


@pytest.mark.parametrize("talk", [True, False])
def test_a_rival_greets_unless_it_is_silenced(at, talk):
    game = at(level="talon", settings={"rival_lines": talk, "large_text": True})
    game.frame()
    assert (cues(game), expression(game)) == ({"greet"} if talk else set(), "idle")
    game.check_layout()


def test_a_rival_reacts_to_a_roll_only_once_it_has_landed(at):
    game = at("choose trance-1", level="talon", settings={"speed": "fast"})
    game.app.match.roll = lambda: parse_move(COMBO)
    game.click("roll")
    game.until(lambda: game.app.scene.tray.progress < 1)
    while game.app.scene.tray.progress < 1:
        assert expression(game) != "wince" and "your_combo" not in cues(game)
        game.frame()
    assert (expression(game), cues(game)) == ("wince", {"your_combo"})


def test_a_face_idles_thinks_winces_and_gloats_and_a_line_taken_back_stays_said():
    start = fresh("duel", (ADA, Player("Talon", "talon")))
    presence = Presence(start, 1)

    def look(record, now):
        presence.catch_up(record)
        return presence.appearance(final_position(record), now)

    combo, bust = (scripted(start, "choose trance-1", roll) for roll in (COMBO, "roll fail fail fail fail fail"))
    assert look(start, 0).expression == "idle"
    assert (first := look(combo, 10)).expression == "wince"
    assert look(combo, 20)[1:3] == ("idle", "")
    look(start, 30)
    assert look(combo, 30).line != first.line
    look(start, 40)
    assert look(bust, 50).expression == "gloat"
    assert look(bust, 60).expression.startswith("think")


def test_the_table_shows_the_series_score(opened):
    game = opened(record=replace(fresh("duel", (ADA, BO)), series=Series(5, (2, 1))))
    assert game.says("Series 2–1") and game.says("Series 1–2")
    game.check_layout()


def test_a_roll_off_shows_the_series_score_too(opened):
    game = opened(record=replace(fresh("roll-off", (ADA, BO)), series=Series(5, (1, 2))))
    assert game.says("BO LEADS THE SERIES 2–1")


def test_a_rival_does_not_greet_again_after_a_take_back(at):
    game = at("choose trance-1", level="talon")
    game.key("backspace")
    game.frame()
    assert game.app.match.position.phase == "choose" and not cues(game)
