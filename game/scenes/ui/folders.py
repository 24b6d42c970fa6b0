"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.language import _
from game.scenes.ui.scene import Host

OPENER = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")


def show_folder(host: Host, folder: Path) -> None:
    """Open it, making it if need be. Where nothing can, its path goes to the clipboard."""
    # A stand-alone build points this at its own libraries, which the file manager must not load.
    own_libraries = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if hasattr(sys, "frozen") else {}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        quiet = subprocess.DEVNULL
        subprocess.Popen([OPENER, folder], env=os.environ | own_libraries, stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        host.copy(str(folder))
    else:
        host.toast(_("Opening {folder}", folder=folder))
