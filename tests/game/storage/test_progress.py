"""What is kept beside the games: rungs, series, colours, drills and habits. And taking moves back."""

from dataclasses import replace

import pytest

from game.rules.errors import BadInput
from game.rules.moves import Choose
from game.storage.formats.record import MARKS, Player
from game.storage.formats.series import Series
from game.storage.progress.drills import Drill
from game.storage.store import GAMES_FILE
from tests.game.storage.playing import ADA, BO, fresh, knockout, played, run_scoring, saved, scripted

MAGPIE = Player("Magpie", "magpie")


def rung(winner=0, player=ADA, marks=()):
    return knockout(winner, (player, MAGPIE), rung=True, marks=frozenset(marks))


def drill(moves):
    return Drill(played(fresh("duel"), moves), Choose("trance-1"), 0.03, "stop in time")


def shortened(record, by, *marks):
    return replace(record, moves=record.moves[:-by], marks=frozenset(marks))


def test_only_a_win_on_the_ladder_is_a_rung_and_it_outlives_its_game(store):
    saved(store, knockout(0, (ADA, MAGPIE)))
    saved(store, rung(winner=1))
    assert store.rungs("Ada") == {}
    first, second = saved(store, rung()), saved(store, rung())
    assert (store.won_new_rung(first.id), store.won_new_rung(second.id)) == (True, False)
    store.delete_game(first.id)
    assert (store.rungs("ada"), store.rungs("Bo"), store.rivals_beaten()) == ({"magpie": True}, {}, {"magpie"})


@pytest.mark.parametrize("mark", MARKS)
def test_help_still_wins_a_rung_but_a_look_at_the_dice_does_not(store, mark):
    saved(store, rung(marks=[mark]))
    assert store.rungs("Ada") == ({"magpie": False} if mark in ("hints", "tutor", "win-chance") else {})


def test_a_rung_once_won_unaided_stays_so_through_a_join(store):
    for game in (rung(marks=["hints"]), rung(player=BO), rung(player=BO, marks=["hints"])):
        saved(store, game)
    store.keep_person(replace(BO, colour="mint"))
    store.rename_player("Bo", "Ada")
    assert (store.rungs("Ada"), store.person("Ada").colour) == ({"magpie": True}, "mint")


def test_a_series_always_has_a_game_to_continue_until_it_is_won(launch):
    game, seeds, openers = fresh("duel", (ADA, BO), series=Series(3)), set(), []
    for loser in (1, 0, 1):
        seeds.add(game.seed)
        openers.append((game.start.dom, game.start.to_move))
        last = saved(launch(), scripted(game, f"resign {loser}"))
        store = launch()
        if sequel := store.sequel(last.id):
            assert store.unfinished() == [sequel]
            game = store.load(sequel.id)
    assert (last.series, last.players, len(seeds)) == (Series(3, (1, 1)), (ADA, BO), 3)
    assert openers == [(0, 0), (0, 1), (0, 0)]  # the Dom stays, and the loser picks first
    assert (store.unfinished(), store.statistics("Ada").friends) == ([], {"Bo": (2, 1)})


def test_a_game_branched_from_a_review_is_in_no_series(store):
    game = fresh("duel", (ADA, BO), series=Series(3), marks=frozenset(["review"]))
    saved(store, scripted(game, "resign 0"))
    assert (store.summary(game.id).series, store.unfinished()) == (None, [])


def test_a_drill_comes_back_until_it_is_solved(launch, folder):
    first, second = drill(3), drill(6)
    launch().keep_drills("Ada", [first, second, first])
    store = launch()

    def due():
        return [len(found.record.moves) for found in store.due_drills("ada")]

    assert (due(), store.due_drills("Bo")) == ([6, 3], [])
    assert (store.answer_drill("Ada", store.due_drills("Ada")[0], solved=False), due()) == ((0, 0), [3, 6])
    assert (store.answer_drill("Ada", first, solved=True), due()) == ((1, 1), [6])
    assert store.answer_drill("Ada", drill(9), solved=True) == (2, 2)
    store.keep_drills("Ada", [first])
    assert (store.answer_drill("Ada", second, solved=False), due()) == ((0, 2), [6])
    assert (launch().drill_streak("Ada"), store.due_drills("Ada")[0].record.seed) == ((0, 2), None)
    store.delete_player("Ada")
    assert b"stop in time" not in (folder / GAMES_FILE).read_bytes()


def test_habits_are_each_players_own_and_costliest_first(store):
    first, second = saved(store, knockout(0, (ADA, BO))), saved(store, knockout(0, (BO, ADA)))
    store.save_habits(first.id, ({"timid": 0.25, "greedy": 0.5}, {"timid": 9}))
    store.save_habits(second.id, ({"timid": 9}, {"timid": 0.5, "greedy": 0}))
    assert store.statistics("Ada").habits == (("timid", 0.375, None), ("greedy", 0.25, None))


def test_progress_is_the_best_of_unmarked_games(store):
    saved(store, run_scoring(120, marks=frozenset(["hints"])))
    for game in (run_scoring(90), run_scoring(30), knockout(0), knockout(1), knockout(0), knockout(0)):
        saved(store, game)
    progress = store.statistics("Ada").progress
    assert [progress[key] for key in ("big-turn", "streak", "ladder", "daily")] == [90, 2, 1, 0]


def test_taking_back_rewrites_the_one_saved_game(store, launch):
    record = saved(store, scripted(fresh("duel"), "choose trance-1"))
    store.take_back(record := shortened(record, 1))
    assert launch().load(record.id) == record
    record = saved(store, played(scripted(record, "choose thrill-1"), 5))
    store.take_back(record := shortened(record, 3, "take-back"))
    (only,) = launch().unfinished()
    assert (only.id, only.moves, only.marks) == (record.id, 3, {"take-back"})
    saved(store, played(replace(record, marks=frozenset())))
    assert [game.marks for game in launch().history()] == [{"take-back"}]
    assert store.notices() == []


def test_another_window_cannot_splice_its_moves_onto_a_rewritten_game(launch):
    one, two = launch(), launch()
    record = saved(one, scripted(fresh("duel"), "choose trance-1"))
    theirs = two.load(record.id)
    one.take_back(record := shortened(record, 1))
    ours = saved(one, scripted(record, "choose thrill-1"))
    theirs = saved(two, played(theirs, 1))
    assert {one.load(game.id).moves for game in one.unfinished()} == {ours.moves, theirs.moves}


def test_taking_back_what_another_window_has_rolled_on_from_marks_the_game(launch):
    one, two = launch(), launch()
    record = saved(one, scripted(fresh("duel"), "choose trance-1"))
    saved(two, played(two.load(record.id), 1))
    one.take_back(shortened(record, 1))
    assert one.summary(record.id).marks == {"take-back"}


@pytest.mark.parametrize("record", [run_scoring(30), played(fresh(daily="2026-03-01"), 5)], ids=["finished", "daily"])
def test_some_games_allow_no_taking_back(store, record):
    saved(store, record)
    with pytest.raises(BadInput, match="taken back"):
        store.take_back(shortened(record, 1))
    assert store.load(record.id) == record
