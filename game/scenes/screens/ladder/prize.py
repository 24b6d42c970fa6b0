"""What winning brings: a rival's dice, and at the top an ending."""

from collections.abc import Mapping

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.language import _
from game.rivals import RIVALS, Rival
from game.scenes.ui import flourishes
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.rival import draw_living, draw_own_dice, draw_speech
from game.scenes.views.signs import draw_rival
from game.storage.formats.packs import rival_pack
from game.words.labels import pack_name, short
from game.words.next_run import kit_name

PARTING_SECONDS = 0.7  # between one rival's last words and the next one's


def _celebrate(scene: Scene, y: float, bursts: int) -> None:
    for number in range(bursts):
        spot = STAGE.cx + (number * 2 % 5 - 2) * 130, y
        scene.effects.start(number, 1, flourishes.burst(spot, scene.host.colours.gold, 110, "star"), number * 0.22)


class Prize(Scene):
    """A beaten rival hands over its dice and its kit."""

    overlay = wary = True

    def __init__(self, host: Host, rival: Rival, coming: Rival | None, then: Action | None) -> None:
        super().__init__(host)
        self.rival = rival
        self.coming = coming
        self.then = then
        host.sounds.cue("achievement")
        _celebrate(self, 330, 3)

    def back(self) -> None:
        self.host.pop()
        if self.then:
            self.then()

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        box = Box.around(*STAGE.centre, 620, 520)
        ui.panel(box, c.gold)
        draw_rival(ui, self.rival.id, box.cx, box.y - 6, 72, "beaten")
        ui.heading(
            _("You win {dice}", dice=pack_name(rival_pack(self.rival.id))), box.cx, box.y + 100, 38, width=box.w - 60
        )
        draw_own_dice(ui, self.rival, Box(box.x + 60, box.y + 142, box.w - 120, 196))
        ui.text(
            _("They are now in More games and the workshop."), box.cx, box.y + 364, 17, align=CENTRE, width=box.w - 60
        )
        kit = _("You also win {kit}, a kit to start the gauntlet with.", kit=kit_name(self.rival.id))
        ui.text(kit, box.cx, box.y + 404, 19, c.gold, align=CENTRE, width=box.w - 40)
        label = _("Meet {rival}", rival=self.coming.name) if self.coming else _("To the top")
        ui.button("onward", Box.around(box.cx, box.bottom - 50, 280, 52), label, self.back, primary=True)
        self.effects.draw(ui)


class Ending(Scene):
    """Every rival has a last word."""

    wary = True

    def __init__(self, host: Host, name: str, rungs: Mapping[str, bool]) -> None:
        super().__init__(host)
        self.name = name
        self.rungs = rungs
        host.sounds.cue("victory")
        _celebrate(self, 90, 10)
        for place, rival in enumerate(RIVALS):
            self.effects.start(rival, 0.4, delay=(place + 1) * PARTING_SECONDS)

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        ui.light(Box.around(STAGE.cx, 80, 1000, 220), c.gold, 0.12)
        ui.caps(_("The top of the ladder"), STAGE.cx, 34, c.gold, CENTRE, size=15)
        ui.heading(_("{name} has the upper hand", name=short(self.name)), STAGE.cx, 84, 54)
        cells = [cell for row in Box(48, 136, 1184, 460).rows(2, 12) for cell in row.columns(4, 20)]
        for place, (cell, rival) in enumerate(zip(cells, RIVALS.values(), strict=True)):
            arrived = self.effects.share(rival.id)
            mood = "idle" if arrived == 1 else "gloat" if arrived else "think"
            draw_living(ui, rival.id, cell.cx, cell.y + 68, 68, self.host.now + place * 0.6, mood)
            if self.rungs[rival.id]:
                ui.icon("star", cell.cx + 88, cell.y + 112, 26, c.gold)
            if arrived and ui.settings.rival_lines:
                with ui.faded(arrived):
                    draw_speech(ui, rival.parting, Box(cell.x, cell.bottom - 72, cell.w, 66), "up", 16)
        unaided = sum(self.rungs.values())
        goal = (
            _("Every rung unaided.")
            if unaided == len(RIVALS)
            else _("{count} of {total} rungs unaided.", count=unaided, total=len(RIVALS))
        )
        goal += " " + _("They would all like a rematch: in the gauntlet, they come one after another.")
        ui.text(goal, STAGE.cx, 618, 18, align=CENTRE, width=1160)
        ui.button("onward", Box.around(STAGE.cx, 672, 280, 52), _("Take a bow"), self.back, primary=True)
        self.effects.draw(ui)
