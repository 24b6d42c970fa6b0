"""Plays as a person does, by pressing what is on the screen."""

from collections.abc import Callable

from game.rules.dice import ACTIVITIES, group_of
from game.rules.moves import Bank, Choose, Move, Overtime, Redraw, Stop, Take
from game.rules.position import Position
from game.rules.thumb import plain_bank
from game.scenes.demo.driver import Driver
from game.scenes.screens.play.in_match import InMatch
from game.scenes.screens.play.preparing import Preparing
from game.scenes.screens.play.rolling import Rolling
from game.scenes.views.table.view import card_id
from game.words.hints import worth_key

NERVE = 0.3  # the bust chance at which it stops, once it is ahead


def plain_move(position: Position) -> Move:
    """Choose the most dice; bank by the plain rule; stop when ahead and at risk."""
    if position.phase == "won":
        return Stop()
    if position.phase == "boon":
        return position.choices()[0]
    if not (position.duel and (turn := position.turn)):
        return Choose(
            max(
                ACTIVITIES,
                key=lambda name: (position.dice_of(position.to_move or 0, name).dice, group_of(name) == "thrill"),
            )
        )
    rules = position.turn_rules
    if rules.may_stop(turn) and rules.risk(turn) > (NERVE if rules.is_ahead(turn) else 2 * NERVE):
        return Stop()
    return plain_bank(turn, rules)


class Autoplayer:
    """`use` works a control by its id: with the mouse, unless told otherwise."""

    def __init__(
        self,
        driver: Driver,
        policy: Callable[[Position], Move] = plain_move,
        use: Callable[[str], object] | None = None,
    ) -> None:
        self.driver = driver
        self.policy = policy
        self.use = use or driver.click

    @property
    def in_game(self) -> bool:
        """Whether a game's own screen is on top."""
        return isinstance(self.driver.app.scene, InMatch)

    def await_turn(self) -> None:
        """Watch until the game wants something, or is over."""
        app = self.driver.app
        self.driver.until(
            lambda: app.scene.listening if isinstance(app.scene, InMatch) else not isinstance(app.scene, Preparing)
        )

    def act(self) -> None:
        """Do the one thing that the screen is waiting for."""
        scene = self.driver.app.scene
        assert isinstance(scene, InMatch)
        if self.driver.control("continue"):
            self.use("continue")
        elif scene.shown.phase == "won":
            self.use("overtime" if isinstance(self.policy(scene.shown), Overtime) else "finish")
        elif scene.shown.phase in ("choose", "decide", "boon"):
            self.make(self.policy(scene.shown))
        else:
            self.use("roll")

    def make(self, move: Move) -> None:
        """Enter a decision."""
        scene = self.driver.app.scene
        if isinstance(move, Take) and move.place:
            self.use(card_id(Take(move.boon)))
        if isinstance(move, Choose | Take | Redraw):
            self.use(card_id(move))
            return
        if isinstance(move, Bank) and isinstance(scene, Rolling) and worth_key(move) != worth_key(scene.selection.bank):
            if not move.faces and len(scene.selection.picked) > 1:
                self.use("pick")
            for index in sorted(scene.selection.making(move).picked ^ scene.selection.picked):
                self.use(f"die:{index}")
        self.use("stop" if isinstance(move, Stop) else "roll")
        if isinstance(move, Stop) and self.driver.control("Give up"):
            self.use("Give up")

    def play(self, until: Callable[[], object] = lambda: False) -> None:
        """Play until something holds while the game waits, or until it is over."""
        self.await_turn()
        while self.in_game and not until():
            self.act()
            self.await_turn()
