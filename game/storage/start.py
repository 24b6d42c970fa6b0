"""A record's `start`: a duel that is set up rather than played from its first round."""

from typing import Any

from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.errors import BadValue
from game.rules.meters import MULTIPLIER_PENALTY, TOP_LEVEL, Meters
from game.rules.position import Position, new_game
from game.storage import fields
from game.storage.fields import LARGEST, whole

KEYS = ("round", "chooser", "dom", "meters", "reliefs", "taken")


def set_up(fresh: Position, value: object) -> Position:
    """A mode's first position, changed as `start` says."""
    given = fields.table(value, "start", KEYS)
    if not given:
        return fresh
    if fresh.duel is None:
        raise BadValue("start", f"only duel and endless can be set up, not {fresh.mode}")
    round_ = whole(given.get("round", 1), "start.round", low=1)
    dom = whole(given.get("dom", fresh.duel.dom), "start.dom", high=1)
    chooser = whole(given.get("chooser", dom), "start.chooser", high=1)
    seats = fields.items(given.get("meters", [{}, {}]), "start.meters")
    if len(seats) != 2:
        raise BadValue("start.meters", f"needs two entries, one for each seat, not {len(seats)}")
    meters = (_meters(seats[0], "start.meters[0]", round_), _meters(seats[1], "start.meters[1]", round_))
    if endless := fresh.duel.endless:
        if dom != DOM:
            raise BadValue("start.dom", f"must be {DOM} in endless")
        endless = endless._replace(
            reliefs=whole(given.get("reliefs", 0), "start.reliefs"),
            taken=whole(given.get("taken", meters[SUB].damage), "start.taken"),
        )
    return fresh._replace(duel=Duel(dom, chooser, round_, meters, endless=endless))


def start_table(start: Position) -> dict[str, Any]:
    """What `set_up` needs to make this position; nothing for a mode's own first one."""
    duel = start.duel
    if start == new_game(start.mode, start.dice, start.house_rules):
        return {}
    if duel is None or start.roll_off or start.phase != "choose":
        raise ValueError("a record starts at a mode's first position, or between two rounds of a duel or endless")
    table: dict[str, Any] = {"round": duel.round, "chooser": duel.chooser, "dom": duel.dom}
    table["meters"] = [meters._asdict() for meters in duel.meters]
    if duel.endless:
        table.update(reliefs=duel.endless.reliefs, taken=duel.endless.taken)
    return table


def _meters(value: object, place: str, round_: int) -> Meters:
    given = fields.table(value, place, Meters._fields)
    fresh = Meters()

    def number(key: str, default: int, low: int, high: int = LARGEST) -> int:
        return whole(given.get(key, default), f"{place}.{key}", low, high)

    def raised(key: str) -> int:
        if (when := number(key, round_ - 1, -LARGEST)) >= round_:
            raise BadValue(f"{place}.{key}", f"must be before round {round_}, not {when}")
        return when

    multiplier = number("multiplier", fresh.multiplier, fresh.multiplier)
    if multiplier % MULTIPLIER_PENALTY:
        raise BadValue(f"{place}.multiplier", f"must be a multiple of {MULTIPLIER_PENALTY}, not {multiplier}")
    return Meters(
        trance=number("trance", 1, 1, TOP_LEVEL),
        vulnerability=number("vulnerability", 1, 1, TOP_LEVEL),
        multiplier=multiplier,
        damage=number("damage", 0, 0),
        trance_raised=raised("trance_raised"),
        vulnerability_raised=raised("vulnerability_raised"),
    )
