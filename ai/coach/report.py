"""A game's review as plain data."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ai.engine import Engine
from ai.progress import Progress, silent
from game.advice import one_a_turn
from game.rules.moves import Move
from game.rules.position import Position

COSTLIEST = 3
UNRATED = {"rating": None, "plays_like": None, "rating_range": None}


def review_report(
    start: Position, moves: Sequence[Move], *, progress: Progress | None = None, cache_dir: Path | None = None
) -> dict[str, Any]:
    """Grade every decision, and total each player's luck and errors."""
    engine = Engine(cache_dir)
    review = engine.review(start, moves, progress or silent)
    costly = one_a_turn(graded for graded in review.decisions if graded.lost > 0)
    return {
        "unit": "score" if start.for_score else "chance",
        "fitted": engine.fits.is_fitted(start),
        "start": sum(stage.forecast for stage in review.stages) if review.stages else review.values[0],
        "result": sum(stage.result for stage in review.stages) if review.stages else review.values[-1],
        "stages": [asdict(stage) for stage in review.stages],
        "drift": review.drift,
        "values": list(review.values),
        "players": [asdict(player) | ({} if player.rated else UNRATED) for player in review.players],
        "decisions": [
            {
                "move": graded.move,
                "round": graded.turn[0],
                "seat": graded.seat,
                "played": str(moves[graded.move - 1]),
                "best": str(graded.best),
                "lost": graded.lost,
                "cost": graded.cost,
                "grade": graded.grade,
                "lesson": graded.lesson,
            }
            for graded in review.decisions
        ],
        "costliest": [graded.move for graded in costly[:COSTLIEST]],
    }
