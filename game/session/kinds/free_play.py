"""The four modes, as the set-up screen starts them."""

from collections.abc import Callable

from game.rules.position import new_game
from game.session.kind import Kind, Sequel
from game.session.records import new_record
from game.storage.record import Record, final_position
from game.storage.store import Store
from game.words.labels import MODE_NAMES


def _again(label: str, note: str, mode: str) -> Callable[[Record, Store], Sequel]:
    def sequel(record: Record, store: Store) -> Sequel:
        rules = () if mode == "duel" else record.start.house_rules
        start = new_game(mode, record.start.dice, rules, 1 - (final_position(record).dom or 0))
        return Sequel(label, note, new_record(start, record.players, record.pack))

    return sequel


def _free(mode: str, sequel: Callable[[Record, Store], Sequel], concede: str | None = "Resign") -> Kind:
    return Kind(MODE_NAMES[mode], lambda game: game.mode == mode, concede=concede, sequel=sequel)


DUEL = _free("duel", _again("Rematch", "roles swapped", "duel"))
FULL_MATCH = _free("full", _again("Rematch", "roles swapped", "duel"))
ROLL_OFF = _free("roll-off", _again("Rematch", "", "roll-off"), concede=None)
ENDLESS = _free("endless", _again("New run", "", "endless"), concede="Retire")
