"""A record's keys for what was settled before the game: its edition, tier, kit, pool, builds and handicap."""

from typing import Any

from game.language import N_, _
from game.rules.editions import EDITIONS, LATEST, Edition, edition
from game.rules.errors import BadInput, BadValue
from game.rules.gauntlet import Setup
from game.rules.handicap import HANDICAPS
from game.rules.moves import Boon, parse_boon
from game.rules.position import Position
from game.storage.formats import fields

KEYS = ("edition", "tier", "kit", "pool", "builds", "handicap")
MOST_BOONS = 200  # that a run can be set up with
MOST_IN_A_DUEL = 16  # for each seat


def setup_from(given: dict[str, Any], mode: str, is_gauntlet: bool) -> Setup:
    """What a record's keys say. A gauntlet that names no edition is of the first."""
    number = fields.whole(given.get("edition", 1 if is_gauntlet else LATEST), "edition", low=1)
    if number not in EDITIONS:
        raise BadValue(
            "edition",
            _(
                "{number} is newer than this release, which knows up to {latest}: update the game",
                number=number,
                latest=LATEST,
            ),
        )
    book = edition(number)
    for keys, allowed, complaint in (
        (("tier", "kit", "pool"), is_gauntlet and book.fights, N_("is only for a gauntlet of edition 2 or later")),
        (
            ("builds",),
            mode in ("duel", "full") and book.fights,
            N_("is only for a duel or a full match, from edition 2"),
        ),
        (("handicap",), mode in ("duel", "full"), N_("is only for a duel or a full match")),
    ):
        if not allowed and (key := next((key for key in keys if key in given), None)):
            raise BadValue(key, _(complaint))
    if not is_gauntlet and "builds" not in given:
        number = LATEST  # nothing depends on it
    pool = {fields.choice(id_, "pool", book.boons, "boon") for id_ in fields.items(given.get("pool", []), "pool")}
    builds = fields.items(given.get("builds", [[], []]), "builds")
    if len(builds) != 2:
        raise BadValue("builds", _("needs two lists, one for each seat, not {count}", count=len(builds)))
    first, second = (boons_from(held, f"builds[{seat}]", book, MOST_IN_A_DUEL) for seat, held in enumerate(builds))
    steps = len(HANDICAPS) - 1
    return Setup(
        edition=number,
        tier=fields.whole(given.get("tier", 1), "tier", 1, book.top_tier),
        kit=fields.choice(given["kit"], "kit", book.kits, "kit") if "kit" in given else "",
        pool=tuple(sorted(pool)),
        boons=(first, second),
        handicap=fields.whole(given.get("handicap", 0), "handicap", -steps, steps),
    )


def setup_keys(start: Position) -> dict[str, Any]:
    """The keys that `setup_from` needs."""
    setup, fights = start.setup, bool(start.duel and start.duel.fights)
    builds = [[str(boon) for boon in held] for held in setup.boons] if any(setup.boons) else None
    keys = {
        "edition": setup.edition if start.gauntlet or builds else None,
        "tier": setup.tier if fights else None,
        "kit": setup.kit,
        "pool": list(setup.pool),
        "builds": builds,
        "handicap": setup.handicap,
    }
    return {key: value for key, value in keys.items() if value}


def boons_from(value: object, key: str, book: Edition, most: int = MOST_BOONS) -> tuple[Boon, ...]:
    """A list of boons that are held, each in its place."""
    if len(texts := fields.items(value, key)) > most:
        raise BadValue(key, _("{count} boons are over the limit of {most}", count=len(texts), most=most))
    boons = []
    for text in texts:
        try:
            boon = parse_boon(fields.folded(fields.text(text, key)))
        except BadInput as error:
            raise BadValue(key, getattr(error, "cause", str(error))) from error
        card = book.boons[fields.choice(boon.id, key, book.boons, "boon")]
        if boon.place not in card.places:
            raise BadValue(key, _("{boon} is written as {example}", boon=boon, example=Boon(boon.id, card.places[0])))
        boons.append(boon)
    return tuple(boons)
