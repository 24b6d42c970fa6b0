"""The panels beside a deal between fights: the build so far, and all that the coming rival brings."""

from art.kit.box import Box, Point
from art.kit.canvas import CENTRE
from game.language import _, ngettext, numeral
from game.rivals import RIVALS
from game.rules.dice import Activity
from game.rules.endless import DOM, SUB
from game.rules.gauntlet import Gauntlet
from game.scenes.ui import menus
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import draw_card_text, draw_list, draw_tokens
from game.scenes.views.signs import draw_faces, size_for, tones
from game.scenes.views.table.layout import ASIDES, PANELS
from game.scenes.views.table.panels import draw_nameplate
from game.scenes.views.table.run_score import draw_run_score
from game.scenes.views.table.view import TableView
from game.scenes.views.tokens import draw_token
from game.session.in_play import boons_held, run_cards, stage_cards
from game.words.faces import dice_in_words
from game.words.runs import strength_of, strength_tip
from game.words.seats import Words

BUILD, RIVAL = (Box(panel.x + 12, panel.y + 174, panel.w - 24, panel.h - 186) for panel in PANELS)
BUILD_SPOT: Point = BUILD.centre
TITLE = 24
RUN_CARDS = 44
FACES_ACROSS = 6


def draw_deal_panels(ui: Ui, view: TableView) -> None:
    """Both panels. No meters are shown, since every fight starts them afresh."""
    words = view.words
    run = view.duel.fights
    assert run
    colour = tones(ui, words, SUB)[0]
    under = draw_nameplate(ui, PANELS[SUB], words.players[SUB], colour, view.tag, faced=False)
    ui.caps(_("Tier {tier}", tier=words.position.setup.tier), *under.centre, colour, CENTRE, under.w, 15)
    draw_run_score(ui, words, view.duel, ASIDES[SUB], view.best_pace, view.medals)
    _build(ui, words)
    under = draw_nameplate(ui, PANELS[DOM], words.players[DOM], tones(ui, words, DOM)[0], "", faced=False)
    ui.paragraph(RIVALS[run.rival].style, under._replace(h=38), 14, ui.colours.muted, align=CENTRE)
    _rival(ui, words, run)


def _build(ui: Ui, words: Words) -> None:
    title, room = menus.stack(BUILD, TITLE, 0)
    ui.caps(_("Your build"), title.cx, title.y + 8, align=CENTRE, width=title.w)
    if standing := run_cards(words.position):
        room, foot = menus.stack(room, room.h - RUN_CARDS - 6, 6)
        ui.rule(foot.cx, foot.y - 3, width=foot.w)
        draw_tokens(ui, foot, words, standing, name="run")
    if boons := boons_held(words.position, SUB):
        draw_list(ui, room, words, boons, "build")
    else:
        menus.note(
            ui, _("A boon lasts for the whole run. Those of one family feed each other."), room._replace(h=120), 17
        )
        ui.explain("build", room, _("The boons that you take are listed here."))


def _rival(ui: Ui, words: Words, run: Gauntlet) -> None:
    c = ui.colours
    figures, rest = menus.stack(RIVAL, 66, 8)
    goal, strength = figures.columns(2, 8)
    tip = _("Deal {goal} {meter} to clear the stage.", goal=run.goal, meter=words.term(DOM, "damage"))
    _figure(ui, goal, "goal", _("Goal"), numeral(run.goal), tip)
    _figure(ui, strength, "strength", _("Strength"), strength_of(words.position), strength_tip(words))
    rule, dice = menus.stack(rest, 212, 8)
    if run.rule:
        card = stage_cards(words.position)[0].card
        ui.well(rule, c.gold)
        draw_token(ui, card, rule.x + 28, rule.y + 30, 42)
        ui.caps(_("Table rule"), rule.x + 56, rule.y + 18, width=rule.w - 62)
        ui.text(card.name, rule.x + 56, rule.y + 40, 20, c.gold, weight="Black", width=rule.w - 60)
        draw_card_text(ui, Box(rule.x + 10, rule.y + 60, rule.w - 20, rule.h - 66), words, card, size=20)
    if own := run.edition.stage(run.stage).dice:
        _own_dice(ui, words, dice, own)


def _figure(ui: Ui, box: Box, name: str, label: str, value: str, tip: str) -> None:
    ui.well(box)
    ui.caps(label, box.cx, box.y + 16, align=CENTRE, width=box.w - 4)
    ui.heading(value, box.cx, box.y + 43, size_for(ui, value, 30, box.w - 12))
    ui.explain(name, box, tip)


def _own_dice(ui: Ui, words: Words, box: Box, dice: Activity) -> None:
    ui.well(box)
    ui.caps(_("Own dice"), box.cx, box.y + 16, align=CENTRE, width=box.w - 8)
    rows = (
        [dice.faces]
        if len(dice.faces) <= FACES_ACROSS
        else [dice.faces[: len(dice.faces) // 2], dice.faces[len(dice.faces) // 2 :]]
    )
    for number, faces in enumerate(rows):
        y = box.cy + (number - (len(rows) - 1) / 2) * 33
        draw_faces(ui, faces, Box.around(box.cx, y, 33 * len(faces), 30))
    about = ngettext("{n} die · combo {combo}", "{n} dice · combo {combo}", dice.dice, combo=dice.combo)
    ui.text(about, box.cx, box.bottom - 17, 16, ui.colours.muted, align=CENTRE, width=box.w - 8)
    tip = _("{name} rolls these in every round of their own choosing.", name=words.name(DOM))
    ui.explain("own dice", box, f"{tip}\n{dice_in_words(dice)}")
