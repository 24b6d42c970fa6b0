"""Faces, dice and banks in words."""

from game.rules.dice import FAIL, PIECES, STOP, Activity, Face
from game.rules.moves import Bank
from game.rules.turn import Turn
from game.words.numbers import counted

FACE_NAMES = {FAIL: "Fail", STOP: "Stop", "a": "Spark", "b": "Moon", "c": "Trio", "d": "Peak"}


def face_name(face: Face) -> str:
    """A face in words."""
    return FACE_NAMES.get(face, face)


def face_tip(face: Face, dice: Activity) -> str:
    """What a face does."""
    if face in PIECES:
        pieces = ", ".join(map(face_name, dice.pieces))
        return f"{face_name(face)}: a combo piece. Bank it, and collect {pieces} for {dice.combo} points."
    return {
        FAIL: "Fail: it counts toward a bust for the rest of the turn. The die is rolled again.",
        STOP: "Stop: you need Stops to end a turn. Bank it to keep it, and roll one die fewer.",
    }.get(face, f"{face} points: added to the score at once. The die is rolled again.")


def shown_face_tip(face: Face, turn: Turn, dice: Activity) -> str:
    """What a face on the felt does, or why it is a piece that cannot be banked."""
    if face not in PIECES or face in turn.new_pieces(dice):
        return face_tip(face, dice)
    why = "this roll made the combo" if turn.combo else "the bank holds one already"
    return f"{face_name(face)}: {why}, so this die is rolled again."


def dice_in_words(dice: Activity) -> str:
    """Every face of an activity's dice."""
    fails, stops = (counted(dice.faces.count(face), face_name(face)) for face in (FAIL, STOP))
    rest = ", ".join(face_name(face) for face in dice.faces if face not in (FAIL, STOP))
    return f"{dice.dice} dice, each with {fails}, {stops}, {rest}. All the pieces together score {dice.combo}."


def bank_contents(bank: Bank) -> str:
    """What a bank holds, such as "2 Stops + Moon"."""
    stops = [counted(bank.stops, "Stop")] if bank.stops else []
    return " + ".join([*stops, *map(face_name, bank.pieces)]) or "nothing"
