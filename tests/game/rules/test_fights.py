"""The gauntlet's edition 2, and the effects that it is made of."""

import hashlib
import random
import tomllib
from pathlib import Path

import msgspec
import pytest

from game.commands.replay import verify
from game.rivals import LADDER, RIVALS
from game.rules import effects
from game.rules.dice import ACTIVITIES, arcade_dice
from game.rules.duel import with_meters
from game.rules.editions import EDITIONS, edition, edition_file
from game.rules.errors import BadInput
from game.rules.fair import seeded_roll
from game.rules.gauntlet import Setup
from game.rules.meters import Meters
from game.rules.moves import Boon, Overtime, Redraw, Stop, Take, parse_move
from game.rules.play import play, steps
from game.rules.position import TWISTS, new_game
from game.rules.seat import Bonus, Cost, SeatRules
from game.storage.formats.record import Player, Record, game_from, read_game, record_document
from game.storage.formats.start import set_up
from game.words.boons import card_text
from game.words.effects import sentence

DATA = Path(__file__).parents[2] / "data"
PLAYERS = (Player("Ada"), Player("Rivals", LADDER))
BOOK = edition(2)
DIGESTS = {
    1: "36da1d72c73216fe18e228309331e20e",
    2: "36c3ab6763799fe9c76dc1bc9ea9c885",
}


def new_run(*twists, **setup):
    return new_game("endless", arcade_dice(), ["gauntlet", *twists], setup=Setup(**setup))


def after(position, *moves):
    return list(steps(position, map(parse_move, moves)))[-1].after


def dealt(position, seed=1):
    while position.phase == "deal":
        position = play(position, seeded_roll(seed, position)).after
    return position


def cleared(position, rounds=1, damage=0):
    """The run once the rival, one point from the goal, busts against a target in the stage's round of this number."""
    duel = with_meters(position.duel, 1, Meters(vulnerability=5, damage=position.gauntlet.goal - 1))
    duel = with_meters(duel, 0, Meters(damage=damage))._replace(round=position.gauntlet.began + rounds - 1, chooser=0)
    position = after(position._replace(duel=duel), "choose trance-1")
    position = position._replace(duel=position.duel._replace(turn=position.turn._replace(seat=1, target=100)))
    return after(position, " ".join(["roll", *["fail"] * position.turn_dice.dice]))


@pytest.mark.parametrize("number", EDITIONS)
def test_a_released_edition_never_changes(number):
    data = msgspec.json.encode(tomllib.loads(edition_file(number).read_text(encoding="utf-8")))
    assert hashlib.sha256(data).hexdigest()[:32] == DIGESTS[number], "make a new edition instead"
    assert tuple(edition(number).twists) == TWISTS


def test_there_are_enough_boons_rules_tiers_and_kits():
    cards = list(BOOK.boons.values())
    assert len(cards) >= 40 and len(BOOK.families) >= 4 and 2 * sum(c.changes_a_rule for c in cards) >= len(cards)
    assert 2 * sum(card.locked for card in cards) == len(cards) and BOOK.top_tier >= 8
    assert [stage.rival for stage in BOOK.stages] == list(RIVALS) == list(BOOK.kits)
    assert all(len(stage.rules) >= 2 and stage.dice == RIVALS[stage.rival].dice for stage in BOOK.stages)


def test_every_kind_of_effect_has_a_sentence_for_each_side():
    cards = [card for number in EDITIONS for card in (*edition(number).boons.values(), *edition(number).tiers)]
    cards += [card for stage in BOOK.stages for card in (*stage.rules.values(), stage.kit)]
    used = [effect for card in cards for effect in card.all_effects]
    assert {type(effect) for effect in used} == set(effects.Effect.__args__)
    for effect in used:
        said = {sentence(msgspec.structs.replace(effect, on=side)) for side in ("you", "rival", "both")}
        assert len(said) == 3 or isinstance(effect, effects.Terms)


def test_a_card_states_its_caps():
    _, position = read_game(DATA / "cap-not-stated.json")
    assert "The combo pays ×3, up to 500." in card_text(position.edition.boons["overhaul"])


