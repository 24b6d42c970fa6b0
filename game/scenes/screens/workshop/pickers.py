"""The workshop's two pop-ups: one picks a face, the other a pack."""

from collections.abc import Callable, Sequence
from functools import partial

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.language import _
from game.rules.dice import ALL_FACES, Activity, Face
from game.scenes.screens.workshop.draft import face_refusal
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.folders import show_folder
from game.scenes.ui.listing import Listing
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_face
from game.storage.formats.toml_files import PACKS
from game.words.faces import face_name
from game.words.labels import pack_name

MOST_PACK_ROWS = 6
PACK_ROW = 54


def _popup(ui: Ui, scene: Scene, title: str, width: float, height: float) -> Box:
    """A titled panel with a Cancel button; returns the room between the two."""
    box = Box.around(*STAGE.centre, width, height)
    ui.panel(box)
    ui.heading(title, box.cx, box.y + 42, 28, width=box.w - 60)
    ui.button("cancel", Box.around(box.cx, box.bottom - 48, 200, 46), _("Cancel"), scene.back, shortcut="back")
    return Box(box.x + 28, box.y + 78, box.w - 56, box.h - 166)


class FacePicker(Scene):
    """Offers every face for one slot. Those that would break the die are barred, and say why."""

    overlay = True

    def __init__(self, host: Host, dice: Activity, slot: int, done: Callable[[Face], object]) -> None:
        super().__init__(host)
        self.slot = slot
        self.face = dice.faces[slot]
        self.done = done
        self.refusals = {face: face_refusal(dice, slot, face) for face in ALL_FACES}
        reasons = [reason for reason in self.refusals.values() if reason]
        self.reason = max(reasons, key=reasons.count) if len(reasons) > len(dice.pieces) else ""

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        box = _popup(ui, self, _("Face {number}", number=self.slot + 1), 720, 400)
        signs, rest = menus.stack(box, 100, 10)
        numbers, note = menus.stack(rest, 66, 10)
        for row, scoring in ((signs, False), (numbers, True)):
            faces = [face for face in ALL_FACES if face.isdigit() == scoring]
            for cell, face in zip(row.columns(len(faces), 8), faces, strict=True):
                refusal = self.refusals[face]
                chosen = face == self.face
                ui.tile(
                    Control(f"pick:{face}", cell, partial(self._pick, face), refusal=refusal, default=chosen), chosen
                )
                with ui.faded(0.3 if refusal else 1):
                    draw_face(ui, face, cell.cx, cell.cy - (0 if scoring else 13), 42)
                if not scoring:
                    ink = c.muted if refusal else c.text
                    ui.text(face_name(face), cell.cx, cell.bottom - 20, 15, ink, align=CENTRE, width=cell.w - 8)
        menus.note(
            ui, self.reason or _("A die has a Fail, a Stop and 2 to 4 different pieces. The rest is up to you."), note
        )

    def _pick(self, face: Face) -> None:
        self.host.pop()
        self.done(face)


class PackPicker(Scene):
    """Offers the stock dice and the saved packs."""

    overlay = True

    def __init__(self, host: Host, names: Sequence[str], current: str, done: Callable[[str], object]) -> None:
        super().__init__(host)
        self.names = names
        self.done = done
        chosen = names.index(current) if current in names else 0
        self.list = Listing(self, "pack", len(names), min(len(names), MOST_PACK_ROWS), chosen)

    def update(self, seconds: float) -> None:
        self.list.update()

    def scroll(self, rows: int) -> None:
        self.list.scroll(rows)

    def draw(self, ui: Ui) -> None:
        height = PACK_ROW * self.list.rows - 6
        rows, rest = menus.stack(_popup(ui, self, _("Start from"), 560, height + 262), height, 8)
        note, button = menus.stack(rest, 40, 4)
        for index, row in self.list.tiles(ui, rows, self._pick):
            ui.text(pack_name(self.names[index]), row.x + 18, row.cy, 18, width=row.w - 36)
        menus.note(ui, _("Packs that you save, or drop on the window, appear here."), note, 14)
        folder = partial(show_folder, self.host, self.host.preferences.folder / PACKS)
        ui.button("packs-folder", button.inset(110, 0), _("Open the packs folder"), folder)

    def _pick(self, index: int) -> None:
        self.host.pop()
        self.done(self.names[index])
