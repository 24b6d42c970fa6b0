"""Two people at one screen: their set-up, their devices, their help and the verdict."""

from dataclasses import replace

import pygame
import pytest

from game.rules.handicap import stated_chance
from game.scenes.demo.player import Autoplayer
from game.storage.formats.series import Series
from game.storage.progress.achievements import ACHIEVEMENTS
from game.storage.store import Store
from game.words.numbers import chance
from tests.game.storage.playing import ADA, BO, fresh, knockout, saved, scripted

NAMES = {"names": ("Ada", "Bo")}
A, X, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_B
UP = pygame.CONTROLLER_BUTTON_DPAD_UP


def press(game, pad, button):
    game.app.host.now += 1
    game.frame(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad))


@pytest.mark.parametrize(
    ("winner", "name", "how"), [(0, "Ada", "The Dom kept it"), (1, "Bo", "The Sub turned the tables")]
)
def test_the_verdict_is_the_biggest_thing_and_the_loser_picks_first_in_the_rematch(at, winner, name, how):
    game = at(*["d10 9 0", "d10 0 0"] * 3, f"resign {1 - winner}", mode="full")
    assert max(game.app.compose().labels, key=lambda label: label[1].h)[0] == f"{name} has the upper hand"
    assert game.says(how)
    game.click("Rematch")
    position = game.app.match.position
    assert (position.phase, position.dom, position.to_move) == ("choose", winner, 1 - winner)


def test_a_roll_off_gets_a_verdict_which_the_title_remembers(at):
    game = at(*["d10 0 0", "d10 9 0"] * 3, mode="roll-off", settings=NAMES)
    assert game.says("Bo has the upper hand")
    game.app.match.save()
    game.click("Title")
    assert game.says("Bo has the upper hand") and game.says("Over Ada, since")
    game.click("Two players")
    position = game.app.match.position
    assert (position.dom, position.to_move, position.house_rules) == (1, 0, {"sudden-death"})


def test_a_series_with_a_stake_and_boons_is_resumed_between_its_games(opened):
    game = opened(settings=NAMES)
    game.clicks("set-up-two", "best-of:3", "stake")
    game.type("Breakfast")
    game.click("start")
    game.finish(winner=1)
    assert game.says("Bo wins game 1") and not game.says("upper hand")
    game.click("Next game")
    offer = game.app.scene.offer
    game = opened(settings=None)
    assert game.says("Series with Bo, at 0–1")
    game.click("Continue")
    assert game.app.scene.offer == offer and game.says("Ada takes a boon")
    game.check_layout()
    game.click(f"boon:{offer[0]}")
    if not game.app.match:
        game.check_layout()
        game.key("return")
    assert [[boon.id for boon in build.boons] for build in game.app.match.position.duel.builds] == [offer[:1], []]
    game.finish(winner=0)
    game.clicks("Next game", "Take none")
    game.finish(winner=0)
    assert all(map(game.says, ("Ada has the upper hand", "Ada takes the series 2–1", "Breakfast", "Ada leads 2–1")))
    game.click("Rematch")
    record = game.app.match.record
    assert (record.series, record.stake, record.start.setup.boons) == (Series(3, boons=True), "", ((), ()))


def test_set_up_prices_a_head_start_and_proposes_the_even_one(opened):
    game = opened(settings=NAMES)
    game.clicks("set-up-two", "handicap:right", "handicap:right")
    assert game.says(f"Bo would win {chance(stated_chance(2, game.app.scene.priced))}") and not game.control("even")
    for _ in range(3):
        game.app.store.save_ratings(saved(game.app.store, knockout(1, (ADA, BO))).id, (40, 80))
    game.clicks("corner:back", "set-up-two", "Make it even", "start")
    assert game.app.match.position.setup.handicap == 3  # which evens Ember and Prism, as measured


def test_the_tutor_and_the_figures_are_for_one_seat(opened):
    game = opened(settings=NAMES)
    game.clicks("set-up-two", "tutor:1", "figures:1", "start")
    assert game.says("Tutor · Figures") and game.control("Figures")
    player = Autoplayer(game)
    player.play(lambda: game.app.match.position.to_move == 1 and not game.control("continue"))
    assert not game.app.match.record.marks and game.control("Hide figures")
    player.play(lambda: game.app.match.record.marks)
    stored = game.app.store.load(game.app.match.record.id)
    assert (stored.marks_on(0), stored.marks_on(1)) == (set(), {"tutor"})


def test_a_hint_is_seen_by_the_other_player_and_can_be_turned_off_again(opened):
    game = opened(settings=NAMES)
    game.click("Two players")
    game.keys("h", "h", "escape")
    assert game.says("Ada played with hints") and game.app.match.players[0].help == {"hints"}
    game.clicks("Help for each player", "hints:0")
    game.check_layout()
    assert game.app.store.person("Ada").help == set()


