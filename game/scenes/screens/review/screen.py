"""Why a game went as it did, the moments that mattered, and then luck, skill and the graph."""

from functools import partial

from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Advisor, Graded, Review
from game.language import _
from game.rules.moves import D10, Roll
from game.rules.play import steps
from game.scenes.screens.replay import Replay
from game.scenes.screens.review.decisions import Decisions, grade_colour
from game.scenes.screens.review.keeping import ask_for_review
from game.scenes.screens.review.moment import Moment
from game.scenes.screens.review.stages import ROWS, draw_stages
from game.scenes.ui import chrome, menus
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.widgets import Ui
from game.scenes.views.graph import draw_graph
from game.scenes.views.signs import tones
from game.session.course import CHAPTERS
from game.session.kinds import kind_of
from game.session.places import Drills, Lessons
from game.storage.formats.record import Record
from game.storage.store import Store
from game.words import review as said
from game.words.estimates import in_stages
from game.words.labels import player_name
from game.words.lessons import dearest_chapter
from game.words.seats import Words

STORY = Box(24, 84, 1232, 54)
MOMENTS = Box(24, 146, 1232, 168)
PLAYERS = Box(24, 328, 430, 304)
GRAPH = Box(468, 328, 788, 304)
BUTTONS = Box(24, 646, 1232, 50)
MOST_MOMENTS = 3


