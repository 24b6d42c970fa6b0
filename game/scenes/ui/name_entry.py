"""Typing a name, on the real keyboard or on one that the mouse and controller can work."""

from collections.abc import Callable
from functools import partial

import pygame

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.lettering import measure
from game.language import _, pgettext
from game.language.names import shown_name
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.keys import name_of
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.storage.formats.fields import NAME_LIMIT, without_controls
from game.storage.formats.record import clean_name

BOX = Box.around(*STAGE.centre, 700, 500)
FIELD = Box(BOX.x + 30, BOX.y + 74, BOX.w - 60, 56)
KEY_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'._")
NAVIGATION = {pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB}
NAVIGATION |= {pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT}


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # older X11 programs offer Latin-1
        return error.object.decode("latin-1")
    except pygame.error:
        return ""


class NameEntry(Scene):
    """Asks for a name and hands it to `done`. The first letter typed replaces the old name."""

    overlay = True

    def __init__(
        self,
        host: Host,
        title: str,
        name: str,
        done: Callable[[str], object],
        optional: bool = False,
        go_on: Action | None = None,
    ) -> None:
        super().__init__(host)
        self.optional = optional  # whether it may be left empty
        self.go_on = go_on  # to the next of several names
        self.title = title
        self.name = name
        self.done = done
        self.untouched = True
        self.capitals = True
        self.composing = ""  # what an input method has yet to hand over
        host.display.type_at(FIELD)
        pygame.key.start_text_input()

    def take_key(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self.composing = without_controls(event.text)
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            if not (self.untouched and event.text.isspace()):  # the Space that opened this dialog
                self._type(event.text)
        elif self.composing:
            pass  # the keys are the input method's
        elif event.key in NAVIGATION:
            return False
        elif event.key == pygame.K_BACKSPACE:
            self._erase()
        elif name_of(event) == "v" and getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._type(" ".join(_clipboard().split()))
        self.focus = None  # so that Enter means Done
        return True

    def back(self) -> None:
        pygame.key.stop_text_input()
        self.host.pop()

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        box = BOX
        field = FIELD
        ui.panel(box)
        ui.heading(self.title, box.cx, box.y + 42, 28, width=box.w - 60)
        ui.well(field, c.gold)
        typed = ("" if self.composing else shown_name(self.name)) if self.untouched else self.name
        shown = typed + self.composing
        while measure(shown, ui.type(24)) > field.w - 44:
            shown = "…" + shown[max(2, len(shown) // 8) :]
        width = ui.text(shown, field.x + 18, field.cy, 24, c.gold if self.untouched else c.text)
        ui.text("|", field.x + 19 + width, field.cy, 24, c.muted, weight="Medium")
        if len(self.name) > NAME_LIMIT * 0.75:
            length = _("{count} of {total}", count=len(self.name), total=NAME_LIMIT)
            ui.text(length, field.right, field.bottom + 10, 12, c.muted, align=RIGHT)

        *rows, last = Box(field.x, box.y + 152, field.w, 252).rows(len(KEY_ROWS) + 1, 8)
        for row, letters in zip(rows, KEY_ROWS, strict=True):
            for cell, letter in zip(row.columns(len(letters), 8), letters, strict=True):
                shown = letter.upper() if self.capitals else letter
                self._key(ui, cell, letter, shown, partial(self._type, shown))
        extras: dict[str, tuple[str, Action]] = {
            "shift": (pgettext("key", "Shift"), self._shift),
            "space": (pgettext("key", "Space"), partial(self._type, " ")),
            "erase": (pgettext("key", "Erase"), self._erase),
        }
        for cell, (name, (label, act)) in zip(last.columns(len(extras), 8), extras.items(), strict=True):
            self._key(ui, cell, name, label, act)

        count = 3 if self.go_on else 2
        cancel, done, *following = Box.around(box.cx, box.bottom - 50, 210 * count, 48).columns(count, 16)
        ui.button("cancel", cancel, _("Cancel"), self.back, shortcut="back")
        refusal = None if self.optional or clean_name(self.name) else _("Type a name")
        ui.button("done", done, _("Done"), self._finish, primary=True, refusal=refusal)
        for cell in following:
            ui.button(
                "go-on",
                cell,
                pgettext("name to type", "Next"),
                self._next,
                shortcut="next",
                refusal=refusal,
                harmless=True,
            )

    def _key(self, ui: Ui, box: Box, name: str, label: str, act: Action) -> None:
        ui.tile(Control(f"key:{name}", box, act, repeats=True, cue="focus"))
        ui.text(label, box.cx, box.cy, 19, align=CENTRE)

    def _type(self, text: str) -> None:
        self.name = (("" if self.untouched else self.name) + without_controls(text))[:NAME_LIMIT]
        self.untouched = False
        self.capitals = self.name.endswith(" ")

    def _erase(self) -> None:
        self.name = "" if self.optional and self.untouched else self.name[:-1]
        self.untouched = False
        self.capitals = not self.name

    def _shift(self) -> None:
        self.capitals = not self.capitals

    def _finish(self) -> None:
        self.back()
        self.done(clean_name(self.name))

    def _next(self) -> None:
        self._finish()
        if self.go_on:
            self.go_on()
