"""What every screen of a game in progress shares: its menus, and waiting for a player's move."""

from collections.abc import Callable, Generator
from functools import partial

from art.faces import EXPRESSIONS
from art.kit.box import Point
from game.advice import Advisor
from game.language import _, cache_by_language
from game.rivals import rival_in
from game.rules.duel import Duel
from game.rules.moves import Move
from game.scenes.screens.play.log import Log
from game.scenes.screens.play.pause import Pause
from game.scenes.screens.play.take_back import take_back
from game.scenes.screens.rules import Rules
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.company import LIVING_RADIUS
from game.scenes.views.table.for_two import draw_help_in_use, draw_turn_light
from game.scenes.views.table.links import draw_figures_link, draw_take_back
from game.scenes.views.table.paint_ahead import paint_faces_ahead
from game.scenes.views.table.view import TableView
from game.session.match import Match
from game.session.pair import help_of
from game.session.presence import Appearance
from game.storage.formats.settings import Settings
from game.words.seats import Words

Moving = Generator[None, None, Move]


class InMatch(Scene):
    """A move is made and saved first, and shown after. Drawing uses `shown` alone, so no result leaks early."""

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host)
        self.match = match
        self.advisor = advisor
        self.shown = match.position
        self.listening = False
        self.fling: Point | None = None
        self._submitted: Move | None = None
        self._medals = cache_by_language(1)(match.medals)
        self._looks: dict[int, Appearance] = {}
        rivals = [rival_in(player.rival, self.shown).id for player in match.players if player.rival]
        host.chores.add("moods", paint_faces_ahead(host, rivals, LIVING_RADIUS, EXPRESSIONS))

    @property
    def words(self) -> Words:
        return Words(self.host.theme, self.match.players, self.shown)

    @property
    def duel(self) -> Duel:
        """The duel as it is shown."""
        return self.shown.duel or Duel()

    @property
    def real_dice(self) -> bool:
        """Whether the side to move rolls dice of its own."""
        return self.host.settings.real_dice[self.shown.to_move or 0] and not self.match.scripted

    @property
    def seat(self) -> int | None:
        return self.shown.to_move if self.match.for_two else None

    @property
    def settings(self) -> Settings:
        return self.match.settings_for(self.seat, self.host.settings)

    @property
    def told(self) -> bool:
        """Whether the player has been shown what the last move did."""
        return self.shown is self.match.position

    def update(self, seconds: float) -> None:
        match = self.match
        presences = match.presences  # before the first deal is made, or a new run would pass for a continued one
        super().update(seconds)
        for seat, presence in presences.items():
            if self.told:
                presence.catch_up(match.record)
            look = presence.appearance(self.shown, self.host.now)
            self._looks[seat] = look._replace(line="") if match.scripted else look  # no talk during a lesson

    def with_company(self, view: TableView) -> TableView:
        """A view with the rivals' moods, and any series or medals that are at stake."""
        looks = self._looks.get(0), self._looks.get(1)
        return view._replace(medals=self._medals(), series=self.match.record.series, looks=looks)

    def listen(self) -> Moving:
        """Wait for a control to `submit` a move."""
        self.listening = True
        self._submitted = None
        self.fling = None
        while self._submitted is None:
            yield
        return self._submitted

    def submit(self, move: Move, fling: Point | None = None) -> None:
        """Hand the script a player's move."""
        if not self.listening:
            return
        if refusal := self.match.refusal(move):
            self.host.refuse(refusal)
            return
        self.listening = False
        self._submitted = move
        self.fling = fling
        self.focus = None
        self.resume()

    def submit_entered(self, roll: Move) -> None:
        """Hand the script a roll of real dice."""
        self.match.mark("real-dice")
        self.submit(roll)

    def open(self, make: Callable[[], Scene]) -> None:
        """Open a menu, once any dice in the air have landed."""
        self.skip()
        self.host.push(make())

    def back(self) -> None:
        self.open(lambda: Pause(self.host, self.match))

    def _flip_own_figures(self) -> Action | None:
        """What the figures' link does for a seat that has help of its own."""
        if self.seat is None or (own := self.match.players[self.seat].help) is None:
            return None
        return partial(self.match.set_help, self.seat, own ^ {"figures"})

    def draw_corners(self, ui: Ui) -> None:
        """The logo and the menu links."""
        chrome.logo(ui, 26, 40, 27)
        log = (_("Log"), "log", lambda: self.open(lambda: Log(self.host, self.match.record)))
        rules = (_("Rules"), "rules", lambda: self.open(lambda: Rules(self.host, self.match.position.phase)))
        chrome.corner(ui, [log, rules, (_("Menu"), "back", self.back)])
        if self.shown.duel:
            draw_figures_link(ui, self.host, self._flip_own_figures())
        if self.shown.duel and self.match.for_two:
            for seat, player in enumerate(self.match.players):
                draw_help_in_use(ui, seat, help_of(player, self.host.settings))
        if self.seat is not None:
            draw_turn_light(ui, self.words, self.seat)
        if self.match.can_take_back:
            draw_take_back(ui, lambda: take_back(self.host, self.match))
