"""The daily run's screen, medals and streak."""

from dataclasses import replace

import pytest

from game.advice import LEVELS, Decision, Pending
from game.rules.moves import Resign
from game.rules.position import Position
from game.scenes.screens.replay import Replay
from game.session.daily_standing import medal_of
from game.storage.formats.record import Player, final_position
from game.storage.progress import daily
from tests.game.storage.playing import ADA, MASTER, fresh, next_move, played, run_scoring, saved, scripted
from tests.game.storage.runs import RIVALS, cleared, ended, new_run

DAY = "2026-03-10"
NAMES = {"names": ("Ada", "Bo")}
PARS = {"novice": 90, "casual": 30, "expert": 120, "master": 60}


@pytest.fixture(autouse=True)
def today(monkeypatch):
    days = [DAY]
    monkeypatch.setattr(daily, "today", lambda: days[-1])
    return days


def set_pars(store, date=DAY):
    """Those of edition 1, which `try_scoring` and `played_out` are tries at."""
    for level, score in PARS.items():
        store.save_daily_par(date, run_scoring(score, players=(Player(level, level), RIVALS), rules=["gauntlet"]))


def set_score_to_beat(store, stages=3):
    run = ended(new_run(Player("Zenith", "master")), stages)
    store.save_daily_par(DAY, run)
    return final_position(run).duel.score


def try_scoring(score, date=DAY, **details):
    return run_scoring(score, players=(ADA, RIVALS), rules=["gauntlet"], daily=date, **details)


def played_out(date):
    """A try that counts for the streak."""
    return played(fresh(players=(ADA, RIVALS), rules=["gauntlet"], daily=date))


def retire(game):
    game.app.match.play(Resign(0))
    game.app.host.go_to(game.app.match)
    game.frame()


def test_master_plays_the_seed_once_without_being_shown_it(opened, advisor, monkeypatch):
    asked = []

    def ponder(position, level):
        asked.append((position, level))
        return Pending(answer=Decision(Resign(0) if position.round > 2 else next_move(level, position)))

    game = opened(settings=NAMES)
    monkeypatch.setattr(advisor, "ponder", ponder)
    game.click("Daily run")
    game.until(lambda: game.control("watch:master"))
    assert {type(position) for position, _ in asked} == {Position}
    assert {level for _, level in asked} == {"master", "ladder"} == {*game.app.store.daily_pars(DAY, 2), "ladder"}
    asked.clear()
    opened(settings=NAMES).click("Daily run")
    assert asked == []


def test_the_levels_runs_are_hidden_until_the_try_ends(opened):
    set_score_to_beat(store := opened().app.store)
    begun = saved(store, played(daily.daily_record(DAY, "Ada"), 3))
    assert store.daily_par_run(DAY, 2, "master", "Ada") is store.daily_par_run(DAY, 2, "master", "Bo") is None
    game = opened(settings=NAMES)
    for name in ("Daily run", "watch:master"):
        game.click(name)
    assert game.says("hidden until your try ends")
    game.click("Continue")
    assert game.app.match.record.id == begun.id
    retire(game)
    for name in ("Medals", "watch:master"):
        game.click(name)
    assert isinstance(game.app.scene, Replay)


@pytest.mark.parametrize(("score", "medal"), [(30, "Bronze"), (60, "Silver"), (90, "Gold"), (120, "Diamond")])
def test_in_edition_one_the_sorted_scores_are_the_medals(opened, score, medal):
    set_pars(store := opened().app.store)
    set_score_to_beat(store)
    saved(store, try_scoring(score))
    saved(store, played_out("2026-03-09"))
    saved(store, played_out("2026-03-08"))
    game = opened(settings=NAMES | {"large_text": True})
    assert game.says(f"Today’s daily: {medal} medal") and game.says("2-day streak")
    for name in ("Daily run", "Copy result"):
        game.click(name)
        game.check_layout()
        game.check_contrast()
    assert game.says(f"daily {DAY}: {score} points, {medal} medal")


@pytest.mark.parametrize(
    "run", [try_scoring(120, marks=frozenset(["hints"])), run_scoring(120, daily=DAY)], ids=["marked", "earlier kind"]
)
def test_some_tries_earn_no_medal(menus, run):
    set_pars(store := menus.app.store)
    assert medal_of(store.summary(saved(store, run).id), store.daily_pars(DAY, 1)) is None


@pytest.mark.parametrize(
    ("stages", "medal", "news"),
    [(1, None, "One stage short of Bronze"), (2, "Bronze", "points behind Zenith"), (5, "Silver", "You beat Zenith’s")],
)
def test_medals_go_by_the_stages_cleared(opened, stages, medal, news):
    set_pars(store := opened().app.store)
    set_score_to_beat(store)
    run = saved(store, ended(new_run(daily=DAY), stages))
    game = opened(settings=NAMES | {"large_text": True})
    assert game.says(f"Today’s daily: {medal} medal" if medal else "Today’s daily: done") and game.says("1-day streak")
    game.app.host.go_to(run)
    game.frame()
    assert game.says(news)
    game.click("Medals")
    assert game.says(news)
    game.check_layout()
    game.check_contrast()


def test_the_score_to_beat_follows_a_change_of_language(opened):
    set_score_to_beat(opened().app.store)
    game = opened(settings=NAMES)
    game.click("Daily run")
    game.click("start")
    assert game.says("Zenith")
    game.app.change_settings(language="ru")
    assert game.says("Зенит") and not game.says("Zenith")


