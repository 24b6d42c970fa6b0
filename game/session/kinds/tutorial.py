"""The tutorial: a short duel with the arcade dice. The rolls are arranged for each lesson, and every choice is free."""

from itertools import chain, cycle, islice

from game.language import N_, _
from game.rules.dice import ACTIVITIES, FAIL, STOP, Face, arcade_dice, group_of, points
from game.rules.duel import Duel, RoundResult
from game.rules.meters import FADING, Meters
from game.rules.moves import Choose, Move, Roll, Stop
from game.rules.position import Position
from game.rules.thumb import plain_bank
from game.rules.turn import Turn
from game.session.kind import Kind
from game.session.places import Farewell
from game.session.records import rival_player
from game.storage.formats.record import Player, Record, final_position
from game.words import tutorial

ID = "tutorial"
LEARNER, RIVAL = 0, 1
HEAD_START = 550  # the rival's damage, so that three rounds reach a knockout
LEAD = 80  # over the target, before the learner is given a Stop
LOW_FACE = 20
RECKLESS = 0.5  # a roll with this chance of a bust, made instead of a winning stop, does bust


def _plainest(group: str) -> str:
    """The group's activity whose points come most from its faces, and whose combo has the fewest pieces."""
    pack, names = arcade_dice(), [name for name in ACTIVITIES if group_of(name) == group]
    return min(names, key=lambda name: (len(pack[name].pieces), -points(pack[name].faces)))


def tutorial_record() -> Record:
    """The tutorial's duel, with its first dice already on the table."""
    start = Position("duel", arcade_dice(), duel=Duel(meters=(Meters(), Meters(damage=HEAD_START))))
    return Record(
        start, (Player("Learner"), rival_player("novice")), (Choose(_plainest("trance")),), id=ID, pack="arcade"
    )


def _roll(position: Position, turn: Turn, *wanted: Face, high: bool = True) -> Roll:
    """These faces, as far as there are dice for them, and points on the rest: any, or unless `high`, low ones."""
    dice = position.turn_dice
    scoring = sorted((face for face in dice.faces if face.isdigit()), key=int) or [dice.pieces[0]]
    low = [face for face in scoring if points([face]) <= LOW_FACE] or scoring[:1]
    fillers = islice(cycle(scoring if high else low), turn.rolls, None)
    return Roll(tuple(islice(chain(wanted, fillers), turn.loose(dice))))


def _learners_roll(position: Position, duel: Duel, turn: Turn) -> Roll:
    rules = position.turn_rules
    dice, first_round = rules.dice, duel.round == 1
    knockout = position.rules_of(RIVAL, turn.activity).cost.fatal_target or 0
    enough, spare = max(turn.target + LEAD, knockout), rules.fail_limit - turn.fails - 1
    stops = (STOP,) * max(rules.stops_needed - turn.stops, 0)
    if turn.score >= enough and turn.rolls > 2 and rules.risk(turn) >= RECKLESS:
        return _roll(position, turn, *(FAIL,) * (spare + 1))
    if first_round:
        opening = ((), (FAIL, FAIL))[turn.rolls] if turn.rolls < 2 else (*stops, *(FAIL,)[:spare])
        return _roll(position, turn, *opening, high=False)
    if not turn.rolls:
        return _roll(position, turn, *dice.pieces[:-1], *(FAIL,)[:spare], high=False)
    missing = [piece for piece in dice.pieces if piece not in turn.pieces]
    combo = missing if turn.score < enough or turn.rolls == 1 else []
    roll = _roll(position, turn, *combo, *stops, *(FAIL,)[:spare])
    reached = turn.rolled(roll.faces, dice, rules.fail_limit).score >= enough
    return roll if reached else _roll(position, turn, *combo)


def _rivals_roll(position: Position, duel: Duel, turn: Turn) -> Roll:
    """It opens with a modest score, gives up in the second round, and otherwise busts."""
    rules = position.turn_rules
    stops, left = (STOP,) * max(rules.stops_needed - turn.stops, 0), rules.fail_limit - turn.fails
    if not turn.target:
        return _roll(position, turn, *stops, high=False)
    if not turn.rolls:
        return _roll(position, turn, *(FAIL,) * min(left - 1, 2), high=False)
    return _roll(position, turn, *((*stops, *(FAIL,) * (left - 1)) if duel.round == 2 else (FAIL,) * left), high=False)


class _Guide:
    def next_move(self, position: Position) -> Move | None:
        duel, turn = position.duel, position.turn
        assert duel
        if turn and not turn.showing:
            return (_learners_roll if turn.seat == LEARNER else _rivals_roll)(position, duel, turn)
        if position.to_move == LEARNER:
            return None
        if not turn:
            return Choose(_plainest("vulnerability" if duel.round == 2 else "thrill"))
        return Stop() if Stop() in position.choices() else plain_bank(turn, position.turn_rules)

    def hidden(self, position: Position) -> frozenset[str]:
        assert position.duel
        turn, rival = position.turn, position.duel.meters[RIVAL]
        # How far the lessons have got: the round, and the learner's rolls in it.
        reached = position.round, 0 if not turn else turn.rolls if turn.seat == LEARNER else 9 * (turn.number > 1)
        taught_from = {"odds": (1, 3), "combo": (2, 1), "hint": (3, 2)} | dict.fromkeys((*FADING, *ACTIVITIES), (3, 0))
        untaught = {part for part, point in taught_from.items() if reached < point} - {_plainest("vulnerability")}
        knockout_round = turn and group_of(turn.activity) == "thrill" and reached[1]
        return frozenset(untaught if knockout_round or rival.multiplier > 100 else {*untaught, "multiplier"})

    def lesson(self, position: Position, result: RoundResult | None) -> str:
        return tutorial.after_round(position, result) if result else tutorial.in_round(position)


def _farewell(record: Record) -> Farewell:
    won = final_position(record).winner == LEARNER
    return Farewell(_("Well played") if won else _("Knocked out"), _(tutorial.LAST_WORDS))


TUTORIAL = Kind(
    N_("Tutorial"),
    lambda game: game.id == ID,
    saved=False,
    guide=_Guide(),
    concede=None,
    leave=N_("Leave the tutorial"),
    ending=_farewell,
)
