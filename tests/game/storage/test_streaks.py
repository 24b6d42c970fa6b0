"""Runs of wins: help can cost a win, and nothing excuses a loss."""

import pytest

from game.storage.formats.record import Player
from tests.game.storage.playing import ADA, BO, MASTER, fresh, knockout, saved, scripted

HINTS = frozenset(["hints"])
FIRST_ROUND = ["choose trance-1", "roll stop 30 a a a", "stop", "roll stop a a a a", "stop"]


def win(store, times=1):
    for _ in range(times):
        saved(store, knockout(0))


def streaks(store, name="Ada"):
    """The streak, the best streak, and the knockouts in a row towards On a Roll."""
    stats = store.statistics(name)
    return stats.streak, stats.best_streak, stats.progress["streak"]


def on_a_roll(store):
    return "streak" in [feat.key for feat, _ in store.statistics("Ada").achievements]


def test_a_marked_win_is_passed_over_and_a_marked_loss_is_not(store):
    win(store, 2)
    saved(store, knockout(0, marks=HINTS))
    win(store, 2)
    assert streaks(store) == (5, 5, 4)
    saved(store, knockout(1, marks=HINTS))
    win(store)
    assert (streaks(store), on_a_roll(store)) == ((1, 5, 1), False)


@pytest.mark.parametrize(
    "record", [knockout(1), scripted(fresh("duel"), "resign 0"), scripted(fresh("duel"), *FIRST_ROUND)]
)
def test_deleting_a_lost_or_left_duel_restores_nothing(store, record):
    win(store, 4)
    store.delete_game(saved(store, record).id)
    assert streaks(store) == (0, 4, 0)
    win(store)
    assert (streaks(store), on_a_roll(store), store.statistics("Ada").losses) == ((1, 4, 1), False, 0)


@pytest.mark.parametrize(("ending", "after"), [("resign 1", (6, 6)), ("resign 0", (0, 3)), ("choose thrill-1", (0, 3))])
def test_a_duel_that_was_left_interrupts_a_streak_until_it_is_won(store, ending, after):
    win(store, 3)
    left = saved(store, scripted(fresh("duel"), *FIRST_ROUND))
    win(store, 2)
    assert streaks(store) == (2, 3, 2)
    saved(store, scripted(left, ending))
    assert streaks(store)[:2] == after


@pytest.mark.parametrize(
    "record",
    [
        scripted(fresh("duel"), *FIRST_ROUND[:-1]),
        scripted(fresh("full"), *["d10 1 0"] * 4),
        scripted(fresh(), *FIRST_ROUND),
        knockout(1, marks=frozenset(["review"])),
    ],
    ids=["first round", "roll-off", "run", "from a review"],
)
def test_some_games_interrupt_nothing(store, record):
    win(store)
    saved(store, record)
    win(store)
    assert streaks(store) == (2, 2, 2)


def test_a_break_is_each_players_own_and_outlasts_a_join(store):
    win(store, 5)
    store.delete_game(saved(store, knockout(1, (Player("Cy"), MASTER))).id)
    saved(store, knockout(0, (ADA, BO)))
    assert (streaks(store), streaks(store, "Bo")) == ((6, 6, 6), (0, 0, 0))
    saved(store, knockout(0, (Player("Dee"), MASTER)))
    store.delete_game(saved(store, knockout(1, (Player("Dee"), MASTER))).id)
    store.rename_player("Dee", "Ada")
    assert (streaks(store), on_a_roll(store)) == ((0, 7, 0), True)
