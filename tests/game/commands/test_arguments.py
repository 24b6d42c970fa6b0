import pytest

from game.commands.arguments import parse
from game.commands.launch import launch_from
from game.rules.fair import fingerprint
from game.storage.formats.packs import read_pack
from game.storage.formats.record import Player
from game.storage.release import VERSION
from tests.game.storage.playing import SAMPLES, fresh, played

PACK, RECORD = SAMPLES / "pack-v1.toml", SAMPLES / "record-v1.json"


def launch(*words):
    return launch_from(parse(list(map(str, words))))


def test_the_games_flags(data_dir):
    flags = ["--mode", "Endless", "--opponent", "MASTER", "--seed", "-7", "--theme", "neutral", "--mute"]
    found = launch(*flags, "--fullscreen", "--dice", PACK, "--data-dir", data_dir)
    assert (found.mode, found.opponent, found.seed, found.theme) == ("endless", "master", -7, "neutral")
    assert (found.dice, found.dice_name, found.mute, found.fullscreen) == (read_pack(PACK), "pack-v1", True, True)
    assert found.cache_dir.parent == data_dir


def test_no_flags_leave_everything_to_the_settings():
    found = launch()
    assert found.mode is found.opponent is found.seed is found.record is found.theme is found.dice is None
    assert found.data_dir.name == "upper-hand"


@pytest.mark.parametrize(("word", "seed"), [("0", 0), (" 7 ", 7), ("007", "007"), ("1e3", "1e3"), ("9" * 32, "9" * 32)])
def test_a_seed_rolls_the_dice_of_what_was_typed(word, seed):
    assert launch("--seed", word).seed == seed


def test_a_loaded_game_is_marked_and_is_no_daily_try(file_of):
    record = played(fresh(daily="2026-03-01"), 9)
    loaded = launch("--load", file_of(record)).record
    assert (loaded.moves, loaded.seed, loaded.marks, loaded.daily) == (record.moves, 1, {"load"}, None)
    assert loaded.id != record.id


def test_a_loaded_game_takes_another_seed_and_opponent():
    loaded = launch("--load", RECORD, "--seed", 0, "--opponent", "novice").record
    assert (loaded.seed, loaded.fingerprint, loaded.marks) == (0, fingerprint(0), {"hints", "load", "seed"})
    assert loaded.players == (Player("Zoë"), Player("Computer", "novice"))


def test_flags_may_come_before_a_command(command):
    assert command("--seed", 5, "roll-off", "A", "B", "--json").json["seed"] == 5


def test_version_and_help(command):
    assert command("--version").text == f"upper-hand {VERSION}\n"
    assert "--verify" in command("replay", "--help").text


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--mode", "dual"], "did you mean 'duel'"),
        (["--mode", "endless", "--opponent", "human"], "against the computer"),
        (["--load", "missing.json"], "missing.json: cannot be read"),
        (["--load", RECORD, "--mode", "duel"], "its mode is full"),
        (["--load", RECORD, "--dice", PACK], "its own dice"),
        (["--dice", "missing.toml"], "missing.toml: cannot be read"),
        (["--dice", RECORD], "record-v1.json: not valid TOML"),
        (["--theme", PACK], "pack-v1.toml: trance-1: unknown key"),
        (["--theme", ""], "no theme"),
        (["--seed", ""], "--seed"),
        (["--mute", "replay", RECORD], "--mute"),
        (["play"], "invalid choice"),
        (["replay", SAMPLES], "cannot be read"),
        (["replay", "two\nlines\x1b[2J"], "two\\nlines\\x1b[2J: cannot be read"),
        (["roll-off", "Ada"], "NAME"),
        (["roll-off", "Ada", "x" * 201], "name 2: has 201 characters, over the limit of 200"),
        (["arena", "master", "novice"], "--games"),
        (["arena", "master", "novice", "--games", 0], "from 1 to 1,000,000"),
        (["arena", "master", "human", "--games", 1], "unknown player"),
        (["balance", "--only", "thrill-4"], "unknown activity"),
        (["bench", "throws", "--baseline", "true"], "for timing the solver"),
        (["fit", "--dice", PACK], "add --out"),
        (["fit", "--out", PACK / "fit.npz"], "cannot save"),
        (["export", PACK], "cannot save"),
        (["pictures", PACK], "cannot save"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing_behind(command, data_dir, words, complaint):
    assert complaint in command(*words).refusal
    assert not data_dir.exists()


def test_a_file_is_no_data_folder(command, data_dir):
    data_dir.touch()
    assert "not a folder" in command().refusal
