"""Stored games: those to continue, and those to look back on."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Advisor
from game.scenes.screens.fairness import FairDice
from game.scenes.screens.menu import Menu
from game.scenes.screens.replay import Replay
from game.scenes.screens.review import ReviewScreen
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.listing import Listing
from game.scenes.ui.scene import Host
from game.scenes.ui.waiting import run_patiently
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_emblem
from game.scenes.views.unlocks import draw_build
from game.session.kinds import kind_of
from game.storage.formats.record import Record
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import day, marks_note, marks_of, pack_name, player_name
from game.words.next_run import run_result
from game.words.numbers import counted

FINISHED, UNFINISHED = range(2)
ROWS = 8
BATCH = 200  # finished games are read this many at a time, as the list nears its end
EMPTY = (
    ("No finished games", "Play a game to its end.\nThen you can review it, replay it and check its dice here."),
    ("Nothing to continue", "Every move is saved.\nLeave a game at any time and it waits for you here."),
)


def outcome(game: GameSummary) -> str:
    """How a game ended, or how far it has got."""
    if game.tier and (game.winner is not None or game.run_won):
        return run_result(game.reliefs or 0, game.edition)
    if game.tier:
        return f"Stage {(game.reliefs or 0) + 1}"
    if game.winner is None:
        return f"Round {game.rounds:,}"
    return f"Won by {player_name(game.players[game.winner])}" if game.score is None else counted(game.score, "point")


class PastGames(Menu):
    """A list on the left, and what can be done with the chosen game on the right."""

    over = "Continue, review and replay"
    title = "Past games"

    def __init__(self, host: Host, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.store = store
        self.advisor = advisor
        self._open(UNFINISHED if self.store.unfinished() and not self.store.history(1) else FINISHED)

    def _open(self, tab: int, chosen: int = 0) -> None:
        unfinished = self.store.unfinished()
        self.tab = tab
        self.waiting = len(unfinished)
        self.games = unfinished if tab == UNFINISHED else self.store.history(chosen + BATCH)
        self.more = tab == FINISHED and len(self.games) == chosen + BATCH
        self.list = Listing(self, "game", len(self.games), ROWS, chosen)

    def update(self, seconds: float) -> None:
        self.list.update()
        if self.more and self.list.first + 3 * ROWS > len(self.games):
            batch = self.store.history(BATCH, len(self.games))
            self.games += batch
            self.more = len(batch) == BATCH
            self.list.count = len(self.games)

    def scroll(self, rows: int) -> None:
        self.list.scroll(rows)

    def draw_page(self, ui: Ui) -> None:
        top, body = menus.stack(PAGE, 46, 14)
        tabs, tools = menus.split(top, 800)
        menus.tabs(ui, tabs, ("Finished", f"To continue: {self.waiting:,}"), self.tab, self._open)
        fair, wipe = tools._replace(h=tools.h - 2).columns(2, 10)
        ui.button(
            "recent-dice",
            fair,
            "Recent dice",
            lambda: self.host.push(FairDice(self.host, self.store)),
            tip="Every face of your last games.",
        )
        ui.button("delete-all-history", wipe, "Delete all history", self._ask_delete_all)
        if not self.games:
            ui.panel(body)
            menus.empty(ui, body, *EMPTY[self.tab])
            return
        left, right = menus.split(body, tabs.w)
        ui.panel(left)
        for index, row in self.list.tiles(ui, left.inset(16), self._to_actions):
            self._draw_row(ui, row, self.games[index], index == self.list.chosen)
        ui.panel(right)
        self._draw_details(ui, right.inset(24, 20), self.games[self.list.chosen])

    def _draw_row(self, ui: Ui, row: Box, game: GameSummary, chosen: bool) -> None:
        c = ui.colours
        self._draw_badge(ui, game, row.x + 32, row.cy, 19)
        about = f"{kind_of(game).title} · {day(game.date)} · {counted(game.rounds, 'round')}"
        names = " v ".join(map(player_name, game.players))
        menus.two_lines(ui, Box(row.x + 62, row.y, 350, row.h), names, about, c.gold if chosen else None)
        if game.marks:
            ui.chip("Marked", row.x + 470, row.cy, c.stop, width=96)
        ui.text(outcome(game), row.right - 18, row.cy, 17, c.gold, align=RIGHT, width=row.w - 548)

    def _draw_badge(self, ui: Ui, game: GameSummary, x: float, y: float, radius: float) -> None:
        if rival := game.players[1].rival or game.players[0].rival:
            draw_emblem(ui, rival, x, y, radius)
        else:
            menus.medal(ui, x, y, radius, None)
            for side, colour in ((-1, ui.colours.dom), (1, ui.colours.sub)):
                ui.icon("diamond", x + side * radius * 0.33, y, radius * 0.7, colour)

    def _draw_details(self, ui: Ui, box: Box, game: GameSummary) -> None:
        c = ui.colours
        ui.caps(f"{kind_of(game).title} · {day(game.date)}", box.cx, box.y + 8, c.gold, CENTRE, box.w)
        ui.heading(outcome(game), box.cx, box.y + 44, 32, width=box.w)
        facts = Box(box.x, box.y + 78, box.w, 148)
        ui.well(facts)
        first, second = (player_name(player) if player.rival else player.name for player in game.players)
        lines = {"Player": first, "Opponent": second, "Rounds": f"{game.rounds:,}", "Dice": pack_name(game.pack)}
        if game.tier:
            lines = {"Player": first, "Tier": str(game.tier), "Score": f"{game.score:,}", "Dice": pack_name(game.pack)}
        for row, (label, value) in zip(facts.inset(16, 8).rows(len(lines)), lines.items(), strict=True):
            ui.figure(row, label, value, c.text, 17)
        marks = marks_note(marks_of(game), kind_of(game).prize) or "Played without help."
        below = Box(box.x, facts.bottom + 6, box.w, 84)
        if game.tier:
            shelf, below = menus.stack(below._replace(h=104), 42, 0)
            draw_build(ui, shelf, game, "build")
        menus.note(ui, marks, below)
        self._draw_actions(ui, Box(box.x, box.bottom - 186, box.w, 182), game)

    def _draw_actions(self, ui: Ui, box: Box, game: GameSummary) -> None:
        main, *rows = box.rows(3, 12)
        (replay, fair), (export, delete) = (row.inset(0, 2).columns(2, 10) for row in rows)
        use = partial(self.with_game, self.store, game.id)
        show = partial(self.show_game, self.store, game.id)
        refusal = "Finish the game first" if game.winner is None else None
        label, act = ("Continue", self.host.go_to) if refusal else ("Review", self._review)
        ui.button("open", main, label, partial(use, act), primary=True)
        ui.button("replay", replay, "Replay", partial(show, Replay), refusal=refusal)
        ui.button("fair-dice", fair, "Fair dice", partial(show, FairDice))
        tip = "Writes this game as a JSON file in the data folder."
        ui.button("save-record", export, "Save record", partial(use, self.export), refusal=refusal, tip=tip)
        ui.button("delete", delete, "Delete", partial(self._ask_delete, game))

    def _to_actions(self, index: int) -> None:
        if self.host.device != "mouse":
            self.focus = "open"

    def _review(self, record: Record) -> None:
        self.host.push(ReviewScreen(self.host, self.store, self.advisor, record))

    def _ask_delete(self, game: GameSummary) -> None:
        names = " v ".join(map(player_name, game.players))
        text = (
            f"{names}, {day(game.date)}.\nIts score and statistics go with it, for good. A broken streak stays broken."
        )
        self.confirm("Delete this game?", text, "Delete", partial(self._delete, game.id))

    def _delete(self, game_id: str) -> None:
        self.store.delete_game(game_id)
        self._changed(self.list.chosen)

    def _ask_delete_all(self) -> None:
        text = "Every game, finished or not, and every name, score and achievement goes for good, backups too."
        self.confirm("Delete all history?", f"{text} Settings, dice packs and themes stay.", "Delete all", self._wipe)

    def _wipe(self) -> None:
        run_patiently(self.host, "Deleting…", self.store.delete_history, partial(self._changed, 0))

    def _changed(self, chosen: int) -> None:
        self.focus = None
        self._open(self.tab, chosen)
