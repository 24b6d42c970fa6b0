"""What is kept between two people: who has the upper hand, stakes, head starts, boons and one seat's help."""

from argparse import Namespace
from dataclasses import replace

import pytest

from game.commands import games
from game.rules.dice import arcade_dice
from game.rules.gauntlet import Setup
from game.rules.moves import Boon
from game.rules.position import new_game
from game.rules.rematch import challenge, loser_offer, with_pick
from game.session.even_step import even_step
from game.session.match import Match
from game.storage.formats.record import game_from, record_document, record_json
from game.storage.formats.series import Series
from tests.game.storage.playing import ADA, BO, fresh, knockout, saved, scripted

PAIR = ADA, BO
STAKE = "the last slice of pie"


def won_by(store, seat, players=PAIR, **details):
    return saved(store, scripted(fresh("duel", players, **details), f"resign {1 - seat}"))


def feats(store, game):
    return {name for name, _ in store.earned(game.id)}


def test_the_upper_hand_follows_the_player_and_changes_only_with_a_whole_match(store):
    assert store.rivalry(PAIR).holder is None
    won_by(store, 0)
    won_by(store, 1, (BO, ADA))
    won_by(store, 1, series=Series(3))
    won_by(store, 1, marks=frozenset({"load"}))
    holder = store.rivalry(PAIR).holder
    assert (holder.seat, holder.matches, store.rivalry((BO, ADA)).holder.seat) == (0, 2, 1)
    saved(store, scripted(store.load(store.unfinished()[0].id), "resign 0"))
    holder = store.rivalry(PAIR).holder
    assert (holder.seat, holder.matches) == (1, 1)


def test_games_with_a_head_start_are_counted_apart_and_it_stays_with_its_player(store):
    won_by(store, 0)
    won_by(store, 0, (BO, ADA), setup=Setup(handicap=2))
    assert (store.head_to_head(PAIR, "duel"), store.head_to_head(PAIR, "duel", handicapped=True)) == ((1, 0), (0, 1))
    assert store.rivalry(PAIR).handicap == -2


@pytest.mark.parametrize(
    ("setup", "earners"),
    [(Setup(handicap=1), set()), (Setup(handicap=-1), {"Ada"}), (Setup(boons=((), (Boon("daredevil"),))), set())],
)
def test_a_head_start_or_boons_earn_nothing(store, setup, earners):
    first, _ = (saved(store, knockout(0, PAIR, setup=setup)) for _ in range(2))
    assert feats(store, first) == earners
    assert store.statistics("Ada").progress["streak"] == 2 * len(earners)


def test_sudden_death_makes_no_short_work(store):
    start = {"round": 3, "meters": [{"damage": 1010}, {"damage": 1010}]}
    record = fresh("duel", PAIR, rules=["sudden-death"], start=start)
    game = saved(store, scripted(record, "choose trance-1", "roll fail fail fail fail fail"))
    keys = {feat.key for _, feat in store.earned(game.id)}
    assert "knockout" in keys and "quick" not in keys


@pytest.mark.parametrize(("unaided", "earners"), [(0, {"Ada"}), (1, set()), (None, set())])
def test_help_marks_only_its_seat(store, unaided, earners):
    game = saved(store, knockout(0, PAIR, marks=frozenset({"hints", "tutor"}), unaided=unaided))
    assert feats(store, game) == earners and store.statistics("Ada").progress["streak"] == len(earners)


def test_help_in_another_window_is_not_forgotten(store):
    record = saved(store, fresh("duel", PAIR))
    Match(record, store).mark_help("hints")
    assert store.load(record.id).unaided == 1
    store.save(replace(record, marks=frozenset({"hints"}), unaided=0))
    assert store.load(record.id).unaided is None


@pytest.mark.parametrize("deleting", ["game", "player"])
def test_a_stake_stays_with_its_series_and_goes_from_the_disk(store, folder, deleting):
    first = won_by(store, 0, series=Series(3), stake=STAKE)
    second = store.load(store.sequel(first.id).id)
    assert second.stake == STAKE and store.summary(second.id).series_id == first.id
    assert STAKE not in record_json(second) + repr(second) and STAKE in record_json(second, with_stake=True)
    store.delete_game(first.id) if deleting == "game" else store.delete_player("Bo")
    assert store.load(second.id).stake == ""
    assert not any(STAKE.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_no_game_enrols_a_deleted_friend(store):
    game = won_by(store, 0)
    store.delete_player("Bo")
    won_by(store, 0, store.load(game.id).players)
    assert store.players() == ["Ada"]


def test_a_losers_pick_waits_through_a_quit_and_is_made_once(launch):
    first = won_by(launch(), 0, series=Series(5, boons=True))
    store = launch()
    waiting = store.load(store.sequel(first.id).id)
    assert waiting.series.picker == 1 and len(set(loser_offer(waiting.start, 1, waiting.seed))) == 3
    for boon in ("daredevil", "nine-lives"):
        store.settle_pick(replace(waiting, start=with_pick(waiting.start, 1, Boon(boon))))
    second = launch().load(waiting.id)
    assert (second.start.setup.boons, second.series.picker) == (((), (Boon("daredevil"),)), None)
    third = store.load(store.sequel(saved(store, scripted(second, "resign 0")).id).id)
    assert (third.start.setup.boons, third.series.picker) == (second.start.setup.boons, 0)


def test_a_duel_with_any_boon_and_a_head_start_is_read_back_whole():
    setup = Setup(handicap=3)
    start = challenge(new_game("duel", arcade_dice()), 0, 1, setup)
    for id_ in start.edition.boons:
        for seat in (0, 1):
            for place in start.places_for(id_, seat)[:1]:
                record = replace(fresh("duel", PAIR), start=with_pick(start, seat, Boon(id_, place)))
                assert game_from(record_document(record))[1] == record.start, id_


def test_the_even_step_needs_ratings_and_goes_to_the_weaker_player():
    def step(first, second, games=3):
        return even_step(([first] * games, [second] * games), arcade_dice())

    assert step(40, 80, games=2) is None and step(70, 70) == 0
    assert 0 < step(60, 80) < step(40, 80) == -step(80, 40)


def test_the_games_command_keeps_a_stake_to_itself(store, folder):
    won_by(store, 0, series=Series(1), stake=STAKE)

    def printed(game, with_stake=False):
        return games.run(Namespace(data_dir=folder, game=game, with_stake=with_stake))

    assert STAKE not in repr(printed(None)) + repr(printed("last")) and STAKE in repr(printed("last", True))
