import json
from dataclasses import replace

import pytest

from game.rules.errors import BadInput
from game.rules.position import MODES
from game.session.tally import face_tally
from game.storage.formats.record import MEGABYTE_LIMIT, MOVE_LIMIT, read_record, record_json, save_record
from tests.game.storage.playing import SAMPLES, fresh, played, scripted

SAMPLE = (SAMPLES / "record-v1.json").read_text(encoding="utf-8").replace("\\u00eb", "ë")
LEAST = {"format": "upper-hand-record", "version": 1, "mode": "duel", "moves": []}


@pytest.fixture
def read(tmp_path):
    def read_back(content, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(LEAST | content)
        (tmp_path / "game.json").write_bytes(text.encode(encoding))
        return replace(read_record(tmp_path / "game.json"), id="")

    return read_back


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


@pytest.mark.parametrize(
    "record",
    [
        *(fresh(mode) for mode in MODES),
        fresh("duel", start={"round": 9, "dom": 1, "meters": [{"trance": 3, "trance_raised": 7}, {"damage": 5}]}),
        fresh(seed="\udc80 é", rules=["second-wind"], start={"reliefs": 2}, daily="2026-03-01", pack="mine"),
    ],
)
def test_a_record_round_trips(read, folder, record):
    record = played(record, 60)
    assert read(record_json(record)) == replace(record, id="")
    assert read_record(save_record(folder, record)).moves == record.moves


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_unicode_encoding_and_line_ending(read, encoding):
    assert read(SAMPLE.replace("\n", "\r\n"), encoding) == read(SAMPLE)


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.replace('"stop"', '"  STOP "').replace("roll ", "Roll \\t ").replace("choose t", "CHOOSE  T"),
        SAMPLE.replace('"combo": 60', '"Combo": "60"').replace('"full"', '"Full"'),
        SAMPLE.replace('"version": 1', '"version": 1.0, "from the future": {"a": [1]}'),
        SAMPLE.replace("ë", "e\u0308"),
        f"```json\n{SAMPLE}```\n",
    ],
    ids=["moves", "keys and values", "unknown keys", "loose accents", "from a chat"],
)
def test_a_record_as_people_write_it(read, text):
    assert text != SAMPLE
    assert read(text) == read(SAMPLE)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "the file is empty"),
        ("[]", "must hold a JSON object"),
        ('{"moves": [],\n}', "line 2, column 1: .*remove the comma|line 1, .*trailing comma"),
        ('// mine\n{"moves": []}', "line 1, .*remove the comment"),
        (SAMPLE[:900], "ends too soon"),
        ('{"seed": ' + "9" * 5000 + "}", "thousands of digits"),
        ("[" * 100_000, "limit of 32 levels"),
        ({"extra": nested(32)}, "limit of 32 levels"),
        ({"moves": ["stop"] * (MOVE_LIMIT + 1)}, "moves: .*limit of 500,000"),
        ({"moves": None}, "moves: is missing"),
        ({"moves": ["choose trance-1", 7]}, r"move 2 \(7\): a move is text"),
        ({"version": True}, "version: must be a whole number"),
        ({"mode": "dual"}, "mode: .*did you mean 'duel'"),
        ({"seed": 1.5}, "seed: must be a whole number or text"),
        ({"players": [{"name": "x" * 201}]}, r"players\[0\].name: .*limit of 200"),
        ({"players": [{}, {}, {}]}, "players: a game has two seats"),
        ({"dice": {"trance-4": {}}}, "dice: 'trance-4' is an unknown activity"),
        ({"dice": {"trance-1": {"faces": [10] * 1000}}}, "dice.trance-1.faces: .*12 faces at most"),
        ({"mode": "full", "start": {"round": 2}}, "start: only duel and endless"),
        ({"start": {"round": 1_000_000_001}}, "start.round: .*1,000,000,000"),
        ({"start": {"meters": [{}, {"multiplier": 105}]}}, r"start.meters\[1\].multiplier: .*multiple of 10"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_the_file_the_place_and_the_cause(read, content, complaint):
    with pytest.raises(BadInput, match=f"game.json: .*({complaint})"):
        read(content)


def test_the_limits_themselves_are_allowed(read):
    record = read({"extra": nested(31), "players": [{"name": "\x1b" + "x" * 200}], "start": {"round": 10**9}})
    assert (record.players[0].name, record.start.round) == ("x" * 200, 10**9)


def test_a_name_with_nothing_to_see_is_no_name(read):
    assert read({"players": ["\u200b"]}).players[0].name == "Player 1"


def test_an_oversized_missing_or_legacy_file(read, tmp_path):
    with pytest.raises(BadInput, match=r"line 5 .*save the file as UTF-8"):
        read(SAMPLE, "cp1252")
    with pytest.raises(BadInput, match="cannot be read"):
        read_record(tmp_path / "missing.json")
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MEGABYTE_LIMIT * 2**20 + 1)
    with pytest.raises(BadInput, match="limit of 32 MB"):
        read_record(tmp_path / "huge.json")


def test_faces_are_tallied_by_seat_beside_what_is_expected():
    duel = scripted(fresh("duel"), "choose trance-1", "roll fail stop a 30 30", "stop", "roll fail fail fail b a")
    first, second = face_tally(duel)
    assert [count.seen for count in first.faces.values()] == [1, 1, 1, 2]
    fails = second.faces["fail"]
    assert (fails.seen, fails.expected, fails.deviation**2) == pytest.approx((3, 5 / 3, 5 * 2 / 9))
    first, second = face_tally(scripted(fresh("roll-off"), "d10 7 7"))
    assert (first.digits["7"].seen, first.digits["7"].expected, second.d10s) == (2, 0.2, 0)
