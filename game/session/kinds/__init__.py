"""The register of kinds. A new kind is a file in this folder, and a line here."""

from game.session.kind import Game, Kind
from game.session.kinds import daily, free_play, gauntlet, ladder, series, tutorial

# A game is of the first kind that claims it.
KINDS = (
    tutorial.TUTORIAL,
    daily.PRACTICE,
    daily.DAILY,
    gauntlet.GAUNTLET,
    ladder.RUNG,
    series.SERIES,
    free_play.ENDLESS,
    free_play.FULL_MATCH,
    free_play.ROLL_OFF,
    free_play.DUEL,
)


def kind_of(game: Game) -> Kind:
    """The kind of a stored or new game."""
    return next(kind for kind in KINDS if kind.claims(game))
