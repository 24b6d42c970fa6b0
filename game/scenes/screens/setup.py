"""The screen that sets up a game against the computer."""

from dataclasses import replace
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.commands.options import Launch
from game.language import N_, _, pgettext
from game.language.names import shown_name
from game.rivals import LADDER, RIVALS
from game.rules.dice import DicePack
from game.rules.gauntlet import GAUNTLET
from game.rules.position import new_game
from game.scenes.screens.dice_choice import DiceChoice
from game.scenes.screens.name_picker import ask_who_plays
from game.scenes.ui import chrome, menus
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import draw_rival
from game.scenes.views.table.paint_ahead import paint_ahead
from game.session.colours import COLOURS, seat_colours
from game.session.gauntlet_entry import new_run
from game.session.places import ForTwo, NewGame, NewRun
from game.session.records import new_record, rival_player
from game.storage.formats.settings import MODES_FOR_TWO, Settings
from game.storage.store import Store
from game.words.labels import MODE_NAMES, SHORT_NAME, marks_note, pack_name, player_name
from game.words.next_run import NO_PRIZE, kit_name
from game.words.standings import all_time_score

HUMAN = "human"
MODES = {
    "duel": N_("Push your luck until one of you is knocked out."),
    "full": N_("A roll-off decides who is the {dom}. Then the duel."),
    "roll-off": N_("Two d10s and pure luck decide who is the {dom}."),
    GAUNTLET: N_("Beat all eight rivals, with a new boon for each."),
    "endless": N_("The {dom} never falls. Last as long as you can."),
}
HOUSE_RULES = {
    "mercy": (N_("Mercy"), N_("A roll-off ends once a round leaves both scores at −20 or lower: the higher wins.")),
    "second-wind": (
        N_("Second wind"),
        N_("Each relief also puts the computer’s two levels back to 1, so runs are shorter."),
    ),
}
RULE_OF_MODE = {"full": "mercy", "roll-off": "mercy", "endless": "second-wind"}
LEFT = 124
WIDTH = 1032
FACE = 40


