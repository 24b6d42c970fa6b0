from pathlib import Path

import pytest

from ai.search.analysis import analyse
from ai.worker.local import LocalAdvisor
from game.rules.dice import arcade_dice
from game.rules.gauntlet import Setup
from game.rules.moves import Take, parse_move
from game.rules.play import steps
from game.rules.position import new_game
from game.session.play_out import PlayOut
from game.storage.formats.record import read_game

START = new_game("endless", arcade_dice(), ["gauntlet", "head-start"], setup=Setup(edition=1))
DEAL = "deal overhaul:thrill-1 provoke polish:trance"


def after(*moves):
    return list(steps(START, map(parse_move, moves)))[-1].after


def test_any_boon_is_valued_above_none(engine):
    options = engine.assess(after(DEAL)).options
    assert options[-1].move == Take() and len(options) == 4
    assert engine.decide(after(DEAL), "novice").move == options[0].move
    assert analyse(after(DEAL))["options"][0]["move"] == str(options[0].move)


def test_each_side_is_solved_with_its_own_dice(engine):
    built, plain = after(DEAL, "boon overhaul"), after(DEAL, "boon none")
    wins = [
        engine.judges(each).damage.search(each).round(name).chance_to_win(0)
        for each in (built, plain)
        for name in ("thrill-1", "thrill-2")
    ]
    assert wins[0] > wins[2] + 0.1 and wins[1] == wins[3]
    assert engine.decide(built, "master").move.activity != "thrill-1"


def test_play_agrees_with_a_full_two_sided_solve(engine):
    position = after(DEAL, "boon overhaul", "choose thrill-1")
    meters = tuple(each._replace(vulnerability=3) for each in position.duel.meters)  # short turns, for a quick solve
    turn = position.turn._replace(score=90, showing=("stop",))
    position = position._replace(duel=position.duel._replace(turn=turn, meters=meters))
    exact = {option["move"]: option["value"] for option in analyse(position)["options"]}
    assert {str(option.move): option.value for option in engine.assess(position).options} == pytest.approx(
        exact, rel=0.01
    )


def test_nothing_is_fitted_for_a_gauntlet(engine, small_pack):
    assert engine.fits.is_fitted(new_game("endless", small_pack, ["gauntlet"]))


def test_an_upgrade_is_never_ranked_below_nothing(engine):
    _, position = read_game(Path(__file__).parents[1] / "data" / "upgrade-below-none.json")
    assert engine.assess(position).options[-1].move == Take()


def test_a_game_is_played_out_with_no_seed_for_the_advisor():
    advisor, asked = LocalAdvisor(), []
    submit = advisor.submit
    advisor.submit = lambda question: asked.append(question) or submit(question)
    worn = START.duel.meters[0]._replace(vulnerability=5, damage=5000)
    start = START._replace(duel=START.duel._replace(meters=(worn, START.duel.meters[1])))
    moves = PlayOut(advisor, start, "secret", ("novice", "ladder")).answer
    assert list(steps(start, moves))[-1].after.phase == "over"
    assert asked and "secret" not in repr(asked)
    review = advisor.review(start, moves).answer
    (sub, dom), values = review.players, review.values
    assert values[-1] == pytest.approx(values[0] + sub.luck - dom.luck - sub.errors + dom.errors + review.drift)
