"""What a boon on offer would do to the build that is held, in figures before and after."""

from collections.abc import Iterator
from functools import lru_cache
from statistics import mean, mode
from typing import NamedTuple

from game.language import _, cache_by_language, numeral
from game.rules import effects as kinds
from game.rules.builds import covers
from game.rules.dice import ACTIVITIES, Activity, group_of
from game.rules.duel import Duel, with_meters
from game.rules.editions import Card
from game.rules.effects import HURT, Effect
from game.rules.endless import DOM, SUB
from game.rules.moves import Take
from game.rules.play import play
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.session.steady import average_score, prospect
from game.words.numbers import chance, percent, times
from game.words.results import damage_text

SAMPLE_POINTS = 200
SAMPLE_COUNT = 2  # of Fails, and of Stops
SAMPLE_TARGET = 400

Both = tuple[Position, Position]  # without the boon, and with it


class Figure(NamedTuple):
    """One number without a boon and with it. Its label may hold placeholders, for `Words.fill`."""

    label: str
    before: str
    after: str
    fails: int = 0  # of the sample stop that it scores
    stops: int = 0
    price: bool = False  # whether it shows what the boon costs


class DiceChange(NamedTuple):
    """The player's dice in one activity, and what they score in an average turn, without a boon and with it."""

    activity: str
    dice: tuple[Activity, Activity]
    averages: tuple[float, float]
    busts: tuple[float, float]

    @property
    def average(self) -> Figure:
        before, after = self.averages
        return Figure(_("Average turn"), numeral(before), numeral(after))

    @property
    def risk(self) -> Figure:
        return Figure(_("Risk of a bust"), chance(self.busts[0]), chance(self.busts[1]))

    @property
    def others(self) -> list[Figure]:
        """What changes besides the faces."""
        old, new = self.dice
        combo = Figure(_("Combo"), f"+{old.combo}", f"+{new.combo}", price=new.combo < old.combo)
        both = Figure(_("Dice"), str(old.dice), str(new.dice)), combo
        return [figure for figure in both if figure.before != figure.after]


class Preview(NamedTuple):
    """A card's figures, and the dice that gain most if it changes any."""

    figures: tuple[Figure, ...]
    dice: DiceChange | None = None
    settled: bool = False  # whether those are the only dice that it can change


def picks_of(position: Position, id_: str) -> list[Take]:
    """The ways to take a boon on offer: one for each place that the player may give it."""
    return [move for move in position.choices() if isinstance(move, Take) and move.boon == id_]


@lru_cache(maxsize=64)
def changes_of(position: Position, pick: Take) -> tuple[DiceChange, ...]:
    """How a pick changes the player's turns, in each activity that it covers."""
    after = play(position, pick).after
    assert after.duel
    place = after.duel.builds[SUB].boons[-1].place

    def change(name: str) -> DiceChange:
        old, new = (_chosen_by(each, SUB).rules_of(SUB, name) for each in (position, after))
        busts = prospect(old).bust, prospect(new).bust
        return DiceChange(name, (old.dice, new.dice), (average_score(old), average_score(new)), busts)

    return tuple(change(name) for name in ACTIVITIES if covers(place, name))


@cache_by_language(16)
def preview(position: Position, id_: str) -> Preview:
    """What a boon on offer shows on its card. One that has yet to be placed is shown where it gains most."""
    card = position.edition.boons[id_]
    picks = picks_of(position, id_)
    pick = picks[0]
    best = None
    figures: list[Figure] = []
    if any(isinstance(effect, kinds.DiceEffect) for effect in card.all_effects):
        found = ((each, change) for each in picks for change in changes_of(position, each))
        pick, best = max(
            found, key=lambda pair: (pair[1].dice[0] != pair[1].dice[1], pair[1].averages[1] - pair[1].averages[0])
        )
        figures = [*best.others, best.average, *[best.risk] * (best.risk.before != best.risk.after)]
    both = position, play(position, pick).after
    for effect in card.all_effects:
        for seat in {"you": (SUB,), "rival": (DOM,), "both": (SUB, DOM)}[effect.on]:
            found_here = _figures(both, card, effect, seat, pick.place)
            fresh = [figure for figure in found_here if all(figure.label != known.label for known in figures)]
            figures += [figure._replace(price=effect in card.price) for figure in fresh]
    for seat in (SUB, DOM):
        figures += _turns(both, seat)
    return Preview(tuple(figures), best, len(picks) == 1 and card.place == "activity")


