"""`replay`: the position that a record ends in, and whether its rolls follow from its seed."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.commands.roll_off import standing
from game.commands.terminal import Report
from game.language import N_, _, ngettext, percentage, pgettext
from game.language.names import shown_name
from game.rules.duel import Duel
from game.rules.endless import DOM, SUB
from game.rules.errors import BadInput, BadValue
from game.rules.fair import fingerprint, follows_seed, seeded_roll
from game.rules.moves import Chance, Deal, TableRule
from game.rules.play import steps
from game.rules.position import Position
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.storage.files import naming
from game.storage.formats.record import Record, read_game
from game.storage.formats.themes import DEFAULT, shown_theme

METERS = ("trance", "vulnerability", "multiplier", "damage")
TURN = ("activity", "target", "score", "fails", "stops", "pieces")
NEXT = {
    "roll-off": N_("{name} to roll."),
    "choose": N_("{name} to choose an activity."),
    "roll": N_("{name} to roll."),
    "decide": N_("{name} to decide."),
    "deal": N_("{name} to be dealt boons."),
    "boon": N_("{name} to take a boon."),
    "won": N_("{name} to play overtime, or stop."),
}
GAMES = {
    "roll-off": N_("Roll-off game"),
    "duel": N_("Duel game"),
    "full": N_("Full game"),
    "endless": N_("Endless game"),
}


def run(args: Namespace) -> Report:
    """Check a record move by move."""
    record, position = read_game(args.file)
    data = position_data(position)
    lines = list(_describe(record, position, shown_theme(args.theme or DEFAULT, args.data_dir)))
    if args.verify:
        with naming(args.file):
            rolls = verify(record)
        data |= {"verified": True, "rolls": rolls, "fingerprint": record.fingerprint}
        lines += [
            "",
            ngettext(
                "Every roll follows from the seed ({n} roll checked).",
                "Every roll follows from the seed ({n} rolls checked).",
                rolls,
            ),
            *_claim(record),
        ]
    return Report(data, lines)


def position_data(position: Position) -> dict[str, Any]:
    """A position as `replay --json` gives it."""
    duel, turn = position.duel, position.turn
    run = duel.endless if duel else None
    return {
        "phase": position.phase,
        "to_move": position.to_move,
        "winner": position.winner,
        "dom": position.dom,
        "round": position.round,
        "roll_off": position.roll_off.scores if position.roll_off else None,
        "meters": [{key: getattr(meters, key) for key in METERS} for meters in duel.meters] if duel else None,
        "turn": {key: getattr(turn, key) for key in TURN} if turn else None,
        "endless": (
            {"thrill": duel.meters[DOM].damage, "taken": run.taken, "reliefs": run.reliefs, "score": duel.score}
            if duel and run
            else None
        ),
    } | _gauntlet_data(position)


def _gauntlet_data(position: Position) -> dict[str, Any]:
    if not (position.duel and (run := position.gauntlet)):
        return {}
    boons, offer = ([str(boon) for boon in each] for each in (position.duel.builds[SUB].boons, run.offer))
    data: dict[str, Any] = {"stage": run.stage, "boons": boons, "offer": offer}
    if position.duel.fights:
        data |= {"edition": run.number, "tier": position.setup.tier, "rival": run.rival, "rule": run.rule or None}
        data |= {"goal": run.goal, "cleared": len(run.cleared), "won": run.won, "redraws": run.redraws}
        data |= {"score": run.score}
    return {"gauntlet": data}


def verify(record: Record) -> int:
    """The number of rolls, if all of them and the fingerprint follow from the seed; else BadInput."""
    if (seed := record.seed) is None:
        raise BadValue("seed", _("is missing, so there is nothing to check the rolls against"))
    if record.fingerprint not in (None, fingerprint(seed)):
        raise BadValue(
            "fingerprint", _("does not belong to the seed, whose own is {fingerprint}", fingerprint=fingerprint(seed))
        )
    rolls = 0
    for number, (before, move, *_rest) in enumerate(steps(record.start, record.moves), 1):
        if isinstance(move, Chance):
            if not follows_seed(seed, before, move):
                if "real-dice" in record.marks:
                    wording = N_(
                        "move {number} ('{move}'): the seed gives '{roll}' (this game was played with entered dice)"
                    )
                else:
                    wording = N_("move {number} ('{move}'): the seed gives '{roll}'")
                raise BadInput(_(wording, number=number, move=move, roll=seeded_roll(seed, before)))
            rolls += not isinstance(move, Deal | TableRule)
    return rolls


def _claim(record: Record) -> Iterator[str]:
    if record.fingerprint:
        yield _("The seed's fingerprint is {fingerprint}.", fingerprint=record.fingerprint)
        yield _("If the game showed that at its start, the rolls were fixed beforehand.")
    else:
        yield _("The record has no fingerprint, so nothing shows when the seed was chosen.")


def _describe(record: Record, position: Position, theme: dict[str, Any]) -> Iterator[str]:
    names = [shown_name(player.name) for player in record.players]
    duel = position.duel
    yield ngettext(
        "{game}, round {round}, after {n} move.",
        "{game}, round {round}, after {n} moves.",
        len(record.moves),
        game=_(GAMES[position.mode]),
        round=position.round,
    )
    for seat, name in enumerate(names):
        words = theme["dom" if seat == position.dom else "sub"]
        facts = (
            [_("{standing} in the roll-off", standing=standing(position.roll_off.scores[seat], theme))]
            if position.roll_off
            else []
        )
        if duel:
            scoring = {"damage": theme["endless"]["score"]} if duel.in_points(seat) else {}
            facts = [*_meters(duel, seat, words | scoring), *facts]
        yield name + ("" if position.dom is None else f" ({words['role']})") + f": {', '.join(facts)}"
    if duel and duel.endless:
        yield ngettext(
            "Score {score}, with {n} relief.",
            "Score {score}, with {n} reliefs.",
            duel.endless.reliefs,
            score=duel.score,
        )
    if duel and (fights := duel.fights):
        yield ngettext(
            "Score {score}, with {n} stage cleared on tier {tier}. Goal: {goal}.",
            "Score {score}, with {n} stages cleared on tier {tier}. Goal: {goal}.",
            len(fights.cleared),
            score=duel.score,
            tier=position.setup.tier,
            goal=fights.goal,
        )
    if run := _gauntlet_data(position).get("gauntlet"):
        offer = [_("On offer: {boons}.", boons=", ".join(run["offer"]))] if run["offer"] else []
        boons = _("Boons: {boons}.", boons=", ".join(run["boons"])) if run["boons"] else _("Boons: none.")
        yield " ".join([_("Stage {stage}.", stage=run["stage"]), boons, *offer])
    if duel and duel.turn:
        yield from _turn(position.turn_rules, duel.turn, theme)
    if position.to_move is not None:
        yield _(NEXT[position.phase], name=names[position.to_move])
    elif position.winner is not None:
        ending = _("The run is won.") if duel and duel.fights and duel.fights.won else _("The run is over.")
        yield ending if position.mode == "endless" else _("{name} wins.", name=names[position.winner])


def _meters(duel: Duel, seat: int, words: dict[str, str]) -> Iterator[str]:
    meters = duel.meters[seat]
    values = (
        meters.trance,
        meters.vulnerability,
        percentage(meters.multiplier / 100),
        percentage(meters.damage / 1000, 1),
    )
    return (f"{words[key]} {value}" for key, value in zip(METERS, values, strict=True))


def _turn(rules: SeatRules, turn: Turn, theme: dict[str, Any]) -> Iterator[str]:
    yield _(
        "{activity} ({id}): score {score}, target {target}.",
        activity=theme["activities"][turn.activity],
        id=turn.activity,
        score=turn.score,
        target=turn.target,
    )
    yield _(
        "Fails {fails} of {limit}, Stops {held} of {needed} needed.",
        fails=turn.fails,
        limit=rules.fail_limit,
        held=turn.stops_held,
        needed=rules.stops_needed,
    )
    bank = " ".join(["stop"] * turn.stops + list(turn.pieces)) or pgettext("in the bank", "nothing")
    showing = [_("Showing: {faces}.", faces=" ".join(turn.showing))] if turn.showing else []
    yield " ".join([_("Banked: {faces}.", faces=bank), *showing])
