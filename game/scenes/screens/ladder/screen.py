"""The ladder: eight rivals on a stair, and the one who is to be faced."""

from functools import partial

from art.colour import mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT
from art.kit.plates import Plate
from game.language import N_, _, pgettext
from game.rivals import RIVALS, Rival
from game.rules.fair import Seed
from game.scenes.screens.ladder.prize import Ending, Prize
from game.scenes.screens.menu import Menu
from game.scenes.screens.name_picker import ask_who_plays
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.rival import draw_living, draw_own_dice, draw_speech, draw_stranger
from game.scenes.views.signs import draw_rival
from game.scenes.views.table.paint_ahead import paint_ahead
from game.session.course import CHAPTERS, chapter_for
from game.session.kinds.ladder import challenge, next_rival, rival_to_face, rung_number, rungs_under_way
from game.session.places import Ladder, Lessons
from game.storage.progress.ladder import HELP
from game.storage.store import Store
from game.words.labels import short
from game.words.standings import no_rung_note

STAIR = Box(64, 84, 1152, 250)
RISE = 14
CARD = Box(64, 346, 1152, 284)
BUTTONS = Box(64, 646, 1152, 52)


class LadderScreen(Menu):
    """Opens on the next rival; or on the prize that has just been won."""

    title = N_("The ladder")

    def __init__(self, host: Host, store: Store, wish: Ladder, seed: Seed | None = None) -> None:
        super().__init__(host)
        self.store = store
        self.seed = seed
        self.prize = wish.prize
        host.chores.add("furniture", paint_ahead(host))
        self._read(wish.name)

    def _read(self, name: str | None = None) -> None:
        self.name = self.store.spelling(name or self.host.settings.names[0])
        self.rungs = self.store.rungs(self.name)
        self.coming = next_rival(self.rungs)
        self.caption = _("{count} of {total} beaten", count=len(self.rungs), total=len(RIVALS))
        self.begun = rungs_under_way(self.store, self.name)
        self.chapter = chapter_for(self.store.statistics(self.name))
        self._choose(rival_to_face(self.rungs))

    def _choose(self, rival: Rival) -> None:
        self.rival = rival
        self.line = self.host.rng.choice(rival.lines["greet"])

    def update(self, seconds: float) -> None:
        if self.prize:
            won = RIVALS[self.prize]
            self.prize = None
            self.host.push(Prize(self.host, won, self.coming, None if self.coming else self._show_ending))

    def _show_ending(self) -> None:
        self.host.push(Ending(self.host, self.name, self.rungs))

    def _start(self) -> None:
        if game := self.begun.get(self.rival.id):
            self.with_game(self.store, game.id, self.host.go_to)
        else:
            self.host.go_to(challenge(self.store.person(self.name), self.rival.id, self.seed))

    def draw_page(self, ui: Ui) -> None:
        for place, (column, rival) in enumerate(zip(STAIR.columns(len(RIVALS), 8), RIVALS.values(), strict=True)):
            top = RISE * (len(RIVALS) - 1 - place)
            self._draw_step(ui, Box(column.x, column.y + top, column.w, column.h - top), rival)
        self._draw_rival(ui, self.rival)
        self._draw_buttons(ui)

    def _draw_step(self, ui: Ui, box: Box, rival: Rival) -> None:
        c = ui.colours
        unaided = self.rungs.get(rival.id)
        chosen = rival is self.rival
        met = unaided is not None or rival is self.coming
        refusal = None if met else _("Beat {rival} first.", rival=list(RIVALS.values())[rung_number(rival.id) - 2].name)
        hovered = ui.add(Control(f"rung:{rival.id}", box, partial(self._choose, rival), refusal=refusal)) and met
        step = Box(box.x, box.y + 88, box.w, box.h - 88)
        ground = mix(c.night, c.button, 0.9 if chosen else 0.75 if hovered else 0.55 if met else 0.2)
        line = c.gold if chosen else c.brass if met else mix(c.line, c.night, 0.3)
        style = Plate(ground, mix(ground, c.night, 0.6), 12, line=line, line_bottom=mix(line, c.night, 0.6))
        ui.plate(step, style._replace(line_width=2, glow=c.gold) if chosen else style)
        if not met:
            draw_stranger(ui, rival.id, box.cx, box.y + 44, 38)
            ui.text(str(rung_number(rival.id)), box.cx, step.y + 22, 19, c.muted, weight="Black", align=CENTRE)
            return
        draw_rival(ui, rival.id, box.cx, box.y + 42, 44, "idle" if unaided is None else "beaten")
        ui.text(
            rival.name,
            box.cx,
            step.y + 20,
            19,
            c.gold if chosen else c.text,
            weight="Black",
            align=CENTRE,
            width=box.w - 8,
        )
        status, sign, colour = {
            None: (pgettext("rival to face", "Next"), "right", c.text),
            True: (_("Unaided"), "star", c.gold),
            False: (_("With help"), "check", c.good),
        }[unaided]
        width = ui.text(status, box.cx + 9, step.y + 45, 14, colour, align=CENTRE, width=box.w - 40)
        ui.icon(sign, box.cx - width / 2 - 2, step.y + 45, 14, colour)

    def _draw_rival(self, ui: Ui, rival: Rival) -> None:
        c = ui.colours
        ui.panel(CARD)
        face = Box.around(CARD.x + 150, CARD.cy, 290, 270)
        ui.light(face, getattr(c, rival.face.colour), 0.3)
        draw_living(ui, rival.id, *face.centre, 116, self.host.now)
        words = Box(CARD.x + 300, CARD.y + 20, 430, CARD.h - 40)
        used = ui.heading(rival.name, words.x, words.y + 24, 44, LEFT)
        ui.caps(rival.style, words.x + used + 18, words.y + 33, c.gold, width=words.w - used - 18, size=13)
        talking = ui.settings.rival_lines
        if talking:
            draw_speech(ui, _(self.line), Box(words.x, words.y + 60, words.w, 50), "left", 18)
        ui.paragraph(rival.about, Box(words.x, words.y + (124 if talking else 70), words.w, 50), 16)
        tell = Box(words.x, words.bottom - 62, words.w, 62)
        ui.well(tell)
        ui.paragraph(rival.tell, tell.inset(14, 4), 15, c.gold, middle=True)
        ui.rule(words.right + 22, CARD.cy, height=CARD.h - 40)
        dice = Box(words.right + 44, words.y + 34, CARD.right - words.right - 68, words.h - 34)
        status = _("These dice are yours") if rival.id in self.rungs else _("You both roll these. Win them.")
        ui.caps(status, dice.cx, words.y + 12, c.good if rival.id in self.rungs else c.gold, CENTRE, dice.w, 13)
        draw_own_dice(ui, rival, dice)

    def _draw_buttons(self, ui: Ui) -> None:
        host = self.host
        game = self.begun.get(self.rival.id)
        label = _("Continue, round {round}", round=game.rounds) if game else _("Play {rival}", rival=self.rival.name)
        ui.button("start", Box.around(*BUTTONS.centre, 320, 52), label, self._start, shortcut="roll", primary=True)
        who, ending = BUTTONS._replace(w=396).columns(2, 10)
        change = partial(ask_who_plays, host, self.store, 0, self._read)
        ui.button("name:0", who, short(self.name), change, note=_("Change player"))
        if not self.coming:
            ui.button("ending", ending, _("The ending"), self._show_ending)
        if spoilers := (ui.settings.marks - HELP) | (set() if self.seed is None else {"seed"}):
            menus.note(ui, no_rung_note(spoilers), Box(BUTTONS.right - 396, BUTTONS.y, 396, BUTTONS.h))
        elif self.chapter:
            box, learn = BUTTONS._replace(x=BUTTONS.right - 320, w=320), partial(host.visit, Lessons(self.chapter))
            ui.button(
                "lesson", box, _(CHAPTERS[self.chapter].title), learn, note=_("The lesson that would save you most")
            )
