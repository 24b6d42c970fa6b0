"""The workshop's verdict on an activity's dice."""

from game.advice import Appraisal
from game.language import _, numeral, percentage
from game.words.numbers import chance


def verdict(appraisal: Appraisal) -> str:
    """The two worst faults, or else praise."""
    complaints = {
        "drags": _("Rounds drag: about {rolls} rolls each.", rolls=numeral(appraisal.rolls)),
        "too-short": _("Over too soon: about {rolls} rolls a round.", rolls=numeral(appraisal.rolls)),
        "harsh": _("Too harsh: {chance} of rounds end on a first roll.", chance=chance(appraisal.first_roll_busts)),
        "harmless": _("Little happens: {chance} of rounds deal no damage.", chance=chance(appraisal.no_damage)),
        "one-blow": _("One blow decides: {damage} damage a round.", damage=percentage(appraisal.damage / 1000)),
        "never-picked": _("Nobody would pick this."),
        "always-picked": _("It crowds out the rest: best in {chance} of rounds.", chance=chance(appraisal.picks)),
    }
    praise = _("Plays well: as good a pick as any in about {chance} of close rounds.", chance=chance(appraisal.picks))
    return " ".join(complaints[fault] for fault in list(appraisal.faults)[:2]) or praise
