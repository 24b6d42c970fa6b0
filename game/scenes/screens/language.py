"""The list of languages, each in its own name."""

from functools import partial

from art.kit.box import STAGE, Box
from game.language import _
from game.language.catalogue import catalogue, languages
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Scene
from game.scenes.ui.widgets import Ui

ROW = 54
PER_COLUMN = 6


class LanguageChoice(Scene):
    """A choice shows at once, on this screen too."""

    overlay = True

    def draw(self, ui: Ui) -> None:
        names = [(None, _("The system’s language")), *((code, catalogue(code).name) for code in languages())]
        columns, rows = -(-len(names) // PER_COLUMN), min(len(names), PER_COLUMN)
        box = Box.around(*STAGE.centre, max(560, 280 * columns), 244 + ROW * rows)
        ui.panel(box)
        ui.heading(_("Language"), box.cx, box.y + 46, 30, width=box.w - 60)
        choices, under = menus.stack(Box(box.x + 32, box.y + 84, box.w - 64, box.h - 104), ROW * rows, 8)
        cells = [cell for column in choices.columns(columns, 8) for cell in column.rows(rows, 8)]
        for cell, (code, name) in zip(cells, names, strict=False):
            chosen = code == ui.settings.language
            choose = partial(self.host.preferences.change, language=code)
            ui.tile(Control(f"language:{code or 'system'}", cell, choose, default=chosen), chosen)
            ui.text(name, cell.x + 44, cell.cy, 19, ui.colours.gold if chosen else None, width=cell.w - 60)
            if chosen:
                ui.icon("check", cell.x + 23, cell.cy, 15, ui.colours.gold)
        note, foot = menus.stack(under, 72, 10)
        menus.note(ui, _("The translations are model-made, and have not been checked by a native speaker."), note)
        ui.button("close", Box.around(*foot.centre, 220, 48), _("Done"), self.back, shortcut="back")
