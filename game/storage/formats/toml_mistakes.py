"""The TOML parser says what it expected. This says what the player wrote, and how to put it right."""

import re
import tomllib

from game.language import N_, _

PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
LINE_LIMIT = 400  # of the text looked at on each side of a mistake
# The start of the parser's message, a pattern for the line with ^^ where the parser stopped, and the cause and fix.
MISTAKES = (
    (
        "Invalid hex|Unescaped|Escaped character",
        "",
        N_("a backslash in \"double quotes\" starts an escape: write \\\\ for each one, or use 'single quotes'"),
    ),
    ("Illegal character '.n'|Unterminated|Expected \"'\"|Found invalid character '.n'", "", N_("close the quotes")),
    ("Illegal character|Found invalid", "", N_("there is an unseen control character: type the line again")),
    ("Cannot|Duplicate", "", N_("a key or [table] may be given only once: remove or rename one")),
    ("", r"\^\^\s*(//|;)", N_("start a comment with #, and end a line with nothing")),
    ("Invalid initial", r",\s*\^\^}", N_("there is a stray comma before }: remove it")),
    ("Expected newline", r"\d\^\^,\d", N_("a number takes no comma: write 1000 or 0.5")),
    ("", r"=[^[{]*\^\^(\s*,\s*[\"'\d]|\()", N_("put a list in [square brackets]")),
    ("Expected newline", r"\d\^\^(\d|\s*%)", N_("write a number in plain digits, with no 0 before it or % after")),
    ("", r"\^\^\s*,", N_("there is a stray comma: remove it")),
    ("Invalid value", r"=\s*\^\^\s*$", N_("the value is missing: write it after the =, on the same line")),
    ("Invalid value", r"\^\^[A-Za-z][\w -]*=|\^\^\[", N_("the list above is not closed: put ] at its end")),
    ("Invalid value", "", N_('put text and colours in quotes, such as "fail" or "#FF8800"')),
    ("Unclosed array", "", N_("put commas between the items, and ] at the end")),
    (
        "Unclosed inline|Invalid initial.*",
        r"{",
        N_("keep a { table } on one line, with commas between and } at the end"),
    ),
    ("Expected ']", "", N_("write a table's name as [name], with both brackets and no spaces")),
    ("Expected '='", r"\^\^:", N_("write = in place of the colon")),
    ("Expected newline", r'"\^\^\w', N_("a quote inside text ends it: write \\\" for each, or use 'single quotes'")),
    ("Expected newline", "", N_("put each key on a line of its own, text in quotes, and a list in [square brackets]")),
    ("", "", N_("write key = value or [table], and start a comment with #")),
)


def explain(error: tomllib.TOMLDecodeError, source: str) -> str:
    """Where a mistake is, its cause and its fix."""
    lines = source.split("\n")
    message = str(error)
    if place := PLACE.search(message):
        number = int(place[1])
        column = int(place[2]) - 1
    else:
        number = len(source.rstrip().split("\n"))
        column = len(lines[number - 1])
    line = lines[number - 1]
    marked = f"{line[:column][-LINE_LIMIT:]}^^{line[column:][:LINE_LIMIT]}"
    fix = next(fix for start, seen, fix in MISTAKES if re.match(start, message) and re.search(seen, marked))
    return _("At line {line}, column {column}: {fix}", line=number, column=column + 1, fix=_(fix))
