"""The screen that sets up a match."""

from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.commands.options import Launch
from game.rivals import RIVALS
from game.rules.dice import DicePack, stock_dice
from game.rules.errors import BadInput
from game.rules.position import new_game
from game.scenes.ui import chrome
from game.scenes.ui.controls import Control
from game.scenes.ui.dialog import Dialog
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_emblem
from game.scenes.views.table.paint_ahead import paint_ahead
from game.session.places import NewGame
from game.session.records import new_record, rival_player
from game.storage.packs import STOCK, list_packs, read_pack
from game.storage.record import Player
from game.words.labels import MODE_NAMES, SHORT_NAME, marks_note, pack_name

HUMAN = "human"
MODES = {
    "duel": "Push your luck, round by round, until one of you is knocked out.",
    "full": "A roll-off decides who is the {dom}. Then the duel.",
    "roll-off": "Two d10s and pure luck decide who is the {dom}.",
    "endless": "The {dom} never falls. Last as long as you can, for a high score.",
}
OPPONENTS = {
    "novice": "Novice: many slips",
    "casual": "Casual: some slips",
    "expert": "Expert: few slips",
    "master": "Master: its best play",
    HUMAN: "Two at one screen",
}
HOUSE_RULES = {
    "mercy": ("Mercy", "A roll-off ends once a round leaves both scores at −20 or lower: the higher wins."),
    "second-wind": ("Second wind", "Each relief also puts the computer’s two levels back to 1, so runs are shorter."),
}
RULE_OF_MODE = {"full": "mercy", "roll-off": "mercy", "endless": "second-wind"}
LEFT, WIDTH = 124, 1032


