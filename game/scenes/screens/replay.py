"""A game on the table, stepped forward and back."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE
from game.advice import Review
from game.language import NP_, _, percentage
from game.rules.moves import D10, Bank, Choose, Deal, Roll, TableRule, Take
from game.rules.play import steps
from game.rules.position import Position
from game.rules.turn import Turn
from game.scenes.ui import chrome
from game.scenes.ui.controls import Control
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.tray import Tray, dice_showing, draw_scatter
from game.scenes.ui.widgets import Ui
from game.scenes.views import roll_off as board
from game.scenes.views.signs import changed_dice, design_of
from game.scenes.views.table import layout
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.links import draw_figures_link
from game.scenes.views.table.view import Centre, Felt, Offer, Picker, Sum, TableView
from game.session.match import Match
from game.session.selection import Selection
from game.storage.formats.record import Record, fresh_id
from game.storage.store import Store
from game.words.results import outcome
from game.words.review import GRADE_NAMES
from game.words.runs import round_name, stage_name
from game.words.seats import Words


class Replay(Scene):
    """Shows the position after `made` moves, and the move that came next."""

    def __init__(self, host: Host, store: Store, record: Record, made: int = 0, review: Review | None = None) -> None:
        super().__init__(host)
        self.store, self.record, self.steps = store, record, list(steps(record.start, record.moves))
        self.grades = {decision.move - 1: decision for decision in review.decisions} if review else {}
        self.values = review.values if review else ()
        # A bank leads straight to a roll, so the empty tray between them is not worth a step.
        self.stops = [0] + [n for n, step in enumerate(self.steps, 1) if not isinstance(step.move, Bank)]
        self.rounds = [n for n, step in enumerate(self.steps) if isinstance(step.move, Choose | Take)]
        self.duel_tray = Tray(host, layout.TRAY)
        self.d10_tray = Tray(host, board.TRAY, board.TRAY_HALF, board.TRAY_PPU, board.TRAY_DROP)
        self._go(made)

    @property
    def position(self) -> Position:
        return self.steps[self.made - 1].after if self.made else self.record.start

    @property
    def _thrown_in(self) -> Position:
        """The position that the dice on the felt belong to. After a bust, the next round may have others."""
        return self.steps[self.made - 1].before if self.busted else self.position

    def _past_deal(self, made: int) -> int:
        """Before boons are dealt the table is empty, unless a bust still lies on it."""
        dealing = made < len(self.steps) and isinstance(self.steps[made].move, Deal)
        return made + (dealing and not (made and isinstance(self.steps[made - 1].move, Roll)))

    def _go(self, made: int) -> None:
        self.made = made = self._past_deal(made)
        last = self.steps[made - 1] if made else None
        self.last_roll = last.move if last and isinstance(last.move, D10) else None
        self.busted = last.turn if last and isinstance(last.move, Roll) and last.result else None
        self.turn: Turn | None = self.position.turn
        theme, players = self.host.theme, self.record.players
        self.d10_tray.lay(board.dice_of(theme, players, last.seat, self.last_roll) if last and self.last_roll else ())
        if turn := self.turn or self.busted:
            design = design_of(theme, turn.activity, self._thrown_in.dice_of(turn.seat, turn.activity))
            self.duel_tray.lay(dice_showing(design, turn.showing))

    def _step(self, places: list[int], direction: int) -> None:
        places = sorted({self._past_deal(made) for made in (0, *places, len(self.steps))})
        index = bisect_right(places, self.made) if direction > 0 else bisect_left(places, self.made) - 1
        if 0 <= index < len(places):
            self._go(places[index])

    def scroll(self, rows: int) -> None:
        self._step(self.stops, rows)

    def update(self, seconds: float) -> None:
        self.duel_tray.update()
        self.d10_tray.update()

    def _play_on(self) -> None:
        record = self.record
        branch = replace(
            record,
            moves=record.moves[: self.made],
            marks=record.marks | {"review"},
            id=fresh_id(),
            daily=None,
            rung=False,
            series=None,
        )
        match = Match(branch, self.store)
        match.save()
        self.host.go_to(match)

    def draw(self, ui: Ui) -> None:
        position = self.position
        words = Words(self.host.theme, self.record.players, position)
        self._draw_buttons(ui)
        if position.roll_off and (not position.duel or self.last_roll):
            ui.tray(board.TRAY)
            draw_scatter(ui, self.d10_tray.scatter)
            rolls = [move for move in self.record.moves[: self.made] if isinstance(move, D10)]
            if rolls:
                board.draw_sum(ui, words, self.d10_tray.spots, rolls)
            board.draw_track(ui, words, position.roll_off.scores)
            for seat in (0, 1):
                chance = abs(seat - self.values[self.made]) if self.values and position.mode == "roll-off" else None
                board.draw_sheet(ui, words, position.roll_off, seat, rolls, chance)
        else:
            draw_table(ui, TableView(words, self._centre(), _("To move")), self.duel_tray.scatter)
            draw_figures_link(ui, self.host)
        self._draw_commentary(ui, words)
        chrome.logo(ui, 26, 40, 27)
        chrome.corner(ui, [(_("Back"), "back", self.back)])

    def _centre(self) -> Centre:
        following = self.steps[self.made].move if self.made < len(self.steps) else None
        if not (turn := self.turn or self.busted):
            if self.position.phase in ("deal", "boon", "won") or (
                self.position.gauntlet and self.position.gauntlet.between_stages
            ):
                return Offer(following if isinstance(following, Take) else None)
            return Picker(following.activity if isinstance(following, Choose) else None)
        position = self._thrown_in
        graded = self.grades.get(self.made)
        selection = Selection(turn, position.turn_dice).making(following)
        felt = Felt(selection, position.turn_rules, turn.score, self.duel_tray.spots)
        last = self.steps[self.made - 1]
        caption, settled = outcome(last) * bool(self.busted), Sum(last.result, landed=True) if last.result else None
        return felt._replace(
            changed=changed_dice(position, self.duel_tray.dice),
            advised=graded.best if graded else None,
            caption=caption,
            sum=settled,
        )

    def _draw_commentary(self, ui: Ui, words: Words) -> None:
        c, box, graded = ui.colours, layout.STRIP, self.grades.get(self.made)
        ui.panel(box, radius=14)
        where = _("Round {round}", round=self.position.round)
        if (duel := self.position.duel) and duel.fights:
            where = f"{stage_name(duel.fights)} · {round_name(duel, duel.round)}"
        place = [where, _("move {move} of {total}", move=self.made, total=len(self.steps))]
        if turn := self.turn or self.busted:
            place.insert(0, words.theme.activities[turn.activity])
        if self.values and not words.for_score:
            place.append(_("{name} at {chance}", name=words.name(0), chance=percentage(self.values[self.made], 1)))
        ui.caps(" · ".join(place), box.cx, box.y + 17, c.gold, CENTRE, box.w - 30)
        if self.made == len(self.steps):
            last = self.steps[-1] if self.steps else None
            line = (
                _(
                    "The end. {name}: {outcome}",
                    name=words.name(last.seat),
                    outcome=outcome(last) or words.move(last.move),
                )
                if last
                else _("No moves.")
            )
        else:
            step = self.steps[self.made]
            rolls = isinstance(step.move, Roll | D10)
            name = words.name(step.seat)
            line = _("{name} rolls next.", name=name) if rolls else f"{name}: {words.move(step.move)}."
            line = _("Boons are dealt next.") if isinstance(step.move, Deal) else line
            line = f"{words.move(step.move)}." if isinstance(step.move, TableRule) else line
            if graded and graded.lost > 0:
                best, loss = words.move(graded.best), words.loss(graded.cost)
                grade = _(GRADE_NAMES.get(graded.grade or "", NP_("grade", "Close")))
                line = " ".join((line, loss, _("{grade}: “{best}” was better.", grade=grade, best=best)))
        ui.paragraph(line, Box(box.x + 14, box.y + 28, box.w - 28, 40), 17, align=CENTRE, middle=True)

    def _draw_buttons(self, ui: Ui) -> None:
        row = layout.BUTTONS._replace(w=480)
        # A controller has no Tab, so its pad must stay free to move the focus.
        earlier, later = ("hint", "log") if self.host.device == "controller" else ("left", "right")
        moves = (
            ("round", _("Round"), "left", "page up", partial(self._step, self.rounds, -1)),
            ("move", _("Move"), "left", earlier, partial(self._step, self.stops, -1)),
            ("move", _("Move"), "right", later, partial(self._step, self.stops, 1)),
            ("round", _("Round"), "right", "page down", partial(self._step, self.rounds, 1)),
        )
        for cell, (name, label, sign, key, act) in zip(row.columns(len(moves), 8), moves, strict=True):
            side, tip = -1 if sign == "left" else 1, ui.cap(key) and _("Key: {key}", key=ui.cap(key))
            ui.tile(Control(f"{name}:{sign}", cell, act, key, tip, default=key == later, repeats=True))
            ui.text(label, cell.cx - side * 9, cell.cy, 18, weight="Black", align=CENTRE, width=cell.w - 44)
            ui.icon(sign, cell.cx + side * 38, cell.cy, 16, ui.colours.gold)
        over = _("The game is over here.") if self.position.phase == "over" else None
        box = layout.BUTTONS._replace(x=row.right + 12, w=228)
        tip = _("Starts a new game from this position, with the same dice to come. It sets no high score.")
        play_on = partial(self.host.leave, self._play_on)
        ui.button("play-from-here", box, _("Play from here"), play_on, shortcut="stop", tip=tip, refusal=over)
