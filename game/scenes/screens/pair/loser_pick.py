"""The screen between a series' games, where the loser takes a boon."""

from dataclasses import replace
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.language import _
from game.language.names import shown_name
from game.rules.errors import BadInput
from game.rules.moves import Boon
from game.rules.rematch import loser_offer, with_pick
from game.scenes.ui import chrome, menus
from game.scenes.ui.controls import Control
from game.scenes.ui.dialog import Dialog
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import draw_boon_card, draw_shelf
from game.scenes.views.masks import draw_mask
from game.scenes.views.signs import tones
from game.storage.formats.record import Record
from game.storage.store import Store
from game.words.effects import rounds_of
from game.words.seats import Words
from game.words.standings import series_score

CARDS = Box(100, 124, 1080, 290)
SIDES = Box(100, 528, 1080, 140).columns(2, 24)
BELOW = Box(100, 440, 1080, 52)


class LoserPick(Scene):
    """Three boons, then a place for the one that needs it. The offer is the same whenever the game is opened."""

    wary = True

    def __init__(self, host: Host, store: Store, record: Record, picker: int) -> None:
        super().__init__(host)
        self.store = store
        self.record = record
        self.picker = picker
        self.offer = loser_offer(record.start, picker, record.seed or "")
        self.placing: str | None = None  # the boon that waits for its place
        host.sounds.cue("achievement")

    @property
    def seat(self) -> int:
        return self.picker

    def back(self) -> None:
        if self.placing:
            self.focus = f"boon:{self.placing}"
            self.placing = None
        else:
            self.host.go_to()

    def _choose(self, id_: str) -> None:
        places = self.record.start.places_for(id_, self.picker)
        if len(places) == 1:
            self._take(Boon(id_, places[0]))
        else:
            self.placing = id_
            self.focus = f"place:{places[0]}"

    def _take(self, boon: Boon | None) -> None:
        start = with_pick(self.record.start, self.picker, boon) if boon else self.record.start
        self.store.settle_pick(replace(self.record, start=start))
        self.host.sounds.cue("combo")
        try:
            self.host.go_to(self.store.load(self.record.id))
        except BadInput as error:  # another window has deleted it
            self.host.push(Dialog(self.host, _("This game cannot be opened"), str(error)))

    def draw(self, ui: Ui) -> None:
        words = Words(ui.theme, self.record.players, self.record.start)
        if self.placing:
            self._draw_places(ui, words, self.placing)
        else:
            self._draw_offer(ui, words)
        for seat, box in enumerate(SIDES):
            self._draw_side(ui, words, seat, box)
        score = series_score(words.players, self.record.series.wins, over=False) if self.record.series else ""
        chrome.page(ui, score, _("{name} takes a boon", name=words.name(self.picker)), self.back)

    def _draw_offer(self, ui: Ui, words: Words) -> None:
        for number, (cell, id_) in enumerate(zip(CARDS.columns(3, 20), self.offer, strict=False), 1):
            ui.tile(Control(f"boon:{id_}", cell, partial(self._choose, id_), str(number), radius=18))
            draw_boon_card(ui, cell.inset(24), words, Boon(id_), self.picker, 24)
        note, button = menus.split(BELOW, 840)
        ui.paragraph(_("It is yours for the rest of the series."), note, 20, middle=True)
        ui.button("boon:none", button, _("Take none"), partial(self._take, None))

    def _draw_places(self, ui: Ui, words: Words, id_: str) -> None:
        card, grid = menus.split(CARDS, CARDS.columns(3, 20)[0].w)
        ui.panel(card, ui.colours.gold)
        draw_boon_card(ui, card.inset(24), words, Boon(id_), self.picker, 22)
        everywhere = words.position.edition.boons[id_].places
        useful = words.position.places_for(id_, self.picker)
        cells = [cell for row in grid.rows(3, 10) for cell in row.columns(len(everywhere) // 3, 10)]
        for cell, place in zip(cells, everywhere, strict=True):
            refusal = None if place in useful else _("It would change nothing there.")
            ui.tile(Control(f"place:{place}", cell, partial(self._take, Boon(id_, place)), refusal=refusal))
            name = ui.theme.activities.get(place) or words.fill(rounds_of(place, self.picker))
            colour = ui.colours.muted if refusal else None
            ui.paragraph(
                name[0].upper() + name[1:], cell.inset(10), 22, colour, weight="Bold", align=CENTRE, middle=True
            )
        ui.paragraph(_("Where does it go?"), BELOW, 20, align=CENTRE, middle=True)

    def _draw_side(self, ui: Ui, words: Words, seat: int, box: Box) -> None:
        picks = seat == self.picker
        ui.panel(box, tones(ui, words, seat)[0] if picks else None)
        draw_mask(ui, words.players, seat, box.x + 76, box.cy, 48, "think" if picks else "idle", words.position.dom)
        ui.text(shown_name(words.players[seat].name), box.x + 150, box.y + 38, 26, weight="Black", width=box.w - 170)
        shelf = Box(box.x + 150, box.y + 64, box.w - 170, 56)
        most = self.record.series.needed - 1 if self.record.series else 0
        draw_shelf(ui, shelf, words, words.position.setup.boons[seat], seat, places=most)
