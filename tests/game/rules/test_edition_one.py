import random
from dataclasses import replace

import pytest

from game.commands.replay import verify
from game.rivals import LADDER, RIVALS, rival_in
from game.rules.dice import Activity, arcade_dice, stock_dice
from game.rules.duel import end_round
from game.rules.editions import edition
from game.rules.errors import BadInput, IllegalMove
from game.rules.fair import seeded_roll
from game.rules.gauntlet import Setup
from game.rules.meters import Meters
from game.rules.moves import Boon, Deal, Take, parse_move
from game.rules.play import play, steps
from game.rules.position import TWISTS, new_game
from game.rules.setting_up import with_boon
from game.rules.turn import Turn
from game.storage.formats.record import Player, Record, game_from, record_document

PLAIN = Activity(6, ("fail", "fail", "stop", "a", "b", "c", "10", "30"), 100)
PACK = stock_dice().changed({"thrill-1": PLAIN})
FIRST = Setup(edition=1)
PLAYERS = (Player("Ada"), Player("Computer", LADDER))


def after_a_win(margin, reliefs=0, thrill=900):
    start = new_game("endless", PACK, ["gauntlet"], setup=FIRST)
    meters = (Meters(2, 2, 120, 600, 1, 1), Meters(3, 3, 100, thrill, 1, 1))
    duel = start.duel._replace(round=2, meters=meters, endless=start.duel.endless._replace(reliefs=reliefs))
    duel = duel._replace(gauntlet=duel.gauntlet._replace(stage=reliefs + 1))
    return start._replace(duel=end_round(duel, Turn("trance-1", 1, margin), duel.rules_of(1, "trance-1", PACK))[0])


def after(position, *moves):
    return list(steps(position, map(parse_move, moves)))[-1].after


@pytest.mark.parametrize(
    ("boon", "dice"),
    [
        ("sure-footing:thrill-1", "6 50 fail stop stop a b c 10 30"),
        ("jackpot:thrill-1", "6 100 fail fail stop a b c 100 30"),
        ("overhaul:thrill-1", "6 300 fail fail stop a b c 30 90"),
        ("double-up:thrill", "6 100 fail fail stop a b c 20 60"),
        ("polish:thrill", "6 100 fail fail stop a b c 40 60"),
        ("encore:thrill", "6 200 fail fail stop a b c 10 30"),
        ("shortcut:thrill", "6 100 fail fail stop a b 60 10 30"),
        ("extra-die:thrill", "7 250 fail fail stop a b c 10 30"),
        ("new-faces:thrill", "6 100 fail fail stop a b c 10 30 stop 20"),
    ],
)
def test_a_boon_changes_the_players_dice_alone(boon, dice):
    position = after(after_a_win(100), f"deal {boon} provoke breather", f"boon {boon.split(':')[0]}")
    own = position.dice_of(0, "thrill-1")
    assert " ".join((str(own.dice), str(own.combo), *own.faces)) == dice
    assert position.pack_of(1) == PACK and position.dice_of(0, "trance-1") == PACK["trance-1"]
    rolling = after(position, "choose thrill-1")
    assert len(seeded_roll(1, rolling).faces) == rolling.turn_dice.dice == own.dice


@pytest.mark.parametrize(
    ("boon", "sub", "dom"),
    [
        ("none", (2, 2, 120, 300), (1, 1, 100, 1000)),
        ("breather", (1, 1, 120, 0), (1, 1, 100, 1000)),
        ("thick-skin", (2, 2, 50, 300), (1, 1, 100, 1000)),
        ("provoke", (2, 2, 120, 300), (1, 1, 200, 1000)),
        ("unsettle", (2, 2, 120, 300), (2, 2, 100, 1000)),
    ],
)
def test_a_stage_ends_with_relief_second_wind_and_a_boon(boon, sub, dom):
    card = "provoke" if boon == "none" else boon
    position = after(after_a_win(100), f"deal {card} encore:trance polish:thrill", f"boon {boon}")
    assert [meters[:4] for meters in position.duel.meters] == [sub, dom]
    assert (position.phase, position.gauntlet.stage) == ("choose", 2)


def test_each_stage_passed_in_one_blow_has_its_deal():
    position = after_a_win(1200)
    for _ in range(2):
        assert (position.phase, position.to_move, position.choices()) == ("deal", 0, [])
        position = play(play(position, seeded_roll(3, position)).after, Take()).after
    assert position.phase == "choose" and after_a_win(90).phase == "choose"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["choose thrill-1"], "must be dealt"),
        (["deal provoke breather"], "3 different"),
        (["deal polish:thrill polish:trance provoke"], "3 different"),
        (["deal shortcut:trance provoke breather"], "would change nothing"),
        (["deal polish:thrill provoke breather", "boon encore"], "not on offer"),
        (["deal polish:thrill-1 provoke breather"], "is no boon"),
    ],
)
def test_what_a_deal_refuses(moves, cause):
    with pytest.raises(BadInput, match=cause):
        after(after_a_win(100), *moves)
    with pytest.raises(IllegalMove):
        play(new_game("endless"), Take())


def test_pressure_rises_past_the_eighth_stage():
    meters = [after_a_win(10, reliefs).duel.meters[0] for reliefs in (7, 8, 9)]
    assert [(each.vulnerability, each.multiplier) for each in meters] == [(2, 120), (2, 170), (3, 220)]
    stages = [rival_in(LADDER, after_a_win(10, reliefs)).id for reliefs in range(10)]
    assert stages == [*RIVALS, "master", "master"]


@pytest.mark.parametrize("seed", range(5))
def test_boons_stack_within_the_limits_of_a_pack(seed):
    duel = after_a_win(10).duel
    every = [Boon(id_, place) for id_, card in edition(1).boons.items() for place in card.places]
    for boon in random.Random(seed).choices(every, k=400):
        duel = with_boon(duel, arcade_dice(), 0, boon, 1)
    pack = duel.builds[0].pack(arcade_dice())
    assert {(dice.dice, len(dice.faces), len(dice.pieces)) for dice in pack.values()} == {(8, 12, 2)}


def test_every_boon_is_dealt():
    position = after_a_win(100)
    dealt = {boon.id for seed in range(60) for boon in seeded_roll(seed, position).boons}
    assert dealt == set(edition(1).boons) and len(dealt) == 13


@pytest.mark.parametrize("twist", TWISTS)
def test_a_run_is_saved_and_verified(twist):
    start = position = new_game("endless", house_rules=["gauntlet", twist], setup=FIRST)
    assert start.duel != new_game("endless", house_rules=["gauntlet"], setup=FIRST).duel
    chance, moves = random.Random(1), []
    while position.phase != "over" and len(moves) < 300:
        moves.append(chance.choice(position.choices()) if position.choices() else seeded_roll(9, position))
        position = play(position, moves[-1]).after
    record, read = game_from(record_document(Record(start, PLAYERS, tuple(moves), seed=9)))
    assert read == position and verify(record) > 0


def test_verify_catches_a_changed_deal():
    start = new_game("endless", house_rules=["gauntlet", "head-start"], setup=FIRST)
    fair = Record(start, PLAYERS, (seeded_roll(9, start),), seed=9)
    assert verify(fair) == 0
    with pytest.raises(BadInput, match="the seed gives 'deal"):
        verify(replace(fair, moves=(Deal((Boon("provoke"), Boon("unsettle"), Boon("thick-skin"))),)))


def test_a_run_can_start_between_two_rounds():
    start = after(after_a_win(100), "deal thick-skin encore:trance polish:thrill", "boon thick-skin")
    assert game_from(record_document(Record(start, PLAYERS)))[1] == start
