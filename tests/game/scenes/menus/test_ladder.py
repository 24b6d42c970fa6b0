"""The ladder, an evening for two, and the title's greeting."""

from dataclasses import replace

import pytest

from game.rivals import RIVALS
from game.session.colours import seat_colours
from game.storage.formats.record import Player
from tests.game.storage.playing import ADA, BO, knockout

NAMES = {"names": ("Ada", "Bo")}


def climb(store, rungs, marks=()):
    for rival in list(RIVALS.values())[:rungs]:
        store.save(knockout(0, (ADA, Player(rival.name, rival.id)), rung=True, marks=frozenset(marks)))


def test_the_ladder_opens_one_rung_at_a_time_and_more_games_opens_any_rival(opened):
    game = opened(settings=NAMES)
    game.clicks("ladder", "rung:novice")
    assert game.says("Beat Magpie first")
    game.click("start")
    record = game.app.match.record
    assert (record.rung, record.players[1].rival, record.start.dice) == (True, "magpie", RIVALS["magpie"].pack)
    game.finish(winner=1)
    assert game.app.store.rungs("Ada") == {} and game.control("Try again")
    game.clicks("Title", "Play", "opponent:master")
    assert game.says("Makes no mistakes")


def test_a_win_brings_the_rivals_dice_and_the_next_rival(opened):
    game = opened(settings=NAMES)
    game.clicks("ladder", "start")
    game.finish(winner=0)
    game.click("Your prize")
    assert game.says("You win Magpie's dice") and game.says("a kit to start the gauntlet with")
    game.click("Meet Ember")
    assert game.control("Play Ember") and game.says("Unaided")
    game.key("escape")
    game.clicks("Play", "pack:right")
    assert game.says("Magpie's dice")
    game.app.host.go_to()
    assert game.says("Next: Ember")
    game.click("Workshop")
    game.app.scene.files.pick()
    assert game.says("Magpie's dice")


def test_progress_is_each_players_own_and_shows_help(opened):
    climb(opened().app.store, 2, ["hints"])
    game = opened(settings=NAMES)
    game.click("ladder")
    assert game.control("Play Wisp") and game.says("With help") and not game.says("Unaided")
    game.clicks("name:0", "new-name")
    game.type("Cy")
    assert game.control("Play Magpie")
    game.clicks("name:0", "new-name")
    game.type("ADA")
    assert game.control("Play Wisp") and game.app.store.settings.names[0] == "Ada"


def test_a_rung_that_was_left_is_continued(opened):
    game = opened(settings=NAMES)
    game.clicks("ladder", "start")
    game.app.match.save()
    begun = game.app.match.record.id
    game = opened(settings=NAMES)
    game.clicks("ladder", "start")
    assert (game.app.match.record.id, game.app.match.kind.title) == (begun, "Ladder")


def test_the_ladder_warns_of_a_chosen_seed_which_wins_no_rung(opened):
    game = opened(settings=NAMES, seed=4)
    game.click("ladder")
    assert game.says("a win takes no rung")
    game.click("start")
    game.finish(winner=0)
    assert game.app.store.rungs("Ada") == {}


@pytest.mark.parametrize("settings", [{"theme": "lounge"}, {"theme": "neutral", "large_text": True}], ids=str)
def test_the_top_of_the_ladder_has_an_ending(opened, settings):
    climb(opened().app.store, 7)
    game = opened(settings=NAMES | settings)
    game.clicks("ladder", "start")
    game.finish(winner=0)
    for name in ("Your prize", "To the top", "Take a bow", "ending"):
        game.click(name)
        game.wait(0.1)
        game.check_layout()
        game.check_contrast()
    assert game.says("Ada has the upper hand") and game.says(RIVALS["master"].parting)


def test_a_known_name_is_picked_and_taking_the_others_swaps_seats(opened):
    opened().app.store.save(knockout(0, (ADA, BO)))
    game = opened(settings=NAMES)
    game.clicks("Play", "opponent:human", "name:0", "known:1")
    assert game.app.store.settings.names == ("Bo", "Ada") and game.says("All time: Ada leads 1–0")


def test_a_player_keeps_their_colour_in_any_seat_or_role(opened):
    game = opened(settings=NAMES)
    game.clicks("Play", "opponent:human", "colour:0", "start")
    game.finish(winner=0)
    game = opened(settings={"names": ("Bo", "Ada")})
    game.click("Two players")
    assert {seat_colours(game.app.match.players, dom) for dom in (0, 1)} == {("dom", "gold")}


def test_against_the_computer_a_newcomer_has_the_colour_that_set_up_shows(opened):
    game = opened(settings=NAMES)
    game.clicks("Play", "start")
    assert seat_colours(game.app.match.players, dom=0) == ("sub", "dom")


@pytest.mark.parametrize("dom", [0, 1])
@pytest.mark.parametrize("colours", [("dom", "dom"), ("dom", None), (None, "sub"), (None, None)])
def test_two_seats_never_share_a_colour(colours, dom):
    assert len(set(seat_colours([replace(ADA, colour=colour) for colour in colours], dom))) == 2


def test_the_title_shows_each_ways_state(opened):
    store = opened().app.store
    climb(store, 3)
    store.save(knockout(0, (ADA, BO)))
    game = opened(settings=NAMES)
    assert all(map(game.says, ("WELCOME BACK, ADA", "Next: Ripple", "Tier 1", "Today’s daily", "Over Bo")))


@pytest.mark.parametrize(
    ("presses", "resuming", "kind"),
    [
        (("a",), False, "Ladder"),
        (("right", "a"), False, "Gauntlet"),
        (("right", "right", "a"), False, "Duel"),
        (("down", "left", "a"), True, "Ladder"),
        (("down", "a"), True, "Gauntlet"),
        (("down", "right", "a"), True, "Duel"),
    ],
)
def test_each_way_is_three_presses_from_the_table(opened, presses, resuming, kind):
    if resuming:
        opened().app.store.save(replace(knockout(0), moves=()))
    game = opened(settings=NAMES)
    game.pad(*presses)
    assert game.app.match.kind.title == kind and game.app.match.is_human(1) == (kind == "Duel")


def test_the_title_resumes_a_rung_that_is_under_way(opened):
    game = opened(settings=NAMES)
    game.click("The ladder")
    game.until(lambda: game.app.match.record.moves)
    begun = game.app.match.record.id
    game.app.host.go_to()
    game.click("The ladder")
    assert game.app.match.record.id == begun


def test_an_achievement_shows_its_progress(opened):
    climb(opened().app.store, 3)
    game = opened(settings=NAMES)
    game.clicks("Players", "tab:1")
    assert game.says("3 of 5")
