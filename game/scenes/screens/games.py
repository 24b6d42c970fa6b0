"""Stored games: those to continue, and those to look back on."""

from functools import partial
from typing import Literal, NamedTuple

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Advisor
from game.language import N_, _, ngettext, numeral
from game.language.names import shown_name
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
from game.storage.formats.series import Series
from game.storage.progress.summary import GameSummary
from game.storage.store import Store
from game.words.labels import day, pack_name, player_name, short, whose_marks_note
from game.words.next_run import run_result
from game.words.pair import head_start
from game.words.standings import series_score

FINISHED, UNFINISHED = range(2)
ROWS = 8
BATCH = 200  # finished games are read this many at a time, as the list nears its end
EMPTY = (
    (
        N_("No finished games"),
        N_("Play a game to its end.\nThen you can review it, replay it and check its dice here."),
    ),
    (N_("Nothing to continue"), N_("Every move is saved.\nLeave a game at any time and it waits for you here.")),
)


class Row(NamedTuple):
    """A game, a series under its latest game, or a game of a series that is open."""

    game: GameSummary
    shows: Literal["game", "series", "part"] = "game"


def series_outcome(latest: GameSummary) -> str:
    """How a series ended, or how it stands."""
    series = (latest.series or Series(1)).after(latest.winner or 0)
    return series_score(latest.players, series.wins, over=series.winner is not None)


def pairing(game: GameSummary) -> str:
    """Who played whom."""
    first, second = map(player_name, game.players)
    return _("{first} v {second}", first=first, second=second)


def outcome(game: GameSummary) -> str:
    """How a game ended, or how far it has got."""
    if game.tier and (game.winner is not None or game.run_won):
        return run_result(game.reliefs or 0, game.edition)
    if game.tier:
        return _("Stage {stage}", stage=(game.reliefs or 0) + 1)
    if game.winner is None:
        return _("Round {round}", round=game.rounds)
    return (
        _("Won by {name}", name=player_name(game.players[game.winner]))
        if game.score is None
        else ngettext("{n} point", "{n} points", game.score)
    )


