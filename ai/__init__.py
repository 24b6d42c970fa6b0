"""The opponent and coach: exact round solving, match evaluation, levels, review and measurement."""

import os

# The matrices here are small, so more threads only fight the game for its cores. Worker processes inherit this.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")

__all__ = [
    "analysis",
    "arena",
    "arrays",
    "balance",
    "bench",
    "coach",
    "fit",
    "grades",
    "judge",
    "ledger",
    "match",
    "mind",
    "players",
    "progress",
    "questions",
    "reasons",
    "recent",
    "review",
    "solver",
    "worker",
]
