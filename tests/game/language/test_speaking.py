import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from game.commands.arguments import parse
from game.language import _, cache_by_language, dated, listed, ngettext, numeral, percentage, pgettext, speak, spoken
from game.language.catalogue import Catalogue, catalogue, nearest, read_catalog
from game.language.names import shown_name
from game.rules.errors import BadInput
from game.scenes.ui.preferences import speak_as_asked
from game.storage.formats.themes import copy_stock_theme, read_theme, shown_theme
from main import main
from tests.game.language.made_up import made_up, stretched

ROOT = Path(__file__).parents[3]
RUSSIAN = """\
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} one"
msgstr[1] "{n} few"
msgstr[2] "{n} many"

msgctxt "face"
msgid "Stop"
msgstr "Halt"

#, fuzzy
msgid "Roll"
msgstr "A guess"
"""


@pytest.fixture
def with_russian(monkeypatch):
    monkeypatch.setattr("game.language.catalogue.languages", lambda: ("en", "pt_BR", "ru"))
    monkeypatch.setattr("game.commands.arguments.languages", lambda: ("en", "pt_BR", "ru"))


def test_a_catalogue_gives_plurals_and_contexts_and_leaves_the_rest_english(tmp_path):
    (tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8-sig", newline="\r\n")
    speak(Catalogue("ru", lambda: read_catalog(tmp_path / "ru.po")))
    said = [ngettext("{n} point", "{n} points", count) for count in (21, 3, 11, 12_340)]
    assert said == ["21 one", "3 few", "11 many", "12\xa0340 many"]
    assert (pgettext("face", "Stop"), _("Stop"), _("Roll")) == ("Halt", "Stop", "Roll")


def test_a_name_is_never_taken_for_a_place():
    assert _("{first} v {second}", first="{second}", second="{0!r}") == "{second} v {0!r}"


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["1,234.5", "12", "7.5%", "0%", "A, B and C", "5 Mar 2026"]),
        ("de", ["1.234,5", "12", "7,5\xa0%", "0\xa0%", "A, B und C", "5. März 2026"]),
    ],
)
def test_numbers_lists_and_dates(code, written):
    speak(Catalogue(code))
    numbers = [numeral(1234.5, 1), numeral(12, optional=2), percentage(0.075, optional=1), percentage(-0.001)]
    assert [*numbers, listed("ABC"), dated(date(2026, 3, 5))] == written


@pytest.mark.parametrize(
    ("wishes", "code"), [(["ru_RU.UTF-8"], "ru"), (["ja", "pt-br"], "pt_BR"), (["en_GB", "ru"], "en"), (["ja"], "en")]
)
def test_the_nearest_language(with_russian, wishes, code):
    assert nearest(wishes) == code


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere SDL does not read LANG")
def test_the_window_follows_the_system_unless_it_is_told(with_russian, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    for asked, code in ((None, "ru"), ("en", "en"), ("gone", "ru")):
        speak_as_asked(asked)
        assert spoken() == code


def test_no_cache_keeps_the_old_words():
    cached = cache_by_language(4)(_)
    assert cached("Settings") == "Settings"
    speak(made_up())
    assert cached("Settings") == stretched("Settings")


def test_only_the_games_own_names_are_translated(tmp_path):
    speak(made_up())
    assert [shown_name(name) for name in ("Player 1", "Settings")] == [stretched("Player 1"), "Settings"]
    assert shown_theme("neutral", tmp_path)["dom"]["role"] == stretched("Champion")
    own = copy_stock_theme("neutral", tmp_path)
    assert shown_theme(own, tmp_path)["dom"]["role"] == read_theme("neutral", tmp_path)["dom"]["role"] == "Champion"


@pytest.mark.parametrize(
    "words",
    [["roll-off", "Ada", "Bo", "--seed", "1"], ["replay", str(ROOT / "tests/data/samples/record-v1.json")], ["boons"]],
)
def test_the_flag_changes_a_commands_text_and_never_its_json(with_russian, monkeypatch, capsys, tmp_path, words):
    monkeypatch.setattr("game.commands.program.catalogue", lambda code: made_up() if code == "ru" else catalogue(code))
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")

    def output(*flags):
        assert main([*words, "--data-dir", str(tmp_path), *flags]) == 0
        return capsys.readouterr().out

    assert "é" in output("--language", "RU") and "é" not in output()
    assert json.loads(output("--language", "ru", "--json")) == json.loads(output("--json"))


def test_an_unknown_language_is_refused():
    with pytest.raises(BadInput, match="unknown language: choose from en"):
        parse(["--language", "xx"])


def test_english_never_loads_babel(tmp_path):
    code = f"import main, sys; main.main(['boons', '--data-dir', {str(tmp_path)!r}]); import game.scenes.launch"
    subprocess.run([sys.executable, "-c", f"{code}; sys.exit('babel' in sys.modules)"], cwd=ROOT, check=True)
