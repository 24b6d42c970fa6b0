"""What the coach's figures are called: a chance to win the duel or the stage, or a share of the score to come."""

from game.advice import Option
from game.rules.position import Position


def in_stages(position: Position) -> bool:
    """Whether the coach speaks of a gauntlet's stage."""
    return bool(position.duel and position.duel.fights)


def standing(position: Position, option: Option) -> str:
    """A choice's one figure: its chance or, in a run for a score, what it gives up."""
    if position.for_score:
        return f"{-option.cost:z.1%}".replace("-", "−")
    return f"{option.value:.1%}"


def ranked(position: Position, place: str, option: Option) -> str:
    """A card's place among the choices, with its figure."""
    if position.for_score:
        cost = f"{option.cost:.1%}"
        return f"{place}: costs {cost}" if option.cost else place
    figure = standing(position, option)
    return f"{place}: {figure} in the stage" if in_stages(position) else f"{place}: {figure} in the duel"


def given_up(position: Position, cost: float) -> str:
    """What a move gave up, with its unit."""
    points = f"{cost * 100:.1f}"
    if position.for_score:
        return f"{points}% of the score still to come"
    if position.phase == "boon":
        return f"{points} points of chance in each of the next stages"
    return (
        f"{points} points of the chance to clear the stage" if in_stages(position) else f"{points} points of win chance"
    )


def column(position: Position) -> tuple[str, str]:
    """The heading of a hint's last column, and what it means."""
    if position.for_score:
        return "Cost", "Cost is the share of the score still to come that the move gives up."
    if in_stages(position):
        return "Stage", "Stage is the chance to clear this stage."
    return "Duel", "Duel is the chance to win the duel."
