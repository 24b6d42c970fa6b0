"""A record's `start`: a duel that is set up rather than played from its first round."""

from typing import Any

from game.language import _
from game.rules.duel import Duel
from game.rules.effects import LOWEST_MULTIPLIER
from game.rules.endless import DOM, SUB
from game.rules.errors import BadValue
from game.rules.gauntlet import Gauntlet
from game.rules.meters import MULTIPLIER_PENALTY, TOP_LEVEL, Meters
from game.rules.position import Position, new_game
from game.rules.setting_up import new_fight, with_boon
from game.storage.formats import fields
from game.storage.formats.fields import LARGEST, whole
from game.storage.formats.setup import MOST_IN_A_DUEL, boons_from

KEYS = ("round", "chooser", "dom", "meters", "reliefs", "taken", "boons", "stage", "rule")


def set_up(fresh: Position, value: object) -> Position:
    """A mode's first position, changed as `start` says."""
    given = fields.table(value, "start", KEYS)
    if not given:
        return fresh
    if fresh.duel is None:
        raise BadValue("start", _("only duel and endless can be set up, not {mode}", mode=fresh.mode))
    round_ = whole(given.get("round", 1), "start.round", low=1)
    dom = whole(given.get("dom", fresh.duel.dom), "start.dom", high=1)
    if fresh.mode == "endless" and dom != DOM:
        raise BadValue("start.dom", _("must be {dom} in endless", dom=DOM))
    duel = _fight(fresh, fresh.duel.fights, given, round_) if fresh.duel.fights else fresh.duel
    chooser = whole(given.get("chooser", duel.chooser if duel.fights else dom), "start.chooser", high=1)
    seats = fields.items(given.get("meters", [{}, {}]), "start.meters")
    if len(seats) != 2:
        raise BadValue("start.meters", _("needs two entries, one for each seat, not {count}", count=len(seats)))
    lowest = LOWEST_MULTIPLIER if fresh.gauntlet or any(fresh.setup.boons) else Meters().multiplier
    meters = (
        _meters(seats[0], "start.meters[0]", round_, lowest),
        _meters(seats[1], "start.meters[1]", round_, lowest),
    )
    if duel.fights and meters[DOM].damage > duel.health(DOM):
        raise BadValue("start.meters[1].damage", _("must be under the stage's goal of {goal}", goal=duel.fights.goal))
    if duel.endless:
        reliefs = whole(given.get("reliefs", 0), "start.reliefs")
        taken = whole(given.get("taken", meters[SUB].damage), "start.taken")
        duel = duel._replace(endless=duel.endless._replace(reliefs=reliefs, taken=taken))
        if run := duel.gauntlet:
            duel = duel._replace(gauntlet=run._replace(stage=reliefs + 1, owed=0, deals=run.owed + reliefs))
            for boon in boons_from(given.get("boons", []), "start.boons", run.edition):
                duel = with_boon(duel, fresh.dice, SUB, boon, run.number)
    if (duel.fights or fresh.mode == "duel") and "meters" not in given:
        meters = duel.meters
    return fresh._replace(duel=duel._replace(dom=dom, chooser=chooser, round=round_, meters=meters))


def _fight(fresh: Position, run: Gauntlet, given: dict[str, Any], round_: int) -> Duel:
    """A stage that begins in this round."""
    stage = whole(given.get("stage", 1), "start.stage", 1, run.edition.last_stage)
    rules = run.edition.stage(stage).rules
    rule = fields.choice(given.get("rule", next(iter(rules))), "start.rule", rules, "table rule for this stage")
    run = run.at_stage(stage, rule)._replace(began=round_)
    boons = boons_from(given.get("boons", []), "start.boons", run.edition, MOST_IN_A_DUEL)
    return new_fight(fresh.dice, fresh.house_rules, fresh.setup, run, boons)


def start_table(start: Position) -> dict[str, Any]:
    """What `set_up` needs to make this position; nothing for a mode's own first one."""
    duel = start.duel
    fresh = new_game(start.mode, start.dice, start.house_rules, setup=start.setup)
    if start == fresh:
        return {}
    if duel is None or start.roll_off or start.phase != "choose":
        raise ValueError("a record starts at a mode's first position, or between two rounds of a duel or endless")
    table: dict[str, Any] = {"round": duel.round, "chooser": duel.chooser, "dom": duel.dom}
    if not (any(start.setup.boons) and fresh.duel and duel.meters == fresh.duel.meters):  # boons set their own
        table["meters"] = [meters._asdict() for meters in duel.meters]
    if duel.endless:
        table.update(reliefs=duel.endless.reliefs, taken=duel.endless.taken)
    if duel.gauntlet:
        table["boons"] = [str(boon) for boon in duel.builds[SUB].boons]
    if duel.fights:
        table.update(stage=duel.fights.stage, rule=duel.fights.rule)
    return table


def _meters(value: object, place: str, round_: int, lowest: int) -> Meters:
    given = fields.table(value, place, Meters._fields)
    fresh = Meters()

    def number(key: str, default: int, low: int, high: int = LARGEST) -> int:
        return whole(given.get(key, default), f"{place}.{key}", low, high)

    def raised(key: str) -> int:
        if (when := number(key, round_ - 1, -LARGEST)) >= round_:
            raise BadValue(f"{place}.{key}", _("must be before round {round}, not {when}", round=round_, when=when))
        return when

    multiplier = number("multiplier", fresh.multiplier, lowest)
    if multiplier % MULTIPLIER_PENALTY:
        raise BadValue(
            f"{place}.multiplier",
            _("must be a multiple of {step}, not {value}", step=MULTIPLIER_PENALTY, value=multiplier),
        )
    return Meters(
        trance=number("trance", 1, 1, TOP_LEVEL),
        vulnerability=number("vulnerability", 1, 1, TOP_LEVEL),
        multiplier=multiplier,
        damage=number("damage", 0, 0),
        trance_raised=raised("trance_raised"),
        vulnerability_raised=raised("vulnerability_raised"),
    )
