"""The settings, all on one page. Every change applies and is saved at once."""

import os
from functools import partial

from art.kit.box import Box
from art.kit.canvas import LEFT
from game.language import N_, _, spoken
from game.language.catalogue import catalogue
from game.rules.errors import BadInput
from game.scenes.screens.key_prompt import KeyPrompt
from game.scenes.screens.language import LanguageChoice
from game.scenes.screens.menu import Menu
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Control
from game.scenes.ui.keys import REBINDABLE, cap_of
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views import theme_preview
from game.storage.formats.settings import BANKING, SPEEDS
from game.storage.formats.themes import DEFAULT, list_themes, read_theme

TOP_CARDS = 272
VOLUMES = {"dice_volume": N_("Dice"), "effects_volume": N_("Effects"), "music_volume": N_("Music")}
SWITCHES = {
    "muted": (N_("Mute"), ""),
    "fullscreen": (N_("Full screen"), ""),
    "reduced_motion": (N_("Reduced motion"), N_("No shake and no flashes.")),
    "high_contrast": (N_("High contrast"), N_("Darker grounds, lighter text and firmer outlines.")),
    "large_text": (N_("Larger text"), N_("Small text grows wherever there is room.")),
    "figures": (N_("All the figures"), N_("The table shows every figure, not only those that you point at.")),
    "rival_lines": (N_("Rivals talk"), N_("Turn this off to silence the rivals’ remarks.")),
    "tutor": (N_("Tutor"), N_("Before a costly move, says what it gives up and lets you think again.")),
    "win_bar": (N_("Win-chance bar"), N_("Shows the chance to win a duel or clear a stage.")),
}
SPEED_NAMES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
BANKING_NAMES = {"by-hand": N_("By hand"), "pick": N_("Pick for me"), "roll-on": N_("Pick, roll on")}
REAL_DICE = (N_("Real dice for the first player"), N_("Real dice for the opponent"))