class PastGames(Menu):
    """A list on the left, and what can be done with the chosen game on the right."""

    over = N_("Continue, review and replay")
    title = N_("Past games")

    def __init__(self, host: Host, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.store = store
        self.advisor = advisor
        self.games: list[GameSummary] = []
        self.opened: set[str] = set()  # the series whose games are listed
        self._open(UNFINISHED if self.store.unfinished() and not self.store.history(1) else FINISHED)

    def _open(self, tab: int, chosen: int = 0) -> None:
        unfinished = self.store.unfinished()
        wanted = len(self.games) if chosen else BATCH
        self.tab = tab
        self.waiting = len(unfinished)
        self.games = unfinished if tab == UNFINISHED else self.store.history(wanted)
        self.more = tab == FINISHED and len(self.games) == wanted
        self.rows = self._rows()
        self.list = Listing(self, "game", len(self.rows), ROWS, chosen)

    def _rows(self) -> list[Row]:
        rows = []
        listed = set()
        for game in self.games:
            if not (game.series_id and self.tab == FINISHED):
                rows.append(Row(game))
            elif game.series_id not in listed:
                listed.add(game.series_id)
                parts = self.store.series_games(game.series_id) if game.series_id in self.opened else []
                rows += [Row(game, "series"), *(Row(part, "part") for part in parts)]
        return rows

    def _list_again(self) -> None:
        self.rows = self._rows()
        self.list.count = len(self.rows)
        self.list.move(0)

    def _toggle(self, latest: GameSummary) -> None:
        self.opened ^= {latest.series_id or ""}
        self._list_again()

    def update(self, seconds: float) -> None:
        self.list.update()
        if self.more and self.list.first + 3 * ROWS > len(self.rows):
            batch = self.store.history(BATCH, len(self.games))
            self.games += batch
            self.more = len(batch) == BATCH
            self._list_again()

    def scroll(self, rows: int) -> None:
        self.list.scroll(rows)

    def draw_page(self, ui: Ui) -> None:
        top, body = menus.stack(PAGE, 46, 14)
        tabs, tools = menus.split(top, 800)
        menus.tabs(ui, tabs, (_("Finished"), _("To continue: {waiting}", waiting=self.waiting)), self.tab, self._open)
        fair, wipe = tools._replace(h=tools.h - 2).columns(2, 10)
        ui.button(
            "recent-dice",
            fair,
            _("Recent dice"),
            lambda: self.host.push(FairDice(self.host, self.store)),
            tip=_("Every face of your last games."),
        )
        ui.button("delete-all-history", wipe, _("Delete all history"), self._ask_delete_all)
        if not self.games:
            ui.panel(body)
            menus.empty(ui, body, *map(_, EMPTY[self.tab]))
            return
        left, right = menus.split(body, tabs.w)
        ui.panel(left)
        for index, row in self.list.tiles(ui, left.inset(16), self._to_actions):
            self._draw_row(ui, row, self.rows[index], index == self.list.chosen)
        ui.panel(right)
        game, shows = self.rows[self.list.chosen]
        (self._draw_series if shows == "series" else self._draw_details)(ui, right.inset(24, 20), game)

    def _draw_row(self, ui: Ui, row: Box, entry: Row, chosen: bool) -> None:
        c = ui.colours
        game = entry.game
        if game.series and entry.shows == "series":
            self._draw_series_row(ui, row, game, game.series.best_of, chosen)
            return
        rounds = ngettext("{n} round", "{n} rounds", game.rounds)
        about = " · ".join([_(kind_of(game).title), day(game.date), rounds])
        names = pairing(game)
        words = Box(row.x + 62, row.y, 350, row.h)
        if game.series and entry.shows == "part":
            names = _("Game {game}", game=sum(game.series.wins) + 1)
            words = words.inset(30, 0)
        else:
            self._draw_badge(ui, game, row.x + 32, row.cy, 19)
        menus.two_lines(ui, words, names, about, c.gold if chosen else None)
        if game.marks:
            ui.chip(_("Marked"), row.x + 470, row.cy, c.stop, width=96)
        ui.text(outcome(game), row.right - 18, row.cy, 17, c.gold, align=RIGHT, width=row.w - 548)

    def _draw_series_row(self, ui: Ui, row: Box, latest: GameSummary, best_of: int, chosen: bool) -> None:
        c = ui.colours
        menus.medal(ui, row.x + 32, row.cy, 19, None)
        ui.icon("down" if latest.series_id in self.opened else "right", row.x + 32, row.cy, 18, c.gold)
        names = pairing(latest)
        about = _("Best of {games} · {date}", games=best_of, date=day(latest.date))
        menus.two_lines(ui, Box(row.x + 62, row.y, 330, row.h), names, about, c.gold if chosen else None)
        ui.text(series_outcome(latest), row.right - 18, row.cy, 17, c.gold, align=RIGHT, width=row.w - 420)

    def _draw_series(self, ui: Ui, box: Box, latest: GameSummary) -> None:
        c = ui.colours
        ui.caps(f"{_(kind_of(latest).title)} · {day(latest.date)}", box.cx, box.y + 8, c.gold, CENTRE, box.w)
        result = Box(box.x, box.y + 26, box.w, 100)
        ui.paragraph(series_outcome(latest), result, 26, c.gold, weight="Black", align=CENTRE, middle=True)
        if latest.handicap:
            menus.note(ui, head_start(latest.players, latest.handicap), Box(box.x, result.bottom, box.w, 44), 16)
        if latest.stake:
            well = Box(box.x, result.bottom + 50, box.w, 190)
            ui.well(well)
            ui.caps(_("The stake"), well.cx, well.y + 20, c.gold, CENTRE)
            ui.paragraph(latest.stake, menus.stack(well.inset(14, 8), 28, 0)[1], 18, align=CENTRE, middle=True)
        toggle, delete = Box(box.x, box.bottom - 122, box.w, 118).rows(2, 12)
        label = _("Hide its games") if latest.series_id in self.opened else _("Show its games")
        ui.button("open", toggle, label, partial(self._toggle, latest), primary=True)
        ui.button("delete", delete.inset(0, 2), _("Delete the series"), partial(self._ask_delete_series, latest))

    def _draw_badge(self, ui: Ui, game: GameSummary, x: float, y: float, radius: float) -> None:
        if rival := game.players[1].rival or game.players[0].rival:
            draw_emblem(ui, rival, x, y, radius)
        else:
            menus.medal(ui, x, y, radius, None)
            for side, colour in ((-1, ui.colours.dom), (1, ui.colours.sub)):
                ui.icon("diamond", x + side * radius * 0.33, y, radius * 0.7, colour)

    def _draw_details(self, ui: Ui, box: Box, game: GameSummary) -> None:
        c = ui.colours
        ui.caps(f"{_(kind_of(game).title)} · {day(game.date)}", box.cx, box.y + 8, c.gold, CENTRE, box.w)
        ui.heading(outcome(game), box.cx, box.y + 44, 32, width=box.w)
        facts = Box(box.x, box.y + 78, box.w, 148)
        ui.well(facts)
        first, second = (player_name(player) if player.rival else shown_name(player.name) for player in game.players)
        lines = {
            _("Player"): first,
            _("Opponent"): second,
            _("Rounds"): numeral(game.rounds),
            _("Dice"): pack_name(game.pack),
        }
        if game.tier:
            lines = {
                _("Player"): first,
                _("Tier"): str(game.tier),
                _("Score"): numeral(game.score or 0),
                _("Dice"): pack_name(game.pack),
            }
        if game.stake:
            lines[_("Stake")] = short(game.stake)
            ui.explain("stake", facts, game.stake)
        for row, (label, value) in zip(facts.inset(16, 8).rows(len(lines)), lines.items(), strict=True):
            ui.figure(row, label, value, c.text, 17)
        marks = whose_marks_note(game, kind_of(game).prize) or _("Played without help.")
        if game.handicap:
            marks = f"{head_start(game.players, game.handicap)}\n{marks}"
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
        refusal = _("Finish the game first") if game.winner is None else None
        label, act = (_("Continue"), self.host.go_to) if refusal else (_("Review"), self._review)
        ui.button("open", main, label, partial(use, act), primary=True)
        ui.button("replay", replay, _("Replay"), partial(show, Replay), refusal=refusal)
        ui.button("fair-dice", fair, _("Fair dice"), partial(show, FairDice))
        tip = _("Writes this game as a JSON file in the data folder.")
        ui.button("save-record", export, _("Save record"), partial(use, self.export), refusal=refusal, tip=tip)
        ui.button("delete", delete, _("Delete"), partial(self._ask_delete, game))

    def _to_actions(self, index: int) -> None:
        if self.rows[index].shows == "series":
            self._toggle(self.rows[index].game)
        elif self.host.device != "mouse":
            self.focus = "open"

    def _review(self, record: Record) -> None:
        self.host.push(ReviewScreen(self.host, self.store, self.advisor, record))

    def _ask_delete(self, game: GameSummary) -> None:
        names = pairing(game)
        text = _(
            "{names}, {day}.\nIts score and statistics go with it, for good. A broken streak stays broken.",
            names=names,
            day=day(game.date),
        )
        if game.stake:
            text += " " + _("The stake goes too.")
        self.confirm(_("Delete this game?"), text, _("Delete"), partial(self._delete, game.id))

    def _ask_delete_series(self, latest: GameSummary) -> None:
        ids = [game.id for game in self.store.series_games(latest.series_id or "")]
        text = _("All its games go for good, with their statistics and any stake. A broken streak stays broken.")
        self.confirm(_("Delete this series?"), text, _("Delete"), partial(self._delete, *ids))

    def _delete(self, *ids: str) -> None:
        for game_id in ids:
            self.store.delete_game(game_id)
        self._changed(self.list.chosen)

    def _ask_delete_all(self) -> None:
        text = _(
            "Every game, finished or not, and every name, score and achievement goes for good, backups too. "
            "Settings, dice packs and themes stay."
        )
        self.confirm(
            _("Delete all history?"),
            text,
            _("Delete all"),
            self._wipe,
        )

    def _wipe(self) -> None:
        run_patiently(self.host, _("Deleting…"), self.store.delete_history, partial(self._changed, 0))

    def _changed(self, chosen: int) -> None:
        self.focus = None
        self._open(self.tab, chosen)
