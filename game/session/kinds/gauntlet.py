"""The gauntlet: every rival in turn, with a boon after each."""

from dataclasses import replace

from game.language import N_, _
from game.rivals import LADDER
from game.rules.editions import edition
from game.rules.endless import SUB
from game.session.gauntlet_entry import new_run
from game.session.kind import Game, Sequel
from game.session.kinds.free_play import ENDLESS
from game.session.places import NewRun
from game.storage.formats.record import Record
from game.storage.store import Store
from game.words.next_run import NO_PRIZE, boon_names


def _claims(game: Game) -> bool:
    return game.start.gauntlet is not None if isinstance(game, Record) else game.players[1].rival == LADDER


def _has_fights(record: Record) -> bool:
    return bool(record.start.duel and record.start.duel.fights)


def _tier_opened(record: Record, store: Store) -> int | None:
    won = store.opened_in(record.id).tier
    return won + 1 if 0 < won < edition().top_tier else None


def _sequel(record: Record, store: Store) -> Sequel:
    setup = record.start.setup
    wish = NewRun(record.players[SUB].name, pack=record.pack, dice=record.start.dice)
    if _has_fights(record):
        wish = replace(wish, tier=setup.tier, kit=setup.kit)
    if tier := _tier_opened(record, store):
        return Sequel(_("Next tier"), edition().tiers[tier - 2].name, replace(wish, tier=tier))
    again = new_run(store, wish)
    return Sequel(_("New run"), _("Tier {tier}", tier=again.start.setup.tier), again)


def unlocked(record: Record, store: Store) -> tuple[str, ...]:
    """The tier and the boons that a run has opened."""
    tier = _tier_opened(record, store)
    boons = (_("Unlocked: {boons}", boons=boon_names(feat.boons)) for feat in store.opened_in(record.id).feats)
    return (*([_("Tier {tier} is open", tier=tier)] if tier else []), *boons)


def _goal(record: Record, store: Store) -> str:
    unlocks = store.unlocks(record.players[SUB].name)
    if not unlocks.to_try:
        return ""
    feat = unlocks.to_try[0]
    return _(
        "{feat} Your best is {best}. Unlocks: {boons}.",
        feat=feat.text,
        best=unlocks.best_at(feat),
        boons=boon_names(feat.boons),
    )


GAUNTLET = replace(
    ENDLESS,
    title=N_("Gauntlet"),
    claims=_claims,
    detail=lambda record: _("Tier {tier}", tier=record.start.setup.tier) if _has_fights(record) else "",
    prize=NO_PRIZE,
    sequel=_sequel,
    prizes=unlocked,
    goal=_goal,
)
