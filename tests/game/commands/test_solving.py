"""The commands that ask the computer, wired to the real one. Its own tests judge the numbers."""

import json

import pytest

import ai.arena.bench
import ai.arena.game
import ai.evaluator.fitting
import ai.search.analysis
from game.commands.arguments import ARENA_PLAYERS, OBJECTIVES
from game.commands.text import figures
from game.rules.dice import stock_dice
from game.storage.formats.packs import read_pack
from tests.game.storage.playing import DATA, SAMPLES, fresh, played

CASE = json.loads((DATA / "values.jsonl").read_text(encoding="utf-8").splitlines()[0])
PACK = SAMPLES / "pack-v1.toml"


def test_the_command_line_offers_what_the_computer_has():
    assert (set(ARENA_PLAYERS), OBJECTIVES) == (set(ai.arena.game.PLAYERS), ai.search.analysis.OBJECTIVES)


def test_analyse_ranks_a_known_position(command, file_of):
    options = command("analyze", file_of(CASE["record"]), "--objective", "damage", "--json").json["options"]
    assert {option["move"]: option["value"] for option in options} == pytest.approx(CASE["damage"], abs=0.1)
    lines = command("analyse", file_of(CASE["record"]), "--objective", "round").text.splitlines()
    assert [line.split() for line in lines[3:5]] == [["bank", "stop", "65.32%"], ["bank", "51.01%", "14.31%"]]


@pytest.mark.parametrize(
    ("mode", "meaning"),
    [("duel", "chance to win the duel"), ("endless", "score still to come"), ("full", "no choices")],
)
def test_analyse_says_what_its_values_mean(command, file_of, mode, meaning):
    assert meaning in command("analyse", file_of(played(fresh(mode, dice=stock_dice()), 2))).text


@pytest.mark.parametrize("name", ["analyse", "review"])
def test_estimates_for_unfitted_dice_say_so(command, file_of, name):
    assert "rough" in command(name, file_of(played(fresh("duel", dice=read_pack(PACK)), 2))).text


def test_analyse_names_the_file_that_has_no_choice(command, file_of):
    assert "game.json: " in command("analyse", file_of(played(fresh(), 1))).refusal


@pytest.mark.parametrize("mode", ["duel", "endless"])
def test_review_prints_each_graded_move(command, file_of, mode):
    file = file_of(played(fresh(mode, dice=stock_dice()), 24))
    graded = [(str(d["move"]), d["grade"]) for d in command("review", file, "--json").json["decisions"] if d["grade"]]
    rows = [line.split() for line in command("review", file).text.splitlines() if line.startswith(" ")]
    assert [(row[0], row[-1]) for row in rows] == graded != []


def test_review_of_a_game_with_no_moves(command, file_of):
    assert "in 0 decisions" in command("review", file_of(fresh("duel", dice=stock_dice()))).text


@pytest.mark.parametrize(("mode", "result"), [("duel", "random wins"), ("endless", "Mean score")])
def test_arena(command, mode, result):
    text = command("arena", "random", "threshold", "--games", 1, "--mode", mode, "--house-rule", "second-wind").text
    assert "95% interval" in next(line for line in text.splitlines() if line.startswith(result))


def test_balance_has_a_table_and_a_chart(command, tmp_path):
    quick_to_solve = tmp_path / "pack.toml"
    quick_to_solve.write_text('[trance-1]\ndice = 6\nfaces = ["fail", "fail", "fail", "stop", "a", "b"]\ncombo = 10')
    lines = command("balance", "--dice", quick_to_solve, "--only", "trance-1").text.splitlines()
    chart = {line.split("|")[0].strip(): line.split("|")[1:] for line in lines if "|" in line}
    assert len(chart) == 9
    assert lines[4].split() == ["trance-1", "6d6", *chart["fresh"][1].split()]
    assert chart["fresh"][0].count("#") > chart["vulnerability 5"][0].count("#")


def test_fit_and_bench_pass_their_flags_on(command, monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(
        ai.evaluator.fitting, "fit", lambda *given, effort, progress: calls.append((*given, effort)) or {"bytes": 9}
    )
    monkeypatch.setattr(
        ai.arena.bench, "bench_solver", lambda baseline, dice, progress: {baseline: dice["thrill-3"].combo}
    )
    assert command("fit", "--dice", PACK, "--out", tmp_path / "f", "--seed", 4, "--quick").text == "bytes  9\n"
    assert calls == [(read_pack(PACK), tmp_path / "f", 4, "quick")]
    assert command("bench", "solver", "--baseline", "other", "--dice", PACK, "--json").json == {"other": 200}


def test_any_figures_can_be_printed():
    data = {"p99_ms": {"1280x720": 4.56789}, "frames": 12000, "exact": True, "range": [0.25, None]}
    assert list(figures(data)) == [
        "p99 ms",
        "  1280x720  4.568",
        "frames      12,000",
        "exact       yes",
        "range       0.25, -",
    ]
