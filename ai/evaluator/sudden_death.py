"""A duel's evaluator under the house rule by which any round decides, once both seats are over 100%."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Floats
from ai.evaluator.value import PRIDE, Evaluator
from ai.solver.plans import planned_rounds
from ai.solver.playbook import Playbook, pairing_of
from ai.solver.round import Loss, round_loss
from game.rules.dice import STEP
from game.rules.duel import end_round
from game.rules.meters import FULL_DAMAGE
from game.rules.position import Position
from game.rules.turn import Turn


class SuddenDeath:
    """The deciding round is solved. Until then the duel is valued as a plain one."""

    def __init__(self, plain: Evaluator, playbooks: Mapping[str, Playbook]) -> None:
        self._plain = plain
        self._playbooks = playbooks

    def standing(self, position: Position) -> float:
        """Seat 0's chance between rounds, or at the end."""
        duel = position.duel
        if not (duel and duel.both_over and duel.winner is None):
            return self._plain.standing(position)
        pairings = [
            pairing_of((book, book), (position.rules_of(0, name), position.rules_of(1, name)), round_loss)
            for name, book in self._playbooks.items()
        ]
        edge = max(float(round_.openings[duel.chooser, 0]) for round_ in planned_rounds(pairings))
        return 0.5 - edge if duel.chooser else 0.5 + edge

    def loss(self, position: Position, activity: str, zero: float) -> Loss:
        """What losing this round costs each seat, measured from a `zero` for seat 0."""
        plain = self._plain.loss(position, activity, zero)
        costs = [position.rules_of(seat, activity).cost for seat in (0, 1)]
        once_over = [self._once_over(position, activity, seat) for seat in (0, 1)]

        def loss(seat: int, short: Floats) -> Floats:
            if (value := once_over[seat]) is None:
                return plain(seat, short)
            cost = (value - zero if seat else zero - value) + PRIDE * np.log(short + FULL_DAMAGE)
            return np.where(costs[seat].damage(short) > costs[seat].room, cost, plain(seat, short))

        return loss

    def _once_over(self, position: Position, activity: str, seat: int) -> float | None:
        """The value after a loss that leaves both seats over 100%; None if the other seat is not."""
        assert position.duel
        if position.duel.meters[1 - seat].damage <= FULL_DAMAGE:
            return None
        rules = position.rules_of(seat, activity)
        heavy = Turn(activity, seat, target=FULL_DAMAGE + STEP, busted=True)
        return self.standing(position._replace(duel=end_round(position.duel, heavy, rules)[0]))
