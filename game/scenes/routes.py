"""The screen for each place, and what that screen is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from game.advice import Advisor
from game.commands.options import Launch
from game.scenes.screens.collection import Collection
from game.scenes.screens.course import ChapterScreen, CourseScreen
from game.scenes.screens.daily import DailyScreen
from game.scenes.screens.drills import DrillScreen
from game.scenes.screens.ladder import LadderScreen
from game.scenes.screens.new_run import NewRunScreen
from game.scenes.screens.pair.loser_pick import LoserPick
from game.scenes.screens.pair.setup import PairSetup
from game.scenes.screens.pair.verdict import Verdict
from game.scenes.screens.play.boons import TakingBoon
from game.scenes.screens.play.choosing import Choosing
from game.scenes.screens.play.game_over import GameOver
from game.scenes.screens.play.preparing import Preparing
from game.scenes.screens.play.roll_off import RollOffTable
from game.scenes.screens.play.rolling import Rolling
from game.scenes.screens.play.victory import Victory
from game.scenes.screens.setup import Setup
from game.scenes.screens.title import Title
from game.scenes.ui.scene import HOME, Host, Scene
from game.session.match import Match
from game.session.pacesetters import Pacesetters
from game.session.pair import gets_a_verdict
from game.session.places import Boons, Daily, Drills, Farewell, ForTwo, Ladder, Lessons, NewGame, NewRun
from game.storage.formats.record import Record
from game.storage.formats.series import Series
from game.storage.store import Store

PHASES: dict[str, Callable[[Host, Match, Advisor], Scene]] = {
    "roll-off": RollOffTable,
    "choose": Choosing,
    "roll": Rolling,
    "decide": Rolling,
    "deal": TakingBoon,
    "boon": TakingBoon,
    "won": Victory,
}


@dataclass(frozen=True)
class Routes:
    """A new place is a value in `game.session.places`, and a case here."""

    host: Host
    store: Store
    advisor: Advisor
    launch: Launch
    pacesetters: Pacesetters

    def __call__(self, place: object) -> Scene:
        host, store = self.host, self.store
        match place:
            case Record(series=Series(picker=int(picker))):
                return LoserPick(host, store, place, picker)
            case Record():
                if place.daily and place.start.gauntlet:
                    self.pacesetters.start(place.daily, place.start.setup.edition)
                return self._for_match(Match(place, store))
            case Match():
                return self._for_match(place)
            case NewGame():
                return Setup(host, store, self.launch, place)
            case NewRun():
                return NewRunScreen(host, store, place, self.launch.seed)
            case Boons():
                return Collection(host, store, place)
            case ForTwo():
                return PairSetup(host, store, self.launch, place)
            case Daily():
                return DailyScreen(host, store, self.pacesetters, place)
            case Ladder():
                return LadderScreen(host, store, place, self.launch.seed)
            case Drills():
                return DrillScreen(host, store, self.advisor)
            case Lessons(str(chapter)):
                return ChapterScreen(host, self.advisor, chapter)
            case Lessons():
                return CourseScreen(host, store, self.advisor)
            case Farewell():
                return Title(host, store, self.advisor, self.launch, self.pacesetters, place)
        assert place == HOME, place
        host.sounds.set_tension(0)
        return Title(host, store, self.advisor, self.launch, self.pacesetters)

    def _for_match(self, match: Match) -> Scene:
        if match.over:
            self.host.sounds.set_tension(0)
            if ending := match.kind.ending:
                return self(ending(match.record))
            screen = Verdict if gets_a_verdict(match.record) else GameOver
            return screen(self.host, match, self.store, self.advisor)
        phase = match.position.phase
        if not match.prepared and match.position.mode != "roll-off":
            learning = self.host.ask_for(match, self.advisor.prepare(match.position))
            if match.must_repeat and learning.answer is None and phase != "roll-off":
                return Preparing(self.host, match, learning)
            match.prepared = not match.must_repeat or learning.answer is not None
        return PHASES[phase](self.host, match, self.advisor)
