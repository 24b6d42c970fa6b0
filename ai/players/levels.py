"""The four levels. Each sees the master's values through the faults of a person, and none will throw a round away."""

from dataclasses import dataclass

from ai.judge import Choice
from ai.players.view import Player, View
from game.advice import LEVELS
from game.rivals import RIVALS
from game.rules.moves import Bank, Choose, Move, Stop


@dataclass(frozen=True)
class Temper:
    """A level's faults. Sizes are shares of the stake: the gap between a typical win and loss of the round."""

    blind: float  # the share of rounds played with no thought for the meters
    mood: float  # how far a turn leans to stopping early or to rolling on
    magpie: float  # the liking for each combo piece banked
    slip: float  # how far off any one choice is judged
    worst: float  # the most that it will ever give up

    def __call__(self, view: View) -> Move:
        choices = view.judges.match.choices(view.position)
        stake = _stake(view, choices[0].move, damage_only=False)
        sane = {move for move, worth in choices if worth >= choices[0].worth - self.worst * stake}
        if view.random("blind", view.duel._replace(turn=None)).random() < self.blind:
            choices, stake = _blind_view(view, choices[0].move, stake)
        turn = view.duel.turn
        timidity = view.random("mood", view.duel.round, turn and turn.target, view.duel.meters).gauss(0, self.mood)
        slips = view.random("slip", view.duel)

        def appeal(choice: Choice) -> float:
            lean = timidity if isinstance(choice.move, Stop) else 0.0
            pieces = len(choice.move.pieces) if isinstance(choice.move, Bank) else 0
            return choice.worth + stake * (lean + self.magpie * pieces + slips.gauss(0, self.slip))

        return max((choice for choice in choices if choice.move in sane and not _quits(view, choice)), key=appeal).move


def master(view: View) -> Move:
    """Always the best move that it can find."""
    return view.judges.match.choices(view.position)[0].move


def _quits(view: View, choice: Choice) -> bool:
    """Whether a move wrongly gives up a round when rolling on is safe enough for anyone to see it."""
    turn = view.duel.turn
    if turn is None or not isinstance(choice.move, Stop) or turn.score > turn.target:
        return False
    has_fails_to_spare = view.duel.meters[turn.seat].fail_limit - turn.fails > 2
    return (has_fails_to_spare or turn.score == 0) and choice.move != master(view)


def _stake(view: View, best: Move, damage_only: bool) -> float:
    activity = view.duel.turn.activity if view.duel.turn else best.activity if isinstance(best, Choose) else ""
    judge = view.judges.damage if damage_only else view.judges.match
    return abs(sum(judge.outlook(view.duel).round(activity).stakes()))


def _blind_view(view: View, best: Move, stake: float) -> tuple[list[Choice], float]:
    """A turn is played for damage alone, and an activity is picked as if no level were raised."""
    if view.duel.turn:
        return view.judges.damage.choices(view.position), _stake(view, best, damage_only=True)
    first, second = (meters._replace(trance=1, vulnerability=1) for meters in view.duel.meters)
    return view.judges.match.choices(view.position._replace(duel=view.duel._replace(meters=(first, second)))), stake


RIVAL_PLAYERS: dict[str, Player] = {
    id_: Temper(**rival.faults) if rival.faults else master for id_, rival in RIVALS.items()
}
LEVEL_PLAYERS = {level: RIVAL_PLAYERS[level] for level in LEVELS}
