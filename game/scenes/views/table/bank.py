"""The bank under the tray: the Stops and combo pieces that are set aside."""

from art.colour import Rgb, mix
from art.kit.box import Box
from art.kit.plates import Plate
from game.rules.dice import STOP, Activity, Face
from game.rules.turn import Turn
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table.layout import BANK
from game.scenes.views.table.view import Felt
from game.words.faces import face_name

Slot = tuple[Face, int]  # a face, and which of its kind
SLOT, GAP, DIE = 66, 5, 60
STOPS_LEFT, COMBO_LABEL = BANK.x + 88, 112


def slots(turn: Turn) -> list[Slot]:
    """The slots that a turn's bank fills."""
    return [(STOP, number) for number in range(turn.stops)] + [(piece, 0) for piece in turn.pieces]


def _combo_left(dice: Activity) -> float:
    return BANK.right - 8 - len(dice.pieces) * (SLOT + GAP) - COMBO_LABEL


def slot_box(slot: Slot, dice: Activity, stop_slots: int) -> Box:
    """Where a slot is. Many Stops overlap like a hand of cards."""
    face, number = slot
    if face == STOP:
        pitch = min(SLOT + GAP, (_combo_left(dice) - 28 - STOPS_LEFT - SLOT) / max(1, stop_slots - 1))
        return Box(round(STOPS_LEFT + number * pitch), BANK.cy - SLOT / 2, SLOT, SLOT)
    return Box(_combo_left(dice) + COMBO_LABEL + dice.pieces.index(face) * (SLOT + GAP), BANK.cy - SLOT / 2, SLOT, SLOT)


def draw_bank(ui: Ui, felt: Felt) -> None:
    """A turn's bank, with the slots lit that the picked dice would fill."""
    (turn, dice, _), planned, needed = felt.selection, felt.selection.planned, felt.meters.stops_needed
    c, left, design = ui.colours, _combo_left(dice), design_of(ui.theme, turn.activity, dice)
    ui.panel(BANK, radius=16)
    ui.caps("Bank", BANK.x + 18, BANK.cy - 13)
    ui.text("Stops", BANK.x + 18, BANK.cy + 11, 21, c.stop, weight="Black")
    ui.rule(left - 14, BANK.cy, height=66)
    reachable = planned.combo_in_reach(dice)
    ui.caps("Combo", left, BANK.cy - 21)
    ui.text(f"+{dice.combo}", left, BANK.cy + 3, 27, c.combo if reachable else c.muted, weight="Black")
    note, colour = ("for all pieces", c.muted) if reachable else ("Too few dice", c.fail)
    ui.text(note, left, BANK.cy + 28, 14, colour, width=COMBO_LABEL - 6)

    stop_slots = max(needed, planned.stops)
    every = [(STOP, number) for number in range(stop_slots)] + [(piece, 0) for piece in dice.pieces]
    for slot in every:
        box, colour = slot_box(slot, dice, stop_slots), c.stop if slot[0] == STOP else c.combo
        _hollow(ui, box, colour if slot in slots(planned) else None)
        if slot in slots(turn) and slot not in felt.on_the_way:
            draw_portrait(ui, design, slot[0], *box.centre, DIE)
        else:
            ui.icon(slot[0], *box.centre, 34, colour if slot in slots(planned) else mix(c.felt_deep, colour, 0.42))

    tip = "Banked Stops count toward ending the turn, and are not rolled again. Fewer dice bust less and score less."
    ui.explain("bank", Box(BANK.x + 8, BANK.y + 8, left - BANK.x - 30, BANK.h - 16), tip)
    tip = f"Hold {', '.join(map(face_name, dice.pieces))} at once, banked or just rolled, for {dice.combo} points."
    tip += " Their dice are then freed." if reachable else " This bank leaves too few dice to show the rest."
    ui.explain("combo", Box(left - 6, BANK.y + 8, BANK.right - left - 2, BANK.h - 16), tip)


def _hollow(ui: Ui, box: Box, lit: Rgb | None) -> None:
    c = ui.colours
    line = lit or mix(c.brass, c.night, 0.5)
    style = Plate(c.felt_deep, mix(c.felt_deep, c.felt, 0.3), 13, line=line, line_width=2 if lit else 1.2, sunken=True)
    ui.plate(box, style)
