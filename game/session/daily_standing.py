"""Where a player stands with the daily run: their try, its medal and their streak."""

from collections.abc import Mapping
from typing import NamedTuple

from game.advice import LEVELS
from game.rivals import LADDER
from game.rules.editions import LATEST, edition
from game.storage.progress.pars import Par
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.daily import MEDALS, next_medal, next_stage_medal, to_beat_note

WEEK = 7
TO_BEAT = LEVELS[-1]  # the level whose score is the one to beat


class DailyStanding(NamedTuple):
    """One player's day."""

    date: str
    edition: int  # of their try, if they have one
    tried: bool
    game: GameSummary | None  # their first try, unless it has been deleted
    pars: dict[str, Par]  # of the levels that have played so far, lowest first
    streak: int

    @property
    def under_way(self) -> bool:
        return self.game is not None and self.game.winner is None

    @property
    def done(self) -> bool:
        return self.tried and not self.under_way

    @property
    def medal(self) -> str | None:
        return medal_of(self.game, self.pars) if self.game else None


def standing_on(store: Store, date: str, name: str, number: int = LATEST) -> DailyStanding:
    """Look a player's day up. It is of the edition with this number, unless their try was of another."""
    game = store.daily_tries(name, since=date).get(date)
    number = game.edition if game else number
    tried = store.daily_tried(date, name)
    return DailyStanding(date, number, tried, game, store.daily_pars(date, number), store.daily_streak(name, date))


def by_stages(number: int) -> bool:
    """Whether an edition's medals go by the stages cleared, and not by four levels' scores."""
    return edition(number).fights is not None


def setters(number: int) -> tuple[str, ...]:
    """The levels that play each day's seed, in an edition."""
    return (TO_BEAT,) if by_stages(number) else LEVELS


def stages_needed(number: int) -> dict[str, int]:
    """The stages that each medal takes: a quarter of the run for each, so that the last is the win."""
    return {medal: len(edition(number).stages) * place // len(MEDALS) for place, medal in enumerate(MEDALS, 1)}


def scores_needed(pars: Mapping[str, Par]) -> dict[str, int]:
    """The score that each medal takes; none until all four levels have played."""
    scores = sorted(par.score for par in pars.values())
    return dict(zip(MEDALS, scores, strict=True)) if len(pars) == len(LEVELS) else {}


def medal_of(game: GameSummary, pars: Mapping[str, Par]) -> str | None:
    """The best medal that a try has reached. A marked one, or one of the plain endless dailies, has none."""
    if (game.winner is None and not game.run_won) or game.marks or game.players[1].rival != LADDER:
        return None
    if by_stages(game.edition):
        reached, needed = game.reliefs, stages_needed(game.edition)
    else:
        reached, needed = game.score, scores_needed(pars)
    return next((medal for medal in reversed(needed) if (reached or 0) >= needed[medal]), None)


def what_was_missed(game: GameSummary, pars: Mapping[str, Par]) -> str:
    """How far a finished try came from the next medal, and from the score to beat."""
    if not by_stages(game.edition):
        return next_medal(game.score or 0, scores_needed(pars))
    to_beat = pars[TO_BEAT].score if TO_BEAT in pars else None
    notes = next_stage_medal(game.reliefs or 0, stages_needed(game.edition)), to_beat_note(game.score or 0, to_beat)
    return " ".join(filter(None, notes))
