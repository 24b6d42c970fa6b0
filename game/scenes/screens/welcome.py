"""The first launch's question: which theme?"""

from functools import partial

from art.colour import mix
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from art.themes import Theme
from game.language import _
from game.scenes.ui import chrome, menus
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views import theme_preview
from game.storage.formats.themes import DEFAULT, shown_theme, stock_themes

CARDS = Box(130, 104, 1020, 540)


class ThemeChoice(Scene):
    """Saves the chosen theme, closes, then calls `done`. Esc takes the default."""

    def __init__(self, host: Host, done: Action) -> None:
        super().__init__(host)
        self.done = done
        self.themes = {name: Theme.from_tables(shown_theme(name, host.preferences.folder)) for name in stock_themes()}

    def back(self) -> None:
        self._choose(DEFAULT)

    def draw(self, ui: Ui) -> None:
        for box, (name, theme) in zip(CARDS.columns(len(self.themes), 40), self.themes.items(), strict=True):
            with theme_preview.coloured(ui, theme.colours):
                self._draw_theme(ui, box, name, theme)
        text = _("The rules are the same in both. You can change this at any time in Settings.")
        menus.note(ui, text, Box(0, CARDS.bottom + 14, STAGE.w, 44), 17)
        chrome.logo(ui, 26, 40, 27)
        chrome.title(ui, _("Welcome"), _("Choose a theme"))
        chrome.corner(ui, [(_("Skip"), "back", self.back)])

    def _draw_theme(self, ui: Ui, box: Box, name: str, theme: Theme) -> None:
        c = ui.colours
        choose = partial(self._choose, name)
        hovered = ui.add(Control(f"card:{name}", box, choose, focusable=False))
        ui.panel(box, c.gold if hovered else None)
        ui.light(Box(box.x, box.y + 2, box.w, 150), mix(c.wall, c.lamp, 0.5), 0.7)
        inner = box.inset(28)
        ui.heading(theme.name, box.cx, box.y + 48, 38, width=inner.w)
        ui.paragraph(theme.about, Box(inner.x + 30, box.y + 78, inner.w - 60, 52), 17, align=CENTRE, middle=True)
        theme_preview.draw_dice(ui, theme, Box(inner.x, box.y + 144, inner.w, 140))
        roles = Box(inner.x, box.y + 300, inner.w, 32)
        theme_preview.draw_roles(ui, theme, roles)
        for column, names, colour in zip(roles.columns(2, 70), (theme.dom, theme.sub), (c.dom, c.sub), strict=True):
            for top, meter, lit in ((24, "trance", 2), (74, "vulnerability", 3)):
                ui.text(names[meter], column.cx, column.bottom + top, 16, align=CENTRE, width=column.w)
                menus.pips(ui, Box.around(column.cx, column.bottom + top + 21, 156, 12), lit, 5, colour)
        button = Box.around(box.cx, box.bottom - 54, 260, 52)
        ui.button(f"theme:{name}", button, _("Play {theme}", theme=theme.name), choose, primary=True)

    def _choose(self, name: str) -> None:
        self.host.preferences.change(theme=name)
        self.host.pop()
        self.done()
