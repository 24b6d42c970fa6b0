"""Naming and colouring an activity, and naming the roles and meters. Each change is saved in the player's own theme."""

from functools import partial
from typing import Any

from art.colour import BLACK, WHITE, Rgb, from_hex, mix
from art.dice.material import FINISHES
from art.kit.box import Box
from art.kit.canvas import CENTRE
from art.kit.plates import Plate
from game.language import N_, NP_, _, pgettext
from game.rules.dice import Activity
from game.scenes.screens.menu import Menu
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Control
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.scene import Host
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.storage.formats.own_theme import save_change
from game.storage.formats.themes import DEFAULT

DICE, NAMES = menus.split(PAGE, 560)
LIGHT = ("#FFF8EC", "#FFB0C8", "#FFC890", "#FFE070", "#A4F468", "#8CF0DC", "#8CD2FF", "#D4BCFF")
DARK = ("#14121A", "#6C0C20", "#62280E", "#44400C", "#0C4420", "#06444C", "#1228A8", "#4A0E78")
DARK_INKS = {"ink": "#1C1024", "fail": "#A00420", "stop": "#6C3400", "piece": "#4A18C0"}
LIGHT_INKS = {"ink": "#FFF8EA", "fail": "#FF9098", "stop": "#FFB43C", "piece": "#D2B8FF"}
FINISH_NAMES = {
    "plain": NP_("finish of a die", "Plain"),
    "marble": NP_("finish of a die", "Marble"),
    "swirl": NP_("finish of a die", "Swirl"),
    "pearl": NP_("finish of a die", "Pearl"),
    "speckle": NP_("finish of a die", "Speckle"),
    "wood": NP_("finish of a die", "Wood"),
    "metal": NP_("finish of a die", "Metal"),
}
TERMS = {
    "role": N_("The role"),
    "damage": N_("The damage gauge"),
    "multiplier": N_("Its multiplier"),
    "trance": N_("Stops needed"),
    "vulnerability": N_("Fewer Fails to bust"),
    "roll_off": N_("The roll-off’s score"),
}


def dyed(body: str) -> dict[str, str]:
    """A die's colours, with inks that can be read on its body."""
    light = body in LIGHT
    vein: Rgb = mix(from_hex(body), BLACK if light else WHITE, 0.2 if light else 0.28)
    return {"body": body, "vein": "#{:02X}{:02X}{:02X}".format(*vein), **(DARK_INKS if light else LIGHT_INKS)}


def change_theme(menu: Menu, path: tuple[str, ...], value: Any) -> None:
    """Save one name or colour in the player's own theme, and put that on."""
    preferences = menu.host.preferences
    with menu.reporting(_("Cannot save that")):
        preferences.change(theme=save_change(preferences.folder, preferences.settings.theme or DEFAULT, path, value))


class Looks(Menu):
    """One activity on the left, and the two sides' words on the right."""

    title = N_("Names and colours")

    def __init__(self, host: Host, activity: str, dice: Activity) -> None:
        super().__init__(host)
        self.activity = activity
        self.dice = dice
        self.caption = _("Saved as your own theme, and with any pack that you save")

    def _change(self, *path: str, value: Any) -> None:
        change_theme(self, path, value)

    def _name(self, ui: Ui, box: Box, path: tuple[str, str], name: str, asking: str) -> None:
        def keep(typed: str) -> None:
            if typed != name:  # or a stock theme's name would be saved in today's language
                self._change(*path, value=typed)

        entry = partial(NameEntry, self.host, asking, name, keep)
        ui.tile(Control("rename:{}:{}".format(*path), box, lambda: self.host.push(entry())))
        ui.text(name, box.cx, box.cy, 18, align=CENTRE, width=box.w - 24)

    def _step_finish(self, by: int) -> None:
        now = FINISHES.index(self.host.theme.dice[self.activity].finish)
        self._change("dice", self.activity, "finish", value=FINISHES[(now + by) % len(FINISHES)])

    def draw_page(self, ui: Ui) -> None:
        self._draw_dice(ui, menus.card(ui, DICE, _("This activity"), _("pick a name to change it")))
        rows = menus.card(ui, NAMES, _("Roles and meters"), _("each side has its own words")).rows(len(TERMS), 14)
        for row, (key, label) in zip(rows, TERMS.items(), strict=True):
            ui.caps(_(label), row.cx, row.y + 10, align=CENTRE, width=row.w)
            cells = Box(row.x, row.y + 26, row.w, row.h - 26).columns(2, 12)
            for cell, side, words in zip(cells, ("dom", "sub"), (ui.theme.dom, ui.theme.sub), strict=True):
                self._name(ui, cell, (side, key), words[key], _(label))

    def _draw_dice(self, ui: Ui, box: Box) -> None:
        name, rest = menus.stack(box, 54, 14)
        felt, rest = menus.stack(rest, 250, 14)
        swatches, finish = menus.stack(rest, 148, 14)
        material = ui.theme.dice[self.activity]
        design = design_of(ui.theme, self.activity, self.dice)
        self._name(ui, name, ("activities", self.activity), ui.theme.activities[self.activity], _("Name this activity"))
        menus.felt(ui, felt)
        for cell, face in zip(felt.inset(30).columns(3), ("fail", self.dice.pieces[0], "stop"), strict=True):
            draw_portrait(ui, design, face, *cell.centre, 130)
        for row, bodies in zip(swatches.rows(2, 8), (LIGHT, DARK), strict=True):
            for cell, body in zip(row.columns(len(bodies), 8), bodies, strict=True):
                chosen = from_hex(body) == material.body
                dye = partial(self._change, "dice", self.activity, value=dyed(body))
                ui.tile(Control(f"colour:{body}", cell, dye), chosen)
                ui.plate(cell.inset(8), Plate(from_hex(body), from_hex(body), 8, line=ui.colours.line))
                if chosen:
                    ui.icon("check", *cell.centre, 22, material.ink)
        ui.stepper(
            "finish", finish, _(FINISH_NAMES[material.finish]), self._step_finish, pgettext("of a die", "Finish")
        )
