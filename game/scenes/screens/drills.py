"""Drills: a player's own mistakes until they are solved, and then fresh positions."""

from collections import deque

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.advice import NO_ONE_REASON, Advisor, Option, Pending, Puzzle
from game.language import N_, _
from game.rules.dice import BUILT_IN, arcade_dice
from game.rules.fair import fresh_seed
from game.scenes.screens.quiz import Quiz, Verdict
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.session.colours import COLOURS
from game.storage.formats.record import Player, final_position
from game.storage.progress.drills import Drill, drill_of
from game.storage.store import Store
from game.words.hints import alternatives, worth_key
from game.words.lessons import LESSONS

MOST_DUE, BATCH = 50, 4
BETWEEN_TRIES = 3  # other drills, before one that was missed comes back


class DrillScreen(Quiz):
    """One try at each."""

    hidden = frozenset({"hint"})

    def __init__(self, host: Host, store: Store, advisor: Advisor) -> None:
        super().__init__(host, advisor)
        self.store, self.name = store, store.spelling(host.settings.names[0])
        self.streak = store.drill_streak(self.name)
        self.drill: Drill | None = None
        self._own = deque(store.due_drills(self.name, MOST_DUE))
        self._fresh: deque[Drill] = deque()
        self._missed: deque[tuple[int, Drill]] = deque()  # and the count of answers at which each is due again
        self._answers = 0
        self._finding: Pending[list[Puzzle]] | None = None
        self._next()

    def update(self, seconds: float) -> None:
        if self._finding and self._finding.answer:
            self._fresh += map(drill_of, self._finding.answer)
            self._finding = None
        if not self._finding and len(self._own) + len(self._fresh) < BATCH - 1:
            dice = BUILT_IN.get(self.host.settings.pack, arcade_dice)()
            count = BATCH if self.drill or self._fresh else 1
            self._finding = self.host.ask_for(self, self.advisor.drills(dice, count, fresh_seed()))
        if not self.drill:
            self._next()
        elif self._lessons.done:
            super().update(seconds)

    def _next(self) -> None:
        if self._missed and self._missed[0][0] <= self._answers:
            self.drill, source = self._missed.popleft()[1], _("Once more.")
        elif self._own:
            self.drill, source = self._own.popleft(), _("You got this one wrong before.")
        else:
            self.drill, source = self._fresh.popleft() if self._fresh else None, _("One choice is clearly best.")
        if self.drill:
            position = final_position(self.drill.record)
            you, other = (
                Player(self.name, colour=self.store.person(self.name).colour or COLOURS[0]),
                Player(_("Opponent")),
            )
            ask = _("Stop, or pick the dice to bank and roll?") if position.turn else _("Which dice do you pick?")
            self.pose(position, (other, you) if position.to_move else (you, other), f"{source} {ask}")
            self._lessons = self.host.ask_for(self, self.advisor.lessons(position))
            self._count()

    def _count(self) -> None:
        self.note = _("Streak {now} · best {best}", now=self.streak.now, best=self.streak.best)

    def judge(self, tried: Option | None) -> None:
        assert self.drill and tried
        assert self.assessed.answer
        right = worth_key(tried.move) == worth_key(self.drill.best)
        # The lesson is the reason that decides between the two moves on show.
        against = alternatives(self.position, self.assessed.answer.options)[0].move if right else tried.move
        lesson = LESSONS[(self._lessons.answer or {}).get(against, NO_ONE_REASON)]
        self._answers += 1
        if not right:
            self.store.keep_drills(self.name, [self.drill])
            self._missed.append((self._answers + BETWEEN_TRIES, self.drill))
        self.streak = self.store.answer_drill(self.name, self.drill, right)
        self._count()
        if not right:
            wording = N_("Not this time: {lesson}")
        else:
            wording = N_("{streak} in a row: {lesson}") if self.streak.now > 1 else N_("Right: {lesson}")
        self.give(Verdict(right, _(wording, streak=self.streak.now, lesson=_(lesson.title)), _(lesson.rule), against))

    def onward(self) -> dict[str, tuple[str, Action]]:
        return {"next": (_("Next"), self._next)}

    def draw(self, ui: Ui) -> None:
        if self.drill:
            super().draw(ui)
            return
        box, finding = Box.around(*STAGE.centre, 560, 150), self._finding
        ui.panel(box)
        text = (finding and finding.error) or _("Looking for a position that is worth your time…")
        ui.paragraph(text, box.inset(24), 20, align=CENTRE, middle=True)
        chrome.page(ui, _("One position, one decision"), _("Drills"), self.back)
