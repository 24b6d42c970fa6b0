"""A whole game between two computer players, played behind the screens. The seed stays here, out of their sight."""

from game.advice import Advisor, Decision, Pending
from game.rules.fair import Seed, seeded_roll
from game.rules.moves import Move
from game.rules.play import play
from game.rules.position import Position


class PlayOut:
    """Each look at its `answer` moves it on, as far as the advisor has thought."""

    def __init__(self, advisor: Advisor, start: Position, seed: Seed, levels: tuple[str, str]) -> None:
        self._advisor, self._position, self._seed, self._levels = advisor, start, seed, levels
        self._moves: list[Move] = []
        self._thought: Pending[Decision] | None = None

    @property
    def answer(self) -> tuple[Move, ...] | None:
        """The moves, once the game is over."""
        while (seat := self._position.to_move) is not None:
            if not self._position.choices():
                self._play(seeded_roll(self._seed, self._position))
                continue
            self._thought = self._thought or self._advisor.ponder(self._position, self._levels[seat])
            if not self._thought.answer:
                return None
            self._play(self._thought.answer.move)
        return tuple(self._moves)

    @property
    def error(self) -> str | None:
        """Why the game will not be finished, if so."""
        return self._thought.error if self._thought else None

    def _play(self, move: Move) -> None:
        self._position, self._thought = play(self._position, move).after, None
        self._moves.append(move)
