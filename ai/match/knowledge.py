"""What the computer knows about a pack of dice, and the file that keeps it."""

import hashlib
import io
import os
import zipfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ai.match.evaluator import Evaluator
from ai.match.state import KINDS, Kind
from ai.solver.odds import Grid
from ai.solver.playbook import CELLS, GRAIN, PLANS, Playbook
from game.rules.dice import ACTIVITIES, Activity, DicePack
from game.rules.meters import TOP_LEVEL

VERSION = 1
SHIPPED = Path(__file__).parents[1] / "stock-fit.npz"
DAMAGED = (OSError, EOFError, ValueError, KeyError, NotImplementedError, zipfile.BadZipFile, zlib.error)


class Knowledge(NamedTuple):
    """Plans for each activity, and the evaluators that were fitted with them."""

    playbooks: dict[str, Playbook]
    evaluators: dict[Kind, Evaluator]

    @property
    def dice(self) -> DicePack:
        """The dice that this was fitted for."""
        return DicePack({name: playbook.dice for name, playbook in self.playbooks.items()})


def file_name(dice: DicePack) -> str:
    """A name that only these dice have, in this version of the file."""
    return hashlib.sha256(f"{VERSION} {[_words(each) for each in dice.values()]}".encode()).hexdigest()[:24] + ".npz"


def save(knowledge: Knowledge, path: Path) -> None:
    """Write the whole file, or leave what was there."""
    books = [knowledge.playbooks[name] for name in ACTIVITIES]
    arrays: dict[str, Any] = {
        "version": VERSION,
        "dice": [_words(book.dice) for book in books],
        "units": [book.grid.unit for book in books],
        "endings": np.round(np.array([book.endings for book in books]) * GRAIN).astype(np.uint16),
    }
    arrays |= {kind: evaluator.network.weights for kind, evaluator in knowledge.evaluators.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            np.savez_compressed(file, **arrays)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def load(path: Path) -> Knowledge | None:
    """What a file holds, or None if it is missing, damaged or of another version."""
    try:
        with np.load(io.BytesIO(path.read_bytes())) as arrays:
            if arrays["version"] != VERSION:
                return None
            endings = arrays["endings"].reshape(-1, TOP_LEVEL, TOP_LEVEL, CELLS, PLANS).astype(np.float32) / GRAIN
            books = zip(ACTIVITIES, arrays["dice"], arrays["units"], endings, strict=True)
            return Knowledge(
                {name: Playbook(_dice(words), Grid(CELLS, int(unit)), plans) for name, words, unit, plans in books},
                {kind: Evaluator(kind, arrays[kind]) for kind in KINDS if kind in arrays},
            )
    except DAMAGED:
        return None


def _words(dice: Activity) -> str:
    return " ".join((str(dice.dice), str(dice.combo), *dice.faces))


def _dice(words: str) -> Activity:
    count, combo, *faces = str(words).split()
    return Activity(int(count), tuple(faces), int(combo))
