"""Saving, continuing, renaming and deleting."""

import time
from dataclasses import replace

import pytest

from game.rules.errors import BadInput
from game.rules.moves import Resign
from game.rules.position import MODES
from game.session.match import Match
from game.storage.formats.record import Player
from game.storage.formats.series import Series
from game.storage.progress.scores import table_of
from game.storage.store import GAMES_FILE
from tests.game.storage.playing import (
    ADA,
    BO,
    MASTER,
    fresh,
    knockout,
    moves_of,
    played,
    run_scoring,
    saved,
    scripted,
)

ODD_NAMES = [
    "Robert'); DROP TABLE games;--",
    "山田 太郎",
    "👩‍👩‍👧 🎲",
    "مريم",
    "%_\\",
    "../..",
    "007",
    "1e3",
    "é" * 200,
]


@pytest.mark.parametrize("mode", MODES)
def test_every_move_is_there_for_the_next_launch(launch, mode):
    playing, watching = launch(), launch()
    for count, (record, position) in enumerate(moves_of(fresh(mode)), 1):
        playing.save(record)
        if count < 30 or position.phase == "over":
            assert watching.load(record.id) == record
            assert [game.id for game in watching.unfinished()] == ([] if position.phase == "over" else [record.id])
    assert [(game.id, game.winner) for game in watching.history()] == [(record.id, position.winner)]
    assert playing.notices() == watching.notices() == []


def test_a_continued_game_goes_on_under_its_own_id(launch):
    record = saved(launch(), played(fresh(), 25))
    later = launch()
    whole = saved(later, played(later.load(record.id)))
    assert launch().load(record.id) == whole == played(record)
    assert later.rank(record.id) == 1


def test_another_game_does_not_replace_the_first(store):
    first, second = saved(store, played(fresh(), 5)), saved(store, played(fresh("duel"), 5))
    assert [game.id for game in store.unfinished()] == [second.id, first.id]


def test_a_finished_game_counts_once_however_often_it_is_saved(launch):
    record = played(fresh())
    for store in (launch(), launch()):
        saved(store, saved(store, record))
    assert len(store.history()) == store.statistics("Ada").runs == 1


def test_two_copies_that_part_ways_in_one_game_keep_both(launch):
    one, two = launch(), launch()
    record = saved(one, fresh())
    first = saved(one, scripted(record, "choose trance-1"))
    second = saved(two, scripted(record, "choose thrill-1"))
    second = saved(two, played(second))
    assert "Both are kept" in two.notices()[0]
    assert one.load(record.id) == first
    (fork,) = one.history()
    assert one.load(fork.id).moves == second.moves
    assert fork.marks == {"load"}
    assert two.rank(record.id) is None


def test_a_game_deleted_in_another_copy_is_saved_whole_by_its_next_move(launch):
    one, two = launch(), launch()
    record = saved(one, played(fresh(), 9))
    two.delete_history()
    record = saved(one, played(record, 1))
    assert two.load(record.id) == record


@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_a_name_stays_text(store, name):
    saved(store, run_scoring(30))
    record = saved(store, run_scoring(60, players=(Player(name), MASTER)))
    assert store.load(record.id).players[0].name == name
    assert store.players() == [name, "Ada"]
    assert store.statistics(name).best_score == 60
    store.delete_player(name)
    assert store.players() == ["Ada"]


def test_accents_typed_either_way_are_one_name(store):
    for name in ("Zo\u00eb", "Zoe\u0308"):
        saved(store, run_scoring(30, players=(Player(name), MASTER)))
    assert store.players() == ["Zo\u00eb"]


def test_control_codes_leave_a_name(store):
    saved(store, run_scoring(30, players=(Player(" A\0d\x1b\udc80a\n"), MASTER)))
    assert store.players() == ["Ada"]


def test_a_new_name_reaches_scores_replays_and_settings(store):
    record = saved(store, run_scoring(60))
    saved(store, knockout(0))
    store.save_settings(replace(store.settings, names=("Ada", "Bo")))
    store.rename_player("Ada", "Augusta")
    assert store.players() == ["Augusta"]
    assert store.load(record.id).players[0].name == store.settings.names[0] == "Augusta"
    assert store.high_scores(table_of(record))[0].players[0].name == "Augusta"
    assert store.statistics("Augusta").achievements
    assert store.statistics("Ada").games == 0


