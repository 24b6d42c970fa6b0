"""The four modes, as the set-up screen starts them."""

from dataclasses import replace

from game.language import N_, _
from game.rules.position import new_game
from game.session.kind import Kind, Sequel
from game.session.records import new_record
from game.storage.formats.record import Record, final_position
from game.storage.progress.daily import share_line
from game.storage.store import Store
from game.words.labels import MODE_NAMES
from game.words.standings import all_time_score


def rematch(record: Record) -> Record:
    """The same game again, with a new seed. In a plain duel the roles swap."""
    old = record.start
    start = new_game(old.mode, old.dice, old.house_rules, 1 - (final_position(record).dom or 0), old.setup)
    return new_record(start, record.players, record.pack)


def all_time(record: Record, store: Store) -> str:
    """The score of all the games like this one between its two players."""
    mode = record.start.mode
    return "" if mode == "endless" else all_time_score(record.players, store.head_to_head(record.players, mode), mode)


def _free(mode: str, label: str, note: str = "", concede: str | None = N_("Resign")) -> Kind:
    return Kind(
        MODE_NAMES[mode],
        lambda game: game.mode == mode,
        concede=concede,
        sequel=lambda record, store: Sequel(_(label), _(note), rematch(record)),
        rivalry=all_time,
    )


DUEL = _free("duel", N_("Rematch"), N_("roles swapped"))
FULL_MATCH = _free("full", N_("Rematch"), N_("from the roll-off"))
ROLL_OFF = _free("roll-off", N_("Rematch"), concede=None)
ENDLESS = replace(
    _free("endless", N_("New run"), concede=N_("Retire")),
    prize="high score",
    share=lambda record, store: share_line(record, final_position(record)),
)
