"""A gauntlet's deal: the boons on offer, as cards that show what each would do to the build."""

from functools import partial

from art.colour import mix
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from art.kit.plates import Plate
from game.language import _
from game.rules.moves import Boon, Take
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import draw_card_text
from game.scenes.views.road import draw_road
from game.scenes.views.table.figures import FACES_HEIGHT, FIGURE_HEIGHT, draw_face_changes, draw_figure, face_changes
from game.scenes.views.table.layout import CENTRE_COLUMN
from game.scenes.views.table.placing import draw_places, draw_rank, rank_of
from game.scenes.views.table.view import Act, Offer, Place, TableView, card_id
from game.scenes.views.tokens import draw_token, family_colour
from game.session.offers import DiceChange, Preview, changes_of, picks_of, preview
from game.words.boons import card_kind
from game.words.seats import Words

ROAD, CARDS = menus.stack(CENTRE_COLUMN, 58, 12)
CARD_GAP = 9
USUAL_CARDS = 3
TOKEN = 84
TEXT_TOP = 162
LEAST_TEXT = 100
DICE_TITLE = 24


def card_boxes(count: int, with_road: bool) -> list[Box]:
    """Where so many cards lie. Fewer than usual are a little wider, and keep to the middle."""
    room = CARDS if with_road else CENTRE_COLUMN
    return room.inset(room.w * 0.12 * max(0, USUAL_CARDS - count), 0).columns(count, CARD_GAP) if count else []


def token_spot(card: Box) -> Point:
    """Where a card's token is."""
    return card.cx, card.y + 56


def draw_offer(ui: Ui, view: TableView, offer: Offer, act: Act) -> None:
    """The road ahead and the cards, or else the places for one of them."""
    run = view.duel.gauntlet
    assert run
    if offer.placing:
        draw_places(ui, view, offer, act)
        return
    if view.duel.fights and view.words.position.phase != "boon" and run.between_stages:
        ui.panel(CENTRE_COLUMN)
        draw_road(ui, Box.around(*CENTRE_COLUMN.centre, CENTRE_COLUMN.w - 30, 130), run, paid=True)
        return
    boxes = card_boxes(len(run.offer), bool(view.duel.fights))
    for number, (boon, box) in enumerate(zip(run.offer[: offer.dealt], boxes, strict=False), 1):
        passed_over = offer.lit and offer.lit.boon != boon.id and not view.listening
        with ui.faded(0.75 if passed_over else 1):
            _card(ui, view, offer, act, boon, box, number)
    if view.duel.fights:
        draw_road(ui, ROAD, run)


def _card(ui: Ui, view: TableView, offer: Offer, act: Act, boon: Boon, box: Box, number: int) -> None:
    c = ui.colours
    words = view.words
    card = words.position.edition.boons[boon.id]
    colour = family_colour(card.family, c)
    shown = preview(words.position, boon.id)
    lit = offer.ranked[0].move if offer.ranked else offer.lit
    chosen = isinstance(lit, Take) and lit.boon == boon.id
    press = Place(boon.id) if card.place and not boon.place else Take(boon.id)
    take, key = (partial(act, press), str(number)) if view.listening else (None, None)
    if card.rarity == "rare":
        ui.plate(box, Plate(c.night, c.night, 16, glow=colour))
    tip = _tip(words, boon, shown) if isinstance(press, Take) else ""
    ui.tile(Control(card_id(Take(boon.id)), box, take, key, tip, default=number == 1, radius=18), chosen)
    ui.light(Box.around(box.cx, box.y + 64, box.w - 10, 124), colour, 0.3)
    draw_token(ui, card, *token_spot(box), TOKEN)
    ui.key_cap(ui.cap(key), box.x + 22, box.y + 22, c.muted)
    ui.heading(card.name, box.cx, box.y + 118, 26, width=box.w - 16)
    ui.text(card_kind(card), box.cx, box.y + 144, 15, mix(colour, c.text, 0.3), align=CENTRE, width=box.w - 16)
    body = Box(box.x + 10, box.y + TEXT_TOP, box.w - 20, box.h - TEXT_TOP - 10)
    used = _preview(ui, words, body._replace(y=body.y + LEAST_TEXT, h=body.h - LEAST_TEXT), shown)
    place = boon.place or (offer.lit.place if offer.lit and offer.lit.boon == boon.id else "")
    draw_card_text(ui, body._replace(h=body.h - used - 4).inset(2, 0), words, card, place, size=20, align=CENTRE)
    if rank := rank_of(words, offer, picks_of(words.position, boon.id)):
        draw_rank(ui, rank, box.right - 39, box.y + 31)


def _preview(ui: Ui, words: Words, room: Box, shown: Preview) -> float:
    """As many figures as fit, at the foot of a box. Returns their height."""
    faces = shown.dice and face_changes(shown.dice.dice)
    top = DICE_TITLE * bool(shown.dice) + FACES_HEIGHT * bool(faces)
    figures = shown.figures[: int((room.h - top - 6) // FIGURE_HEIGHT)]
    if not figures:
        return 0
    height = top + len(figures) * FIGURE_HEIGHT + 6
    box = Box(room.x, room.bottom - height, room.w, height)
    ui.well(box)
    if shown.dice:
        name = words.theme.activities[shown.dice.activity]
        ui.text(
            name if shown.settled else _("Best in {activity}", activity=name),
            box.cx,
            box.y + 15,
            15,
            ui.colours.good,
            align=CENTRE,
            width=box.w - 12,
        )
    if shown.dice and faces:
        draw_face_changes(ui, Box(box.x + 8, box.y + DICE_TITLE + 4, box.w - 16, FACES_HEIGHT - 4), shown.dice.dice)
    for number, figure in enumerate(figures):
        row = Box(box.x + 6, box.y + top + 3 + number * FIGURE_HEIGHT, box.w - 12, FIGURE_HEIGHT)
        draw_figure(ui, row, words, figure)
    return height


def _tip(words: Words, boon: Boon, shown: Preview) -> str:
    """The other dice that a card changes."""
    changes = changes_of(words.position, Take(boon.id)) if shown.dice else ()
    return "\n".join(_in_short(words, change) for change in changes if change != shown.dice)


def _in_short(words: Words, change: DiceChange) -> str:
    return _(
        "{activity}: average {before} to {after}.",
        activity=words.theme.activities[change.activity],
        before=change.average.before,
        after=change.average.after,
    )
