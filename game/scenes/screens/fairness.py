"""The fair-dice page: what each side rolled, beside what fair dice are expected to show."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import hypot

from art.colour import Rgb, mix
from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from art.kit.plates import Plate
from game.language import N_, NP_, _, ngettext, numeral, pgettext
from game.rules.dice import FAIL, PIECES, STOP
from game.rules.errors import BadInput
from game.scenes.screens.menu import Menu
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_face, face_colour
from game.session.tally import Count, SeatTally, face_tally
from game.storage.formats.record import Record, final_position
from game.storage.store import Store
from game.words.labels import player_name

RECENT_GAMES = 50
NOT_FRESH = {"real-dice", "seed", "load", "review"}  # such games' rolls were entered, or may repeat another's
USUAL = 2  # deviations either way
KINDS = {
    "fail": (N_("Fails"), FAIL),
    "stop": (N_("Stops"), STOP),
    "piece": (N_("Pieces"), PIECES[0]),
    "points": (N_("Points"), "20"),
}
NO_DICE = SeatTally({}, {})
READING = N_(
    "The line marks what fair dice show on average, and the frame their usual range. About 1 "
    "count in 20 falls outside it by chance alone."
)
CLAIM = N_(
    "Every die comes from the game’s seed and its place in the game, so the rolls were fixed "
    "before the first move. The fingerprint, shown at the start, ties the game to its seed."
)
ENTERED = N_("Some dice in this game were entered by hand. The seed says nothing about those.")
LOADED = N_("This game was taken up from a record, whose rolls may not have come from this seed.")
# Translators: a command follows.
CHECK = N_("To check every roll, save a finished game’s record and run")
COMMAND = "upper-hand replay FILE --verify"
VERDICTS = {
    "usual": NP_("count of faces", "usual"),
    "high": NP_("count of faces", "high"),
    "low": NP_("count of faces", "low"),
}


def _summed(first: Mapping[str, Count], second: Mapping[str, Count]) -> dict[str, Count]:
    pairs = ((name, first.get(name, Count(0, 0, 0)), count) for name, count in second.items())
    return {n: Count(a.seen + b.seen, a.expected + b.expected, hypot(a.deviation, b.deviation)) for n, a, b in pairs}


def together(first: SeatTally, second: SeatTally) -> SeatTally:
    """The tally of two independent sets of rolls."""
    return SeatTally(_summed(first.faces, second.faces), _summed(first.digits, second.digits))


def verdict(count: Count) -> str:
    """Where a count stands against its usual range."""
    return "usual" if abs(count.surprise) <= USUAL else "high" if count.surprise > 0 else "low"


def _claim(marks: frozenset[str]) -> tuple[str, str]:
    """A title, and as much as can truly be said of a game's rolls."""
    if "real-dice" in marks:
        return _("Entered dice"), _(ENTERED)
    title, text = (_("A loaded game"), LOADED) if "load" in marks else (_("Fixed beforehand"), CLAIM)
    return title, f"{_(text)} {_(CHECK)} {COMMAND}"


