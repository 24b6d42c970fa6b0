"""What the computer makes of a head start, and of sudden death."""

from statistics import fmean

import pytest

from ai.arena import game
from ai.arena.series import arena
from game.rules.dice import BUILT_IN, arcade_dice
from game.rules.gauntlet import Setup
from game.rules.handicap import HANDICAPS, stated_chance
from game.rules.meters import Meters
from game.rules.position import new_game


@pytest.mark.parametrize("pack", BUILT_IN)
def test_the_stated_chances_are_the_evaluators(engine, pack):
    dice = BUILT_IN[pack]()
    for steps in range(len(HANDICAPS)):
        starts = [new_game("duel", dice, dom=dom, setup=Setup(handicap=steps)) for dom in (0, 1)]
        chance = fmean(engine.judges(start).match.value(start) for start in starts)
        assert stated_chance(steps, dice) == pytest.approx(chance, abs=0.007)


def test_the_head_start_follows_a_from_seat_to_seat(monkeypatch):
    monkeypatch.setattr(game, "LAST_ROUND", 1)
    starts = []
    report = arena("master", "novice", 2, setup=Setup(handicap=2), keep=lambda *kept: starts.append(kept[1:3]))
    assert [start.duel.meters[names.index("novice")] for start, names in starts] == [HANDICAPS[2]] * 2
    assert report["stated"] == stated_chance(2, starts[0][0].dice)


def test_under_sudden_death_the_coach_plays_for_the_round_alone(engine):
    start = new_game("duel", arcade_dice(), ["sudden-death"])
    position = start._replace(duel=start.duel._replace(meters=(Meters(damage=1200), Meters(3, 1, 100, 1100))))
    options = engine.assess(position).options
    assert [option.value for option in options] == pytest.approx(
        sorted((matchup.wins for matchup in engine.matchups(position)), reverse=True), abs=1e-4
    )
    assert options[0].prospect.knockout == pytest.approx(options[0].value, abs=0.01)


def test_under_sudden_death_going_over_leads_to_the_deciding_round(engine):
    start = new_game("duel", arcade_dice(), ["sudden-death"])
    position = start._replace(duel=start.duel._replace(meters=(Meters(damage=990), Meters(damage=1100))))
    search = engine.judges(position).match.search(position)
    over = Meters(trance=2, trance_raised=1, damage=1090), Meters(damage=1100)
    deciding = position._replace(duel=position.duel._replace(meters=over, chooser=1, round=2))
    lost = search.zero - search.round("trance-1").loss(0, search.round("trance-1").grid.points[10:11])[0]
    assert lost == pytest.approx(engine.assess(deciding).value, abs=1e-4)