class SettingsScreen(Menu):
    """Opened from the title, and from the pause menu in the middle of a game."""

    over, title = N_("Saved as you go"), N_("Settings")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.theme = host.settings.theme or DEFAULT  # the one shown, which is in use unless it has a `fault`
        self.themes = list(dict.fromkeys([*list_themes(host.preferences.folder), self.theme]))
        self.reveal()

    def reveal(self) -> None:
        self.fault = self._fault_of(self.theme)

    def draw_page(self, ui: Ui) -> None:
        left, middle, right = PAGE.columns(3, menus.GAP)
        theme, display = menus.stack(left, TOP_CARDS)
        sound, coaching = menus.stack(middle, TOP_CARDS)
        which = _("{count} of {total}", count=self.themes.index(self.theme) + 1, total=len(self.themes))
        self._draw_theme(ui, menus.card(ui, theme, _("Theme"), which))
        self._draw_display(ui, menus.card(ui, display, _("Pace and display")))
        silence = "" if self.host.sounds.audible else _("No audio device found")
        self._draw_sound(ui, menus.card(ui, sound, _("Sound"), silence))
        self._draw_coaching(ui, menus.card(ui, coaching, _("Coaching and real dice")))
        language, keys = menus.stack(right, 56)
        self._draw_language(ui, language)
        self._draw_keys(ui, menus.card(ui, keys, _("Keys")))

    def _draw_language(self, ui: Ui, box: Box) -> None:
        label = _("Language: {language}", language=catalogue(spoken()).name)
        ui.button("language", box, label, lambda: self.host.push(LanguageChoice(self.host)))

    def _draw_theme(self, ui: Ui, box: Box) -> None:
        theme = self.host.theme
        picker, preview = menus.stack(box, 46, 10)
        ui.stepper("theme", picker, self.theme if self.fault else theme.name, self._step_theme)
        if self.fault:
            ui.well(preview, ui.colours.fail)
            ui.text(
                _("This theme cannot be used"),
                preview.x + 14,
                preview.y + 20,
                16,
                ui.colours.fail,
                width=preview.w - 28,
            )
            ui.paragraph(self.fault, menus.stack(preview.inset(14, 6), 28, 0)[1], 14)
        else:
            dice, roles = menus.stack(preview, 110, 12)
            theme_preview.draw_dice(ui, theme, dice)
            theme_preview.draw_roles(ui, theme, roles)

    def _draw_display(self, ui: Ui, box: Box) -> None:
        speed, banking, *rows = box.rows(7, 4)
        ui.stepper("banking", banking, _(BANKING_NAMES[ui.settings.banking]), self._step_banking, _("Banking"))
        ui.stepper("speed", speed, _(SPEED_NAMES[ui.settings.speed]), self._step_speed, _("Game speed"))
        for row, name in zip(
            rows, ("figures", "fullscreen", "reduced_motion", "high_contrast", "large_text"), strict=True
        ):
            self._switch(ui, row, name)

    def _draw_sound(self, ui: Ui, box: Box) -> None:
        *rows, last = box.rows(len(VOLUMES) + 1, 8)
        for row, (name, label) in zip(rows, VOLUMES.items(), strict=True):
            menus.slider(ui, name, row, _(label), getattr(self.host.settings, name), partial(self._set_volume, name))
        for cell, name in zip(last.columns(2, 8), ("muted", "rival_lines"), strict=True):
            self._switch(ui, cell, name)

    def _draw_coaching(self, ui: Ui, box: Box) -> None:
        tutor, bar, *seats, warning = box.rows(5, 8)
        self._switch(ui, tutor, "tutor")
        self._switch(ui, bar, "win_bar")
        tip = _("Roll dice of your own for this side, and enter the faces.")
        for seat, row in enumerate(seats):
            flip = partial(self._flip_real_dice, seat)
            ui.switch(f"real_dice:{seat}", row, _(REAL_DICE[seat]), ui.settings.real_dice[seat], flip, tip)
        text = _("A game played with any of these is marked, and stays off the high-score tables.")
        menus.note(ui, text, warning.inset(4, -4), 14, LEFT)

    def _draw_keys(self, ui: Ui, box: Box) -> None:
        host = self.host
        *rows, reset = box.rows(len(REBINDABLE) + 1, 6)
        for row, (action, binding) in zip(rows, REBINDABLE.items(), strict=True):
            ui.tile(Control(f"bind:{action}", row, partial(self._rebind, action)))
            ui.text(_(binding.title), row.x + 14, row.cy, 16, width=row.w - 100)
            ui.key_cap(cap_of(action, host.settings.keys, False), row.right - 44, row.cy, ui.colours.gold)
        refusal = None if host.settings.keys else _("Every key is already in its usual place")
        ui.button("reset-keys", reset, _("Reset keys"), partial(host.preferences.change, keys={}), refusal=refusal)

    def _switch(self, ui: Ui, box: Box, name: str) -> None:
        (label, tip) = SWITCHES[name]
        on = getattr(self.host.settings, name)
        ui.switch(name, box, _(label), on, partial(self.host.preferences.change, **{name: not on}), _(tip))

    def _fault_of(self, theme: str) -> str:
        folder = self.host.preferences.folder
        try:
            read_theme(theme, folder)
        except BadInput as error:
            return str(error).replace(f"{folder}{os.sep}", "")
        return ""

    def _step_theme(self, by: int) -> None:
        self.theme = self.themes[(self.themes.index(self.theme) + by) % len(self.themes)]
        self.fault = self._fault_of(self.theme)
        if not self.fault:
            self.host.preferences.change(theme=self.theme)

    def _step_speed(self, by: int) -> None:
        self.host.preferences.change(speed=SPEEDS[(SPEEDS.index(self.host.settings.speed) + by) % len(SPEEDS)])

    def _step_banking(self, by: int) -> None:
        self.host.preferences.change(banking=BANKING[(BANKING.index(self.host.settings.banking) + by) % len(BANKING)])

    def _set_volume(self, name: str, volume: float) -> None:
        self.host.preferences.change(**{name: volume})
        if name == "dice_volume":
            self.host.sounds.impact("wall", 0.8, 0)

    def _flip_real_dice(self, seat: int) -> None:
        first, second = self.host.settings.real_dice
        self.host.preferences.change(real_dice=(first, not second) if seat else (not first, second))

    def _rebind(self, action: str) -> None:
        self.host.push(KeyPrompt(self.host, action))
