"""How things stand beyond one game: a series, two players' history, the ladder."""

from collections.abc import Collection, Sequence

from game.words.labels import MARK_NAMES, Named, player_name


def series_score(players: Sequence[Named], wins: tuple[int, int], over: bool) -> str:
    """Who leads a series, or has taken it."""
    if wins[0] == wins[1]:
        return f"The series is level at {_score(wins)}"
    return f"{_leader(players, wins)} {'takes' if over else 'leads'} the series {_score(wins)}"


def all_time_score(players: Sequence[Named], wins: tuple[int, int], mode: str) -> str:
    """Every duel, or every roll-off, between two players."""
    if not any(wins):
        first, second = map(player_name, players)
        return f"No {'roll-off' if mode == 'roll-off' else 'duel'} yet between {first} and {second}."
    # A word parts the name from the score, since a name may end in a digit.
    standing = "level at" if wins[0] == wins[1] else f"{_leader(players, wins)} leads"
    return f"All time{' in roll-offs' if mode == 'roll-off' else ''}: {standing} {_score(wins)}"


def head_start_score(players: Sequence[Named], wins: tuple[int, int]) -> str:
    """The duels between two players in which either had a head start."""
    if wins[0] == wins[1]:
        return f"With a head start: level at {_score(wins)}"
    return f"With a head start: {_leader(players, wins)} leads {_score(wins)}"


def no_rung_note(marks: Collection[str]) -> str:
    """Why a win on the ladder does not count."""
    return f"With {' and '.join(MARK_NAMES.get(mark, mark) for mark in sorted(marks))}, a win takes no rung."


def _leader(players: Sequence[Named], wins: tuple[int, int]) -> str:
    return player_name(players[wins[1] > wins[0]])


def _score(wins: tuple[int, int]) -> str:
    return f"{max(wins):,}–{min(wins):,}"
