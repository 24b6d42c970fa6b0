"""What carries from one gauntlet to the next, drawn: a kit, a feat, and a stored run's build."""

from functools import cache

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.language import _
from game.rivals import LADDER, RIVALS
from game.rules.editions import LATEST, edition
from game.rules.gauntlet import GAUNTLET, Setup
from game.rules.moves import Boon
from game.rules.position import Position, new_game
from game.scenes.ui import menus
from game.scenes.ui.tray import draw_portrait
from game.scenes.ui.widgets import Ui
from game.scenes.views.boons import draw_card_text, draw_shelf
from game.scenes.views.signs import design_of, draw_faces
from game.session.records import rival_player
from game.storage.formats.record import Player
from game.storage.progress.feats import Feat
from game.storage.progress.summary import GameSummary
from game.storage.progress.unlocks import Unlocks
from game.words.effects import rounds_of
from game.words.seats import Words


@cache
def _any_run(number: int) -> Position:
    return new_game("endless", house_rules=[GAUNTLET], setup=Setup(number))


def run_words(ui: Ui, number: int = LATEST) -> Words:
    """The theme's names for an edition's cards, away from any table."""
    return Words(ui.theme, (Player(""), rival_player(LADDER)), _any_run(number))


def draw_kit(ui: Ui, box: Box, rival: str) -> None:
    """A kit's dice, where they are rolled, and what else it does."""
    stage = edition().kits[rival]
    assert stage.dice and stage.kit
    dice = stage.dice
    words = run_words(ui)
    mat, rest = menus.stack(box, 96, 8)
    menus.felt(ui, mat)
    design = design_of(ui.theme, RIVALS[rival].activity, dice)
    shown = (*dice.pieces, max(dice.faces, key=lambda face: face.isdigit() and int(face)))
    for place, face in enumerate(shown):
        draw_portrait(ui, design, face, mat.cx + (place - (len(shown) - 1) / 2) * 76, mat.cy, 76)
    draw_faces(ui, dice.faces, Box.around(rest.cx, rest.y + 16, 34 * len(dice.faces), 28))
    about = _(
        "In {rounds}, you roll {dice} of these.\nTheir combo pays {combo}.",
        rounds=words.fill(rounds_of(stage.kit_place)),
        dice=dice.dice,
        combo=dice.combo,
    )
    ui.paragraph(about, Box(rest.x + 8, rest.y + 42, rest.w - 16, 50), 17, ui.colours.gold, middle=True)
    draw_card_text(ui, Box(rest.x + 8, rest.y + 96, rest.w - 16, rest.h - 96), words, stage.kit)


def draw_progress(ui: Ui, row: Box, unlocks: Unlocks, feat: Feat) -> None:
    """How near a player's best run has come to a feat."""
    best = unlocks.best_at(feat)
    used = ui.text(
        _("{count} of {total}", count=best, total=feat.goal), row.right, row.cy, 14, ui.colours.muted, align=RIGHT
    )
    ui.bar(Box(row.x, row.cy - 4, row.w - used - 12, 8), best / feat.goal, ui.colours.stop)


def draw_build(ui: Ui, box: Box, game: GameSummary, name: str | None = None) -> None:
    """A stored run's boons. With a `name`, each explains itself."""
    known = edition(game.edition).boons
    boons = [Boon(*text.split(":", 1)) for text in game.build]
    boons = [boon for boon in boons if boon.id in known and boon.place in known[boon.id].places]
    if boons:
        draw_shelf(ui, box, run_words(ui, game.edition), boons, name=name)
    else:
        ui.text(_("No boons"), *box.centre, 15, ui.colours.muted, weight="Medium", align=CENTRE, width=box.w)
