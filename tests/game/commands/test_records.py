"""The commands that need no solver: roll-off, replay, games and export."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.commands.text import width
from game.rules.dice import stock_dice
from game.rules.moves import Roll
from game.rules.position import MODES
from game.storage.formats.packs import list_packs, read_pack
from game.storage.formats.themes import list_themes
from game.storage.store import GAMES_FILE, Store
from tests.game.storage.playing import fresh, played, run_scoring, saved, scripted


def test_a_score_sheet(command):
    lines = command("roll-off", "Ada", "Bo", "--seed", 7, "--theme", "neutral").text.splitlines()
    assert lines[2:4] == ["Round  Ada         Score  Bo          Score", "    1  4 - 0 = +4     +4  1 - 2 = -1     -1"]
    assert lines[-3:-1] == [
        "Ada wins with 21 Lead and is the Champion.",
        "Bo ends on 19 Setback and is the Challenger.",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_a_roll_offs_record_verifies_and_agrees_with_its_sheet(command, file_of, seed):
    words = ("roll-off", "Ada", "Bo", "--seed", seed, *["--mercy"] * (seed % 2))
    end = command("replay", file_of(command(*words, "--json").json), "--verify", "--json").json
    assert (end["phase"], end["verified"]) == ("over", True)
    assert f"{('Ada', 'Bo')[end['winner']]} wins with {abs(end['roll_off'][end['winner']])}" in command(*words).text


def test_each_roll_off_has_a_fresh_seed_of_128_bits(command):
    first, second = (command("roll-off", "A", "B", "--json").json["seed"] for _ in range(2))
    assert first != second
    assert len(bytes.fromhex(first)) == 16


def test_odd_names_keep_the_columns_and_send_no_codes(command):
    text = command("roll-off", "山田\x1b[2J\n", "é" * 200, "--seed", "7").text
    assert "\x1b" not in text
    assert len({width(line) for line in text.split("\n\n")[1].splitlines()}) == 1


def test_replay_describes_the_table(command, file_of):
    record = scripted(fresh("duel"), "choose trance-1", "roll fail stop a 30 30", "bank a", "roll stop stop 30 a")
    assert command("replay", file_of(record), "--theme", "neutral").text.splitlines() == [
        "Duel game, round 1, after 4 moves.",
        "Ada (Champion): Daze 1, Exposure 1, Pressure 100%, Strain 0.0%",
        "Computer (Challenger): Daze 1, Exposure 1, Pressure 100%, Strain 0.0%",
        "Stare-down (trance-1): score 90, target 0.",
        "Fails 1 of 5, Stops 2 of 1 needed.",
        "Banked: a. Showing: stop stop 30 a.",
        "Ada to decide.",
    ]


@pytest.mark.parametrize("mode", MODES)
def test_a_seeded_game_verifies(command, file_of, mode):
    text = command("replay", file_of(played(fresh(mode))), "--verify").text
    assert "the rolls were fixed beforehand" in text


def test_verify_claims_less_without_a_fingerprint(command, file_of):
    text = command("replay", file_of(replace(played(fresh(), 9), fingerprint=None)), "--verify").text
    assert "Every roll follows from the seed" in text
    assert "beforehand" not in text


def test_verify_takes_a_rolls_faces_in_any_order(command, file_of):
    record = played(fresh(), 2)
    shuffled = replace(record, moves=(record.moves[0], Roll(record.moves[1].faces[::-1])))
    assert shuffled != record
    assert command("replay", file_of(shuffled), "--verify", "--json").json["rolls"] == 1


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        (scripted(fresh(), "choose trance-1", "roll 30 30 30 30 30"), "move 2 ('roll 30 30 30 30 30'): the seed gives"),
        (replace(fresh(), seed=2), "fingerprint: does not belong to the seed"),
        (replace(fresh(), seed=None), "seed: is missing"),
    ],
)
def test_verify_refuses_what_a_plain_replay_allows(command, file_of, record, complaint):
    assert command("replay", file_of(record)).status == 0
    assert f"game.json: {complaint}" in command("replay", file_of(record), "--verify").refusal


def test_a_saved_game_comes_out_as_a_record_but_keeps_its_seed_until_it_ends(command, file_of, data_dir):
    with closing(Store(data_dir)) as store:
        saved(store, run_scoring(90, id="abc"))
        saved(store, played(fresh(id="abd")))
        saved(store, played(fresh(id="xyz"), 5))
    assert [game["id"] for game in command("games", "--json").json["games"]] == ["abd", "abc", "xyz"]
    assert "scored 90" in command("games").text
    assert command("replay", file_of(command("games", "last").json), "--verify", "--json").json["phase"] == "over"
    assert "seed" not in command("games", "x").json
    assert "more than one" in command("games", "ab").refusal


def test_games_from_a_newer_release_are_not_called_none(command, data_dir):
    Store(data_dir).close()
    with closing(sqlite3.connect(data_dir / GAMES_FILE)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "from a newer release" in command("games").refusal


def test_looking_for_games_makes_no_folder(command, data_dir):
    assert "no saved games" in command("games").text
    assert "no saved games" in command("games", "last").refusal
    assert not data_dir.exists()


def test_exports_appear_in_the_menus_and_never_replace_an_edit(command, data_dir):
    files = command("export", "--json").json["files"]
    assert command("export").text.splitlines() == files
    assert read_pack(list_packs(data_dir)["my-dice"]) == stock_dice()
    assert list(list_themes(data_dir))[2:] == ["my-lounge", "my-neutral"]
    for file in files:
        assert Path(file).read_text(encoding="utf-8").startswith("# ")
        Path(file).write_text("# edited")
    assert not set(command("export", "--json").json["files"]) & set(files)
    assert {Path(file).read_text() for file in files} == {"# edited"}
