"""The quiet links under the two panels."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import LEFT, RIGHT
from game.language import _
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui

TAKE_BACK = Box(24, 702, 170, 17)
FIGURES = Box(1086, 702, 170, 17)


def draw_take_back(ui: Ui, act: Action) -> None:
    """The link that undoes a choice."""
    _link(ui, Control("take-back", TAKE_BACK, act, "backspace", radius=6, label=_("Take back")), LEFT)


def draw_figures_link(ui: Ui, host: Host, flip: Action | None = None) -> None:
    """The link that keeps every figure on, or hides them again. `flip` is for one seat's own setting."""
    flip = flip or partial(host.preferences.change, figures=not ui.settings.figures)
    # Translators: figures are the table's exact numbers and chances.
    label = _("Hide figures") if ui.settings.figures else _("Figures")
    _link(ui, Control("figures-link", FIGURES, flip, "figures", repeats=True, radius=6, label=label), RIGHT)


def _link(ui: Ui, control: Control, align: float) -> None:
    """Its label at the outer end, then its key."""
    c = ui.colours
    box = control.box.inset(10, 0)
    colour = c.text if ui.add(control) else c.muted
    x = box.x + box.w * align
    used = ui.text(control.label, x, box.cy, 14, colour, align=align) + 8
    with ui.aside():
        ui.text(ui.cap(control.shortcut), x - used if align else x + used, box.cy, 13, c.brass, align=align)
