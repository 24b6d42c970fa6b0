"""What to call an endless run's expected score, which for two kinds of run is known to be low."""

from game.rules.position import Position


def caveat(position: Position) -> str:
    """Words to follow "expected score". Very long runs lift plain endless, and weak rivals the gauntlet."""
    run = position.duel.endless if position.duel else None
    return " (tends to be low)" if run and (position.gauntlet or not run.second_wind) else ""
