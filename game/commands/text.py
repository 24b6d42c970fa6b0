"""Tables, bars and numbers as plain ASCII, which any terminal or chat shows."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

NAME_COLUMNS = 20


def width(text: str) -> int:
    """The columns that text takes in a terminal."""
    seen = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in seen)


def short(name: str) -> str:
    """A name that fits a column."""
    if width(name) <= NAME_COLUMNS:
        return name
    while width(name) > NAME_COLUMNS - len("..."):
        name = name[:-1]
    return f"{name}..."


def table(align: str, rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Rows in columns, each aligned by its "<" or ">"."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        gaps = (" " * (room - width(cell)) for cell, room in zip(row, widths, strict=True))
        padded = (cell + gap if side == "<" else gap + cell for cell, gap, side in zip(row, gaps, align, strict=True))
        yield "  ".join(padded).rstrip()


def bar(share: float, columns: int = 40) -> str:
    """A bar of a chart, with a mark at each end of its scale."""
    return f"|{'#' * round(columns * min(max(share, 0), 1)):<{columns}}|"


def figures(data: Mapping[str, Any]) -> Iterator[str]:
    """Any report as a list of its keys and values, with inner tables indented."""
    return table("<<", _rows(data, ""))


def _rows(data: Mapping[str, Any], indent: str) -> Iterator[tuple[str, str]]:
    for key, value in data.items():
        label = indent + str(key).replace("_", " ")
        if isinstance(value, Mapping):
            yield label, ""
            yield from _rows(value, indent + "  ")
        else:
            yield label, _figure(value)


def _figure(value: object) -> str:
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "no"
        case float() if abs(value) < 1000:
            return f"{value:.4g}"
        case int() | float():
            return f"{value:,.0f}"
        case list() | tuple():
            return ", ".join(map(_figure, value))
    return str(value)


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as "2,000 duels", for a command that speaks only English."""
    return f"{number:,} {noun if number == 1 else noun + 's'}"
