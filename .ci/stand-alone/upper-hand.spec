# PyInstaller's recipe. It takes every module and data file of the game's packages, so a new one needs no line here.
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
WORK = Path(workpath)
DIST = Path(DISTPATH)
sys.path[:0] = [str(ROOT), str(HERE)]
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from licences import gather

from art.icon import icon
from game.storage.release import VERSION

NAME = "upper-hand"
UNUSED = [
    *("ssl", "_ssl", "readline", "tkinter", "curses", "lzma", "bz2", "unittest", "pydoc", "pydoc_data"),
    *("setuptools", "pkg_resources", "PIL", "yaml", "pytest", "hypothesis", "numpy.f2py", "numpy.testing"),
    *("pygame.docs", "pygame.examples", "pygame.tests"),
]
# A system's graphics drivers need its own C++ runtime, which may be newer than the one here.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")
PYGAME_FONT = "freesansbold.ttf"  # the game never uses it, and it is under the GPL

files = [
    path.relative_to(ROOT)
    for package in ("ai", "art", "game", "sounds")
    for path in (ROOT / package).rglob("*")
    if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
]
modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files if path.suffix == ".py"]
data = [(str(ROOT / path), str(path.parent)) for path in files if path.suffix not in (".py", ".pot")]
found = Analysis(
    [str(ROOT / "main.py")], [str(ROOT)], datas=data, hiddenimports=modules, hookspath=[str(HERE)], excludes=UNUSED
)
binaries = [entry for entry in found.binaries if not Path(entry[0]).name.startswith(LEFT_TO_THE_SYSTEM)]
datas = [entry for entry in found.datas if Path(entry[0]).name != PYGAME_FONT]

WORK.mkdir(parents=True, exist_ok=True)
picture = WORK / f"{NAME}.png"
pygame.image.save(icon(256), picture)
code = PYZ(found.pure)


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=str(picture), upx=False)


# A windowed program on Windows cannot print to the prompt that started it, so the commands get a twin.
programs = [program(NAME, False), program(f"{NAME}-console", True)] if os.name == "nt" else [program(NAME, True)]
folder = Path(COLLECT(*programs, binaries, datas, name=NAME, upx=False).name)
contents = [*found.scripts, *found.pure, *binaries, *datas]
gather(folder / "licences", ROOT, [source for _, source, kind in contents if source and kind != "SYMLINK"])

if sys.platform == "linux":
    for file in (picture, HERE / f"{NAME}.desktop"):
        shutil.copy(file, folder)
    # Only Python's own: stripping breaks the libraries that come patched inside wheels.
    own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)

system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
archive = DIST / f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}"
print(shutil.make_archive(str(archive), "zip" if os.name == "nt" else "gztar", DIST, NAME))
