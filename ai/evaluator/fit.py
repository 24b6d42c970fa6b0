"""What the computer knows about a pack of dice, and the file that keeps it."""

import hashlib
import io
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np

from ai.evaluator.fight import FightEvaluator
from ai.evaluator.state import Kind
from ai.evaluator.value import Evaluator
from ai.solver.odds import Grid
from ai.solver.playbook import CELLS, GRAIN, PLANS, Playbook
from game.rules.dice import ACTIVITIES, Activity, DicePack
from game.rules.meters import TOP_LEVEL

VERSION = 2
SHIPPED = Path(__file__).parents[1] / "fits" / "stock.npz"


class Fit(NamedTuple):
    """Plans for each activity, and the evaluators that were fitted with them."""

    playbooks: dict[str, Playbook]
    evaluators: dict[Kind, Evaluator]

    @property
    def dice(self) -> DicePack:
        """The dice that this was fitted for."""
        return DicePack({name: playbook.dice for name, playbook in self.playbooks.items()})


def shipped_file(name: str) -> Path:
    """Where the fit for a built-in pack or a rival ships."""
    return SHIPPED.with_stem(name)


def file_name(dice: DicePack) -> str:
    """A name that only these dice have, in this version of the file."""
    return hashlib.sha256(f"{VERSION} {[_words(each) for each in dice.values()]}".encode()).hexdigest()[:24] + ".npz"


def save(fit: Fit, path: Path) -> None:
    """Write a fit. One that is cut short fails its checksums, and is made again."""
    books = [fit.playbooks[name] for name in ACTIVITIES]
    arrays: dict[str, Any] = {
        "version": VERSION,
        "dice": [_words(book.dice) for book in books],
        "grids": [(book.grid.unit, book.grid.stretch) for book in books],
        "endings": np.round(np.array([book.endings for book in books]) * GRAIN).astype(np.uint16),
    }
    arrays |= {kind: evaluator.network.weights for kind, evaluator in fit.evaluators.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def load(path: Path) -> Fit | None:
    """What a file holds, or None if it is missing, damaged or of another version."""
    try:
        with np.load(io.BytesIO(path.read_bytes())) as arrays:
            if arrays["version"] != VERSION:
                return None
            endings = arrays["endings"].reshape(-1, TOP_LEVEL, TOP_LEVEL, CELLS, PLANS).astype(np.float32) / GRAIN
            books = zip(ACTIVITIES, arrays["dice"], arrays["grids"].tolist(), endings, strict=True)
            return Fit(
                {name: Playbook(_dice(words), Grid(CELLS, *grid), plans) for name, words, grid, plans in books},
                {kind: Evaluator(kind, arrays[kind]) for kind in get_args(Kind) if kind in arrays},
            )
    except Exception:  # zipfile, zlib and numpy have a dozen ways to say that a file is damaged
        return None


def save_fight(evaluator: FightEvaluator, path: Path) -> None:
    """Write the fight evaluator."""
    rivals, edges = list(evaluator.edges), list(evaluator.edges.values())
    np.savez_compressed(path, weights=evaluator.network.weights, rivals=rivals, edges=edges)


def load_fight(path: Path) -> FightEvaluator | None:
    """The fight evaluator in a file, or None if that is missing or damaged."""
    try:
        with np.load(path) as arrays:
            edges = dict(zip(arrays["rivals"].tolist(), arrays["edges"].tolist(), strict=True))
            return FightEvaluator(arrays["weights"], edges)
    except Exception:  # as in `load`
        return None


def _words(dice: Activity) -> str:
    return " ".join((str(dice.dice), str(dice.combo), *dice.faces))


def _dice(words: str) -> Activity:
    count, combo, *faces = str(words).split()
    return Activity(int(count), tuple(faces), int(combo))
