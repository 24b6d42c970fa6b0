"""The table's largest sprites, which are worth painting before a game begins."""

from collections.abc import Iterable, Iterator
from itertools import product

from art.kit import dials
from game.language import _
from game.rivals import RIVALS
from game.rules.dice import BUILT_IN, arcade_dice
from game.rules.position import new_game
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_rival
from game.scenes.views.table.company import LIVING_RADIUS
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import BANK, CENTRE_COLUMN, PANELS, STATUS, TRAY
from game.scenes.views.table.view import Picker, TableView
from game.session.stakes import work_out
from game.storage.formats.record import Player
from game.words.seats import Words


def paint_ahead(host: Host) -> Iterator[None]:
    """Paint them one at a time. In a large window each takes a frame or two, which a still screen does not show."""
    ui = host.canvas()
    ui.tray(TRAY)
    ui.panel(CENTRE_COLUMN)
    for strip in (STATUS, BANK):
        ui.panel(strip, radius=16)
    for lit in (None, ui.colours.dom, ui.colours.sub):
        ui.panel(PANELS[0], lit)
    ui.stamp(dials.dial_face, 0, 0, ui.colours)
    yield from _bake(host, ui)
    start = new_game("duel", BUILT_IN.get(host.settings.pack, arcade_dice)())
    yield from paint_cards_ahead(host, Words(host.theme, (Player(host.settings.names[0]), Player("")), start))
    yield from paint_faces_ahead(host, RIVALS, LIVING_RADIUS, ["idle"])


def paint_cards_ahead(host: Host, words: Words) -> Iterator[None]:
    """Paint the next round's cards while this one ends, so that they come without a wait."""
    yield from work_out(words.position)
    if words.position.phase == "choose":
        ui = host.canvas()
        draw_table(ui, TableView(words, Picker(), _("Choosing"), buttons=True, listening=True, coached=True))
        yield from _bake(host, ui)


def _bake(host: Host, ui: Ui) -> Iterator[None]:
    for stamp in ui.stamps:
        host.display.bake(stamp)
        yield


def paint_faces_ahead(host: Host, rivals: Iterable[str], radius: float, expressions: Iterable[str]) -> Iterator[None]:
    """Paint faces before they are wanted."""
    ui = host.canvas()
    for rival, expression in product(rivals, expressions):
        draw_rival(ui, rival, 0, 0, radius, expression)
    yield from _bake(host, ui)
