"""One decision on the table, to be tried: a moment from a review, or a drill."""

from typing import NamedTuple

from art.kit.box import Box
from game.advice import Advisor, Option
from game.language import N_, _
from game.rules.moves import Bank, Choose, Move, Redraw, Stop, Take
from game.rules.position import Position
from game.rules.thumb import plain_bank
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.tray import Tray, dice_showing
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import design_of
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.layout import BUTTONS, TRAY
from game.scenes.views.table.links import draw_figures_link
from game.scenes.views.table.view import Centre, Felt, Hint, Offer, Picker, Place, PointOut, Press, TableView, Toggle
from game.session.selection import Selection
from game.storage.formats.record import Player
from game.words.meters import stake
from game.words.seats import Words


class Verdict(NamedTuple):
    """What is said under the answer."""

    right: bool
    title: str
    text: str
    against: Move | None  # the move that the answer is compared with


class Quiz(Scene):
    """Takes a move, and shows the answer once a subclass has given its verdict."""

    wary = True
    hidden: frozenset[str] = frozenset()

    def __init__(self, host: Host, advisor: Advisor) -> None:
        super().__init__(host)
        self.advisor, self.tray, self.note = advisor, Tray(host, TRAY), ""

    def pose(self, position: Position, players: tuple[Player, Player], question: str) -> None:
        """Put a position on the table."""
        self.position, self.players, self.question = position, players, question
        self.assessed = self.host.ask_for(self, self.advisor.assess(position))
        self._matchups = (
            self.host.ask_for(self, self.advisor.matchups(position)) if position.phase == "choose" else None
        )
        self.opened_at = self.host.now
        self.focus = None
        self.verdict: Verdict | None = None
        self._tried: Move | None = None
        self._page = 0
        self._placing = ""
        if turn := position.turn:
            self.selection = Selection(turn, position.turn_dice)
            self.tray.lay(dice_showing(design_of(self.host.theme, turn.activity, position.turn_dice), turn.showing))

    def judge(self, tried: Option | None) -> None:
        """Answer a move, or with None the wish to be shown."""
        raise NotImplementedError

    def onward(self) -> dict[str, tuple[str, Action]]:
        """The buttons under the answer, by id. The last is the main one."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self.tray.update()
        if self.assessed.error:
            self.question = _("The coach cannot answer: {error}", error=self.assessed.error)
        elif self._tried and (answer := self.assessed.answer):
            move, self._tried = self._tried, None
            self.judge(next(option for option in answer.options if option.move == move))

    def turn_down(self, tried: Option, better: bool = False) -> None:
        """Say what a wrong move gives up, and wait for another. It may be `better` than the one that was played."""
        words = Words(self.host.theme, self.players, self.position)
        wording = N_("“{move}” is better, but not the best.") if better else N_("“{move}” is not the best.")
        again = _("Try again, or take the hint to see the answer.")
        self.question = f"{_(wording, move=words.move(tried.move))} {words.loss(tried.cost)}\n{again}"
        self.host.sounds.cue("deny")

    def give(self, verdict: Verdict) -> None:
        """Show the answer."""
        self.verdict, self.focus, self.opened_at = verdict, None, self.host.now
        self.host.sounds.cue("combo" if verdict.right else "hint")

    def press(self, press: Press) -> None:
        """Answer one of the table's controls."""
        match press:
            case Choose() | Take() | Redraw():
                self._tried = press
                self._placing = ""
            case Place(boon):
                self._placing = boon
                self.focus = None
            case "roll" | "stop":
                self._tried = self.selection.bank if press == "roll" else Stop()
            case "pick":
                self.selection = self.selection.making(Bank() if self.selection.picked else self._plain)
            case Toggle(die) if self.selection.bankable(die):
                if not (toggled := self.selection.toggled(die)):
                    self.host.refuse(_("One die must be left to roll."))
                self.selection = toggled or self.selection
                self.host.sounds.cue("select" if die in self.selection.picked else "deselect")
            case PointOut(move) if self.position.turn:
                self.selection = self.selection.making(move)
            case "more options":
                self._page += 1
            case "hint":
                self.judge(None)

    @property
    def _plain(self) -> Bank:
        return plain_bank(self.selection.turn, self.position.turn_rules)

    def _centre(self) -> Centre:
        asking, answer, duel = not self.verdict, self.assessed.answer, self.position.duel
        ranked = answer.options if answer and not asking else ()
        best = ranked[0].move if ranked else None
        if self.position.phase == "boon":
            return Offer(ranked=ranked, placing=self._placing if asking else "")
        if not (duel and (turn := duel.turn)):
            lit = best.activity if isinstance(best, Choose) else None
            matchups = self._matchups.answer if self._matchups else None
            return Picker(lit, ranked, focus=self.card_in_focus, matchups=matchups or ())
        felt = Felt(
            self.selection, self.position.turn_rules, turn.score, self.tray.spots, in_reach=True, pickable=asking
        )
        return felt._replace(advised=best, plain=self._plain if asking else None)

    @property
    def card_in_focus(self) -> str | None:
        return self.focus if self.focus in self.position.dice else None

    def draw(self, ui: Ui) -> None:
        verdict, asking = self.verdict, not self.verdict
        header = Hint(self.assessed.answer, self.assessed.error, self._page, verdict.against) if verdict else None
        words, turn = Words(ui.theme, self.players, self.position), self.position.turn
        about = (words.activity(turn.activity), stake(words, turn)) if turn else ()
        footer = " · ".join(filter(None, (*about, self.note)))
        view = TableView(words, self._centre(), _("To move"), header or self.question, footer)
        view = view._replace(buttons=asking, listening=asking, coached=True, hidden=self.hidden)
        draw_table(ui, view, self.tray.scatter, self.press)
        if verdict:
            self._draw_verdict(ui, verdict)
        chrome.logo(ui, 26, 40, 27)
        draw_figures_link(ui, self.host)
        chrome.corner(ui, [(_("Back"), "back", self.back)])

    def _draw_verdict(self, ui: Ui, verdict: Verdict) -> None:
        c, buttons = ui.colours, self.onward()
        row = BUTTONS._replace(x=BUTTONS.right - 150 * len(buttons), w=150 * len(buttons))
        said = Box(BUTTONS.x + 34, BUTTONS.y, row.x - BUTTONS.x - 44, BUTTONS.h)
        colour = c.good if verdict.right else c.stop
        ui.icon("check" if verdict.right else "fail", BUTTONS.x + 14, said.y + 12, 20, colour)
        ui.text(verdict.title, said.x, said.y + 12, 20, colour, weight="Black", width=said.w)
        ui.paragraph(verdict.text, Box(said.x, said.y + 24, said.w, 36), 14, c.muted)
        for cell, (name, (label, act)) in zip(row.columns(len(buttons), 8), buttons.items(), strict=True):
            ui.button(name, cell, label, act, primary=name == list(buttons)[-1])
