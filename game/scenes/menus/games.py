"""Stored games: those to continue, and those to look back on."""

from functools import partial
from typing import TYPE_CHECKING

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.scenes.coach.replay import Replay
from game.scenes.coach.review import ReviewScreen
from game.scenes.match import Match
from game.scenes.menus import parts
from game.scenes.menus.fairness import FairDice
from game.scenes.menus.listing import Listing
from game.scenes.menus.menu import Menu
from game.scenes.menus.phrases import day, pack_name, player_name
from game.scenes.table.panels import draw_emblem
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.widgets import Ui
from game.scenes.words import MODE_NAMES, marks_note
from game.storage.daily import counted
from game.storage.record import Record
from game.storage.store import GameSummary

if TYPE_CHECKING:
    from game.scenes.app import App

FINISHED, UNFINISHED = range(2)
ROWS = 8
BATCH = 200  # finished games are read this many at a time, as the list nears its end
EMPTY = (
    ("No finished games", "Play a game to its end.\nThen you can review it, replay it and check its dice here."),
    ("Nothing to continue", "Every move is saved.\nLeave a game at any time and it waits for you here."),
)


def kind(game: GameSummary) -> str:
    """A game's mode."""
    return "Daily run" if game.daily else MODE_NAMES[game.mode]


def outcome(game: GameSummary) -> str:
    """How a game ended, or how far it has got."""
    if game.winner is None:
        return f"Round {game.rounds:,}"
    return f"Won by {player_name(game.players[game.winner])}" if game.score is None else counted(game.score, "point")


