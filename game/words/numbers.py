"""Numbers as a player reads them."""


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun, such as "1 round" or "2,000 rounds"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(damage: int) -> str:
    """Damage points as a percentage, without a needless decimal."""
    return f"{damage // 10:,}.{damage % 10}".removesuffix(".0") + "%"


def chance(share: float) -> str:
    """A chance in whole percent that never rounds to certainty."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def exact_chance(share: float) -> str:
    """A chance to a tenth of a percent, that never rounds to certainty."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}".replace(".0%", "%")


def signed(number: float) -> str:
    """A whole number with its sign."""
    return f"{round(number):+,}".replace("-", "−") if round(number) else "0"


def ordinal(rank: int) -> str:
    """A rank of 20 or less, such as "2nd"."""
    return f"{rank}{({1: 'st', 2: 'nd', 3: 'rd'}).get(rank, 'th')}"


def times(multiplier: int) -> str:
    """A multiplier as a factor."""
    return f"×{multiplier / 100:,.2f}".removesuffix("0")


def factor(share: int) -> str:
    """A percentage as a factor, without needless decimals."""
    return times(share).removesuffix(".0")
