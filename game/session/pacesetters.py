"""The computer plays each day's seed in the background: for the score to beat, or in edition 1 for the medals."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.advice import Advisor
from game.rivals import LADDER
from game.session.daily_standing import TO_BEAT, WEEK, by_stages, medal_of, setters
from game.session.play_out import PlayOut
from game.session.records import rival_player
from game.storage.formats.record import Record
from game.storage.progress import daily
from game.storage.store import Store
from game.words.daily import late_medal, late_par


class _Run(NamedTuple):
    date: str
    edition: int
    level: str


class Pacesetters:
    """Asks for the runs that the store lacks, keeps each as it comes, and announces what they settle."""

    def __init__(self, store: Store, advisor: Advisor, announce: Callable[[str], object]) -> None:
        self._store = store
        self._advisor = advisor
        self._announce = announce
        self._running: dict[_Run, tuple[Record, PlayOut]] = {}
        self._asked: set[_Run] = set()  # one that fails waits for the next launch

    def resume(self) -> None:
        """Take up the past week's days that were cut short. An older one waits until it is looked at."""
        for date, edition in self._store.medal_days(since=daily.days_before(daily.today(), WEEK)):
            self.start(date, edition)

    def start(self, date: str, edition: int) -> None:
        """Have a day played by each of its levels that has not played it."""
        done = self._store.daily_pars(date, edition)
        for level in setters(edition):
            if level not in done and (run := _Run(date, edition, level)) not in self._asked:
                day = daily.daily_record(date, "", edition)
                record = replace(day, players=(rival_player(level), day.players[1]), daily=None)
                self._running[run] = record, PlayOut(self._advisor, day.start, day.seed or "", (level, LADDER))
                self._asked.add(run)

    def playing(self, date: str) -> int:
        """How many runs are still being played on a day's seed."""
        return sum(run.date == date for run in self._running)

    def poll(self) -> bool:
        """Call once a frame. It is never done for good, so it gives False."""
        for run, (record, pending) in list(self._running.items()):
            if moves := pending.answer:
                self._store.save_daily_par(run.date, replace(record, moves=moves))
            if moves or pending.error:
                del self._running[run]
                self._announce_results(run.date, run.edition)
        return False

    def _announce_results(self, date: str, edition: int) -> None:
        pars = self._store.daily_pars(date, edition)
        if len(pars) < len(setters(edition)):
            return
        for game in (game for game in self._store.daily_scores(date) if game.edition == edition):
            name = game.players[0].name
            if by_stages(edition):
                self._announce(late_par(name, date, game.score or 0, pars[TO_BEAT].score))
            elif medal := medal_of(game, pars):
                self._announce(late_medal(name, date, medal))
