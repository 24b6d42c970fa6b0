"""Quick figures for dice that are being designed, from sketched plans, and the change of one face that helps most."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ai.arrays import Floats
from ai.evaluator.fit_cache import shipped, shipped_book
from ai.progress import Progress, nth
from ai.search.judge import Judge, RoundSearch
from ai.solver.flow import follow
from ai.solver.plans import PlannedRound, planned_rounds
from ai.solver.playbook import Playbook, pairing_of, sketchbook
from ai.solver.round import Loss, Seats, damage_loss, round_loss
from ai.solver.study import plain_seats
from ai.solver.turn import Limits, solve_turns
from game.advice import Appraisal, Remedy, RoundStudy
from game.rules.dice import ACTIVITIES, FAIL, PIECES, STOP, Activity, DicePack, Face, group_of, nearest_built_in
from game.rules.duel import Duel, end_round
from game.rules.errors import BadValue
from game.rules.position import new_game
from game.rules.turn import Turn, bust_chance

TARGETS = 8  # that serve for all the others
TOLERANCE = 3e-3
ROUNDS = 80  # of ordinary duels, in which dice are tried
TOP_TRANCE = 3  # each level needs plans of its own, and higher ones are rare
DECIDED = 0.4  # from an even chance
NEARLY_BEST, TEMPTING = 0.002, 0.02  # of win chance
NEW_FACES = (FAIL, STOP, "10", "30", "60", "100")
WORTH_OFFERING = 0.8  # of the faults, at most, may be left


def _book(dice: Activity) -> Playbook:
    return shipped_book(dice) or sketchbook(dice)


def _round(rules: Seats, loss: Loss) -> PlannedRound:
    book = _book(rules[0].dice)
    return planned_rounds([pairing_of((book, book), rules, loss)])[0]


def _met(endings: Floats, opener: int = 0) -> Floats:
    """How often each seat faces each target, from how its turns end: [seat, target, score]."""
    met = np.zeros(endings.shape[:2])
    met[opener, 0] = 1
    for target in range(len(met[0])):
        met[::-1, target + 1 :] += met[:, target, None] * endings[:, target, target + 1 :]
    return met


@lru_cache(maxsize=64)
def sketch(dice: Activity) -> RoundStudy:
    """Roughly what `study_round` finds."""
    rules = plain_seats(dice)
    round_ = _round(rules, damage_loss(rules))
    points = round_.grid.points
    met = _met(round_.endings)
    damage = np.einsum("pt,pts,ts->", met, round_.endings, np.maximum(points[:, None] - points, 0))
    # Plans do not count their rolls or combos, so a few turns are solved and followed.
    faced = met.sum(axis=0)
    targets = np.unique([0, *np.searchsorted(faced.cumsum() / faced.sum(), (np.arange(TARGETS) + 0.5) / TARGETS)])
    nearest = np.abs(points[:, None] - points[targets]).argmin(axis=1)
    turns = solve_turns(dice, round_.grid, Limits(), round_.payoffs(0, points[targets], points), TOLERANCE)
    whole, plain = follow(turns, TOLERANCE), follow(turns, TOLERANCE, past_combos=False)
    followed = (whole.stops.sum(axis=1) + whole.busts)[nearest]
    stops = plain.stops[nearest] / followed[:, None]
    losing = np.tril(stops).sum(axis=1) + plain.busts[nearest] / followed
    ends_plain = _met(np.array([stops, stops])).sum(axis=0) @ losing
    wins = _round(rules, round_loss).chance_to_win(0)
    return RoundStudy(wins, float(damage), float(faced @ whole.rolls[nearest]), max(float(1 - ends_plain), 0.0))


@lru_cache(maxsize=2)
def _ordinary_rounds(pack: str) -> list[tuple[Duel, RoundSearch]]:
    """Where rounds begin in duels with a built-in pack that are still open."""
    fit, random = shipped(pack), np.random.default_rng(0)
    judge, start = Judge(fit.playbooks, fit.evaluators["duel"]), new_game("duel", fit.dice)
    duel, rounds = Duel(), []
    for _ in range(ROUNDS):
        first, second = (meters._replace(trance=min(meters.trance, TOP_TRANCE)) for meters in duel.meters)
        duel = duel._replace(meters=(first, second))
        rounds.append((duel, search := judge.search(start._replace(duel=duel))))
        seat, target = duel.chooser, 0
        name = ACTIVITIES[np.argmax([search.round(each).openings[seat, 0] for each in ACTIVITIES])]
        endings, points = search.round(name).endings, search.round(name).grid.points
        while (score := int(np.searchsorted(endings[seat, target].cumsum()[:-1], random.random()))) > target:
            seat, target = 1 - seat, score
        duel, _ = end_round(
            duel, Turn(name, seat, int(points[target]), int(points[score])), search.round(name).rules[seat]
        )
        if duel.winner is not None or abs(judge.search(start._replace(duel=duel)).zero - 0.5) > DECIDED:
            duel = Duel()
    return rounds


@lru_cache(maxsize=128)
def _tried(dice: Activity, group: str, pack: str) -> Floats:
    """[round, figure]: its worth to the chooser, the chances of a first-roll bust and of no damage, and the damage."""
    book, figures = _book(dice), []
    short = np.maximum(book.grid.points[:, None] - book.grid.points, 0)
    for duel, search in _ordinary_rounds(pack):
        round_ = _round(plain_seats(dice, duel.meters), search.round(f"{group}-1").loss)
        met = _met(round_.endings, duel.chooser)
        at_once = met.sum(axis=1) @ [bust_chance(dice, dice.dice, each.fail_limit) for each in round_.rules]
        damage = np.einsum("pt,pts,ts->p", met, round_.endings, short) @ [m.multiplier / 100 for m in duel.meters]
        figures.append((round_.openings[duel.chooser, 0], at_once, np.einsum("pt,ptt->", met, round_.endings), damage))
    return np.array(figures)


def appraise(pack: DicePack, activity: str, progress: Progress) -> Appraisal:
    """How one of a pack's activities plays in the course of a duel, beside the other eight."""
    return _appraised(pack[activity], activity, *_rivals(pack, activity, progress))


