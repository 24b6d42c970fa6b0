"""What a gauntlet earns for the next: tiers, feats and kits."""

import shutil
from dataclasses import replace

import pytest

from game.rules.editions import edition
from game.rules.endless import DOM, SUB
from game.rules.meters import Meters
from game.rules.moves import Boon, parse_move
from game.rules.play import play
from game.rules.setting_up import new_fight
from game.session.boards import boards
from game.session.daily_standing import standing_on
from game.session.gauntlet_entry import new_run as next_run
from game.session.kinds import kind_of
from game.session.places import NewRun
from game.storage.formats.record import final_position
from game.storage.progress.achievements import Tracker
from game.storage.progress.daily import daily_record, share_line
from game.storage.progress.feats import FEATS, FeatTally
from game.storage.store import GAMES_FILE
from tests.game.storage.playing import ADA, BO, SAMPLES, fresh, knockout, played, saved, scripted
from tests.game.storage.runs import RICH, RIVALS, cleared, ended, new_run

BOOK = edition()
STAGES = len(BOOK.stages)
LOCKED = sorted(id_ for id_, card in BOOK.boons.items() if card.locked)


def earned(store, name="Ada"):
    return {achievement.key for achievement, _ in store.statistics(name).achievements}


def test_each_locked_boon_has_one_feat_and_each_feat_one_or_two_boons():
    assert sorted(boon for feat in FEATS.values() for boon in feat.boons) == LOCKED
    assert {len(feat.boons) for feat in FEATS.values()} <= {1, 2}
    assert 0.4 <= len(LOCKED) / len(BOOK.boons) <= 0.6


def fight(boons=(), damage=0, rival_trance=1):
    """A first stage with no table rule, in which the player chooses."""
    start = new_run().start
    run = start.gauntlet._replace(owed=0)
    duel = new_fight(RICH, (), start.setup, run, tuple(boons))._replace(chooser=SUB)
    return start._replace(duel=duel._replace(meters=(Meters(damage=damage), Meters(trance=rival_trance))))


def tally(position, *moves):
    counted = FeatTally()
    for move in moves:
        step = play(position, parse_move(move))
        counted.follow(step)
        position = step.after
    return +counted.amounts


def test_a_stop_counts_its_fails_stops_and_score():
    edge = tally(fight(), "choose trance-1", "roll fail fail fail fail stop stop 100 100", "stop")
    assert edge == {"edge": 1, "fails": 4, "stops": 2, "score": 200}
    spotless = tally(fight(), "choose trance-1", "roll a b stop a a a a a", "stop")
    assert spotless == {"spotless": 1, "combos": 1, "stops": 1, "score": 100}


def test_the_rivals_turns_and_a_stop_that_gives_up_count_for_nothing():
    position = fight()
    position = position._replace(duel=position.duel._replace(chooser=DOM, builds=(position.duel.builds[SUB],) * 2))
    moves = "choose trance-1", "roll a b stop 100 100 100 100 100", "stop", "roll stop stop a a a a a a", "stop"
    assert tally(position, *moves) == {}


@pytest.mark.parametrize(("damage", "key", "amount"), [(0, "unhurt", 1), (1020, "battered", 102)])
def test_a_clear_counts_the_damage_and_the_families_held(damage, key, amount):
    position = fight([Boon("nest-egg"), Boon("steady-hand")], damage, rival_trance=3)
    amounts = tally(position, "choose trance-1", "roll stop" + " 100" * 7, "stop", "roll" + " fail" * 8)
    wanted = {key: amount, "poise": 2, "quick": 1, "busts": 1, "favourite": 1, "level": 4}
    assert {key: amounts[key] for key in amounts.keys() - {"stops", "score", "spotless"}} == wanted
    assert amounts["score"] > 700  # with what the boons add


def test_a_new_player_has_tier_one_no_kit_and_the_open_boons(store):
    setup = next_run(store, NewRun("Ada", tier=5, kit="master")).start.setup
    assert (setup.tier, setup.kit, sorted(BOOK.boons.keys() - set(setup.pool))) == (1, "", LOCKED)


def test_a_lost_run_opens_boons_for_its_player_alone_and_they_outlast_it(store, launch):
    run = saved(store, ended(new_run(), 4))
    feats = store.opened_in(run.id).feats
    assert FEATS["spotless"] in feats and FEATS["edge"] not in feats
    assert f"Unlocked: {BOOK.boons[FEATS['spotless'].boons[0]].name}" in " ".join(kind_of(run).prizes(run, store))
    assert not store.opened_in(saved(store, ended(new_run(), 4)).id).feats
    store.delete_game(run.id)
    again = kind_of(run).sequel(run, later := launch()).place
    assert set(again.start.setup.pool) & set(LOCKED) == {boon for feat in feats for boon in feat.boons}
    assert later.unlocks("Ada").best_tier == 0 and not later.unlocks("Bo").opened