class Setup(Scene):
    """Starts from the last set-up, and remembers this one."""

    def __init__(self, host: Host, store: Store, launch: Launch, wish: NewGame) -> None:
        super().__init__(host)
        settings = host.settings
        self.store = store
        self.seed = launch.seed
        self.mode = wish.mode or settings.mode
        self.opponent = wish.opponent or launch.opponent or settings.opponent
        self.house_rules = set(settings.house_rules) & set(HOUSE_RULES)
        if wish.house_rules is not None and GAUNTLET in wish.house_rules:
            self.mode = GAUNTLET
        elif wish.house_rules is not None:
            self.house_rules = self.house_rules - {"second-wind"} | wish.house_rules
        if self.opponent == LADDER:
            self.opponent = settings.opponent
        if self.opponent == HUMAN:
            self.opponent = Settings.opponent
        self.dom = 0
        self.tier = wish.tier
        host.chores.add("furniture", paint_ahead(host))
        self.dice = DiceChoice(host, store, launch, wish.pack)
        self._seat()

    @property
    def level(self) -> str:
        """The second seat's level."""
        return LADDER if self.mode == GAUNTLET else self.opponent

    def _seat(self) -> None:
        self.players = self.store.person(self.host.settings.names[0]), rival_player(self.level)
        self.score = self.store.head_to_head(self.players, self.mode)
        self.run = self.store.unlocks(self.players[0].name).setup(self.tier)

    def _bring_a_friend(self) -> None:
        self.host.visit(ForTwo(self.mode if self.mode in MODES_FOR_TWO else None, self.dice.name))

    def reveal(self) -> None:
        self._seat()

    def _set(self, choice: str, value: str) -> None:
        setattr(self, choice, value)
        self._seat()

    def _run_with(self, dice: DicePack) -> NewRun:
        return NewRun(self.players[0].name, self.tier, pack=self.dice.name, dice=dice)

    def _choose_run(self) -> None:
        if dice := self.dice.take():
            self.host.visit(self._run_with(dice))

    def start(self) -> None:
        """Begin the match, or say what is wrong with its dice."""
        host = self.host
        if not (dice := self.dice.take()):
            return
        host.preferences.change(mode=self.mode, opponent=self.opponent, house_rules=tuple(sorted(self.house_rules)))
        if self.mode == GAUNTLET:
            host.go_to(new_run(self.store, self._run_with(dice), self.seed))
            return
        start = new_game(self.mode, dice, self.house_rules & {RULE_OF_MODE.get(self.mode)}, self.dom)
        first, second = self.players
        first = replace(first, colour=first.colour or COLOURS[0])  # as this screen shows it, in either role
        host.go_to(new_record(start, (first, second), self.dice.name, self.seed))

    def _step_colour(self) -> None:
        now = COLOURS.index(seat_colours(self.players, None)[0])
        self.store.keep_person(replace(self.players[0], colour=COLOURS[(now + 1) % len(COLOURS)]))
        self._seat()

    def draw(self, ui: Ui) -> None:
        ui.panel(Box(LEFT - 28, 88, WIDTH + 56, 540))
        self._draw_modes(ui, _section(ui, pgettext("kind of game", "Game"), 114, 104))
        if self.mode == GAUNTLET:
            _draw_stages(ui, _section(ui, _("Opponents, stage by stage"), 260, 128))
        else:
            self._draw_opponents(ui, _section(ui, _("Opponent"), 260, 128))
        left, right = Box(LEFT, 0, WIDTH, 0).columns(2, 28)
        self._draw_name(ui, _section(ui, _("Name"), 436, 50, left))
        if self.mode == "duel":
            box = _section(ui, _("The {role}, who chooses first", role=ui.theme.dom["role"]), 436, 50, right)
            labels = {0: shown_name(self.players[0].name)[: SHORT_NAME * 2], 1: player_name(self.players[1])}
            ui.options("dom", box, labels, self.dom, partial(setattr, self, "dom"))
        elif self.mode == GAUNTLET:
            label = _("Tier {tier} · {kit}", tier=self.run.tier, kit=kit_name(self.run.kit))
            ui.button("tier-and-kit", _section(ui, _("Tier and kit"), 436, 50, right), label, self._choose_run)
        elif rule := RULE_OF_MODE.get(self.mode):
            label, tip = map(_, HOUSE_RULES[rule])
            flip = partial(self.house_rules.symmetric_difference_update, {rule})
            box = _section(ui, _("House rule"), 436, 50, right)
            ui.switch("house rule", box, label, rule in self.house_rules, flip, tip)
            ui.paragraph(tip, Box(right.x + 4, 508, right.w - 8, 48), 14, ui.colours.muted)
        if self.mode != "roll-off":
            ui.stepper("pack", _section(ui, _("Dice"), 532, 50, left), pack_name(self.dice.name), self.dice.step)
        ui.button("start", Box.around(640, 670, 300, 52), _("Start"), self.start, shortcut="roll", primary=True)
        if self.mode in (GAUNTLET, "endless"):
            unused = {"win-chance"} if self.mode == "endless" else set()  # endless has no chance to show
            marks = marks_note(ui.settings.marks - unused, NO_PRIZE if self.mode == GAUNTLET else "high score")
            ui.paragraph(marks, Box(810, 644, 370, 52), 14, ui.colours.stop, middle=True)
        elif any(self.score):
            score = all_time_score(self.players, self.score, self.mode)
            ui.paragraph(score, Box(814, 644, 370, 52), 17, ui.colours.gold, weight="Bold", middle=True)
        chrome.page(ui, _("Your own set-up"), _("More games"), self.back)

    def _draw_modes(self, ui: Ui, row: Box) -> None:
        c = ui.colours
        for (mode, about), cell in zip(MODES.items(), row.columns(len(MODES), 10), strict=True):
            _card(ui, Control(f"mode:{mode}", cell, partial(self._set, "mode", mode)), mode == self.mode)
            colour = c.gold if mode == self.mode else c.text
            ui.text(
                _(MODE_NAMES.get(mode, N_("Gauntlet"))),
                cell.x + 16,
                cell.y + 26,
                22,
                colour,
                weight="Black",
                width=cell.w - 44,
            )
            text = _(about, dom=ui.theme.dom["role"])
            ui.paragraph(text, Box(cell.x + 16, cell.y + 44, cell.w - 28, 56), 15, c.muted)

    def _draw_opponents(self, ui: Ui, row: Box) -> None:
        c = ui.colours
        luck = self.mode == "roll-off"  # a roll-off takes no skill, so any rival will do
        keys = (self.level, HUMAN) if luck else (*RIVALS, HUMAN)
        for key, cell in zip(keys, row.columns(len(keys), 8), strict=True):
            refusal = _("Endless is played against the computer.") if key == HUMAN and self.mode == "endless" else None
            chosen = key == self.level
            pick = self._bring_a_friend if key == HUMAN else partial(self._set, "opponent", key)
            _card(ui, Control(f"opponent:{key}", cell, pick, refusal=refusal), chosen)
            if key in RIVALS:
                draw_rival(ui, key, cell.cx, cell.y + 52, FACE, "gloat" if chosen else "idle")
            else:
                for side, colour in ((-1, c.sub), (1, c.dom)):
                    ui.icon("diamond", cell.cx + side * 17, cell.y + 56, 40, c.line if refusal else colour)
            colour = c.gold if chosen else c.muted if refusal else c.text
            name = _("A friend") if key == HUMAN else _("The computer") if luck else RIVALS[key].name
            ui.text(name, cell.cx, cell.bottom - 19, 18, colour, weight="Black", align=CENTRE, width=cell.w - 10)
        ui.text(self._about_opponent(), row.right - 4, row.y - 15, 15, c.muted, align=RIGHT, width=row.w - 160)

    def _about_opponent(self) -> str:
        if self.mode == "roll-off":
            return _("A roll-off takes no skill")
        return _(
            "{style} · strength {rank} of {total}",
            style=RIVALS[self.level].style,
            rank=list(RIVALS).index(self.level) + 1,
            total=len(RIVALS),
        )

    def _draw_name(self, ui: Ui, row: Box) -> None:
        swatch = row._replace(w=row.h)
        name = Box(row.x + row.h + 4, row.y, row.w - row.h - 4, row.h)
        tip = _("Another colour. A player keeps theirs from game to game.")
        ui.tile(Control("colour:0", swatch, self._step_colour, tip=tip, repeats=True))
        menus.medal(ui, *swatch.centre, 14, getattr(ui.colours, seat_colours(self.players, None)[0]))
        ui.tile(Control("name:0", name, partial(ask_who_plays, self.host, self.store, 0, self._seat)))
        ui.text(shown_name(self.players[0].name), name.x + 16, name.cy, 19, width=name.w - 52)
        ui.icon("down", name.right - 20, name.cy, 14, ui.colours.brass)


def _draw_stages(ui: Ui, row: Box) -> None:
    ui.well(row)
    for stage, (cell, rival) in enumerate(zip(row.inset(12, 0).columns(len(RIVALS)), RIVALS.values(), strict=True)):
        draw_rival(ui, rival.id, cell.cx, cell.y + 52, FACE)
        ui.text(rival.name, cell.cx, cell.bottom - 19, 18, weight="Black", align=CENTRE, width=cell.w - 10)
        if stage:
            ui.icon("right", cell.x, cell.y + 56, 14, ui.colours.brass)


def _section(ui: Ui, label: str, y: float, height: float, column: Box | None = None) -> Box:
    column = column or Box(LEFT, 0, WIDTH, 0)
    ui.caps(label, column.x + 4, y, ui.colours.gold, width=column.w - 8)
    return Box(column.x, y + 15, column.w, height)


def _card(ui: Ui, control: Control, chosen: bool) -> None:
    ui.tile(control, chosen)
    if chosen:
        ui.icon("check", control.box.right - 16, control.box.y + 16, 15, ui.colours.gold)
