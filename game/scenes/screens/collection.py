"""A player's boons, a family to a page: those that are found, and the feat that opens each of the others."""

from functools import partial

from art.kit.box import Box
from game.language import N_, _
from game.rules.editions import edition
from game.rules.moves import Boon
from game.scenes.screens.menu import Menu
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import card_tip, draw_boon_card
from game.scenes.views.tokens import draw_token
from game.scenes.views.unlocks import draw_progress, run_words
from game.session.places import Boons
from game.storage.progress.feats import Feat, feat_for
from game.storage.store import Store
from game.words.boons import FAMILY_NAMES
from game.words.labels import short

ACROSS = 4
LOCKED = 0.35  # how much shows of a locked boon's token


class Collection(Menu):
    """Opens at the family of a boon that has just been unlocked, if there is one."""

    title = N_("Collection")

    def __init__(self, host: Host, store: Store, wish: Boons) -> None:
        super().__init__(host)
        book = edition()
        self.unlocks = store.unlocks(wish.name)
        self.pool = self.unlocks.pool
        self.caption = _(
            "{name}: {count} of {total} boons", name=short(wish.name), count=len(self.pool), total=len(book.boons)
        )
        fresh = store.opened_in(wish.game).feats if wish.game else ()
        self.new = {boon for feat in fresh for boon in feat.boons}
        self.families = {
            name: [id_ for id_, card in book.boons.items() if card.family == name] for name in book.families
        }
        self.tab = book.families.index(fresh[0].family) if fresh else 0

    def scroll(self, rows: int) -> None:
        self.tab = max(0, min(self.tab + (1 if rows > 0 else -1), len(self.families) - 1))

    def draw_page(self, ui: Ui) -> None:
        tabs, body = menus.stack(PAGE, 46, 12)
        labels = [
            _(
                "{family}: {count} of {total}",
                family=_(FAMILY_NAMES[family]),
                count=sum(boon in self.pool for boon in boons),
                total=len(boons),
            )
            for family, boons in self.families.items()
        ]
        menus.tabs(ui, tabs, labels, self.tab, partial(setattr, self, "tab"))
        boons = list(self.families.values())[self.tab]
        rows = body.rows(-(-len(boons) // ACROSS), 10)
        for boon, cell in zip(boons, (cell for row in rows for cell in row.columns(ACROSS, 10)), strict=False):
            if boon not in self.pool and (feat := feat_for(boon)):
                self._draw_locked(ui, cell, boon, feat)
            else:
                self._draw_found(ui, cell, boon)

    def _draw_found(self, ui: Ui, cell: Box, boon: str) -> None:
        gold = ui.colours.gold
        ui.panel(cell, gold if boon in self.new else None, 14)
        draw_boon_card(ui, cell.inset(14, 12), run_words(ui), Boon(boon), size=16)
        if boon in self.new:
            ui.chip(_("New"), cell.right - 48, cell.y + 1, gold, solid=True)

    def _draw_locked(self, ui: Ui, cell: Box, boon: str, feat: Feat) -> None:
        c = ui.colours
        card = edition().boons[boon]
        box = cell.inset(14, 12)
        ui.well(cell, radius=14)
        with ui.faded(LOCKED):
            draw_token(ui, card, box.x + 26, box.y + 26, 52)
        ui.text(card.name, box.x + 62, box.y + 16, 21, c.muted, weight="Black", width=box.w - 62)
        ui.text(_("To unlock: {feat}", feat=feat.title), box.x + 62, box.y + 41, 15, c.gold, width=box.w - 62)
        ui.paragraph(feat.text, Box(box.x, box.y + 60, box.w, box.h - 82), 16)
        draw_progress(ui, Box(box.x, box.bottom - 18, box.w, 18), self.unlocks, feat)
        ui.explain(f"boon:{boon}", cell, card_tip(run_words(ui), card))
