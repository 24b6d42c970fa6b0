"""The lessons under Learn: each chapter's rule of thumb, and positions to try it on. The learner has seat 0.

`game.rules.thumb` plays by these rules. Names are left as placeholders, for `Words.fill`.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.advice import Option
from game.language import N_, _, percentage
from game.rules.dice import arcade_dice, group_of
from game.rules.duel import Duel
from game.rules.editions import edition
from game.rules.gauntlet import GAUNTLET
from game.rules.meters import Meters
from game.rules.moves import Bank, Boon, Choose, Move, Stop, Take
from game.rules.position import Position, new_game
from game.rules.setting_up import new_fight
from game.rules.thumb import GIVE_UP, IN_DANGER, STOP_AHEAD, STOP_OPENING, WITHIN_REACH
from game.rules.turn import Turn
from game.storage.progress.statistics import Statistics
from game.words.lessons import dearest_chapter
from game.words.numbers import percent

ROUND = 5
STAGE = 4


class Exercise(NamedTuple):
    """A position, what is asked, what is said once it is solved, and the wrong move that the answer is set against."""

    position: Position
    question: str
    answer: str
    tempting: Move
    any_in_the_row: bool = False

    def accepts(self, tried: Option, best: Option) -> bool:
        """Whether a move solves it."""
        if self.any_in_the_row and isinstance(tried.move, Choose) and isinstance(best.move, Choose):
            return group_of(tried.move.activity) == group_of(best.move.activity)
        return tried.toss_up


class Chapter(NamedTuple):
    """One lesson."""

    title: str  # in English until it is drawn
    rule: Callable[[], str]
    exercises: Callable[[], tuple[Exercise, ...]]


def chapter_for(stats: Statistics) -> str | None:
    """The chapter that would have saved a player most in their latest duels."""
    return dearest_chapter((habit.name, habit.cost) for habit in stats.habits)


def _meters(damage: int = 0, trance: int = 1, vulnerability: int = 1) -> Meters:
    """Meters whose levels rose in the last round."""
    raised = [(ROUND - 1) * (level > 1) for level in (trance, vulnerability)]
    return Meters(trance, vulnerability, 100, damage, *raised)


def _duel(own: Meters, other: Meters, turn: Turn | None = None) -> Position:
    return Position("duel", arcade_dice(), duel=Duel(round=ROUND, meters=(own, other), turn=turn))


def _turn(activity: str, target: int, score: int, fails: int, showing: str) -> Turn:
    return Turn(activity, 0, target, score, fails, showing=tuple(showing.split()), number=3 if target else 1, rolls=3)


def _deal(held: tuple[str, ...], offer: tuple[str, ...]) -> Position:
    start = new_game("endless", arcade_dice(), [GAUNTLET])
    assert start.gauntlet
    rule = next(iter(start.edition.stage(STAGE).rules))
    run = start.gauntlet._replace(stage=STAGE, rule=rule, offer=tuple(map(Boon, offer)), redraws=0)
    return start._replace(duel=new_fight(start.dice, start.house_rules, start.setup, run, tuple(map(Boon, held))))


def _stopping() -> tuple[Exercise, ...]:
    return (
        Exercise(
            _duel(_meters(600), _meters(600), _turn("trance-1", 120, 220, 3, "stop fail 40 40 20 10")),
            _(
                "Once you are ahead, stop if the next roll busts {stop} of the time or more. The chance is by the "
                "Roll button. Stop, or roll on?",
                stop=percentage(STOP_AHEAD),
            ),
            _("More points would help a little. A bust would throw the round away."),
            Bank(1),
        ),
        Exercise(
            _duel(_meters(700), _meters(700), _turn("thrill-1", 340, 260, 4, "stop fail 40 30 20 20")),
            _(
                "Behind, roll on. But with half of the target and a bust chance of {give_up} or more, give up, "
                "unless that knocks you out. Your move.",
                give_up=percentage(GIVE_UP),
            ),
            _("Giving up costs only the gap. A bust costs the whole target, which here is a knockout."),
            Bank(1),
        ),
    )


def _banking() -> tuple[Exercise, ...]:
    return (
        Exercise(
            _duel(_meters(600), _meters(600), _turn("vulnerability-1", 150, 10, 1, "stop a b c fail 10")),
            _(
                "Bank every new piece and every Stop, but leave enough dice to roll the pieces that you lack. Pick "
                "the dice to bank, and roll."
            ),
            _("One piece more makes the combo, and the banked Stop lets you keep it."),
            Bank(1),
        ),
    )


def _opening() -> tuple[Exercise, ...]:
    return (
        Exercise(
            _duel(_meters(900), _meters(700), _turn("thrill-1", 0, 140, 2, "stop fail 40 30 20 20")),
            _(
                "A round’s first turn has no target, so a bust costs no damage. Roll on there until the bust chance "
                "is {stop}. Bank and roll, or stop?",
                stop=percentage(STOP_OPENING),
            ),
            _("A bust now cannot knock you out. Once they pass a low target, it can."),
            Stop(),
        ),
    )


def _levels() -> tuple[Exercise, ...]:
    return (
        Exercise(
            _duel(_meters(), _meters()),
            _(
                "A level makes every turn harder for rounds to come, so build levels first. Start in the top row: "
                "with no lead, the middle row risks too much. Pick a card."
            ),
            _("A win makes them need two Stops in every turn, which is worth more than an early blow."),
            Choose("thrill-1"),
            any_in_the_row=True,
        ),
        Exercise(
            _duel(_meters(), _meters(vulnerability=2)),
            _(
                "Their {vulnerability:1} meter is up and your {vulnerability:0} meter is not, so they bust sooner "
                "than you. Which row presses that lead?"
            ),
            _("You are the favourite, and each win takes another Fail from them."),
            Choose("trance-2"),
            any_in_the_row=True,
        ),
    )


def _knockout() -> tuple[Exercise, ...]:
    return (
        Exercise(
            _duel(_meters(700), _meters(950)),
            _(
                "Only the bottom row can end a duel. Go there once they are at {reach} or more. Pick a card.",
                reach=percent(WITHIN_REACH),
            ),
            _("Almost any damage now ends the duel. In another row it would only pile up."),
            Choose("trance-2"),
            any_in_the_row=True,
        ),
        Exercise(
            _duel(_meters(980), _meters(600)),
            _(
                "Now you are at {danger} or more, and they are not within reach. They will pick a knockout round "
                "next, so make them bust sooner. Pick a card.",
                danger=percent(IN_DANGER),
            ),
            _("A loss here cannot knock you out, and a win weakens them for the round that can."),
            Choose("thrill-1"),
            any_in_the_row=True,
        ),
    )


def _dice() -> tuple[Exercise, ...]:
    return (
        Exercise(
            _duel(_meters(300), _meters(300, trance=2, vulnerability=2)),
            _(
                "Your levels are lower than theirs. In the middle row, take the dice that roll the fewest Fails. "
                "Point at a card to see its faces."
            ),
            _("With few Fails to fear, you can roll on for a target that they cannot reach."),
            Choose("vulnerability-1"),
        ),
        Exercise(
            _duel(_meters(800, trance=3), _meters(900)),
            _(
                "Go for the knockout. But your levels are higher than theirs, and you need three Stops. Take the "
                "dice that roll the most Stops."
            ),
            _("With many Stops on the dice, your level hardly holds you back."),
            Choose("thrill-3"),
        ),
    )


def _boons() -> tuple[Exercise, ...]:
    daredevil = edition().boons["daredevil"].name
    return (
        Exercise(
            _deal(("daredevil",), ("steady-hand", "nine-lives", "provoke")),
            _("You hold “{boon}”, which pays for each Fail. Which boon feeds it?", boon=daredevil),
            _("One more Fail is safer, and “{boon}” pays for it too.", boon=daredevil),
            Take("steady-hand"),
        ),
    )


CHAPTERS = {
    "stopping": Chapter(
        N_("When to stop"),
        lambda: _(
            "Ahead, stop at a bust chance of {stop}. Behind, roll on; but give up at {give_up}, if you have half "
            "of the target and that is no knockout.",
            stop=percentage(STOP_AHEAD),
            give_up=percentage(GIVE_UP),
        ),
        _stopping,
    ),
    "banking": Chapter(
        N_("What to bank"),
        lambda: _("Bank every new piece and every Stop. Let a spare Stop go if it leaves too few dice for the combo."),
        _banking,
    ),
    "opening": Chapter(
        N_("The first turn"),
        lambda: _(
            "With no target, a bust costs no damage. Roll on until the bust chance is {stop}.",
            stop=percentage(STOP_OPENING),
        ),
        _opening,
    ),
    "levels": Chapter(
        N_("What a level is worth"),
        lambda: _(
            "Take the middle row if they have a level in it and you have none. Otherwise take the top row; or "
            "the bottom row, if you need more Stops than they do."
        ),
        _levels,
    ),
    "knockout": Chapter(
        N_("The knockout"),
        lambda: _(
            "Before all else, take the bottom row once they are at {reach}. If they are not, and you are at "
            "{danger}, take the middle row.",
            reach=percent(WITHIN_REACH),
            danger=percent(IN_DANGER),
        ),
        _knockout,
    ),
    "dice": Chapter(
        N_("Which dice"),
        lambda: _(
            "In your row, take the dice that roll the fewest Fails. If your two levels add up to more than "
            "theirs, take those that roll the most Stops."
        ),
        _dice,
    ),
    "boons": Chapter(
        N_("Picking a boon"),
        lambda: _(
            "Take the rarest boon and, among equals, the family that you hold most of. Put it on the dice that "
            "you open with."
        ),
        _boons,
    ),
}
