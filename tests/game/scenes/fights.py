"""Any moment of a gauntlet, put on the table."""

from dataclasses import replace

from game.rivals import LADDER
from game.rules.dice import arcade_dice
from game.rules.editions import edition
from game.rules.gauntlet import Clear, Setup
from game.rules.moves import Boon, parse_move
from game.rules.position import new_game
from game.rules.setting_up import new_fight
from game.rules.turn import Turn
from game.scenes.demo.player import Autoplayer
from game.session.match import Match
from game.session.records import new_record
from game.storage.formats.record import Player

BOOK = edition(2)
PLAYERS = Player("Ada"), Player("Rivals", LADDER)


def placed(id_):
    return Boon(id_, BOOK.boons[id_].places[0])


def fight(stage=1, rule="", boons=(), offer=(), **setup):
    """A stage at its start, with the player to choose; or at its deal, if there is an offer."""
    start = new_game("endless", arcade_dice(), ["gauntlet"], setup=Setup(**setup))
    run = start.gauntlet._replace(
        stage=stage,
        rule=rule or next(iter(BOOK.stage(stage).rules)),
        owed=int(bool(offer)),
        offer=tuple(map(Boon, offer)),
        cleared=tuple(Clear(5, 500 * number, 600, 300) for number in range(1, stage)),
        began=5 * stage - 4,
        overtime=stage > len(BOOK.stages),
    )
    duel = new_fight(start.dice, start.house_rules, start.setup, run, tuple(map(placed, boons)))
    return start._replace(duel=duel if offer else duel._replace(chooser=0))


def with_turn(position, **turn):
    return position._replace(duel=position.duel._replace(turn=Turn(**{"activity": "trance-1", "seat": 0, **turn})))


def show(game, position, *moves):
    record = replace(new_record(position, PLAYERS, seed=1), moves=tuple(map(parse_move, moves)), marks=frozenset())
    game.app.host.go_to(Match(record, None))
    Autoplayer(game).await_turn()
    game.app.scene.effects.update(float("inf"))
    return game.app.scene
