"""How things stand beyond one game: a series, two players' history, the ladder."""

from collections.abc import Collection, Sequence

from game.language import N_, _, listed, numeral
from game.words.labels import Named, mark_names, player_name


def series_score(players: Sequence[Named], wins: tuple[int, int], over: bool) -> str:
    """Who leads a series, or has taken it."""
    if wins[0] == wins[1]:
        return _("The series is level at {score}", score=_score(wins))
    wording = N_("{leader} takes the series {score}") if over else N_("{leader} leads the series {score}")
    return _(wording, leader=_leader(players, wins), score=_score(wins))


def all_time_score(players: Sequence[Named], wins: tuple[int, int], mode: str) -> str:
    """Every duel, or every roll-off, between two players."""
    if not any(wins):
        first, second = map(player_name, players)
        if mode == "roll-off":
            return _("No roll-off yet between {first} and {second}.", first=first, second=second)
        return _("No duel yet between {first} and {second}.", first=first, second=second)
    # A word parts the name from the score, since a name may end in a digit.
    if mode == "roll-off":
        level, led = N_("All time in roll-offs: level at {score}"), N_("All time in roll-offs: {leader} leads {score}")
    else:
        level, led = N_("All time: level at {score}"), N_("All time: {leader} leads {score}")
    return _(level if wins[0] == wins[1] else led, leader=_leader(players, wins), score=_score(wins))


def head_start_score(players: Sequence[Named], wins: tuple[int, int]) -> str:
    """The duels between two players in which either had a head start."""
    if wins[0] == wins[1]:
        return _("With a head start: level at {score}", score=_score(wins))
    return _("With a head start: {leader} leads {score}", leader=_leader(players, wins), score=_score(wins))


def no_rung_note(marks: Collection[str]) -> str:
    """Why a win on the ladder does not count."""
    return _("With {help}, a win takes no rung.", help=listed(mark_names(marks)))


def _leader(players: Sequence[Named], wins: tuple[int, int]) -> str:
    return player_name(players[wins[1] > wins[0]])


def _score(wins: tuple[int, int]) -> str:
    return f"{numeral(max(wins))}–{numeral(min(wins))}"
