"""The review of a game: its graph, each player's luck and errors, and every decision."""

from collections import Counter
from functools import partial

from art.colour import Rgb
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Advisor, Graded, Pending, Review
from game.rules.play import steps
from game.scenes.screens.replay import Replay
from game.scenes.ui import chrome
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui
from game.scenes.views.graph import draw_graph
from game.scenes.views.signs import tones
from game.storage.daily import share_line
from game.storage.record import Record
from game.storage.store import Store
from game.words.labels import MODE_NAMES
from game.words.numbers import counted, signed
from game.words.seats import Words

GRAPH = Box(24, 88, 1232, 218)
PLAYERS = Box(24, 318, 300, 382)
MOMENTS = Box(336, 318, 420, 382)
DECISIONS = Box(768, 318, 488, 382)
COSTLIEST, ROWS = 3, 9


def ask_for_review(host: Host, store: Store, advisor: Advisor, record: Record) -> Pending[Review]:
    """Have a game reviewed, and keep the players' ratings when the answer comes."""
    pending = advisor.review(record.start, record.moves)

    def keep_ratings() -> bool:
        if (review := pending.answer) and review.decisions:
            store.save_ratings(record.id, (review.players[0].rating, review.players[1].rating))
        return bool(review or pending.error)

    host.watchers.append(keep_ratings)
    return pending


