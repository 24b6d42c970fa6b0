"""The end of a game between two people: who has the upper hand now, or how their series stands."""

from functools import partial

from art.colour import WHITE, mix
from art.kit.box import STAGE, Box
from art.kit.canvas import CENTRE
from game.advice import Advisor
from game.language import _, pgettext
from game.language.names import shown_name
from game.scenes.screens.fairness import FairDice
from game.scenes.screens.review import ReviewScreen, ask_for_review
from game.scenes.ui import chrome, flourishes, menus
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_mask
from game.scenes.views.signs import tones
from game.session.kind import Sequel
from game.session.match import Match
from game.session.pair import return_match
from game.session.places import ForTwo
from game.storage.store import Store
from game.words.labels import whose_marks_note
from game.words.pair import (
    achievements_earned,
    has_the_upper_hand,
    head_start,
    held_since,
    how_it_was_settled,
    last_blow,
)
from game.words.seats import Words
from game.words.standings import all_time_score, head_start_score, series_score

HEAD = Box(40, 92, 1200, 170)
SIDES = Box(24, 276, 280, 344), Box(976, 276, 280, 344)
MIDDLE = Box(320, 276, 640, 344)
BUTTONS = Box(140, 640, 1000, 58)
WINNER, LOSER = 98, 66  # the radius of each one's mask
LINE = 42


