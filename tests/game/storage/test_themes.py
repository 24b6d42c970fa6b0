import pytest

from art.dice import material
from art.themes import Theme
from game.rules.errors import BadInput
from game.storage.formats.themes import FINISHES, copy_stock_theme, read_theme, stock_themes


@pytest.fixture
def read(folder):
    def read_back(text, name="mine", encoding="utf-8"):
        (folder / "themes").mkdir(parents=True, exist_ok=True)
        (folder / "themes" / f"{name}.toml").write_bytes(text.encode(encoding))
        return read_theme(name, folder)

    return read_back


def test_the_finishes_are_the_renderers():
    assert FINISHES == material.FINISHES


@pytest.mark.parametrize("name", stock_themes())
def test_a_stock_theme_and_its_copy_differ_only_in_name(folder, name):
    stock, copy = read_theme(name, folder), read_theme(copy_stock_theme(name, folder), folder)
    assert copy == stock | {"name": f"My {stock['name']}"}
    assert Theme.from_tables(copy).dice == Theme.from_tables(stock).dice


def test_a_theme_gives_only_what_it_changes(read, folder):
    read('base = "Neutral"\r\n[Sub]\r\nRoll-Off = " Debt "', name="first", encoding="utf-16")
    theme, neutral = read('base = "first"\ncolours.felt = "0a3"'), read_theme("neutral", folder)
    assert theme["sub"] == neutral["sub"] | {"roll_off": "Debt"}
    assert theme["colours"] == neutral["colours"] | {"felt": "#00AA33"}
    assert theme["name"] == "mine"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[colors]\nfelt = "#000"', "colors: .*did you mean 'colours'"),
        ('colours.flet = "#000"', "colours.flet: .*did you mean 'felt'"),
        ('colours.felt = "green"', "colours.felt: .*#RRGGBB"),
        ("[colours]\nfelt = #00FF00", "line 2.*in quotes"),
        ('dice.player.finish = "marbel"', "dice.player.finish: .*did you mean 'marble'"),
        ('sub = "Guest"', "sub: must be a table"),
        ('sub.role = "\\u0000"', "sub.role: is empty"),
        (f'sub.role = "{"x" * 61}"', "sub.role: .*limit of 60"),
        ('base = "mine"', "base: goes round in a circle"),
        ("version = 2", "version: 2 is newer"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(read, text, complaint):
    with pytest.raises(BadInput, match=f"mine.toml: .*{complaint}"):
        read(text)


def test_an_unknown_name_suggests_a_known_one(folder):
    with pytest.raises(BadInput, match="did you mean 'neutral'"):
        read_theme("nuetral", folder)
