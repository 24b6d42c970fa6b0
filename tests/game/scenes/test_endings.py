"""Game over tells a game's story honestly, and the roll-off is a quick ceremony."""

import pytest

from game.rules.meters import Meters
from game.scenes.demo.player import Autoplayer
from game.scenes.screens.play.choosing import Choosing
from game.scenes.views import roll_off as board
from game.scenes.views.table.layout import PANELS
from game.storage.progress.achievements import ACHIEVEMENTS
from game.storage.store import Store

BIG = ("choose thrill-1", "roll stop 40 40 40 40", "stop", "roll fail fail fail fail fail")
LAST = ("choose thrill-1", "roll stop 20 a a a", "stop", "roll stop 40 a a a", "stop", "roll fail fail fail fail fail")


def test_game_over_tells_the_story_and_keeps_the_seed_behind_fair_dice(at):
    game = at(*BIG, *LAST, meters=(Meters(), Meters(damage=820)), seed="the seed", level="novice")
    game.frame()
    assert game.says("16% BIGGEST HIT Ada, round 1") and game.says("Round 1 TURNING POINT") and game.says("NEXT")
    assert not game.says("the seed") and not game.says(game.app.match.record.fingerprint)
    game.click("Fair dice")
    assert game.says("the seed") and game.says(game.app.match.record.fingerprint) and game.control("Copy seed")


@pytest.mark.parametrize("count", [4, 15])
def test_everything_earned_is_shown(at, monkeypatch, count):
    feats = list(ACHIEVEMENTS.values())[:count]
    monkeypatch.setattr(Store, "earned", lambda store, id: [("Ada", feat) for feat in feats])
    game = at("resign 1", level="novice")
    assert all(game.says(feat.title) for feat in feats)
    game.check_layout()


@pytest.mark.parametrize(
    ("best", "words"),
    [
        ([], "first run"),
        ([948, 7839], "5,978 short of your best, 7,839"),
        ([1000], "A new best, 861 ahead"),
        ([1861], "Level with your best"),
    ],
)
def test_a_run_is_measured_against_the_best_score(at, monkeypatch, best, words):
    monkeypatch.setattr(Store, "best_pace", lambda store, record: best)
    game = at("resign 0", mode="endless", level="master", meters=(Meters(), Meters(damage=1861)))
    assert game.says(words) and not game.says("high score!")
    assert PANELS[0].holds(game.control("score").box.centre)


def test_a_full_matchs_roll_off_plays_itself_in_about_fifteen_seconds(at):
    def seconds(seed):
        game = at(mode="full", level="novice", rules=["mercy"], seed=seed, settings={"speed": "normal"})
        while not isinstance(game.app.scene, Choosing) and game.app.host.now < 60:
            game.app.update([], 1 / 60)  # drawing the frames would be most of the cost
        return game.app.host.now

    assert 8 < max(map(seconds, range(3))) < 20


def test_a_player_who_wants_to_throw_can(at):
    game = at(mode="full", level="novice", settings={"speed": "normal"})
    game.click("Throw by hand")
    game.wait(3)
    assert not game.app.match.record.moves and game.app.scene.listening


def test_the_player_die_has_the_rollers_colour_and_both_read_as_they_count(at):
    game = at(mode="roll-off")
    colours = board.designs(game.app.host.theme, game.app.match.players)
    for seat in (0, 1):
        game.key("space")
        Autoplayer(game).await_turn()
        (own, other), roll = game.app.scene.tray.dice, game.app.match.record.moves[-1]
        assert (own.design, other.design) == (colours[seat], colours[1 - seat])
        assert other.design.faces[other.face] == str(roll.opponent)


def test_the_roll_off_says_what_would_end_it(at):
    rolls = [f"d10 0 {lost}" for lost in (9, 9, 9, 0, 9, 0, 4, 0)]
    assert at(*rolls, mode="roll-off").says("−31") and at(*rolls, mode="roll-off").says("Bo wins by climbing above 0")
