"""What a move, a round or a game came to."""

from collections.abc import Sequence

from game.advice import Facts, Option
from game.rules.dice import group_of
from game.rules.duel import Duel, RoundResult, end_round
from game.rules.editions import Card
from game.rules.endless import DOM, SUB
from game.rules.meters import TOP_LEVEL
from game.rules.moves import D10, Bank, Move, Resign, Roll, Stop
from game.rules.play import Step
from game.rules.roll_off import GOAL, RollOff
from game.rules.seat import SeatRules
from game.rules.turn import Turn
from game.words.faces import bank_contents
from game.words.meters import level_cost, raised_meter, usual_rules
from game.words.numbers import counted, percent, signed, times
from game.words.reasons import reason
from game.words.runs import round_name, run_headline
from game.words.seats import Words


def damage_text(duel: Duel, seat: int, damage: int) -> str:
    """Damage as a seat's meter shows it: a percentage, or points for a run's rival."""
    return f"{damage:,}" if duel.in_points(seat) else percent(damage)


def equals(margin: int, multiplier: int, damage: int) -> str:
    """The sign of a sum of damage, which is rounded down to whole points."""
    return "=" if margin * multiplier == damage * 100 else "≈"


def product(duel: Duel, seat: int, margin: int, multiplier: int) -> str:
    """A margin times a multiplier, all in the unit of the seat's meter, such as "8% × 1.1 = 8.8%"."""
    damage = margin * multiplier // 100
    before, after = (damage_text(duel, seat, points) for points in (margin, damage))
    return f"{before} × {times(multiplier)[1:]} {equals(margin, multiplier, damage)} {after}"


def shortfall_label(result: RoundResult) -> str:
    """What the first term of a round's sum stands for. An effect may count a gap as more, or less."""
    gap = result.target - result.score
    if gap == result.shortfall:
        return f"{gap:,} points short"
    return f"For {gap:,} short" if gap > 0 else "For the loss"


def multiplier_label(words: Words, seat: int, cards: Sequence[Card]) -> str:
    """What the second term stands for: the seat's meter, the one card that scales the damage, or several things."""
    if not cards:
        return words.term(seat, "multiplier")
    alone = len(cards) == 1 and words.position.duel and words.position.duel.meters[seat].multiplier == 100
    return cards[0].name if alone else "All multipliers"


def round_sum(duel: Duel, result: RoundResult) -> str:
    """The whole sum behind a round's damage."""
    margin = result.shortfall
    worked = product(duel, result.loser, margin, result.multiplier)
    if margin == result.target - result.score:
        return f"{margin:,} short, {worked}"
    return f"counts as {margin:,}, {worked}"


def recap(words: Words, duel: Duel, result: RoundResult) -> str:
    """A finished round in one line."""
    name = words.name(result.loser)
    cost = round_sum(duel, result) if result.damage else "no damage"
    if result.busted:
        return f"{round_name(duel, result.round)}: {name} bust, {cost}"
    return f"{round_name(duel, result.round)}: {name} gave up, {cost}"


def news(words: Words, duel: Duel, result: RoundResult) -> str:
    """What the last round changed, in a few words."""
    name = words.name(result.loser)
    if result.damage:
        return f"{name} took {damage_text(duel, result.loser, result.damage)}"
    if not result.penalised:
        return f"{name} lost, at no cost"
    return f"{name} lost: {words.term(result.loser, raised_meter(group_of(result.activity)))} rose"


def outcome(step: Step) -> str:
    """What a move came to, in a few words."""
    if (result := step.result) and step.before.duel:
        ending = "Bust" if result.busted else "Gives up"
        return (
            f"{ending}: {round_sum(step.before.duel, result) if result.damage else 'no damage'}"
            + (", stage clear" if step.before.duel.in_points(result.loser) else ", knocked out") * result.knockout
        )
    if isinstance(step.move, D10) and step.after.roll_off:
        return f"Score {signed(step.after.roll_off.scores[step.seat])}"
    if isinstance(step.move, Roll) and step.turn:
        score = step.before.turn_rules.score_of(step.turn)
        return f"Combo, score {score:,}" if step.turn.combo else f"Score {score:,}"
    return f"Sets {step.after.turn.target:,}" if isinstance(step.move, Stop) and step.after.turn else ""


def stop_outcome(turn: Turn, duel: Duel, rules: SeatRules) -> str:
    """What stopping now would do, as the label of its button."""
    if rules.is_ahead(turn):
        return f"Stop at {rules.score_of(turn):,}"
    _, result = end_round(duel, turn, rules)
    return "Give up: knockout" if result.knockout else f"Give up, take {damage_text(duel, turn.seat, result.damage)}"


def deed(words: Words, move: Move, facts: Facts | None) -> str:
    """A bank or a stop as it is made in the position of `words`, with the computer's reason if it gave one."""
    turn = words.position.turn
    assert turn
    if isinstance(move, Bank):
        did = f"banks {bank_contents(move)}" if move.faces else "rolls on"
    else:
        rules = words.position.turn_rules
        did = f"{'stops' if rules.is_ahead(turn) else 'gives up'} at {rules.score_of(turn):,}"
    why = f". {words.fill(reason(words.position, move, facts))}" if facts else ""
    return f"{words.name(turn.seat)} {did}{why}"


