"""What each boon and each twist is called, and what it does.

Effects hold placeholders for the theme's names, as an advisor's reasons do.
"""

from typing import NamedTuple

from game.rules.moves import Take


class Card(NamedTuple):
    """A name, and one sentence."""

    name: str
    effect: str


BOON_WORDS = {
    "sure-footing": Card("Sure Footing", "A Fail becomes a Stop, but the combo pays half."),
    "jackpot": Card("Jackpot", "The smallest face becomes 100."),
    "overhaul": Card("Overhaul", "The combo pays triple, and so does every face, up to 100."),
    "double-up": Card("Double Up", "Every face pays double, up to 100."),
    "polish": Card("Polish", "Every face pays 30 more, up to 100."),
    "encore": Card("Encore", "The combo pays double, up to 500."),
    "shortcut": Card("Shortcut", "The combo needs one piece fewer, and that face pays 60."),
    "extra-die": Card("Extra Die", "A die more, and the combo pays 150 more."),
    "new-faces": Card("New Faces", "Each die gains two faces: a Stop and a 20."),
    "breather": Card("Breather", "Your {damage:0} goes to 0%, and both your levels to 1."),
    "thick-skin": Card("Thick Skin", "Your {multiplier:0} falls by 0.7, as far as ×0.5."),
    "provoke": Card("Provoke", "Their {multiplier:1} rises by 1.0."),
    "unsettle": Card("Unsettle", "Their {trance:1} and {vulnerability:1} each rise a level."),
}
TWIST_WORDS = {
    "head-start": Card("Head Start", "Take a boon before the first round."),
    "high-stakes": Card("High Stakes", "You start at ×1.5, and your rivals at ×1.8."),
    "slim-pickings": Card("Slim Pickings", "Take a boon at once, but every deal has two cards."),
    "last-legs": Card("Last Legs", "Start at 70%, with two boons."),
    "dazed": Card("Dazed", "Both sides start out needing three Stops."),
    "veterans": Card("Veterans", "Take a boon at once, and start against the fourth rival."),
}


def boon_name(move: Take) -> str:
    """What a move takes."""
    return BOON_WORDS[move.boon].name if move.boon else "no boon"
