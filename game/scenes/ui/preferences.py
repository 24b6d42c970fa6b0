"""The settings and the theme, as this launch has them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import pygame

from art.themes import Theme
from game.language import speak
from game.language.catalogue import catalogue, nearest
from game.rules.errors import BadInput
from game.storage.formats.settings import Settings
from game.storage.formats.themes import DEFAULT, PLAIN, shown_theme
from game.storage.store import Store


def speak_as_asked(code: str | None) -> None:
    """Speak a language, or else the first of the system's that the game has, or else English."""
    system = (f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales())
    speak(catalogue(nearest([code or "", *system])))


class Preferences:
    """The store holds the one copy of the settings. A command-line flag overrides one until the player changes it."""

    def __init__(self, store: Store, flags: Mapping[str, Any], tell: Callable[[str], object]) -> None:
        self.folder = store.folder
        self._store = store
        self._flags = dict(flags)
        self._tell = tell
        self.on_change: Callable[[], object] = lambda: None
        self._load_theme()

    @property
    def settings(self) -> Settings:
        return replace(self._store.settings, **self._flags) if self._flags else self._store.settings

    def change(self, **changes: Any) -> None:
        """Apply and remember new settings."""
        self._flags = {name: value for name, value in self._flags.items() if name not in changes}
        self._store.save_settings(replace(self._store.settings, **changes))
        if "language" in changes:
            speak_as_asked(self.settings.language)
        if changes.keys() & {"theme", "high_contrast", "language"}:
            self._load_theme()
        self.on_change()

    def _load_theme(self) -> None:
        try:
            tables = shown_theme(self.settings.theme or DEFAULT, self.folder)
        except BadInput as error:
            self._tell(str(error))
            tables = shown_theme(PLAIN, self.folder)
        self.theme = Theme.from_tables(tables)
        self.colours = self.theme.colours.high_contrast() if self.settings.high_contrast else self.theme.colours
