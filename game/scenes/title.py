"""The title screen, with dice that roll by themselves."""

from dataclasses import replace
from typing import TYPE_CHECKING

from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.rules.dice import ACTIVITIES, stock_dice
from game.rules.errors import BadInput
from game.scenes.coach.tutorial import Tutorial
from game.scenes.match import Match
from game.scenes.menus.games import PastGames
from game.scenes.menus.players import Players
from game.scenes.menus.rules import Rules
from game.scenes.menus.scores import HighScores
from game.scenes.menus.settings import SettingsScreen
from game.scenes.menus.welcome import ThemeChoice
from game.scenes.menus.workshop import Workshop
from game.scenes.setup import Setup
from game.scenes.table.cards import PORTRAIT
from game.scenes.ui import chrome
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.script import Script, Scripted
from game.scenes.ui.tray import Die, Tray, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.words import LEVEL_NAMES, MODE_NAMES, marks_note
from game.storage import daily
from game.storage.record import Player

if TYPE_CHECKING:
    from game.scenes.app import App

TRAY = Box(464, 236, 720, 346)
MENU = Box(96, 240, 320, 338)
LINKS = Box(96, 616, 1088, 48)
REST_SECONDS = 9
SHOWN_DICE = 6


class Title(Scripted):
    """The way to everything."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.tray = Tray(app, TRAY)
        self.fling: Point | None = None
        self.reveal()

    def reveal(self) -> None:
        self.latest = next(iter(self.app.store.unfinished()), None)
        for activity, dice in stock_dice().items():  # so that the first game's cards have their dice at once
            portrait_ready(self.app, self.app.design(activity, dice), PORTRAIT)

    def welcome(self) -> None:
        """On a first launch, ask for a theme and offer the tutorial."""
        app = self.app
        if app.store.settings.theme is None and not app.launch.theme:
            text = "A short, hands-on duel teaches everything in about three minutes. You can leave it at any time."
            answers = [Answer("Teach me", self._tutorial), Answer("Not now")]
            app.push(ThemeChoice(app, lambda: app.push(Dialog(app, "New to the game?", text, answers))))

    def update(self, seconds: float) -> None:
        self.tray.update()
        self.resume(seconds)  # at its own pace, whatever the game's speed

    def skip(self) -> bool:
        return False

    def script(self) -> Script:
        app, pack = self.app, stock_dice()
        while True:
            activity = app.rng.choice(ACTIVITIES)
            design = app.design(activity, pack[activity])
            self.tray.expect(design, SHOWN_DICE)
            rested_at = app.now + (REST_SECONDS if self.tray.dice else 0)
            while not self.fling and (app.now < rested_at or (app.settings.reduced_motion and self.tray.dice)):
                yield
            design = app.design(activity, pack[activity])
            yield from self.work(self.tray.skins(design))
            dice = [Die(design, app.rng.randrange(len(design.faces))) for _ in range(SHOWN_DICE)]
            fling, self.fling = self.fling, None
            for time in self.during(self.tray.throw(dice, app.rng.choice((-1, 1)), fling)):
                self.tray.show(time, audible=bool(fling))
                yield
            self.tray.show(float("inf"))

    def dragged(self, start: Point, end: Point, velocity: Point) -> None:
        self.fling = self.tray.fling(start, end, velocity)

    def back(self) -> None:
        self.app.push(
            Dialog(self.app, "Leave the table?", "Your games are saved.", [Answer("Stay"), Answer("Quit", self.quit)])
        )

    def _tutorial(self) -> None:
        self.app.play(Tutorial())

    def _continue(self, game: str) -> None:
        try:
            self.app.play(Match(self.app.store.load(game), self.app.store))
        except BadInput as error:
            self.app.push(Dialog(self.app, "This game cannot be opened", str(error)))

    def _offer_daily(self) -> None:
        app, date, name = self.app, daily.today(), self.app.store.settings.names[0]
        begun = next((g for g in app.store.unfinished() if g.daily == date and g.players[0].name == name), None)
        if begun:
            self._continue(begun.id)
            return
        record = daily.daily_record(date, name)
        record = replace(record, players=(record.players[0], Player(LEVEL_NAMES[daily.LEVEL], daily.LEVEL)))
        text = f"Endless against the master, with second wind and the same dice for everyone on {date} (UTC). "
        tried = app.store.daily_tried(date, name)
        text += "You have had today’s try, so this one is practice." if tried else "Only your first try counts."
        answers = [Answer("Start", lambda: app.play(Match(record, app.store))), Answer("Not now")]
        if not tried and (aids := marks_note(app.settings.marks)):
            text += f" {aids}"
            answers.insert(0, Answer("Turn off", self._drop_aids))
        app.push(Dialog(app, f"Daily run for {name}", text, answers))

    def _drop_aids(self) -> None:
        self.app.change_settings(tutor=False, win_bar=False, real_dice=(False, False))
        self._offer_daily()

    def draw(self, ui: Ui) -> None:
        app = self.app
        chrome.logo(ui, 640, 104, 104, CENTRE)
        ui.caps("Roll · Bank · Push your luck", 640, 188, ui.colours.gold, CENTRE, size=16)
        for side in (-1, 1):
            ui.rule(640 + side * 290, 188, width=200)
        ui.tray(TRAY)
        self.tray.draw_dice(ui)

        rows = iter(MENU.rows(4 if self.latest else 3, 14))
        if game := self.latest:
            note = f"{MODE_NAMES[game.mode]} with {game.players[1].name}, round {game.rounds:,}"
            ui.button(next(rows), "Continue", lambda: self._continue(game.id), primary=True, note=note)
        note = "Duel, roll-off, full match or endless"
        ui.button(next(rows), "Play", lambda: app.push(Setup(app)), primary=not game, note=note)
        ui.button(next(rows), "Daily run", self._offer_daily, note="The same dice for everyone today")
        ui.button(next(rows), "Tutorial", self._tutorial, note="Learn the game in three minutes")

        links = {
            "High scores": lambda: app.push(HighScores(app)),
            "Players": lambda: app.push(Players(app)),
            "Past games": lambda: app.push(PastGames(app)),
            "Workshop": lambda: app.push(Workshop(app)),
            "Settings": lambda: app.push(SettingsScreen(app)),
            "Rules": lambda: app.push(Rules(app)),
            "Quit": self.quit,
        }
        for cell, (label, act) in zip(LINKS.columns(len(links), 10), links.items(), strict=True):
            ui.button(cell, label, act, shortcut="rules" if label == "Rules" else None)
