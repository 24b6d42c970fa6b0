"""`replay`: the position that a record ends in, and whether its rolls follow from its seed."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.commands.roll_off import standing
from game.commands.terminal import Report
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
from game.words.numbers import counted

METERS = ("trance", "vulnerability", "multiplier", "damage")
TURN = ("activity", "target", "score", "fails", "stops", "pieces")
NEXT = {
    "roll-off": "roll",
    "choose": "choose an activity",
    "roll": "roll",
    "decide": "decide",
    "deal": "be dealt boons",
    "boon": "take a boon",
    "won": "play overtime, or stop",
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
        lines += ["", f"Every roll follows from the seed ({counted(rolls, 'roll')} checked).", *_claim(record)]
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
        raise BadValue("seed", "is missing, so there is nothing to check the rolls against")
    if record.fingerprint not in (None, fingerprint(seed)):
        raise BadValue("fingerprint", f"does not belong to the seed, whose own is {fingerprint(seed)}")
    rolls = 0
    for number, (before, move, *_) in enumerate(steps(record.start, record.moves), 1):
        if isinstance(move, Chance):
            if not follows_seed(seed, before, move):
                entered = " (this game was played with entered dice)" if "real-dice" in record.marks else ""
                raise BadInput(f"move {number} ('{move}'): the seed gives '{seeded_roll(seed, before)}'{entered}")
            rolls += not isinstance(move, Deal | TableRule)
    return rolls


def _claim(record: Record) -> Iterator[str]:
    if record.fingerprint:
        yield f"The seed's fingerprint is {record.fingerprint}."
        yield "If the game showed that at its start, the rolls were fixed beforehand."
    else:
        yield "The record has no fingerprint, so nothing shows when the seed was chosen."


def _describe(record: Record, position: Position, theme: dict[str, Any]) -> Iterator[str]:
    names = [player.name for player in record.players]
    duel = position.duel
    yield f"{position.mode.capitalize()} game, round {position.round:,}, after {counted(len(record.moves), 'move')}."
    for seat, name in enumerate(names):
        words = theme["dom" if seat == position.dom else "sub"]
        facts = [f"{standing(position.roll_off.scores[seat], theme)} in the roll-off"] if position.roll_off else []
        if duel:
            scoring = {"damage": theme["endless"]["score"]} if duel.in_points(seat) else {}
            facts = [*_meters(duel, seat, words | scoring), *facts]
        yield name + ("" if position.dom is None else f" ({words['role']})") + f": {', '.join(facts)}"
    if duel and duel.endless:
        yield f"Score {duel.score:,}, with {counted(duel.endless.reliefs, 'relief')}."
    if duel and (fights := duel.fights):
        cleared = counted(len(fights.cleared), "stage")
        yield f"Score {duel.score:,}, with {cleared} cleared on tier {position.setup.tier}. Goal: {fights.goal:,}."
    if run := _gauntlet_data(position).get("gauntlet"):
        offer = f" On offer: {', '.join(run['offer'])}." if run["offer"] else ""
        yield f"Stage {run['stage']}. Boons: {', '.join(run['boons']) or 'none'}.{offer}"
    if duel and duel.turn:
        yield from _turn(position.turn_rules, duel.turn, theme)
    if position.to_move is not None:
        yield f"{names[position.to_move]} to {NEXT[position.phase]}."
    elif position.winner is not None:
        ending = "The run is won." if duel and duel.fights and duel.fights.won else "The run is over."
        yield ending if position.mode == "endless" else f"{names[position.winner]} wins."


def _meters(duel: Duel, seat: int, words: dict[str, str]) -> Iterator[str]:
    meters = duel.meters[seat]
    values = (meters.trance, meters.vulnerability, f"{meters.multiplier:,}%", f"{meters.damage / 10:,.1f}%")
    return (f"{words[key]} {value}" for key, value in zip(METERS, values, strict=True))


def _turn(rules: SeatRules, turn: Turn, theme: dict[str, Any]) -> Iterator[str]:
    yield f"{theme['activities'][turn.activity]} ({turn.activity}): score {turn.score:,}, target {turn.target:,}."
    yield f"Fails {turn.fails} of {rules.fail_limit}, Stops {turn.stops_held} of {rules.stops_needed} needed."
    bank = " ".join(["stop"] * turn.stops + list(turn.pieces)) or "nothing"
    yield f"Banked: {bank}." + (f" Showing: {' '.join(turn.showing)}." if turn.showing else "")
