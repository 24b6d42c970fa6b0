"""The title screen: three ways to play, under dice that roll by themselves."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.commands.options import Launch
from game.language import _
from game.rivals import LADDER, RIVALS
from game.rules.dice import ACTIVITIES, arcade_dice, stock_dice
from game.rules.errors import BadInput
from game.scenes.screens import setup
from game.scenes.screens.games import PastGames
from game.scenes.screens.learn import Learn
from game.scenes.screens.offers import make_offers
from game.scenes.screens.pair.setup import PairSetup
from game.scenes.screens.players import Players
from game.scenes.screens.rules import Rules
from game.scenes.screens.scores import HighScores
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.welcome import ThemeChoice
from game.scenes.screens.workshop import Workshop
from game.scenes.ui import chrome, menus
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
from game.session.gauntlet_entry import gauntlet_entry
from game.session.greeting import greeting_for
from game.session.kinds import kind_of
from game.session.kinds.ladder import challenge, rival_to_face, rungs_under_way
from game.session.kinds.tutorial import tutorial_record
from game.session.pacesetters import Pacesetters
from game.session.places import Daily, Farewell, ForTwo, Ladder, NewGame, NewRun
from game.session.stakes import work_out
from game.storage.formats.packs import STOCK
from game.storage.formats.record import final_position
from game.storage.progress import daily
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import player_name, short

TRAY = Box(664, 14, 520, 204)
TRAY_PPU = 33
GREETING = Box(96, 14, 540, 204)
MAIN = Box(96, 232, 1088, 406)  # Continue, the three cards and their side doors
CONTINUE_HEIGHT = 56
LINKS = Box(96, 656, 1088, 44)
REST_SECONDS = 9
SHOWN_DICE = 6


class Title(Scene):
    """The way to everything. After a game that ends in a `farewell`, that takes the place of the name."""

    def __init__(
        self,
        host: Host,
        store: Store,
        advisor: Advisor,
        launch: Launch,
        pacesetters: Pacesetters,
        farewell: Farewell | None = None,
    ) -> None:
        super().__init__(host)
        self.store = store
        self.advisor = advisor
        self.launch = launch
        self.pacesetters = pacesetters
        self.farewell = farewell
        self.wary = farewell is not None
        self.tray = Tray(host, TRAY, ppu=TRAY_PPU, drop=5)
        self.fling: Point | None = None
        host.chores.add("faces", paint_faces_ahead(host, RIVALS, setup.FACE, ["idle"]))
        self.reveal()

    def reveal(self) -> None:
        self.latest = None if self.farewell else next(iter(self.store.unfinished()), None)
        self.greeting = greeting_for(self.store, self.host.settings.names)
        if self.greeting.daily.tried:
            self.pacesetters.start(self.greeting.daily.date, self.greeting.daily.edition)
        self.setting_medals = self.pacesetters.playing(self.greeting.daily.date)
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
            text = _("A short, hands-on duel teaches everything in about three minutes. You can leave it at any time.")
            answers = [Answer(_("Teach me"), self._tutorial), Answer(_("Not now"))]
            host.push(ThemeChoice(host, lambda: host.push(Dialog(host, _("New to the game?"), text, answers))))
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
        host = self.host
        pack = self.pack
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
            host.quit()  # quitting asks about unsaved work by itself
        else:
            host.push(
                Dialog(
                    host,
                    _("Leave the table?"),
                    _("Your games are saved."),
                    [Answer(_("Stay")), Answer(_("Quit"), host.quit)],
                )
            )

    def _tutorial(self) -> None:
        self.host.go_to(tutorial_record())

    def _continue(self, game: str) -> None:
        try:
            self.host.go_to(self.store.load(game))
        except BadInput as error:
            self.host.push(Dialog(self.host, _("This game cannot be opened"), str(error)))

    def _climb(self) -> None:
        rival = rival_to_face(self.greeting.rungs).id
        if game := rungs_under_way(self.store, self.greeting.name).get(rival):
            self._continue(game.id)
        else:
            self.host.go_to(challenge(self.greeting.pair[0], rival, self.launch.seed))

    def _run_gauntlet(self) -> None:
        place = gauntlet_entry(self.store, self.greeting.name, self.launch.seed)
        (self.host.visit if isinstance(place, NewRun) else self.host.go_to)(place)

    def _play_friend(self) -> None:
        PairSetup(self.host, self.store, self.launch, ForTwo()).start()

    def draw(self, ui: Ui) -> None:
        self._draw_greeting(ui)
        ui.tray(TRAY)
        draw_scatter(ui, self.tray.scatter)
        cards = MAIN
        if game := self.latest:
            row, cards = menus.stack(MAIN, CONTINUE_HEIGHT)
            row = row.inset(240, 0)
            ui.button("continue", row, _("Continue"), partial(self._continue, game.id), primary=True, note=_about(game))
        self._draw_cards(ui, cards)
        self._draw_links(ui)

    def _draw_greeting(self, ui: Ui) -> None:
        box = GREETING
        if self.farewell:
            ui.heading(self.farewell.title, box.cx, box.y + 56, 60, width=box.w)
            ui.paragraph(self.farewell.text, Box(box.x, box.y + 104, box.w, 90), 22, align=CENTRE)
            return
        chrome.logo(ui, box.cx, box.y + 82, 88, CENTRE)
        greeting = self.greeting
        hello = (
            _("Welcome back, {name}", name=short(greeting.name))
            if greeting.known
            else _("Roll · Bank · Push your luck")
        )
        ui.caps(hello, box.cx, box.y + 156, ui.colours.gold, CENTRE, box.w, 18)

    def _draw_cards(self, ui: Ui, box: Box) -> None:
        host = self.host
        greeting = self.greeting
        top, bottom = menus.stack(box, box.h - title_cards.SIDE_DOOR - 8, 8)
        left, middle, right = top.columns(3, menus.GAP)
        doors = bottom.columns(3, menus.GAP)
        title_cards.draw_ladder_card(
            ui,
            Control("play-ladder", left, self._climb, radius=18, label=_("The ladder")),
            Control("ladder", doors[0], partial(host.visit, Ladder()), label=_("Ladder")),
            greeting,
            host.now,
        )
        title_cards.draw_gauntlet_card(
            ui,
            Control("play-gauntlet", middle, self._run_gauntlet, radius=18, label=_("The gauntlet")),
            Control("daily-run", doors[1], partial(host.visit, Daily()), label=_("Daily run")),
            greeting,
        )
        title_cards.draw_two_card(
            ui,
            Control("play-two", right, self._play_friend, radius=18, label=_("Two players")),
            Control("set-up-two", doors[2], partial(host.visit, ForTwo()), label=_("Players and terms")),
            greeting,
        )

    def _draw_links(self, ui: Ui) -> None:
        host = self.host
        store = self.store
        links: dict[str, tuple[str, Action]] = {
            "play": (_("More games"), lambda: host.visit(NewGame())),
            "learn": (_("Learn"), lambda: host.push(Learn(host))),
            "scores": (_("High scores"), lambda: host.push(HighScores(host, store))),
            "players": (_("Players"), lambda: host.push(Players(host, store))),
            "games": (_("Past games"), lambda: host.push(PastGames(host, store, self.advisor))),
            "workshop": (_("Workshop"), lambda: host.push(Workshop(host, store, self.advisor))),
            "settings": (_("Settings"), lambda: host.push(SettingsScreen(host))),
            "quit": (_("Quit"), host.quit),
        }
        ui.rule(LINKS.cx, LINKS.y - 4, width=LINKS.w)
        for cell, (name, (label, act)) in zip(LINKS.columns(len(links)), links.items(), strict=True):
            hovered = ui.add(Control(name, cell, act, label=label))
            ui.text(label, *cell.centre, 19, ui.colours.gold if hovered else None, align=CENTRE, width=cell.w - 16)
        ui.add(Control("rules-key", Box(*NOWHERE, 0, 0), lambda: host.push(Rules(host)), "rules", focusable=False))


def _about(game: GameSummary) -> str:
    """A game to continue, in a few words."""
    kind = _(kind_of(game).title)
    other = player_name(game.players[1])
    if game.series:
        return _(
            "{kind} with {name}, at {first}–{second}",
            kind=kind,
            name=other,
            first=game.series.wins[0],
            second=game.series.wins[1],
        )
    if game.tier:
        return (
            _("{kind}, won", kind=kind)
            if game.run_won
            else _("{kind}, stage {stage}", kind=kind, stage=(game.reliefs or 0) + 1)
        )
    if game.players[1].rival == LADDER:
        return _("{kind}, round {round}", kind=kind, round=game.rounds)
    return _("{kind} with {name}, round {round}", kind=kind, name=other, round=game.rounds)
