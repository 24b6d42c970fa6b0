"""The screen where two people take their seats and agree their terms."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from art.faces import MASKS
from art.kit.box import Box
from game.commands.options import Launch
from game.language import N_, _
from game.language.names import shown_name
from game.rules.dice import arcade_dice
from game.rules.errors import BadInput
from game.scenes.screens.dice_choice import DiceChoice
from game.scenes.screens.name_picker import ask_who_plays
from game.scenes.ui import chrome, menus
from game.scenes.ui.controls import Control
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.masks import draw_help_switches, draw_mask, mask_of
from game.scenes.views.table.paint_ahead import paint_ahead
from game.session.colours import COLOURS, seat_colours
from game.session.even_step import STEPS, even_step
from game.session.pair import Terms, seated_pair
from game.session.places import ForTwo
from game.storage.formats.series import LENGTHS
from game.storage.formats.settings import MODES_FOR_TWO
from game.storage.store import Store
from game.words.labels import MODE_NAMES, pack_name, short
from game.words.pair import head_start, head_start_price
from game.words.standings import all_time_score, head_start_score

SEATS = Box(24, 88, 276, 540), Box(980, 88, 276, 540)
TERMS = Box(316, 88, 648, 540)
ROW, GAP = 46, 10
MASK = 70
MODES = {
    "duel": N_("Push your luck until one of you is knocked out."),
    "full": N_("A roll-off decides who is the {dom}. Then the duel."),
    "roll-off": N_("Two d10s and pure luck decide who is the {dom}."),
}
SWITCHES = {
    "boons": (
        N_("Boons for the loser"),
        N_("The loser of each game takes one of three boons, and keeps it for the series."),
    ),
    "sudden_death": (N_("Sudden death"), N_("Once you are both over 100%, every round is a knockout round.")),
    "mercy": (N_("Mercy"), N_("A roll-off ends once a round leaves both scores at −20 or lower: the higher wins.")),
}


class PairSetup(Scene):
    """A player on each side, and the terms between them. It starts from their last match."""

    def __init__(self, host: Host, store: Store, launch: Launch, wish: ForTwo) -> None:
        super().__init__(host)
        settings = host.settings
        self.store = store
        self.seed = launch.seed
        self.dice = DiceChoice(host, store, launch, wish.pack)
        self.terms = Terms(
            wish.mode or settings.mode_for_two,
            settings.best_of,
            settings.series_boons,
            settings.sudden_death,
            "mercy" in settings.house_rules,
        )
        host.chores.add("furniture", paint_ahead(host))
        self._seat()

    def _seat(self) -> None:
        self.players = seated_pair(self.store, self.host.settings)
        self.rivalry = self.store.rivalry(self.players)
        holder = self.rivalry.holder
        self.terms.holder = holder.seat if holder else None
        self.terms.dom = self.terms.holder or 0
        self.terms.handicap = self.rivalry.handicap
        self._read_scores()
        self._step_pack(0)

    def _read_scores(self) -> None:
        mode = self.terms.mode
        level, uneven = (self.store.head_to_head(self.players, mode, handicapped) for handicapped in (False, True))
        scores = [all_time_score(self.players, level, mode)] if any(level) or not any(uneven) else []
        self.score = "\n".join(scores + ([head_start_score(self.players, uneven)] if any(uneven) else []))

    def _step_pack(self, by: int) -> None:
        self.dice.step(by)
        self.priced = arcade_dice()
        with suppress(BadInput):  # Start explains a pack with a mistake
            self.priced = self.dice.read()
        self.even = even_step(self.rivalry.ratings, self.priced)

    def start(self) -> None:
        """Begin the match, or say what is wrong with its dice."""
        if not (dice := self.dice.take()):
            return
        terms = self.terms
        others = [rule for rule in self.host.settings.house_rules if rule != "mercy"]
        self.host.preferences.change(
            mode_for_two=terms.mode,
            best_of=terms.best_of,
            series_boons=terms.boons,
            sudden_death=terms.sudden_death,
            house_rules=tuple(sorted(others + ["mercy"] * terms.mercy)),
        )
        for player in self.players:
            self.store.keep_person(player)
        self.host.go_to(terms.record(self.players, dice, self.dice.name, self.seed))

    def _change_player(self, seat: int, **changes: Any) -> None:
        self.store.keep_person(player := replace(self.players[seat], **changes))
        self.players = (self.players[0], player) if seat else (player, self.players[1])

    def _step_mask(self, seat: int, by: int) -> None:
        masks = list(MASKS)
        self._change_player(seat, mask=masks[(masks.index(mask_of(self.players, seat)) + by) % len(masks)])

    def _step_colour(self, seat: int) -> None:
        now = seat_colours(self.players, None)
        free = [colour for colour in COLOURS if colour != now[1 - seat]]
        self._change_player(seat, colour=free[(free.index(now[seat]) + 1) % len(free)])

    def _flip_help(self, seat: int, kind: str) -> None:
        self._change_player(seat, help=(self.players[seat].help or frozenset()) ^ {kind})

    def _set_mode(self, mode: str) -> None:
        self.terms.mode = mode
        self._read_scores()

    def _step_handicap(self, by: int) -> None:
        """Each arrow moves the head start towards the player on its side."""
        self.terms.handicap = min(max(self.terms.handicap - by, STEPS[0]), STEPS[-1])

    def _ask_for_stake(self) -> None:
        done = partial(setattr, self.terms, "stake")
        self.host.push(NameEntry(self.host, _("What are you playing for?"), self.terms.stake, done, optional=True))

    def draw(self, ui: Ui) -> None:
        ui.panel(TERMS)
        self._draw_terms(ui, TERMS.inset(24, 22))
        for seat in (0, 1):
            self._draw_seat(ui, seat)
        ui.button("start", Box.around(640, 670, 300, 52), _("Start"), self.start, shortcut="roll", primary=True)
        ui.paragraph(self.score, Box(814, 644, 442, 52), 17, ui.colours.gold, weight="Bold", middle=True)
        self._draw_pads(ui, Box(24, 647, 400, ROW))
        chrome.page(ui, _("At one screen"), _("Two players"), self.back)

    def _draw_terms(self, ui: Ui, box: Box) -> None:
        terms = self.terms
        duels = terms.mode != "roll-off"
        row, box = menus.stack(box, ROW, 2)
        ui.options("mode", row, {mode: _(MODE_NAMES[mode]) for mode in MODES_FOR_TWO}, terms.mode, self._set_mode)
        row, box = menus.stack(box, 32, 6)
        menus.note(ui, _(MODES[terms.mode], dom=ui.theme.dom["role"]), row, 16)
        row, box = menus.stack(box, ROW, GAP)
        lengths = {length: _("One game") if length == 1 else _("Best of {games}", games=length) for length in LENGTHS}
        ui.options("best-of", row, lengths, terms.best_of, partial(setattr, terms, "best_of"))
        row, box = menus.stack(box, ROW, 30)
        offered = {"boons": duels and terms.best_of > 1, "sudden_death": duels, "mercy": terms.mode != "duel"}
        names = list(filter(offered.get, offered))
        for cell, name in zip(row.columns(len(names), 8), names, strict=True):
            label, tip = map(_, SWITCHES[name])
            on = getattr(terms, name)
            ui.switch(name, cell, label, on, partial(setattr, terms, name, not on), tip)
        if duels:
            row, box = menus.stack(box, ROW + 60, 22)
            self._draw_handicap(ui, row)
        row, box = menus.stack(box, ROW, GAP)
        self._draw_stake(ui, row)
        if duels:
            self._draw_dice_and_roles(ui, box._replace(h=ROW))

    def _draw_handicap(self, ui: Ui, box: Box) -> None:
        steps = self.terms.handicap
        row, note = menus.stack(box, ROW, 4)
        if self.even is not None:
            row, button = menus.split(row, row.w - 190)
            tip = _(
                "From your ratings in your recent duels together.\n{head_start}",
                head_start=head_start(self.players, self.even),
            )
            label = _("This is even") if steps == self.even else _("Make it even")
            even = partial(setattr, self.terms, "handicap", self.even)
            ui.button("even", button._replace(h=ROW - 3), label, even, tip=tip)
        ui.stepper("handicap", row, head_start(self.players, steps), self._step_handicap)
        menus.note(ui, head_start_price(self.players, steps, self.priced), note, 16)

    def _draw_stake(self, ui: Ui, box: Box) -> None:
        tip = _("A line of your own, shown at the verdict. It stays on this computer.")
        ui.tile(Control("stake", box, self._ask_for_stake, tip=tip))
        used = ui.text(_("Stake"), box.x + 14, box.cy, 16) + 34
        stake = " ".join(self.terms.stake.split())
        colour = ui.colours.gold if stake else ui.colours.muted
        ui.text(stake or _("None. Type one, if you like."), box.x + used, box.cy, 16, colour, width=box.w - used - 14)

    def _draw_dice_and_roles(self, ui: Ui, box: Box) -> None:
        terms = self.terms
        if terms.mode == "duel":
            box, roles = box.columns(2, 8)
            dom = f"{ui.theme.dom['role']}: {short(self.players[terms.dom].name)}"
            ui.stepper("dom", roles, dom, lambda by: setattr(terms, "dom", 1 - terms.dom))
            first = _("{name} picks first.", name=short(self.players[terms.chooser].name))
            menus.note(ui, first, roles._replace(y=roles.bottom + 2, h=28), 16)
        ui.stepper("pack", box, pack_name(self.dice.name), self._step_pack)

    def _draw_seat(self, ui: Ui, seat: int) -> None:
        c = ui.colours
        box = SEATS[seat]
        player = self.players[seat]
        colour = getattr(c, seat_colours(self.players, None)[seat])
        holds = seat == self.terms.holder
        ui.panel(box, colour if holds else None)
        if holds:
            ui.chip(_("Has the upper hand"), box.cx, box.y, colour, solid=True, width=box.w - 20, size=16)
        face, rest = menus.stack(box.inset(18, 22), 186, GAP)
        ui.stepper(f"mask:{seat}", face, "", partial(self._step_mask, seat))
        ui.light(face.inset(20, 4), colour, 0.25)
        draw_mask(ui, self.players, seat, *face.centre, MASK, "gloat" if holds else "idle")
        row, rest = menus.stack(rest, 50, 40)
        swatch, name = row._replace(w=row.h), Box(row.x + row.h + 4, row.y, row.w - row.h - 4, row.h)
        tip = _("Another colour. A player keeps theirs from game to game.")
        ui.tile(Control(f"colour:{seat}", swatch, partial(self._step_colour, seat), tip=tip, repeats=True))
        menus.medal(ui, *swatch.centre, 14, colour)
        ui.tile(Control(f"name:{seat}", name, partial(ask_who_plays, self.host, self.store, seat, self._seat)))
        ui.text(shown_name(player.name), name.x + 14, name.cy, 21, width=name.w - 48)
        ui.icon("down", name.right - 20, name.cy, 14, c.brass)
        switches, device = menus.stack(rest, 150, 16)
        ui.caps(_("Help for this player"), switches.x + 4, switches.y - 15, c.gold, width=switches.w - 8)
        draw_help_switches(ui, switches, seat, player.help or (), self._flip_help)
        self._draw_device(ui, device, seat)

    def _draw_device(self, ui: Ui, box: Box, seat: int) -> None:
        pads = self.host.pads
        if not pads.in_use:
            return
        pad = pads.pad_of(seat)
        if pad is None:
            text = _("Keyboard and mouse")
        else:
            text = _("The one controller") if pads.shared else _("Controller {number}", number=pads.number(pad))
        live = pad == (pads.latest if self.host.device == "controller" else None)
        ui.chip(text, *box.centre, ui.colours.gold if live else ui.colours.muted, solid=live, width=box.w, size=16)

    def _draw_pads(self, ui: Ui, box: Box) -> None:
        pads = self.host.pads
        if pads.in_use:
            label = _("Swap controllers") if pads.in_use == 2 else _("Change who has the controller")
            tip = _("The side whose controller or keyboard was pressed last is lit.")
            ui.button("swap-pads", box._replace(h=box.h - 3), label, pads.rearrange, tip=tip, repeats=True)
        elif pads.connected:
            ui.paragraph(_("Press a button on each controller to seat it."), box, 16, ui.colours.muted, middle=True)
