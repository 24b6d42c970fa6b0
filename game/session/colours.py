"""Which of the theme's colours each seat has."""

from collections.abc import Sequence

from game.words.labels import Named

COLOURS = ("sub", "dom", "gold", "good", "combo")  # what a player may choose


def seat_colours(players: Sequence[Named], dom: int | None) -> tuple[str, str]:
    """A player's own colour, or else their role's. The two are never the same; the first seat has first pick."""
    own = [player.colour if player.colour in COLOURS else None for player in players]
    roles = ("dom", "sub") if dom == 0 else ("sub", "dom")
    first = own[0] or next(colour for colour in (roles[0], *COLOURS) if colour != own[1])
    second = next(colour for colour in (own[1], roles[1], *COLOURS) if colour and colour != first)
    return first, second
