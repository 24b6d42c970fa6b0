"""`roll-off`: a whole roll-off at once, with a score sheet to paste into a chat."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from game.commands.terminal import Report
from game.commands.text import short, table
from game.language import N_, _
from game.language.names import shown_name
from game.rules.fair import fingerprint, fresh_seed, seeded_roll
from game.rules.moves import D10
from game.rules.play import Step, play
from game.rules.position import new_game
from game.storage.formats import fields
from game.storage.formats.record import Player, Record, clean_name, record_document
from game.storage.formats.themes import DEFAULT, shown_theme

ENDINGS = {
    # Translators: {standing} is a number and the theme's name for it, such as "7 Dominance".
    "dom": N_("{name} wins with {standing} and is the {role}."),
    "sub": N_("{name} ends on {standing} and is the {role}."),
}


def run(args: Namespace) -> Report:
    """Roll until somebody wins."""
    names = (clean_name(fields.text(name, f"name {n}")) or f"Player {n}" for n, name in enumerate(args.names, 1))
    first, second = map(Player, names)
    theme = shown_theme(args.theme or DEFAULT, args.data_dir)
    seed = fresh_seed() if args.seed is None else args.seed
    position = start = new_game("roll-off", house_rules=["mercy"] if args.mercy else [])
    steps = []
    while position.phase != "over":
        steps.append(play(position, seeded_roll(seed, position)))
        position = steps[-1].after
    marks = frozenset([] if args.seed is None else ["seed"])
    record = Record(start, (first, second), tuple(step.move for step in steps), seed, fingerprint(seed), marks)
    return Report(record_document(record), _sheet(record, steps, theme))


def standing(score: int, theme: dict[str, Any]) -> str:
    """A roll-off score in the theme's words, such as "7 Submission"."""
    return f"{abs(score)} {theme['dom' if score > 0 else 'sub']['roll_off']}" if score else "0"


def _sheet(record: Record, steps: list[Step], theme: dict[str, Any]) -> Iterator[str]:
    names = [shown_name(player.name) for player in record.players]
    if record.start.house_rules:
        yield _("Roll-off: {first} against {second}, with mercy", first=names[0], second=names[1])
    else:
        yield _("Roll-off: {first} against {second}", first=names[0], second=names[1])
    yield ""
    rounds = enumerate(zip_longest(steps[::2], steps[1::2]), 1)
    rows = [(number, *_cells(first, 0), *_cells(second, 1)) for number, (first, second) in rounds]
    yield from table("><><>", [(_("Round"), short(names[0]), _("Score"), short(names[1]), _("Score")), *rows])
    yield ""
    if (end := steps[-1].after.roll_off) and end.winner is not None:
        for seat, role in ((end.winner, "dom"), (1 - end.winner, "sub")):
            yield _(
                ENDINGS[role], name=names[seat], standing=standing(end.scores[seat], theme), role=theme[role]["role"]
            )
    yield _("Seed: {seed}", seed=str(record.seed))


def _cells(step: Step | None, seat: int) -> tuple[str, str]:
    if step and isinstance(roll := step.move, D10) and step.after.roll_off:
        return f"{roll.player} - {roll.opponent} = {roll.gain:+}", f"{step.after.roll_off.scores[seat]:+}"
    return "", ""
