"""What the command line asks of the game's window."""

from dataclasses import dataclass
from pathlib import Path

from game.rules.dice import DicePack
from game.rules.fair import Seed
from game.storage.formats.record import Record


@dataclass(frozen=True)
class Launch:
    """The game's flags, with every file read and checked. None leaves a matter to the settings."""

    data_dir: Path
    mode: str | None = None
    opponent: str | None = None  # a level, or "human"
    seed: Seed | None = None
    record: Record | None = None  # from --load: it has a fresh id and the mark "load"
    theme: str | None = None  # a name or a path, for `read_theme`
    dice: DicePack | None = None
    dice_name: str | None = None
    language: str | None = None
    fullscreen: bool = False
    mute: bool = False

    @property
    def cache_dir(self) -> Path:
        """Where the computer keeps the dice that it has solved."""
        return cache_folder(self.data_dir)


def cache_folder(data_dir: Path) -> Path:
    """The folder for solved dice."""
    return data_dir / "solved"
