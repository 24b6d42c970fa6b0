"""What the evaluator is told about a position. Every input is bounded, so extreme positions stay sane."""

import numpy as np

from ai.arrays import Floats, Ints
from ai.evaluator.builds import STRENGTHS
from ai.evaluator.state import FADE_DELAY, PRESSURE, Kind, Side, State
from game.rules.endless import DOM, FIRST_RELIEF, RELIEF_GROWTH, SUB
from game.rules.meters import FULL_DAMAGE, TOP_LEVEL

LONGEST_WAIT = TOP_LEVEL + FADE_DELAY
MARGINS = (40, 120, 360)  # points by which a round is lost narrowly, typically and heavily
LARGEST_LOG = 4.0


def _level_table() -> Floats:
    """Inputs by level and wait: which levels are reached, and the level in each of the coming rounds."""
    level, wait = np.mgrid[: TOP_LEVEL + 1, : LONGEST_WAIT + 1]
    reached = [level > below for below in range(1, TOP_LEVEL)]
    coming = [np.clip(level - np.maximum(ahead - wait + 1, 0) - 1, 0, None) / 2 for ahead in range(1, LONGEST_WAIT)]
    return np.stack([*reached, *coming], axis=-1).astype(np.float32)


LEVEL_TABLE = _level_table()


def input_count(kind: Kind) -> int:
    """How many inputs an evaluator has."""
    levels, danger = 4 * LEVEL_TABLE.shape[-1], 2 + len(MARGINS)
    return int(levels + 2 * danger + (0 if kind == "duel" else 6) + (STRENGTHS + 4 if kind == "gauntlet" else 0))


def features(state: State) -> list[Floats]:
    """Blocks of inputs. A duel is always seen from the chooser's seat, which makes it the same for both."""
    if state.kind == "duel":
        first, second = state.sides[state.chooser], state.sides[1 - state.chooser]
        return [_levels(first), _levels(second), _block(*_danger(first)), _block(*_danger(second))]
    sub, dom = state.sides[SUB], state.sides[DOM]
    excess = np.maximum(sub.damage - FULL_DAMAGE, 0) / FULL_DAMAGE
    between_reliefs = (FIRST_RELIEF + RELIEF_GROWTH * state.reliefs) / dom.multiplier / 10
    gap = state.relief_gap * 100 / dom.multiplier
    changing = _block(
        *_danger(sub),
        1 - np.exp(-2 * excess),
        1 - np.exp(-excess / 3),
        *(np.exp(-gap / margin) for margin in MARGINS),
        1 - np.exp(-gap / FULL_DAMAGE),
        _log(between_reliefs),
    )
    pressure = _log(sub.multiplier / 100), _log(dom.multiplier / 100), _log(dom.multiplier / sub.multiplier)
    blocks = [_levels(sub), _levels(dom), changing, _block(*pressure, np.array(float(state.chooser)))]
    if state.build is None:
        return blocks
    late = state.reliefs + 1 - PRESSURE.after_stage
    stage = np.minimum(state.reliefs / PRESSURE.after_stage, 2), np.tanh(late / 2), np.clip(late, 0, 1)
    return [*blocks, state.build, _block(*stage, np.minimum(state.owed, 3))]


def _levels(side: Side) -> Floats:
    trance = LEVEL_TABLE[side.trance, side.trance_wait]
    vulnerability = LEVEL_TABLE[side.vulnerability, side.vulnerability_wait]
    return np.concatenate(np.broadcast_arrays(trance, vulnerability), axis=-1)


def _danger(side: Side) -> list[Floats]:
    """How near a knockout is. Past 100% neither more damage nor the multiplier changes that."""
    room = np.maximum(FULL_DAMAGE - side.damage, 0)
    points = room * 100 / side.multiplier
    return [2 * room / FULL_DAMAGE - 1, 2 * points / FULL_DAMAGE - 1, *(np.exp(-points / each) for each in MARGINS)]


def _log(ratio: Floats) -> Floats:
    return np.asarray(np.clip(np.log(ratio), -LARGEST_LOG, LARGEST_LOG) / 2)


def _block(*inputs: Floats | Ints) -> Floats:
    block = np.stack(np.broadcast_arrays(*inputs), axis=-1)
    # Rounding clears numbers so tiny that multiplying by them is slow.
    return np.round(block, 7).astype(np.float32)
