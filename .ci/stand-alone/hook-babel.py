"""Replaces PyInstaller's own hook, which takes the data of all of Babel's thousand locales."""

from pathlib import Path

import babel
from babel.core import get_global

GAME = Path(__file__).parents[2] / "game"
HOME = Path(babel.__file__).parent


def _with_parents(code: str) -> set[str]:
    parent = get_global("parent_exceptions").get(code) or code.rpartition("_")[0] or "root"
    return {code} if code == "root" else {code} | _with_parents(parent)


shipped = ["en", *(file.stem for file in (GAME / "language").glob("*.po"))]  # Babel dates a catalogue in English
codes = {each for code in shipped for each in _with_parents(code)}
datas = [(str(HOME / "global.dat"), "babel")]
datas += [(str(HOME / "locale-data" / f"{code}.dat"), "babel/locale-data") for code in sorted(codes)]
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]  # that its data is unpickled into
