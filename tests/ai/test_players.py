import re
from pathlib import Path

import pytest

from ai.arena.game import BY_NAME
from ai.coach.facts import facts_for
from ai.engine import Engine
from ai.players.view import View
from ai.worker.local import LocalAdvisor
from game.advice import LEVELS
from game.rivals import RIVALS
from game.rules.dice import ACTIVITIES, Activity, DicePack, group_of
from game.rules.duel import Duel
from game.rules.meters import Meters
from game.rules.moves import Bank, Stop
from game.rules.position import new_game
from game.rules.turn import Turn
from game.storage.formats.record import read_game
from game.words.hints import alternatives, comparison
from game.words.reasons import reason

PLACEHOLDER = re.compile(r"\{((trance|vulnerability|thrill)-[123]|(trance|vulnerability|multiplier|damage):[01])\}")


def at(meters, turn=None, dice=None):
    return new_game("duel", dice)._replace(duel=Duel(round=5, meters=meters, turn=turn))


def test_a_game_repeats_exactly(engine, play_game):
    steps = play_game(new_game("duel"), ("novice", "casual"), seed=5, rounds=5)
    other = Engine()
    for step in reversed(steps):
        if step.before.choices():
            assert other.decide(step.before, ("novice", "casual")[step.before.to_move]).move == step.move


@pytest.mark.parametrize("name", [*LEVELS, "threshold", "damage"])
def test_goes_for_the_knockout(engine, name):
    position = at((Meters(), Meters(3, 4, 130, 1200, 4, 4)))
    move = BY_NAME[name](View(position, position.duel, engine.judges(position)))
    assert group_of(move.activity) == "thrill"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_is_absurd(engine, level, small_pack):
    for damage in range(0, 900, 150):
        meters = (Meters(damage=damage), Meters())
        unbeatable = Turn("thrill-1", 0, score=400, fails=4, showing=("stop", "10", "10", "10", "fail"))
        assert engine.decide(at(meters, unbeatable, small_pack), level).move == Stop()
        nothing_to_lose = Turn("thrill-1", 0, target=200, showing=("stop", "a", "a", "a", "a"))
        assert engine.decide(at(meters, nothing_to_lose, small_pack), level).move != Stop()


@pytest.mark.parametrize("rival", RIVALS)
def test_nobody_stops_into_a_knockout(engine, rival):
    _, position = read_game(Path(__file__).parents[1] / "data" / "stops-into-knockout.json")
    assert Stop() in position.choices()
    for fails, target in ((0, position.turn.target), (2, position.turn.target), (2, 9000)):
        duel = position.duel._replace(turn=position.turn._replace(fails=fails, target=target))
        views = (View(position._replace(duel=duel), duel, engine.judges(position), whim) for whim in range(40))
        assert Stop() not in map(BY_NAME[rival], views)


def test_slips_follow_the_values_that_matter(engine):
    position = at((Meters(), Meters()), Turn("thrill-1", 0, showing=("stop", "a")))
    shuffled = position.duel._replace(dom=1, turn=position.turn._replace(showing=("a", "stop"), rolls=3))
    first, second = (View(position, duel, engine.judges(position)) for duel in (position.duel, shuffled))
    assert (first.round, first.turn) == (second.round, second.turn)
    assert first.random("slip", *first.round, *first.turn).randrange(10**6) == 317512


def hint(position, options):
    return comparison(position, options[0], next(iter(alternatives(position, options)), None))


def test_master_stops_short_to_escape_a_knockout(engine, small_pack):
    turn = Turn("thrill-1", 0, target=200, score=150, fails=4, showing=("stop", "10", "10", "10", "fail"))
    safe = engine.assess(position := at((Meters(damage=940), Meters()), turn, small_pack))
    assert safe.options[0].move == Stop()
    assert hint(position, safe.options).startswith("“Give up” risks a knockout 0% of the time, against ")
    doomed = engine.assess(at((Meters(damage=960), Meters()), turn, small_pack))
    assert doomed.options[0].move != Stop()
    assert doomed.options[-1].value == pytest.approx(0, abs=1e-6)


def test_a_reason_never_speaks_against_its_move(engine, small_pack):
    def says(turn, move):
        position = at((Meters(), Meters()), turn, small_pack)
        return reason(position, move, facts_for(engine.judges(position).match, position, move))

    safe = Turn("thrill-1", 0, score=20, stops=2, showing=("stop", "10", "10"))
    assert says(safe, Stop()) == "Plays it safe, and hopes that 20 is enough"
    assert says(safe._replace(target=30), Stop()) == "Loses its nerve, and takes 1%"
    assert says(safe._replace(score=300, fails=4), Bank(1)) == "Pushes its luck: another roll busts 56% of the time"
    assert says(safe._replace(score=300, fails=4), Stop()).startswith("Another roll busts 56%")


@pytest.mark.parametrize(("mode", "rules"), [("duel", ()), ("endless", ()), ("endless", ("second-wind",))])
def test_answers_are_whole_and_short(engine, play_game, mode, rules):
    for step in play_game(new_game(mode, house_rules=rules), ("casual", "master"), seed=2, rounds=14):
        position = step.before
        assessment = engine.assess(position)
        assert {option.move for option in assessment.options} == set(position.choices())
        if assessment.options:
            best, seat = assessment.options[0], position.to_move
            assert (best.lost, best.grade) == (0, None)
            assert best.value == pytest.approx(1 - assessment.value if seat and mode == "duel" else assessment.value)
            for option in assessment.options:
                assert abs(option.value - best.value) == pytest.approx(option.lost, abs=1e-5)
            decision = engine.decide(position, "novice")
            said = (hint(position, assessment.options), 190), (reason(position, decision.move, decision.facts), 70)
            for why, limit in said:
                assert re.sub("[“”]", "", why).isascii()
                assert 10 < len(why) <= limit
                assert "{" not in PLACEHOLDER.sub("", why)


@pytest.mark.parametrize(
    "dice",
    [
        Activity(5, ("fail", "fail", "fail", "stop", "a", "b"), 10),
        Activity(5, ("fail",) * 7 + ("stop", "a", "b", "c", "d"), 500),
        Activity(5, ("fail", "stop", "a", "b", "100", "100"), 500),
    ],
)
def test_any_pack_plays_without_a_fit(play_game, dice):
    pack = DicePack(dict.fromkeys(ACTIVITIES, dice))
    steps = play_game(new_game("duel", pack), ("master", "expert"), seed=1, rounds=2)
    assert sum(step.result is not None for step in steps) >= 1


def test_the_local_advisor_answers_or_says_why_not():
    advisor, start = LocalAdvisor(), new_game("duel")
    assert advisor.prepare(start).answer is True
    assert advisor.decide(start, "master").answer.move in start.choices()
    assert "unknown level" in advisor.decide(start, "wizard").error
    assert "nothing to decide" in advisor.decide(new_game("roll-off"), "master").error
