"""The end of a game: the result, the story, what was earned, and what to do next."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.language import _, pgettext
from game.rivals import RIVALS
from game.rules.endless import SUB
from game.rules.play import steps
from game.scenes.screens.fairness import FairDice
from game.scenes.screens.review import ReviewScreen, ask_for_review
from game.scenes.screens.scores import HighScores
from game.scenes.ui import chrome, flourishes, menus
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views import game_over as ending
from game.scenes.views.game_over import Earned
from game.scenes.views.graph import draw_graph
from game.scenes.views.table.company import draw_company
from game.scenes.views.table.layout import BUTTONS, CENTRE_COLUMN
from game.session.match import Match
from game.session.places import Boons
from game.session.story import Swing, best_of_run, biggest_hit, comeback_from, nearest_feat, swings, turning_point
from game.storage.progress.pars import par_scores
from game.storage.progress.scores import table_of
from game.storage.store import Store
from game.words.labels import marks_note, marks_of, short
from game.words.next_run import NO_PRIZE
from game.words.numbers import chance
from game.words.results import chase_verdict, headline
from game.words.seats import Words

LEAST_GRAPH = 90


class GameOver(Scene):
    """No move can be made from here."""

    wary = True

    def __init__(self, host: Host, match: Match, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.match = match
        self.record = match.record
        self.store = store
        self.advisor = advisor
        self.sequel = match.kind.sequel(self.record, store) if match.kind.sequel else None
        self.steps = list(steps(self.record.start, self.record.moves))
        kind = match.kind
        self.rank = store.rank(self.record.id)
        self.marks = marks_of(self.record)
        feats = store.earned(self.record.id)
        self._read_prizes()
        self.rivalry = kind.rivalry(self.record, store)
        for presence in match.presences.values():
            presence.catch_up(self.record)
        self.review = ask_for_review(self, store, advisor, self.record)
        self.hit = biggest_hit(self.steps)
        self.run = match.position.duel.fights if match.position.duel else None
        self.best = best_of_run(self.steps)
        self.rounds: list[Swing] = []
        if self.run and self.run.won:
            happy = True
        elif self.words.endless:
            happy = bool(self.rank and match.best_pace) and self._score > match.best_pace[-1]
        else:
            happy = match.is_human(match.position.winner)
        host.sounds.cue("achievement" if feats else "victory" if happy else "defeat")
        for number in range(5 if happy else 0):
            spot = CENTRE_COLUMN.cx + (number * 2 % 5 - 2) * 130, CENTRE_COLUMN.y + 70
            self.effects.start(number, 1, flourishes.burst(spot, host.colours.gold, 110, "star"), 0.2 + number * 0.22)

    def _read_prizes(self) -> None:
        """What was earned and what to try for next. A daily's medals may be settled while this screen is open."""
        match = self.match
        store = self.store
        self.medals = match.medals()
        named = all(map(match.is_human, (0, 1)))
        self.earned = [Earned(prize) for prize in match.kind.prizes(self.record, store)]
        # What a run unlocked before it took help stays, so it has lost only its high score.
        self.forfeit = "high score" if self.earned and match.kind.prize == NO_PRIZE else match.kind.prize
        for name, feat in store.earned(self.record.id):
            self.earned.append(Earned(f"{short(name)}: " * named + feat.title, feat.text, feat.key))
        own_goal = match.kind.goal(self.record, store)
        self.goal = own_goal or self._next_par() or self._nearest_feat()
        self.chase = chase_verdict(self._score, match.best_pace) if match.best_pace or not own_goal else ""

    @property
    def words(self) -> Words:
        return Words(self.host.theme, self.match.players, self.match.position)

    def back(self) -> None:
        self.host.go_to()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.medals and self.match.medals():
            self._read_prizes()
        if self.review.answer and not self.rounds:
            self.rounds = swings(self.steps, self.review.answer.values)

    @property
    def _score(self) -> int:
        return self.match.position.duel.score if self.match.position.duel else 0

    def _next_par(self) -> str:
        best = max([self._score, *self.match.best_pace[-1:]])
        pars = par_scores(table_of(self.record)) if self.words.endless else {}
        ahead = min(((score, level) for level, score in pars.items() if score >= best), default=None)
        return (
            _("Pass {score}, which {name} usually scores.", score=ahead[0], name=RIVALS[ahead[1]].name) if ahead else ""
        )

    def _nearest_feat(self) -> str:
        people = [player.name for player in self.record.players if not player.rival]
        if not (people and self.match.position.duel):
            return ""
        if not (feat := nearest_feat(self.store.statistics(people[0]), self.record)):
            return ""
        return (
            _("{feat}, for {name}. {text}", feat=feat.title, name=short(people[0]), text=feat.text)
            if len(people) > 1
            else f"{feat.title}. {feat.text}"
        )

    def _verdict(self) -> str:
        """What the result means beyond this game."""
        marked = marks_note(self.marks, self.forfeit)
        if self.words.endless:
            place = _("number {rank} on the table", rank=self.rank) if self.rank and self.rank > 1 else ""
            parts = [marked or self.chase, place]
        else:
            low = comeback_from(self.rounds)
            parts = ["" if low is None else _("A comeback from {chance}", chance=chance(low)), self.rivalry, marked]
        return " · ".join(filter(None, parts))

    def draw(self, ui: Ui) -> None:
        c = ui.colours
        box = CENTRE_COLUMN
        result, line = headline(self.words, self.record.moves[-1])
        ui.panel(box)
        ui.light(Box.around(box.cx, box.y + 70, 640, 140), c.gold, 0.16)
        ui.heading(result, box.cx, box.y + 50, 52, width=box.w - 60)
        ui.text(line, box.cx, box.y + 99, 18, align=CENTRE, width=box.w - 60)
        ui.paragraph(
            self._verdict(),
            Box(box.x + 24, box.y + 112, box.w - 48, 40),
            17,
            c.gold,
            weight="Bold",
            align=CENTRE,
            middle=True,
        )
        room = Box(box.x + 30, box.y + 156, box.w - 60, 276)
        if self.run:
            ending.draw_run(ui, room, self.words, self.best, self.earned)
        else:
            self._draw_story(ui, room)
        if self.goal:
            # Translators: a short label before the next thing to aim for.
            used = ui.caps(pgettext("goal", "Next"), box.x + 32, box.y + 460, c.good) + 12
            ui.paragraph(self.goal, Box(box.x + 32 + used, box.y + 438, box.w - 62 - used, 44), 16, middle=True)
        self._draw_buttons(ui, Box(box.x + 30, box.y + 488, box.w - 60, 38))
        ending.draw_players(ui, self.words, self.match.best_pace, self.medals)
        for seat, presence in self.match.presences.items() if self.match.position.duel else ():
            draw_company(ui, self.words, seat, presence.appearance(self.match.position, self.host.now))
        chrome.logo(ui, 26, 40, 27)
        kind = self.match.kind
        chrome.title(ui, " · ".join(filter(None, (_(kind.title), kind.detail(self.record)))), _("Game over"))
        self.effects.draw(ui)

    def _draw_story(self, ui: Ui, room: Box) -> None:
        waiting = self.review.error or _("Going over the game…")
        if self.match.position.duel:
            story, room = menus.stack(room, 70, 8)
            turning = turning_point(self.rounds, self.words.endless)
            ending.draw_story(
                ui,
                story,
                self.words,
                self.hit,
                turning,
                _("No round was played out") if self.review.answer else waiting,
            )
        graph = ending.draw_earned(ui, room, self.earned)
        if self.review.answer and graph.h >= LEAST_GRAPH:
            draw_graph(ui, self.words, graph, self.steps, self.review.answer.values)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        host = self.host
        store = self.store
        record = self.record
        extras: dict[str, tuple[str, Action]] = {
            "fair": (_("Fair dice"), lambda: host.push(FairDice(host, store, record)))
        }
        if share := self.match.kind.share:
            extras["copy"] = _("Copy result"), lambda: host.copy(share(record, store))
        if self.run:
            collection = Boons(record.players[SUB].name, record.id)
            extras["collection"] = _("Collection"), partial(host.visit, collection)
        if self.words.endless:
            extras["scores"] = _("High scores"), lambda: host.push(HighScores(host, store, table_of(record), record.id))
        for cell, (name, (label, act)) in zip(
            Box.around(*row.centre, row.w * min(1, len(extras) / 3), row.h).columns(len(extras), 10),
            extras.items(),
            strict=True,
        ):
            ui.button(name, cell, label, act)
        again, review, leave = BUTTONS.columns(3, 12)  # a stray click from the last screen lands in the middle
        if self.sequel:
            label, note, place = self.sequel
            ui.button("again", again, label, partial(host.go_to, place), shortcut="again", primary=True, note=note)
        ui.button("review", review, _("Review"), lambda: host.push(ReviewScreen(host, store, self.advisor, record)))
        # Translators: a button back to the title screen.
        ui.button("title", leave, _("Title"), self.back, shortcut="back")
