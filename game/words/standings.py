"""How things stand beyond one game: a series, two players' history, the ladder."""

from collections.abc import Collection, Sequence

from game.words.labels import MARK_NAMES, Named, player_name


def series_score(players: Sequence[Named], wins: tuple[int, int], over: bool) -> str:
    """Who leads a series, or has taken it."""
    if wins[0] == wins[1]:
        return f"The series is level at {wins[0]}–{wins[1]}"
    leader = player_name(players[wins[1] > wins[0]])
    return f"{leader} {'takes' if over else 'leads'} the series {max(wins)}–{min(wins)}"


def all_time_score(players: Sequence[Named], wins: tuple[int, int], mode: str) -> str:
    """Every duel, or every roll-off, between two players."""
    first, second = map(player_name, players)
    if not any(wins):
        return f"No {'roll-off' if mode == 'roll-off' else 'duel'} yet between {first} and {second}."
    return f"All time{' in roll-offs' if mode == 'roll-off' else ''}: {first} {wins[0]:,} – {wins[1]:,} {second}"


def no_rung_note(marks: Collection[str]) -> str:
    """Why a win on the ladder does not count."""
    return f"With {' and '.join(MARK_NAMES.get(mark, mark) for mark in sorted(marks))}, a win takes no rung."