def work_out_offer(position: Position) -> Iterator[None]:
    """Find, a little at a time, the figures of a deal."""
    for boon in position.gauntlet.offer if position.gauntlet else ():
        for pick in picks_of(position, boon.id):
            if position.edition.boons[boon.id].place:
                changes_of(position, pick)
            yield
        preview(position, boon.id)
        yield


def _chosen_by(position: Position, seat: int) -> Position:
    return position._replace(duel=(position.duel or Duel())._replace(chooser=seat))


def _staged(position: Position, effect: kinds.RoundEffect, seat: int) -> Position:
    """A round in which an effect on a seat acts."""
    duel = _chosen_by(position, {"choosing": seat, "answering": 1 - seat}.get(effect.when, SUB)).duel
    assert duel
    if effect.when == "hurt":
        duel = with_meters(duel, seat, duel.meters[seat]._replace(damage=HURT))
    if isinstance(effect, kinds.Score) and effect.per in ("own-level", "rival-level"):
        raised = seat ^ (effect.per == "rival-level")
        duel = with_meters(duel, raised, duel.meters[raised]._replace(trance=2, vulnerability=1))
    return position._replace(duel=duel)


def _rules(both: Both, seat: int, place: str = "", group: str = "") -> tuple[SeatRules, SeatRules]:
    """A seat's rules without the boon and with it, as they are in most of the activities that it touches."""
    names = [name for name in ACTIVITIES if covers(place, name) and group in ("", group_of(name))] or ACTIVITIES
    dice = both[0].dice[names[0]]
    old, new = (mode(each.rules_of(seat, name)._replace(dice=dice) for name in names) for each in both)
    return old, new


def _figures(both: Both, card: Card, effect: Effect, seat: int, place: str) -> list[Figure]:
    if isinstance(effect, kinds.SetMeter | kinds.AddMultiplier | kinds.RaiseLevel):
        return _meter(both, "multiplier" if isinstance(effect, kinds.AddMultiplier) else effect.meter, seat)
    if not isinstance(effect, kinds.RoundEffect):
        return []
    scoring = [each for each in card.all_effects if isinstance(each, kinds.Score) and each.on == effect.on]
    for each in scoring if isinstance(effect, kinds.Score) else [effect]:
        both = _staged(both[0], each, seat), _staged(both[1], each, seat)
    old, new = rules = _rules(both, seat, place, effect.group)
    match effect:
        case kinds.Score():
            return [_sample_stop(rules, scoring, seat)]
        case kinds.FailLimit():
            return [_fail_limit(rules, seat)]
        case kinds.StopsNeeded():
            return [_stops_needed(rules, seat)]
        case kinds.Margin():
            return [_line_to_beat(rules, seat)]
        case kinds.Penalty():
            label = _("Your penalties for a loss") if seat == SUB else _("Rival’s penalties for a loss")
            return [Figure(label, str(old.cost.penalties), str(new.cost.penalties))]
        case kinds.Lethal():
            return []
        case kinds.LossCounts(ending="give_up"):
            return [_loss(both[0], rules, seat, SAMPLE_TARGET, SAMPLE_POINTS)]
        case kinds.LossCap():
            return [_loss(both[0], rules, seat, 2 * effect.points)]
    return [_loss(both[0], rules, seat, SAMPLE_TARGET)]


