"""One player's meters: what losing does to them, and how they fade."""

from typing import NamedTuple

TOP_LEVEL = 5
FULL_DAMAGE = 1000  # shown as 100.0%
MULTIPLIER_PENALTY = 10
FADING = ("trance", "vulnerability")


class Meters(NamedTuple):
    """The four values, and the round of each level's last increase."""

    trance: int = 1
    vulnerability: int = 1
    multiplier: int = 100
    damage: int = 0
    trance_raised: int = 0
    vulnerability_raised: int = 0

    def level(self, meter: str) -> int:
        """The level of `trance` or `vulnerability`."""
        return self.trance if meter == "trance" else self.vulnerability

    def penalised(self, group: str, round_: int) -> "Meters":
        """These meters after the penalty of a group; a level at the top stays as it is."""
        if group == "thrill":
            return self._replace(multiplier=self.multiplier + MULTIPLIER_PENALTY)
        if self.level(group) == TOP_LEVEL:
            return self
        if group == "trance":
            return self._replace(trance=self.trance + 1, trance_raised=round_)
        return self._replace(vulnerability=self.vulnerability + 1, vulnerability_raised=round_)

    def rounds_to_fade(self, meter: str, round_: int) -> int | None:
        """Rounds left to play, `round_` included, before a level falls; None at level 1."""
        level = self.level(meter)
        raised = self.trance_raised if meter == "trance" else self.vulnerability_raised
        return max(1, raised + level + 2 - round_ + 1) if level > 1 else None

    def faded(self, round_: int) -> "Meters":
        """These meters after the decay at the end of a round."""
        return self._replace(
            trance=self.trance - (self.rounds_to_fade("trance", round_) == 1),
            vulnerability=self.vulnerability - (self.rounds_to_fade("vulnerability", round_) == 1),
        )
