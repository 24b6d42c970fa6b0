"""A decision of a reviewed game, to be tried again before its answer shows."""

from collections.abc import Callable, Sequence

from game.advice import NO_ONE_REASON, Advisor, Graded, Option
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
        name, move, loss = words.name(self.graded.seat), words.move(self.step.move), words.loss(self.graded.cost)
        self.pose(position, self.players, f"{name} chose “{move}”, which gave up {loss}.\nFind a better move.")

    def judge(self, tried: Option | None) -> None:
        if tried and not tried.toss_up:
            move, loss = self.words.move(tried.move), self.words.loss(tried.cost)
            if tried.lost < self.graded.lost and tried.move != self.step.move:
                self.question = (
                    f"“{move}” is better, but gives up {loss}.\nTry again, or take the hint to see the answer."
                )
            else:
                self.question = f"“{move}” gives up {loss}.\nTry again, or take the hint to see the answer."
            self.host.sounds.cue("deny")
            return
        lesson = LESSONS[self.graded.lesson or NO_ONE_REASON]
        title = f"{'That’s it' if tried else 'The lesson'}: {lesson.title}"
        self.give(Verdict(bool(tried), title, lesson.rule, self.step.move))

    def onward(self) -> dict[str, tuple[str, Action]]:
        last = ("Next moment", self._next) if self._waiting else ("Done", self.back)
        return {"replay": ("Replay", lambda: self._replay(self.graded.move - 1)), "next": last}
