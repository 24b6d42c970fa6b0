"""Collects the licence of everything that a stand-alone build bundles."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

LICENCE = re.compile(r"licen[cs]e|copying|lgpl|notice", re.IGNORECASE)
Found = Iterator[tuple[str, Path]]  # where in the folder of licences, and from where


def gather(folder: Path, root: Path, contents: list[tuple[str, str, str]]) -> None:
    """Copy the licences for PyInstaller's list of contents."""
    bundled = {Path(source).resolve() for _, source, kind in contents if source and kind != "SYMLINK"}
    own = [(f"fonts/{file.name}", file) for file in (root / "art" / "fonts").glob("*.txt")]
    own.append(("pygame-libraries.txt", Path(__file__).with_name("pygame-libraries.txt")))
    for name, file in (*own, *_python(), *_packages(bundled), *_conda(bundled), *_system(bundled)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / name)


def _python() -> Found:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "python/LICENSE.txt", next(file for place in places for file in place.glob("LICENSE*"))


def _packages(bundled: set[Path]) -> Found:
    for package in distributions():
        files = {str(file): Path(str(file.locate())).resolve() for file in package.files or ()}
        if package.name.lower() == "pyinstaller" or bundled & set(files.values()):  # its launcher is in the program
            licences = {name: file for name, file in files.items() if LICENCE.search(file.name) and file.is_file()}
            if not licences:
                raise SystemExit(f"{package.name} is bundled, but has no licence file")
            for name, file in licences.items():
                yield f"{package.name}/{name.partition('/licenses/')[2] or file.name}", file


def _conda(bundled: set[Path]) -> Found:
    for listing in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(listing.read_text(encoding="utf-8"))
        if bundled & {Path(sys.base_prefix, name).resolve() for name in package["files"]}:
            texts = Path(package["link"]["source"], "info", "licenses").rglob("*")
            yield from ((f"{package['name']}/{file.name}", file) for file in texts if file.is_file())


def _system(bundled: set[Path]) -> Found:
    libraries = [file for file in bundled if str(file).startswith(("/usr/lib", "/lib")) and ".so" in file.suffixes]
    for library in libraries:
        if shutil.which("dpkg"):
            package = _output("dpkg", "--search", f"*/{library.parent.name}/{library.name}").partition(":")[0]
            texts = [Path("/usr/share/doc", package, "copyright")]
        else:
            texts = [Path(line) for line in _output("rpm", "-qfL", str(library)).splitlines()]
        if not (texts := [file for file in texts if file.is_file()]):
            print(f"Add the licence of {library} by hand.", file=sys.stderr)
        yield from ((f"{file.parent.name}/{file.name}", file) for file in texts)


def _output(*words: str) -> str:
    return subprocess.run(words, capture_output=True, text=True).stdout if shutil.which(words[0]) else ""
