"""Moving an action to another key."""

from collections.abc import Mapping

import pygame

from game.language import _
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.keys import FIXED, REBINDABLE, action_of, cap_of, is_chord, key_of, name_of
from game.scenes.ui.scene import Host

# These come down on the way to Alt+Tab and the like.
MODIFIERS = {f"{side} {key}" for side in ("left", "right") for key in ("shift", "ctrl", "alt", "meta", "super")}


def rebound(changes: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    """The player's changes once `action` has `key`. An action that had that key takes the old one."""
    keys = {name: key_of(name, changes) for name in REBINDABLE}
    keys = {name: keys[action] if held == key else held for name, held in keys.items()} | {action: key}
    return {name: held for name, held in keys.items() if held != REBINDABLE[name].key}


class KeyPrompt(Dialog):
    """Waits for a key. Esc, the mouse or a controller can cancel."""

    def __init__(self, host: Host, action: str) -> None:
        text = _("Press the new key. It is {key} now.", key=cap_of(action, host.settings.keys, False))
        super().__init__(host, _(REBINDABLE[action].title), text, [Answer(_("Cancel"), shortcut="back")])
        self.action = action

    def take_key(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key == pygame.K_ESCAPE:
            return False
        key = name_of(event)
        if key in MODIFIERS or is_chord(event):
            pass
        elif key in FIXED:
            self.host.sounds.cue("deny")
            self.text = _(
                "Enter, Tab, Backspace, the digits and the keys that move around always keep their jobs. "
                "Press another key."
            )
        else:
            self._bind(key)
        return True

    def _bind(self, key: str) -> None:
        host = self.host
        holder = action_of(key, host.settings.keys)
        host.preferences.change(keys=rebound(host.settings.keys, self.action, key))
        host.pop()
        if holder and holder != self.action:
            host.toast(
                _(
                    "{action} had that key, and is now {key}",
                    action=_(REBINDABLE[holder].title),
                    key=cap_of(holder, host.settings.keys, False),
                )
            )
