"""What is left off the lists in pyproject.toml goes missing from a wheel without a word."""

import runpy
import shutil
import tomllib
from fnmatch import fnmatch
from pathlib import Path

import pygame
import pytest

ROOT = Path(__file__).parents[1]
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
FILES = [
    path
    for top in ("ai", "art", "game", "sounds")
    for path in (ROOT / top).rglob("*")
    if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
]


def package_of(path):
    return ".".join(("upper_hand", *path.parent.relative_to(ROOT).parts))


def test_every_folder_is_a_listed_package():
    assert set(SETUPTOOLS["packages"]) == {"upper_hand", *map(package_of, FILES)}


def test_every_data_file_is_listed():
    patterns = SETUPTOOLS["package-data"]
    data = [path for path in FILES if path.suffix != ".py"]
    assert data
    assert [path for path in data if not any(fnmatch(path.name, p) for p in patterns.get(package_of(path), []))] == []


def test_the_quick_tier_names_tests_that_exist():
    paths = (ROOT / "tests" / "quick.txt").read_text(encoding="utf-8").splitlines()
    assert paths and [path for path in paths if not (ROOT / path).exists()] == []


def test_the_launcher_is_the_only_code_at_the_top():
    assert [path.name for path in ROOT.glob("*.py")] == ["main.py"]


def test_a_build_stops_at_each_file_whose_licence_is_not_listed(tmp_path):
    gather = runpy.run_path(str(ROOT / ".ci" / "stand-alone" / "licences.py"))["gather"]
    fonts = shutil.copytree(ROOT / "art" / "fonts", tmp_path / "art" / "fonts")
    listed = [*fonts.glob("*.ttf"), pygame.__file__, tomllib.__file__]
    gather(tmp_path / "licences", tmp_path, listed)
    assert (tmp_path / "licences" / "fonts" / "Manrope-OFL.txt").is_file()

    strays = [fonts / "Stray-Bold.ttf", tmp_path / "libstray.so"]
    for stray in strays:
        stray.touch()
    strays.append(Path(pygame.__file__).with_name("freesansbold.ttf"))
    with pytest.raises(SystemExit) as refusal:
        gather(tmp_path / "licences", tmp_path, listed + strays)
    assert set(str(refusal.value).splitlines()[1:]) == {str(stray.resolve()) for stray in strays}