class ReviewScreen(Scene):
    """The moments are the people's costliest decisions and, where they made too few, the rolls that did most."""

    def __init__(self, host: Host, store: Store, advisor: Advisor, record: Record) -> None:
        super().__init__(host)
        self.store, self.advisor, self.record = store, advisor, record
        self.steps = list(steps(record.start, record.moves))
        self.people = [seat for seat, player in enumerate(record.players) if not player.rival] or [0, 1]
        self.pending = ask_for_review(self, store, advisor, record)
        self.review: Review | None = None
        self.costliest: list[Graded] = []
        self.swings: list[int] = []  # rolls, by their index among the moves
        self.chapter: str | None = None
        self.stages = Scroller(0, ROWS)

    @property
    def words(self) -> Words:
        return Words(self.host.theme, self.record.players, self.steps[-1].after if self.steps else self.record.start)

    def update(self, seconds: float) -> None:
        if self.review or not (review := self.pending.answer):
            return
        self.review = review
        self.costliest = review.mistakes(self.people)[:MOST_MOMENTS]
        self.chapter = dearest_chapter(
            (each.lesson, each.cost) for each in review.decisions if each.seat in self.people
        )
        self.stages = Scroller(len(review.stages), ROWS, len(review.stages))
        rolls = [index for index, step in enumerate(self.steps) if isinstance(step.move, Roll | D10)]
        biggest = sorted(rolls, key=lambda index: -abs(self._luck(review, index)))
        self.swings = biggest[: MOST_MOMENTS - len(self.costliest)]

    def _luck(self, review: Review, index: int) -> float:
        return said.roll_luck(self.steps[index], *review.values[index : index + 2])

    def scroll(self, rows: int) -> None:
        self.stages.move(rows)

    def _replay(self, made: int) -> None:
        self.host.push(Replay(self.host, self.store, self.record, made, self.review))

    def _try_again(self, rank: int) -> None:
        moments = [(decision, self.steps[decision.move - 1]) for decision in self.costliest[rank:]]
        self.host.push(Moment(self.host, self.advisor, self.record.players, moments, self._replay))

    def draw(self, ui: Ui) -> None:
        if review := self.review:
            last = self.steps[-1].move if self.steps else None
            seat = self.people[0] if len(self.people) == 1 else self.words.position.winner or 0
            story = said.story([self.words.name(0), self.words.name(1)], self.words.position, review, seat, last)
            ui.heading(story, *STORY.centre, 27, width=STORY.w)
            self._draw_moments(ui, review)
            self._draw_sums(ui, review)
            self._draw_buttons(ui, review)
        else:
            box = Box.around(*STAGE.centre, 560, 150)
            ui.panel(box)
            text = self.pending.error or _("Going over every move…")
            ui.paragraph(text, Box(box.x + 24, box.y + 20, box.w - 48, 60), 20, align=CENTRE, middle=True)
            ui.bar(Box(box.x + 40, box.y + 96, box.w - 80, 14), round(self.pending.progress, 2), ui.colours.gold)
        chrome.page(ui, _(kind_of(self.record).title), _("Review"), self.back)

    def _draw_moments(self, ui: Ui, review: Review) -> None:
        c, words, cells = ui.colours, self.words, MOMENTS.columns(MOST_MOMENTS, 14)
        for rank, decision in enumerate(self.costliest):
            cost = said.graded_cost(words.position, decision)
            control = Control(f"moment:{rank + 1}", cells[rank], partial(self._try_again, rank), default=not rank)
            self._draw_moment(ui, control, rank, decision.move - 1, _("Try again"))
            ui.text(cost, cells[rank].x + 62, cells[rank].bottom - 28, 18, grade_colour(ui, decision), width=172)
        for rank, index in enumerate(self.swings, len(self.costliest)):
            luck = self._luck(review, index)
            control = Control(f"moment:{rank + 1}", cells[rank], partial(self._replay, index + 1))
            self._draw_moment(ui, control, rank, index, _("See it"))
            figure = said.amount(words.position, luck)
            # Translators: a lucky roll and what it was worth, not a wish.
            text = _("Good luck {change}", change=figure) if luck > 0 else _("Bad luck {change}", change=figure)
            ui.text(text, cells[rank].x + 62, cells[rank].bottom - 28, 18, c.good if luck > 0 else c.fail, width=172)

    def _draw_moment(self, ui: Ui, control: Control, rank: int, index: int, invitation: str) -> None:
        c, step, box = ui.colours, self.steps[index], control.box
        words = self.words.at(step.before)
        left, room = box.x + 62, box.w - 78
        ui.tile(control)
        menus.medal(ui, box.x + 32, box.y + 34, 18, None)
        ui.heading(str(rank + 1), box.x + 32, box.y + 34, 22)
        run = step.before.gauntlet
        if run and in_stages(step.before):
            when = _("Stage {stage}", stage=run.stage)
        else:
            when = _("Round {round}", round=step.before.round)
        ui.caps(f"{when} · {words.name(step.seat)}", left, box.y + 26, c.gold, width=room)
        ui.text(said.deed(words, step), left, box.y + 58, 23, weight="Black", width=room)
        ui.paragraph(said.situation(words, step), Box(left, box.y + 78, room, 44), 15, c.muted)
        ui.text(invitation, box.right - 36, box.bottom - 28, 17, c.gold, align=RIGHT, width=124)
        ui.icon("right", box.right - 22, box.bottom - 28, 14, c.gold)

    def _draw_sums(self, ui: Ui, review: Review) -> None:
        """Each player's luck and mistakes beside the graph; in a gauntlet, each stage's."""
        first, second = PLAYERS.rows(2, 12)
        graph = GRAPH
        if review.stages:
            first, graph = menus.stack(PLAYERS, 84, 12)
            draw_stages(ui, GRAPH, self.words.position, review.stages, self.stages)
        else:
            self._draw_player(ui, review, 1, second)
        self._draw_player(ui, review, 0, first)
        ui.panel(graph)
        pins = [*(decision.move - 1 for decision in self.costliest), *(index + 1 for index in self.swings)]
        labels = {at: str(number) for number, at in enumerate(pins, 1)}
        draw_graph(ui, self.words, graph.inset(12), self.steps, review.values, labels)

    def _draw_player(self, ui: Ui, review: Review, seat: int, box: Box) -> None:
        c, player, inner, words = ui.colours, review.players[seat], box.inset(18, 0), self.words
        ui.panel(box)
        name = player_name(self.record.players[seat]) if words.position.gauntlet else words.name(seat)
        top = box.cy - 14 if words.endless else box.y + 30
        ui.text(name, inner.x, top, 22, tones(ui, words, seat)[0], weight="Black", width=inner.w)
        ui.text(said.grade_counts(review, seat), inner.x, top + 32, 16, width=inner.w)
        if words.endless:  # its totals are no chances
            return
        luck, errors = Box(inner.x, box.y + 92, inner.w, 38).columns(2, 10)
        for cell in (luck, errors):
            ui.well(cell)
        colour = c.good if player.luck >= 0 else c.fail
        ui.figure(luck.inset(8, 0), _("Luck"), said.amount(words.position, player.luck), colour)
        ui.figure(errors.inset(8, 0), _("Given away"), said.amount(words.position, -player.errors), c.text)
        tip = _("What this player’s rolls did to their chance to win, and what their choices cost, in points.")
        ui.explain(f"player:{seat}", box, tip)

    def _draw_buttons(self, ui: Ui, review: Review) -> None:
        host = self.host
        replay, listed, last, *lesson = BUTTONS.columns(4, 12) if self.chapter else BUTTONS.inset(200, 0).columns(3, 12)
        ui.button("replay-the-game", replay, _("Replay the game"), partial(self._replay, 0))
        every = partial(Decisions, host, self.words, review, self.steps, self._replay)
        ui.button("every-decision", listed, _("All decisions"), lambda: host.push(every()))
        if share := kind_of(self.record).share:
            line = partial(share, self.record, self.store)
            ui.button("copy-result", last, _("Copy result"), lambda: host.copy(line()))
        else:
            tip = _("Your clearest mistakes come back as drills until you solve them.")
            ui.button("drills", last, _("Drills"), lambda: host.visit(Drills()), tip=tip)
        if self.chapter:
            learn, note = partial(host.visit, Lessons(self.chapter)), _("The lesson that would save you most")
            ui.button("lesson", lesson[0], _(CHAPTERS[self.chapter].title), learn, note=note)
