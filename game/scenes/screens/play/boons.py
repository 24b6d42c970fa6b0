"""The screen between a gauntlet's stages, where the player takes a boon."""

from art.kit.box import Point
from game.advice import Advisor
from game.language import N_, _
from game.rules.editions import Card
from game.rules.endless import SUB
from game.rules.moves import Redraw, Take
from game.scenes.screens.play.coach import Coach
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.effects import Paint, ease
from game.scenes.ui.scene import Host
from game.scenes.ui.timeline import Script
from game.scenes.ui.widgets import Ui
from game.scenes.views.table.deal import TOKEN, card_boxes, token_spot
from game.scenes.views.table.deal_panels import BUILD_SPOT
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.paint_ahead import paint_cards_ahead
from game.scenes.views.table.view import Offer, Place, Press, card_id
from game.scenes.views.tokens import draw_token, family_colour
from game.session.match import Match
from game.session.offers import work_out_offer
from game.session.stakes import work_out

DEALING_SECONDS = 0.14  # for each card
TAKEN_SECONDS = 0.55
READING_SECONDS = 2.0
# Translators: "it" is the boon that was just taken.
PLACING_TITLES = {"activity": N_("Choose an activity for it"), "group": N_("Choose a row for it")}


class TakingBoon(InMatch):
    """The boons on offer, between the player and the next rival."""

    wary = True

    def __init__(self, host: Host, match: Match, advisor: Advisor) -> None:
        super().__init__(host, match, advisor)
        self.coach = Coach(self)
        self.lit: Take | None = None
        self.placing = ""  # the boon whose place is being chosen
        self.dealt: int | None = 0  # the cards that have been laid down; None once all are

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update()

    def _cards(self) -> list[tuple[str, Card, Point]]:
        offer = self.duel.gauntlet.offer if self.duel.gauntlet else ()
        boxes = card_boxes(len(offer), bool(self.duel.fights))
        boons = self.shown.edition.boons
        return [(boon.id, boons[boon.id], token_spot(box)) for boon, box in zip(offer, boxes, strict=True)]

    def script(self) -> Script:
        while self.match.position.phase == "deal":
            self.coach.play(self.match.roll())
        if self.match.position.phase != "boon":  # nothing was left to deal
            self.host.go_to(self.match)
            return
        self.shown = self.match.position
        # The plans for each new die are found while the player reads.
        self.host.ask_for(self, self.advisor.prepare(self.shown))
        yield from self.work(work_out(self.shown))
        yield from self.work(work_out_offer(self.shown))
        yield from self._deal()
        move = (yield from self.coach.decision()).move
        step = self.coach.play(move)
        self.host.ask_for(self.match, self.advisor.prepare(step.after))
        self.host.chores.add("cards", paint_cards_ahead(self.host, self.words.at(step.after)))
        if isinstance(move, Take) and move.boon:
            yield from self._shelve(move)
        self.host.go_to(self.match)

    def _deal(self) -> Script:
        for number, (_id, card, spot) in enumerate(self._cards(), 1):
            yield from self.pause(DEALING_SECONDS)
            self.dealt = number
            rare = card.rarity == "rare"
            self.host.sounds.cue("achievement" if rare else f"count-{min(2 * number, 8)}")
            colour = self.host.colours.gold if rare else family_colour(card.family, self.host.colours)
            self.effects.start(
                number, 0.5, flourishes.burst(spot, colour, 150 if rare else 70, "star" if rare else "diamond")
            )
        self.dealt = None

    def _shelve(self, move: Take) -> Script:
        self.lit = move
        self.placing = ""
        self.host.sounds.cue("combo")
        card, spot = next((card, spot) for id_, card, spot in self._cards() if id_ == move.boon)
        self.effects.start("taken", TAKEN_SECONDS, _flying(card, spot))
        yield from self.pause(TAKEN_SECONDS if self.match.is_human(SUB) else READING_SECONDS)

    def press(self, press: Press) -> None:
        """Answer one of the table's controls."""
        match press:
            case Take() | Redraw():
                self.submit(press)
            case Place(boon):
                self.focus = None if boon else card_id(Take(self.placing))
                self.placing = boon
            case _:
                self.coach.press(press)

    def draw(self, ui: Ui) -> None:
        ranked = self.coach.hint.options if self.coach.hint else ()
        offer = Offer(self.lit, ranked, self.focus, self.placing, self.dealt)
        title = _(PLACING_TITLES[self.shown.edition.boons[self.placing].place]) if self.placing else _("Take a boon")
        draw_table(ui, self.with_company(self.coach.view(offer, title, _("Choosing"))), act=self.press)
        self.draw_corners(ui)
        self.effects.draw(ui)


def _flying(card: Card, start: Point) -> Paint:
    def paint(ui: Ui, share: float) -> None:
        x, y = start if ui.settings.reduced_motion else flourishes.between(start, BUILD_SPOT, ease(share))
        with ui.faded((1 - share) * 5):
            draw_token(ui, card, x, y, TOKEN, lit=True)

    return paint