def test_points_are_added_before_percentages_and_each_step_is_rounded():
    rules, now = SeatRules(arcade_dice()["thrill-1"]), effects.Situation("thrill", True, Meters(), Meters(2, 2))
    for effect in (effects.Score(percent=25, per="fail"), effects.Score(points=30, per="stop")):
        rules = effect.bend(rules, now)
    assert rules.score(50, 3, 2) == 190  # (50 + 60) x 1.75
    assert effects.Score(percent=30, per="rival-level").bonus(now) == Bonus(percent=60)


@pytest.mark.parametrize("seed", range(20))
def test_the_knockout_lines_are_where_the_one_function_puts_them(seed):
    pick = random.Random(seed).choice
    cost = Cost(
        pick((50, 100, 170)), pick((-5, 0, 333, 1000)), True, 1, pick((50, 100)), pick((50, 100, 200)), pick((0, 100))
    )._replace(most=pick((None, None, 250)))
    fatal = [target for target in range(0, 5000, 10) if cost.knocks_out(cost.shortfall(0, target))]
    safe = [score for score in range(0, 910, 10) if not cost.knocks_out(cost.shortfall(score, 900))]
    assert (cost.fatal_target, cost.safe_score(900)) == (min(fatal, default=None), min(safe, default=None))


def test_a_stage_shows_its_rule_then_deals_and_starts_from_fresh_meters():
    start = new_run()
    assert str(seeded_roll(1, start)).startswith("rule ")
    first = play(dealt(start), Take()).after
    assert (first.phase, first.duel.chooser, first.duel.goal) == ("choose", 1, (0, BOOK.stages[0].goal))
    won = cleared(first, rounds=4, damage=600)
    assert (won.phase, won.gauntlet.rival, won.duel.stages_cleared) == ("deal", "magpie", 1)
    second = dealt(won)
    assert second.gauntlet.rule in BOOK.stages[1].rules and second.duel.meters == (Meters(), Meters())
    assert (second.gauntlet.rival, second.round) == ("novice", 5)


def test_a_rival_rolls_its_own_dice_when_it_chooses():
    position = set_up(new_run(), {"stage": 4, "chooser": 1})
    assert set(position.pack_of(1).values()) == {RIVALS["casual"].dice} and position.pack_of(0) == arcade_dice()
    assert set_up(new_run(), {"stage": 4, "chooser": 0}).pack_of(1) == arcade_dice()


def test_the_score_never_pays_for_damage_or_a_longer_fight():
    first = set_up(new_run(), {"stage": 1})
    by_rounds = [cleared(first, rounds).duel.score for rounds in range(1, 20)]
    by_damage = [cleared(first, 3, damage).duel.score for damage in range(0, 2000, 100)]
    for scores in (by_rounds, by_damage):
        assert scores == sorted(scores, reverse=True) and scores[0] > scores[-1] > 0


def test_the_last_rival_wins_the_run_and_overtime_ends():
    won = cleared(set_up(new_run(), {"stage": 8}))
    assert (won.phase, won.choices(), after(won, "stop").winner) == ("won", [Overtime(), Stop()], 0)
    position = after(won, "overtime")
    assert after(position, "resign 0").winner == 0
    goals = []
    while position.phase != "over":
        position = play(dealt(position), Take()).after
        goals.append(position.gauntlet.goal)
        position = cleared(position)
    assert len(goals) == 8 and goals == sorted(set(goals)) and position.winner == 0


