from dataclasses import replace
from pathlib import Path

import pytest

from game.rivals import RIVALS
from game.rules.dice import Activity, arcade_dice, stock_dice
from game.rules.errors import BadInput
from game.storage.formats.imports import import_pack
from game.storage.formats.packs import find_pack, list_packs, open_pack, pack_names, read_pack, save_pack
from game.storage.formats.themes import list_themes
from tests.game.storage.playing import STARTER

CLEAN = '[thrill-2]\ndice = 5\nfaces = ["fail", "stop", "a", "b", 10, 30]\ncombo = 40\n'
PACK = stock_dice().changed({"thrill-2": Activity(5, ("fail", "stop", "a", "b", "10", "30"), 40)})


@pytest.fixture
def read(tmp_path):
    def read_back(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return read_pack(tmp_path / "mine.toml")

    return read_back


def test_a_pack_gives_only_what_it_changes(read):
    changed = replace(stock_dice()["trance-1"], combo=500)
    assert read("trance-1.combo = 500") == stock_dice().changed({"trance-1": changed})


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace("\n", "\r\n"), "utf-16"),
        (CLEAN.replace("fail", "Fail").replace("stop", " STOP").replace("30", '"30"'), "utf-8"),
        (CLEAN.replace("thrill-2", "Thrill_2").replace("dice = 5", 'Dice = "5"').replace("40", "40.0"), "utf-8"),
        (CLEAN.replace('"fail"', "\u201cfail\u201d").replace(" = ", "\u00a0= "), "utf-8"),
        (f"```toml\n{CLEAN}```", "utf-8"),
    ],
)
def test_a_pack_as_people_save_it(read, text, encoding):
    assert read(text, encoding) == PACK


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (CLEAN.replace("faces", "facse"), "thrill-2.facse: .*did you mean 'faces'"),
        (CLEAN.replace("thrill", "thril"), "thril-2: .*did you mean 'thrill-2'"),
        (CLEAN.replace('"fail"', "fail"), "line 3.*in quotes"),
        (CLEAN.replace('"fail"', '"fial"'), "thrill-2.faces: 'fial' is no face: use fail"),
        (CLEAN.replace("= 5", "= 9"), "thrill-2.dice: .*5 to 8"),
        (CLEAN.replace("40", "true"), "thrill-2.combo: must be a whole number"),
        (CLEAN + "Combo = 50", "thrill-2.combo: is given twice"),
        (CLEAN + CLEAN, "only once"),
        ("version = 3\n[novelty]", "version: 3 is newer"),
        ("a = " + "[" * 5000, "limit of 32 levels"),
        ("a" + ".a" * 5000 + " = 1", "limit of 32 levels"),
        ("a = " + "9" * 5000, "thousands of digits"),
        ("#" * (2**20 + 1), "limit of 1 MB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(read, text, complaint):
    with pytest.raises(BadInput, match=f"mine.toml: .*{complaint}"):
        read(text)


@pytest.mark.parametrize("name", ["Zoë's dice", "../../up", "C:\\x", "CON", "stock", "", "..", ".a\0", "🎲" * 200])
def test_a_saved_pack_stays_in_its_folder_and_appears_in_the_menu(folder, name):
    path = save_pack(folder, name, PACK)
    assert path.parent == folder / "packs"
    assert list_packs(folder) == {path.stem: path}
    assert find_pack(Path(path.stem), folder) == (path.stem, PACK)
    assert path.stem.lower() not in ("stock", "con")


def test_saving_replaces_a_different_pack_only_when_told(folder):
    first = save_pack(folder, "mine", PACK)
    assert save_pack(folder, "mine", PACK) == first
    assert save_pack(folder, "MINE", STARTER).name == "MINE-2.toml"
    assert read_pack(first) == PACK
    assert read_pack(save_pack(folder, "mine", STARTER, overwrite=True)) == read_pack(first) == STARTER


def test_a_pack_that_cannot_be_saved_says_so(tmp_path):
    (tmp_path / "packs").touch()
    with pytest.raises(BadInput, match=r"cannot save .*mine\.toml"):
        save_pack(tmp_path, "mine", PACK)


def test_files_dropped_into_the_data_folder_find_their_menu(folder):
    (folder / "packs").mkdir(parents=True)
    (folder / "packs" / "Stock.toml").write_text(CLEAN)
    (folder / "notepad.TOML.txt").write_text(CLEAN + "a mistake", encoding="utf-16")
    (folder / "night.toml").write_text('[activities]\nthrill-2 = "Dive"\n[dice.thrill-2]\nbody = "#000"')
    assert list(list_packs(folder)) == ["Stock (own)", "notepad"]
    assert list(list_themes(folder)) == ["lounge", "neutral", "night"]
    assert find_pack(Path("stock"), folder) == find_pack(None, folder) == ("stock", stock_dice())


def test_the_built_in_dice_go_by_name(folder):
    assert find_pack(Path("Arcade"), folder) == ("arcade", arcade_dice())
    assert find_pack(Path("magpie"), folder) == ("Magpie's dice", RIVALS["magpie"].pack)
    assert pack_names(folder, {"magpie"}) == ["arcade", "stock", "Magpie's dice"]


def test_a_players_own_arcade_pack_keeps_its_flag_and_the_menus_have_both(folder):
    save_pack(folder, "arcade", PACK)
    assert find_pack(Path("arcade"), folder) == ("arcade (own)", PACK)
    assert [open_pack(name, folder) for name in pack_names(folder)] == [arcade_dice(), stock_dice(), PACK]


def test_an_exact_name_wins(folder):
    packs = {"my-dice": stock_dice(), "My dice": PACK, "my_dice": STARTER}
    for name, pack in packs.items():
        save_pack(folder, name, pack)
    assert dict(find_pack(Path(name), folder) for name in packs) == packs
    assert find_pack(Path("MY DICE"), folder) == ("My dice", PACK)


def test_a_pack_may_name_its_base(folder):
    (packs := folder / "packs").mkdir(parents=True)
    (packs / "first.toml").write_text(f'Base = "Arcade"\n{CLEAN}')
    (packs / "second.toml").write_text('base = "first"\nthrill-2.combo = 500')
    assert open_pack("second", folder) == arcade_dice().changed({"thrill-2": replace(PACK["thrill-2"], combo=500)})
    (packs / "first.toml").write_text('base = "second"')
    with pytest.raises(BadInput, match=r"base: goes round in a circle"):
        open_pack("second", folder)
    (packs / "first.toml").write_text('base = "arcane"')
    with pytest.raises(BadInput, match=r"first\.toml: base: .*did you mean 'arcade'"):
        open_pack("second", folder)


@pytest.mark.parametrize(
    ("theme", "said"),
    [("[theme.activities]\nthril-1 = 'x'", "theme.activities.thril-1"), ("[theme.colours]\nfelt = 'x'", "no colour")],
)
def test_a_pack_with_a_mistake_in_its_theme_is_not_taken_in(tmp_path, folder, theme, said):
    path = tmp_path / "ours.toml"
    path.write_text(f"version = 2\n[trance-1]\ncombo = 70\n{theme}")
    with pytest.raises(BadInput, match=said):
        import_pack(path, folder)
    assert not list_packs(folder)
