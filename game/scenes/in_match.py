"""What every screen of a game in progress shares: its menus, and waiting for a player's move."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from art.kit.box import Point
from game.rules.moves import Move
from game.scenes.log import Log
from game.scenes.match import Match
from game.scenes.menus.rules import Rules
from game.scenes.pause import Pause
from game.scenes.ui import chrome
from game.scenes.ui.scene import Scene
from game.scenes.ui.script import Scripted
from game.scenes.ui.widgets import Ui
from game.scenes.words import Words

if TYPE_CHECKING:
    from game.scenes.app import App

Moving = Generator[None, None, Move]


class InMatch(Scripted):
    """A move is made and saved first, and shown after. Drawing uses `shown` alone, so no result leaks early."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match, self.shown = match, match.position
        self.listening = False
        self.fling: Point | None = None
        self._submitted: Move | None = None

    @property
    def words(self) -> Words:
        return Words(self.app.theme, self.match.players, self.shown)

    @property
    def real_dice(self) -> bool:
        """Whether the side to move rolls dice of its own."""
        return self.app.settings.real_dice[self.shown.to_move or 0] and not self.match.scripted

    def listen(self) -> Moving:
        """Wait for a control to `submit` a move."""
        self.listening, self._submitted, self.fling = True, None, None
        while self._submitted is None:
            yield
        return self._submitted

    def submit(self, move: Move, fling: Point | None = None) -> None:
        """Hand the script a player's move."""
        if not self.listening:
            return
        if refusal := self.match.refusal(move):
            self.app.refuse(refusal)
            return
        self.listening, self._submitted, self.fling, self.focus = False, move, fling, None
        self.resume()

    def submit_entered(self, roll: Move) -> None:
        """Hand the script a roll of real dice."""
        self.match.mark("real-dice")
        self.submit(roll)

    def open(self, make: Callable[[], Scene]) -> None:
        """Open a menu, once any dice in the air have landed."""
        self.skip()
        self.app.push(make())

    def back(self) -> None:
        self.open(lambda: Pause(self.app, self.match))

    def draw_corners(self, ui: Ui) -> None:
        """The logo and the menu links."""
        chrome.logo(ui, 26, 40, 27)
        log = ("Log", "log", lambda: self.open(lambda: Log(self.app, self.match.record)))
        rules = ("Rules", "rules", lambda: self.open(lambda: Rules(self.app)))
        chrome.corner(ui, [log, rules, ("Menu", "back", self.back)])