@pytest.mark.parametrize("ending", [(), ("stop",), ("overtime", "resign 0")], ids=["left", "stopped", "overtime"])
def test_a_win_opens_the_next_tier_however_the_game_goes_on(store, ending):
    run = saved(store, cleared(new_run(), STAGES - 1))
    assert store.unlocks("Ada").open_tiers == 1
    run = saved(store, scripted(saved(store, cleared(run, STAGES)), *ending))
    assert (store.unlocks("Ada").best_tier, store.unlocks("Ada").setup().tier) == (1, 2)
    assert store.summary(run.id).run_won and len(store.summary(run.id).build) == STAGES
    assert "Tier 2 is open" in kind_of(run).prizes(run, store)
    assert kind_of(run).sequel(run, store).place.tier == 2
    assert "gauntlet" in earned(store) and not earned(store) & {"high-tier", "top-tier", "overtime"}


def test_the_last_choice_is_offered_again_and_the_top_tier_opens_nothing(store):
    top = saved(store, ended(new_run(tier=BOOK.top_tier), STAGES + 3))
    assert store.unlocks("Ada").setup().tier == BOOK.top_tier
    assert not any("Tier" in prize for prize in kind_of(top).prizes(top, store))
    assert {"high-tier", "top-tier", "overtime"} <= earned(store)
    saved(store, knockout(SUB, (ADA, replace(RIVALS, rival="wisp")), rung=True))
    saved(store, cleared(new_run(tier=3, kit="wisp"), 1))
    saved(store, cleared(new_run(daily="2026-03-10"), 1))
    assert store.unlocks("Ada").setup()[1:3] == (3, "wisp")


@pytest.mark.parametrize("mark", ["hints", "seed", "load"])
def test_a_marked_run_earns_nothing_and_its_sequel_has_only_what_is_open(store, mark):
    run = saved(store, ended(new_run(tier=4, kit="master", marks=frozenset([mark])), STAGES))
    unlocks = store.unlocks("Ada")
    assert (unlocks.best_tier, unlocks.feats, unlocks.bests, earned(store)) == (0, (), {}, set())
    assert kind_of(run).sequel(run, store).place.start.setup == unlocks.setup(1, "")


def test_joined_players_keep_what_either_had(store):
    saved(store, ended(new_run(BO), STAGES))
    saved(store, ended(new_run(), 1))
    opened = store.unlocks("Bo").opened
    store.rename_player("Bo", "Ada")
    assert store.unlocks("Ada").best_tier == 1 and store.unlocks("Ada").opened == opened != ()


def test_a_runs_stages_and_scores_earn_no_achievement_of_a_duel_or_of_endless(store):
    run = saved(store, ended(new_run(), 5))
    assert earned(store) == set() and store.statistics("Ada").progress["gauntlet"] == 5
    tracker = Tracker(run.start)
    tracker.follow(run.moves)
    assert not tracker.knockout


def test_a_run_of_edition_one_opens_nothing_and_is_followed_by_one_of_the_latest(store):
    run = saved(store, played(fresh(players=(ADA, RIVALS), rules=["gauntlet", "dazed"])))
    start = kind_of(run).sequel(run, store).place.start
    assert start.setup == store.unlocks("Ada").setup() and "dazed" not in start.house_rules
    assert not store.unlocks("Ada").bests and store.summary(run.id).edition == 1


def test_an_upgrade_keeps_edition_ones_runs_tables_and_medals_beside_the_same_days_new_run(folder, launch):
    day = "2026-12-31"
    folder.mkdir()
    shutil.copy(SAMPLES / "gauntlet-games-v3.sqlite3", folder / GAMES_FILE)
    store = launch()
    store.save_daily_par(day, ended(new_run(replace(BO, rival="master")), 3))
    saved(store, ended(daily_record(day, "Bo"), 2))
    ada, bo = (standing_on(store, day, name) for name in ("Ada", "Bo"))
    assert (ada.edition, ada.medal, [par.score for par in ada.pars.values()]) == (
        1,
        "Diamond",
        [1665, 1765, 1932, 2250],
    )
    assert (bo.edition, bo.medal, list(bo.pars)) == (2, "Bronze", ["master"])
    resumed = saved(store, played(store.load(store.unfinished()[0].id)))
    assert store.rank(resumed.id) == 2 and len(store.tables()) == 3
    assert "Edition 1" in [board.title for board in boards(store, store.tables())]


@pytest.mark.parametrize(
    ("stages", "ending"),
    [(2, "retired against Ember"), (STAGES, "won"), (STAGES + 2, "won, and cleared 2 more in overtime")],
)
def test_the_share_line_tells_each_stage_once(stages, ending):
    run = ended(new_run(tier=2), stages)
    position = final_position(run)
    heading, story = share_line(run, position).split(" | ")
    *beaten, last = story.split(" > ")
    assert heading.startswith("Upper Hand gauntlet, tier 2:") and last == ending
    assert [int(stage.split()[-1]) for stage in beaten] == [
        clear.rounds for clear in position.gauntlet.cleared[:STAGES]
    ]
