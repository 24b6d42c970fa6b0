"""The bank under the tray: the Stops and combo pieces that are set aside."""

from functools import partial

from art.colour import Rgb, mix
from art.kit.box import Box
from art.kit.canvas import RIGHT
from art.kit.lettering import SOFA_SIZE
from art.kit.plates import Plate
from game.language import _, ngettext
from game.rules.dice import STOP, Activity, Face
from game.rules.turn import Turn
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table.layout import BANK
from game.scenes.views.table.view import Act, Felt, TableView
from game.words.faces import face_name

Slot = tuple[Face, int]  # a face, and which of its kind
SLOT = 62
GAP = 4
DIE = 56
STOPS = Box(BANK.x + 14, BANK.cy - SLOT / 2, 204, SLOT)
PUT_BACK = Box(STOPS.right + 10, BANK.cy - 21, 128, 42)
COMBO_LABEL = 88


def slots(turn: Turn) -> list[Slot]:
    """The slots that a turn's bank fills."""
    return [(STOP, number) for number in range(turn.stops)] + [(piece, 0) for piece in turn.pieces]


def _combo_left(dice: Activity) -> float:
    return BANK.right - 8 - len(dice.pieces) * (SLOT + GAP) - COMBO_LABEL


def slot_box(slot: Slot, dice: Activity, stop_slots: int) -> Box:
    """Where a slot is. Many Stops overlap like a hand of cards."""
    face, number = slot
    if face == STOP:
        pitch = min(SLOT + GAP, (STOPS.w - SLOT) / max(1, stop_slots - 1))
        return Box(round(STOPS.x + number * pitch), BANK.cy - SLOT / 2, SLOT, SLOT)
    return Box(_combo_left(dice) + COMBO_LABEL + dice.pieces.index(face) * (SLOT + GAP), BANK.cy - SLOT / 2, SLOT, SLOT)


def draw_bank(ui: Ui, view: TableView, felt: Felt, act: Act) -> None:
    """A turn's bank, with the slots lit that the picked dice would fill."""
    c = ui.colours
    turn, dice, picked = felt.selection
    planned = felt.selection.planned
    needed = felt.rules.stops_needed
    design = design_of(ui.theme, turn.activity, dice)
    stop_slots = max(needed, planned.stops)
    pieces = () if "combo" in view.hidden else dice.pieces
    ui.panel(BANK, radius=16)
    for slot in [(STOP, number) for number in range(stop_slots)] + [(piece, 0) for piece in pieces]:
        box = slot_box(slot, dice, stop_slots)
        colour = c.stop if slot[0] == STOP else c.combo
        lit = slot in slots(planned) or (turn.combo and slot[0] != STOP)
        _hollow(ui, box, colour if lit else None)
        if slot in slots(turn) and slot not in felt.on_the_way:
            draw_portrait(ui, design, slot[0], *box.centre, DIE)
        else:
            ui.icon(slot[0], *box.centre, 34, colour if lit else mix(c.felt_deep, colour, 0.42))
    tip = ngettext(
        "It takes {n} Stop to end this turn, banked or showing. A banked die is not rolled again.",
        "It takes {n} Stops to end this turn, banked or showing. A banked die is not rolled again.",
        needed,
    )
    if not stop_slots:
        ui.text(_("No Stop needed"), STOPS.x + 4, STOPS.cy, SOFA_SIZE, c.muted, width=STOPS.w)
    ui.explain("bank", STOPS, tip if needed else _("This turn can end after any roll, with no Stop."))
    if view.listening and felt.plain and (picked or felt.plain.faces):
        tip = _(
            "The usual bank is every new piece and every Stop, unless a spare Stop would put the combo out of reach."
        )
        ui.button(
            # Translators: a small button: takes dice out of the bank, or picks the usual ones. About nine letters.
            "pick",
            PUT_BACK,
            _("Put back") if picked else _("Pick"),
            partial(act, "pick"),
            shortcut="pick",
            tip=tip,
        )
    if pieces:
        _combo(ui, dice, planned.combo_in_reach(dice))


def _combo(ui: Ui, dice: Activity, reachable: bool) -> None:
    c = ui.colours
    left = _combo_left(dice)
    x = left + COMBO_LABEL - 10
    if reachable:
        ui.text(_("Combo"), x, BANK.cy - 17, SOFA_SIZE, c.muted, align=RIGHT, width=78)
        ui.text(f"+{dice.combo}", x, BANK.cy + 13, 28, c.combo, weight="Black", align=RIGHT, width=78)
    else:
        ui.paragraph(_("Too few dice"), Box(x - 78, BANK.y, 78, BANK.h), SOFA_SIZE, c.fail, align=RIGHT, middle=True)
    pieces = ", ".join(map(face_name, dice.pieces))
    tip = _("Hold {pieces} at once, banked or just rolled, for {combo} points.", pieces=pieces, combo=dice.combo)
    tip += " " + (
        _("Their dice are then freed.") if reachable else _("This bank leaves too few dice to show the rest.")
    )
    ui.explain("combo", Box(left, BANK.y + 8, BANK.right - left - 8, BANK.h - 16), tip)


def _hollow(ui: Ui, box: Box, lit: Rgb | None) -> None:
    c = ui.colours
    line = lit or mix(c.brass, c.night, 0.5)
    style = Plate(c.felt_deep, mix(c.felt_deep, c.felt, 0.3), 13, line=line, line_width=2 if lit else 1.2, sunken=True)
    ui.plate(box, style)
