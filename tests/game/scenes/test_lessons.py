"""The lessons under Learn, the ways to them, and what shows a player's progress."""

from dataclasses import replace

import pytest

from game.rules.dice import arcade_dice
from game.rules.duel import Duel
from game.rules.meters import Meters
from game.rules.moves import Choose, Resign, parse_move
from game.rules.position import Position, new_game
from game.rules.thumb import by_thumb
from game.scenes.screens.course import ChapterScreen, CourseScreen
from game.scenes.screens.players import HABITS_TAB, Players
from game.scenes.screens.review import ReviewScreen
from game.session.course import CHAPTERS
from game.session.kinds.tutorial import tutorial_record
from game.session.match import Match
from game.session.places import Ladder
from game.session.records import new_record
from game.storage.formats.record import Player
from game.storage.progress.habits import gathered
from tests.game.storage.runs import ended, new_run

ADA = {"names": ("Ada", "Bo")}


def record_of(start, *moves):
    return replace(new_record(start, (Player("Ada"), Player("Zenith", "master"))), moves=moves)


def test_every_lesson_is_solved_by_its_rule_and_refuses_the_tempting_move(opened):
    game = opened()
    game.click("Learn")
    game.click("Lessons")
    game.check_layout()
    game.click("chapter:stopping")
    for exercise in (each for chapter in CHAPTERS.values() for each in chapter.exercises()):
        game.check_layout()
        game.decide(exercise.tempting)
        assert game.says("Try again")
        game.decide(by_thumb(exercise.position))
        assert game.says("That’s it")
        game.check_layout()
        game.click("next")
    assert isinstance(game.app.scene, CourseScreen)


def test_the_review_points_to_the_lesson_that_would_have_saved_most(opened):
    start = Position("duel", arcade_dice(), duel=Duel(meters=(Meters(damage=700), Meters(damage=950))))
    game = opened()
    game.open(ReviewScreen, record_of(start, Choose("trance-2"), Resign(0)))
    game.click("The knockout")
    assert isinstance(game.app.scene, ChapterScreen) and game.app.scene.id == "knockout"


def test_players_sets_the_last_ten_duels_against_the_ten_before_and_the_ladder_points_to_the_lesson(opened):
    game = opened(settings=ADA)
    store = game.app.store
    for number in range(25):
        store.save(record := record_of(new_game("duel"), Choose("trance-1"), Resign(0)))
        store.save_ratings(record.id, (60 + number % 2 * 10, None))
        cost = 0.5 if number < 5 else 0.08 if number < 15 else 0.03
        store.save_habits(record.id, ({"press-on": cost, "raise-a-level": 0.04, "bank-stops": 0}, {}))
    game.open(Players)
    assert game.says("Likely 63 to 67, from your last 25 games")
    game.click(f"tab:{HABITS_TAB}")
    assert game.says("Passes up levels 4.0 4.0 Stops too early 8.0 3.0") and not game.says("Rolls Stops away")
    game.check_layout()
    game.app.host.visit(Ladder())
    game.frame()
    game.check_layout()
    game.click("What a level is worth")
    assert game.app.scene.id == "levels"


def test_a_rating_waits_until_its_range_is_useful():
    assert gathered([97]) is None and gathered([20, 85] * 3) is None
    rating = gathered([20, 85] * 3 + [50, 60] * 12)
    assert rating.low < 54.5 == rating.value < rating.high <= rating.low + 20


def test_a_gauntlets_review_adds_up_stage_by_stage(opened):
    game = opened()
    review = game.open(ReviewScreen, ended(new_run(), 2)).review
    assert game.says("Forecast Luck Your errors Theirs Drift Result") and game.says("CHANCE TO CLEAR EACH STAGE")
    for stage in review.stages:
        assert game.says(f"{stage.forecast:.1%}") and game.says(f"{stage.drift * 100:+z.1f}".replace("-", "−"))
    game.check_layout()


@pytest.mark.parametrize("moves", [["choose thrill-3"], ["choose thrill-3", "roll fail fail fail fail fail 10 10 10"]])
def test_endless_shows_no_expected_score(at, advisor, moves):
    game = at(
        *moves, *["roll stop 40 40 40 40 fail fail a"] * (len(moves) == 1), mode="endless", settings={"win_bar": True}
    )
    game.keys("h", "h")
    mean = advisor.assess(game.app.match.position).answer.value
    assert game.says("Cost") and not game.says(f"{mean:,.0f}") and game.app.match.record.marks == {"hints"}


def test_the_tutorial_tells_what_a_bust_did():
    match = Match(tutorial_record(), None)
    while not (step := match.play(match.next_move or parse_move("bank"))).result:
        pass
    assert step.result.loser == 0 and "No damage, but your {trance:0} meter rose." in match.lesson(match.position, True)
