"""What the coach's figures are called: a chance to win the duel or the stage, or a share of the score to come."""

from game.advice import Option
from game.language import _, numeral, percentage, pgettext
from game.rules.position import Position


def in_stages(position: Position) -> bool:
    """Whether the coach speaks of a gauntlet's stage."""
    return bool(position.duel and position.duel.fights)


def standing(position: Position, option: Option) -> str:
    """A choice's one figure: its chance or, in a run for a score, what it gives up."""
    if position.for_score:
        return percentage(-option.cost, 1).replace("-", "−")
    return percentage(option.value, 1)


def ranked(position: Position, place: str, option: Option) -> str:
    """A card's place among the choices, with its figure."""
    if position.for_score:
        # Translators: one short line on a card, like the next two. {place} is "Best", "2nd" and so on.
        return _("{place}: costs {share}", place=place, share=percentage(option.cost, 1)) if option.cost else place
    if in_stages(position):
        return _("{place}: {chance} in the stage", place=place, chance=standing(position, option))
    return _("{place}: {chance} in the duel", place=place, chance=standing(position, option))


def given_up(position: Position, cost: float) -> str:
    """A sentence on what a move gives up, to follow one that names the move."""
    if position.for_score:
        return _("That gives up {share} of the score still to come.", share=percentage(cost, 1))
    points = numeral(cost * 100, 1)
    if position.phase == "boon":
        # Translators: "That" is the move just named. {points} are percentage points, always with one decimal.
        return _("That gives up {points} points of chance in each of the next stages.", points=points)
    if in_stages(position):
        return _("That gives up {points} points of the chance to clear the stage.", points=points)
    return _("That gives up {points} points of win chance.", points=points)


def column(position: Position) -> tuple[str, str]:
    """The heading of a hint's last column, and what it means."""
    if position.for_score:
        return pgettext("narrow column", "Cost"), _(
            "Cost is the share of the score still to come that the move gives up."
        )
    if in_stages(position):
        return pgettext("narrow column", "Stage"), _("Stage is the chance to clear this stage.")
    return pgettext("narrow column", "Duel"), _("Duel is the chance to win the duel.")
