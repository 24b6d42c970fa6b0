"""The title screen, with dice that roll by themselves."""

from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.rules.dice import ACTIVITIES, stock_dice
from game.rules.errors import BadInput
from game.scenes.screens.games import PastGames
from game.scenes.screens.players import Players
from game.scenes.screens.rules import Rules
from game.scenes.screens.scores import HighScores
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.welcome import ThemeChoice
from game.scenes.screens.workshop import Workshop
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.timeline import Script
from game.scenes.ui.tray import Die, Tray, draw_scatter, portrait_ready
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table.cards import PORTRAIT
from game.session.kinds.daily import todays_run
from game.session.kinds.tutorial import tutorial_record
from game.session.places import NewGame
from game.storage import daily
from game.storage.store import Store
from game.words.labels import MODE_NAMES, marks_note

TRAY = Box(464, 236, 720, 346)
MENU = Box(96, 240, 320, 338)
LINKS = Box(96, 616, 1088, 48)
REST_SECONDS = 9
SHOWN_DICE = 6


class Title(Scene):
    """The way to everything."""

    def __init__(self, host: Host, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.store, self.advisor, self.tray = store, advisor, Tray(host, TRAY)
        self.fling: Point | None = None
        self.reveal()

    def reveal(self) -> None:
        self.latest = next(iter(self.store.unfinished()), None)
        for activity, dice in stock_dice().items():  # so that the first game's cards have their dice at once
            portrait_ready(self.host.canvas(), design_of(self.host.theme, activity, dice), PORTRAIT)

    def welcome(self) -> None:
        """On a first launch, ask for a theme and offer the tutorial."""
        host = self.host
        if host.settings.theme is None:
            text = "A short, hands-on duel teaches everything in about three minutes. You can leave it at any time."
            answers = [Answer("Teach me", self._tutorial), Answer("Not now")]
            host.push(ThemeChoice(host, lambda: host.push(Dialog(host, "New to the game?", text, answers))))

    def update(self, seconds: float) -> None:
        self.tray.update()
        self.resume(seconds)  # at its own pace, whatever the game's speed

    def skip(self) -> bool:
        return False

    def script(self) -> Script:
        host, pack = self.host, stock_dice()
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
        self.host.push(
            Dialog(
                self.host, "Leave the table?", "Your games are saved.", [Answer("Stay"), Answer("Quit", self.host.quit)]
            )
        )

    def _tutorial(self) -> None:
        self.host.go_to(tutorial_record())

    def _continue(self, game: str) -> None:
        try:
            self.host.go_to(self.store.load(game))
        except BadInput as error:
            self.host.push(Dialog(self.host, "This game cannot be opened", str(error)))

    def _offer_daily(self) -> None:
        host, date, name = self.host, daily.today(), self.host.settings.names[0]
        begun = next((g for g in self.store.unfinished() if g.daily == date and g.players[0].name == name), None)
        if begun:
            self._continue(begun.id)
            return
        text = f"Endless against the master, with second wind and the same dice for everyone on {date} (UTC). "
        tried = self.store.daily_tried(date, name)
        text += "You have had today’s try, so this one is practice." if tried else "Only your first try counts."
        answers = [Answer("Start", lambda: host.go_to(todays_run(date, name))), Answer("Not now")]
        if not tried and (aids := marks_note(host.settings.marks)):
            text += f" {aids}"
            answers.insert(0, Answer("Turn off", self._drop_aids))
        host.push(Dialog(host, f"Daily run for {name}", text, answers))

    def _drop_aids(self) -> None:
        self.host.preferences.change(tutor=False, win_bar=False, real_dice=(False, False))
        self._offer_daily()

    def draw(self, ui: Ui) -> None:
        host, store = self.host, self.store
        chrome.logo(ui, 640, 104, 104, CENTRE)
        ui.caps("Roll · Bank · Push your luck", 640, 188, ui.colours.gold, CENTRE, size=16)
        for side in (-1, 1):
            ui.rule(640 + side * 290, 188, width=200)
        ui.tray(TRAY)
        draw_scatter(ui, self.tray.scatter)

        rows = iter(MENU.rows(4 if self.latest else 3, 14))
        if game := self.latest:
            note = f"{MODE_NAMES[game.mode]} with {game.players[1].name}, round {game.rounds:,}"
            ui.button("continue", next(rows), "Continue", lambda: self._continue(game.id), primary=True, note=note)
        note = "Duel, roll-off, full match or endless"
        ui.button("play", next(rows), "Play", lambda: host.visit(NewGame()), primary=not game, note=note)
        ui.button("daily-run", next(rows), "Daily run", self._offer_daily, note="The same dice for everyone today")
        ui.button("tutorial", next(rows), "Tutorial", self._tutorial, note="Learn the game in three minutes")

        links: dict[str, tuple[str, Action]] = {
            "scores": ("High scores", lambda: host.push(HighScores(host, store))),
            "players": ("Players", lambda: host.push(Players(host, store))),
            "games": ("Past games", lambda: host.push(PastGames(host, store, self.advisor))),
            "workshop": ("Workshop", lambda: host.push(Workshop(host, self.advisor))),
            "settings": ("Settings", lambda: host.push(SettingsScreen(host))),
            "rules": ("Rules", lambda: host.push(Rules(host))),
            "quit": ("Quit", host.quit),
        }
        for cell, (name, (label, act)) in zip(LINKS.columns(len(links), 10), links.items(), strict=True):
            ui.button(name, cell, label, act, shortcut=name if name == "rules" else None)
