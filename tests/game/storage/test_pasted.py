"""Files that travelled, and mistakes in those that were typed."""

import html
import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.rules.errors import BadInput
from game.storage.formats.packs import read_pack
from game.storage.formats.record import read_game
from game.storage.formats.themes import read_theme

SAMPLES = Path(__file__).parents[2] / "data" / "samples"
READERS = {
    "record-v1.json": lambda path: replace(read_game(path)[0], id=""),
    "pack-v1.toml": read_pack,
    "theme-v1.toml": lambda path: read_theme(path, path.parent),
}
only_toml_1_0 = pytest.mark.skipif(sys.version_info >= (3, 15), reason="TOML 1.1 allows it")


def quoted(opening, closing):
    return lambda text: re.sub(r'"([^"\n]*)"', rf"{opening}\1{closing}", text)


JOURNEYS = {
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "narrow and wide spaces": lambda text: text.replace(" = ", "\u202f=\u3000").replace(": ", ":\u2009"),
    "curly quotes": quoted("\u201c", "\u201d"),
    "German quotes": quoted("\u201e", "\u201c"),
    "guillemets": quoted("\u00ab", "\u00bb"),
    "only the closing quotes curled": quoted('"', "\u201d"),
    "unseen marks": lambda text: "\u200e" + text.replace("\n", "\u200b\n\u2060"),
    "soft line breaks": lambda text: text.replace("\n", "\v"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "line separators after a comment": lambda text: ("# mine\n" * (text[0] != "{") + text).replace("\n", "\u2028"),
    "typeset hyphens": lambda text: re.sub(r"(trance|thrill|vulnerability)-(\d)", "\\1\u2011\\2", text),
    "a fence amid chat": lambda text: f"Try this, it's good:\n```toml\n{text}\n```\nHave fun!",
    "a fence on the same line": lambda text: f"```{text.strip()}```",
    "backticks": lambda text: f"`{text.strip()}`\n",
    "a quoted mail": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "a reply": lambda text: "On Monday, Ada wrote:\n\n" + "".join(f"> {line}\n" for line in text.splitlines()),
    "a web page's source": html.escape,
    "numbered entities": lambda text: text.replace('"', "&#34;").replace("  ", "&nbsp; "),
    "two byte-order marks": lambda text: "\ufeff\ufeff" + text,
}


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("sample", READERS)
def test_a_file_that_travelled_reads_like_the_clean_one(tmp_path, sample, journey):
    path, text = tmp_path / sample, (SAMPLES / sample).read_text(encoding="utf-8")
    path.write_text(text, encoding="utf-8")
    clean = READERS[sample](path)
    path.write_text(JOURNEYS[journey](text), encoding="utf-8")
    assert READERS[sample](path) == clean


def test_a_file_in_a_code_page_is_told_how_to_be_saved(tmp_path):
    (tmp_path / "t.toml").write_text("\nname = \u201cAda\u201d\n", encoding="cp1252")
    with pytest.raises(BadInput, match=r"line 2 .*save the file as UTF-8"):
        read_theme(tmp_path / "t.toml", tmp_path)


@pytest.mark.parametrize("indent", ["", "\u00a0"])
def test_typography_inside_text_is_kept(tmp_path, indent):
    role = "\u201cAda\u2019s\u201d \u2013 \u00b2"
    (tmp_path / "t.toml").write_text(f'[dom]\n{indent}role = "{role}"', encoding="utf-8")
    assert read_theme(tmp_path / "t.toml", tmp_path)["dom"]["role"] == role


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        (r'about = "Copied from C:\Users\ada\themes"', "backslash.*single quotes"),
        (r'about = "D:\games"', "backslash"),
        ('about = "x",', "stray comma"),
        ('faces = ["fail",, "stop"]', "stray comma"),
        ('faces = [, "stop"]', "stray comma"),
        pytest.param('dom = {role = "x",}', "stray comma", marks=only_toml_1_0),
        ("combo = 1,000", "no comma"),
        ("combo = 050", "plain digits"),
        ("combo = 50%", "plain digits"),
        ('faces = "fail", "stop"', "square brackets"),
        ('faces = ("fail", "stop")', "square brackets"),
        ('about = "open', "close the quotes"),
        ("about = 'open", "close the quotes"),
        ('about = "the "best" one"', "quote inside"),
        ("about = plain", "in quotes"),
        ("gold = #FF8800", "in quotes"),
        ("about =", "missing"),
        ('about: "x"', "colon"),
        ("dice = 5 // five", "comment"),
        ('faces = ["fail" "stop"]', "commas between"),
        ('base = "lounge"', "only once"),
        ("[thrill 1]", "no spaces"),
        ("some words", "key = value"),
    ],
)
def test_a_mistake_is_given_its_line_cause_and_fix(tmp_path, line, fix):
    (tmp_path / "t.toml").write_text(f'base = "neutral"\n{line}\n', encoding="utf-8")
    with pytest.raises(BadInput, match=f"line 2, .*{fix}"):
        read_theme(tmp_path / "t.toml", tmp_path)
