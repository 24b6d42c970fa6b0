import json
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from ai.players.baselines import for_damage
from ai.players.view import View
from ai.search import analysis
from ai.search.analysis import analyse
from ai.solver.odds import Grid
from ai.solver.plans import planned_rounds
from ai.solver.playbook import Playbook, pairing_of
from ai.solver.reach import exact_grid
from ai.solver.round import round_loss, solve_round
from ai.solver.study import study_round
from ai.solver.styles import score_grid, styled_pairing
from game.rules.dice import Activity, stock_dice
from game.rules.effects import ExtraLoss, FailLimit, LossCap, LossCounts, Margin, Score, Situation, StopsNeeded
from game.rules.errors import BadInput
from game.rules.fair import seeded_roll
from game.rules.meters import Meters
from game.rules.moves import parse_move
from game.rules.play import play, steps
from game.rules.position import new_game
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.storage.formats.record import game_from

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "data" / "values.jsonl").read_text().splitlines()]


def after(moves, dice=None, mode="duel"):
    return list(steps(new_game(mode, dice), map(parse_move, moves)))[-1].after


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_known_values(case):
    _, position = game_from(case["record"])
    larger = max(meters.multiplier for meters in position.duel.meters) / 100
    for objective, tolerance in (("round", 1e-4), ("damage", 0.05 * larger)):
        report = analyse(position, objective)
        values = {option["move"]: option["value"] for option in report["options"]}
        assert report["exact"]
        assert values == pytest.approx(case[objective], abs=tolerance)
        assert list(values.values()) == sorted(values.values(), reverse=True)


def plain_expectimax(seats, loss, cap):
    """Every roll and every bank of each seat's dice, through the rules themselves. Points stop counting at `cap`."""

    @cache
    def outcomes(dice, stops, pieces, fail_limit):
        """What a roll adds to a turn, with the banks that it allows; None for a bust."""
        start, found = Turn("thrill-1", 0, stops=stops, pieces=pieces), Counter()
        for faces, ways in Counter(tuple(sorted(f)) for f in product(dice.faces, repeat=start.loose(dice))).items():
            turn = start.rolled(faces, dice, fail_limit)
            banks = frozenset((t.stops, t.pieces) for bank in turn.banks(dice) for t in [turn.banked(bank, dice)])
            key = None if turn.busted else (turn.score, turn.fails, turn.stops_held, banks)
            found[key] += ways / len(dice.faces) ** len(faces)
        return found

    @cache
    def opening(seat, target):
        rules = seats[seat]
        banks = [(stops, held) for stops in range(rules.dice.dice) for held in ((), ("a",), ("b",))]
        banks = [(stops, held) for stops, held in banks if stops + len(held) < rules.dice.dice]
        bust = -loss(seat, rules.shortfall_of(Turn("thrill-1", seat, target, busted=True)))
        values = {}

        @cache
        def stopping(points, fails, held):
            turn = Turn("thrill-1", seat, target, points, fails, held)
            if not rules.may_stop(turn):
                return -np.inf
            if rules.is_ahead(turn):
                return -opening(1 - seat, rules.score_of(turn))
            return -loss(seat, rules.shortfall_of(turn))

        def roll(score, fails, bank):
            total = 0
            for outcome, chance in outcomes(rules.dice, *bank, rules.fail_limit - fails).items():
                if outcome is None:
                    total += chance * bust
                    continue
                gain, more, held, allowed = outcome
                reached = min(score + gain, cap)
                options = [values.get((reached, fails + more, each), bust) for each in allowed]
                total += chance * max(*options, stopping(reached, fails + more, held))
            return total

        # A roll can lead back to where it began, so each score and Fail count is repeated until it settles.
        for score, fails in product(range(cap, -1, -10), reversed(range(rules.fail_limit))):
            change = 1
            while change > 1e-6:
                change = 0
                for bank in reversed(banks):
                    value = roll(score, fails, bank)
                    change = max(change, abs(value - values.get((score, fails, bank), np.inf)))
                    values[score, fails, bank] = value
        return values[0, 0, (0, ())]

    return opening


def uneven_loss(seat, short):
    return 1 + short * (seat + 1) / 50 + 2 * (short > 20)


@pytest.mark.parametrize("other", [None, Activity(5, ("fail", "stop", "stop", "a", "b", "20"), 40)])
def test_agrees_with_a_plain_expectimax(small_dice, other):
    seats = SeatRules(small_dice, 2, 3), SeatRules(other or small_dice, 1, 2)
    solved, opening = solve_round(seats, Grid(6), uneven_loss), plain_expectimax(seats, uneven_loss, cap=50)
    plain = [[opening(seat, target) for target in range(0, 51, 10)] for seat in (0, 1)]
    assert solved.openings == pytest.approx(np.array(plain), abs=5e-4)


