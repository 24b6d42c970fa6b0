"""Dice as the plain tables that records and packs both hold."""

from typing import Any

from game.language import _
from game.rules.dice import ACTIVITIES, SOLIDS, Activity, DicePack, Face, stock_dice
from game.rules.errors import BadValue
from game.storage.formats import fields


def dice_from(tables: dict[str, Any], place: str, strict: bool, base: DicePack | None = None) -> DicePack:
    """The stock dice, or another base, with these changes. `strict` refuses unknown keys in an activity."""
    base = base or stock_dice()
    changes = {}
    for written, entry in tables.items():
        name = fields.choice(written, place, ACTIVITIES, "activity")
        changes[name] = _activity(entry, fields.inside(place, name), base[name], strict)
    return base.changed(changes)


def dice_tables(pack: DicePack) -> dict[str, dict[str, Any]]:
    """All nine activities, ready for JSON or TOML."""
    return {
        name: {"dice": dice.dice, "faces": [int(f) if f.isdigit() else f for f in dice.faces], "combo": dice.combo}
        for name, dice in pack.items()
    }


def _activity(entry: object, place: str, stock: Activity, strict: bool) -> Activity:
    given = fields.table(entry, place, ("dice", "faces", "combo"), strict)
    try:
        faces = _faces(given["faces"]) if "faces" in given else stock.faces
        return Activity(_number(given, "dice", stock.dice), faces, _number(given, "combo", stock.combo))
    except BadValue as error:
        raise BadValue(fields.inside(place, error.key), error.cause) from error


def _number(given: dict[str, Any], key: str, default: int) -> int:
    number = fields.as_whole(given.get(key, default))
    if number is None or abs(number) > fields.LARGEST:
        raise BadValue(
            key,
            _("must be a whole number such as {default}, not {given}", default=default, given=fields.shown(given[key])),
        )
    return number


def _faces(value: object) -> tuple[Face, ...]:
    faces = fields.items(value, "faces")
    if len(faces) > max(SOLIDS):
        raise BadValue("faces", _("a die has {most} faces at most, not {count}", most=max(SOLIDS), count=len(faces)))
    return tuple(map(_face, faces))


def _face(value: object) -> Face:
    if (points := fields.as_whole(value)) is not None:
        return fields.shown(points)
    return value.strip().lower() if isinstance(value, str) else fields.shown(value)
