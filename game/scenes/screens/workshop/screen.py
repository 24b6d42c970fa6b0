"""The workshop's screen: the nine activities, a tray to try them in, the editor and the odds."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from art.dice import Design
from art.kit.box import Box, Point
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Advisor
from game.language import N_, _, ngettext, pgettext
from game.rules.dice import ACTIVITIES, COMBO_POINTS, DICE_COUNTS, FAIL, SOLIDS, STEP, STOP, Face, points
from game.scenes.screens.menu import Menu
from game.scenes.screens.workshop.draft import Draft
from game.scenes.screens.workshop.looks import Looks, change_theme
from game.scenes.screens.workshop.odds import Studies, draw_figures, draw_verdict
from game.scenes.screens.workshop.pack_files import PackFiles
from game.scenes.screens.workshop.pickers import FacePicker
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.listing import Listing
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Tray, dice_showing, draw_portrait, draw_scatter
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of, draw_face
from game.session.places import NewGame
from game.storage.store import Store
from game.words.faces import face_tip
from game.words.labels import pack_name

LIST, _REST = menus.split(PAGE, 260)
BENCH, ODDS = menus.split(_REST, 660)
TRAY, _BELOW = menus.stack(BENCH, 318, 12)
EDITOR, BUTTONS = menus.stack(_BELOW, 216, 12)
TRAY_PPU = 43


class Workshop(Menu):
    """Change any activity's dice, throw them, see how they play, and save or play the pack."""

    title = N_("Dice workshop")

    def __init__(self, host: Host, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.files = PackFiles(self, store)
        self.studies = Studies(self, advisor)
        self.list = Listing(self, "activity", len(ACTIVITIES), len(ACTIVITIES), changed=self._take_activity)
        self.tray = Tray(host, TRAY, ppu=TRAY_PPU)
        self.thrown: list[Face] = []  # the last throw's faces, once they are at rest
        self._on_tray: tuple[Design, int] | None = None
        self._throws: list[Point | None] = []  # the throw that has been asked for, as its fling

    @property
    def draft(self) -> Draft:
        return self.files.draft

    @property
    def in_hand(self) -> tuple[Design, int]:
        """The look and number of the dice being edited."""
        return design_of(self.host.theme, self.draft.activity, self.draft.dice), self.draft.dice.dice

    def update(self, seconds: float) -> None:
        self.list.update()
        self.studies.update(self.draft.pack, self.draft.activity, self.draft.replaced, seconds)
        super().update(seconds)
        self.tray.update()
        name = pack_name(self.draft.name)
        self.caption = _("{pack} · not saved", pack=name) if self.draft.unsaved else name
        if self._on_tray != self.in_hand:
            self.thrown = []
            self.host.chores.add((self, self.in_hand), self._lay_out(*self.in_hand))

    def _lay_out(self, design: Design, count: int) -> Iterator[None]:
        """Put new dice on the tray in spare time, unless they are edited or thrown first."""
        for _step in chain(
            self.tray.skins(design), self.host.thrower.prepare(len(design.faces), count, self.tray.half, -1)
        ):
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
            self.thrown = []
            faces = self.host.rng.choices(design.faces, k=count)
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

    def asks_before(self, leaving: Action) -> bool:
        if self.draft.unsaved:
            self.host.close_above(self)
            self.files.leave(leaving)
        return self.draft.unsaved

    def draw_page(self, ui: Ui) -> None:
        self._draw_activities(ui)
        ui.tray(TRAY)
        draw_scatter(ui, self.tray.scatter)
        if self.thrown:
            self._draw_result(ui)
        self._draw_name(ui, Box.around(TRAY.cx, TRAY.y + 16, 380, 40))
        ui.panel(EDITOR)
        self._draw_editor(ui, EDITOR.inset(18, 14))
        draft = self.draft
        (throw, looks, save, play) = BUTTONS._replace(h=BUTTONS.h - 3).columns(4, 10)
        ui.button("throw", throw, _("Throw"), self._throw, shortcut="roll", primary=True)
        ui.button("looks", looks, _("Colours"), self._open_looks, note=_("and roles"))
        ui.button("save-pack", save, _("Save pack"), self.files.save, note=_("dice and names"))
        ui.button("play-it", play, _("Play it"), self._play)
        figures, verdict = menus.stack(ODDS, 356, 12)
        draw_figures(ui, figures, self.studies, draft.dice, draft.replaced)
        draw_verdict(ui, verdict, self.studies, draft.dice, lambda it: partial(draft.set_face, it.slot, it.face))

    def _draw_activities(self, ui: Ui) -> None:
        panel, button = menus.stack(LIST, LIST.h - BUTTONS.h - 12, 12)
        ui.panel(panel)
        for index, row in self.list.tiles(ui, panel.inset(12)):
            activity = ACTIVITIES[index]
            dice = self.draft.pack[activity]
            draw_portrait(ui, design_of(self.host.theme, activity, dice), dice.pieces[0], row.x + 28, row.cy, 42)
            about = f"{dice.dice} × d{len(dice.faces)}"
            if dice != self.draft.opened[activity]:
                about = _("{dice} · changed", dice=about)
            colour = ui.colours.gold if activity == self.draft.activity else None
            words = Box(row.x + 56, row.y, row.w - 64, row.h)
            menus.two_lines(ui, words, self.host.theme.activities[activity], about, colour, 16)
        ui.button("open", button._replace(h=button.h - 3), _("Start from…"), self.files.pick)

    def _draw_name(self, ui: Ui, box: Box) -> None:
        ui.tile(Control("rename", box, self._rename))
        used = ui.text(_("Rename"), box.right - 14, box.cy, 15, ui.colours.gold, align=RIGHT)
        ui.text(ui.theme.activities[self.draft.activity], box.x + 14, box.cy, 20, width=box.w - used - 40)

    def _rename(self) -> None:
        """Ask for the name of the activity in hand. Next goes on to the one after it."""
        self.skip()
        activity = self.draft.activity
        old = self.host.theme.activities[activity]
        number = ACTIVITIES.index(activity) + 1

        def keep(name: str) -> None:
            if name != old:
                change_theme(self, ("activities", activity), name)
                self.files.renamed = True

        def go_on() -> None:
            if self.host.scene is self:  # and not a message about the last name
                self.list.chosen = number
                self.focus = "rename"
                self._take_activity()
                self._rename()

        title = _("Name activity {number} of {count}", number=number, count=len(ACTIVITIES))
        self.host.push(NameEntry(self.host, title, old, keep, go_on=go_on if number < len(ACTIVITIES) else None))

    def _draw_result(self, ui: Ui) -> None:
        dice = self.draft.dice
        faces = self.thrown
        said = [
            ngettext("{n} Fail", "{n} Fails", faces.count(FAIL)),
            ngettext("{n} Stop", "{n} Stops", faces.count(STOP)),
            ngettext("{n} point", "{n} points", points(faces)),
            *([_("combo +{combo}", combo=dice.combo)] if set(dice.pieces) <= set(faces) else []),
        ]
        ui.chip(" · ".join(said), TRAY.cx, TRAY.bottom - 10, ui.colours.gold, width=TRAY.w - 80)

    def _draw_editor(self, ui: Ui, box: Box) -> None:
        draft = self.draft
        dice = self.draft.dice
        counts, solids = Box(box.x, box.y + 18, box.w, 38).columns(2, 24)
        faces = Box(box.x, box.y + 84, box.w, 48)
        combo, reset = Box(box.x, box.bottom - 42, box.w, 42).columns(2, 24)
        for label, row in (
            (_("Number of dice"), counts),
            (pgettext("shape of a die", "Solid"), solids),
            (_("Faces: pick one to change it"), faces),
        ):
            ui.caps(label, row.x + 2, row.y - 12, width=row.w)
        ui.options("dice", counts, {count: str(count) for count in DICE_COUNTS}, dice.dice, draft.set_count)
        ui.options("solid", solids, {sides: f"d{sides}" for sides in SOLIDS}, len(dice.faces), draft.set_solid)
        for slot, (cell, face) in enumerate(zip(faces.columns(len(dice.faces), 6), dice.faces, strict=True)):
            ui.tile(Control(f"face:{slot}", cell, partial(self._edit_face, slot), tip=face_tip(face, dice)))
            if face.isdigit():
                ui.text(face, cell.cx, cell.cy, 21, weight="Black", align=CENTRE, width=cell.w - 8)
            else:
                draw_face(ui, face, cell.cx, cell.cy, 30)
        ui.stepper("combo", combo, str(dice.combo), self._step_combo, _("Combo points"))
        undo = partial(draft.set_dice, draft.replaced)
        refusal = _("Nothing has changed") if dice == draft.replaced else None
        ui.button("undo", reset._replace(h=40), _("Undo the changes"), undo, refusal=refusal)

    def _open_looks(self) -> None:
        self.skip()
        self.files.renamed = True
        self.host.push(Looks(self.host, self.draft.activity, self.draft.dice))

    def _take_activity(self) -> None:
        self.draft.activity = ACTIVITIES[self.list.chosen]

    def _edit_face(self, slot: int) -> None:
        self.skip()
        self.host.push(FacePicker(self.host, self.draft.dice, slot, partial(self.draft.set_face, slot)))

    def _step_combo(self, by: int) -> None:
        if (combo := self.draft.dice.combo + by * STEP) in COMBO_POINTS:
            self.draft.set_combo(combo)
        else:
            self.host.toast(
                _("A combo is worth {least} to {most} points", least=COMBO_POINTS[0], most=COMBO_POINTS[-1])
            )

    def _throw(self, fling: Point | None = None) -> None:
        self.skip()
        self._throws = [fling]
        self.resume()

    def _play(self) -> None:
        if self.draft.unsaved or self.files.names_unsaved:
            self.files.save(self._play)
        else:
            self.studies.cancel()
            self.host.visit(NewGame(pack=self.draft.name))
