"""The end of a game: the result, the seed, and what to do next."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.advice import Review
from game.rules.endless import DOM, SUB
from game.rules.moves import Resign
from game.rules.position import new_game
from game.scenes.coach.graph import draw_graph
from game.scenes.coach.review import ReviewScreen
from game.scenes.match import Match, new_record
from game.scenes.menus.fairness import FairDice
from game.scenes.menus.scores import HighScores
from game.scenes.table import moments
from game.scenes.table.layout import BUTTONS, CENTRE_COLUMN, PANELS
from game.scenes.table.panels import draw_nameplate, draw_panel
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.script import Scripted
from game.scenes.ui.widgets import Ui
from game.scenes.words import MODE_NAMES, Words, marks_note, signed
from game.storage.daily import counted, share_line
from game.storage.store import table_of

if TYPE_CHECKING:
    from game.scenes.app import App

DEAF_SECONDS = 0.8  # a key that was meant for the last roll must not start the next game
MOST_FEATS = 3


class GameOver(Scripted):
    """No move can be made from here."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match, self.record, self.since = match, match.record, app.now
        self.words = Words(app.theme, match.players, match.position)
        self.winner = match.position.winner or 0
        self.rank, self.feats = app.store.rank(self.record.id), app.store.earned(self.record.id)
        stored = app.store.summary(self.record.id)
        self.marks = stored.marks if stored else self.record.marks
        self.review: Review | None = None
        app.when_answered(app.advisor.review(self.record.start, self.record.moves), self._reviewed)
        happy = self.rank == 1 if self.words.endless else match.is_human(self.winner)
        app.sounds.set_tension(0)
        app.sounds.cue("achievement" if self.feats else "victory" if happy else "defeat")
        for number in range(5 if happy else 0):
            spot = CENTRE_COLUMN.cx + (number * 2 % 5 - 2) * 130, CENTRE_COLUMN.y + 70
            self.effects.start(number, 1, moments.burst(spot, app.colours.gold, 110, "star"), 0.2 + number * 0.22)

    def _reviewed(self, review: Review) -> None:
        self.review = review
        if review.decisions:
            self.app.store.save_ratings(self.record.id, (review.players[0].rating, review.players[1].rating))

    def skip(self) -> bool:
        super().skip()
        return self.app.now - self.since < DEAF_SECONDS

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
        line = share_line(self.record, self.match.position) if self.words.endless else str(self.record.seed)
        with suppress(pygame.error):
            pygame.scrap.put_text(line)
            line = f"Copied: {line}"
        self.app.toast(line)

    def _headline(self) -> tuple[str, str]:
        position, words = self.match.position, self.words
        rounds, resigned = counted(position.round, "round"), any(isinstance(m, Resign) for m in self.record.moves[-1:])
        if (duel := position.duel) and duel.endless:
            parts = f"{duel.meters[DOM].damage:,} {words.term(DOM, 'damage')}"
            parts += f" + {duel.endless.taken:,} {words.term(SUB, 'damage')} taken"
            return counted(duel.score, "point"), f"{parts}, in {rounds}"
        if duel:
            how = "resigns" if resigned else "is knocked out"
            return f"{words.name(self.winner)} wins", f"{words.name(1 - self.winner)} {how} in round {position.round:,}"
        loser = f"{words.name(1 - self.winner)} is the {words.theme.sub['role']}, after {rounds}"
        return f"{words.name(self.winner)} is the {words.theme.dom['role']}", loser

    def _standing(self) -> str:
        if self.rank:
            return "A new high score!" if self.rank == 1 else f"Number {self.rank} on the high-score table"
        return marks_note(self.marks)

    def draw(self, ui: Ui) -> None:
        app, c, box, (headline, line) = self.app, ui.colours, CENTRE_COLUMN, self._headline()
        ui.panel(box)
        ui.light(Box.around(box.cx, box.y + 84, 640, 160), c.gold, 0.16)
        ui.heading(headline, box.cx, box.y + 66, 56, width=box.w - 60)
        ui.text(line, box.cx, box.y + 122, 19, align=CENTRE, width=box.w - 60)
        ui.text(self._standing(), box.cx, box.y + 152, 16, c.gold, align=CENTRE, width=box.w - 60)
        self._draw_story(ui, Box(box.x + 30, box.y + 176, box.w - 60, 196))
        self._draw_seed(ui, Box(box.x + 30, box.y + 384, box.w - 60, 80))

        extras: dict[str, Action] = {"Fair dice": lambda: app.push(FairDice(app, self.record))}
        extras["Copy result" if self.words.endless else "Copy seed"] = self._copy
        if self.words.endless:
            extras["High scores"] = lambda: app.push(HighScores(app, table_of(self.record), self.record.id))
        cells = Box(box.x + 30, box.y + 480, box.w - 60, 42).columns(len(extras), 10)
        for cell, (label, act) in zip(cells, extras.items(), strict=True):
            ui.button(cell, label, act)
        review, again, leave = BUTTONS.columns(3, 12)
        label, note = (
            ("New run", "") if self.words.endless else ("Rematch", "roles swapped" if self.match.position.duel else "")
        )
        ui.button(again, label, self.play_again, shortcut="again", primary=True, note=note)
        ui.button(review, "Review", lambda: app.push(ReviewScreen(app, self.record)))
        ui.button(leave, "Title", self.back, shortcut="back")
        self._draw_players(ui)
        chrome.logo(ui, 26, 40, 27)
        chrome.title(
            ui,
            f"Daily run · {self.record.daily}" if self.record.daily else MODE_NAMES[self.record.start.mode],
            "Game over",
        )
        self.effects.draw(ui)

    def _draw_players(self, ui: Ui) -> None:
        position = self.match.position
        for seat in (0, 1):
            tag = "Winner" if seat == self.winner and not self.words.endless else ""
            if position.duel:
                draw_panel(ui, self.words, position.duel, seat, tag, self.match.best_pace)
            elif position.roll_off:
                box, colour = PANELS[seat]._replace(y=250, h=220), self.words.tones(seat, ui.colours)[0]
                draw_nameplate(ui, box, self.record.players[seat], colour, tag)
                ui.text(
                    signed(position.roll_off.scores[seat]),
                    box.cx,
                    box.y + 112,
                    66,
                    weight="Black",
                    align=CENTRE,
                    width=200,
                    to=colour,
                )
                ui.chip(self.words.term(seat, "role"), box.cx, box.y + 180, colour)

    def _draw_story(self, ui: Ui, box: Box) -> None:
        c, feats = ui.colours, self.feats[:MOST_FEATS]
        for number, (name, feat) in enumerate(feats):
            row = Box(box.x, box.bottom - 34 * (len(feats) - number) + 4, box.w, 30)
            ui.well(row, c.gold, 10)
            ui.icon("star", row.x + 18, row.cy, 18, c.gold)
            who = f"{name[:18]}: " if all(map(self.match.is_human, (0, 1))) else ""
            more = (
                f" And {len(self.feats) - MOST_FEATS} more." if number == MOST_FEATS - 1 < len(self.feats) - 1 else ""
            )
            used = ui.text(who + feat.title, row.x + 36, row.cy, 16, c.gold, width=300)
            ui.text(feat.text + more, row.x + 46 + used, row.cy, 14, weight="Medium", width=row.w - 56 - used)
        graph = box._replace(h=box.h - 34 * len(feats))
        if self.review:
            draw_graph(ui, self.words, graph, self.review.values)

    def _draw_seed(self, ui: Ui, box: Box) -> None:
        ui.well(box)
        rows = box.inset(16, 10).rows(2)
        for row, label, value in zip(
            rows, ("Seed", "Fingerprint"), (self.record.seed, self.record.fingerprint), strict=True
        ):
            ui.figure(row, label, str(value)[:80], ui.colours.text, 16)
        ui.explain("seed", box, "Every roll follows from this seed. Its fingerprint was shown before the first move.")
