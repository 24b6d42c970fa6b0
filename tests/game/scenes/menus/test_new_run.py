"""Starting a gauntlet, the collection, and runs in the other menus."""

import pytest

from game.rules.editions import edition
from game.scenes.demo.screens import presses_to_table
from game.scenes.screens.games import PastGames
from game.scenes.screens.players import Players
from game.scenes.screens.scores import HighScores
from game.session.places import Boons, NewRun
from game.storage.formats.record import Player
from game.storage.progress.feats import FEATS
from tests.game.storage.playing import ADA, knockout, saved
from tests.game.storage.runs import cleared, ended, new_run

BOOK = edition()
NAMES = {"names": ("Ada", "Bo")}


def veteran(store, tier=2, kits=("magpie",)):
    """Ada has won a tier, and beaten some rivals on the ladder."""
    for rival in kits:
        saved(store, knockout(0, (ADA, Player("Computer", rival)), rung=True))
    return saved(store, ended(new_run(tier=tier), len(BOOK.stages)))


def test_the_new_tier_is_three_presses_from_the_title_and_the_choice_is_remembered(opened):
    veteran(opened().app.store)
    game = opened(settings=NAMES)
    game.pad("right", "a")
    assert game.says("TIER 3") and all(game.says(card.name) for card in BOOK.tiers)
    game.wait(1)
    game.pad("a")
    assert game.app.match.record.start.setup == game.app.store.unlocks("Ada").setup(3, "")
    game.app.host.go_to()
    for name in ("play-gauntlet", "tier:2", "kit:magpie", "tier:4", "kit:novice", "start"):
        game.click(name)
    game.until(lambda: game.app.match.record.moves)
    assert game.app.match.record.start.setup[1:3] == (2, "magpie")
    game.app.host.go_to()
    for name in ("More games", "mode:gauntlet", "start"):
        game.click(name)
    assert game.app.match.record.start.setup == game.app.store.unlocks("Ada").setup(2, "magpie")


def test_it_is_still_three_presses_with_a_game_to_continue(opened):
    game = opened(settings=NAMES)
    veteran(game.app.store)
    saved(game.app.store, cleared(new_run(), 1))
    assert presses_to_table(game, "play-gauntlet") == 3


def test_set_up_hands_its_dice_to_the_choice_of_tier(opened):
    veteran(opened().app.store)
    game = opened(settings=NAMES)
    for name in ("More games", "mode:gauntlet", "tier-and-kit", "tier:1", "start"):
        game.click(name)
    assert (game.app.match.record.pack, game.app.match.record.start.setup.tier) == ("stock", 1)


def test_the_collection_shows_what_is_found_and_what_to_try_for(menus):
    run = veteran(menus.app.store)
    menus.app.host.visit(Boons("Ada", run.id))
    assert menus.says("NEW")
    menus.click("tab:0")
    assert menus.says(FEATS["edge"].text)
    menus.click("tab:1")
    assert not menus.says(FEATS["spotless"].text) and menus.says(BOOK.boons[FEATS["spotless"].boons[0]].name)


def test_high_scores_and_past_games_tell_how_far_a_run_got(menus):
    store = menus.app.store
    veteran(store)
    saved(store, ended(new_run(tier=2), 3))
    menus.open(HighScores)
    assert menus.says("Tier 2") and menus.says("Won") and menus.says("3 of 8") and not menus.says("Edition 1")
    menus.open(PastGames)
    assert menus.says("Lost at stage 4") and menus.control("build:0:2")


@pytest.mark.parametrize("settings", [{"theme": "lounge"}, {"theme": "neutral", "large_text": True}])
def test_every_page_holds(opened, settings):
    game = opened(settings=NAMES | settings)
    host = game.app.host

    def check(*clicks):
        game.frame()
        for click in [None, *clicks]:
            if click:
                game.click(click)
            game.check_layout()
            game.check_contrast()

    host.visit(NewRun("Ada"))
    check("boons", *(f"tab:{number}" for number in range(1, len(BOOK.families))))
    run = veteran(game.app.store, BOOK.top_tier - 1, BOOK.kits)
    saved(game.app.store, cleared(new_run(), 2))
    host.visit(NewRun("Ada", BOOK.top_tier))
    check(*(f"kit:{rival}" for rival in BOOK.kits))
    game.open(HighScores, None, run.id)
    check()
    game.open(PastGames)
    check("tab:1")
    game.open(Players)
    check("tab:2")