def _sample_stop(rules: tuple[SeatRules, SeatRules], effects: list[kinds.Score], seat: int) -> Figure:
    """The same stop on every card, but for what it takes to earn this one's bonus."""
    old, new = rules
    points = SAMPLE_POINTS
    last_fail = min(old.fail_limit, new.fail_limit) - 1
    fails = min(SAMPLE_COUNT, last_fail)
    stops = max(SAMPLE_COUNT, old.stops_needed, new.stops_needed)
    for effect in effects:
        fails = {"no-fail": 0, "last-fail": last_fail, "spare-fail": min(fails, max(last_fail - 1, 0))}.get(
            effect.per, fails
        )
        stops = max(stops, effect.least) if effect.per == "stops" else stops
        points = max(points, effect.least) if effect.per == "points" else points
    if any(effect.per in ("own-level", "rival-level") for effect in effects):
        label = _("{points}, at level 2", points=points)
    else:
        label = _("{points} on the dice", points=points) if seat == SUB else _("Rival’s {points}", points=points)
    before, after = (numeral(each.score(points, fails, stops)) for each in rules)
    return Figure(label, before, after, fails, stops)


def _line_to_beat(rules: tuple[SeatRules, SeatRules], seat: int) -> Figure:
    if seat == SUB:
        # Translators: like the other labels of a boon's figures, this is short and stands before "400 → 600".
        label = _("After {target}, you must beat", target=SAMPLE_TARGET)
    else:
        label = _("After {target}, rival must beat", target=SAMPLE_TARGET)
    before, after = (numeral(each.line(SAMPLE_TARGET)) for each in rules)
    return Figure(label, before, after)


def _fail_limit(rules: tuple[SeatRules, SeatRules], seat: int) -> Figure:
    label = _("Fails that bust you") if seat == SUB else _("Fails that bust your rival")
    return Figure(label, str(rules[0].fail_limit), str(rules[1].fail_limit))


def _stops_needed(rules: tuple[SeatRules, SeatRules], seat: int) -> Figure:
    label = _("Stops that you need") if seat == SUB else _("Stops that your rival needs")
    return Figure(label, str(rules[0].stops_needed), str(rules[1].stops_needed))


def _loss(position: Position, rules: tuple[SeatRules, SeatRules], seat: int, target: int, score: int = 0) -> Figure:
    if score and seat == SUB:
        label = _("You give up {points} short", points=target - score)
    elif score:
        label = _("Rival gives up {points} short", points=target - score)
    elif seat == SUB:
        label = _("You bust against {target}", target=target)
    else:
        label = _("Rival busts against {target}", target=target)
    costs = (each.cost.damage(each.cost.shortfall(score, target)) for each in rules)
    before, after = (damage_text(position.duel or Duel(), seat, cost) for cost in costs)
    return Figure(label, before, after)


def _meter(both: Both, meter: str, seat: int) -> list[Figure]:
    old, new = (getattr((each.duel or Duel()).meters[seat], meter) for each in both)
    name = f"{{{meter}:{seat}}}"
    if old == new:
        return []
    if meter == "damage":
        return [Figure(name, percent(old), percent(new))]
    rules = _rules(both, seat)
    if meter == "multiplier":
        return [Figure(name, times(old), times(new)), _loss(both[0], rules, seat, SAMPLE_TARGET)]
    return [_stops_needed(rules, seat) if meter == "trance" else _fail_limit(rules, seat)]


def _turns(both: Both, seat: int) -> list[Figure]:
    """A seat's average turn over all nine activities, if the boon changes its Fails or its Stops in all of them."""
    old, new = ([_chosen_by(each, SUB).rules_of(seat, name) for name in ACTIVITIES] for each in both)
    pairs = zip(old, new, strict=True)
    if any((one.fail_limit, one.stops_needed) == (other.fail_limit, other.stops_needed) for one, other in pairs):
        return []
    before, after = (numeral(mean(map(average_score, rules))) for rules in (old, new))
    return [Figure(_("Your average turn") if seat == SUB else _("Rival’s average turn"), before, after)]