class PastGames(Menu):
    """A list on the left, and what can be done with the chosen game on the right."""

    over, title = "Continue, review and replay", "Past games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._open(UNFINISHED if app.store.unfinished() and not app.store.history(1) else FINISHED)

    def _open(self, tab: int, chosen: int = 0) -> None:
        unfinished = self.app.store.unfinished()
        self.tab, self.waiting = tab, len(unfinished)
        self.games = unfinished if tab == UNFINISHED else self.app.store.history(chosen + BATCH)
        self.more = tab == FINISHED and len(self.games) == chosen + BATCH
        self.list = Listing(self, "game", len(self.games), ROWS, chosen)

    def update(self, seconds: float) -> None:
        self.list.update()
        if self.more and self.list.first + 3 * ROWS > len(self.games):
            batch = self.app.store.history(BATCH, len(self.games))
            self.games += batch
            self.more, self.list.count = len(batch) == BATCH, len(self.games)

    def scroll(self, rows: int) -> None:
        self.list.scroll(rows)

    def draw_page(self, ui: Ui) -> None:
        top, body = parts.stack(PAGE, 46, 14)
        tabs, tools = parts.split(top, 800)
        parts.tabs(ui, tabs, ("Finished", f"To continue: {self.waiting:,}"), self.tab, self._open)
        fair, wipe = tools._replace(h=tools.h - 2).columns(2, 10)
        ui.button(fair, "Recent dice", lambda: self.app.push(FairDice(self.app)), tip="Every face of your last games.")
        ui.button(wipe, "Delete all history", self._ask_delete_all)
        if not self.games:
            ui.panel(body)
            parts.empty(ui, body, *EMPTY[self.tab])
            return
        left, right = parts.split(body, tabs.w)
        ui.panel(left)
        for index, row in self.list.tiles(ui, left.inset(16), self._to_actions):
            self._draw_row(ui, row, self.games[index], index == self.list.chosen)
        ui.panel(right)
        self._draw_details(ui, right.inset(24, 20), self.games[self.list.chosen])

    def _draw_row(self, ui: Ui, row: Box, game: GameSummary, chosen: bool) -> None:
        c = ui.colours
        self._draw_badge(ui, game, row.x + 32, row.cy, 19)
        about = f"{kind(game)} · {day(game.date)} · {counted(game.rounds, 'round')}"
        names = " v ".join(map(player_name, game.players))
        parts.two_lines(ui, Box(row.x + 62, row.y, 350, row.h), names, about, c.gold if chosen else None)
        if game.marks:
            ui.chip("Marked", row.x + 470, row.cy, c.stop, width=96)
        ui.text(outcome(game), row.right - 18, row.cy, 17, c.gold, align=RIGHT, width=row.w - 548)

    def _draw_badge(self, ui: Ui, game: GameSummary, x: float, y: float, radius: float) -> None:
        if level := game.players[1].level or game.players[0].level:
            draw_emblem(ui, level, x, y, radius)
        else:
            parts.medal(ui, x, y, radius, None)
            for side, colour in ((-1, ui.colours.dom), (1, ui.colours.sub)):
                ui.icon("diamond", x + side * radius * 0.33, y, radius * 0.7, colour)

    def _draw_details(self, ui: Ui, box: Box, game: GameSummary) -> None:
        c = ui.colours
        ui.caps(f"{kind(game)} · {day(game.date)}", box.cx, box.y + 8, c.gold, CENTRE, box.w)
        ui.heading(outcome(game), box.cx, box.y + 44, 32, width=box.w)
        facts = Box(box.x, box.y + 78, box.w, 148)
        ui.well(facts)
        first, second = (player_name(player) if player.level else player.name for player in game.players)
        lines = {"Player": first, "Opponent": second, "Rounds": f"{game.rounds:,}", "Dice": pack_name(game.pack)}
        for row, (label, value) in zip(facts.inset(16, 8).rows(len(lines)), lines.items(), strict=True):
            ui.figure(row, label, value, c.text, 17)
        marks = marks_note(game.marks) or "Played without help."
        parts.note(ui, marks, Box(box.x, facts.bottom + 6, box.w, 84))
        self._draw_actions(ui, Box(box.x, box.bottom - 186, box.w, 182), game)

    def _draw_actions(self, ui: Ui, box: Box, game: GameSummary) -> None:
        main, *rows = box.rows(3, 12)
        (replay, fair), (export, delete) = (row.inset(0, 2).columns(2, 10) for row in rows)
        if game.winner is None:
            label, act, refusal = "Continue", partial(self.with_game, game.id, self._continue), "Finish the game first"
        else:
            label, act, refusal = "Review", partial(self.show_game, game.id, ReviewScreen), None
        ui.button(main, label, act, primary=True)
        ui.button(replay, "Replay", partial(self.show_game, game.id, Replay), refusal=refusal)
        ui.button(fair, "Fair dice", partial(self.show_game, game.id, FairDice))
        tip = "Writes this game as a JSON file in the data folder."
        ui.button(export, "Save record", partial(self.with_game, game.id, self.export), refusal=refusal, tip=tip)
        ui.button(delete, "Delete", partial(self._ask_delete, game))

    def _to_actions(self, index: int) -> None:
        if self.app.input.device != "mouse":
            self.focus = "Continue" if self.tab == UNFINISHED else "Review"

    def _continue(self, record: Record) -> None:
        self.app.play(Match(record, self.app.store))

    def _ask_delete(self, game: GameSummary) -> None:
        names = " v ".join(map(player_name, game.players))
        text = f"{names}, {day(game.date)}.\nIts score and its part in the statistics go with it, for good."
        self.confirm("Delete this game?", text, "Delete", partial(self._delete, game.id))

    def _delete(self, game_id: str) -> None:
        self.app.store.delete_game(game_id)
        self._changed(self.list.chosen)

    def _ask_delete_all(self) -> None:
        text = "Every game, finished or not, and every score, statistic and achievement goes for good."
        self.confirm("Delete all history?", f"{text} Settings, dice packs and themes stay.", "Delete all", self._wipe)

    def _wipe(self) -> None:
        self.app.store.delete_history()
        self._changed(0)

    def _changed(self, chosen: int) -> None:
        self.app.match = self.focus = None  # saving the last match again would bring a deleted game back
        self._open(self.tab, chosen)
