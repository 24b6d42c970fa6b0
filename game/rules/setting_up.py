"""Setting the table: for a duel with builds or a handicap, for a new run, and for each fight of a gauntlet."""

from collections.abc import Collection, Iterator

from game.rules.builds import Build, covers, meters_after, with_card
from game.rules.dice import ACTIVITIES, Activity, DicePack
from game.rules.duel import Duel, with_meters
from game.rules.editions import Card, edition
from game.rules.effects import Score, Terms
from game.rules.endless import DOM, SUB, Endless
from game.rules.gauntlet import Gauntlet, Setup
from game.rules.handicap import HANDICAPS
from game.rules.moves import Boon

SUDDEN_DEATH = "sudden-death"  # the house rule
STRENGTH, KIT, TIER = "strength", "kit", "tier"  # the sources of effects that are no boon, table rule or twist

STRENGTH_NAME = "Strength"  # the one card that is in no edition's file


def equipped(duel: Duel, table: DicePack, holder: int, card: Card, source: Boon) -> Duel:
    """A duel once a seat has a card."""
    builds = with_card(duel.builds, table, holder, card, source)
    return duel._replace(builds=builds, meters=meters_after(duel.meters, holder, card, duel.round))


def with_boon(duel: Duel, table: DicePack, holder: int, boon: Boon, number: int) -> Duel:
    """A duel once a seat has a boon of the edition with this number."""
    duel = equipped(duel, table, holder, edition(number).boons[boon.id], boon)
    return _with_build(duel, holder, duel.builds[holder]._replace(boons=(*duel.builds[holder].boons, boon)))


def new_duel(table: DicePack, house_rules: Collection[str], setup: Setup, dom: int) -> Duel:
    """A duel's first position."""
    duel = Duel(dom, dom, sudden_death=SUDDEN_DEATH in house_rules)
    if setup.handicap:
        duel = with_meters(duel, int(setup.handicap > 0), HANDICAPS[abs(setup.handicap)])
    for seat, boons in enumerate(setup.boons):
        for boon in boons:
            duel = with_boon(duel, table, seat, boon, setup.edition)
    return duel


def new_gauntlet(table: DicePack, house_rules: Collection[str], setup: Setup) -> Duel:
    """A gauntlet's first position."""
    book = edition(setup.edition)
    run = Gauntlet(setup.edition, cards=book.cards)
    if book.fights:
        run = run._replace(owed=1, redraws=book.fights.redraws)
    standing = list(standing_cards(house_rules, setup))
    for terms in (effect for _, card in standing for effect in card.all_effects if isinstance(effect, Terms)):
        run = run._replace(**{terms.term: getattr(run, terms.term) + terms.plus})
    if book.fights:
        return new_fight(table, house_rules, setup, run, ())
    duel = Duel(DOM, DOM, endless=Endless(second_wind=True), gauntlet=run)
    for source, card in standing:
        duel = equipped(duel, table, SUB, card, source)
    return duel


def standing_cards(house_rules: Collection[str], setup: Setup) -> Iterator[tuple[Boon, Card]]:
    """The cards that hold for a whole run: its twists, the hardships of its tier, and its kit."""
    book = edition(setup.edition)
    yield from ((Boon(id_), card) for id_, card in book.twists.items() if id_ in house_rules)
    yield from ((Boon(TIER), card) for card in book.tiers[: setup.tier - 1])
    if setup.kit and (kit := book.kits[setup.kit].kit):
        yield Boon(KIT), kit


def new_fight(
    table: DicePack, house_rules: Collection[str], setup: Setup, run: Gauntlet, boons: tuple[Boon, ...]
) -> Duel:
    """A stage at its start. Nothing but the boons is left of the stages before."""
    stage = run.edition.stage(run.stage)
    builds = (Build(dice=_kit_dice(setup)), Build(home_dice=stage.dice))
    duel = Duel(DOM, DOM, run.began, gauntlet=run, builds=builds)
    for source, card in standing_cards(house_rules, setup):
        duel = equipped(duel, table, SUB, card, source)
    for boon in boons:
        duel = with_boon(duel, table, SUB, boon, run.number)
    duel = equipped(duel, table, SUB, strength_card(stage.strength), Boon(STRENGTH))
    return equipped(duel, table, SUB, stage.rules[run.rule], Boon(run.rule)) if run.rule else duel


def strength_card(strength: int) -> Card:
    """A rival's strength, as a card like any other."""
    return Card(STRENGTH_NAME, (Score(on="rival", percent=strength - 100),) if strength != 100 else ())


def _kit_dice(setup: Setup) -> tuple[tuple[str, Activity], ...]:
    stage = edition(setup.edition).kits.get(setup.kit)
    if stage is None or stage.dice is None:
        return ()
    return tuple((name, stage.dice) for name in sorted(ACTIVITIES) if covers(stage.kit_place, name))


def _with_build(duel: Duel, seat: int, build: Build) -> Duel:
    return duel._replace(builds=(build, duel.builds[1]) if seat == 0 else (duel.builds[0], build))
