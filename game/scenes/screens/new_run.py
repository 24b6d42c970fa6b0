"""The choice of a gauntlet's tier and kit."""

from dataclasses import replace
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import N_, _, pgettext
from game.rivals import RIVALS
from game.rules.editions import edition
from game.rules.fair import Seed
from game.scenes.screens.menu import Menu
from game.scenes.screens.name_picker import ask_who_plays
from game.scenes.ui import menus
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.rival import draw_stranger
from game.scenes.views.signs import draw_rival
from game.scenes.views.tokens import draw_token
from game.scenes.views.unlocks import draw_kit, draw_progress, run_words
from game.session.gauntlet_entry import new_run
from game.session.places import Boons, NewRun
from game.storage.formats.packs import ARCADE
from game.storage.store import Store
from game.words.boons import card_text
from game.words.labels import marks_note, pack_name, short
from game.words.next_run import NO_PRIZE, kit_name

TIERS, KITS = menus.split(Box(56, 88, 1168, 452), 620)
NEXT_FEAT = Box(56, 554, 1168, 74)
BUTTONS = Box(56, 646, 1168, 52)
CHOICE = 56  # the height of the rows of tiers and of kits


class NewRunScreen(Menu):
    """Start has the focus, so the last choice is one press from the table."""

    title = N_("The gauntlet")

    def __init__(self, host: Host, store: Store, wish: NewRun, seed: Seed | None) -> None:
        super().__init__(host)
        self.store = store
        self.seed = seed
        self.caption = _("Eight rivals, one build") if wish.pack == ARCADE else short(pack_name(wish.pack))
        self._read(wish)

    def _read(self, wish: NewRun) -> None:
        self.unlocks = self.store.unlocks(wish.name)
        setup = self.unlocks.setup(wish.tier, wish.kit)
        self.wish = wish
        self.tier = setup.tier
        self.kit = setup.kit

    def _change_player(self) -> None:
        self._read(replace(self.wish, name=self.host.settings.names[0], tier=None, kit=None))

    def _start(self) -> None:
        self.host.go_to(new_run(self.store, replace(self.wish, tier=self.tier, kit=self.kit), self.seed))

    def draw_page(self, ui: Ui) -> None:
        title = _("Tier {tier}", tier=self.tier) if self.tier > 1 else _("Tier 1: no hardships")
        self._draw_tiers(ui, menus.card(ui, TIERS, title, _("A win opens the next")))
        self._draw_kits(ui, menus.card(ui, KITS, _("Starting kit"), _("Won on the ladder")))
        self._draw_next_feat(ui)
        self._draw_buttons(ui)

    def _draw_tiers(self, ui: Ui, box: Box) -> None:
        c = ui.colours
        book = edition()
        row, rest = menus.stack(box, CHOICE, 12)
        for tier, cell in enumerate(row.columns(book.top_tier, 6), 1):
            refusal = _("Win tier {tier} to open this one.", tier=tier - 1) if tier > self.unlocks.open_tiers else None
            chosen = tier == self.tier
            ui.tile(Control(f"tier:{tier}", cell, partial(setattr, self, "tier", tier), refusal=refusal), chosen)
            colour = c.gold if chosen else c.muted if refusal else c.text
            ui.text(str(tier), *cell.centre, 18 if refusal else 28, colour, weight="Black", align=CENTRE)
            if tier <= self.unlocks.best_tier:
                ui.icon("star", cell.right - 11, cell.y + 11, 14, c.gold)
        self._draw_hardships(ui, rest)

    def _draw_hardships(self, ui: Ui, box: Box) -> None:
        """Those of the chosen tier, and dimly those that the higher tiers add."""
        c = ui.colours
        hardships = edition().tiers
        for tier, (row, card) in enumerate(zip(box.rows(len(hardships)), hardships, strict=True), 2):
            applies = tier <= self.tier
            if applies:
                draw_token(ui, card, row.x + 28, row.cy, 32)
            else:
                ui.text(_("Tier {tier}", tier=tier), row.x + 28, row.cy, 14, c.muted, align=CENTRE, width=52)
            ui.text(card.name, row.x + 66, row.cy, 17, c.gold if applies else c.muted, width=142)
            text = run_words(ui).fill(card_text(card))
            words = Box(row.x + 216, row.y, row.w - 220, row.h)
            ui.paragraph(text, words, 16, c.text if applies else c.muted, middle=True)

    def _draw_kits(self, ui: Ui, box: Box) -> None:
        c = ui.colours
        row, rest = menus.stack(box, CHOICE, 12)
        kits = ("", *edition().kits)
        for kit, cell in zip(kits, row.columns(len(kits), 4), strict=True):
            is_open = not kit or kit in self.unlocks.kits
            refusal = None if is_open else _("Beat {rival} on the ladder to win this kit.", rival=RIVALS[kit].name)
            choose = partial(setattr, self, "kit", kit)
            ui.tile(Control(f"kit:{kit or 'none'}", cell, choose, refusal=refusal), kit == self.kit)
            if not kit:
                ui.text(
                    pgettext("kit", "None"),
                    *cell.centre,
                    15,
                    c.text if self.kit else c.gold,
                    align=CENTRE,
                    width=cell.w - 6,
                )
            else:
                (draw_rival if is_open else draw_stranger)(ui, kit, *cell.centre, 21)
        if self.kit:
            ui.heading(kit_name(self.kit), rest.cx, rest.y + 18, 28, width=rest.w)
            draw_kit(ui, menus.stack(rest, 42, 0)[1], self.kit)
        else:
            ui.heading(kit_name(""), rest.cx, rest.cy - 44, 28, width=rest.w)
            text = _(
                "You roll the table’s dice. Each rival that you beat on the ladder gives you a kit made of its own."
            )
            menus.note(ui, text, Box.around(rest.cx, rest.cy + 16, 400, 76), 17)

    def _draw_next_feat(self, ui: Ui) -> None:
        c = ui.colours
        box = NEXT_FEAT.inset(20, 0)
        ui.panel(NEXT_FEAT)
        if marks := marks_note(ui.settings.marks | ({"seed"} if self.seed is not None else set()), NO_PRIZE):
            ui.paragraph(marks, box, 17, c.stop, align=CENTRE, middle=True)
        elif feat := next(iter(self.unlocks.to_try), None):
            ui.caps(_("Nearest feat"), box.x, box.cy - 14, c.gold)
            ui.text(feat.text, box.x, box.cy + 12, 18, width=600)
            draw_progress(ui, Box(KITS.x + 20, box.y, 260, box.h), self.unlocks, feat)
            for place, boon in enumerate(feat.boons):
                draw_token(ui, edition().boons[boon], box.right - 24 - 52 * place, box.cy, 48)
            ui.caps(_("Unlocks"), box.right - 52 * len(feat.boons) - 10, box.cy, align=RIGHT)
        else:
            ui.text(_("Every boon is yours."), *box.centre, 18, c.gold, align=CENTRE)

    def _draw_buttons(self, ui: Ui) -> None:
        host = self.host
        name = self.wish.name
        ui.button("start", Box.around(*BUTTONS.centre, 300, 52), _("Start"), self._start, shortcut="roll", primary=True)
        ask = partial(ask_who_plays, host, self.store, 0, self._change_player)
        ui.button("name:0", BUTTONS._replace(w=240), short(name), ask, note=_("Change player"))
        found = _("{count} of {total} boons", count=len(self.unlocks.pool), total=len(edition().boons))
        right = Box(BUTTONS.right - 240, BUTTONS.y, 240, BUTTONS.h)
        ui.button("boons", right, _("Collection"), partial(host.visit, Boons(name)), note=found)
