"""A decision of a reviewed game, to be tried again before its answer shows."""

from collections.abc import Callable, Sequence

from game.advice import Advisor, Graded, Option
from game.rules.play import Step
from game.scenes.screens.quiz import Quiz, Verdict
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host
from game.storage.formats.record import Player
from game.words.lessons import LESSONS, WEIGH_THE_BOONS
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
        words, cost = self.words, self.words.loss(self.graded.lost)
        did = f"Round {self.step.before.round:,}: {words.name(self.graded.seat)} chose “{words.move(self.step.move)}”"
        self.pose(self.step.before, self.players, f"{did}, which gave up {cost}.\nFind a better move.")

    def judge(self, tried: Option | None) -> None:
        if tried and not tried.toss_up:
            better = tried.lost < self.graded.lost and tried.move != self.step.move
            cost = f"“{self.words.move(tried.move)}” {'is better, but ' * better}gives up {self.words.loss(tried.lost)}"
            self.question = f"{cost}.\nTry again, or take the hint to see the answer."
            self.host.sounds.cue("deny")
            return
        lesson = LESSONS[self.graded.lesson] if self.graded.lesson else WEIGH_THE_BOONS
        title = f"{'That’s it' if tried else 'The lesson'}: {lesson.title}"
        self.give(Verdict(bool(tried), title, lesson.rule, self.step.move))

    def onward(self) -> dict[str, tuple[str, Action]]:
        last = ("Next moment", self._next) if self._waiting else ("Done", self.back)
        return {"replay": ("Replay", lambda: self._replay(self.graded.move - 1)), "next": last}