BENDS = {
    "each Fail": Score(percent=50, per="fail"),
    "each spare Fail": Score(points=10, per="spare-fail"),
    "no Fail": Score(percent=100, per="no-fail"),
    "the last Fail": Score(percent=100, per="last-fail"),
    "each Stop": Score(points=10, per="stop"),
    "many Stops": Score(percent=100, per="stops", least=2),
    "many points": Score(points=20, per="points", least=20),
    "six Fails": FailLimit(plus=4),
    "no Stop needed": StopsNeeded(plus=-1),
    "a margin": Margin(points=10),
    "giving up": LossCounts(ending="give_up", percent=50),
    "busts": LossCounts(ending="bust", percent=200),
    "extra loss": ExtraLoss(points=20),
    "a cap": LossCap(points=10),
}


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("effect", BENDS.values(), ids=BENDS)
def test_each_kind_of_effect_is_solved_exactly(small_dice, effect, seat):
    seats = [SeatRules(small_dice, 1, 2)] * 2
    seats[seat] = effect.bend(seats[seat], Situation("thrill", True, Meters(), Meters()))
    points = Grid(3)
    solved = solve_round(tuple(seats), Grid(8), uneven_loss, turn_grids=(points, points))
    opening = plain_expectimax(seats, uneven_loss, cap=20)
    plain = [[opening(each, target) for target in (0, 10, 20)] for each in (0, 1)]
    unbent = solve_round((seats[1 - seat],) * 2, Grid(8), uneven_loss, turn_grids=(points, points))
    assert solved.openings[:, :3] == pytest.approx(np.array(plain), abs=5e-4)
    assert solved.openings[:, :3] != pytest.approx(unbent.openings[:, :3], abs=5e-3)


@pytest.mark.parametrize("effect", BENDS.values(), ids=BENDS)
def test_plans_in_styles_come_near_a_full_solve_of_each_effect(small_dice, effect):
    plain = SeatRules(small_dice, 1, 3)
    seats = effect.bend(plain, Situation("thrill", True, Meters(), Meters())), plain

    def loss(seat, short):
        return 0.3 + short / 200

    solved = solve_round(seats, Grid(48), loss, turn_grids=(Grid(24), Grid(24)))
    (planned,) = planned_rounds([styled_pairing(seats, score_grid(600), loss)])
    assert planned.openings[:, :4] == pytest.approx(solved.openings[:, :4], abs=0.05)


def test_twins_are_solved_as_two_seats_would_be(small_dice):
    grid, seats = exact_grid(small_dice, 1), (SeatRules(small_dice),) * 2
    twins = solve_round(seats, grid, lambda seat, short: short)
    apart = solve_round(seats, grid, lambda seat, short: short + seat * 1e-9)
    assert twins.openings[:, :12] == pytest.approx(apart.openings[:, :12], abs=0.02)


def test_a_score_far_beyond_the_usual_is_exact(small_pack):
    position = after(["choose thrill-1", *["roll a b 10 10 10", "bank"] * 40, "roll stop 10 10 10 10"], small_pack)
    best = analyse(position, "round")["options"][0]
    assert best == {"move": best["move"], "value": pytest.approx(1)}
    stop = next(option for option in analyse(position, "damage")["options"] if option["move"] == "stop")
    assert position.turn.score - 60 < stop["value"] < position.turn.score


def test_generous_dice_get_a_coarser_grid(monkeypatch):
    monkeypatch.setattr(analysis, "SECONDS", 0.01)
    generous = Activity(5, ("fail", "stop", "a", "b", "90", "100"), 500)
    position = after(["choose thrill-1", "roll stop 90 100 100 a"], stock_dice().changed({"thrill-1": generous}))
    report = analyse(position, "round")
    assert not report["exact"]
    assert report["options"][-1]["move"] == "stop"


@pytest.mark.parametrize(
    ("moves", "objective", "cause"),
    [
        (["choose thrill-1"], "round", "rolled"),
        (["resign 0"], "match", "over"),
        (["choose thrill-1"], "glory", "unknown objective"),
    ],
)
def test_nothing_to_analyse(moves, objective, cause):
    with pytest.raises(BadInput, match=cause):
        analyse(after(moves), objective)


def test_plans_come_near_a_full_solve(small_dice):
    seats = SeatRules(small_dice, 1, 4), SeatRules(small_dice, 2, 5)
    exact = solve_round(seats, exact_grid(small_dice, 1), round_loss)
    (planned,) = planned_rounds([pairing_of((Playbook(small_dice),) * 2, seats, round_loss)])
    assert planned.openings[:, :6] == pytest.approx(exact.openings[:, :6], abs=0.01)
    assert planned.chance_to_win(1) == pytest.approx(planned.openings[1, 0] + 0.5, abs=1e-4)


def test_a_study_matches_rounds_played_out(small_pack, small_dice, engine):
    start, rounds = after(["choose thrill-1"], small_pack), []
    judges = engine.judges(start)
    for seed in range(400):
        position, rolls, combo = start, 0, False
        while position.turn:
            rolling = position.phase == "roll"
            step = play(
                position, seeded_roll(seed, position) if rolling else for_damage(View(position, position.duel, judges))
            )
            position, rolls, combo = step.after, rolls + rolling, combo or step.turn.combo
        rounds.append((step.result.damage, rolls, combo))
    study = study_round(small_dice, exact_grid(small_dice, 1), (Meters(), Meters()))
    expected = np.array([study.mean_damage, study.rolls, study.combo_rate])
    assert (abs(np.mean(rounds, axis=0) - expected) < 3 * np.std(rounds, axis=0) / 20).all()
