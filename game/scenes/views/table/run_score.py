"""What an endless run adds to the panels: the score on the player's side, and the next relief on the other."""

from collections.abc import Sequence

from art.kit.box import STAGE, Box, Point
from art.kit.canvas import CENTRE, LEFT, RIGHT
from art.kit.lettering import SOFA_SIZE
from game.language import _, numeral
from game.rules.duel import Duel, Goal
from game.rules.endless import DOM, SUB, Endless
from game.scenes.ui.widgets import Ui
from game.scenes.views.signs import size_for, tones
from game.scenes.views.table.gauge import draw_gauge
from game.session.in_play import stage_cards
from game.words.boons import card_text
from game.words.meters import best_note
from game.words.runs import score_tip
from game.words.seats import Words


def draw_run_score(
    ui: Ui, words: Words, duel: Duel, box: Box, best: Sequence[int], medals: Sequence[tuple[str, int]]
) -> None:
    """The score, with the best beside it, or else the next medal."""
    c = ui.colours
    taken = (duel.endless or Endless()).taken
    beaten = bool(best) and duel.score > best[-1]
    ui.well(box, c.gold if beaten else None)
    ui.caps(_("Score"), box.x + 12, box.y + 14)
    note = best_note(duel.score, best)
    if medals:
        name, needed = next((medal for medal in medals if medal[1] > duel.score), medals[-1])
        # Translators: a tight label: the next medal, named after a rival, and the score that earns it.
        note = _("{medal} at {score}", medal=name, score=needed)
        best = [needed]
        beaten = duel.score >= needed
    ui.text(note, box.right - 10, box.y + 14, 13, c.gold if beaten else c.muted, align=RIGHT, width=128)
    used = ui.heading(numeral(duel.score), box.x + 12, box.y + 36, 26, LEFT, 120)
    if best:
        ui.bar(Box(box.x + 22 + used, box.y + 33, box.w - 32 - used, 7), duel.score / max(1, best[-1]), c.gold)
    tip = _(
        "The score is the {dealt} {rivals_meter} dealt, plus the {taken} {meter} taken.",
        dealt=duel.meters[DOM].damage,
        rivals_meter=words.term(DOM, "damage"),
        taken=taken,
        meter=words.term(SUB, "damage"),
    )
    ui.explain("score", box, score_tip(duel.fights) if duel.fights else tip)


def draw_goal(ui: Ui, words: Words, duel: Duel, at: Point, at_stake: int) -> None:
    """The way to the next relief, in place of a damage dial."""
    c = ui.colours
    x, y = at
    bright, deep = tones(ui, words, DOM)
    dealt, needed = duel.goal or Goal(0, 1)
    draw_gauge(ui, at, dealt / needed, dealt / needed, (dealt + at_stake) / needed, deep, bright)
    to_go = numeral(max(0, needed - dealt))
    staged = bool(duel.gauntlet)
    if not duel.fights:  # a fight's stage is in the header
        ui.caps(
            # Translators: over the damage that is still to be dealt before a relief.
            _("Stage {stage}", stage=duel.gauntlet.stage) if duel.gauntlet else _("Relief in"),
            x,
            y - 38,
            c.good,
            CENTRE,
            96,
        )
    size = size_for(ui, to_go, 64 if staged else 48, 118)
    ui.text(to_go, x, y, size, weight="Black", align=CENTRE, width=128)
    # Translators: under the damage that is still to be dealt.
    ui.caps(_("To go") if staged else words.term(DOM, "damage"), x, y + 38, bright, CENTRE, 96)
    tip = _(
        "Deal {goal} {meter} to clear the stage. Any round can do it.", goal=needed, meter=words.term(DOM, "damage")
    )
    if duel.endless:
        tip = _(
            "At {mark} {rivals_meter}, a relief halves {meter} for you, by up to 50%.",
            mark=duel.endless.next_relief,
            rivals_meter=words.term(DOM, "damage"),
            meter=words.term(SUB, "damage"),
        )
        if staged:
            tip += " " + _("It also ends the stage, and you take a boon.")
    ui.explain("relief", Box.around(x, y, 196, 196), tip)


def draw_stage(ui: Ui, words: Words, duel: Duel, over: str, with_rule: bool) -> None:
    """A gauntlet's header: the stage's goal, over its table rule or else the way to the goal."""
    dealt, needed = duel.goal or Goal(0, 1)
    ui.text(over, STAGE.cx, 14, SOFA_SIZE, ui.colours.gold, align=CENTRE, width=800)
    # Translators: deal so much damage. "{name}: deal {goal}" needs no case.
    ui.heading(_("Deal {goal} to {name}", goal=needed, name=words.name(DOM)), STAGE.cx, 45, 36, width=700)
    if with_rule and duel.fights and duel.fights.rule:
        card = stage_cards(words.position)[0].card
        rule = f"{card.name}: {words.fill(card_text(card))}"
        ui.text(rule, STAGE.cx, 76, 16, ui.colours.muted, weight="Medium", align=CENTRE, width=740)
    else:
        ui.bar(Box.around(STAGE.cx, 76, 700, 10), dealt / needed, ui.colours.good)
