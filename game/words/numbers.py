"""Numbers as a player reads them."""

from game.language import N_, _, numeral, percentage


def percent(damage: int) -> str:
    """Damage points as a percentage, without a needless decimal."""
    return percentage(damage / 1000, optional=1)


def chance(share: float) -> str:
    """A chance in whole percent that never rounds to certainty."""
    return _uncertain(share, 0)


def exact_chance(share: float) -> str:
    """A chance to a tenth of a percent, that never rounds to certainty."""
    return _uncertain(share, 1)


def _uncertain(share: float, decimals: int) -> str:
    step = 0.01 / 10**decimals
    if 0 < share < step / 2:
        return "<" + percentage(step, decimals)
    if 1 - step / 2 <= share < 1:
        return ">" + percentage(1 - step, decimals)
    return percentage(share, optional=decimals)


def signed(number: float) -> str:
    """A whole number with its sign."""
    return ("+" if number > 0 else "−") + numeral(abs(round(number))) if round(number) else "0"


def ordinal(rank: int) -> str:
    """A rank of 20 or less, such as "2nd"."""
    # Translators: places in a table of high scores, like the next two.
    first_three = {1: N_("1st"), 2: N_("2nd"), 3: N_("3rd")}
    return _(first_three[rank]) if rank in first_three else _("{rank}th", rank=rank)


def times(multiplier: int) -> str:
    """A multiplier as a factor."""
    return "×" + numeral(multiplier / 100, 1, optional=1)


def factor(share: int) -> str:
    """A percentage as a factor, without needless decimals."""
    return "×" + numeral(share / 100, optional=2)
