"""Answers every question that a screen may ask, in the calling thread."""

from collections.abc import Sequence
from pathlib import Path

from ai.coach.drills import fresh_puzzles, own_puzzles
from ai.coach.hints import assessment
from ai.coach.matchups import matchups
from ai.coach.reasons import facts_for
from ai.coach.review import Reviewer
from ai.evaluator.fit_cache import FitCache
from ai.evaluator.state import Kind, kind_of
from ai.lru_cache import LruCache
from ai.players.levels import OPPONENT_PLAYERS
from ai.players.view import Judges, View
from ai.progress import Progress, part, silent
from ai.search.judge import Judge, own_playbooks
from ai.solver.playbook import ALL_LIMITS, Playbook
from ai.solver.reach import exact_grid
from ai.solver.roll_off import win_chance
from ai.solver.round import limits_of
from ai.solver.study import study_round
from ai.solver.turn import Limits
from ai.workshop import appraisal
from game.advice import Appraisal, Assessment, Decision, Matchup, Puzzle, Remedy, Review, RoundStudy
from game.rules.dice import Activity, DicePack
from game.rules.duel import after_taking
from game.rules.errors import BadInput
from game.rules.fair import Seed
from game.rules.moves import Move
from game.rules.position import Position, new_game
from game.words.reasons import reason

STUDY_SECONDS = 0.8
STUDY_OVERRUN = 0.003  # too seldom to change a figure as the workshop shows it


def kind_in(position: Position) -> Kind:
    """The rules that a game's duel is, or will be, played under."""
    return kind_of(position.duel) if position.duel else "duel"


class Engine:
    """The opponent and coach."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self.fits = FitCache(cache_dir)
        self._benches: LruCache[tuple[DicePack, Kind, bool], tuple[Judges, Reviewer]] = LruCache(2)

    def prepare(self, position: Position, progress: Progress = silent) -> bool:
        """Do now whatever would make a later answer slow."""
        self.fit(position, progress)
        for book, limits in self._plans_ahead(position):
            book.plans(limits, progress=part(progress, 1, 1))
        self.assess(position)
        return True

    def _plans_ahead(self, position: Position) -> list[tuple[Playbook, Limits]]:
        """The plans that a gauntlet may need, soonest first: for the dice built, and for each boon on offer."""
        if not (duel := position.duel) or not duel.gauntlet:
            return []
        playbooks, now = self.fits.fit(position.dice).playbooks, limits_of(duel.meters[0])
        duels = [duel, *(after_taking(duel, boon.id) for boon in duel.gauntlet.offer)]
        books = [book for each in duels for book in own_playbooks(playbooks, each).values()]
        return [(book, limits) for limits in (now, *ALL_LIMITS) for book in books]

    def is_fitted(self, position: Position) -> bool:
        """Whether a game has an evaluator fitted for its own dice, or needs none."""
        return position.mode == "roll-off" or self.fits.is_fitted(position.dice, kind_in(position))

    def fit(self, position: Position, progress: Progress) -> None:
        """Fit an evaluator for a game's dice, if it has none."""
        if not self.is_fitted(position):
            self.fits.prepare(position.dice, kind_in(position), progress)

    def decide(self, position: Position, level: str, progress: Progress = silent) -> Decision:
        """A level's move."""
        if level not in OPPONENT_PLAYERS:
            raise BadInput(f"unknown level {level!r}: use {', '.join(OPPONENT_PLAYERS)}")
        if position.duel is None or not position.choices():
            raise BadInput("there is nothing to decide here")
        judges = self.judges(position)
        move = OPPONENT_PLAYERS[level](View(position, position.duel, judges))
        facts = facts_for(judges.match, position, position.duel, move)
        return Decision(move, reason(position, move, facts), facts)

    def ponder(self, position: Position, level: str, progress: Progress = silent) -> Decision:
        """A level's move in a game that nobody is watching, found in short steps."""
        if duel := position.duel:
            for book in own_playbooks(self.fits.fit(position.dice).playbooks, duel).values():
                book.plans(limits_of(duel.meters[0]), progress=part(progress, 0, 0))
        return self.decide(position, level)

    def assess(self, position: Position, progress: Progress = silent) -> Assessment:
        """How a position stands. During a roll-off the value is the chance to win the roll-off."""
        if position.duel is None:
            assert position.roll_off
            return Assessment(win_chance(position.roll_off, "mercy" in position.house_rules))
        return assessment(self.judges(position).match, position, position.duel)

    def matchups(self, position: Position, progress: Progress = silent) -> tuple[Matchup, ...]:
        """How each activity suits the two sides."""
        assert position.duel
        return matchups(self.judges(position).match, position.duel)

    def review(self, start: Position, moves: Sequence[Move], progress: Progress = silent) -> Review:
        """Grade a game."""
        return self._bench(start)[1].review(start, moves, progress)

    def drills(self, dice: DicePack, count: int, seed: Seed, progress: Progress = silent) -> list[Puzzle]:
        """Fresh drills from self-play."""
        start = new_game("duel", dice)
        self.fit(start, lambda _: progress(0))
        return fresh_puzzles(self.judges(start), start, count, seed, progress)

    def mistakes(
        self, start: Position, moves: Sequence[Move], numbers: Sequence[int], progress: Progress = silent
    ) -> list[Puzzle]:
        """The drills that the moves with these numbers make. A drill's gap is in win chance, so endless gives none."""
        return [] if start.mode == "endless" else own_puzzles(self.judges(start).match, start, moves, numbers, progress)

    def study(self, dice: Activity, progress: Progress = silent) -> RoundStudy:
        """How one activity's round plays."""
        return study_round(dice, exact_grid(dice, STUDY_SECONDS, overrun=STUDY_OVERRUN), progress=progress)

    def sketch(self, dice: Activity, progress: Progress = silent) -> RoundStudy:
        """Roughly how one activity's round plays."""
        return appraisal.sketch(dice)

    def appraise(self, pack: DicePack, activity: str, progress: Progress = silent) -> Appraisal:
        """How one activity plays beside the rest of its pack."""
        return appraisal.appraise(pack, activity, progress)

    def remedy(self, pack: DicePack, activity: str, progress: Progress = silent) -> Remedy:
        """The change of one face that helps an activity most."""
        return appraisal.remedy(pack, activity, progress)

    def judges(self, position: Position) -> Judges:
        """The judges for a game's dice and rules."""
        return self._bench(position)[0]

    def _bench(self, position: Position) -> tuple[Judges, Reviewer]:
        dice, kind = position.dice, kind_in(position)

        def make() -> tuple[Judges, Reviewer]:
            playbooks = self.fits.fit(dice).playbooks
            match = Judge(playbooks, self.fits.evaluator(dice, kind))
            return Judges(match, Judge(playbooks, None)), Reviewer(match)

        return self._benches.get((dice, kind, self.fits.is_fitted(dice, kind)), make)
