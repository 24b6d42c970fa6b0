"""Finds the licence of every file that a stand-alone build bundles, and stops the build at one that has none."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import distributions
from pathlib import Path

HERE = Path(__file__).parent
THIRD_PARTY = tomllib.loads((HERE / "third-party.toml").read_text(encoding="utf-8"))
LICENCE = re.compile(r"licen[cs]e|copying|lgpl|notice", re.IGNORECASE)
FONTS = (".ttf", ".otf", ".ttc")
INTRODUCTION = """\
This folder holds the licence of everything that Upper Hand bundles, by the name of its package.

pygame-ce is under the GNU LGPL 2.1 (pygame-ce/LGPL.txt). Its source is at https://github.com/pygame-community/pygame-ce,
where buildconfig/ gives the version and the build of each library that comes with it. Those libraries and numpy's are
listed below. None has been changed for this game, and each is a separate file in _internal/ that you may replace.
"""

Claim = tuple[set[Path], dict[str, Path]]  # some files, and their licence texts by their paths in licences/


def gather(folder: Path, root: Path, sources: Iterable[str]) -> None:
    """Fill the folder of licences for these bundled files."""
    bundled = {Path(source).resolve() for source in sources if Path(source).is_file()}
    unclaimed = set(bundled)
    texts = {"pygame-libraries.txt": HERE / "pygame-libraries.txt"}
    for claims in (_game(root, bundled), _packages(bundled), _conda(bundled), _python(bundled), _system(unclaimed)):
        for files, licences in claims:
            unclaimed -= files
            texts |= licences
    if unclaimed:
        listing = "\n".join(map(str, sorted(unclaimed)))
        raise SystemExit(f"No licence is listed for these files. Leave them out, or see third-party.toml.\n{listing}")
    for name, file in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / name)
    (folder / "README.txt").write_text(_notice(folder, bundled), encoding="utf-8")


def _listed(file: Path) -> dict[str, str] | None:
    return next((entry for start, entry in THIRD_PARTY.items() if re.match(f"(lib)?({start})", file.name)), None)


def _notice(folder: Path, bundled: set[Path]) -> str:
    names = defaultdict(list)
    for file in sorted(file for file in bundled if _is_foreign(file) and "site-packages" in file.parts):
        entry = _listed(file)
        if not (folder / entry["text"]).is_file():
            raise SystemExit(f"The licence of {file.name} is not in {entry['text']}.")
        source = f"\n  source: {entry['source']}" if "source" in entry else ""
        names[f"  licence: {entry['licence']}, in {entry['text']}{source}"].append(file.name)
    return INTRODUCTION + "".join("\n".join(["", *files, terms, ""]) for terms, files in names.items())


def _is_foreign(file: Path) -> bool:
    """Whether a file in a package may be somebody else's work: all but its modules and its own description."""
    is_module = file.name.endswith((".py", ".pyd", ".abi3.so", EXTENSION_SUFFIXES[0]))
    return not is_module and not any(part.endswith(".dist-info") for part in file.parts)


def _game(root: Path, bundled: set[Path]) -> Iterator[Claim]:
    places = [(root / name).resolve() for name in ("main.py", "ai", "art", "game", "sounds")]
    for file in (file for file in bundled if any(map(file.is_relative_to, places))):
        licence = file.with_name(f"{file.stem.partition('-')[0]}-OFL.txt")
        if file.suffix not in FONTS:
            yield {file}, {}
        elif licence.is_file():
            yield {file}, {f"fonts/{licence.name}": licence}


def _packages(bundled: set[Path]) -> Iterator[Claim]:
    for package in distributions():
        files = {str(file): Path(str(file.locate())).resolve() for file in package.files or ()}
        used = bundled & set(files.values())
        found = {name: file for name, file in files.items() if LICENCE.search(name) and file.is_file()}
        declared = {name.partition("/licenses/")[2]: file for name, file in found.items() if "/licenses/" in name}
        texts = declared or {file.name: file for file in found.values()}
        texts |= {file.name: file for file in found.values() if file.parent.name == "locale-data"}  # Babel's
        licences = {f"{package.name}/{name}": file for name, file in texts.items()}
        if licences and (used or package.name.lower() == "pyinstaller"):  # its launcher is in the program
            yield {file for file in used if not _is_foreign(file) or _listed(file)}, licences


def _conda(bundled: set[Path]) -> Iterator[Claim]:
    for listing in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(listing.read_text(encoding="utf-8"))
        if used := bundled & {Path(sys.base_prefix, name).resolve() for name in package["files"]}:
            texts = [file for file in Path(package["link"]["source"], "info", "licenses").rglob("*") if file.is_file()]
            if texts or package["license"] == "blessing":  # SQLite, which is in the public domain
                yield used, {f"{package['name']}/{file.name}": file for file in texts}


def _python(bundled: set[Path]) -> Iterator[Claim]:
    """On Windows and macOS, Python's licence file also covers the libraries that are installed with it."""
    library = Path(sysconfig.get_path("stdlib")).resolve()
    prefix = Path(sys.base_prefix).resolve()
    home = library if sys.platform == "linux" else prefix
    files = {
        file
        for file in bundled
        if (file.is_relative_to(home) and "site-packages" not in file.parts)
        or file.name.startswith(("libpython3", "base_library.zip"))
    }
    yield files, {"python/LICENSE.txt": next(file for place in (library, prefix) for file in place.glob("LICENSE*"))}


def _system(unclaimed: set[Path]) -> Iterator[Claim]:
    for library in [file for file in unclaimed if str(file).startswith(("/usr/lib", "/lib"))]:
        if shutil.which("dpkg"):
            package = _output("dpkg", "--search", f"*/{library.parent.name}/{library.name}").partition(":")[0]
            texts = [Path("/usr/share/doc", package, "copyright")]
        else:
            texts = [Path(line) for line in _output("rpm", "-qfL", str(library)).splitlines()]
        licences = {f"{file.parent.name}/{file.name}": file for file in texts if file.is_file()}
        if licences or library.name.startswith("libsqlite3"):  # which is in the public domain
            yield {library}, licences


def _output(*words: str) -> str:
    return subprocess.run(words, capture_output=True, text=True).stdout if shutil.which(words[0]) else ""