def test_renaming_to_a_known_name_joins_the_two(store):
    saved(store, knockout(0))
    saved(store, knockout(0, (BO, MASTER)))
    store.rename_player("Bo", "Ada")
    assert (store.players(), store.statistics("Ada").wins) == (["Ada"], 2)


def test_a_deleted_name_leaves_the_file_but_a_friend_keeps_their_games(store, folder):
    secret = Player("Secret Identity")
    saved(store, knockout(0, (secret, MASTER)))
    saved(store, knockout(1, (secret, ADA)))
    store.delete_player(secret.name)
    assert [game.players[0].name for game in store.history()] == ["Former player"]
    assert store.statistics("Ada").friends == {"Former player": (1, 0)}
    store.close()
    assert secret.name.encode() not in (folder / GAMES_FILE).read_bytes()


def test_a_deleted_game_takes_its_score_with_it(store):
    low, high = saved(store, run_scoring(30)), saved(store, run_scoring(90))
    store.delete_game(high.id)
    assert (store.rank(low.id), store.statistics("Ada").best_score) == (1, 30)
    with pytest.raises(BadInput, match="no longer"):
        store.load(high.id)


def test_deleting_all_history_keeps_the_settings(store, launch):
    store.save_settings(replace(store.settings, speed="fast"))
    saved(store, knockout(0))
    saved(store, played(fresh(), 3))
    store.delete_history()
    later = launch()
    assert later.history() == later.unfinished() == later.players() == later.tables() == []
    assert later.settings.speed == "fast"


@pytest.mark.parametrize("spelling", ["robin", "ROBIN", " Robin ", "\uff32obin"])
def test_a_name_is_one_player_in_any_case_or_form(store, spelling):
    day = "2026-03-01"
    saved(store, run_scoring(60, players=(Player("Robin"), MASTER), daily=day))
    second = saved(store, run_scoring(90, players=(Player(spelling), MASTER), daily=day))
    assert (store.players(), store.statistics(spelling).runs, store.best_pace(second)) == (["Robin"], 2, [0, 60])
    assert store.summary(second.id).marks == {"seed"}


def test_a_player_can_change_the_case_of_their_name(store):
    saved(store, knockout(0))
    store.rename_player("Ada", "ADA")
    assert (store.players(), store.history()[0].players[0].name) == (["ADA"], "ADA")


def test_the_latest_game_is_the_last_played_whatever_the_clock_said(store, monkeypatch):
    next_year = time.time() + 365 * 86400
    with monkeypatch.context() as clock:
        clock.setattr(time, "time", lambda: next_year)
        saved(store, knockout(1, (BO, ADA)))
        saved(store, played(fresh(players=(BO, MASTER)), 5))
    lost, begun = saved(store, knockout(1)), saved(store, played(fresh(), 5))
    assert (store.history()[0].id, store.unfinished()[0].id) == (lost.id, begun.id)
    assert (store.players(), store.statistics("Ada").streak) == (["Ada", "Bo"], 0)


def test_two_who_have_met_are_not_joined(store):
    saved(store, knockout(0, (ADA, BO)))
    store.rename_player("Bo", "ada")
    assert (store.have_met("bo", "Ada"), store.history()[0].players) == (True, (ADA, BO))


def test_a_real_former_player_is_not_mixed_up_with_deleted_ones(store):
    real = Player("Former player")
    saved(store, knockout(0, (ADA, real)))
    saved(store, knockout(1, (ADA, BO)))
    store.delete_player("Bo")
    assert store.statistics("Ada").friends == {"Former player": (1, 0), "Former player (deleted)": (0, 1)}
    assert [store.head_to_head(game.players, "duel") for game in store.history()] == [(0, 0), (1, 0)]


@pytest.mark.parametrize("kind", [{"rung": True}, {"series": Series(1), "players": (ADA, BO)}], ids=["rung", "series"])
def test_a_second_window_announces_only_what_is_stored(launch, kind):
    one, two = launch(), launch()
    record = saved(one, fresh("duel", **kind))
    match = Match(two.load(record.id), two)
    saved(one, scripted(record, "choose trance-1"))
    match.play(Resign(1))
    assert (match.kind.title, match.kind.prizes(match.record, two), match.record.series) == ("Duel", (), None)


def test_help_in_one_window_is_owned_up_to_in_the_other(launch):
    one, two = launch(), launch()
    record = saved(one, fresh("duel", rung=True))
    match = Match(two.load(record.id), two)
    saved(one, replace(record, marks=frozenset(["hints"])))
    match.play(Resign(1))
    assert "with help" in match.kind.prizes(match.record, two)[0]
