"""Numbers, lists and dates as a language other than English writes them."""

from datetime import date
from functools import lru_cache

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import NumberPattern, parse_pattern


class Formats:
    """One language's ways, from Babel."""

    def __init__(self, code: str) -> None:
        self._locale = Locale.parse(code)

    @property
    def own_name(self) -> str:
        name = self._locale.get_display_name() or str(self._locale)
        return name[0].upper() + name[1:]

    def numeral(self, value: float, decimals: int, optional: int) -> str:
        return _number(self._locale, self._locale.decimal_formats[None], value, decimals, optional)

    def percentage(self, share: float, decimals: int, optional: int) -> str:
        return _number(self._locale, self._locale.percent_formats[None], share, decimals, optional)

    def listed(self, names: list[str]) -> str:
        return format_list(names, locale=self._locale)

    def dated(self, day: date, skeleton: str) -> str:
        """The fields of a date that a CLDR skeleton names."""
        # The typefaces have no narrow no-break space.
        return format_skeleton(skeleton, day, locale=self._locale).replace("\u202f", "\xa0")


@lru_cache(maxsize=2048)  # a screen's numbers are written again for each frame
def _number(locale: Locale, usual: NumberPattern, value: float, decimals: int, optional: int) -> str:
    pattern = parse_pattern(usual.pattern)
    pattern.frac_prec = decimals, decimals + optional
    rounded = round(value, decimals + optional + pattern.scale) or 0  # never "-0"
    return str(pattern.apply(rounded, locale)).replace("\u202f", "\xa0")
