"""Gauntlets that go as a test needs, whatever the edition's numbers: the rolls are made up."""

from dataclasses import replace

from game.rules.dice import ACTIVITIES, Activity, arcade_dice
from game.rules.endless import SUB
from game.rules.fair import seeded_roll
from game.rules.gauntlet import Setup
from game.rules.moves import Bank, Choose, Overtime, Roll, Stop
from game.rules.play import play
from game.storage.formats.record import Player, final_position
from tests.game.storage.playing import ADA, fresh, scripted

RIVALS = Player("Rivals", "ladder")
RICH = arcade_dice().changed(dict.fromkeys(ACTIVITIES, Activity(8, ("fail", "stop", "a", "b", "10", "100"), 100)))


def new_run(player=ADA, dice=RICH, tier=1, kit="", pool=(), **details):
    setup = Setup(tier=tier, kit=kit, pool=pool)
    return fresh(players=(player, RIVALS), rules=["gauntlet", "second-wind"], dice=dice, setup=setup, **details)


def _lucky_move(seed, position):
    """The player rolls the Stops that they need and high faces, and the rival nothing but Fails."""
    if position.phase == "deal":
        return seeded_roll(seed, position)
    if position.phase in ("boon", "won"):
        return Overtime() if position.phase == "won" else position.choices()[0]
    if not (turn := position.turn):
        return Choose("thrill-1")
    rules = position.turn_rules
    if position.phase == "decide":
        return Stop() if turn.seat == SUB else Bank(0, ())
    if turn.seat != SUB:
        return Roll(("fail",) * turn.loose(rules.dice))
    best = max(rules.dice.faces, key=lambda face: face.isdigit() and int(face))
    return Roll(("stop",) * rules.stops_needed + (best,) * (rules.dice.dice - rules.stops_needed))


def cleared(record, stages):
    """The record at the blow that clears a stage."""
    position, moves = final_position(record), list(record.moves)
    while position.duel.stages_cleared < stages:
        moves.append(_lucky_move(record.seed, position))
        position = play(position, moves[-1]).after
    return replace(record, moves=tuple(moves))


def ended(record, stages):
    """The record of a run that retires after some stages."""
    return scripted(cleared(record, stages), "resign 0")
