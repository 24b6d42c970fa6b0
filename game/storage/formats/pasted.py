"""Text that went through a chat, a mail or a word processor: one path back to the file that it was."""

import html
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.rules.errors import BadInput

Parsed = TypeVar("Parsed")
SPACES = dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
UNSEEN = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF])
LINE_BREAKS = dict.fromkeys([0x0B, 0x0C, 0x85, 0x2028, 0x2029], "\n")
DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
JOINERS = dict.fromkeys([0x200C, 0x200D])  # a name may need them, so they go only from keys and punctuation
WORD = SPACES | UNSEEN | DASHES | JOINERS
WORD_LIMIT = 1000

DOUBLE, SINGLE = "\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\uff02", "\u2018\u2019\u201a"
ENDS_A_VALUE = r"(?=[ \t]*(?:[,:=.\]}#\uff0c\uff1a]|$))"
TOKEN = re.compile(
    rf"""(?P<kept> \#.* | \"\"\"(?s:.*?)(?:\"\"\"|\Z) | '''(?s:.*?)(?:'''|\Z)
            | "(?:[^"\\\n]|\\.){{0,{WORD_LIMIT}}}+"{ENDS_A_VALUE} | '[^'\n]{{0,{WORD_LIMIT}}}+' )
        | ["{DOUBLE}] (?P<double>.{{0,{WORD_LIMIT}}}?) ["{DOUBLE}] {ENDS_A_VALUE}
        | [{SINGLE}] (?P<single>.{{0,{WORD_LIMIT}}}?) [{SINGLE}] {ENDS_A_VALUE}
        | (?P<unclosed> ["'{DOUBLE}{SINGLE}].* )
        | [^\x00-\x7f]""",
    re.VERBOSE | re.MULTILINE,
)
FENCED = re.compile(r"(?s)(.*?)(?:```|^~~~)(?:(?i:json|toml|te?xt|ini)\b|\w+$)?(.*?)(?:```|^~~~|\Z)", re.MULTILINE)
QUOTED_LINE = re.compile(r"\A.*:(?=\n+>)|^(?:> ?)+", re.MULTILINE)  # with "Ada wrote:" above the first
ENTITY = re.compile("&(?:quot|#34|#x22|nbsp);")


def parse_pasted(source: str, parse: Callable[[str], Parsed]) -> Parsed:
    """Parse a file as it stands or, failing that, tidied. A sound file's text is never changed."""
    with suppress(ValueError, BadInput):
        if parsed := parse(source):  # with odd line breaks, a whole file can pass for one comment
            return parsed
    return parse(tidied(source))


def tidied(source: str) -> str:
    """JSON or TOML without what its journey added. Lines keep their numbers."""
    text = html.unescape(source) if ENTITY.search(source) else source
    text = QUOTED_LINE.sub("", text.translate(SPACES | UNSEEN | LINE_BREAKS))
    if fenced := FENCED.match(text):
        text = "\n" * fenced[1].count("\n") + fenced[2]
    elif text.strip().startswith("`"):
        text = text.replace("`", " ", 1).rstrip().removesuffix("`")
    return TOKEN.sub(_plain_token, text)


def plain_word(word: str) -> str:
    """A key, number or move with plain spaces and dashes, and nothing unseen."""
    return word if word.isascii() else word.translate(WORD)


def _plain_token(token: re.Match[str]) -> str:
    if token["double"] is not None:
        return f'"{token["double"]}"'
    if token["single"] is not None:
        return f"'{token['single']}'"
    return token["kept"] or token["unclosed"] or unicodedata.normalize("NFKC", plain_word(token[0]))
