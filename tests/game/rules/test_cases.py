"""The worked cases in tests/data. Each brings the dice that it rolls, so the stock dice may change."""

import json
from pathlib import Path

import pytest

from game.commands.replay import position_data
from game.rules.errors import BadInput
from game.storage.formats.record import game_from

DATA = Path(__file__).parents[2] / "data"


def cases(name):
    found = [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


@cases("replays.jsonl")
def test_a_record_ends_in_its_position(case):
    _, position = game_from(case["record"])
    assert json.loads(json.dumps(position_data(position))) == case["expect"]


@cases("refusals.jsonl")
def test_a_refusal_names_its_move_or_key(case):
    with pytest.raises(BadInput) as refusal:
        game_from(case["record"])
    place = str(refusal.value).partition(": ")[0]
    if number := case.get("bad_move"):
        assert place == f"move {number} ('{case['record']['moves'][number - 1]}')"
    else:
        assert place.rpartition(".")[2] == case["bad_key"]
