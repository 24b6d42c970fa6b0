"""The gauntlet's stages and boons, on the screens."""

from pathlib import Path

import pygame
import pytest

from game.rivals import RIVALS
from game.rules.dice import Activity
from game.rules.editions import edition
from game.rules.gauntlet import GAUNTLET
from game.rules.meters import Meters
from game.rules.moves import Take
from game.rules.seat import SeatRules
from game.scenes.demo.player import Autoplayer
from game.scenes.screens.replay import Replay
from game.session.offers import preview
from game.session.steady import prospect
from game.storage.formats.record import read_record

# The rival busts against 80, which takes it past the first stage's goal.
STAGE_WON = (
    "choose thrill-1",
    "roll stop 20 a a a",
    "stop",
    "roll stop 40 40 a a",
    "stop",
    "roll fail fail fail fail fail",
)
DEAL = "deal jackpot:thrill-1 breather extra-die:trance"


@pytest.fixture
def run(at):
    def run_(*moves, **how):
        meters = Meters(damage=600), Meters(damage=980)
        return at(*moves, mode="endless", level="ladder", rules=[GAUNTLET], meters=meters, **how)

    return run_


def test_the_goal_and_the_distance_are_the_biggest_words_on_screen(run):
    game = run(*STAGE_WON[:3])
    tallest = sorted(game.app.compose().labels, key=lambda label: -label[1].h)
    assert tallest[0][0] == "20"
    assert next(text for text, _ in tallest if " " in text) == f"Deal 1,000 to {next(iter(RIVALS.values())).name}"


def test_a_cleared_stage_deals_boons_finds_their_plans_and_brings_the_next_rival(run, advisor, monkeypatch):
    prepared, prepare = [], advisor.prepare
    monkeypatch.setattr(advisor, "prepare", lambda position: prepared.append(position.phase) or prepare(position))
    game = run(*STAGE_WON)
    Autoplayer(game).await_turn()
    offer = game.app.match.position.gauntlet.offer
    assert all(game.says(edition(1).boons[boon.id].name) for boon in offer) and "boon" in prepared
    assert game.says(f"Stage 2: {list(RIVALS.values())[1].name}")
    game.keys("space", "0")
    assert game.app.match.record.moves[-1] == Take()


@pytest.mark.parametrize(
    "settings", [{"theme": "lounge"}, {"theme": "neutral"}, {"theme": "wordy", "large_text": True}]
)
def test_every_boon_has_a_card_that_holds(run, wordy_theme, settings):
    game = run(*STAGE_WON, DEAL, settings=settings)
    Autoplayer(game).await_turn()
    scene = game.app.scene
    position = scene.shown._replace(duel=scene.duel._replace(meters=(Meters(2, 3, 120, 640), Meters())))
    boons = list({boon.id: boon for boon in position.dealable()}.values())
    for first in range(0, len(boons), 3):
        offered = position.gauntlet._replace(offer=tuple(boons[first : first + 3]))
        scene.shown = position._replace(duel=position.duel._replace(gauntlet=offered))
        game.check_layout()
        game.check_contrast()


def test_a_card_shows_the_odds_and_its_face_is_marked_on_the_table(run):
    game = run(*STAGE_WON, DEAL)
    Autoplayer(game).await_turn()
    position = game.app.match.position
    old, new = preview(position, "jackpot").dice.dice
    assert game.says(f"Average turn {prospect(SeatRules(old)).mean:.0f} {prospect(SeatRules(new)).mean:.0f}")
    (face,) = set(new.faces) - set(old.faces)
    game = run(*STAGE_WON, DEAL, "boon jackpot", "choose thrill-1", f"roll {face} {face} a a fail")
    game.until(lambda: game.control("die:0"))
    stars = [stamp for stamp in game.app.compose().stamps if stamp.arguments[:1] == ("star",)]
    assert len(stars) == 3  # two dice, and the row of faces


def test_a_run_is_reviewed_and_replayed_with_its_boons(run):
    game = run(*STAGE_WON, DEAL, "boon jackpot", "resign 0")
    assert game.says("Stage 2:") and game.says("Ada, round 1")
    game.click("Review")
    game.click("every-decision")
    assert game.says(next(iter(RIVALS.values())).name)  # who played the first stage
    game.key("escape")
    game.click("Replay the game")
    said = []
    for _ in game.app.match.record.moves:
        game.key("right")
        game.check_layout()
        said.append(game.says("Ada: Take Jackpot") and game.says(edition(1).boons["breather"].name))
    assert any(said)


def test_a_hint_names_the_best_boon_beside_the_one_pointed_at(run):
    game = run(*STAGE_WON, DEAL)
    Autoplayer(game).await_turn()
    game.keys("h", "h")
    assert "Best" in game.text().split("\n")
    game.frame(game.mouse(pygame.MOUSEMOTION, game.control("boon:none").box.centre))
    assert game.says("Choosing “Take none” over")


def test_a_costly_boon_is_a_moment_to_try_again(run):
    game = run(*STAGE_WON, DEAL, "boon none", "resign 0")
    game.click("Review")
    assert game.says("Take no boon") and game.says("Offered Jackpot, Breather, Extra Die") and not game.says("Resign")
    rank, costly = next((n, d) for n, d in enumerate(game.app.scene.costliest, 1) if d.move == len(STAGE_WON) + 2)
    game.click(f"moment:{rank}")
    game.click("boon:none")
    assert game.says("Try again") and "Best" not in game.text().split("\n")
    game.click(f"boon:{costly.best.boon}")
    assert game.says("Right: ") and game.says("Choosing “Take none” over")
    game.check_layout()


def test_a_late_deal_warns_of_the_pressure_and_cuts_no_face_short(run):
    game = run(*STAGE_WON, DEAL, settings={"large_text": True})
    Autoplayer(game).await_turn()
    scene, twelve = game.app.scene, Activity(5, (*["fail"] * 3, "stop", *"abcd", "30", "30", "40", "50"), 100)
    duel = scene.duel._replace(
        endless=scene.duel.endless._replace(reliefs=9), gauntlet=scene.duel.gauntlet._replace(stage=10)
    )
    scene.shown = scene.shown._replace(dice=scene.shown.dice.changed({"thrill-1": twelve}), duel=duel)
    assert game.says("Sensitivity now rises by 1.0 each round") and game.says("100") and not game.says("1…")


def test_a_replay_never_stops_on_the_empty_table_before_a_deal(at):
    deal = "deal jackpot:thrill-1 provoke extra-die:trance"
    game = at(deal, "boon jackpot", "resign 0", mode="endless", level="ladder", rules=[GAUNTLET, "head-start"])
    game.open(Replay, game.app.match.record)
    assert game.says("Provoke")
    game.keys("right", "left", "left")
    assert game.says("Provoke")


def test_a_card_shows_a_combo_at_its_cap(opened):
    game = opened(record=read_record(Path(__file__).parents[2] / "data" / "cap-not-stated.json"))
    Autoplayer(game).await_turn()
    assert game.says("The combo pays ×3, up to 500.") and game.says("Combo +440 +500")
