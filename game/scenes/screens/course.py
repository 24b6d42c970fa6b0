"""The lessons under Learn: a list of chapters, and each chapter's positions to solve."""

from functools import partial

from art.kit.box import Box
from game.advice import Advisor, Option
from game.language import N_, _
from game.scenes.screens.menu import Menu
from game.scenes.screens.quiz import Quiz, Verdict
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.controls import Action, Control
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.session.course import CHAPTERS, chapter_for
from game.session.records import rival_player
from game.storage.formats.record import Player
from game.storage.store import Store
from game.words.seats import Words

TITLE_WIDTH = 300


class CourseScreen(Menu):
    """Every chapter, with its rule of thumb. The one that would have saved the player most is lit."""

    over = N_("Rules of thumb, and positions to try them on")
    title = N_("Lessons")

    def __init__(self, host: Host, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.advisor = advisor
        self.advised = chapter_for(store.statistics(host.settings.names[0]))

    def _open(self, id_: str) -> None:
        self.host.push(ChapterScreen(self.host, self.advisor, id_))

    def draw_page(self, ui: Ui) -> None:
        c, first = ui.colours, self.advised or next(iter(CHAPTERS))
        for number, (row, (id_, chapter)) in enumerate(zip(PAGE.rows(len(CHAPTERS), 8), CHAPTERS.items(), strict=True)):
            advised = id_ == self.advised
            ui.tile(Control(f"chapter:{id_}", row, partial(self._open, id_), default=id_ == first), advised)
            menus.medal(ui, row.x + 38, row.cy, 20, None)
            ui.heading(str(number + 1), row.x + 38, row.cy, 22)
            ui.text(_(chapter.title), row.x + 76, row.cy - 10 * advised, 22, c.gold, weight="Black", width=TITLE_WIDTH)
            if advised:
                ui.text(
                    _("The lesson that would save you most"), row.x + 76, row.cy + 17, 14, c.good, width=TITLE_WIDTH
                )
            rule = Box(row.x + 90 + TITLE_WIDTH, row.y + 4, row.w - TITLE_WIDTH - 110, row.h - 8)
            ui.paragraph(chapter.rule(), rule, 16, middle=True)


class ChapterScreen(Quiz):
    """A chapter's positions, each tried until it is solved, and then the next chapter's."""

    def __init__(self, host: Host, advisor: Advisor, id_: str) -> None:
        super().__init__(host, advisor)
        self._open(id_, 0)

    def _open(self, id_: str, number: int) -> None:
        self.id, self.number = id_, number
        chapter = CHAPTERS[id_]
        self.exercise = exercise = chapter.exercises()[number]
        run = exercise.position.gauntlet
        players = Player(self.host.settings.names[0]), rival_player(run.rival) if run else Player(_("Opponent"))
        self.words = Words(self.host.theme, players, exercise.position)
        self.pose(exercise.position, players, self.words.fill(exercise.question))
        self.note = _(chapter.title)

    def judge(self, tried: Option | None) -> None:
        assert self.assessed.answer
        best = self.assessed.answer.options[0]
        if tried and not self.exercise.accepts(tried, best):
            self.turn_down(tried)
            return
        text = self.words.fill(self.exercise.answer)
        self.give(Verdict(bool(tried), _("That’s it") if tried else _("The answer"), text, self.exercise.tempting))

    def onward(self) -> dict[str, tuple[str, Action]]:
        if self.number + 1 < len(CHAPTERS[self.id].exercises()):
            return {"next": (_("Next"), partial(self._open, self.id, self.number + 1))}
        later = list(CHAPTERS)[list(CHAPTERS).index(self.id) + 1 :]
        return {"next": (_("Next lesson"), partial(self._open, later[0], 0)) if later else (_("Done"), self.back)}
