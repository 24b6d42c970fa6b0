"""How a design plays: its bust odds at once, and its round under best play moments later."""

from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT, RIGHT
from game.advice import Advisor, Pending, RoundStudy
from game.rules.dice import Activity, points
from game.rules.meters import TOP_LEVEL
from game.rules.turn import bust_chance
from game.scenes.ui import menus
from game.scenes.ui.widgets import Ui
from game.words.numbers import chance, counted, percent

SETTLING_SECONDS = 0.25  # a run of quick edits asks only for the last design
STUDY_TIPS = {
    "Opener wins": "How often the player who takes the first turn wins the round.",
    "Damage": "The loser's damage in an average round.",
    "Rolls": "Rolls in an average round, by both players.",
    "Combo made": "The share of rounds with a combo.",
}


class Studies:
    """Asks the advisor about the dice in hand, and remembers every answer."""

    def __init__(self, advisor: Advisor) -> None:
        self._advisor = advisor
        self._asked: dict[Activity, Pending[RoundStudy]] = {}
        self._dice: Activity | None = None
        self._waited = 0.0

    def of(self, dice: Activity) -> Pending[RoundStudy] | None:
        """The study of some dice, once it has been asked for."""
        return self._asked.get(dice)

    def update(self, dice: Activity, seconds: float) -> None:
        """Call once a frame with the dice in hand."""
        if dice != self._dice:
            self.cancel()
            self._dice, self._waited = dice, 0.0
        self._waited += seconds
        if dice not in self._asked and self._waited >= SETTLING_SECONDS:
            self._asked[dice] = self._advisor.study(dice)

    def cancel(self) -> None:
        """Drop the question that is still open."""
        for dice in [dice for dice, study in self._asked.items() if study.answer is None]:
            self._asked.pop(dice).cancel()


def draw_bust_odds(ui: Ui, box: Box, dice: Activity) -> None:
    """The chance that a roll of all the dice busts, by the Fails that it takes."""
    c = ui.colours
    note, rest = menus.stack(menus.card(ui, box, "Bust odds").inset(4, 0), 42, 2)
    menus.note(ui, f"Rolling all {dice.dice} dice, when this many more Fails would bust:", note.moved(0, -6), 14, LEFT)
    *rows, average = rest.rows(TOP_LEVEL + 1)
    for row, fails in zip(rows, range(TOP_LEVEL, 0, -1), strict=True):
        odds = bust_chance(dice, dice.dice, fails)
        ui.text(counted(fails, "Fail"), row.x, row.cy, 16, width=60)
        ui.bar(Box(row.x + 68, row.cy - 6, row.w - 126, 12), odds, c.fail)
        ui.text(chance(odds), row.right, row.cy, 18, c.gold, weight="Black", align=RIGHT, width=52)
    ui.rule(average.cx, average.y + 2, width=average.w)
    ui.figure(average.moved(0, 6), "Points a roll", f"{points(dice.faces) * dice.dice / len(dice.faces):.0f}")


def draw_study(ui: Ui, box: Box, study: Pending[RoundStudy] | None) -> None:
    """A round under best play, or how far its solving has got."""
    note, body = menus.stack(menus.card(ui, box, "A round, best play").inset(4, 0), 42, 2)
    menus.note(ui, "At fresh meters, with both sides playing their best:", note.moved(0, -6), 14, LEFT)
    if study and (found := study.answer):
        damage, rolls = percent(round(found.mean_damage)), f"{found.rolls:.1f}"
        values = (chance(found.opener_win_rate), damage, rolls, chance(found.combo_rate))
        for row, (label, tip), value in zip(body.rows(len(values), 6), STUDY_TIPS.items(), values, strict=True):
            ui.well(row)
            ui.figure(row.inset(12, 0), label, value)
            ui.explain(f"study:{row.y:.0f}", row, tip)
    elif study and study.error:
        ui.paragraph(study.error, body, 15, ui.colours.fail, align=CENTRE, middle=True)
    else:
        ui.text("Solving the round…", body.cx, body.cy - 20, 17, align=CENTRE, width=body.w)
        ui.bar(Box.around(body.cx, body.cy + 10, 200, 12), study.progress if study else 0, ui.colours.sub)
