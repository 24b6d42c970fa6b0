"""The settings, all on one page. Every change applies and is saved at once."""

import os
from functools import partial
from typing import TYPE_CHECKING

from art.kit.box import Box
from art.kit.canvas import LEFT
from game.rules.errors import BadInput
from game.scenes.menus import parts, theme_preview
from game.scenes.menus.key_prompt import KeyPrompt
from game.scenes.menus.menu import Menu
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Control
from game.scenes.ui.keys import REBINDABLE, cap_of
from game.scenes.ui.widgets import Ui
from game.storage.settings import SPEEDS
from game.storage.themes import DEFAULT, list_themes, read_theme

if TYPE_CHECKING:
    from game.scenes.app import App

TOP_CARDS = 272
VOLUMES = {"dice_volume": "Dice", "effects_volume": "Effects", "music_volume": "Music"}
SWITCHES = {
    "muted": ("Mute", ""),
    "fullscreen": ("Full screen", ""),
    "reduced_motion": ("Reduced motion", "No shake and no flashes."),
    "high_contrast": ("High contrast", "Darker grounds, lighter text and firmer outlines."),
    "large_text": ("Larger text", "Small text grows wherever there is room."),
    "tutor": ("Tutor", "Before a costly move, says what it gives up and lets you think again."),
    "win_bar": ("Win-chance bar", "Shows each side’s chance to win as you play."),
}
REAL_DICE = ("Real dice for the first player", "Real dice for the opponent")


class SettingsScreen(Menu):
    """Opened from the title, and from the pause menu in the middle of a game."""

    over, title = "Saved as you go", "Settings"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.theme = app.settings.theme or DEFAULT  # the one shown, which is in use unless it has a `fault`
        self.themes = list(dict.fromkeys([*list_themes(app.store.folder), self.theme]))
        self.fault = self._fault_of(self.theme)

    def draw_page(self, ui: Ui) -> None:
        left, middle, right = PAGE.columns(3, parts.GAP)
        theme, display = parts.stack(left, TOP_CARDS)
        sound, coaching = parts.stack(middle, TOP_CARDS)
        self._draw_theme(
            ui, parts.card(ui, theme, "Theme", f"{self.themes.index(self.theme) + 1} of {len(self.themes)}")
        )
        self._draw_display(ui, parts.card(ui, display, "Display"))
        self._draw_sound(ui, parts.card(ui, sound, "Sound"))
        self._draw_coaching(ui, parts.card(ui, coaching, "Coaching and real dice"))
        self._draw_keys(ui, parts.card(ui, right, "Keys"))

    def _draw_theme(self, ui: Ui, box: Box) -> None:
        theme = self.app.theme
        picker, preview = parts.stack(box, 46, 10)
        ui.stepper("Theme", picker, self.theme if self.fault else theme.name, self._step_theme)
        if self.fault:
            ui.well(preview, ui.colours.fail)
            ui.text("This theme cannot be used", preview.x + 14, preview.y + 20, 16, ui.colours.fail)
            ui.paragraph(self.fault, parts.stack(preview.inset(14, 6), 28, 0)[1], 14)
        else:
            dice, roles = parts.stack(preview, 110, 12)
            theme_preview.draw_dice(ui, theme, dice)
            theme_preview.draw_roles(ui, theme, roles)

    def _draw_display(self, ui: Ui, box: Box) -> None:
        speed, *rows = box.rows(5, 8)
        ui.stepper("Speed", speed, self.app.settings.speed.title(), self._step_speed, "Game speed")
        for row, name in zip(rows, ("fullscreen", "reduced_motion", "high_contrast", "large_text"), strict=True):
            self._switch(ui, row, name)

    def _draw_sound(self, ui: Ui, box: Box) -> None:
        *rows, mute = box.rows(len(VOLUMES) + 1, 8)
        for row, (name, label) in zip(rows, VOLUMES.items(), strict=True):
            parts.slider(ui, row, label, getattr(self.app.settings, name), partial(self._set_volume, name))
        self._switch(ui, mute, "muted")

    def _draw_coaching(self, ui: Ui, box: Box) -> None:
        tutor, bar, *seats, warning = box.rows(5, 8)
        self._switch(ui, tutor, "tutor")
        self._switch(ui, bar, "win_bar")
        tip = "Roll dice of your own for this side, and enter the faces."
        for seat, row in enumerate(seats):
            ui.switch(row, REAL_DICE[seat], self.app.settings.real_dice[seat], partial(self._flip_real_dice, seat), tip)
        text = "A game played with any of these is marked, and stays off the high-score tables."
        parts.note(ui, text, warning.inset(4, -4), 14, LEFT)

    def _draw_keys(self, ui: Ui, box: Box) -> None:
        app = self.app
        *rows, reset = box.rows(len(REBINDABLE) + 1, 6)
        for row, (action, binding) in zip(rows, REBINDABLE.items(), strict=True):
            ui.tile(Control(f"bind:{action}", row, partial(self._rebind, action)))
            ui.text(binding.title, row.x + 14, row.cy, 16, width=row.w - 100)
            ui.key_cap(cap_of(action, app.settings.keys, False), row.right - 44, row.cy, ui.colours.gold)
        refusal = None if app.settings.keys else "Every key is already in its usual place"
        ui.button(reset, "Reset keys", partial(app.change_settings, keys={}), refusal=refusal)

    def _switch(self, ui: Ui, box: Box, name: str) -> None:
        (label, tip), on = SWITCHES[name], getattr(self.app.settings, name)
        ui.switch(box, label, on, partial(self.app.change_settings, **{name: not on}), tip)

    def _fault_of(self, theme: str) -> str:
        folder = self.app.store.folder
        try:
            read_theme(theme, folder)
        except BadInput as error:
            return str(error).replace(f"{folder}{os.sep}", "")
        return ""

    def _step_theme(self, by: int) -> None:
        self.theme = self.themes[(self.themes.index(self.theme) + by) % len(self.themes)]
        self.fault = self._fault_of(self.theme)
        if not self.fault:
            self.app.change_settings(theme=self.theme)

    def _step_speed(self, by: int) -> None:
        self.app.change_settings(speed=SPEEDS[(SPEEDS.index(self.app.settings.speed) + by) % len(SPEEDS)])

    def _set_volume(self, name: str, volume: float) -> None:
        self.app.change_settings(**{name: volume})
        if name == "dice_volume":
            self.app.sounds.impact("wall", 0.8, 0)

    def _flip_real_dice(self, seat: int) -> None:
        first, second = self.app.settings.real_dice
        self.app.change_settings(real_dice=(first, not second) if seat else (not first, second))

    def _rebind(self, action: str) -> None:
        self.app.push(KeyPrompt(self.app, action))