def test_the_player_places_a_boon_and_can_redraw_a_few_times():
    position = after(new_run(), "rule shiny-things", "deal specialist polish provoke")
    assert [move.place for move in position.choices()[:9]] == list(ACTIVITIES)
    taken = after(position, "boon specialist thrill-2")
    assert len(taken.rules_of(0, "thrill-2").scoring) == len(taken.rules_of(0, "thrill-1").scoring) + 1
    for _ in range(BOOK.fights.redraws):
        offer, position = position.gauntlet.offer, dealt(play(position, Redraw()).after)
        assert not set(offer) & set(position.gauntlet.offer)
    assert Redraw() not in position.choices()


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["deal specialist polish provoke"], "table rule must be drawn"),
        (["rule thin-air"], "one of shiny-things"),
        (["rule shiny-things", "rule shiny-things"], "must be dealt"),
        (["rule shiny-things", "deal specialist polish breather"], "no boon of edition 2"),
        (["rule shiny-things", "deal specialist polish provoke", "boon polish"], "taken as boon polish trance"),
        (["rule shiny-things", "deal specialist polish provoke", "boon provoke thrill"], "taken as boon provoke"),
        (["overtime"], "must be dealt"),
    ],
)
def test_what_a_run_refuses(moves, cause):
    with pytest.raises(BadInput, match=cause):
        after(new_run(), *moves)


def test_deals_keep_to_the_pool_and_reach_all_of_it():
    pool = tuple(sorted(id_ for id_, card in BOOK.boons.items() if not card.locked))
    assert {boon.id for seed in range(150) for boon in dealt(new_run(pool=pool), seed).gauntlet.offer} == set(pool)


def test_a_pool_that_has_run_dry_deals_nothing_and_the_fight_begins():
    position = after(new_run("head-start", pool=("provoke",)), "rule shiny-things", "deal provoke")
    assert after(position, "redraw", "deal", "deal provoke").phase == "boon"
    assert after(position, "boon provoke", *["deal"] * (position.gauntlet.owed - 1)).phase == "choose"


def test_each_tier_twist_and_kit_changes_the_start():
    starts = [new_run(tier=tier).duel for tier in range(1, BOOK.top_tier + 1)]
    starts += [new_run(twist).duel for twist in TWISTS] + [new_run(kit=kit).duel for kit in BOOK.kits]
    assert len(set(starts)) == len(starts)
    assert all(stage.dice in new_run(kit=kit).pack_of(0).values() for kit, stage in BOOK.kits.items())


@pytest.mark.parametrize("seed", range(6))
def test_a_run_is_saved_with_its_setup_and_verified(seed):
    chance = random.Random(seed)
    pool = tuple(sorted(chance.sample(list(BOOK.boons), 30)))
    start = position = new_run(TWISTS[seed], tier=seed + 1, kit=chance.choice(list(BOOK.kits)), pool=pool)
    moves = []
    while position.phase != "over" and len(moves) < 400:
        moves.append(chance.choice(position.choices()) if position.choices() else seeded_roll(9, position))
        position = play(position, parse_move(str(moves[-1]))).after
    document = record_document(Record(start, PLAYERS, tuple(moves), seed=9))
    record, read = game_from(document)
    assert (document["version"], document["edition"]) == (2, 2) and read == position and verify(record) > 0


def test_a_duel_keeps_both_builds_and_a_handicap():
    setup = Setup(boons=((Boon("nine-lives"),), (Boon("polish", "thrill"),)), handicap=-2)
    start = new_game("duel", arcade_dice(), setup=setup)
    assert start.rules_of(0, "thrill-1").fail_limit == 6 and start.dice_of(1, "thrill-1") != start.dice["thrill-1"]
    assert start.duel.meters[0].multiplier > start.duel.meters[1].multiplier
    assert game_from(record_document(Record(start, PLAYERS)))[1] == start
    assert record_document(Record(new_game("duel"), PLAYERS))["version"] == 1


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"edition": 3}, "update the game"),
        ({"tier": 2}, "tier: is only for a gauntlet of edition 2"),
        ({"edition": 2, "tier": 99}, "tier: must be"),
        ({"edition": 2, "kit": "ember"}, "unknown kit"),
        ({"edition": 2, "pool": ["breather"]}, "unknown boon"),
        ({"edition": 2, "handicap": 1}, "handicap: is only for a duel"),
        ({"edition": 2, "start": {"boons": ["polish"]}}, "written as polish:trance"),
    ],
)
def test_what_a_record_refuses(keys, cause):
    document = {"format": "upper-hand-record", "version": 2, "mode": "endless", "house_rules": ["gauntlet"]}
    with pytest.raises(BadInput, match=cause):
        game_from(document | {"moves": []} | keys)
