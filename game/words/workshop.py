"""The workshop's verdict on an activity's dice."""

from game.advice import Appraisal
from game.words.numbers import chance


def verdict(appraisal: Appraisal) -> str:
    """The two worst faults, or else praise."""
    complaints = {
        "drags": f"Rounds drag: about {appraisal.rolls:.0f} rolls each.",
        "too-short": f"Over too soon: about {appraisal.rolls:.0f} rolls a round.",
        "harsh": f"Too harsh: {chance(appraisal.first_roll_busts)} of rounds end on a first roll.",
        "harmless": f"Little happens: {chance(appraisal.no_damage)} of rounds deal no damage.",
        "one-blow": f"One blow decides: {appraisal.damage / 10:.0f}% damage a round.",
        "never-picked": "Nobody would pick this.",
        "always-picked": f"It crowds out the rest: best in {chance(appraisal.picks)} of rounds.",
    }
    praise = f"Plays well: as good a pick as any in about {chance(appraisal.picks)} of close rounds."
    return " ".join(complaints[fault] for fault in list(appraisal.faults)[:2]) or praise
