"""The workshop's screen: the nine activities, a tray to try them in, the editor and the odds."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from art.dice import Design
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.rules.dice import ACTIVITIES, COMBO_POINTS, DICE_COUNTS, FAIL, SOLIDS, STEP, STOP, Face, points, stock_dice
from game.scenes.menus import parts
from game.scenes.menus.listing import Listing
from game.scenes.menus.menu import Menu
from game.scenes.menus.phrases import pack_name
from game.scenes.menus.workshop.draft import Draft
from game.scenes.menus.workshop.odds import Studies, draw_bust_odds, draw_study
from game.scenes.menus.workshop.pickers import FacePicker
from game.scenes.menus.workshop.shelf import Shelf
from game.scenes.setup import Setup
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Control
from game.scenes.ui.script import Script, Scripted
from game.scenes.ui.tray import Tray, dice_showing, draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.words import face_name, face_tip
from game.storage.daily import counted

if TYPE_CHECKING:
    from game.scenes.app import App

LIST, _REST = parts.split(PAGE, 260)
BENCH, ODDS = parts.split(_REST, 660)
TRAY, _BELOW = parts.stack(BENCH, 318, 12)
EDITOR, BUTTONS = parts.stack(_BELOW, 216, 12)
TRAY_PPU = 43


class Workshop(Menu, Scripted):
    """Change any activity's dice, throw them, see how they play, and save or play the pack."""

    title = "Dice workshop"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.shelf, self.studies = Shelf(self), Studies(app.advisor)
        self.list = Listing(self, "activity", len(ACTIVITIES), len(ACTIVITIES), changed=self._take_activity)
        self.tray = Tray(app, TRAY, ppu=TRAY_PPU)
        self.thrown: list[Face] = []  # the last throw's faces, once they are at rest
        self._on_tray: tuple[Design, int] | None = None
        self._throws: list[Point | None] = []  # the throw that has been asked for, as its fling

    @property
    def draft(self) -> Draft:
        return self.shelf.draft

    @property
    def in_hand(self) -> tuple[Design, int]:
        """The look and number of the dice being edited."""
        return self.app.design(self.draft.activity, self.draft.dice), self.draft.dice.dice

    def update(self, seconds: float) -> None:
        self.list.update()
        self.studies.update(self.draft.dice, seconds)
        super().update(seconds)
        self.tray.update()
        self.over = pack_name(self.draft.name) + (" · not saved" if self.draft.unsaved else "")
        if self._on_tray != self.in_hand:
            self.thrown = []
            self.app.chore((self, self.in_hand), self._lay_out(*self.in_hand))

    def _lay_out(self, design: Design, count: int) -> Iterator[None]:
        """Put new dice on the tray in spare time, unless they are edited or thrown first."""
        for _ in chain(self.tray.skins(design), self.app.thrower.prepare(len(design.faces), count, self.tray.half, -1)):
            if self.in_hand != (design, count):
                return
            yield
        if self._on_tray != self.in_hand == (design, count) and self.tray.progress == 1:
            self.tray.lay(dice_showing(design, [*dict.fromkeys(design.faces), *design.faces][:count]))
            self._placed(design, count)

    def _placed(self, design: Design, count: int) -> None:
        self._on_tray = design, count
        self.tray.expect(design, count)

    def script(self) -> Script:
        while True:
            while not self._throws:
                yield
            design, count = self.in_hand
            yield from self.work(self.tray.skins(design))
            self.thrown, faces = [], self.app.rng.choices(design.faces, k=count)
            seconds = self.tray.throw(dice_showing(design, faces), -1, self._throws.pop())
            self._placed(design, count)
            for elapsed in self.during(seconds):
                self.tray.show(elapsed)
                yield
            self.tray.show(seconds, audible=False)
            self.thrown = faces

    def skip(self) -> bool:
        super().skip()
        return False  # editing never waits for a throw, so the key still does its own job

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        if fling := self.tray.fling(start, end, velocity):
            self._throw(fling)

    def back(self) -> None:
        self.shelf.leave(self._close)

    def quit(self) -> None:
        self.shelf.leave(super().quit)

    def draw_page(self, ui: Ui) -> None:
        self._draw_activities(ui)
        ui.tray(TRAY)
        self.tray.draw_dice(ui)
        if self.thrown:
            self._draw_result(ui)
        ui.panel(EDITOR)
        self._draw_editor(ui, EDITOR.inset(18, 14))
        throw, rest = parts.split(BUTTONS._replace(h=BUTTONS.h - 3), 260)
        save, play = rest.columns(2, parts.GAP)
        ui.button(throw, "Throw", self._throw, shortcut="roll", primary=True)
        ui.button(save, "Save pack", self.shelf.save)
        ui.button(play, "Play it", self._play, tip="The computer solves these dice once, before their first game.")
        bust, study = parts.stack(ODDS, TRAY.h, 12)
        draw_bust_odds(ui, bust, self.draft.dice)
        draw_study(ui, study, self.studies.of(self.draft.dice))

    def _draw_activities(self, ui: Ui) -> None:
        panel, button = parts.stack(LIST, LIST.h - BUTTONS.h - 12, 12)
        ui.panel(panel)
        for index, row in self.list.tiles(ui, panel.inset(12)):
            activity = ACTIVITIES[index]
            dice = self.draft.pack[activity]
            draw_portrait(ui, self.app.design(activity, dice), dice.pieces[0], row.x + 28, row.cy, 42)
            about = f"{dice.dice} × d{len(dice.faces)}" + ("" if dice == stock_dice()[activity] else " · changed")
            colour = ui.colours.gold if activity == self.draft.activity else None
            words = Box(row.x + 56, row.y, row.w - 64, row.h)
            parts.two_lines(ui, words, self.app.theme.activities[activity], about, colour, 16)
        ui.button(button._replace(h=button.h - 3), "Start from…", self.shelf.pick, name="Open")

    def _draw_result(self, ui: Ui) -> None:
        dice, faces = self.draft.dice, self.thrown
        said = [counted(faces.count(face), face_name(face)) for face in (FAIL, STOP)]
        said += [f"{points(faces)} points", *([f"combo +{dice.combo}"] if set(dice.pieces) <= set(faces) else [])]
        ui.chip(" · ".join(said), TRAY.cx, TRAY.bottom - 10, ui.colours.gold, width=TRAY.w - 80)

    def _draw_editor(self, ui: Ui, box: Box) -> None:
        draft, dice = self.draft, self.draft.dice
        counts, solids = Box(box.x, box.y + 18, box.w, 38).columns(2, 24)
        faces = Box(box.x, box.y + 84, box.w, 48)
        combo, reset = Box(box.x, box.bottom - 42, box.w, 42).columns(2, 24)
        for label, row in (("Number of dice", counts), ("Solid", solids), ("Faces: pick one to change it", faces)):
            ui.caps(label, row.x + 2, row.y - 12)
        ui.options("dice", counts, {count: str(count) for count in DICE_COUNTS}, dice.dice, draft.set_count)
        ui.options("solid", solids, {sides: f"d{sides}" for sides in SOLIDS}, len(dice.faces), draft.set_solid)
        for slot, (cell, face) in enumerate(zip(faces.columns(len(dice.faces), 6), dice.faces, strict=True)):
            ui.tile(Control(f"face:{slot}", cell, partial(self._edit_face, slot), tip=face_tip(face, dice)))
            if face.isdigit():
                ui.text(face, cell.cx, cell.cy, 21, weight="Black", align=CENTRE, width=cell.w - 8)
            else:
                parts.face_sign(ui, face, cell.cx, cell.cy, 30)
        ui.stepper("Combo", combo, str(dice.combo), self._step_combo, "Combo points")
        stock = stock_dice()[draft.activity]
        refusal = "These are the stock dice" if dice == stock else None
        ui.button(reset._replace(h=40), "Back to stock", partial(draft.set_dice, stock), refusal=refusal)

    def _take_activity(self) -> None:
        self.draft.activity = ACTIVITIES[self.list.chosen]

    def _edit_face(self, slot: int) -> None:
        self.skip()
        self.app.push(FacePicker(self.app, self.draft.dice, slot, partial(self.draft.set_face, slot)))

    def _step_combo(self, by: int) -> None:
        if (combo := self.draft.dice.combo + by * STEP) in COMBO_POINTS:
            self.draft.set_combo(combo)
        else:
            self.app.toast(f"A combo is worth {COMBO_POINTS[0]} to {COMBO_POINTS[-1]} points")

    def _throw(self, fling: Point | None = None) -> None:
        self.skip()
        self._throws = [fling]
        self.resume()

    def _play(self) -> None:
        if self.draft.unsaved:
            self.shelf.save(self._play)
        else:
            self.studies.cancel()
            self.app.push(Setup(self.app, pack=self.draft.name))

    def _close(self) -> None:
        self.studies.cancel()
        self.app.pop()