class Setup(Scene):
    """Starts from the last set-up, and remembers this one."""

    def __init__(self, host: Host, launch: Launch, wish: NewGame) -> None:
        super().__init__(host)
        settings, self.seed = host.settings, launch.seed
        self.mode, self.opponent = wish.mode or settings.mode, wish.opponent or launch.opponent or settings.opponent
        self.names, self.house_rules = list(settings.names), set(settings.house_rules)
        self.dom = 0
        host.chores.add("furniture", paint_ahead(host))
        self.files = list_packs(host.preferences.folder)
        self.given = {launch.dice_name or "from --dice": launch.dice} if launch.dice else {}
        self.packs = list(dict.fromkeys([*self.given, STOCK, *self.files]))
        wanted = wish.pack or next(iter(self.given), settings.pack)
        self.pack = wanted if wanted in self.packs else STOCK

    @property
    def level(self) -> str | None:
        """The second seat's level; endless is always against the computer."""
        if self.opponent != HUMAN:
            return self.opponent
        return "casual" if self.mode == "endless" else None

    @property
    def players(self) -> tuple[Player, Player]:
        second = rival_player(self.level) if self.level else Player(self.names[1])
        return Player(self.names[0]), second

    def _dice(self) -> DicePack:
        if self.pack in self.given:
            return self.given[self.pack]
        return stock_dice() if self.pack == STOCK else read_pack(self.files[self.pack])

    def start(self) -> None:
        """Begin the match, or say what is wrong with its dice."""
        host = self.host
        try:
            dice = self._dice()
        except BadInput as error:
            host.push(Dialog.of_error(host, "These dice cannot be used", error))
            return
        remembered = {"mode": self.mode, "opponent": self.opponent, "house_rules": tuple(sorted(self.house_rules))}
        host.preferences.change(**remembered, pack=self.pack)
        start = new_game(self.mode, dice, self.house_rules & {RULE_OF_MODE.get(self.mode)}, self.dom)
        host.go_to(new_record(start, self.players, self.pack, self.seed))

    def _rename(self, seat: int, name: str) -> None:
        self.names[seat] = name
        self.host.preferences.change(names=tuple(self.names))

    def _ask_name(self, seat: int) -> None:
        self.host.push(NameEntry(self.host, "Who is playing?", self.names[seat], partial(self._rename, seat)))

    def _step_pack(self, step: int) -> None:
        self.pack = self.packs[(self.packs.index(self.pack) + step) % len(self.packs)]

    def draw(self, ui: Ui) -> None:
        ui.panel(Box(LEFT - 28, 88, WIDTH + 56, 540))
        self._draw_modes(ui, _section(ui, "Game", 116, 104))
        self._draw_opponents(ui, _section(ui, "Opponent", 264, 128))
        names, roles = Box(LEFT, 436, WIDTH, 0).columns(2, 28)
        seats = (0,) if self.level else (0, 1)
        for seat, cell in zip(seats, _section(ui, "Name", names.y, 50, names).columns(len(seats), 8), strict=True):
            ui.tile(Control(f"name:{seat}", cell, partial(self._ask_name, seat)))
            ui.text(self.names[seat], cell.x + 16, cell.cy, 19, width=cell.w - 100)
            ui.caps("Change", cell.right - 14, cell.cy, align=1, width=66)
        if self.mode == "duel":
            box = _section(ui, f"The {self.host.theme.dom['role']}, who chooses first", roles.y, 50, roles)
            labels = {seat: player.name[: SHORT_NAME * 2] for seat, player in enumerate(self.players)}
            ui.options("dom", box, labels, self.dom, partial(setattr, self, "dom"))
        else:
            rule = RULE_OF_MODE[self.mode]
            (label, tip), flip = HOUSE_RULES[rule], partial(self.house_rules.symmetric_difference_update, {rule})
            ui.switch(
                "house rule", _section(ui, "House rule", roles.y, 50, roles), label, rule in self.house_rules, flip, tip
            )
            ui.paragraph(tip, Box(roles.x + 4, 508, roles.w - 8, 48), 14, ui.colours.muted)
        if self.mode != "roll-off":
            ui.stepper("pack", _section(ui, "Dice", 532, 50, names), pack_name(self.pack), self._step_pack)
        ui.button("start", Box.around(640, 670, 300, 52), "Start", self.start, shortcut="roll", primary=True)
        if self.mode == "endless":
            ui.paragraph(marks_note(self.host.settings.marks), Box(810, 644, 370, 52), 14, ui.colours.stop, middle=True)
        chrome.page(ui, "Play", "New game", self.back)

    def _draw_modes(self, ui: Ui, row: Box) -> None:
        c = ui.colours
        for (mode, about), cell in zip(MODES.items(), row.columns(len(MODES), 10), strict=True):
            _card(ui, Control(f"mode:{mode}", cell, partial(setattr, self, "mode", mode)), mode == self.mode)
            colour = c.gold if mode == self.mode else c.text
            ui.text(MODE_NAMES[mode], cell.x + 16, cell.y + 26, 22, colour, weight="Black")
            text = about.format(dom=self.host.theme.dom["role"])
            ui.paragraph(text, Box(cell.x + 16, cell.y + 46, cell.w - 28, 54), 15, c.muted)

    def _draw_opponents(self, ui: Ui, row: Box) -> None:
        c = ui.colours
        for (key, about), cell in zip(OPPONENTS.items(), row.columns(len(OPPONENTS), 10), strict=True):
            refusal = "Endless is played against the computer." if key == HUMAN and self.mode == "endless" else None
            chosen = key == (self.level or HUMAN)
            _card(
                ui, Control(f"opponent:{key}", cell, partial(setattr, self, "opponent", key), refusal=refusal), chosen
            )
            if key in RIVALS:
                draw_emblem(ui, key, cell.cx, cell.y + 40, 26)
            else:
                for side, colour in ((-1, c.dom), (1, c.sub)):
                    ui.icon("diamond", cell.cx + side * 15, cell.y + 40, 36, c.line if refusal else colour)
            colour = c.gold if chosen else c.muted if refusal else c.text
            name = RIVALS[key].name if key in RIVALS else "A friend"
            ui.text(name, cell.cx, cell.y + 86, 20, colour, weight="Black", align=CENTRE)
            ui.text(about, cell.cx, cell.y + 110, 14, c.muted, weight="Medium", align=CENTRE, width=cell.w - 16)


def _section(ui: Ui, label: str, y: float, height: float, column: Box | None = None) -> Box:
    column = column or Box(LEFT, 0, WIDTH, 0)
    ui.caps(label, column.x + 4, y, ui.colours.gold, width=column.w - 8)
    return Box(column.x, y + 15, column.w, height)


def _card(ui: Ui, control: Control, chosen: bool) -> None:
    ui.tile(control, chosen)
    if chosen:
        ui.icon("check", control.box.right - 20, control.box.y + 20, 17, ui.colours.gold)
