"""The rivals' play. Each sees the master's values through the faults of a person, and none will throw a duel away."""

from dataclasses import dataclass

from ai.players.view import Player, View
from ai.search.judge import Choice
from game.rivals import LADDER, RIVALS, rival_in
from game.rules.dice import group_of, points
from game.rules.moves import Bank, Choose, Move, Stop

NO_GAIN = 1e-6  # a move worth this little more than a bust is a certain loss
RASHEST = 0.02  # of the stake: the most that rolling on may give up in the first turn of a round
LIVELY = 8  # the worse it judges the cards, the more it likes those on which it will score at all


@dataclass(frozen=True)
class Temper:
    """A rival's faults. Sizes are shares of the stake: the gap between a typical win and loss of the round."""

    blind: float = 0.0  # the share of activities picked with no thought for the levels
    mood: float = 0.0  # how far a turn leans to stopping early or to rolling on
    magpie: float = 0.0  # the liking for each combo piece held, and for dice whose points come from the combo
    slip: float = 0.0  # how far off any one choice is judged
    worst: float = 0.5  # the most that it will ever give up
    caution: float = 0.0  # a standing lean to stop; below 0, to roll on
    hunger: float = 0.0  # the liking for thrill rounds; below 0, for the two groups that raise a level

    def __call__(self, view: View) -> Move:
        choices = _sound(view)
        if view.position.phase in ("boon", "won"):
            return choices[0].move
        stake = _stake(view, choices[0].move)
        sane = [choice for choice in choices if choice.worth >= choices[0].worth - self.worst * stake]
        if view.duel.turn and not view.duel.turn.target:
            # A bust on the first turn is a round in which nothing happens, so here it is rash for a combo alone.
            sane = [
                choice
                for choice in sane
                if choice.move == Stop()
                or choices[0].worth - choice.worth <= stake * (RASHEST + self._liking(view, choice.move, 0))
            ]
        if view.duel.turn is None and view.random("blind", *view.round).random() < self.blind:
            seen = dict(_with_no_levels(view))
            sane = [Choice(move, seen[move]) for move, _ in sane]
        timidity = view.random("mood", *view.round, *view.turn[:2]).gauss(self.caution, self.mood)
        slips = view.random("slip", *view.round, *view.turn)

        def appeal(choice: Choice) -> float:
            return choice.worth + stake * (self._liking(view, choice.move, timidity) + slips.gauss(0, self.slip))

        return max(sane, key=appeal).move

    def _liking(self, view: View, move: Move, timidity: float) -> float:
        if isinstance(move, Choose):
            seat, name = view.duel.chooser, move.activity
            dice = view.position.dice_of(seat, name)
            scoring = view.judges.match.search(view.position).round(name).chance_to_beat(seat, 0)
            combos = dice.combo / (dice.combo + len(dice.pieces) * points(dice.faces))
            return self.magpie * combos + self.hunger * (group_of(name) == "thrill") + LIVELY * self.slip * scoring
        if isinstance(move, Bank) and (turn := view.duel.turn):
            return self.magpie * len(turn.pieces + move.pieces)
        return timidity


def master(view: View) -> Move:
    """Always the best move that it can find."""
    return _sound(view)[0].move


def _sound(view: View) -> list[Choice]:
    """The choices, best first, without those that anyone can see are hopeless."""
    choices, turn = view.judges.match.choices(view.position), view.duel.turn
    if turn is None:
        return choices
    if not (rules := view.position.turn_rules).is_ahead(turn):
        fatal = rules.cost.knocks_out(rules.shortfall_of(turn))
        needless = choices[0].move != Stop() and (rules.fail_limit - turn.fails > 2 or turn.score == 0)
        if fatal or needless:
            choices = [choice for choice in choices if choice.move != Stop()]
    bust = view.judges.match.search(view.position).bust_worth(turn)
    return [choices[0], *(choice for choice in choices[1:] if abs(choice.worth - bust) > NO_GAIN)]


def _stake(view: View, best: Move) -> float:
    activity = view.duel.turn.activity if view.duel.turn else best.activity if isinstance(best, Choose) else ""
    return abs(sum(view.judges.match.search(view.position).round(activity).stakes()))


def _with_no_levels(view: View) -> list[Choice]:
    first, second = (meters._replace(trance=1, vulnerability=1) for meters in view.duel.meters)
    return view.judges.match.choices(view.position._replace(duel=view.duel._replace(meters=(first, second))))


RIVAL_PLAYERS: dict[str, Player] = {
    id_: Temper(**rival.faults) if rival.faults else master for id_, rival in RIVALS.items()
}


def ladder(view: View) -> Move:
    """The play of the rival whose stage it is."""
    return RIVAL_PLAYERS[rival_in(LADDER, view.position).id](view)


OPPONENT_PLAYERS = RIVAL_PLAYERS | {LADDER: ladder}
