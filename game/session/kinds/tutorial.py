"""The tutorial: a scripted duel on the real rules and table."""

from game.rivals import RIVALS
from game.rules.dice import Activity, stock_dice
from game.rules.duel import Duel
from game.rules.meters import Meters
from game.rules.moves import Bank, Choose, Move, parse_move
from game.rules.play import steps
from game.rules.position import Position
from game.session.kind import Kind
from game.session.places import Farewell, NewGame
from game.session.records import rival_player
from game.storage.record import Player, Record
from game.words.faces import bank_contents

ID = "tutorial"
RIVAL = RIVALS["novice"].name
DICE = Activity(5, ("fail", "stop", "a", "b", "10", "20"), 60)
HEAD_START = 750  # the rival's damage, so that four rounds reach a knockout

# Each move, with the lesson that shows until it is made. A move without one keeps the last.
SCRIPT = {
    1: (
        ("choose trance-1", "A duel is played in rounds, each with its own dice. Pick “{trance-1}”, at the top left."),
        ("roll 10 20 10 20 10", "Every turn starts with a roll. Press Roll."),
        ("bank", "Numbers are points, and they add up over your turn: 70 so far. Roll again for more."),
        ("roll fail 10 20 fail 10", ""),
        ("bank", "Crosses are Fails. Five in one turn bust it, and its score is lost. You have two: roll again."),
        ("roll stop 10 fail 20 10", ""),
        ("stop", "An octagon is a Stop, and you need one to end your turn. Press Stop to set 150 as the target."),
        ("roll fail fail 20 10 fail", f"Now {RIVAL} must beat your 150, or lose the round."),
        ("bank", ""),
        ("roll fail 20 fail 10 10", ""),
    ),
    2: (
        ("choose vulnerability-1", f"You take turns to choose. {RIVAL} picks this round’s dice, and rolls first."),
        ("roll 20 20 20 10 stop", "While you watch: point at any meter, die or button, and it explains itself."),
        ("bank stop", ""),
        ("roll 20 20 10 stop", ""),
        ("stop", ""),
        ("roll a 10 20 fail 10", "Your turn. You need more than 120 to stay in the round."),
        (
            "bank a",
            "The Spark is a combo piece. Click that die, or press 1, to bank it. Then roll: a banked die is kept.",
        ),
        ("roll b 20 10 stop", ""),
        ("stop", "Spark and Moon together are the combo: 60 points. Your 130 beats the target, so Stop."),
        ("roll 20 20 20 20 stop", f"The dice go back and forth until someone falls short. {RIVAL} must beat 130."),
        ("bank stop", ""),
        ("roll 20 20 20 20", ""),
        ("bank", ""),
        ("roll 20 stop 10 fail", ""),
        ("stop", ""),
        ("roll stop fail fail 20 20", "190 is a tall order. Roll."),
        ("bank stop", "Bank the Stop and roll. You can then stop whenever you like, and fewer dice show fewer Fails."),
        ("roll fail fail 20 20", ""),
        ("stop", "The next roll busts 52% of the time, which costs all 190. Stopping short costs only the gap. Stop."),
    ),
    3: (
        ("choose thrill-1", f"Only the bottom row can knock a player out, and {RIVAL} is at 90%. Pick “{{thrill-1}}”."),
        ("roll 20 20 10 stop 10", "Roll."),
        ("stop", f"Stop at 60, and let {RIVAL} take the risks."),
        ("roll fail fail 10 fail stop", f"{RIVAL} needs more than 60, and two Stops."),
        ("bank stop", ""),
        ("roll fail 20 fail a", ""),
    ),
    4: (
        ("choose thrill-1", f"{RIVAL} is at 96%. Losing a knockout round and ending over 100% loses the duel."),
        ("roll 20 stop stop 10 fail", ""),
        ("stop", ""),
        ("roll 20 20 20 10 stop", "Beat 30."),
        ("stop", f"Stop. If {RIVAL} busts against 70, that is enough."),
        ("roll fail 10 fail fail 20", ""),
        ("bank", ""),
        ("roll fail fail 20 b 10", ""),
    ),
}
RESULTS = {
    1: "A bust costs the whole target as damage. These dice also raise {trance:1}: stopping takes more Stops.",
    2: "You lost cheaply. This row’s penalty is {vulnerability:0}: fewer Fails bust you. Both levels fade with time.",
    3: "The third penalty is {multiplier:1}. It makes all later damage bigger, and it never fades.",
    4: "Over 100% in a knockout round: you have the upper hand.",
}


def tutorial_record() -> Record:
    """The tutorial's duel, before its first move."""
    pack = stock_dice().changed(dict.fromkeys(("trance-1", "vulnerability-1", "thrill-1"), DICE))
    start = Position("duel", pack, duel=Duel(meters=(Meters(), Meters(damage=HEAD_START))))
    return Record(start, (Player("Learner"), rival_player("novice")), id=ID)


class _Script:
    """Its rolls and the rival's moves come from the script, and the player is held to it."""

    def __init__(self) -> None:
        lines = [line for round_ in SCRIPT.values() for line in round_]
        self._moves = [parse_move(text) for text, _ in lines]
        self._lessons: dict[Position, str] = {}
        self._results: dict[Position, str] = {}
        lesson = ""
        for step, (_, text) in zip(steps(tutorial_record().start, self._moves), lines, strict=True):
            lesson = self._lessons[step.before] = text or lesson
            if step.result:
                self._results[step.after] = RESULTS[step.result.round]

    def next_move(self, record: Record) -> Move:
        return self._moves[len(record.moves)]

    def refusal(self, record: Record, move: Move) -> str | None:
        wanted = self.next_move(record)
        if move == wanted:
            return None
        if isinstance(wanted, Choose):
            return "For this lesson, pick the card that is lit."
        if isinstance(wanted, Bank) and wanted.faces:
            return f"For this lesson, pick the {bank_contents(wanted)} and no other die. Then roll."
        return "For this lesson, roll without banking." if isinstance(wanted, Bank) else "For this lesson, press Stop."

    def lesson(self, position: Position, at_result: bool) -> str:
        return (self._results if at_result else self._lessons).get(position, "")


_LAST_WORDS = "That is the whole game. In a real one the coach gives hints when asked, and reviews it with you after."
TUTORIAL = Kind(
    "Tutorial",
    lambda game: game.id == ID,
    saved=False,
    coached=False,
    guide=_Script(),
    concede=None,
    leave="Leave the tutorial",
    ending=lambda record: Farewell("Well played", _LAST_WORDS, "Play", NewGame()),
)
