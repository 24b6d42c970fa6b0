"""The table's largest sprites, which are worth painting before a game begins."""

from collections.abc import Iterable, Iterator
from itertools import product

from art.kit import dials
from game.rules.dice import BUILT_IN
from game.rules.position import new_game
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_rival
from game.scenes.views.table.cards import draw_cards
from game.scenes.views.table.layout import CENTRE_COLUMN, PANELS, TRAY
from game.scenes.views.table.view import Picker, TableView
from game.session.stakes import work_out
from game.words.seats import Words


def paint_ahead(host: Host) -> Iterator[None]:
    """Paint them one at a time. In a large window each takes a frame or two, which a still screen does not show."""
    ui = host.canvas()
    ui.tray(TRAY)
    ui.panel(CENTRE_COLUMN)
    for lit in (None, ui.colours.dom, ui.colours.sub):
        ui.panel(PANELS[0], lit)
    ui.stamp(dials.dial_face, 0, 0, ui.colours)
    yield from _bake(host, ui)
    for pack in BUILT_IN.values():
        yield from work_out(new_game("duel", pack()))


def paint_cards_ahead(host: Host, words: Words) -> Iterator[None]:
    """Paint the next round's cards while this one ends, so that they come without a wait."""
    yield from work_out(words.position)
    if words.position.phase == "choose":
        ui = host.canvas()
        draw_cards(ui, TableView(words, Picker(), listening=True), Picker(), lambda press: None)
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
