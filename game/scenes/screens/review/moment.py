"""A decision of a reviewed game, to be tried again before its answer shows."""

from collections.abc import Callable, Sequence

from game.advice import NO_ONE_REASON, Advisor, Graded, Option
from game.language import N_, _
from game.rules.play import Step
from game.scenes.screens.quiz import Quiz, Verdict
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host
from game.storage.formats.record import Player
from game.words.lessons import LESSONS
from game.words.seats import Words


class Moment(Quiz):
    """The first of some decisions, and then the others."""

    def __init__(
        self,
        host: Host,
        advisor: Advisor,
        players: tuple[Player, Player],
        moments: Sequence[tuple[Graded, Step]],
        replay: Callable[[int], object],
    ) -> None:
        super().__init__(host, advisor)
        self.players, self._waiting, self._replay = players, list(moments), replay
        self._next()

    @property
    def words(self) -> Words:
        return Words(self.host.theme, self.players, self.step.before)

    def _next(self) -> None:
        self.graded, self.step = self._waiting.pop(0)
        words, position = self.words, self.step.before
        chose = _("{name} chose “{move}”.", name=words.name(self.graded.seat), move=words.move(self.step.move))
        task = _("Find a better move.")
        self.pose(position, self.players, f"{chose} {words.loss(self.graded.cost)}\n{task}")

    def judge(self, tried: Option | None) -> None:
        if tried and not tried.toss_up:
            self.turn_down(tried, better=tried.lost < self.graded.lost and tried.move != self.step.move)
            return
        lesson = LESSONS[self.graded.lesson or NO_ONE_REASON]
        wording = N_("Right: {lesson}") if tried else N_("The lesson: {lesson}")
        self.give(Verdict(bool(tried), _(wording, lesson=_(lesson.title)), _(lesson.rule), self.step.move))

    def onward(self) -> dict[str, tuple[str, Action]]:
        last = (_("Next moment"), self._next) if self._waiting else (_("Done"), self.back)
        return {"replay": (_("Replay"), lambda: self._replay(self.graded.move - 1)), "next": last}
