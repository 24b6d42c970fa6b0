"""The end of a game: the result, the seed, and what to do next."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.scenes.screens.fairness import FairDice
from game.scenes.screens.review import ReviewScreen, ask_for_review
from game.scenes.screens.scores import HighScores
from game.scenes.ui import chrome, flourishes
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views import game_over as ending
from game.scenes.views.graph import draw_graph
from game.scenes.views.table.layout import BUTTONS, CENTRE_COLUMN
from game.session.match import Match
from game.storage.store import Store, table_of
from game.words.labels import marks_note, marks_of
from game.words.results import headline
from game.words.seats import Words


class GameOver(Scene):
    """No move can be made from here."""

    wary = True

    def __init__(self, host: Host, match: Match, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.match, self.record, self.store, self.advisor = match, match.record, store, advisor
        self.words = Words(host.theme, match.players, match.position)
        self.sequel = match.kind.sequel(self.record, store) if match.kind.sequel else None
        self.rank, self.feats = self.store.rank(self.record.id), self.store.earned(self.record.id)
        stored = self.store.summary(self.record.id)
        self.marks = marks_of(stored or self.record)
        self.review = ask_for_review(host, store, advisor, self.record)
        happy = self.rank == 1 if self.words.endless else match.is_human(match.position.winner)
        host.sounds.cue("achievement" if self.feats else "victory" if happy else "defeat")
        for number in range(5 if happy else 0):
            spot = CENTRE_COLUMN.cx + (number * 2 % 5 - 2) * 130, CENTRE_COLUMN.y + 70
            self.effects.start(number, 1, flourishes.burst(spot, host.colours.gold, 110, "star"), 0.2 + number * 0.22)

    def back(self) -> None:
        self.host.go_to()

    def _copy(self) -> None:
        share = self.match.kind.share
        self.host.copy(share(self.record, self.store) if share else str(self.record.seed))

    def _standing(self) -> str:
        if self.rank:
            return "A new high score!" if self.rank == 1 else f"Number {self.rank} on the high-score table"
        return marks_note(self.marks)

    def draw(self, ui: Ui) -> None:
        c, box, (result, line) = ui.colours, CENTRE_COLUMN, headline(self.words, self.record.moves[-1])
        ui.panel(box)
        ui.light(Box.around(box.cx, box.y + 84, 640, 160), c.gold, 0.16)
        ui.heading(result, box.cx, box.y + 66, 56, width=box.w - 60)
        ui.text(line, box.cx, box.y + 122, 19, align=CENTRE, width=box.w - 60)
        ui.text(self._standing(), box.cx, box.y + 152, 16, c.gold, align=CENTRE, width=box.w - 60)
        story, two_people = Box(box.x + 30, box.y + 176, box.w - 60, 196), all(map(self.match.is_human, (0, 1)))
        graph = ending.draw_feats(ui, story, self.feats, two_people)
        if self.review.answer:
            draw_graph(ui, self.words, graph, self.review.answer.values)
        else:
            ui.well(graph)
            ui.paragraph(self.review.error or "Going over the game…", graph.inset(20), 17, align=CENTRE, middle=True)
        ending.draw_seed(ui, Box(box.x + 30, box.y + 384, box.w - 60, 80), self.record)

        self._draw_buttons(ui, Box(box.x + 30, box.y + 480, box.w - 60, 42))
        ending.draw_players(ui, self.words, self.match.best_pace)
        chrome.logo(ui, 26, 40, 27)
        kind = self.match.kind
        chrome.title(ui, " · ".join(filter(None, (kind.title, kind.detail(self.record)))), "Game over")
        self.effects.draw(ui)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        host, store, record = self.host, self.store, self.record
        extras: dict[str, tuple[str, Action]] = {
            "fair": ("Fair dice", lambda: host.push(FairDice(host, store, record)))
        }
        if self.words.endless or record.seed is not None:
            extras["copy"] = "Copy result" if self.words.endless else "Copy seed", self._copy
        if self.words.endless:
            extras["scores"] = "High scores", lambda: host.push(HighScores(host, store, table_of(record), record.id))
        for cell, (name, (label, act)) in zip(row.columns(len(extras), 10), extras.items(), strict=True):
            ui.button(name, cell, label, act)
        again, review, leave = BUTTONS.columns(3, 12)  # a stray click from the last screen lands in the middle
        if self.sequel:
            label, note, place = self.sequel
            ui.button("again", again, label, partial(host.go_to, place), shortcut="again", primary=True, note=note)
        ui.button("review", review, "Review", lambda: host.push(ReviewScreen(host, store, self.advisor, record)))
        ui.button("title", leave, "Title", self.back, shortcut="back")
