"""Answers every question that a screen may ask, in the calling thread."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path

from ai.coach.drills import fresh_puzzles, own_puzzles
from ai.coach.facts import facts_for
from ai.coach.hints import assessment
from ai.coach.lessons import lesson_of
from ai.coach.matchups import matchups
from ai.coach.review import Reviewer
from ai.evaluator.fit_cache import FitCache
from ai.evaluator.value import AnyEvaluator
from ai.lru_cache import LruCache
from ai.players.levels import OPPONENT_PLAYERS
from ai.players.view import Judges, View
from ai.progress import Progress, silent
from ai.search.judge import Judge, RoundSearch
from ai.search.picks import pick_values
from ai.solver.reach import exact_grid
from ai.solver.roll_off import win_chance
from ai.solver.study import study_round
from ai.workshop import appraisal
from game.advice import Appraisal, Assessment, Decision, Matchup, Puzzle, Remedy, Review, RoundStudy
from game.rules.builds import Build
from game.rules.dice import ACTIVITIES, GROUPS, Activity, DicePack
from game.rules.duel import end_round
from game.rules.errors import BadInput
from game.rules.fair import Seed
from game.rules.moves import Move
from game.rules.play import play
from game.rules.position import Position, new_game
from game.rules.turn import Turn

STUDY_SECONDS = 0.8
STUDY_OVERRUN = 0.003  # too seldom to change a figure as the workshop shows it


class Engine:
    """The opponent and coach."""

    def __init__(self, cache_dir: Path | None = None) -> None:
        self.fits = FitCache(cache_dir)
        self._benches: LruCache[tuple[DicePack, AnyEvaluator], tuple[Judges, Reviewer]] = LruCache(2)

    def prepare(self, position: Position, progress: Progress = silent) -> bool:
        """Do now whatever would make a later answer slow."""
        self.fits.prepare(position, progress)
        self._warm_up(position, progress)
        self.assess(position)
        self._find_plans(_rounds_ahead(position), progress)
        return True

    def _warm_up(self, position: Position, progress: Progress) -> None:
        """Do the slow part of a choice between rounds in short steps, so that other questions need not wait."""
        self._find_plans([position], progress)
        if position.phase == "boon":
            self._find_plans((play(position, move).after for move in position.choices()), progress)
            evaluator = self.fits.evaluator(position)

            def standing(stage: Position) -> float:
                progress(0)
                return evaluator.standing(stage)

            pick_values(position, standing)

    def _find_plans(self, positions: Iterable[Position], progress: Progress) -> None:
        """Find the plans for these rounds, one activity at a time."""
        for position in positions:
            if position.duel and position.winner is None and any(build != Build() for build in position.duel.builds):
                search = RoundSearch(position, self.fits.fit(position.dice).playbooks, None)
                for name in ACTIVITIES:
                    progress(0)
                    search.pairing(name)

    def decide(self, position: Position, level: str, progress: Progress = silent) -> Decision:
        """A level's move."""
        if level not in OPPONENT_PLAYERS:
            raise BadInput(f"unknown level {level!r}: use {', '.join(OPPONENT_PLAYERS)}")
        if position.duel is None or not position.choices():
            raise BadInput("there is nothing to decide here")
        judges = self.judges(position)
        move = OPPONENT_PLAYERS[level](View(position, position.duel, judges))
        return Decision(move, facts_for(judges.match, position, move))

    def ponder(self, position: Position, level: str, progress: Progress = silent) -> Decision:
        """A level's move in a game that nobody is watching, found in short steps."""
        if position.phase in ("choose", "boon"):
            self._warm_up(position, progress)
        return self.decide(position, level)

    def assess(self, position: Position, progress: Progress = silent) -> Assessment:
        """How a position stands. During a roll-off the value is the chance to win the roll-off."""
        if position.duel is None:
            assert position.roll_off
            return Assessment(win_chance(position.roll_off, "mercy" in position.house_rules))
        return assessment(self.judges(position).match, position)

    def matchups(self, position: Position, progress: Progress = silent) -> tuple[Matchup, ...]:
        """How each activity suits the two sides."""
        assert position.duel
        return matchups(self.judges(position).damage.search(position), position.duel.chooser)

    def lessons(self, position: Position, progress: Progress = silent) -> dict[Move, str]:
        """The lesson that each choice but the best would teach."""
        judge = self.judges(position).match
        best, *others = (choice.move for choice in judge.choices(position))
        return {move: lesson_of(judge, position, best, move) for move in others}

    def review(self, start: Position, moves: Sequence[Move], progress: Progress = silent) -> Review:
        """Grade a game."""
        return self._bench(start)[1].review(start, moves, progress)

    def drills(self, dice: DicePack, count: int, seed: Seed, progress: Progress = silent) -> list[Puzzle]:
        """Fresh drills from self-play."""
        start = new_game("duel", dice)
        self.fits.prepare(start, lambda _: progress(0))
        return fresh_puzzles(self.judges(start), start, count, seed, progress)

    def mistakes(
        self, start: Position, moves: Sequence[Move], numbers: Sequence[int], progress: Progress = silent
    ) -> list[Puzzle]:
        """The drills that the moves with these numbers make. Only plain duels give any."""
        if start.mode == "endless" or any(start.setup.boons):
            return []
        return own_puzzles(self.judges(start).match, start, moves, numbers, progress)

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
        evaluator = self.fits.evaluator(position)

        def make() -> tuple[Judges, Reviewer]:
            playbooks = self.fits.fit(position.dice).playbooks
            match = Judge(playbooks, evaluator)
            return Judges(match, Judge(playbooks, None)), Reviewer(match)

        return self._benches.get((position.dice, evaluator), make)


def _rounds_ahead(position: Position) -> Iterator[Position]:
    """Where the next round may begin, once this one is lost by either seat in any group."""
    if position.phase == "choose" and position.duel:
        for seat, group in product((0, 1), GROUPS):
            lost = Turn(f"{group}-1", seat, busted=True)
            yield position._replace(duel=end_round(position.duel, lost, position.rules_of(seat, lost.activity))[0])
