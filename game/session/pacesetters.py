"""The four levels play each day's seed in the background, to set its medals."""

from collections.abc import Callable
from dataclasses import replace

from game.advice import LEVELS, Advisor
from game.rivals import LADDER
from game.session.daily_standing import WEEK, medal_of
from game.session.play_out import PlayOut
from game.session.records import rival_player
from game.storage.formats.record import Record
from game.storage.progress import daily
from game.storage.store import Store
from game.words.daily import late_medal


class Pacesetters:
    """Asks for the runs that the store lacks, keeps each as it comes, and announces the medals that they settle."""

    def __init__(self, store: Store, advisor: Advisor, announce: Callable[[str], object]) -> None:
        self._store = store
        self._advisor = advisor
        self._announce = announce
        self._running: dict[tuple[str, str], tuple[Record, PlayOut]] = {}  # by date and level
        self._asked: set[tuple[str, str]] = set()  # one that fails waits for the next launch

    def resume(self) -> None:
        """Take up the past week's days whose medals were cut short. An older one waits until it is looked at."""
        for date in self._store.medal_dates(since=daily.days_before(daily.today(), WEEK)):
            self.start(date)

    def start(self, date: str) -> None:
        """Have a day played by each level that has not played it."""
        done = self._store.daily_pars(date)
        for level in LEVELS:
            if level not in done and (date, level) not in self._asked:
                day = daily.daily_record(date, "")
                run = replace(day, players=(rival_player(level), day.players[1]), daily=None)
                self._running[date, level] = run, PlayOut(self._advisor, run.start, run.seed or "", (level, LADDER))
                self._asked.add((date, level))

    def playing(self, date: str) -> int:
        """How many levels are still at a day's run."""
        return sum(day == date for day, _ in self._running)

    def poll(self) -> bool:
        """Call once a frame. It is never done for good, so it gives False."""
        for (date, level), (run, pending) in list(self._running.items()):
            if moves := pending.answer:
                self._store.save_daily_par(date, replace(run, moves=moves))
            if moves or pending.error:
                del self._running[date, level]
                if not self.playing(date):
                    self._announce_medals(date)
        return False

    def _announce_medals(self, date: str) -> None:
        pars = self._store.daily_pars(date)
        for game in self._store.daily_scores(date):
            if medal := medal_of(game, pars):
                self._announce(late_medal(game.players[0].name, date, medal))
