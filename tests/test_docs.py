"""The examples in the manual's pages on files and commands."""

import hashlib
import re
from pathlib import Path

from game.commands.arguments import build_parser
from game.rules.fair import die, fingerprint
from game.storage.formats.packs import read_pack
from game.storage.formats.record import read_game
from game.storage.formats.themes import read_theme

DOCS = Path(__file__).parents[1] / "docs"
COMMANDS = (DOCS / "commands.md").read_text(encoding="utf-8")


def examples(page, language, folder):
    text = (DOCS / page).read_text(encoding="utf-8")
    for number, example in enumerate(re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)):
        (folder / str(number)).write_text(example, encoding="utf-8")
        yield folder / str(number)


def test_the_example_files_load(tmp_path):
    (record,) = examples("commands.md", "json", tmp_path)
    assert read_game(record)[1].turn.score == 150
    pack, theme = examples("custom-dice-and-themes.md", "toml", tmp_path)
    assert read_pack(pack)["trance-1"].combo == 100
    assert read_theme(theme, tmp_path)["dom"]["role"] == "Host"


def test_every_command_and_game_flag_is_in_the_manual():
    usage = build_parser().format_help()
    words = re.findall(r"\[(--[a-z-]+)", usage) + re.findall(r"^ {4}([a-z-]+) ", usage, re.MULTILINE)
    assert {"--mute", "arena"} <= set(words)
    assert [word for word in words if f"`{word}" not in COMMANDS] == []


def test_the_documented_hash_gives_the_dice():
    def digest(kind, **values):
        (text,) = re.findall(f"`(upper-hand\\|{kind}\\|.*?)`", COMMANDS.replace("\\|", "|"))
        return hashlib.sha256("|".join(str(values.get(part, part)) for part in text.split("|")).encode()).hexdigest()

    assert digest("fingerprint", SEED="é")[:32] == fingerprint("é")
    for seed in range(9):
        place = {"ROUND": 3, "TURN": 2, "ROLL": 4, "DIE": 1, "SEED": seed}
        assert int(digest("duel", **place), 16) % 12 == die(seed, "duel", 3, 2, 4, 1, 12)
        assert int(digest("roll-off", **place), 16) % 10 == die(seed, "roll-off", 3, 2, 1, 1, 10)
