"""Checks on the values in a file. Each complaint names the key, the cause and the fix."""

import json
import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import partial
from typing import Any

from game.language import _
from game.rules.errors import BadInput, BadValue
from game.storage.formats.pasted import parse_pasted, plain_word

LARGEST = 1_000_000_000
NAME_LIMIT = 200
NESTING_LIMIT = 32
QUOTE_LIMIT = 60
# Control codes, line separators, direction overrides and lone surrogates. Joiners stay: emoji and scripts need them.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
WHOLE = re.compile(r"[+-]?[0-9]{1,30}(?=(\.0*)?$)")


def without_controls(text: str) -> str:
    """Text that is safe to draw, print and store, and the same however its accents were typed."""
    text = CONTROLS.sub("", text)
    # Longer text is past every limit, and putting a long run of accents in order takes quadratic time.
    return unicodedata.normalize("NFC", text) if len(text) <= 10 * NAME_LIMIT else text


def can_be_seen(text: str) -> bool:
    """Whether any of it leaves a mark of its own."""
    kinds = (unicodedata.category(letter) for letter in text if letter not in BLANKS)
    return any(kind[0] not in "MZ" and kind not in ("Cc", "Cf", "Cs") for kind in kinds)


def shown(value: object) -> str:
    """A value, short enough for a message."""
    if isinstance(value, list | dict):
        return _("a list") if isinstance(value, list) else _("a table")
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int) and abs(value) >= 10**QUOTE_LIMIT:
        return _("a huge number")
    quoted = repr(value[: QUOTE_LIMIT + 1]) if isinstance(value, str) else str(value)
    return quoted if len(quoted) <= QUOTE_LIMIT else quoted[:QUOTE_LIMIT] + "..."


def folded(word: str) -> str:
    """A key or a choice with its letter case, spacing and kind of dash evened out."""
    return "-".join(plain_word(word).lower().replace("_", " ").replace("-", " ").split())


def suggestion(word: str, choices: Collection[str]) -> str:
    """What to write instead of an unknown word."""
    close = get_close_matches(folded(word[:QUOTE_LIMIT]), choices, n=1)
    listing = ", ".join(choices)
    if close:
        return _("did you mean {word}? choose from {choices}", word=repr(close[0]), choices=listing)
    return _("choose from {choices}", choices=listing)


def choice(value: object, key: str, choices: Collection[str], noun: str) -> str:
    """One of a few words."""
    word = folded(value) if isinstance(value, str) else ""
    for known in choices:
        if folded(known) == word:
            return known
    advice = suggestion(word, choices)
    # Translators: {noun} is a word of the file's format, such as "activity", and stays English. Put it in quotes.
    raise BadValue(key, _("{value} is an unknown {noun}: {advice}", value=shown(value), noun=noun, advice=advice))


def as_whole(value: object) -> int | None:
    """The whole number in 30, 30.0 or "30"; None for anything else."""
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str | float) and (digits := WHOLE.match(plain_word(str(value)).strip())):
        return int(digits[0])
    return None


def whole(value: object, key: str, low: int = 0, high: int = LARGEST) -> int:
    """A whole number within limits."""
    number = as_whole(value)
    if number is None or not low <= number <= high:
        raise BadValue(
            key, _("must be a whole number from {low} to {high}, not {value}", low=low, high=high, value=shown(value))
        )
    return number


def text(value: object, key: str, limit: int = NAME_LIMIT) -> str:
    """Short text, without its control characters."""
    if not isinstance(value, str):
        raise BadValue(key, _("must be text in quotes, not {value}", value=shown(value)))
    cleaned = without_controls(value).strip()
    if len(cleaned) > limit:
        raise BadValue(key, _("has {count} characters, over the limit of {limit}", count=len(cleaned), limit=limit))
    return cleaned


def items(value: object, key: str) -> list[Any]:
    """A list."""
    if not isinstance(value, list):
        raise BadValue(key, _("must be a list in [square brackets], not {value}", value=shown(value)))
    return value


def table(value: object, key: str, known: Collection[str], strict: bool = False) -> dict[str, Any]:
    """A table's known keys, spelt properly. Null is no value. Unknown keys are refused if `strict`, else ignored."""
    if not isinstance(value, dict):
        raise BadValue(key, _("must be a table of keys and values, not {value}", value=shown(value)))
    spellings = {folded(name): name for name in known}
    found: dict[str, Any] = {}
    for written, entry in value.items():
        name = spellings.get(folded(written))
        if strict and name is None:
            raise BadValue(
                inside(key, written[:QUOTE_LIMIT]),
                _("unknown key: {suggestion}", suggestion=suggestion(written, known)),
            )
        if strict and name in found:
            raise BadValue(inside(key, name), _("is given twice: remove one"))
        if name is not None and entry is not None and (name not in found or written == name):
            found[name] = entry
    return found


def inside(outer: str, key: str) -> str:
    """The full name of a key in a table."""
    return f"{outer}.{key}" if outer else key


def check_version(value: object, known: int) -> None:
    """Refuse a file from a later release."""
    if (version := whole(value, "version", low=1)) > known:
        raise BadValue(
            "version",
            _(
                "{version} is newer than this release, which reads up to {known}: update the game",
                version=version,
                known=known,
            ),
        )


def parse_json(source: str) -> dict[str, Any]:
    """A JSON object that is not nested too deeply."""
    too_deep = BadInput(_("the nesting is over the limit of {limit} levels", limit=NESTING_LIMIT))
    if not source.strip():
        raise BadInput(_("the file is empty"))
    try:
        document = parse_pasted(source, partial(json.loads, strict=False))
    except json.JSONDecodeError as error:
        raise BadInput(
            _(
                "line {line}, column {column}: not valid JSON ({fault})",
                line=error.lineno,
                column=error.colno,
                fault=_json_fault(error),
            )
        ) from error
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise BadInput(_("a number has thousands of digits: the limit is {largest}", largest=LARGEST)) from error
    level = [document] if isinstance(document, list | dict) else []
    for _level in range(NESTING_LIMIT):
        contents = (outer.values() if isinstance(outer, dict) else outer for outer in level)
        level = [inner for entries in contents for inner in entries if type(inner) in (list, dict)]
    if level:
        raise too_deep
    if not isinstance(document, dict):
        raise BadInput(_("must hold a JSON object in { braces }, not {value}", value=shown(document)))
    return document


def _json_fault(error: json.JSONDecodeError) -> str:
    before = error.doc[: error.pos].rstrip()[-1:]
    here = error.doc[error.pos : error.pos + 1]
    if not here or error.msg.startswith("Unterminated"):
        return _("the file ends too soon")
    if before == "," and here in "]}":
        return _("remove the comma before {here}", here=here)
    return _("remove the comment") if here in "/#" else error.msg
