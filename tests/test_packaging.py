"""What is left off the lists in pyproject.toml goes missing from a wheel without a word."""

import tomllib
from fnmatch import fnmatch
from pathlib import Path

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


def test_the_launcher_is_the_only_code_at_the_top():
    assert [path.name for path in ROOT.glob("*.py")] == ["main.py"]
