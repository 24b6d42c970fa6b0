"""Invariants of random games with random dice."""

import pickle
import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import dice as d
from game.rules.editions import EDITIONS
from game.rules.errors import IllegalMove
from game.rules.fair import seeded_roll
from game.rules.gauntlet import Setup
from game.rules.moves import Bank, Stop, Take, parse_move
from game.rules.play import play
from game.rules.position import HOUSE_RULES, MODES, new_game
from game.rules.turn import bust_chance


@st.composite
def activities(draw):
    sides = draw(st.sampled_from(d.SOLIDS))
    faces = [d.FAIL, d.STOP, *draw(st.sets(st.sampled_from(d.PIECES), min_size=2).map(sorted))]
    filler = st.sampled_from([d.FAIL, d.STOP, "10", "30", "100"])
    faces += [draw(filler) for _ in range(sides - len(faces))]
    return d.Activity(draw(st.sampled_from(d.DICE_COUNTS)), tuple(faces), draw(st.sampled_from(d.COMBO_POINTS)))


packs = st.fixed_dictionaries(dict.fromkeys(d.ACTIVITIES, activities())).map(d.DicePack)
setups = st.sampled_from([Setup(edition=number) for number in EDITIONS])
starts = st.builds(
    new_game, st.sampled_from(MODES), packs, st.sets(st.sampled_from(HOUSE_RULES)), st.integers(0, 1), setups
)


def random_game(position, seed, limit=400):
    rng = random.Random(seed)
    for _ in range(limit):
        if position.phase == "over":
            return
        choices = position.choices()
        step = play(position, rng.choice(choices) if choices else seeded_roll(seed, position))
        position = step.after
        yield step


@given(starts, st.integers())
def test_every_move_round_trips_and_meters_stay_in_range(start, seed):
    for step in random_game(start, seed):
        assert parse_move(f"  {str(step.move).upper().replace(' ', '  ')} ") == step.move
        for meters in step.after.duel.meters if step.after.duel else ():
            assert 1 <= meters.trance <= 5
            assert 1 <= meters.vulnerability <= 5
            assert meters.damage >= 0
        if turn := step.after.turn:
            assert turn.loose(step.after.turn_dice) >= 1
            assert turn.fails < step.after.turn_rules.fail_limit


@given(starts, st.integers())
def test_only_a_lost_round_changes_meters_and_only_thrill_ends_a_duel(start, seed):
    for step in random_game(start, seed):
        before, after = step.before.duel, step.after.duel
        if before is None or (before.fights and before.fights.owed):  # a new fight starts from fresh meters
            continue
        if step.result is None:
            assert (after.round, after.winner) == (before.round, None)
            assert after.meters == before.meters or isinstance(step.move, Take)
        elif step.result.knockout:
            assert step.result.activity.startswith("thrill") or before.fights or before.sudden_death
            assert after.meters[step.result.loser].damage > before.health(step.result.loser)
        else:
            assert (after.round, after.chooser) == (before.round + 1, 1 - before.chooser)
            gained = sum(m.damage for m in after.meters) - sum(m.damage for m in before.meters)
            assert gained == step.result.damage - sum(step.result.reliefs)


@given(packs, st.integers())
def test_the_listed_choices_are_exactly_the_legal_ones(pack, seed):
    piece_sets = [tuple(p for p, on in zip(d.PIECES, bits, strict=True) if on) for bits in product((0, 1), repeat=4)]
    candidates = [Stop(), *(Bank(stops, pieces) for stops in range(9) for pieces in piece_sets)]
    for step in random_game(new_game("duel", pack), seed, limit=16):
        if step.after.phase != "decide":
            continue
        listed = step.after.choices()
        assert len(set(listed)) == len(listed)
        for move in candidates:
            if move in listed:
                play(step.after, move)
            else:
                with pytest.raises(IllegalMove):
                    play(step.after, move)


@given(activities(), st.integers(1, 4), st.integers(1, 5))
def test_bust_chance_matches_counting_every_roll(dice, rolled, left):
    rolls = list(product(dice.faces, repeat=rolled))
    assert bust_chance(dice, rolled, left) == sum(roll.count(d.FAIL) >= left for roll in rolls) / len(rolls)


@given(starts)
def test_a_position_survives_the_trip_to_another_process(start):
    assert {start: "found"}[pickle.loads(pickle.dumps(start))] == "found"