def consequence(words: Words, kind: str, result: RoundResult, duel: Duel) -> str:
    """One step of a round's end, given the duel that the step leaves."""
    loser = result.loser
    name = words.name(loser)
    meters = duel.meters[loser]
    match kind:
        case "penalty":
            meter = raised_meter(group_of(result.activity))
            term = words.term(loser, meter)
            rules = usual_rules(words.position._replace(duel=duel), loser)
            if not result.penalised and (meter == "multiplier" or meters.level(meter) < TOP_LEVEL):
                return f"{name}’s {term} cannot rise."
            if meter == "multiplier" and duel.fights:
                return f"{name}’s {term} rises to {times(meters.multiplier)}, for this stage."
            if meter == "multiplier":
                return f"{name}’s {term} rises to {times(meters.multiplier)}, for good."
            if not result.penalised:
                return f"{name}’s {term} is already at its highest."
            return f"{term} rises: {name} now {level_cost(meter, rules)}."
        case "knockout" if duel.in_points(loser):
            return f"A blow of {result.damage:,} beats {name}."
        case "knockout":
            return f"Over 100% in a knockout round: {name} is out."
        case "turn":
            return f"{name} is over 100%, but only a knockout round can end it."
        case "pressure":
            sub = duel.meters[SUB]
            level = f", and {words.term(SUB, 'vulnerability')} is {sub.vulnerability}"
            return f"The pressure rises: {words.term(SUB, 'multiplier')} is now {times(sub.multiplier)}{level}."
        case "relief":
            text = f"{words.name(SUB)} sheds {percent(sum(result.reliefs))} {words.term(SUB, 'damage')}."
            wind = f" {words.name(DOM)} gets a second wind: both levels are back to 1." * (not duel.gauntlet)
            return text + wind * bool(duel.endless and duel.endless.second_wind)
    falls = (f"{words.name(s)}’s {words.term(s, m)} falls to {duel.meters[s].level(m)}." for s, m in result.fades)
    return " ".join(falls)


def roll_off_reason(words: Words, roll_off: RollOff) -> str:
    """Which rule ended a roll-off."""
    low, high = sorted(roll_off.scores)
    loser = words.name(1 - (roll_off.winner or 0))
    if low <= -GOAL and high > 0:
        return f"{loser} is at {signed(-GOAL)} or lower, against a score above 0."
    if roll_off.extra:
        return "In an extra round, any lead wins."
    return f"Ahead with {signed(GOAL)} or more as the round ends." if high >= GOAL else "Ahead, under the mercy rule."


def roll_off_goal(words: Words, roll_off: RollOff) -> str:
    """What would end a roll-off from here."""
    low, high = sorted(roll_off.scores)
    behind = int(roll_off.scores[1] < roll_off.scores[0])
    leader = words.name(1 - behind)
    trailer = words.name(behind)
    mercy = "mercy" in words.position.house_rules
    if roll_off.extra or (mercy and high <= -GOAL):
        return "Any lead at the end of this round wins"
    if high >= GOAL:
        return f"{leader} wins if still ahead at the end of this round"
    if low <= -GOAL:
        climb = f"{leader} wins by climbing above 0 while {trailer} is at {signed(-GOAL)} or lower"
        return climb + ". If both sink that low, the higher wins" * mercy
    return f"{signed(GOAL)} wins. {signed(-GOAL)} loses, against a score above 0"


def chase_verdict(score: int, best: Sequence[int]) -> str:
    """How far short or ahead of the player's best a run ended, given that best's score after each round."""
    if not best:
        return "Your first run on this table sets the score to beat"
    if score == best[-1]:
        return "Level with your best"
    if score > best[-1]:
        return f"A new best, {score - best[-1]:,} ahead of your {best[-1]:,}"
    return f"{best[-1] - score:,} short of your best, {best[-1]:,}"


def headline(words: Words, last_move: Move) -> tuple[str, str]:
    """A game's result, and a line to go under it."""
    position = words.position
    winner = words.position.winner or 0
    rounds = counted(position.round, "round")
    duel = position.duel
    if duel and duel.fights:
        return run_headline(words, isinstance(last_move, Resign))
    if duel and duel.gauntlet and (goal := duel.goal):
        stage = f"Reached stage {duel.gauntlet.stage:,} in {rounds}"
        short_by = max(goal.needed - goal.dealt, 0)
        return counted(duel.score, "point"), f"{stage}, and ended {short_by:,} short against {words.name(DOM)}"
    if duel and duel.endless:
        dealt = f"{duel.meters[DOM].damage:,} {words.term(DOM, 'damage')}"
        taken = f"{duel.endless.taken:,} {words.term(SUB, 'damage')} taken"
        return counted(duel.score, "point"), f"{dealt} + {taken}, in {rounds}"
    if duel:
        how = "resigns" if isinstance(last_move, Resign) else "is knocked out"
        return f"{words.name(winner)} wins", f"{words.name(1 - winner)} {how} in round {position.round:,}"
    loser = f"{words.name(1 - winner)} is the {words.theme.sub['role']}, after {rounds}"
    return f"{words.name(winner)} is the {words.theme.dom['role']}", loser


def warning(words: Words, option: Option) -> str:
    """What a costly move gives up."""
    move, loss = words.move(option.move), words.loss(option.cost)
    if option.grade == "blunder":
        return f"“{move}” is a blunder. It gives up {loss}."
    if option.grade == "mistake":
        return f"“{move}” is a mistake. It gives up {loss}."
    return f"“{move}” is doubtful. It gives up {loss}."
