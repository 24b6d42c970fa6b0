"""How a design plays, beside the dice that it replaces: roughly at once, then exactly, with a verdict."""

from collections.abc import Callable
from typing import Any, TypeVar

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import Advisor, Appraisal, Pending, Remedy, RoundStudy
from game.language import N_, _, numeral, percentage
from game.rules.dice import Activity, DicePack, points
from game.rules.turn import bust_chance
from game.scenes.ui import menus
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Scene
from game.scenes.ui.widgets import Ui
from game.words.faces import face_name
from game.words.numbers import chance
from game.words.workshop import verdict

Answer = TypeVar("Answer")
SETTLING_SECONDS = 0.25  # a run of quick edits asks the slower questions only of the last design
STUDIED: dict[str, tuple[Callable[[RoundStudy], str], str]] = {
    N_("Opener wins"): (
        lambda s: chance(s.opener_win_rate),
        N_("How often the player who rolls first wins the round."),
    ),
    N_("Damage"): (lambda s: percentage(s.mean_damage / 1000, 1), N_("The loser’s damage in an average round.")),
    N_("Rolls"): (lambda s: numeral(s.rolls, 1), N_("Rolls in an average round, by both players.")),
    N_("Combo made"): (lambda s: chance(s.combo_rate), N_("The share of rounds with a combo.")),
}
BUSTS = (1, 3, 5)  # Fails


class Studies:
    """Asks the advisor about the dice in hand, and remembers every answer."""

    def __init__(self, scene: Scene, advisor: Advisor) -> None:
        self._scene = scene
        self._advisor = advisor
        self._asked: dict[tuple[object, ...], Pending[Any]] = {}
        self._in_hand: tuple[DicePack, str] | None = None
        self._waited = 0.0

    def update(self, pack: DicePack, activity: str, replaced: Activity, seconds: float) -> None:
        """Call once a frame."""
        if (pack, activity) != self._in_hand:
            self.cancel()
            self._in_hand = pack, activity
            self._waited = 0.0
        self._waited += seconds
        advisor = self._advisor
        both = (pack[activity], replaced)
        for dice in both:
            self._ask(advisor.sketch, dice)
        if self._waited >= SETTLING_SECONDS and (found := self._ask(advisor.appraise, pack, activity).answer):
            if found.faults:
                self._ask(advisor.remedy, pack, activity)
            for dice in both:
                self._ask(advisor.study, dice)

    def _ask(self, question: Callable[..., Pending[Answer]], *about: object) -> Pending[Answer]:
        if (key := (question, *about)) not in self._asked:
            self._asked[key] = self._scene.host.ask_for(self._scene, question(*about))
        return self._asked[key]

    def study(self, dice: Activity) -> tuple[RoundStudy | None, bool]:
        """The best figures so far, and whether they are exact."""
        exact, rough = (self._asked.get((question, dice)) for question in (self._advisor.study, self._advisor.sketch))
        return (exact.answer, True) if exact and exact.answer else (rough.answer if rough else None, False)

    @property
    def appraisal(self) -> Pending[Appraisal] | None:
        return self._asked.get((self._advisor.appraise, *(self._in_hand or ())))

    @property
    def remedy(self) -> Pending[Remedy] | None:
        return self._asked.get((self._advisor.remedy, *(self._in_hand or ())))

    def cancel(self) -> None:
        """Drop the questions that are still open."""
        for key in [key for key, pending in self._asked.items() if pending.answer is None]:
            self._asked.pop(key).cancel()


def draw_figures(ui: Ui, box: Box, studies: Studies, dice: Activity, replaced: Activity) -> None:
    """A round under best play at fresh meters, and the plain odds of a roll."""
    c = ui.colours
    inner = menus.card(ui, box, _("Figures")).inset(4, 0)
    columns = [(dice, inner.right, c.gold), *([(replaced, inner.right - 76, c.muted)] * (dice != replaced))]
    terms = _("Both sides play their best, at fresh meters. A figure with ~ is still rough.")
    tips = {_(label): f"{_(tip)} {terms}" for label, (_show, tip) in STUDIED.items()}
    tips[_("Points a roll")] = _("What the faces of all the dice come to, on average.")
    tips |= {
        _("{count}+ Fails a roll", count=n): _("The chance of so many Fails or more, from all the dice.") for n in BUSTS
    }
    rows = inner.moved(0, 4).rows(len(tips))
    for row, (label, tip) in zip(rows, tips.items(), strict=True):
        ui.text(label, row.x, row.cy, 15, weight="Medium", width=row.w - 75 * len(columns))
        ui.explain(f"figure:{row.y:.0f}", row, tip)
    ui.rule(inner.cx, rows[len(STUDIED)].y, width=inner.w)
    for (each, right, colour), heading in zip(columns, (_("Now"), _("Was")), strict=False):
        study, exact = studies.study(each)
        values = [("~" * (not exact) + show(study)) if study else "…" for show, _tip in STUDIED.values()]
        values.append(numeral(points(each.faces) * each.dice / len(each.faces)))
        values += (chance(bust_chance(each, each.dice, fails)) for fails in BUSTS)
        ui.caps(heading * (len(columns) > 1), right, box.y + 26, colour, RIGHT, 50)
        for row, value in zip(rows, values, strict=True):
            ui.text(value, right, row.cy, 17, colour, weight="Black", align=RIGHT, width=68)


def draw_verdict(ui: Ui, box: Box, studies: Studies, dice: Activity, apply: Callable[[Remedy], Action]) -> None:
    """What is wrong with the dice in a duel, if anything, and the face that would help."""
    c = ui.colours
    appraisal = studies.appraisal
    remedy = studies.remedy
    words, offer = menus.stack(menus.card(ui, box, _("Verdict")).inset(4, 0), box.h - 132, 8)
    if not (appraisal and appraisal.answer):
        menus.note(ui, (appraisal and appraisal.error) or _("Trying them in a duel…"), words)
        return
    ui.paragraph(verdict(appraisal.answer), words, 17, c.stop if appraisal.answer.faults else c.good, weight="Bold")
    if remedy and (found := remedy.answer) and found.after:
        label = _("Change {old} to {new}", old=face_name(dice.faces[found.slot]), new=face_name(found.face))
        note = _("helps most") if found.after.faults else _("and it plays well")
        ui.button(
            "remedy", offer, label, apply(found), note=note, tip=_("After it: {verdict}", verdict=verdict(found.after))
        )
    elif remedy and remedy.answer:
        menus.note(ui, _("No one face helps much. Try the number of dice or the combo."), offer, 14)
    elif remedy:
        ui.text(_("Looking for a face to change…"), offer.cx, offer.y + 16, 14, c.muted, align=CENTRE, width=offer.w)
        ui.bar(Box.around(offer.cx, offer.y + 40, 200, 10), round(remedy.progress, 1), c.sub)