class Verdict(Scene):
    """No move can be made from here."""

    wary = True

    def __init__(self, host: Host, match: Match, store: Store, advisor: Advisor) -> None:
        super().__init__(host)
        self.match = match
        self.record = record = match.record
        self.store = store
        self.advisor = advisor
        self.winner = match.position.winner or 0
        self.series = record.series and record.series.after(self.winner)
        self.settled = not self.series or self.series.winner is not None
        self.sequel = self._sequel()
        self.facts = self._facts()
        feats = store.earned(record.id)
        by_name = {name: [feat.title for earner, feat in feats if earner == name] for name, _feat in feats}
        self.earned = [achievements_earned(name, titles) for name, titles in by_name.items()]
        self.review = ask_for_review(self, store, advisor, record)
        host.sounds.cue("victory")
        side = SIDES[self.winner]
        for number in range(6 if self.settled else 1):
            spot = (side.cx, side.y + 130) if number % 5 == 0 else (HEAD.x + number * 240, HEAD.y + 56)
            self.effects.start(number, 1, flourishes.burst(spot, host.colours.gold, 130, "star"), 0.2 + number * 0.2)

    @property
    def words(self) -> Words:
        return Words(self.host.theme, self.match.players, self.match.position)

    def back(self) -> None:
        self.host.go_to()

    def _sequel(self) -> Sequel | None:
        loser = self.words.name(1 - self.winner)
        note = _("{name} picks first", name=loser) if self.match.position.duel else ""
        if waiting := self.store.sequel(self.record.id):
            if waiting.series and waiting.series.picker is not None:
                note = _("{name} takes a boon", name=loser)
            return Sequel(_("Next game"), note, self.store.load(waiting.id))
        if any(player.deleted for player in self.record.players):
            return None
        return Sequel(_("Rematch"), note, return_match(self.record))

    def _facts(self) -> list[str]:
        """The lines under the verdict."""
        record = self.record
        pair = record.players
        facts = [last_blow(self.words, record.moves[-1])]
        if self.settled and self.series:
            facts.append(series_score(pair, self.series.wins, over=True))
        holder = self.store.rivalry(pair).holder
        if self.settled and holder and holder.matches > 1:
            facts.append(held_since(holder.since, holder.matches))
        if steps := record.start.setup.handicap:
            facts.append(head_start(pair, steps))
        if any(wins := self.store.head_to_head(pair, record.mode, handicapped=bool(steps))):
            facts.append(head_start_score(pair, wins) if steps else all_time_score(pair, wins, record.mode))
        return facts

    def draw(self, ui: Ui) -> None:
        words = self.words
        colour = tones(ui, words, self.winner)[0]
        ui.light(HEAD.inset(0, -50), colour, 0.22)
        if self.series and not self.settled:
            title = _("{name} wins game {game}", name=words.name(self.winner), game=sum(self.series.wins))
            line = series_score(words.players, self.series.wins, over=False)
        else:
            title = has_the_upper_hand(words.players[self.winner])
            line = how_it_was_settled(words)
        ui.heading(title, HEAD.cx, HEAD.y + 56, 92 if self.settled else 64, width=HEAD.w)
        ui.text(line, HEAD.cx, HEAD.y + 138, 38, mix(colour, WHITE, 0.5), weight="Black", align=CENTRE, width=HEAD.w)
        for seat in (0, 1):
            self._draw_side(ui, seat)
        self._draw_middle(ui)
        self._draw_buttons(ui)
        chrome.logo(ui, 26, 40, 27)
        kind = self.match.kind
        over = " · ".join(filter(None, (_(kind.title), kind.detail(self.record))))
        ui.caps(over, STAGE.cx, 40, ui.colours.gold, CENTRE, 600, 16)
        self.effects.draw(ui)

    def _draw_side(self, ui: Ui, seat: int) -> None:
        """A player, under the role that the verdict gives them."""
        words = self.words
        box = SIDES[seat]
        won = seat == self.winner
        colour = tones(ui, words, seat)[0]
        ui.panel(box, colour if won else None)
        ui.light(Box.around(box.cx, box.y + 130, 260, 240), colour, 0.4 if won else 0.12)
        look = (WINNER, "gloat") if won else (LOSER, "beaten" if self.settled else "wince")
        draw_mask(ui, words.players, seat, box.cx, box.y + 130, *look, words.position.dom)
        ui.text(
            shown_name(words.players[seat].name),
            box.cx,
            box.y + 268,
            32,
            weight="Black",
            align=CENTRE,
            width=box.w - 30,
        )
        if self.series and not self.settled:
            lamps = Box.around(box.cx, box.y + 310, 48 * self.series.needed, 14)
            menus.pips(ui, lamps, self.series.wins[seat], self.series.needed, colour)
        else:
            role = (ui.theme.dom if won else ui.theme.sub)["role"]
            ui.chip(role, box.cx, box.y + 310, colour, solid=won, width=box.w - 30, size=20)

    def _draw_middle(self, ui: Ui) -> None:
        c = ui.colours
        ui.panel(MIDDLE)
        room = MIDDLE.inset(24, 18)
        if stake := self.record.stake:
            well, room = menus.stack(room, 104, 6)
            ui.well(well, c.gold)
            ui.caps(_("The stake"), well.cx, well.y + 17, c.gold, CENTRE, size=14)
            size = 28 if len(stake) <= 36 else 22 if len(stake) <= 80 else 16
            words = Box(well.x + 16, well.y + 30, well.w - 32, well.h - 34)
            ui.paragraph(stake, words, size, weight="Bold", align=CENTRE, middle=True)
        lines = [(fact, c.text, 22) for fact in self.facts] + [(feats, c.gold, 19) for feats in self.earned]
        if marked := whose_marks_note(self.record, "achievement"):
            lines.append((marked, c.muted, 15))
        pitch = min(LINE, room.h / len(lines))
        rows = Box.around(*room.centre, room.w, pitch * len(lines)).rows(len(lines))
        for row, (text, colour, size) in zip(rows, lines, strict=True):
            ui.text(text, *row.centre, min(size, pitch - 6), colour, align=CENTRE, width=row.w)

    def _draw_buttons(self, ui: Ui) -> None:
        host = self.host
        record = self.record
        again, rest = menus.split(BUTTONS, 300)
        *terms, review, fair, leave = rest.inset(0, 4).columns(4 if self.settled else 3, 10)
        if self.sequel:
            label, note, place = self.sequel
            ui.button("again", again, label, partial(host.go_to, place), shortcut="again", primary=True, note=note)
        for cell in terms:
            ui.button("new-terms", cell, _("New terms"), partial(host.go_to, ForTwo()))
        ui.button(
            "review", review, _("Review"), lambda: host.push(ReviewScreen(host, self.store, self.advisor, record))
        )
        ui.button("fair", fair, _("Fair dice"), lambda: host.push(FairDice(host, self.store, record)))
        ui.button("title", leave, pgettext("the title screen", "Title"), self.back, shortcut="back")
