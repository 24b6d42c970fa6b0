"""The title screen, with dice that roll by themselves."""

from collections.abc import Iterator
from contextlib import suppress

from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.commands.options import Launch
from game.rivals import LADDER, RIVALS
from game.rules.dice import ACTIVITIES, arcade_dice, stock_dice
from game.rules.errors import BadInput
from game.scenes.screens import setup
from game.scenes.screens.games import PastGames
from game.scenes.screens.learn import Learn
from game.scenes.screens.offers import make_offers
from game.scenes.screens.players import Players
from game.scenes.screens.rules import Rules
from game.scenes.screens.scores import HighScores
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.welcome import ThemeChoice
from game.scenes.screens.workshop import Workshop
from game.scenes.ui import chrome
from game.scenes.ui.controls import NOWHERE, Action, Control
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Die, Tray, draw_scatter, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.views import title_cards
from game.scenes.views.signs import design_of
from game.scenes.views.table.cards import PORTRAIT
from game.scenes.views.table.paint_ahead import paint_ahead, paint_faces_ahead
from game.session.greeting import greeting_for
from game.session.kinds import kind_of
from game.session.kinds.tutorial import tutorial_record
from game.session.pacesetters import Pacesetters
from game.session.places import Daily, Ladder, NewGame
from game.session.stakes import work_out
from game.storage.formats.packs import STOCK
from game.storage.formats.record import final_position
from game.storage.progress import daily
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import player_name, short

TRAY = Box(464, 184, 720, 282)
MENU = Box(96, 188, 320, 272)
CARDS = Box(96, 486, 1088, 132)
LINKS = Box(96, 640, 1088, 48)
REST_SECONDS = 9
SHOWN_DICE = 6


