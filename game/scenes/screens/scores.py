"""The high-score tables of the gauntlet, endless and each daily run."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT, RIGHT
from game.language import N_, _, numeral
from game.language.names import shown_name
from game.rivals import RIVALS
from game.rules.editions import LATEST, edition
from game.rules.endless import SUB
from game.rules.gauntlet import GAUNTLET
from game.scenes.screens.menu import Menu
from game.scenes.screens.replay import Replay
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.listing import Listing
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_badge, draw_emblem
from game.scenes.views.unlocks import draw_build
from game.session.boards import GROUPS, Board, boards, entries
from game.session.places import Daily, NewGame
from game.storage.progress import daily
from game.storage.progress.pars import Par
from game.storage.progress.scores import Table
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import day
from game.words.next_run import stages_note

PLACES = 100
TABLE_ROWS, RUN_ROWS = 8, 9
TABLES, RUNS = menus.split(PAGE, 350)
# Each column's place along a row, and how it aligns there.
COLUMNS = {N_("Name"): (66, LEFT), N_("Score"): (444, RIGHT), N_("Rounds"): (540, RIGHT), N_("Date"): (680, RIGHT)}
FIGHT_COLUMNS = {
    N_("Name"): (66, LEFT),
    N_("Score"): (338, RIGHT),
    N_("Stages"): (428, RIGHT),
    N_("Build"): (452, LEFT),
}


class HighScores(Menu):
    """Opens at `table`, or at the one last played. `highlight` is the id of a run to point out."""

    over = N_("The chase")
    title = N_("High scores")

    def __init__(self, host: Host, store: Store, table: Table | None = None, highlight: str | None = None) -> None:
        super().__init__(host)
        self.store = store
        self.highlight = highlight
        played = store.tables()
        self.all = boards(store, [*played, table] if table else played)
        table = table or next(iter(played), None)
        first = next((board for board in self.all if table and board.table == table), None)
        self._open(GROUPS.index(first.group) if first else 0, first)

    @property
    def board(self) -> Board:
        """The table that is showing."""
        return self.boards[self.table_list.chosen]

    @property
    def has_builds(self) -> bool:
        """Whether that table's runs have stages that are fights, and a build."""
        return bool(self.board.table and edition(self.board.table.edition).fights)

    def _open(self, group: int, board: Board | None = None) -> None:
        self.group = group
        self.boards = [known for known in self.all if known.group == GROUPS[group]]
        chosen = self.boards.index(board) if board else 0
        self.table_list = Listing(self, "table", len(self.boards), TABLE_ROWS, chosen, self._read)
        self._read()

    def _read(self) -> None:
        places = max(PLACES, (self.highlight and self.store.rank(self.highlight)) or 0)
        self.rows = entries(self.store, self.board, places)
        self.runs = [row for row in self.rows if isinstance(row, GameSummary)]
        place = next((self.rows.index(run) for run in self.runs if run.id == self.highlight), 0)
        self.run_list = Listing(self, "run", len(self.rows), RUN_ROWS, place)

    def update(self, seconds: float) -> None:
        self.table_list.update()
        self.run_list.update()

    def scroll(self, rows: int) -> None:
        on_tables = self.host.device == "mouse" and TABLES.holds(self.host.pointer)
        (self.table_list if on_tables else self.run_list).scroll(rows)

    def draw_page(self, ui: Ui) -> None:
        tabs, tables = menus.stack(TABLES, 46, 12)
        menus.tabs(ui, tabs, [_(group) for group in GROUPS], self.group, self._open)
        ui.panel(tables)
        for index, row in self.table_list.tiles(ui, tables.inset(16)):
            board = self.boards[index]
            _draw_sign(ui, board, row.x + 32, row.cy, 19)
            colour = ui.colours.gold if index == self.table_list.chosen else None
            menus.two_lines(ui, Box(row.x + 62, row.y, row.w - 70, row.h), board.title, board.note, colour)
        ui.panel(RUNS)
        head, body = menus.stack(RUNS.inset(16), 60, 36)
        board = self.board
        _draw_sign(ui, board, head.x + 34, head.cy, 27)
        ui.heading(board.title, head.x + 76, head.cy - 11, 27, LEFT, head.w - 270)
        ui.text(board.note, head.x + 76, head.cy + 18, 15, ui.colours.muted, weight="Medium", width=head.w - 270)
        if (table := board.table) and (board.date or GAUNTLET not in table.house_rules or table.edition == LATEST):
            label = _("Play") if board.date in (None, daily.today()) else _("Medals")
            ui.button("play-table", Box(head.right - 170, head.y + 4, 170, 48), label, partial(self._play, table))
        if self.rows:
            self._draw_rows(ui, body)
        else:
            text = _("Finish a run to set the first score.\nRuns with hints or other help are not listed.")
            menus.empty(ui, body.moved(0, -10), _("No scores yet"), text)

    @property
    def _columns(self) -> dict[str, tuple[int, float]]:
        return FIGHT_COLUMNS if self.has_builds else COLUMNS

    def _draw_rows(self, ui: Ui, box: Box) -> None:
        for label, (x, align) in self._columns.items():
            ui.caps(_(label), box.x + x, box.y - 16, align=align)
        for index, row in self.run_list.tiles(ui, box, self._replay, default=False, lit=False):
            if isinstance(entry := self.rows[index], Par):
                self._draw_par(ui, row, entry)
            else:
                self._draw_run(ui, row, self.runs.index(entry) + 1, entry)

    def _draw_par(self, ui: Ui, row: Box, par: Par) -> None:
        c = ui.colours
        name, score, stages, _last = (row.x + x for x, _align in self._columns.values())
        draw_emblem(ui, par.level, row.x + 32, row.cy, 17)
        ui.text(RIVALS[par.level].name, name, row.cy, 17, c.muted, width=170)
        ui.text(numeral(par.score), score, row.cy, 20, c.muted, weight="Black", align=RIGHT, width=96)
        if self.has_builds and self.board.table:
            ui.text(
                stages_note(par.stages, self.board.table.edition), stages, row.cy, 17, c.muted, align=RIGHT, width=80
            )
        about = _("The computer, on this seed") if self.board.date else _("The computer’s par")
        ui.text(about, row.right - 18, row.cy, 15, c.muted, weight="Medium", align=RIGHT, width=300)

    def _draw_run(self, ui: Ui, row: Box, place: int, run: GameSummary) -> None:
        c = ui.colours
        new = run.id == self.highlight
        prize = {1: c.gold, 2: c.muted, 3: c.stop}.get(place)
        if prize:
            menus.medal(ui, row.x + 32, row.cy, 17, prize)
        ui.text(str(place), row.x + 32, row.cy, 17, c.night if prize else c.muted, align=CENTRE, width=50)
        name, score, length, last = (row.x + x for x, _align in self._columns.values())
        colour = c.gold if new else c.text
        if self.has_builds:
            when = _("This run") if new else day(run.date)
            menus.two_lines(ui, Box(name, row.y, 176, row.h), shown_name(run.players[SUB].name), when, colour)
        else:
            width = ui.text(shown_name(run.players[SUB].name), name, row.cy, 19, colour, width=165 if new else 270)
            if new:
                ui.chip(_("This run"), name + width + 62, row.cy, c.gold, solid=True, width=100)
        ui.heading(numeral(run.score or 0), score, row.cy, 22, RIGHT, 90)
        if self.has_builds:
            stages = stages_note(run.reliefs or 0, run.edition)
            ui.text(stages, length, row.cy, 17, c.gold if run.run_won else c.text, align=RIGHT, width=80)
            draw_build(ui, Box(last, row.y + 4, row.right - last - 36, row.h - 8), run)
        else:
            ui.text(numeral(run.rounds), length, row.cy, 17, align=RIGHT, width=80)
            ui.text(day(run.date), last, row.cy, 16, c.muted, weight="Medium", align=RIGHT, width=120)
            ui.text(_("Replay"), row.right - 34, row.cy, 15, c.brass, align=RIGHT, width=66)
        ui.icon("right", row.right - 20, row.cy, 13, c.brass)

    def _replay(self, index: int) -> None:
        if isinstance(entry := self.rows[index], GameSummary):
            self.show_game(self.store, entry.id, Replay)
        elif self.board.date and self.board.table:
            self._play(self.board.table)
        else:
            self.host.refuse(_("A par is the middle score of that rival’s measured runs."))

    def _play(self, table: Table) -> None:
        if table.daily:
            self.host.visit(Daily(table.daily, edition=table.edition if table.daily < daily.today() else LATEST))
        else:
            self.host.visit(NewGame("endless", table.pack, table.rival, table.house_rules, table.tier))


def _draw_sign(ui: Ui, board: Board, x: float, y: float, radius: float) -> None:
    if board.table and not board.date:
        draw_emblem(ui, board.table.rival, x, y, radius)
    else:
        draw_badge(ui, "daily", x, y, radius)
