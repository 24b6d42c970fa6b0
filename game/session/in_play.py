"""The cards in play: which of them are acting, and how a stopped turn counts up through them."""

from typing import NamedTuple

from game.rules import effects as kinds
from game.rules.builds import InPlay, covers
from game.rules.duel import Duel, RoundResult
from game.rules.editions import Card
from game.rules.endless import SUB
from game.rules.moves import Boon
from game.rules.position import Position
from game.rules.setting_up import STRENGTH, standing_cards, strength_card
from game.rules.turn import Turn


class Held(NamedTuple):
    """A boon, a table rule or any other card, and the seat that its "you" means."""

    source: Boon
    card: Card
    holder: int = SUB


class Tally(NamedTuple):
    """One card's step in a stopped turn's score."""

    held: Held
    points: int
    percent: int
    score: int  # after this step


def boons_held(position: Position, seat: int) -> list[Held]:
    """A seat's boons, in the order taken."""
    boons = (position.duel or Duel()).builds[seat].boons
    return [Held(boon, position.edition.boons[boon.id], seat) for boon in boons]


def stage_cards(position: Position) -> list[Held]:
    """What the rival brings to a fight: its table rule, once that is drawn, and its strength."""
    if not (position.duel and (run := position.duel.fights)):
        return []
    stage = run.edition.stage(run.stage)
    rule = [Held(Boon(run.rule), stage.rules[run.rule])] if run.rule else []
    return [*rule, Held(Boon(STRENGTH), strength_card(stage.strength))]


def run_cards(position: Position) -> list[Held]:
    """A run's twists, hardships and kit."""
    standing = standing_cards(position.house_rules, position.setup) if position.gauntlet else ()
    return [Held(source, card) for source, card in standing]


def _holding(position: Position, each: InPlay) -> Held:
    cards = (*boons_held(position, each.holder), *stage_cards(position), *run_cards(position))
    return next(held for held in cards if held.source == each.source and each.effect in held.card.all_effects)


def _acting(position: Position, seat: int, activity: str) -> list[InPlay]:
    duel = position.duel or Duel()
    return duel.builds[seat].acting(activity, duel.situation(seat, activity))


def count_up(position: Position, turn: Turn) -> tuple[Tally, ...]:
    """The steps from the points on a turn's dice to its score. A card that changes nothing is left out."""
    if turn.busted:
        return ()
    now = (position.duel or Duel()).situation(turn.seat, turn.activity)
    spare = position.rules_of(turn.seat, turn.activity).fail_limit - 1 - turn.fails
    acting = _acting(position, turn.seat, turn.activity)
    bonuses = [(each, each.effect.bonus(now)) for each in acting if isinstance(each.effect, kinds.Score)]
    tallies = []
    score = turn.score
    for each, bonus in sorted(bonuses, key=lambda pair: not pair[1].points):
        count = int(bonus.times(turn.score, turn.fails, spare, turn.stops_held))
        if (paid := bonus.paid(score, count)) != score:
            tallies.append(Tally(_holding(position, each), bonus.points * count, bonus.percent * count, paid))
        score = paid
    return tuple(tallies)


def lit_in(position: Position, turn: Turn, improved: bool = False) -> tuple[Held, ...]:
    """The cards that a turn has to thank or blame just now. `improved` says that a face from a boon is showing."""
    lit = [tally.held for tally in count_up(position, turn)]
    rules = position.rules_of(turn.seat, turn.activity)
    for each in _acting(position, turn.seat, turn.activity):
        match each.effect:
            case kinds.FailLimit(plus=plus):
                felt = turn.fails >= rules.fail_limit - max(plus, 1)
            case kinds.StopsNeeded(plus=plus):
                felt = bool(turn.showing) and rules.may_stop(turn) != (turn.stops_held >= rules.stops_needed - plus)
            case kinds.Margin():
                felt = turn.target < rules.score_of(turn) <= rules.line(turn.target)
            case _:
                felt = False
        if felt:
            lit.append(_holding(position, each))
    for held in boons_held(position, turn.seat):
        changes = (effect for effect in held.card.effects if isinstance(effect, kinds.DiceEffect))
        shows = any(turn.combo if isinstance(effect, kinds.PayCombo) else improved for effect in changes)
        if shows and covers(held.source.place, turn.activity):
            lit.append(held)
    return tuple(lit)


def resting_in(position: Position, activity: str) -> tuple[Held, ...]:
    """The boons that can do nothing in this round of an activity."""
    awake = {(each.holder, each.source) for seat in (0, 1) for each in _acting(position, seat, activity)}

    def rests(held: Held) -> bool:
        by_round = all(isinstance(effect, kinds.RoundEffect) for effect in held.card.all_effects)
        return (held.holder, held.source) not in awake if by_round else not covers(held.source.place, activity)

    return tuple(held for seat in (0, 1) for held in boons_held(position, seat) if rests(held))


class Causes(NamedTuple):
    """The cards that had a hand in each part of a round's result."""

    shortfall: tuple[Held, ...] = ()
    multiplier: tuple[Held, ...] = ()
    penalty: tuple[Held, ...] = ()


def causes_of(position: Position, result: RoundResult) -> Causes:
    """The cards behind a result, given the position before the round's last move."""
    acting = _acting(position, result.loser, result.activity)

    def counts(effect: kinds.RoundEffect) -> bool:
        match effect:
            case kinds.LossCounts():
                return result.target > result.score and effect.ending == ("give_up" if result.score else "bust")
            case kinds.LossCap():
                return result.shortfall == effect.points
            case kinds.Margin():
                return result.score > result.target
        return isinstance(effect, kinds.ExtraLoss)

    return Causes(
        tuple(_holding(position, each) for each in acting if counts(each.effect)),
        tuple(_holding(position, each) for each in acting if isinstance(each.effect, kinds.Damage) and result.damage),
        tuple(_holding(position, each) for each in acting if isinstance(each.effect, kinds.Penalty)),
    )
