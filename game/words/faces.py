"""Faces, dice and banks in words."""

from game.language import NP_, _, ngettext, pgettext
from game.rules.dice import FAIL, PIECES, STOP, Activity, Face
from game.rules.moves import Bank
from game.rules.turn import Turn

FACE_NAMES = {
    FAIL: NP_("face", "Fail"),
    STOP: NP_("face", "Stop"),
    "a": NP_("face", "Spark"),
    "b": NP_("face", "Moon"),
    "c": NP_("face", "Trio"),
    "d": NP_("face", "Peak"),
}


def face_name(face: Face) -> str:
    """A face in words."""
    return _(FACE_NAMES[face]) if face in FACE_NAMES else face


def face_tip(face: Face, dice: Activity) -> str:
    """What a face does."""
    if face in PIECES:
        pieces = ", ".join(map(face_name, dice.pieces))
        return _(
            "{face}: a combo piece. Bank it, and collect {pieces} for {combo} points.",
            face=face_name(face),
            pieces=pieces,
            combo=dice.combo,
        )
    return {
        FAIL: _("Fail: it counts toward a bust for the rest of the turn. The die is rolled again."),
        STOP: _("Stop: you need Stops to end a turn. Bank it to keep it, and roll one die fewer."),
    }.get(face, _("{points} points: added to the score at once. The die is rolled again.", points=face))


def shown_face_tip(face: Face, turn: Turn, dice: Activity) -> str:
    """What a face on the felt does, or why it is a piece that cannot be banked."""
    if face not in PIECES or face in turn.new_pieces(dice):
        return face_tip(face, dice)
    if turn.combo:
        return _("{face}: this roll made the combo, so this die is rolled again.", face=face_name(face))
    return _("{face}: the bank holds one already, so this die is rolled again.", face=face_name(face))


def dice_in_words(dice: Activity) -> str:
    """Every face of an activity's dice."""
    fails = ngettext("{n} Fail", "{n} Fails", dice.faces.count(FAIL))
    stops = ngettext("{n} Stop", "{n} Stops", dice.faces.count(STOP))
    rest = ", ".join(face_name(face) for face in dice.faces if face not in (FAIL, STOP))
    return ngettext(
        "{n} die with {fails}, {stops}, {others}. All the pieces together score {combo}.",
        "{n} dice, each with {fails}, {stops}, {others}. All the pieces together score {combo}.",
        dice.dice,
        fails=fails,
        stops=stops,
        others=rest,
        combo=dice.combo,
    )


def bank_contents(bank: Bank) -> str:
    """What a bank holds, such as "2 Stops + Moon"."""
    stops = [ngettext("{n} Stop", "{n} Stops", bank.stops)] if bank.stops else []
    return " + ".join([*stops, *map(face_name, bank.pieces)]) or pgettext("in the bank", "nothing")