class Title(Scene):
    """The way to everything."""

    def __init__(self, host: Host, store: Store, advisor: Advisor, launch: Launch, pacesetters: Pacesetters) -> None:
        super().__init__(host)
        self.store, self.advisor, self.tray = store, advisor, Tray(host, TRAY)
        self.flagged = launch.dice is not None or launch.seed is not None  # which only free play takes up
        self.pacesetters = pacesetters
        self.fling: Point | None = None
        host.chores.add("faces", paint_faces_ahead(host, RIVALS, setup.FACE, ["idle"]))
        self.reveal()

    def reveal(self) -> None:
        self.latest = next(iter(self.store.unfinished()), None)
        self.greeting = greeting_for(self.store, self.host.settings.names[0])
        if self.greeting.daily.tried:
            self.pacesetters.start(self.greeting.daily.date)
        self.setting_medals = self.pacesetters.playing(self.greeting.daily.date)
        self.first_play = not (self.latest or self.store.history(1) or self.flagged)
        self.host.chores.add("furniture", paint_ahead(self.host))
        if self.latest:
            self.host.chores.add("stakes", self._work_out(self.latest.id))
        self.pack = stock_dice() if self.host.settings.pack == STOCK else arcade_dice()
        for activity, dice in self.pack.items():  # so that the first game's cards have their dice at once
            portrait_ready(self.host.canvas(), design_of(self.host.theme, activity, dice), PORTRAIT)

    def _work_out(self, game: str) -> Iterator[None]:
        """Find the figures of the game that Continue opens, so that its table comes without a wait."""
        with suppress(BadInput):
            yield from work_out(final_position(self.store.load(game)))

    def welcome(self) -> None:
        """On a first launch, ask for a theme and offer the tutorial. After an upgrade, tell what is new."""
        host = self.host
        if host.settings.theme is None:
            text = "A short, hands-on duel teaches everything in about three minutes. You can leave it at any time."
            answers = [Answer("Teach me", self._tutorial), Answer("Not now")]
            host.push(ThemeChoice(host, lambda: host.push(Dialog(host, "New to the game?", text, answers))))
        else:
            make_offers(host, self.store)

    def update(self, seconds: float) -> None:
        today = self.greeting.daily
        if today.date != daily.today() or (today.done and self.setting_medals != self.pacesetters.playing(today.date)):
            self.reveal()
        self.tray.update()
        self.resume(seconds)  # at its own pace, whatever the game's speed

    def skip(self) -> bool:
        return False

    def script(self) -> Script:
        host, pack = self.host, self.pack
        while True:
            activity = host.rng.choice(ACTIVITIES)
            design = design_of(host.theme, activity, pack[activity])
            self.tray.expect(design, SHOWN_DICE)
            rested_at = host.now + (REST_SECONDS if self.tray.dice else 0)
            while not self.fling and (host.now < rested_at or (host.settings.reduced_motion and self.tray.dice)):
                yield
            design = design_of(host.theme, activity, pack[activity])
            yield from self.work(self.tray.skins(design))
            dice = [Die(design, host.rng.randrange(len(design.faces))) for _ in range(SHOWN_DICE)]
            fling, self.fling = self.fling, None
            for time in self.during(self.tray.throw(dice, host.rng.choice((-1, 1)), fling)):
                self.tray.show(time, audible=bool(fling))
                yield
            self.tray.show(float("inf"))

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        self.fling = self.tray.fling(start, end, velocity)

    def back(self) -> None:
        host = self.host
        if host.unsaved:
            host.quit()  # which has its own question
        else:
            host.push(
                Dialog(host, "Leave the table?", "Your games are saved.", [Answer("Stay"), Answer("Quit", host.quit)])
            )

    def _tutorial(self) -> None:
        self.host.go_to(tutorial_record())

    def _continue(self, game: str) -> None:
        try:
            self.host.go_to(self.store.load(game))
        except BadInput as error:
            self.host.push(Dialog(self.host, "This game cannot be opened", str(error)))

    def draw(self, ui: Ui) -> None:
        host, store, greeting = self.host, self.store, self.greeting
        chrome.logo(ui, 640, 78, 92, CENTRE)
        hello = f"Welcome back, {short(greeting.name)}" if greeting.known else "Roll · Bank · Push your luck"
        width = ui.caps(hello, 640, 152, ui.colours.gold, CENTRE, size=16)
        for side in (-1, 1):
            ui.rule(640 + side * (width / 2 + 120), 152, width=200)
        ui.tray(TRAY)
        draw_scatter(ui, self.tray.scatter)

        rows = iter(MENU.rows(3 if self.latest else 2, 14))
        if game := self.latest:
            ui.button(
                "continue", next(rows), "Continue", lambda: self._continue(game.id), primary=True, note=_about(game)
            )
        place, note = (
            (Ladder(), "Meet your first rival") if self.first_play else (NewGame(), "Any rival, a friend or a run")
        )
        ui.button("play", next(rows), "Play", lambda: host.visit(place), primary=not game, note=note)
        ui.button("learn", next(rows), "Learn", lambda: host.push(Learn(host)), note="The tutorial and the rules")
        ui.add(Control("rules-key", Box(*NOWHERE, 0, 0), lambda: host.push(Rules(host)), "rules", focusable=False))

        ladder, best, today = CARDS.columns(3, 14)
        title_cards.draw_ladder_card(ui, ladder, greeting, host.now, lambda: host.visit(Ladder()))
        title_cards.draw_best_card(ui, best, greeting, lambda: host.push(HighScores(host, store)))
        title_cards.draw_daily_card(ui, today, greeting, lambda: host.visit(Daily()))

        links: dict[str, tuple[str, Action]] = {
            "players": ("Players", lambda: host.push(Players(host, store))),
            "games": ("Past games", lambda: host.push(PastGames(host, store, self.advisor))),
            "workshop": ("Workshop", lambda: host.push(Workshop(host, store, self.advisor))),
            "settings": ("Settings", lambda: host.push(SettingsScreen(host))),
            "quit": ("Quit", host.quit),
        }
        for cell, (name, (label, act)) in zip(LINKS.columns(len(links), 10), links.items(), strict=True):
            ui.button(name, cell, label, act)


def _about(game: GameSummary) -> str:
    """A game to continue, in a few words."""
    kind = kind_of(game).title
    if game.series:
        return f"{kind} with {player_name(game.players[1])}, at {game.series.wins[0]}–{game.series.wins[1]}"
    against = "" if game.players[1].rival == LADDER else f" with {player_name(game.players[1])}"
    return f"{kind}{against}, round {game.rounds:,}"