class ReviewScreen(Scene):
    """Any decision opens on the table."""

    def __init__(self, host: Host, store: Store, advisor: Advisor, record: Record) -> None:
        super().__init__(host)
        self.store, self.record, self.steps = store, record, list(steps(record.start, record.moves))
        self.words = Words(host.theme, record.players, self.steps[-1].after if self.steps else record.start)
        self.pending = ask_for_review(host, store, advisor, record)
        self.review: Review | None = None
        self.costliest: list[Graded] = []
        self.listed: list[Graded] = []
        self.all_listed = False
        self.scroller = Scroller(0, ROWS)

    def update(self, seconds: float) -> None:
        if self.review or not (review := self.pending.answer):
            return
        self.review = review
        humans = [seat for seat, player in enumerate(self.record.players) if not player.level] or [0, 1]
        costly = [decision for decision in review.decisions if decision.lost > 0 and decision.seat in humans]
        self.costliest = sorted(costly, key=lambda decision: -decision.lost)[:COSTLIEST]
        self._list(all_listed=not any(decision.grade for decision in review.decisions))

    def _list(self, all_listed: bool) -> None:
        self.all_listed = all_listed
        self.listed = [d for d in (self.review.decisions if self.review else ()) if all_listed or d.grade]
        self.scroller = Scroller(len(self.listed), ROWS)

    def scroll(self, rows: int) -> None:
        self.scroller.move(rows)

    def _open(self, made: int) -> None:
        self.host.push(Replay(self.host, self.store, self.record, made, self.review))

    def _amount(self, value: float) -> str:
        """A change of value: in points of win chance, or of score."""
        return signed(value) if self.words.endless else f"{value * 100:+z.1f}".replace("-", "−")

    def draw(self, ui: Ui) -> None:
        if review := self.review:
            self._draw_moments(ui)
            self._draw_decisions(ui)
            for seat, box in enumerate(PLAYERS.rows(2, 12)):
                self._draw_player(ui, review, seat, box)
            ui.panel(GRAPH)
            pins = {decision.move - 1: str(rank) for rank, decision in enumerate(self.costliest, 1)}
            draw_graph(ui, self.words, GRAPH.inset(12)._replace(h=GRAPH.h - 46), review.values, pins)
            ui.text(self._account(review), GRAPH.cx, GRAPH.bottom - 18, 15, weight="Medium", align=CENTRE, width=1200)
            tip = "Each gap is this player’s figure less the other’s. Drift is what the estimates got wrong."
            ui.explain("account", GRAPH._replace(y=GRAPH.bottom - 34, h=32), tip)
        else:
            box = Box.around(*STAGE.centre, 560, 150)
            ui.panel(box)
            text = self.pending.error or "Going over every move…"
            ui.paragraph(text, Box(box.x + 24, box.y + 20, box.w - 48, 60), 20, align=CENTRE, middle=True)
            ui.bar(Box(box.x + 40, box.y + 96, box.w - 80, 14), round(self.pending.progress, 2), ui.colours.gold)
        chrome.page(ui, MODE_NAMES[self.record.start.mode], "Review", self.back)

    def _account(self, review: Review) -> str:
        (own, other), value = review.players, self.words.value
        luck, errors = self._amount(own.luck - other.luck), self._amount(other.errors - own.errors)
        parts = f"The gaps in luck ({luck}) and in errors ({errors}), with drift ({self._amount(review.drift)}),"
        return f"{self.words.name(0)} began at {value(review.values[0])}. {parts} made it {value(review.values[-1])}."

    def _grade_colour(self, decision: Graded) -> Rgb:
        c = self.host.colours
        return {"doubtful": c.gold, "mistake": c.stop, "blunder": c.fail}.get(decision.grade or "", c.muted)

    def _draw_player(self, ui: Ui, review: Review, seat: int, box: Box) -> None:
        c, player, inner = ui.colours, review.players[seat], box.inset(18, 0)
        own = [decision.grade for decision in review.decisions if decision.seat == seat]
        ui.panel(box)
        colour = tones(ui, self.words, seat)[0]
        ui.text(self.record.players[seat].name, inner.x, box.y + 30, 22, colour, weight="Black", width=inner.w - 70)
        ui.heading(f"{player.rating:.0f}" if own else "–", inner.right, box.y + 32, 34, RIGHT)
        like = f"Rated like the {player.plays_like}" if own else "No decisions to rate"
        ui.text(like, inner.x, box.y + 60, 15, c.muted, weight="Medium", width=inner.w - 70)
        ui.caps("of 100", inner.right, box.y + 60, align=RIGHT, width=66)
        luck, errors = Box(inner.x, box.y + 80, inner.w, 60).rows(2)
        ui.figure(luck, "Luck", self._amount(player.luck), c.good if player.luck >= 0 else c.fail)
        ui.figure(errors, "Errors", self._amount(-player.errors), c.text)
        tally = Counter(own)
        worse = ", ".join(counted(tally[grade], grade) for grade in ("mistake", "blunder"))
        grades = f"{tally['doubtful']} doubtful, {worse}"
        ui.text(grades, inner.x, box.y + 160, 15, weight="Medium", width=inner.w)
        unit = "expected score" if self.words.endless else "win chance"
        tip = f"Luck is what this player’s rolls did to their {unit}; errors are what their choices gave up, in points."
        ui.explain(f"player:{seat}", box, f"{tip} A rating of 100 means no errors.")

    def _draw_moments(self, ui: Ui) -> None:
        c, words = ui.colours, self.words
        ui.panel(MOMENTS)
        ui.caps("Costliest moments", MOMENTS.x + 18, MOMENTS.y + 24, c.gold)
        cells = Box(MOMENTS.x + 14, MOMENTS.y + 44, MOMENTS.w - 28, 264).rows(COSTLIEST, 8)
        if not self.costliest:
            ui.text("Nothing was given away.", MOMENTS.cx, MOMENTS.cy - 20, 18, c.muted, align=CENTRE)
        for rank, (decision, cell) in enumerate(zip(self.costliest, cells, strict=False), 1):
            step, left, colour = self.steps[decision.move - 1], cell.x + 46, self._grade_colour(decision)
            tip = "Opens this moment on the table, where you can play on from it."
            ui.tile(Control(f"moment:{rank}", cell, partial(self._open, decision.move - 1), tip=tip))
            ui.heading(str(rank), cell.x + 24, cell.cy, 30)
            cost = f"{decision.grade or ''} {self._amount(-decision.lost)}".strip().capitalize()
            used = ui.text(cost, cell.right - 12, cell.y + 19, 15, colour, weight="Black", align=RIGHT, width=150)
            who = f"Round {step.before.round:,} · {words.name(decision.seat)}"
            ui.caps(who, left, cell.y + 19, width=cell.w - 66 - used)
            ui.text(f"Played: {words.move(step.move)}", left, cell.y + 42, 16, width=cell.w - 58)
            ui.text(f"Best: {words.move(decision.best)}", left, cell.y + 64, 16, c.good, width=cell.w - 58)
        button = Box(MOMENTS.x + 14, MOMENTS.bottom - 62, MOMENTS.w - 28, 46)
        if words.endless:
            button, copy = button.columns(2, 8)
            ui.button(
                "copy-result", copy, "Copy result", partial(self.host.copy, share_line(self.record, words.position))
            )
        ui.button("replay-the-game", button, "Replay the game", partial(self._open, 0), primary=True)

    def _draw_decisions(self, ui: Ui) -> None:
        c, words, box = ui.colours, self.words, DECISIONS
        ui.panel(box)
        labels = {False: "Graded decisions", True: "All decisions"}
        ui.options("list", Box(box.x + 14, box.y + 12, box.w - 28, 34), labels, self.all_listed, self._list)
        if not self.listed:
            ui.text("None.", *box.centre, 18, c.muted, align=CENTRE)
        for index, row in self.scroller.layout(ui, Box(box.x + 14, box.y + 56, box.w - 28, box.h - 69)):
            decision = self.listed[index]
            step = self.steps[decision.move - 1]
            ui.tile(Control(f"decision:{index}", row, partial(self._open, decision.move - 1), radius=10))
            ui.text(f"{step.before.round:,}", row.x + 20, row.cy, 13, c.muted, align=CENTRE, width=32)
            ui.text(words.name(decision.seat), row.x + 40, row.cy, 14, tones(ui, words, decision.seat)[0], width=80)
            cost = f"{decision.grade} {self._amount(-decision.lost)}" if decision.grade else "sound"
            used = ui.text(cost, row.right - 10, row.cy, 14, self._grade_colour(decision), align=RIGHT, width=124)
            ui.text(words.move(step.move), row.x + 126, row.cy, 14, width=row.w - 144 - used)