def test_a_mask_is_kept_and_reacts_without_a_word(opened, at):
    game = opened(settings=NAMES)
    game.clicks("set-up-two", "mask:1:right")
    assert game.app.store.person("Bo").mask == "ghost"
    game = at("choose thrill-1", "roll stop 20 a a a", "stop")
    match = game.app.match
    bust = scripted(match.record, "roll fail fail fail fail fail")
    for presence in match.presences.values():
        presence.catch_up(bust)
    looks = [presence.appearance(match.position, 0) for presence in match.presences.values()]
    assert [(look.expression, look.line) for look in looks] == [("gloat", ""), ("wince", "")]


def test_controllers_are_swapped_and_the_waiting_one_skips_nothing(opened):
    game = opened(settings=NAMES | {"speed": "normal", "banking": "pick"})
    game.click("set-up-two")
    press(game, 4, UP)
    press(game, 7, UP)
    assert game.says("Controller 1") and game.says("Controller 2")
    game.check_layout()
    game.clicks("Swap controllers", "start")
    press(game, 4, A)
    assert not game.app.match.record.moves
    press(game, 7, A)
    Autoplayer(game).await_turn()
    press(game, 7, X)
    game.until(lambda: game.app.scene.animating)
    table = game.app.scene
    for button in (A, X, B):
        press(game, 4, button)
    assert game.app.scene is table and table.tray.progress < 1
    press(game, 7, A)
    assert table.tray.progress == 1


def test_one_controller_and_the_keyboard_have_a_seat_each(opened):
    game = opened(settings=NAMES)
    game.click("set-up-two")
    press(game, 4, UP)
    game.clicks("swap-pads")
    assert game.says("Keyboard and mouse")
    game.click("start")
    game.key("1")
    game.click("trance-1")
    assert not game.app.match.record.moves
    game.app.host.pads.rearrange()
    press(game, 4, A)
    assert not game.app.match.record.moves
    game.key("1")
    assert game.app.match.record.moves


def test_a_deleted_friend_gets_no_rematch(opened):
    store = opened().app.store
    record = saved(store, scripted(fresh("duel", (ADA, BO)), "choose trance-1"))
    store.delete_player("Bo")
    game = opened(settings=None)
    game.click("Continue")
    game.finish(winner=0)
    assert not game.control("again") and game.app.store.players() == ["Ada"] and game.app.match.record.id == record.id


@pytest.mark.parametrize("feats", [0, 2, 15])
def test_the_fullest_verdict_fits(opened, monkeypatch, feats):
    monkeypatch.setattr(Store, "earned", lambda store, id: [("Ada", it) for it in ACHIEVEMENTS.values()][:feats])
    store = opened().app.store
    store.save(knockout(0, (ADA, BO)))
    record = knockout(0, (ADA, BO), series=Series(3, (1, 1)), stake="a few words " * 16, marks=frozenset({"hints"}))
    record = replace(record, start=record.start._replace(setup=record.start.setup._replace(handicap=-1)), unaided=0)
    game = opened(record=saved(store, record))
    game.wait(0.1)
    game.check_layout()
    game.check_contrast()


def test_past_games_shows_a_series_as_one_row_that_opens(opened, tmp_path):
    game = opened(settings=NAMES)
    store = game.app.store
    first = saved(store, scripted(fresh("duel", (ADA, BO), series=Series(3), stake="Breakfast"), "resign 0"))
    store.save(knockout(0))
    store.save(scripted(store.load(store.sequel(first.id).id), "resign 0"))
    game.click("games")
    assert game.says("Bo takes the series 2–0") and game.says("Breakfast") and not game.control("game:2")
    game.check_layout()
    game.clicks("game:0", "game:2")
    assert game.says("Game 1") and game.says("Game 2") and game.control("game:3")
    game.check_layout()
    for answer in ("Leave it out", "Put it in"):
        game.clicks("Save record", answer, "OK")
    assert sorted("Breakfast" in path.read_text() for path in (tmp_path / "records").iterdir()) == [False, True]
    game.clicks("game:0", "Delete the series", "answer:1")
    assert [found.series for found in store.history()] == [None]


def test_nine_names_are_typed_in_a_row_and_travel_in_the_pack(opened, tmp_path, tmp_path_factory):
    game = opened()
    game.clicks("workshop", "rename")
    names = [f"Ours {number} “é”" for number in range(9)]
    for name in names[:-1]:
        game.frame(pygame.Event(pygame.TEXTINPUT, text=name))
        game.key("tab")
    game.type(names[-1])
    game.click("save-pack")
    game.type("Ours")
    sent = (tmp_path / "packs" / "Ours.toml").rename(tmp_path_factory.mktemp("mail") / "Ours.toml")
    (tmp_path / "themes" / "my-theme.toml").unlink()
    game = opened(settings={"theme": "neutral"})
    game.frame(pygame.Event(pygame.DROPFILE, file=str(sent)))
    assert list(game.app.host.theme.activities.values()) == names and game.app.scene.draft.name == "Ours"

    game = opened(settings={"theme": "neutral", "pack": "Ours"})  # a stock theme does not wipe the pack's names
    game.clicks("workshop", "dice:5", "save-pack", "done", "Replace")
    assert names[0] in (tmp_path / "packs" / "Ours.toml").read_text(encoding="utf-8")
