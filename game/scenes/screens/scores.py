"""The high-score tables of endless, and today's daily run."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT, RIGHT
from game.advice import LEVELS
from game.rivals import RIVALS
from game.rules.dice import stock_dice
from game.rules.endless import SUB
from game.scenes.screens.menu import Menu
from game.scenes.screens.replay import Replay
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.listing import Listing
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_emblem
from game.session.places import NewGame
from game.storage import daily
from game.storage.store import GameSummary, Store, Table
from game.words.labels import day, level_name, pack_name

DAILY = None  # stands among the tables for today's run
PLACES = 100
TABLE_ROWS, RUN_ROWS = 8, 9
# Each column's place along a row, and how it aligns there.
COLUMNS = {"Name": (66, LEFT), "Score": (444, RIGHT), "Rounds": (548, RIGHT), "Date": (690, RIGHT)}


class HighScores(Menu):
    """Opens at `table`, or at the one last played. `highlight` is the id of a run to point out."""

    over, title = "Endless", "High scores"

    def __init__(self, host: Host, store: Store, table: Table | None = None, highlight: str | None = None) -> None:
        super().__init__(host)
        self.store, self.today, self.highlight = store, daily.today(), highlight
        played = [known for known in (table, *self.store.tables()) if known and known.level in RIVALS]
        tables = dict.fromkeys([*(Table(level, frozenset(), stock_dice()) for level in LEVELS), *played])
        self.tables = [DAILY, *sorted(tables, key=lambda known: list(RIVALS).index(known.level))]
        run = self.store.summary(highlight) if highlight else None
        first = DAILY if not played or (run and run.daily == self.today) else played[0]
        self.table_list = Listing(self, "table", len(self.tables), TABLE_ROWS, self.tables.index(first), self._read)
        self._read()

    @property
    def table(self) -> Table | None:
        """The table that is showing."""
        return self.tables[self.table_list.chosen]

    def _read(self) -> None:
        store = self.store
        places = max(PLACES, (self.highlight and store.rank(self.highlight)) or 0)
        self.runs = store.high_scores(self.table, places) if self.table else store.daily_scores(self.today)
        place = next((place for place, run in enumerate(self.runs) if run.id == self.highlight), 0)
        self.run_list = Listing(self, "run", len(self.runs), RUN_ROWS, place)

    def update(self, seconds: float) -> None:
        self.table_list.update()
        self.run_list.update()

    def scroll(self, rows: int) -> None:
        on_tables = self.host.device == "mouse" and self.host.pointer[0] < PAGE.x + 330
        (self.table_list if on_tables else self.run_list).scroll(rows)

    def _names(self, table: Table | None) -> tuple[str, str]:
        if table is None:
            return "Daily run", f"{day(self.today)} (UTC)"
        rules = [rule.replace("-", " ").capitalize() for rule in sorted(table.house_rules)]
        return level_name(table.level), " · ".join([*rules, pack_name(table.pack)])

    def draw_page(self, ui: Ui) -> None:
        left, right = menus.split(PAGE, 330)
        for index, row in self.table_list.tiles(ui, menus.card(ui, left, "Tables")):
            self._draw_badge(ui, self.tables[index], row.x + 32, row.cy, 19)
            colour = ui.colours.gold if index == self.table_list.chosen else None
            menus.two_lines(ui, Box(row.x + 62, row.y, row.w - 70, row.h), *self._names(self.tables[index]), colour)
        ui.panel(right)
        head, body = menus.stack(right.inset(16), 60, 36)
        name, about = self._names(self.table)
        self._draw_badge(ui, self.table, head.x + 34, head.cy, 27)
        ui.heading(name, head.x + 76, head.cy - 11, 27, LEFT)
        about += "" if self.table else " · The same dice for everyone, and the first try counts"
        ui.text(about, head.x + 76, head.cy + 18, 15, ui.colours.muted, weight="Medium", width=head.w - 90)
        if self.runs:
            self._draw_runs(ui, body)
        elif self.table:
            text = "Finish an endless run to set the first score.\nRuns with hints or other help are not listed."
            button = menus.empty(ui, body.moved(0, -30), "No scores yet", text)
            ui.button("play-endless", button, "Play endless", partial(self._play, self.table))
        else:
            text = "Choose Daily run on the title screen.\nA new one starts at midnight, UTC."
            menus.empty(ui, body.moved(0, -30), "No score today", text)

    def _draw_badge(self, ui: Ui, table: Table | None, x: float, y: float, radius: float) -> None:
        if table:
            draw_emblem(ui, table.level, x, y, radius)
        else:
            menus.medal(ui, x, y, radius, None)
            ui.icon("b", x, y, radius * 1.2, ui.colours.gold)

    def _draw_runs(self, ui: Ui, box: Box) -> None:
        for label, (x, align) in COLUMNS.items():
            ui.caps(label, box.x + x, box.y - 16, align=align)
        for index, row in self.run_list.tiles(ui, box, self._replay, default=False, lit=False):
            self._draw_run(ui, row, index + 1, self.runs[index])

    def _draw_run(self, ui: Ui, row: Box, place: int, run: GameSummary) -> None:
        c, new = ui.colours, run.id == self.highlight
        prize = {1: c.gold, 2: c.muted, 3: c.stop}.get(place)
        if prize:
            menus.medal(ui, row.x + 32, row.cy, 17, prize)
        ui.text(str(place), row.x + 32, row.cy, 17, c.night if prize else c.muted, align=CENTRE, width=50)
        name, score, rounds, date = (row.x + x for x, _ in COLUMNS.values())
        width = ui.text(run.players[SUB].name, name, row.cy, 19, c.gold if new else c.text, width=165 if new else 270)
        if new:
            ui.chip("This run", name + width + 62, row.cy, c.gold, solid=True, width=100)
        ui.heading(f"{run.score or 0:,}", score, row.cy, 22, RIGHT, 96)
        ui.text(f"{run.rounds:,}", rounds, row.cy, 17, align=RIGHT, width=80)
        ui.text(day(run.date), date, row.cy, 16, c.muted, weight="Medium", align=RIGHT, width=120)
        ui.text("Replay", row.right - 34, row.cy, 15, c.brass, align=RIGHT, width=66)
        ui.icon("right", row.right - 20, row.cy, 13, c.brass)

    def _replay(self, index: int) -> None:
        self.show_game(self.store, self.runs[index].id, Replay)

    def _play(self, table: Table) -> None:
        self.host.visit(NewGame("endless", table.pack, table.level))
