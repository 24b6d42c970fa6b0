import ctypes
import json
import os
import random
import struct
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.rules.dice import ACTIVITIES, ALL_FACES, FAIL, SOLIDS, STOP, Activity, stock_dice
from game.rules.errors import BadValue
from game.scenes.screens.setup import Setup
from game.scenes.screens.workshop import Workshop
from game.scenes.screens.workshop.draft import Draft, face_refusal, resized
from game.storage.formats.packs import list_packs, read_pack, save_pack
from game.storage.formats.themes import read_theme
from game.words.numbers import chance
from game.words.workshop import verdict

SAMPLES = Path(__file__).parents[3] / "data" / "samples"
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


def test_an_edit_shows_its_figures_at_once_beside_the_old_ones(menus, workshop):
    menus.click("dice:6")
    menus.click("face:0")
    menus.click("pick:100")
    menus.click("Combo:right")
    now, was = (" ".join(menus.text().split(heading)[1].split()[:8]) for heading in ("\nNOW\n", "\nWAS\n"))
    assert now.count("~") == 4 and now.endswith("100 91% 32% 2%") and was.endswith("0 97% 50% 3%")
    assert menus.says("NOT SAVED")
    assert workshop.draft.dice == Activity(6, ("100", *SMALL.faces[1:]), 70)


def test_the_last_stop_cannot_be_changed_and_says_why(menus, workshop):
    menus.click("face:3")
    menus.click("pick:10")
    assert menus.says("A die needs a Stop") and workshop.draft.dice == SMALL


def test_exact_figures_follow_with_a_verdict_and_a_face_that_helps(menus, workshop, advisor, monkeypatch):
    monkeypatch.setattr("ai.workshop.appraisal.NEW_FACES", ("30",))
    menus.until(lambda: menus.control("remedy"))
    exact = advisor.study(SMALL).answer
    assert "~" not in menus.text() and menus.says(f"{chance(exact.opener_win_rate)} {exact.mean_damage / 10:.1f}%")
    assert advisor.sketch(SMALL).answer.rolls == pytest.approx(exact.rolls, rel=0.25)
    before = workshop.studies.appraisal.answer.faults
    assert menus.says("Too harsh")
    menus.check_layout()
    menus.click("remedy")
    assert sum(a != b for a, b in zip(workshop.draft.dice.faces, SMALL.faces, strict=True)) == 1
    assert sum(advisor.appraise(workshop.draft.pack, ACTIVITIES[0]).answer.faults.values()) < sum(before.values())


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        (Activity(5, (FAIL, STOP, STOP, "a", "b", *["10"] * 7), 10), "Rounds drag"),
        (Activity(8, (FAIL, STOP, "a", "b", *["100"] * 4), 500), "One blow decides"),
    ],
)
def test_the_verdict_names_what_is_wrong(advisor, dice, said):
    assert said in verdict(advisor.appraise(stock_dice().changed({"thrill-1": dice}), "thrill-1").answer)


def test_names_and_colours_make_a_theme_of_the_players_own(menus, workshop, tmp_path):
    menus.app.change_settings(theme="neutral")
    menus.click("looks")
    for control, name in (("activities:trance-1", 'Zo\u00eb \\ "x"'), ("dom:role", "Host"), ("sub:trance", "Fog")):
        menus.click(f"rename:{control}")
        menus.type(name)
    menus.click("colour:#0C4420")
    menus.click("finish:right")
    menus.check_layout()
    (file,) = (tmp_path / "themes").iterdir()
    theme, plain = read_theme(menus.app.store.settings.theme, tmp_path), read_theme("neutral", tmp_path)
    assert theme["activities"] == plain["activities"] | {"trance-1": 'Zo\u00eb \\ "x"'}
    assert (theme["dom"]["role"], theme["sub"]["trance"], theme["dice"]["trance-1"]["body"]) == (
        "Host",
        "Fog",
        "#0C4420",
    )
    assert 'base = "neutral"' in file.read_text(encoding="utf-8") and not workshop.draft.unsaved


def test_the_packs_folder_opens(menus, workshop, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("subprocess.Popen", lambda words, **_: opened.append(words[1]))
    menus.click("Open")
    menus.click("packs-folder")
    assert opened == [tmp_path / "packs"]


def drop(game, path):
    game.frame(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_a_dropped_pack_theme_or_record_is_opened(menus, tmp_path):
    drop(menus, SAMPLES / "pack-v1.toml")
    assert menus.app.scene.draft.pack == read_pack(SAMPLES / "pack-v1.toml") and list(list_packs(tmp_path)) == [
        "pack-v1"
    ]
    menus.click("combo:right")
    drop(menus, SAMPLES / "pack-v1.toml")
    assert menus.says("Save your dice?") and len(list_packs(tmp_path)) == 1
    drop(menus, SAMPLES / "theme-v1.toml")
    assert menus.app.store.settings.theme == "theme-v1"
    drop(menus, SAMPLES / "record-v1.json")
    assert "load" in menus.app.scene.record.marks


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("cat.png", "cat.png is not a dice pack"),
        ("x.json", "not valid JSON"),
        ("x.toml", "key = value"),
        ("", "is not a"),
    ],
)
def test_any_other_dropped_file_gets_a_clear_message(menus, tmp_path_factory, name, said):
    path = tmp_path_factory.mktemp("away") / name
    if name:
        path.write_text("some words")
    drop(menus, path)
    assert menus.says("Cannot open that file") and menus.says(said)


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


def test_one_cmd_q_that_arrives_twice_only_asks(menus, workshop):
    menus.click("combo:right")
    menus.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LGUI), pygame.Event(pygame.QUIT))
    menus.click("Keep editing")
    assert menus.app.host.running and menus.app.scene is workshop and workshop.draft.unsaved


def test_playing_on_from_a_dropped_record_asks_about_the_changes(menus, workshop, tmp_path):
    def play_from_here():
        drop(menus, record)
        menus.click("Play from here")
        assert menus.says("Save your dice?")

    record = tmp_path / "unfinished.json"
    game = json.loads((SAMPLES / "record-v1.json").read_text(encoding="utf-8"))
    record.write_text(json.dumps(game | {"moves": game["moves"][:3]}), encoding="utf-8")
    menus.click("combo:right")
    play_from_here()
    menus.click("Keep editing")
    assert menus.app.scene is workshop and workshop.draft.unsaved and not menus.app.store.unfinished()
    play_from_here()
    menus.click("Save")
    menus.type("Kept")
    assert menus.app.match and combos(tmp_path) == {"Mine": 60, "Kept": 70}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such file names")
def test_a_dropped_path_need_not_be_utf_8(menus, tmp_path_factory):
    """pygame cannot post such an event, so it goes into SDL's own queue, as it does from the desktop."""
    path = tmp_path_factory.mktemp("away") / os.fsdecode(b"caf\xe9.toml")
    path.write_bytes((SAMPLES / "pack-v1.toml").read_bytes())
    sdl = ctypes.CDLL(pygame.event.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    event = struct.pack("IIP", pygame.DROPFILE, 0, sdl.SDL_strdup(bytes(path)))
    sdl.SDL_PushEvent(ctypes.create_string_buffer(event, 56))
    assert pygame.event.peek()
    menus.frame()
    assert menus.app.scene.draft.pack == read_pack(path)
    menus.check_layout()