def _rivals(pack: DicePack, activity: str, progress: Progress) -> tuple[str, Floats]:
    """The nearest built-in pack, and the worth of the best other activity in each of its ordinary rounds."""
    base, worths = nearest_built_in(pack), []
    for number, name in enumerate(pack):
        progress(number / len(pack))
        if name != activity:
            worths.append(_tried(pack[name], group_of(name), base)[:, 0])
    return base, np.max(worths, axis=0)


def _appraised(dice: Activity, activity: str, base: str, best_other: Floats) -> Appraisal:
    figures = _tried(dice, group_of(activity), base)
    behind = np.maximum(best_other - figures[:, 0], 0)
    where_picked = np.average(figures[:, 1:], axis=0, weights=np.exp((behind.min() - behind) / TEMPTING))
    return Appraisal(sketch(dice).rolls, *map(float, (*where_picked, np.mean(behind <= NEARLY_BEST))))


def remedy(pack: DicePack, activity: str, progress: Progress) -> Remedy:
    """The change of one face that leaves the fewest and smallest faults."""
    dice, rivals = pack[activity], _rivals(pack, activity, lambda _: progress(0))
    least = WORTH_OFFERING * sum(_appraised(dice, activity, *rivals).faults.values())
    best, changes = Remedy(), list(_one_face_changes(dice)) if least else []
    for number, (slot, face, changed) in enumerate(changes):
        nth(progress, number, len(changes))(0)
        after = _appraised(changed, activity, *rivals)
        if (left := sum(after.faults.values())) < least:
            least, best = left, Remedy(slot, face, after)
    return best


def _one_face_changes(dice: Activity) -> Iterator[tuple[int, Face, Activity]]:
    slots = {"piece" if face in PIECES else face: slot for slot, face in enumerate(dice.faces)}
    spare_piece = [piece for piece in PIECES if piece not in dice.faces][:1]
    for kind, slot in slots.items():
        for face in (*NEW_FACES, *(spare_piece if kind != "piece" else ())):
            try:
                changed = replace(dice, faces=(*dice.faces[:slot], face, *dice.faces[slot + 1 :]))
            except BadValue:
                continue
            if changed != dice:
                yield slot, face, changed
