"""The template against the code, and each language against the template. `-k in_de` checks one language."""

import ast
import re
import runpy
from functools import cache
from pathlib import Path

import pytest

from art.fonts.fallback import is_bundled
from game.language.catalogue import FOLDER, languages, read_catalog
from tests.game.language.made_up import PLACE

ROOT = Path(__file__).parents[3]
TOOL = runpy.run_path(str(ROOT / ".ci" / "catalogues.py"))
forms = TOOL["forms"]
UPDATE = "run `python .ci/catalogues.py`"


@cache
def entries(file):
    return {(entry.context, entry.id): entry for entry in read_catalog(file) if entry.id}


def places(text):
    return set(PLACE.findall(text))


def mistakes(entry):
    """What is wrong with one translation."""
    english, texts = forms(entry.id), forms(entry.string)
    if not all(texts):
        yield "missing"
        return
    if entry.fuzzy:
        yield "fuzzy"
    wanted = places(english[-1])
    # A form that is for one count alone may leave the count out.
    spare = {"{n}"} if entry.pluralizable else set()
    if any(places(text) | spare != wanted | spare for text in texts) or places(texts[-1]) != wanted:
        yield f"its places must be {sorted(wanted)}"
    if texts[0] == english[0] and len(re.findall("[a-z]{3,}", PLACE.sub("", english[0]))) > 2:
        yield "still in English"
    if entry.context == "theme" and (" / " in texts[0]) != (" / " in english[0]):
        yield "a pair of names is parted by ' / '"
    if strays := {letter for text in texts for letter in text + text.upper() if not is_bundled(letter)} - {"\n"}:
        yield f"no glyph for {sorted(strays)}"


def test_the_template_is_up_to_date(tmp_path):
    TOOL["write"](TOOL["template"](), tmp_path / "template.pot")
    assert entries(tmp_path / "template.pot").keys() == entries(FOLDER / "template.pot").keys(), UPDATE


def test_the_promised_languages_ship():
    assert {"de", "es", "ru"} <= set(languages())


@pytest.mark.parametrize("code", languages()[1:], ids="in_{}".format)
def test_a_language_is_complete(code):
    own = entries(FOLDER / f"{code}.po")
    assert own.keys() == entries(FOLDER / "template.pot").keys(), UPDATE
    if lines := [f"{mistake}: {entry.id!r}" for entry in own.values() for mistake in mistakes(entry)]:
        pytest.fail("\n".join(lines), pytrace=False)


@pytest.mark.parametrize(
    ("translation", "mistake"),
    [
        ('msgstr ""', "missing"),
        ('msgstr "{nom} gagne"', "its places must be ['{name}']"),
        ('msgstr "{name} wins the whole round"', "still in English"),
        ('msgstr "{name} 名"', "no glyph for ['名']"),
        ('#, fuzzy\nmsgid "Roll"\nmsgstr "Lancer"', "fuzzy"),
    ],
)
def test_each_kind_of_mistake_is_found(tmp_path, translation, mistake):
    english = "" if "msgid" in translation else 'msgid "{name} wins the whole round"\n'
    (tmp_path / "fr.po").write_text(f'msgid ""\nmsgstr ""\n\n{english}{translation}\n', encoding="utf-8")
    (entry,) = entries(tmp_path / "fr.po").values()
    assert list(mistakes(entry)) == [mistake]


def test_every_call_fills_the_places_of_its_sentence():
    wrong = []
    for file in TOOL["sources"]():
        for call in TOOL["calls_in"](file.read_bytes()):
            if call.func.id in ("_", "ngettext", "pgettext") and all(keyword.arg for keyword in call.keywords):
                english = call.args[call.func.id != "_"].value
                differing = set(re.findall(r"\{(\w+)\}", english)) ^ {keyword.arg for keyword in call.keywords}
                if differing - ({"n"} if call.func.id == "ngettext" else set()):
                    wrong.append(f"{file.name}: {ast.unparse(call)}")
    assert wrong == []
