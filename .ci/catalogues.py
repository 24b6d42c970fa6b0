"""Brings the template and every language's .po file up to date. `python .ci/catalogues.py fr` also starts French."""

import ast
import io
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from game.language.catalogue import FOLDER, languages, read_catalog  # noqa: E402
from game.rivals import RIVALS  # noqa: E402
from game.rules.editions import EDITIONS, edition  # noqa: E402
from game.rules.setting_up import STRENGTH_NAME  # noqa: E402
from game.storage.formats.themes import stock_themes  # noqa: E402
from game.storage.formats.toml_files import read_toml  # noqa: E402
from game.storage.formats.translated_theme import CONTEXT, words_of  # noqa: E402
from game.words.boons import card_text  # noqa: E402

TEMPLATE = FOLDER / "template.pot"
CALLS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "NP_": ((1, "c"), 2)}
NOTE = "Translators:"
HEADER = "# Upper Hand. docs/languages.md says how to translate it."
Entry = tuple[str, str | None, str | tuple[str, ...], list[str]]  # a file, a context, the English, and notes


def sources() -> list[Path]:
    """The files of code that have sentences."""
    files = sorted(file for top in ("ai", "game") for file in (ROOT / top).rglob("*.py"))
    return [file for file in files if b"game.language import" in file.read_bytes()]


@cache
def calls_in(source: bytes) -> list[ast.Call]:
    """Each call that holds a sentence, in the file's order."""
    calls = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in CALLS
        and isinstance(node.args[node.func.id in ("pgettext", "NP_")], ast.Constant)
    ]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def _calls(source: io.BytesIO, *keywords: object, **options: object) -> Iterator[tuple[int, str, tuple, list[str]]]:
    """An extraction method for Babel, whose own would take the key in `_(TABLE["key"])` for a sentence."""
    lines = source.getvalue().decode().split("\n")
    for call in calls_in(source.getvalue()):
        above = lines[call.lineno - 2].strip().removeprefix("# ")
        strings = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
        yield call.lineno, call.func.id, strings, [above] if above.startswith(NOTE) else []


def _in_code() -> Iterator[Entry]:
    for file in sources():
        found = extract(_calls, io.BytesIO(file.read_bytes()), CALLS, [NOTE], strip_comment_tags=True)
        for _line, english, notes, context in found:
            yield file.relative_to(ROOT).as_posix(), context, english, notes


def _in_themes() -> Iterator[Entry]:
    for name, file in stock_themes().items():
        for key, english in words_of(read_toml(file)):
            pair = ". Keep the slash: the Sub's name for it, then the Dom's" if " / " in english else ""
            yield f"art/themes/{name}.toml", CONTEXT, english, [f"{name}: {key}{pair}"]


def _in_rivals() -> Iterator[Entry]:
    file = "game/rivals/rivals.toml"
    for rival in RIVALS.values():
        name = rival.english["name"]
        yield file, "rival", name, [f"A rival's name, of up to 9 letters. Its mask: {rival.face.mask}"]
        for key in ("style", "about", "tell", "parting"):
            yield file, None, rival.english[key], [f"{name}: {key}"]
        for cue, lines in rival.lines.items():
            yield from ((file, None, line, [f"{name} says, at: {cue}"]) for line in lines)


def _in_editions() -> Iterator[Entry]:
    yield "game/rules/setting_up.py", "card", STRENGTH_NAME, ["The share of its points that a rival scores"]
    for number in EDITIONS:
        rules = edition(number)
        kinds = {
            "Boon": rules.boons.values(),
            "Daily twist": rules.twists.values(),
            "Tier": rules.tiers,
            "Table rule": [card for stage in rules.stages for card in stage.rules.values()],
            "Kit": [stage.kit for stage in rules.stages if stage.kit],
        }
        for kind, cards in kinds.items():
            for card in cards:
                yield f"game/rules/editions/{number}.toml", "card", card.english, [f"{kind}: {card_text(card)}"]


def template() -> Catalog:
    """Every sentence that a player can read, in the code and in the data."""
    catalog = Catalog(project="Upper Hand", header_comment=HEADER, fuzzy=False)
    for source in (_in_themes, _in_editions, _in_code, _in_rivals):
        for file, context, english, notes in source():
            catalog.add(english, locations=[(file, 0)], auto_comments=notes, context=context)
    for entry in catalog:
        entry.flags.clear()  # Babel takes "10% s" for a printf format
    return catalog


def write(catalog: Catalog, file: Path) -> None:
    """Write a catalogue with no dates and no line numbers, so that it changes only when its words do."""
    entries = io.BytesIO()
    write_po(entries, catalog, width=120, omit_header=True, ignore_obsolete=True, include_lineno=False)
    fields = ["Content-Type: text/plain; charset=utf-8"]
    if catalog.locale:
        fields += [f"Language: {catalog.locale}", f"Plural-Forms: {catalog.plural_forms}"]
    header = [catalog.header_comment, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields), "", ""]
    file.write_bytes("\n".join(header).encode() + entries.getvalue().rstrip() + b"\n")


def update(new_codes: list[str]) -> None:
    """Write the template, and give each language its new entries, empty."""
    english = template()
    write(english, TEMPLATE)
    for code in {*languages()[1:], *new_codes}:
        file = FOLDER / f"{code}.po"
        catalog = read_catalog(file) if file.exists() else Catalog(code, header_comment=HEADER)
        catalog.update(english, no_fuzzy_matching=True)
        for entry in catalog:
            entry.flags &= {"fuzzy"}
        write(catalog, file)
        print(f"{file.name}: {sum(not all(forms(entry.string)) for entry in catalog)} of {len(catalog)} to translate")


def forms(text: str | tuple[str, ...] | None) -> tuple[str, ...]:
    """A plural's forms, or the one form of any other entry."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


if __name__ == "__main__":
    update(sys.argv[1:])
