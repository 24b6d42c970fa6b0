"""A record's `start`: a duel that is set up rather than played from its first round."""

from typing import Any

from game.rules.boons import LOWEST_MULTIPLIER, Boon
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.errors import BadValue
from game.rules.meters import MULTIPLIER_PENALTY, TOP_LEVEL, Meters
from game.rules.moves import BOON_BY_TEXT
from game.rules.position import Position, new_game
from game.storage.formats import fields
from game.storage.formats.fields import LARGEST, whole

KEYS = ("round", "chooser", "dom", "meters", "reliefs", "taken", "boons")
MOST_BOONS = 200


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
    lowest = LOWEST_MULTIPLIER if fresh.gauntlet else Meters().multiplier
    meters = (
        _meters(seats[0], "start.meters[0]", round_, lowest),
        _meters(seats[1], "start.meters[1]", round_, lowest),
    )
    if endless := fresh.duel.endless:
        if dom != DOM:
            raise BadValue("start.dom", f"must be {DOM} in endless")
        endless = endless._replace(
            reliefs=whole(given.get("reliefs", 0), "start.reliefs"),
            taken=whole(given.get("taken", meters[SUB].damage), "start.taken"),
        )
        if endless.gauntlet:
            boons = _boons(given.get("boons", []))
            endless = endless._replace(
                gauntlet=endless.gauntlet._replace(boons=boons, owed=0, deals=endless.gauntlet.owed + endless.reliefs)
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
    if duel.gauntlet:
        table["boons"] = [str(boon) for boon in duel.gauntlet.boons]
    return table


def _boons(value: object) -> tuple[Boon, ...]:
    if len(texts := fields.items(value, "start.boons")) > MOST_BOONS:
        raise BadValue("start.boons", f"{len(texts):,} boons are over the limit of {MOST_BOONS}")
    return tuple(BOON_BY_TEXT[fields.choice(text, "start.boons", BOON_BY_TEXT, "boon")] for text in texts)


def _meters(value: object, place: str, round_: int, lowest: int) -> Meters:
    given = fields.table(value, place, Meters._fields)
    fresh = Meters()

    def number(key: str, default: int, low: int, high: int = LARGEST) -> int:
        return whole(given.get(key, default), f"{place}.{key}", low, high)

    def raised(key: str) -> int:
        if (when := number(key, round_ - 1, -LARGEST)) >= round_:
            raise BadValue(f"{place}.{key}", f"must be before round {round_}, not {when}")
        return when

    multiplier = number("multiplier", fresh.multiplier, lowest)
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
