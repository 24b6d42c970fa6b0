"""What happens between a gauntlet's stages: the table rule, the deal and the pick."""

from game.language import _
from game.rules.duel import Duel
from game.rules.editions import Card
from game.rules.endless import SUB
from game.rules.errors import IllegalMove
from game.rules.gauntlet import Gauntlet
from game.rules.moves import Boon, Deal, Redraw, TableRule, Take
from game.rules.position import Position
from game.rules.setting_up import new_fight, with_boon


def after_move(position: Position, move: TableRule | Deal | Take | Redraw) -> Duel:
    """The run after one of these moves, or IllegalMove."""
    duel, run = position.duel, position.gauntlet
    assert duel and run
    if run.between_stages != isinstance(move, TableRule):
        raise IllegalMove(
            _("the table rule must be drawn here") if run.between_stages else _("boons must be dealt here")
        )
    match move:
        case TableRule(rule):
            return _ruled(position, duel, run, rule)
        case Deal(offer):
            _check_deal(position, run, offer)
            if not (offer or run.spurned):  # the pool has run dry, so there is no pick to wait for
                return duel._replace(gauntlet=_settled(run))
            return duel._replace(gauntlet=run._replace(offer=offer, spurned=()))
        case Take():
            return _taken(position, duel, run, move)
    if not run.redraws:
        raise IllegalMove(_("no redraw is left"))
    return duel._replace(
        gauntlet=run._replace(offer=(), spurned=run.offer, deals=run.deals + 1, redraws=run.redraws - 1)
    )


def coming_rules(run: Gauntlet) -> dict[str, Card]:
    """The table rules that the next stage may have."""
    return run.edition.stage(len(run.cleared) + 1).rules


def _ruled(position: Position, duel: Duel, run: Gauntlet, rule: str) -> Duel:
    if rule not in coming_rules(run):
        raise IllegalMove(_("the next stage's rule is one of {rules}", rules=", ".join(coming_rules(run))))
    run = run._replace(stage=len(run.cleared) + 1, rule=rule, began=duel.round + bool(run.cleared))
    return new_fight(position.dice, position.house_rules, position.setup, run, duel.builds[SUB].boons)


def _check_deal(position: Position, run: Gauntlet, offer: tuple[Boon, ...]) -> None:
    dealable = position.dealable()
    for boon in offer:
        if boon.id not in run.edition.boons or boon.place not in ("", *run.edition.boons[boon.id].places):
            raise IllegalMove(_("{boon} is no boon of edition {number}", boon=boon, number=run.number))
        if boon not in dealable:
            if run.edition.fights:
                raise IllegalMove(_("{boon} is not in the pool, or is held already, so it cannot be dealt", boon=boon))
            raise IllegalMove(_("{boon} would change nothing here, so it cannot be dealt", boon=boon))
    size = min(run.cards, len({boon.id for boon in dealable}))
    if not len(offer) == len({boon.id for boon in offer}) == size:
        raise IllegalMove(_("a deal is {size} different boons", size=size))


def _settled(run: Gauntlet) -> Gauntlet:
    return run._replace(owed=run.owed - 1, offer=(), deals=run.deals + 1)


def _taken(position: Position, duel: Duel, run: Gauntlet, move: Take) -> Duel:
    dealt = next((boon for boon in run.offer if boon.id == move.boon), None)
    if move.boon and not dealt:
        offer = ", ".join(boon.id for boon in run.offer)
        raise IllegalMove(_("{boon} is not on offer: take {offer} or none", boon=move.boon, offer=offer))
    if move not in (picks := position.choices()):
        ways = ", ".join(str(pick) for pick in picks if isinstance(pick, Take) and pick.boon == move.boon)
        raise IllegalMove(_("{boon} is taken as {ways}", boon=move.boon, ways=ways))
    run = _settled(run)
    if not dealt:
        return duel._replace(gauntlet=run)
    boon = Boon(dealt.id, dealt.place or move.place)
    if run.edition.fights:
        return new_fight(position.dice, position.house_rules, position.setup, run, (*duel.builds[SUB].boons, boon))
    return with_boon(duel._replace(gauntlet=run), position.dice, SUB, boon, run.number)
