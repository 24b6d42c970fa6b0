"""The rules' screen: a tab for each page, and one for the controls."""

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.language import N_, _
from game.scenes.screens.menu import Menu
from game.scenes.screens.rules.pages import GAUNTLET, ROLL_OFF, ROUND, TURN, Page, pages
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Control
from game.scenes.ui.keys import REBINDABLE, cap_of
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui

CONTROLS = N_("Controls")
PAGE_FOR_PHASE = {"roll-off": ROLL_OFF, "choose": ROUND, "boon": GAUNTLET, "won": GAUNTLET}
MENU_ACTIONS = {"confirm": N_("Press what has the focus"), "back": N_("Back, or pause")}
DEVICES = {
    N_("Mouse"): N_(
        "Click a Stop or a piece to put it back, or to bank it. Drag across the felt to fling the "
        "dice. Rest on anything to see what it means."
    ),
    N_("Keyboard"): N_(
        "The digit beside a die picks it or puts it back. The arrows and Tab move the focus, and what "
        "has it explains itself. Change the keys in Settings."
    ),
    N_("Controller"): N_(
        "The pad or the left stick moves the focus, to dice as well as buttons. Plug one in at any time."
    ),
}


class Rules(Menu):
    """Opened in a game, it starts at the page for that moment."""

    over, title = N_("How to play"), N_("Rules")

    def __init__(self, host: Host, phase: str = "") -> None:
        super().__init__(host)
        self.pages = pages(host.theme)
        self.tabs = [*self.pages, CONTROLS]
        self._turn_to(self.tabs.index(PAGE_FOR_PHASE.get(phase, TURN)))

    def _turn_to(self, tab: int) -> None:
        self.tab, self.focus = tab, f"tab:{tab}"

    def update(self, seconds: float) -> None:
        if self.focus and self.focus.startswith("tab:"):
            self.tab = int(self.focus.removeprefix("tab:"))

    def scroll(self, rows: int) -> None:
        self._turn_to(max(0, min(self.tab + (rows > 0) - (rows < 0), len(self.tabs) - 1)))

    def draw_page(self, ui: Ui) -> None:
        tabs, body = menus.stack(PAGE, 46, 14)
        menus.tabs(ui, tabs, [_(tab) for tab in self.tabs], self.tab, self._turn_to)
        if page := self.pages.get(self.tabs[self.tab]):
            _draw_rules(ui, body, page)
        else:
            _draw_controls(ui, body)
        # The key that opened the rules closes them. It lies under Back, which does the same.
        ui.add(Control("close", Box(PAGE.right - 40, 30, 20, 20), self.back, "rules", focusable=False))


def _draw_rules(ui: Ui, box: Box, page: Page) -> None:
    gist, cards = menus.stack(box, 34, 12)
    ui.text(page.gist, gist.cx, gist.cy, 21, align=CENTRE, width=gist.w)
    for card, point in zip(cards.columns(len(page.points), menus.GAP), page.points, strict=True):
        ui.panel(card)
        picture, rest = menus.stack(card.inset(14), 216, 8)
        title, text = menus.stack(rest.inset(6, 0), 44, 4)
        point.picture(ui, picture)
        ui.paragraph(point.title, title, 21, ui.colours.gold, weight="Black", middle=True)
        ui.paragraph(point.text, text, 18)


def _draw_controls(ui: Ui, box: Box) -> None:
    c = ui.colours
    left, right = menus.split(box, 700)
    inner = menus.card(ui, left, _("Action"))
    columns = {False: inner.right - 230, True: inner.right - 80}
    for controller, x in columns.items():
        ui.caps(_("Controller") if controller else _("Keyboard"), x, left.y + 26, c.gold, CENTRE, size=13)
    actions = MENU_ACTIONS | {action: binding.title for action, binding in REBINDABLE.items()}
    for row, (action, title) in zip(inner.rows(len(actions), 4), actions.items(), strict=True):
        ui.well(row, radius=10)
        ui.text(_(title), row.x + 14, row.cy, 16, width=340)
        for controller, x in columns.items():
            ui.key_cap(cap_of(action, ui.settings.keys, controller), x, row.cy, c.gold)
    for card, (device, text) in zip(right.rows(len(DEVICES), menus.GAP), DEVICES.items(), strict=True):
        ui.paragraph(_(text), menus.card(ui, card, _(device)).inset(4, 0), 18)
