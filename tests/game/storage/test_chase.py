"""High scores, marks, the daily run, statistics and achievements."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.advice import LEVELS
from game.rules.dice import arcade_dice
from game.rules.position import TWISTS
from game.storage.formats.record import MARKS, Player, final_position
from game.storage.progress.achievements import Tracker
from game.storage.progress.daily import daily_record, share_line
from game.storage.progress.scores import table_of
from tests.game.storage.playing import ADA, BO, MASTER, STARTER, fresh, knockout, played, run_scoring, saved, scripted

DAY = "2026-03-01"


def scores(store, record):
    return [game.score for game in store.high_scores(table_of(record))]


def achievements(store, name="Ada"):
    return {achievement.key for achievement, _ in store.statistics(name).achievements}


def test_a_table_is_best_first_and_each_entry_replays(store):
    runs = [saved(store, run_scoring(score)) for score in (60, 120, 30, 60)]
    assert scores(store, runs[0]) == [120, 60, 60, 30]
    assert [store.rank(run.id) for run in runs] == [2, 1, 4, 3]
    (best,) = store.high_scores(table_of(runs[0]), limit=1)
    assert (best.players[0].name, best.rounds, store.load(best.id)) == ("Ada", 3, runs[1])


def test_level_house_rules_and_dice_each_have_their_own_table(store):
    other_dice = STARTER.changed({"thrill-3": replace(STARTER["thrill-3"], combo=500)})
    runs = [
        run_scoring(30),
        run_scoring(60, players=(ADA, Player("Computer", "novice"))),
        run_scoring(90, rules=["second-wind"]),
        run_scoring(120, dice=other_dice, pack="wild"),
    ]
    for run in runs:
        saved(store, run)
    assert [scores(store, run) for run in runs] == [[30], [60], [90], [120]]
    assert store.tables() == [table_of(run) for run in reversed(runs)]


def test_a_rule_or_pack_name_that_changes_nothing_shares_the_table(store):
    saved(store, run_scoring(30))
    assert scores(store, saved(store, run_scoring(60, rules=["mercy"], pack="a copy"))) == [60, 30]


@pytest.mark.parametrize("mark", MARKS)
def test_a_marked_game_is_kept_but_sets_no_score_and_earns_nothing(store, mark):
    run = saved(store, run_scoring(60, marks=frozenset([mark])))
    saved(store, knockout(0, marks=frozenset([mark])))
    assert store.load(run.id).marks == {mark}
    assert scores(store, run) == store.tables() == store.best_pace(fresh()) == []
    assert store.rank(run.id) is store.statistics("Ada").best_score is None
    assert achievements(store) == set()


def test_a_mark_outlasts_a_restart_and_a_copy_that_lacks_it(launch):
    record = saved(launch(), played(fresh(), 4))
    saved(launch(), replace(record, marks=frozenset(["hints"])))
    store = launch()
    saved(store, played(record))
    assert (store.summary(record.id).marks, store.rank(record.id)) == ({"hints"}, None)


def test_unfinished_and_set_up_runs_have_no_rank(store):
    unfinished = saved(store, played(fresh(), 20))
    head_start = saved(store, run_scoring(30, start={"meters": [{}, {"damage": 900}]}))
    assert store.rank(unfinished.id) is store.rank(head_start.id) is None


def test_the_pace_to_beat_is_this_players_best_other_run(store):
    best = saved(store, run_scoring(90))
    saved(store, run_scoring(30))
    saved(store, run_scoring(120, players=(BO, MASTER)))
    assert (store.best_pace(fresh()), store.best_pace(best)) == ([0, 90], [0, 30])


def test_the_daily_run_is_the_same_for_everyone():
    ada, bo = daily_record(DAY, "Ada"), daily_record(DAY, "Bo")
    assert ada.seed == bo.seed == "daily-2026-03-01"
    assert (ada.start, ada.start.dice, ada.players[1].rival) == (bo.start, arcade_dice(), "ladder")


def test_each_days_gauntlet_has_one_twist_and_not_the_last_days():
    days = [daily_record(f"2026-03-{day:02}", "Ada").start for day in range(1, 15)]
    assert all(day.gauntlet and len(day.house_rules & set(TWISTS)) == 1 for day in days)
    assert all(one.house_rules != other.house_rules for one, other in pairwise(days))
    assert {rule for day in days for rule in day.house_rules} >= set(TWISTS)


def test_gauntlets_plain_runs_and_each_days_run_never_share_a_table(store):
    rivals = (ADA, Player("Rivals", "ladder"))
    days = [scripted(daily_record(day, "Ada"), "resign 0") for day in (DAY, "2026-03-07")]
    earlier = run_scoring(30, players=(BO, MASTER), rules=["second-wind"], daily=DAY)
    runs = [*days, earlier, scripted(replace(days[0], moves=(), daily=None, id="free"), "resign 0")]
    runs += [run_scoring(60, players=rivals, rules=[rule]) for rule in ("gauntlet", "second-wind")]
    for run in runs:
        saved(store, run)
    assert [[game.id for game in store.high_scores(table_of(run))] for run in runs] == [[run.id] for run in runs]
    assert [game.id for plain in (False, True) for game in store.daily_scores(DAY, plain)] == [days[0].id, earlier.id]
    assert table_of(fresh(players=rivals, rules=["gauntlet", "second-wind"])) == table_of(runs[4])


def test_a_gauntlet_is_shared_stage_by_stage_and_gives_away_no_roll():
    run = fresh(rules=["gauntlet"], start={"chooser": 0, "meters": [{}, {"damage": 990}]}, daily=DAY)
    run = scripted(played(scripted(run, *GIVE_UP), 2), "resign 0")
    line = "Upper Hand daily 2026-03-01: 1,020 points, Gold medal | Magpie in 1 > retired against Ember"
    assert share_line(run, final_position(run), "Gold") == line
    assert share_line(replace(run, marks=frozenset(["seed"])), final_position(run)).endswith("(practice)")


def test_only_the_first_daily_try_counts(store):
    assert not store.daily_tried(DAY, "Ada")
    first = saved(store, played(daily_record(DAY, "Ada")))
    second = saved(store, played(daily_record(DAY, "Ada")))
    friend = saved(store, played(daily_record(DAY, "Bo")))
    assert [game.id for game in store.daily_scores(DAY)] == [first.id, friend.id]
    assert store.summary(second.id).marks == {"seed"}


def test_deleting_or_renaming_gives_no_second_daily_try(store):
    saved(store, played(daily_record(DAY, "Ada"), 3))
    store.rename_player("Ada", "Augusta")
    store.delete_history()
    assert store.daily_tried(DAY, "Augusta")
    assert not store.daily_tried("2026-03-02", "Augusta")


def test_a_try_belongs_to_the_player_who_made_it(store):
    hers = saved(store, run_scoring(30, daily=DAY))
    store.rename_player("Ada", "Bea")
    assert (store.daily_tried(DAY, "Ada"), store.daily_tried(DAY, "Bea")) == (False, True)
    new = saved(store, run_scoring(60, daily=DAY))
    assert [store.daily_tries(name)[DAY].id for name in ("Bea", "Ada")] == [hers.id, new.id]


def test_a_friends_record_of_the_daily_uses_up_no_try(store):
    saved(store, run_scoring(30, daily=DAY, marks=frozenset(["load"])))
    assert not store.daily_tried(DAY, "Ada")


@pytest.mark.parametrize("names", [("Ada", "Bo"), ("Bo", "Ada")])
def test_joined_players_have_one_first_try_a_day(store, names):
    first = saved(store, run_scoring(30, daily=DAY))
    saved(store, run_scoring(90, players=(BO, MASTER), daily=DAY))
    saved(store, run_scoring(60, players=(BO, MASTER), daily="2026-03-02"))
    store.rename_player(*names)
    assert [game.id for game in store.daily_scores(DAY)] == [first.id]
    assert [game.score for _, game in sorted(store.daily_tries(names[1]).items())] == [30, 60]


def test_a_day_counts_once_its_run_is_knocked_out_or_has_cleared_a_stage(store):
    near_relief = {"chooser": 0, "meters": [{}, {"damage": 990}]}
    saved(store, scripted(daily_record("2026-03-01", "Ada"), "resign 0"))
    saved(store, run_scoring(120, daily="2026-03-02"))
    saved(store, scripted(fresh(start=near_relief, daily="2026-03-03"), *GIVE_UP))
    saved(store, scripted(fresh(start={"meters": [{"damage": 1010}, {}], "chooser": 0}, daily="2026-03-04"), *FALL))
    assert (store.daily_days("Ada"), store.statistics("Ada").progress["daily"]) == ({"2026-03-03", "2026-03-04"}, 2)


def test_a_result_is_one_line_that_owns_up_to_its_marks():
    run = run_scoring(90, daily=DAY)
    line = "Upper Hand daily 2026-03-01: 90 points in 3 rounds, 0 reliefs"
    assert share_line(run, final_position(run)) == line
    assert share_line(replace(run, marks=frozenset(["hints"])), final_position(run)) == f"{line} (hints)"


def test_statistics(store):
    games = [knockout(0), knockout(0), knockout(1, (BO, ADA)), knockout(1), knockout(0, (ADA, BO)), run_scoring(60)]
    for game in games:
        saved(store, game)
    store.save_ratings(games[0].id, (71.0, 99.0))
    store.save_ratings(games[2].id, (50.0, 82.5))
    ada = store.statistics("Ada")
    assert (ada.games, ada.wins, ada.losses, ada.streak, ada.best_streak, ada.runs) == (6, 4, 1, 1, 3, 1)
    assert (ada.rivals, ada.friends) == ({"master": (2, 1)}, {"Bo": (2, 0)})
    assert [rating for _, rating in ada.ratings] == [71.0, 82.5]
    assert ada.favourites == (("thrill-1", 1), ("trance-1", 1))


def test_each_rating_goes_to_its_own_seat_and_may_be_absent(store):
    first, second = saved(store, knockout(0, (ADA, BO))), saved(store, knockout(0, (ADA, BO)))
    store.save_ratings(first.id, (71.0, 0.0))
    store.save_ratings(second.id, (None, 40))
    assert [[rating for _, rating in store.statistics(name).ratings] for name in ("Ada", "Bo")] == [[71], [0, 40]]


@pytest.mark.parametrize("mark", ["review", "load"])
def test_a_game_taken_up_part_way_is_in_nobodys_statistics(store, mark):
    before = store.statistics("Ada")
    for game in (knockout(1, marks=frozenset([mark])), run_scoring(60, marks=frozenset([mark]))):
        store.save_ratings(saved(store, game).id, (50.0, 50.0))
    assert store.statistics("Ada") == before


def test_roll_offs_count_apart_from_duels(store):
    saved(store, scripted(fresh("roll-off"), *["d10 9 0", "d10 0 0"] * 3))
    ada = store.statistics("Ada")
    assert (ada.roll_offs, ada.wins, ada.streak, ada.rivals) == ((1, 0), 0, 0, {})


def test_an_achievement_is_earned_once_and_by_a_person(store):
    first, second = saved(store, knockout(0)), saved(store, knockout(0))
    lost = saved(store, knockout(1))
    assert {(name, feat.key) for name, feat in store.earned(first.id)} == {
        ("Ada", "knockout"),
        ("Ada", "master"),
        ("Ada", "unscathed"),
    }
    assert store.earned(second.id) == store.earned(lost.id) == []


def test_a_resignation_is_a_win_but_no_feat(store):
    saved(store, scripted(fresh("duel"), "resign 1"))
    assert (store.statistics("Ada").wins, achievements(store)) == (1, set())


def test_career_achievements_wait_for_their_last_game(store):
    for level in LEVELS:
        assert "ladder" not in achievements(store)
        saved(store, knockout(0, (ADA, Player("Computer", level))))
    assert achievements(store) & {"ladder", "streak"} == {"ladder"}
    saved(store, knockout(0))
    assert "streak" in achievements(store)
    for day in range(1, 8):
        assert "daily" not in achievements(store)
        saved(store, played(daily_record(f"2026-03-0{day}", "Ada")))
    assert "daily" in achievements(store)


COMBO, BUST = "roll a b 30 30 30", "roll fail fail fail fail fail"
SET_300 = ["choose trance-1", COMBO, "bank", "roll a b stop 30 30", "stop"]
FALL = ["choose thrill-1", BUST]
GIVE_UP = ["choose trance-1", "roll stop 30 a a a", "stop", "roll stop a a a a", "stop"]


@pytest.mark.parametrize(
    ("record", "feats"),
    [
        (scripted(fresh("duel"), *GIVE_UP), set()),
        (scripted(fresh("duel"), *SET_300), {(0, "double-combo")}),
        (
            scripted(fresh("duel"), *SET_300, *["roll 30 30 30 30 30", "bank"] * 2, "roll stop 30 30 a a", "stop"),
            {(0, "double-combo"), (1, "chase"), (1, "big-turn")},
        ),
        (scripted(fresh("duel", start={"meters": [{"vulnerability": 4}, {}]}), *GIVE_UP), {(0, "tightrope")}),
        (
            scripted(fresh("duel", start={"meters": [{"damage": 1001}] * 2}), "choose thrill-1", BUST),
            {(1, "knockout"), (1, "comeback"), (1, "quick")},
        ),
        (scripted(fresh(start={"chooser": 0, "meters": [{}, {"damage": 3270}]}), *GIVE_UP), {(0, "reliefs")}),
        (
            scripted(fresh("roll-off"), *["d10 0 1", "d10 9 0"] * 2, *["d10 9 0", "d10 0 0"] * 3),
            {(0, "turnaround")},
        ),
    ],
)
def test_feats(record, feats):
    tracker = Tracker(record.start)
    tracker.follow(record.moves)
    assert tracker.feats == feats
