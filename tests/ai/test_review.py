import json
from collections import Counter
from itertools import product

import numpy as np
import pytest

from ai.coach.grades import LEVEL_RATINGS, SCALES, grade, plays_like, rating, rating_range, typical
from ai.coach.report import review_report
from ai.coach.review import Reviewer
from ai.engine import Engine
from game.advice import PlayerReview, Review
from game.rules.moves import Choose, Resign, Roll
from game.rules.play import play
from game.rules.position import new_game
from game.words.review import story


def accounted(review):
    first, second = review.players
    return review.values[0] + first.luck - second.luck - first.errors + second.errors + review.drift


@pytest.mark.parametrize("mode", ["duel", "full", "roll-off", "endless"])
def test_luck_errors_and_drift_add_up_to_the_result(engine, play_game, mode):
    start = new_game(mode)
    steps = play_game(start, ("novice", "master"), seed=3)
    review, end = engine.review(start, [step.move for step in steps]), steps[-1].after
    result = end.duel.score if mode == "endless" else 1 - end.winner
    assert accounted(review) == pytest.approx(result) == review.values[-1]
    assert abs(review.drift) < (0.15 * review.values[0] if mode == "endless" else 0.05)
    assert [graded.move for graded in review.decisions] == [n for n, s in enumerate(steps, 1) if s.before.choices()]
    assert review.players[0].errors == pytest.approx(sum(graded.lost for graded in review.decisions))
    assert (review.players[1].errors, review.players[1].rating) == (0, 100)
    if mode != "roll-off":
        assert review.players[0].rating < 75
        assert any(graded.grade for graded in review.decisions)


def test_the_luck_of_a_roll_averages_exactly_zero(engine, small_pack, small_dice):
    reviewer = Reviewer(engine.judges(new_game("duel", small_pack)).match)
    position = play(new_game("duel", small_pack), Choose("thrill-1")).after
    position = position._replace(duel=position.duel._replace(turn=position.turn._replace(target=60, score=30, fails=3)))
    rolls = Counter(tuple(sorted(faces)) for faces in product(small_dice.faces, repeat=small_dice.dice))
    luck = [reviewer.entry(play(position, Roll(faces)), reviewer.value(position)).luck for faces in rolls]
    assert np.std(luck) > 0.002
    assert np.average(luck, weights=list(rolls.values())) == pytest.approx(0, abs=2e-5)


def test_luck_averages_zero_over_many_games(engine, play_game):
    start, luck = new_game("duel"), []
    for seed in range(60):
        moves = [step.move for step in play_game(start, ("expert", "novice"), seed, rounds=1)]
        luck.append([player.luck for player in engine.review(start, moves).players])
    assert (abs(np.mean(luck, axis=0)) < 3 * np.std(luck, axis=0) / np.sqrt(len(luck))).all()


def test_rounds_reviewed_during_play_are_not_judged_again(play_game, monkeypatch):
    engine, start = Engine(), new_game("full")
    steps = play_game(start, ("casual", "master"), seed=3, rounds=4)
    moves = [step.move for step in steps]
    expected, begun = (
        Engine().review(start, moves),
        [n for n, step in enumerate(steps) if step.before.phase == "choose"],
    )
    for first, last in zip([0, *begun], [*begun, len(steps)], strict=True):
        engine.review(steps[first].before, moves[first:last])
    monkeypatch.delattr(Reviewer, "entry")
    assert engine.review(start, moves) == expected


@pytest.mark.parametrize(("mode", "seat"), list(product(("duel", "endless"), (0, 1))))
def test_resigning_is_accounted_for(engine, mode, seat):
    review = engine.review(new_game(mode), [Choose("thrill-1"), Resign(seat)])
    assert accounted(review) == pytest.approx(review.values[-1])
    assert all(graded.lost >= 0 for graded in review.decisions)


def test_the_report_is_plain_data(play_game):
    start, shares = new_game("duel"), []
    moves = [step.move for step in play_game(start, ("novice", "novice"), seed=1, rounds=3)]
    report = json.loads(json.dumps(review_report(start, moves, progress=shares.append)))
    lost = {decision["move"]: decision["lost"] for decision in report["decisions"]}
    costliest = [lost[move] for move in report["costliest"]]
    assert costliest == sorted(costliest, reverse=True) and costliest[0] == max(lost.values())
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert review_report(start, [])["values"] == [report["start"]]


@pytest.mark.parametrize("moves", [[Resign(0)], [Choose("thrill-1"), Resign(0)]])
def test_too_few_decisions_earn_no_rating(moves):
    players = review_report(new_game("duel"), moves)["players"]
    assert [(player["rating"], player["plays_like"]) for player in players] == [(None, None)] * 2


def test_grades_and_ratings_follow_the_levels():
    assert [grade(error, SCALES["stock"]) for error in (0.0, 0.5)] == [None, "blunder"]
    for level, error in SCALES["stock"].errors.items():
        assert (plays_like(error, SCALES["stock"]), rating(error, SCALES["stock"])) == (level, LEVEL_RATINGS[level])
    assert 0 < rating(1.0, SCALES["stock"]) < rating(0.1, SCALES["stock"]) < LEVEL_RATINGS["novice"]


@pytest.mark.parametrize(
    ("won", "luck", "errors", "said"),
    [
        (True, 0.7, 0.2, "Ada won on luck"),
        (True, -0.1, -0.6, "Ada won against the dice"),
        (True, 0.5, 0.0, "and had the better dice"),
        (True, -0.01, 0.0, "Ada won from a head start"),
        (False, -0.7, -0.2, "Ada gave less away, and lost to the dice"),
        (False, 0.1, 0.6, "Ada had the better dice, and lost by mistakes"),
        (False, -0.1, 0.4, "Ada lost mostly by mistakes"),
    ],
)
def test_the_story_names_what_decided(won, luck, errors, said):
    players = PlayerReview(luck, 1 + errors, 0, ""), PlayerReview(0, 1, 0, "")
    end = play(new_game("duel"), Resign(int(won))).after
    assert said in story(("Ada", "Bo"), end, Review((0.5, won), players, (), 0), 0, None)


def test_a_rating_grows_surer_with_more_decisions():
    scale, errors = SCALES["arcade"], [0, 0, 0, 0.01, 0.03]
    (low, high), (surer_low, surer_high) = (rating_range(errors * times, scale) for times in (2, 40))
    assert low < surer_low < rating(typical(errors), scale) < surer_high < high
    assert rating_range([0] * 10, scale)[0] < 80
