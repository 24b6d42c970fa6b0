"""The rivals' faces and lines."""

import pygame
import pytest

from art.badges import BADGES
from art.faces import EXPRESSIONS, MASKS, features
from art.themes import Theme
from game.rivals import LADDER, RIVALS
from game.rivals.banter import CUES, Banter
from game.rules.play import steps
from game.storage.formats.themes import read_theme
from game.storage.progress.achievements import ACHIEVEMENTS
from tests.game.storage.playing import fresh, knockout, played, scripted

COMBO, BUST = "roll a b 30 30 30", "roll fail fail fail fail fail"


def remarks(record, rival="magpie"):
    banter = Banter(rival, 1, record.id)
    found = [banter.greet(record.start), *map(banter.follow, steps(record.start, record.moves))]
    return [remark for remark in found if remark]


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_a_rival_has_short_lines_of_its_own_for_every_cue(rival):
    lines = [line for cue in rival.lines.values() for line in cue]
    others = {line for other in RIVALS.values() if other is not rival for cue in other.lines.values() for line in cue}
    assert rival.lines.keys() == CUES.keys()
    assert len(set(lines) - others) == len(lines) >= 25
    assert max(map(len, lines)) <= 50


def test_each_rival_has_its_own_mask_and_each_achievement_its_own_badge():
    assert sorted(rival.face.mask for rival in RIVALS.values()) == sorted(MASKS)
    assert list(BADGES) == list(ACHIEVEMENTS)


@pytest.mark.parametrize("mask", MASKS)
def test_every_mood_looks_different(mask, tmp_path):
    c = Theme.from_tables(read_theme("neutral", tmp_path)).colours
    looks = {pygame.image.tobytes(features(1, mask, 20, mood, c.gold, c).surface, "RGBA") for mood in EXPRESSIONS}
    assert len(looks) == len(EXPRESSIONS)


@pytest.mark.parametrize("mode", ["duel", "endless"])
@pytest.mark.parametrize("rival", RIVALS)
def test_no_line_comes_twice_in_a_game_and_a_continued_game_says_the_same(rival, mode):
    record = played(fresh(mode, seed=rival))
    lines = [remark.line for remark in remarks(record, rival) if remark.line]
    assert len(set(lines)) == len(lines) > 5
    assert remarks(record, rival) == remarks(record, rival)


@pytest.mark.parametrize(
    ("record", "cue"),
    [
        (fresh("duel"), "greet"),
        (scripted(fresh("duel"), "choose trance-1", COMBO), "your_combo"),
        (scripted(fresh("duel", start={"chooser": 1}), "choose trance-1", COMBO), "combo"),
        (scripted(fresh("duel"), "choose trance-1", BUST), "your_bust"),
        (scripted(fresh("duel", start={"chooser": 1}), "choose trance-1", BUST), "bust"),
        (scripted(fresh("duel"), "choose trance-1", COMBO, "bank", "roll stop 30 30 30 30", "stop", BUST), "hurt"),
        (knockout(0), "lose"),
        (knockout(1), "win"),
    ],
)
def test_a_line_is_about_what_has_just_happened(record, cue):
    last = remarks(record)[-1]
    assert last.line in RIVALS["magpie"].lines[cue]
    assert last.feeling == CUES[cue]


def test_in_a_gauntlet_a_beaten_rival_takes_its_leave_and_the_next_one_greets():
    run = fresh(start={"chooser": 0, "meters": [{}, {"damage": 990}]})
    run = scripted(run, "choose trance-1", "roll stop 30 a a a", "stop", BUST, "choose trance-1")
    _, leaving, arriving = remarks(run, LADDER)
    assert leaving.line in RIVALS["magpie"].lines["lose"]
    assert arriving.line in RIVALS["novice"].lines["greet"]