def test_game_over_writes_the_day_as_the_other_screens_do(opened):
    game = opened(settings=NAMES, record=ended(new_run(daily=DAY), 1))
    assert game.says("DAILY RUN · 10 MAR 2026")


def test_a_win_is_the_top_medal_before_overtime_is_settled_but_not_with_help(menus):
    store = menus.app.store
    run = saved(store, cleared(new_run(daily=DAY), 7))
    assert medal_of(store.summary(run.id), {}) is None
    run = saved(store, cleared(run, 8))
    assert medal_of(store.summary(run.id), {}) == "Diamond"
    assert medal_of(replace(store.summary(run.id), marks=frozenset(["hints"])), {}) is None


def test_a_score_to_beat_that_is_set_late_is_shown_at_game_over_and_announced(opened, advisor, monkeypatch):
    thought = Pending()
    monkeypatch.setattr(advisor, "ponder", lambda position, level: thought)
    game = opened(settings=NAMES)
    game.app.host.go_to(saved(game.app.store, ended(new_run(daily=DAY), 4)))
    game.frame()
    assert game.says("Silver medal") and game.says("Zenith is still playing")
    thought.answer = Decision(Resign(0))
    game.until(lambda: game.says("You beat Zenith’s 0"), patience=5)
    assert game.says("Ada beat Zenith in the daily run of 10 Mar 2026")


@pytest.mark.parametrize(
    ("days", "count"), [([], 0), ([10], 1), ([8, 9], 2), ([8, 9, 10], 3), ([7, 8], 0), ([7, 9, 10, 11], 2)]
)
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(days, count):
    assert daily.days_in_a_row([f"2026-03-{day:02}" for day in days], DAY) == count


def test_retiring_at_once_is_told_that_the_day_does_not_count(opened):
    game = opened(settings=NAMES)
    for name in ("Daily run", "Start"):
        game.click(name)
    retire(game)
    assert game.says("A day counts for your streak once") and game.says("No streak yet")
    game.click("Medals")
    assert game.says("A day counts for your streak once") and game.says("The next run is in")
    game.check_layout()


def test_a_medal_that_is_settled_late_is_shown_at_game_over(opened, advisor, monkeypatch):
    monkeypatch.setattr(advisor, "review", lambda *_: Pending())
    game = opened(settings=NAMES)
    game.app.host.go_to(saved(game.app.store, played_out(DAY)))
    game.frame()
    assert game.says("still playing")
    set_pars(game.app.store)
    game.frame()
    assert game.says("Diamond medal") and not game.says("still playing")


def test_medals_that_were_cut_short_are_settled_and_told_the_next_day(opened, advisor, monkeypatch):
    saved(opened().app.store, try_scoring(30, "2026-03-09"))
    monkeypatch.setattr(advisor, "ponder", lambda position, level: Pending(answer=Decision(Resign(0))))
    game = opened(settings=NAMES)
    game.until(lambda: game.says("Diamond medal for Ada, in the daily run of 9 Mar 2026"))
    assert set(game.app.store.daily_pars("2026-03-09", 1)) == set(LEVELS)


def test_a_second_run_says_that_it_is_practice(opened):
    game = opened(settings=NAMES)
    for name in ("Daily run", "Start"):
        game.click(name)
    seed = game.app.match.record.seed
    retire(game)
    for name in ("Medals", "Practice"):
        game.click(name)
    assert game.app.match.record.seed == seed
    retire(game)
    assert game.says("practice run") and not game.says("chosen seed")
    for name in ("Title", "Past games"):
        game.click(name)
    assert game.says("practice run") and not game.says("chosen seed")


def test_the_day_is_the_one_on_which_the_run_starts(opened, today):
    game = opened()
    game.click("Daily run")
    today.append("2026-03-11")
    game.click("Start")
    assert (game.app.match.record.daily, game.app.match.record.start) == (
        today[-1],
        daily.daily_record(today[-1], "").start,
    )


def test_the_daily_run_warns_of_settings_that_would_mark_it(opened):
    game = opened(settings={"win_bar": True})
    game.click("Daily run")
    assert game.says("the win-chance bar: no medal")
    game.click("Turn off")
    game.click("Start")
    game.wait(0.2)
    assert not game.app.match.record.marks


def test_an_earlier_daily_keeps_its_score_and_replay_on_a_table_of_its_own(opened):
    store = opened().app.store
    saved(store, run_scoring(90, players=(Player("Bo"), MASTER), rules=["second-wind"], daily=DAY))
    saved(store, scripted(daily.daily_record(DAY, "Ada"), "resign 0"))
    game = opened()
    game.click("High scores")
    assert game.says("Ada") and not game.says("Bo")
    game.click("table:1")
    assert game.says("Plain endless") and game.says("Bo 90") and not game.says("Ada")
    game.click("run:0")
    assert isinstance(game.app.scene, Replay)


@pytest.mark.parametrize("tried", [False, True])
def test_the_table_shows_the_score_to_beat_to_a_first_try_only(opened, tried):
    score = set_score_to_beat(store := opened().app.store)
    if tried:
        saved(store, try_scoring(30))
    game = opened(settings=NAMES)
    for name in ("Daily run", "start"):
        game.click(name)
    game.until(lambda: game.says("SCORE"))
    assert game.says(f"Zenith at {score:,}") != tried
