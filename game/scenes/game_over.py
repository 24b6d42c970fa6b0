"""The end of a game: the result, the seed, and what to do next."""

from typing import TYPE_CHECKING

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.rules.position import new_game
from game.scenes import ending
from game.scenes.coach.graph import draw_graph
from game.scenes.coach.review import ReviewScreen, ask_for_review
from game.scenes.match import Match, new_record
from game.scenes.menus.fairness import FairDice
from game.scenes.menus.scores import HighScores
from game.scenes.table import moments
from game.scenes.table.layout import BUTTONS, CENTRE_COLUMN
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.script import Scripted
from game.scenes.ui.widgets import Ui
from game.scenes.words import MODE_NAMES, Words, marks_note
from game.storage.daily import share_line
from game.storage.store import table_of

if TYPE_CHECKING:
    from game.scenes.app import App


class GameOver(Scripted):
    """No move can be made from here."""

    wary = True

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match, self.record = match, match.record
        self.words = Words(app.theme, match.players, match.position)
        self.rank, self.feats = app.store.rank(self.record.id), app.store.earned(self.record.id)
        stored = app.store.summary(self.record.id)
        self.marks = stored.marks if stored else self.record.marks
        self.review = ask_for_review(app, self.record)
        happy = self.rank == 1 if self.words.endless else match.is_human(match.position.winner)
        app.sounds.set_tension(0)
        app.sounds.cue("achievement" if self.feats else "victory" if happy else "defeat")
        for number in range(5 if happy else 0):
            spot = CENTRE_COLUMN.cx + (number * 2 % 5 - 2) * 130, CENTRE_COLUMN.y + 70
            self.effects.start(number, 1, moments.burst(spot, app.colours.gold, 110, "star"), 0.2 + number * 0.22)

    def back(self) -> None:
        self.app.go_home()

    def play_again(self) -> None:
        """A new run, a duel with the roles swapped, or another roll-off."""
        position = self.match.position
        mode = "duel" if position.mode == "full" else position.mode
        rules = () if mode == "duel" else position.house_rules
        start = new_game(mode, position.dice, rules, 1 - (position.dom or 0))
        self.app.play(Match(new_record(start, self.record.players, self.record.pack), self.app.store))

    def _copy(self) -> None:
        self.app.copy(share_line(self.record, self.match.position) if self.words.endless else str(self.record.seed))

    def _standing(self) -> str:
        if self.rank:
            return "A new high score!" if self.rank == 1 else f"Number {self.rank} on the high-score table"
        return marks_note(self.marks)

    def draw(self, ui: Ui) -> None:
        app, c, box, (headline, line) = self.app, ui.colours, CENTRE_COLUMN, ending.headline(self.words, self.record)
        ui.panel(box)
        ui.light(Box.around(box.cx, box.y + 84, 640, 160), c.gold, 0.16)
        ui.heading(headline, box.cx, box.y + 66, 56, width=box.w - 60)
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

        extras: dict[str, Action] = {"Fair dice": lambda: app.push(FairDice(app, self.record))}
        if self.words.endless or self.record.seed is not None:
            extras["Copy result" if self.words.endless else "Copy seed"] = self._copy
        if self.words.endless:
            extras["High scores"] = lambda: app.push(HighScores(app, table_of(self.record), self.record.id))
        cells = Box(box.x + 30, box.y + 480, box.w - 60, 42).columns(len(extras), 10)
        for cell, (label, act) in zip(cells, extras.items(), strict=True):
            ui.button(cell, label, act)
        again, review, leave = BUTTONS.columns(3, 12)  # a stray click from the last screen lands in the middle
        label, note = (
            ("New run", "") if self.words.endless else ("Rematch", "roles swapped" if self.match.position.duel else "")
        )
        ui.button(again, label, self.play_again, shortcut="again", primary=True, note=note)
        ui.button(review, "Review", lambda: app.push(ReviewScreen(app, self.record)))
        ui.button(leave, "Title", self.back, shortcut="back")
        ending.draw_players(ui, self.words, self.match.best_pace)
        chrome.logo(ui, 26, 40, 27)
        chrome.title(
            ui,
            f"Daily run · {self.record.daily}" if self.record.daily else MODE_NAMES[self.record.start.mode],
            "Game over",
        )
        self.effects.draw(ui)
