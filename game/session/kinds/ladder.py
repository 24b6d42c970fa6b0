"""A rung of the ladder: a duel against one rival, with the dice that it brings."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.language import N_, _
from game.rivals import RIVALS, Rival
from game.rules.fair import Seed
from game.rules.position import new_game
from game.session.kind import Kind, Sequel
from game.session.places import Ladder
from game.session.records import new_record, rival_player
from game.storage.formats.packs import rival_pack
from game.storage.formats.record import Player, Record, final_position
from game.storage.progress import ladder
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import pack_name
from game.words.next_run import kit_name
from game.words.standings import no_rung_note

CLIMBER, HOLDER = 0, 1


def next_rival(rungs: Collection[str]) -> Rival | None:
    """The first rival that is still to be beaten; none at the top."""
    return next((rival for rival in RIVALS.values() if rival.id not in rungs), None)


def rival_to_face(rungs: Mapping[str, bool]) -> Rival:
    """The next rival; at the top, the first whose star is still to be won, or else the last."""
    starless = (rival for rival in RIVALS.values() if not rungs.get(rival.id))
    return next_rival(rungs) or next(starless, list(RIVALS.values())[-1])


def rungs_under_way(store: Store, name: str) -> dict[str | None, GameSummary]:
    """A player's latest unfinished duel against each rival."""
    games = (game for game in store.unfinished()[::-1] if game.rung and game.players[CLIMBER].name == name)
    return {game.players[HOLDER].rival: game for game in games}


def rung_number(rival: str) -> int:
    """A rival's place on the ladder, from 1."""
    return list(RIVALS).index(rival) + 1


def challenge(player: Player, rival: str, seed: Seed | None = None) -> Record:
    """A rung's duel, before its first move."""
    start = new_game("duel", RIVALS[rival].pack, dom=HOLDER)
    return replace(new_record(start, (player, rival_player(rival)), rival_pack(rival), seed), rung=True)


def _rival(record: Record) -> Rival:
    return RIVALS[record.players[HOLDER].rival or ""]


def _won(record: Record) -> bool:
    return final_position(record).winner == CLIMBER


def _sequel(record: Record, store: Store) -> Sequel:
    rival = _rival(record)
    player = record.players[CLIMBER]
    if store.won_new_rung(record.id):
        return Sequel(_("Your prize"), pack_name(rival_pack(rival.id)), Ladder(player.name, prize=rival.id))
    if _won(record) and ladder.counts(record.marks):
        return Sequel(_("Ladder"), "", Ladder(player.name))
    return Sequel(_("Try again"), _("against {rival}", rival=rival.name), challenge(player, rival.id))


def _prizes(record: Record, store: Store) -> tuple[str, ...]:
    if not (_won(record) and ladder.counts(record.marks)):
        return ()
    rival = _rival(record).id
    wording = N_("Rung {rung} of {total}, with help") if record.marks else N_("Rung {rung} of {total}, unaided")
    rung = _(wording, rung=rung_number(rival), total=len(RIVALS))
    return (
        (rung, pack_name(rival_pack(rival)), _("Gauntlet kit: {kit}", kit=kit_name(rival)))
        if store.won_new_rung(record.id)
        else (rung,)
    )


def _goal(record: Record, store: Store) -> str:
    if not _won(record):
        return _rival(record).tell
    if not ladder.counts(record.marks):
        return no_rung_note(record.marks - ladder.HELP)
    coming = next_rival(store.rungs(record.players[CLIMBER].name))
    if not coming:
        return _("The ladder is yours. In the gauntlet, they come one after another.")
    return _("{rival} is waiting on rung {rung}.", rival=coming.name, rung=rung_number(coming.id))


RUNG = Kind(
    N_("Ladder"),
    lambda game: game.rung,
    lambda record: _("Rung {rung}", rung=rung_number(_rival(record).id)),
    prize="star",
    sequel=_sequel,
    prizes=_prizes,
    goal=_goal,
)