class FairDice(Menu):
    """One game's dice or, with no record, those of the recent games."""

    title = N_("Fair dice")

    def __init__(self, host: Host, store: Store, record: Record | None = None) -> None:
        super().__init__(host)
        self.record = record
        self.finished = record is not None and final_position(record).phase == "over"
        if record:
            self.caption, self.names = _("This game"), [player_name(player) for player in record.players]
            self.tallies = list(face_tally(record))
        else:
            self.caption, self.names, self.tallies = (
                _("No games yet"),
                [_("People"), _("The computer")],
                [NO_DICE, NO_DICE],
            )
            host.chores.add(self, self._count_recent(store))
        self.tab = 0

    def _count_recent(self, store: Store) -> Iterator[None]:
        seeds = set()
        for game in store.history(RECENT_GAMES):
            yield
            try:
                record = None if game.marks & NOT_FRESH else store.load(game.id)
            except BadInput:
                continue
            yield
            if record and record.seed not in seeds:  # everyone's daily run has the same dice
                seeds.add(record.seed)
                for player, tally in zip(record.players, face_tally(record), strict=True):
                    side = player.rival is not None
                    self.tallies[side] = together(self.tallies[side], tally)
                self.caption = ngettext(
                    "{n} recent game with fresh dice", "{n} recent games with fresh dice", len(seeds)
                )

    def draw_page(self, ui: Ui) -> None:
        duel, d10s = any(t.dice for t in self.tallies), any(t.d10s for t in self.tallies)
        sides, proof = menus.stack(PAGE, 436)
        if duel and d10s:
            tabs, sides = menus.stack(sides, 46, 14)
            menus.tabs(ui, tabs, (_("Duel dice"), _("Roll-off dice")), self.tab, partial(setattr, self, "tab"))
        roll_off = d10s and (self.tab == 1 or not duel)
        sides, key = menus.stack(sides, sides.h - 28, 10)
        for box, name, tally in zip(sides.columns(2, menus.GAP), self.names, self.tallies, strict=True):
            dice = tally.d10s if roll_off else tally.dice
            inner = menus.card(ui, box, name, ngettext("{n} die rolled", "{n} dice rolled", dice))
            if dice:
                _draw_counts(ui, inner, tally.digits if roll_off else tally.faces)
            else:
                menus.note(ui, _("No dice to count yet."), inner, 17)
        ui.text(_(READING), key.cx, key.cy + 3, 15, ui.colours.muted, weight="Medium", align=CENTRE, width=key.w)
        self._draw_proof(ui, proof)

    def _draw_proof(self, ui: Ui, box: Box) -> None:
        left, right = box.columns(2, menus.GAP)
        title, claim = _claim(self.record.marks if self.record else frozenset())
        inner = menus.card(ui, left, title).inset(4, -6)
        if self.record:
            ui.paragraph(claim, inner, 16)
            self._draw_codes(ui, right, self.record)
        else:
            ui.paragraph(_(CLAIM), inner, 16)
            words, command = menus.stack(menus.card(ui, right, _("See for yourself")).inset(4, 0), 40, 6)
            ui.paragraph(_(CHECK), words, 16)
            ui.well(command)
            ui.text(COMMAND, command.cx, command.cy, 19, ui.colours.gold, align=CENTRE)

    def _draw_codes(self, ui: Ui, box: Box, record: Record) -> None:
        ui.panel(box)
        codes = box.inset(16)
        if self.finished:
            codes, button = menus.split(codes, codes.w - 166)
            save, copy = button.inset(0, 8).rows(2, 14)
            ui.button("save-record", save, _("Save record"), partial(self.export, record))
            if record.seed is not None:
                ui.button("copy-seed", copy, _("Copy seed"), partial(self.host.copy, str(record.seed)))
        seed = record.seed if self.finished else _("Secret until the game is over")
        for row, label, code in zip(
            codes.rows(2, 8), (_("Fingerprint"), _("Seed")), (record.fingerprint, seed), strict=True
        ):
            ui.well(row)
            ui.caps(label, row.x + 14, row.cy - 12)
            text = _("Not recorded") if code is None else str(code)
            ui.text(text, row.x + 14, row.cy + 11, 17, ui.colours.gold, width=row.w - 28)


def _draw_counts(ui: Ui, box: Box, counts: Mapping[str, Count]) -> None:
    c = ui.colours
    head, body = menus.stack(box, 14, 4)
    for label, x in ((pgettext("count of faces", "Rolled"), 168), (_("Expected"), 68)):
        ui.caps(label, head.right - x, head.y + 4, align=RIGHT, width=84)
    most = max(max(count.seen, count.expected + USUAL * count.deviation) for count in counts.values()) * 1.04
    for row, (name, count) in zip(body.rows(len(counts)), counts.items(), strict=True):
        if name in KINDS:
            label, face = KINDS[name]
            draw_face(ui, face, row.x + 20, row.cy, 30)
            ui.text(_(label), row.x + 44, row.cy, 17, width=66)
            colour, left = face_colour(face, c), 118
        else:
            ui.text(name, row.x + 20, row.cy, 17, align=CENTRE)
            colour, left = c.combo, 44
        _draw_bar(ui, Box(row.x + left, row.cy - 6, row.w - left - 240, 12), count, most, colour)
        ui.text(numeral(count.seen), row.right - 168, row.cy, 18, c.gold, weight="Black", align=RIGHT, width=64)
        ui.text(numeral(count.expected, 1), row.right - 68, row.cy, 17, align=RIGHT, width=84)
        word = verdict(count)
        ui.text(
            _(VERDICTS[word]), row.right - 4, row.cy, 15, c.muted if word == "usual" else c.stop, align=RIGHT, width=56
        )


def _draw_bar(ui: Ui, box: Box, count: Count, most: float, colour: Rgb) -> None:
    c = ui.colours
    low, mean, high = (box.w * max(0, count.expected + k * count.deviation) / most for k in (-USUAL, 0, USUAL))
    ui.bar(box, count.seen / most, mix(colour, c.night, 0.25))
    frame = Box(box.x + round(low), box.y - 5, max(4, round(high - low)), box.h + 10)
    ui.plate(frame, Plate(c.text, c.text, 5, 0.1, c.muted))
    ui.plate(
        Box.around(box.x + round(mean), box.cy, 4, box.h + 14), Plate(c.text, c.text, line=c.night, line_width=0.8)
    )
