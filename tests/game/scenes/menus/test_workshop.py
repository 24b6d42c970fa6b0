import random
from dataclasses import replace

import pygame
import pytest

from game.rules.dice import ACTIVITIES, ALL_FACES, FAIL, SOLIDS, STOP, Activity, stock_dice
from game.rules.errors import BadValue
from game.scenes.screens.setup import Setup
from game.scenes.screens.workshop import Workshop
from game.scenes.screens.workshop.draft import Draft, face_refusal, resized
from game.storage.packs import list_packs, read_pack, save_pack
from game.words.numbers import chance

SMALL = Activity(5, (FAIL, FAIL, FAIL, STOP, "a", "b"), 60)
PACK = stock_dice().changed({ACTIVITIES[0]: SMALL})


@pytest.fixture
def workshop(menus, tmp_path):
    """The workshop, open on a saved pack called Mine."""
    save_pack(tmp_path, "Mine", PACK)
    screen = menus.open(Workshop)
    menus.click("Open")
    menus.click("pack:2")
    return screen


def combos(folder):
    return {name: read_pack(path)[ACTIVITIES[0]].combo for name, path in list_packs(folder).items()}


def test_a_face_is_refused_exactly_when_the_rules_refuse_it():
    rng, draft = random.Random(1), Draft("stock", stock_dice())
    for _ in range(3000):
        if rng.random() < 0.1:
            draft.set_solid(sides := rng.choice(SOLIDS))
            assert len(draft.dice.faces) == sides
        slot, face = rng.randrange(len(draft.dice.faces)), rng.choice(ALL_FACES[:8])
        if face_refusal(draft.dice, slot, face):
            with pytest.raises(BadValue):
                draft.set_face(slot, face)
        else:
            draft.set_face(slot, face)


def test_another_solid_keeps_the_shares_and_coming_back_loses_nothing():
    faces = (FAIL, FAIL, STOP, "a", "b", "30")
    assert resized(faces, 12) == (*[FAIL] * 4, STOP, STOP, "a", "b", *["30"] * 4)
    draft = Draft("stock", stock_dice())
    for draft.activity in ACTIVITIES:
        for sides in (*SOLIDS, len(draft.dice.faces)):
            draft.set_solid(sides)
    assert not draft.unsaved


def test_edits_change_the_odds_at_once(menus, workshop):
    assert menus.says("5 Fails 3%")
    menus.click("dice:6")
    assert menus.says("5 Fails 11%")
    menus.click("face:0")
    menus.click("pick:100")
    menus.click("Combo:right")
    assert menus.says("5 Fails 2%") and menus.says("100 POINTS A ROLL") and menus.says("NOT SAVED")
    assert workshop.draft.dice == Activity(6, ("100", *SMALL.faces[1:]), 70)


def test_the_last_stop_cannot_be_changed_and_says_why(menus, workshop):
    menus.click("face:3")
    menus.click("pick:10")
    assert menus.says("A die needs a Stop") and workshop.draft.dice == SMALL


def test_the_study_follows(menus, workshop, advisor):
    menus.until(lambda: menus.says("OPENER WINS"), patience=20)
    assert menus.says(f"{chance(advisor.study(SMALL).answer.opener_win_rate)} OPENER WINS")


def test_a_throw_reports_the_faces_on_the_tray(menus, workshop):
    menus.key("space")
    menus.until(lambda: workshop.thrown)
    assert [die.design.faces[die.face] for die in workshop.tray.dice] == workshop.thrown
    assert len(workshop.thrown) == SMALL.dice and menus.says(f"{workshop.thrown.count(FAIL)} FAIL")


@pytest.mark.parametrize(
    ("answer", "packs"),
    [("Cancel", {"Mine": 60}), ("Replace", {"Mine": 70}), ("Keep both", {"Mine": 60, "Mine-2": 70})],
)
def test_a_pack_is_never_replaced_unasked(menus, workshop, tmp_path, answer, packs):
    menus.click("Combo:right")
    menus.click("Save pack")
    menus.type("MINE")
    menus.click(answer)
    assert combos(tmp_path) == packs
    assert workshop.draft.unsaved == (answer == "Cancel")


def test_leaving_with_changes_asks(menus, workshop, tmp_path):
    menus.click("Combo:right")
    menus.keys("escape", "escape")
    assert menus.app.scene is workshop
    menus.key("escape")
    menus.click("Save")
    menus.type("../a/b: 🎲")
    assert workshop not in menus.app.host.scenes and combos(tmp_path) == {"Mine": 60, "a-b- 🎲": 70}


def test_a_pack_that_cannot_be_saved_stays_open(menus, tmp_path):
    (tmp_path / "packs").write_text("a file in the way")
    workshop = menus.open(Workshop)
    menus.click("Combo:right")
    menus.key("escape")
    menus.click("Save")
    menus.key("return")
    assert menus.says("Cannot save the pack") and workshop in menus.app.host.scenes and workshop.draft.unsaved


def test_a_broken_pack_gives_its_message(menus, tmp_path):
    save_pack(tmp_path, "Mine", PACK).write_text("[trance-1]\ndice = 9")
    menus.open(Workshop)
    menus.click("Open")
    menus.pad("down", "a")
    assert menus.says("5 to 8 dice, not 9")


def test_playing_saves_first_and_uses_the_pack(menus, workshop):
    menus.click("Combo:right")
    menus.click("Play it")
    menus.type("New")
    assert isinstance(menus.app.scene, Setup)
    menus.key("return")
    assert menus.app.match.record.pack == "New"
    assert menus.app.match.position.dice[ACTIVITIES[0]] == replace(SMALL, combo=70)


@pytest.mark.parametrize("over_it", [None, "face:0", "Open", "Save pack"])
def test_closing_the_window_with_changes_asks_whatever_is_open(menus, workshop, over_it):
    menus.click("combo:right")
    if over_it:
        menus.click(over_it)
    for _ in range(2):
        menus.frame(pygame.Event(pygame.QUIT))
        assert menus.app.host.running and menus.says("Save your dice?") and menus.app.host.scenes[-2] is workshop
    menus.click("Discard")
    assert not menus.app.host.running
