"""Which key or controller button stands for which action."""

import string
import sys
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.language import N_, NP_, _


class Binding(NamedTuple):
    """An action that a player may move to another key."""

    title: str
    key: str


REBINDABLE = {
    "roll": Binding(N_("Roll"), "space"),
    "stop": Binding(NP_("end the turn", "Stop"), "s"),
    "pick": Binding(N_("Put the pick back"), "b"),
    "hint": Binding(N_("Hint"), "h"),
    "figures": Binding(N_("All the figures"), "f"),
    "log": Binding(N_("Log of moves"), "l"),
    "rules": Binding(N_("Rules"), "f1"),
    "auto": Binding(N_("Auto-roll"), "a"),
    "skip": Binding(N_("Skip to the end"), "k"),
    "again": Binding(N_("Play again"), "r"),
    "mute": Binding(N_("Mute"), "m"),
    "fullscreen": Binding(N_("Full screen"), "f11"),
}
# These never move, so that no choice of keys can lock a player in.
FIXED = {
    "return": "confirm",
    "enter": "confirm",
    "escape": "back",
    "tab": "next",
    **{name: name for name in ("up", "down", "left", "right", "page up", "page down", "home", "end", "backspace")},
    **{digit: digit for digit in "0123456789"},
    **{f"[{digit}]": digit for digit in "0123456789"},
}
KEY_CAPS = {
    "confirm": NP_("key", "Enter"),
    "back": NP_("key", "Esc"),
    "backspace": NP_("key", "Bksp"),
    "page up": NP_("key", "PgUp"),
    "page down": NP_("key", "PgDn"),
    "space": NP_("key", "Space"),
    "left": NP_("key", "Left"),
    "right": NP_("key", "Right"),
    "next": NP_("key", "Tab"),
}
# Keys by their place, which is USB's number for them, with the names that they have on a US keyboard.
DIGIT_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
PLACES = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)) | dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS))

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: "roll",
    pygame.CONTROLLER_BUTTON_Y: "stop",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "hint",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "log",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "figures",
    pygame.CONTROLLER_BUTTON_BACK: "rules",
    pygame.CONTROLLER_BUTTON_START: "back",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
BUTTON_CAPS = {
    "confirm": "A",
    "back": "B",
    "roll": "X",
    "stop": "Y",
    "pick": "LS",
    "figures": "RS",
    "hint": "LB",
    "log": "RB",
    # Translators: the button that is marked Back, View or Select. Keep it short.
    "rules": NP_("controller button", "Back"),
}


def name_of(event: pygame.Event) -> str:
    """A key's name: what it types if that is Latin, or else what a US keyboard has in its place."""
    place = getattr(event, "scancode", 0)
    if place in DIGIT_ROW:  # AZERTY's digits need Shift
        return DIGIT_ROW[place]
    typed = chr(event.key) if 127 < event.key <= sys.maxunicode else ""
    if typed and unicodedata.name(typed, "").startswith("LATIN"):
        return typed.lower()
    named = "" if typed or not event.key else pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    return named.lower() or PLACES.get(place) or typed.lower() or f"key {place}"


def is_chord(event: pygame.Event) -> bool:
    """Whether Ctrl, Alt or Cmd is down, which makes a key the system's and not the game's."""
    return bool(getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI))


def key_of(action: str, changes: Mapping[str, str]) -> str:
    """The name of a rebindable action's key, given the player's changes."""
    usual = REBINDABLE[action].key  # unless the player has given that key to another action
    return changes.get(action, "" if usual in map(str.lower, changes.values()) else usual).lower()


def action_of(key: str, changes: Mapping[str, str]) -> str | None:
    """The action of a key, by its name."""
    return FIXED.get(key) or next((action for action in REBINDABLE if key and key_of(action, changes) == key), None)


def cap_of(action: str, changes: Mapping[str, str], controller: bool) -> str:
    """What to print on an action's key cap; empty if this device has no button for it."""
    if controller:
        return _(BUTTON_CAPS[action]) if action in BUTTON_CAPS else ""
    key = key_of(action, changes) if action in REBINDABLE else action
    return _(KEY_CAPS[key]) if key in KEY_CAPS else key.title()
