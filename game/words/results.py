"""What a move, a round or a game came to."""

from collections.abc import Sequence

from game.advice import Facts, Option
from game.language import N_, _, ngettext, numeral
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
from game.words.meters import level_sentence, raised_meter, usual_rules
from game.words.numbers import percent, signed, times
from game.words.reasons import reason
from game.words.runs import round_name, run_headline, stage_name
from game.words.seats import Words


def damage_text(duel: Duel, seat: int, damage: int) -> str:
    """Damage as a seat's meter shows it: a percentage, or points for a run's rival."""
    return numeral(damage) if duel.in_points(seat) else percent(damage)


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
        return ngettext("{n} point short", "{n} points short", gap)
    # Translators: under a figure: what is charged for being {points} short of the target.
    return _("For {points} short", points=gap) if gap > 0 else _("For the loss")


def multiplier_label(words: Words, seat: int, cards: Sequence[Card]) -> str:
    """What the second term stands for: the seat's meter, the one card that scales the damage, or several things."""
    if not cards:
        return words.term(seat, "multiplier")
    alone = len(cards) == 1 and words.position.duel and words.position.duel.meters[seat].multiplier == 100
    return cards[0].name if alone else _("All multipliers")


def round_sum(duel: Duel, result: RoundResult) -> str:
    """The whole sum behind a round's damage."""
    margin = result.shortfall
    worked = product(duel, result.loser, margin, result.multiplier)
    if margin == result.target - result.score:
        # Translators: {sum} is such as "8% × 1.1 = 8.8%".
        return _("{points} short, {sum}", points=margin, sum=worked)
    return _("counts as {points}, {sum}", points=margin, sum=worked)


def _cost(duel: Duel, result: RoundResult) -> str:
    return round_sum(duel, result) if result.damage else _("no damage")


def recap(words: Words, duel: Duel, result: RoundResult) -> str:
    """A finished round in one line."""
    name = words.name(result.loser)
    ending = _("{name} bust", name=name) if result.busted else _("{name} gave up", name=name)
    return f"{round_name(duel, result.round)}: {ending}, {_cost(duel, result)}"


def news(words: Words, duel: Duel, result: RoundResult) -> str:
    """What the last round changed, in a few words."""
    name = words.name(result.loser)
    if result.damage:
        return _("{name} took {damage}", name=name, damage=damage_text(duel, result.loser, result.damage))
    if not result.penalised:
        return _("{name} lost, at no cost", name=name)
    meter = words.term(result.loser, raised_meter(group_of(result.activity)))
    return _("{name} lost: {meter} rose", name=name, meter=meter)


def outcome(step: Step) -> str:
    """What a move came to, in a few words."""
    if (result := step.result) and step.before.duel:
        ending = _("Bust") if result.busted else _("Gives up")
        told = f"{ending}: {_cost(step.before.duel, result)}"
        if not result.knockout:
            return told
        return f"{told} · {_('Stage clear') if step.before.duel.in_points(result.loser) else _('Knockout')}"
    if isinstance(step.move, D10) and step.after.roll_off:
        return _("Score {score}", score=signed(step.after.roll_off.scores[step.seat]))
    if isinstance(step.move, Roll) and step.turn:
        score = step.before.turn_rules.score_of(step.turn)
        return _("Combo, score {score}", score=score) if step.turn.combo else _("Score {score}", score=score)
    if isinstance(step.move, Stop) and step.after.turn:
        # Translators: in the log: this stop sets the target.
        return _("Sets {target}", target=step.after.turn.target)
    return ""


def stop_outcome(turn: Turn, duel: Duel, rules: SeatRules) -> str:
    """What stopping now would do, as the label of its button."""
    if rules.is_ahead(turn):
        return _("Stop at {score}", score=rules.score_of(turn))
    result = end_round(duel, turn, rules)[1]
    if result.knockout:
        return _("Give up: knockout")
    # Translators: on the Stop button, so keep it short. {damage} is such as "12%".
    return _("Give up, take {damage}", damage=damage_text(duel, turn.seat, result.damage))


def deed(words: Words, move: Move, facts: Facts | None) -> str:
    """A bank or a stop as it is made in the position of `words`, with the computer's reason if it gave one."""
    turn = words.position.turn
    assert turn
    name = words.name(turn.seat)
    rules = words.position.turn_rules
    if isinstance(move, Bank) and move.faces:
        did = _("{name} banks {faces}", name=name, faces=bank_contents(move))
    elif isinstance(move, Bank):
        did = _("{name} rolls on", name=name)
    elif rules.is_ahead(turn):
        did = _("{name} stops at {score}", name=name, score=rules.score_of(turn))
    else:
        did = _("{name} gives up at {score}", name=name, score=rules.score_of(turn))
    return f"{did}. {words.fill(reason(words.position, move, facts))}" if facts else did


def consequence(words: Words, kind: str, result: RoundResult, duel: Duel) -> str:
    """One step of a round's end, given the duel that the step leaves."""
    loser = result.loser
    name = words.name(loser)
    match kind:
        case "penalty":
            return _penalty(words, result, duel)
        case "knockout" if duel.in_points(loser):
            return _("{name} falls to a blow of {damage}.", name=name, damage=result.damage)
        case "knockout":
            return _("Over 100% in a knockout round: {name} is out.", name=name)
        case "turn":
            return _("{name} is over 100%, but only a knockout round can end it.", name=name)
        case "pressure":
            return _(
                "The pressure rises: {multiplier} is now {factor}, and {meter} is {level}.",
                multiplier=words.term(SUB, "multiplier"),
                factor=times(duel.meters[SUB].multiplier),
                meter=words.term(SUB, "vulnerability"),
                level=duel.meters[SUB].vulnerability,
            )
        case "relief":
            shed = percent(sum(result.reliefs))
            text = _(
                "{name} sheds {amount} {meter}.", name=words.name(SUB), amount=shed, meter=words.term(SUB, "damage")
            )
            if duel.endless and duel.endless.second_wind and not duel.gauntlet:
                text += " " + _("{name} gets a second wind: both levels are back to 1.", name=words.name(DOM))
            return text
    return " ".join(
        _(
            "{name}’s {meter} falls to {level}.",
            name=words.name(seat),
            meter=words.term(seat, meter),
            level=duel.meters[seat].level(meter),
        )
        for seat, meter in result.fades
    )


def _penalty(words: Words, result: RoundResult, duel: Duel) -> str:
    name = words.name(result.loser)
    meters = duel.meters[result.loser]
    meter = raised_meter(group_of(result.activity))
    term = words.term(result.loser, meter)
    if not result.penalised and (meter == "multiplier" or meters.level(meter) < TOP_LEVEL):
        # Translators: here and in the next few, "{name}: {meter} ..." avoids a possessive.
        return _("{name}’s {meter} cannot rise.", name=name, meter=term)
    if not result.penalised:
        return _("{name}’s {meter} is already at its highest.", name=name, meter=term)
    if meter != "multiplier":
        rules = usual_rules(words.position._replace(duel=duel), result.loser)
        return _("{meter} rises: {sentence}", meter=term, sentence=level_sentence(name, meter, rules))
    factor = times(meters.multiplier)
    if duel.fights:
        return _("{name}’s {meter} rises to {factor}, for this stage.", name=name, meter=term, factor=factor)
    return _("{name}’s {meter} rises to {factor}, for good.", name=name, meter=term, factor=factor)


def roll_off_reason(words: Words, roll_off: RollOff) -> str:
    """Which rule ended a roll-off."""
    low, high = sorted(roll_off.scores)
    loser = words.name(1 - (roll_off.winner or 0))
    if low <= -GOAL and high > 0:
        return _("{name} is at {score} or lower, against a score above 0.", name=loser, score=signed(-GOAL))
    if roll_off.extra:
        return _("In an extra round, any lead wins.")
    if high >= GOAL:
        return _("Ahead with {score} or more as the round ends.", score=signed(GOAL))
    return _("Ahead, under the mercy rule.")


def roll_off_goal(words: Words, roll_off: RollOff) -> str:
    """What would end a roll-off from here."""
    low, high = sorted(roll_off.scores)
    behind = int(roll_off.scores[1] < roll_off.scores[0])
    leader = words.name(1 - behind)
    trailer = words.name(behind)
    mercy = "mercy" in words.position.house_rules
    if roll_off.extra or (mercy and high <= -GOAL):
        return _("Any lead at the end of this round wins")
    if high >= GOAL:
        return _("{name} wins if still ahead at the end of this round", name=leader)
    if low <= -GOAL:
        climb = _(
            "{name} wins by climbing above 0 while {other} is at {score} or lower",
            name=leader,
            other=trailer,
            score=signed(-GOAL),
        )
        return climb + ". " + _("If both sink that low, the higher wins") if mercy else climb
    return _("{high} wins. {low} loses, against a score above 0", high=signed(GOAL), low=signed(-GOAL))


def chase_verdict(score: int, best: Sequence[int]) -> str:
    """How far short or ahead of the player's best a run ended, given that best's score after each round."""
    if not best:
        return _("Your first run on this table sets the score to beat")
    if score == best[-1]:
        return _("Level with your best")
    if score > best[-1]:
        return _("A new best, {points} ahead of your {best}", points=score - best[-1], best=best[-1])
    return _("{points} short of your best, {best}", points=best[-1] - score, best=best[-1])


def headline(words: Words, last_move: Move) -> tuple[str, str]:
    """A game's result, and a line to go under it."""
    position = words.position
    winner = words.name(position.winner or 0)
    loser = words.name(1 - (position.winner or 0))
    duel = position.duel
    if not duel:
        under = ngettext(
            "{name} is the {role}, after {n} round",
            "{name} is the {role}, after {n} rounds",
            position.round,
            name=loser,
            role=words.theme.sub["role"],
        )
        return _("{name} is the {role}", name=winner, role=words.theme.dom["role"]), under
    if duel.fights:
        return run_headline(words, isinstance(last_move, Resign))
    if duel.endless:
        return ngettext("{n} point", "{n} points", duel.score), _endless_line(words, duel)
    if isinstance(last_move, Resign):
        under = _("{name} resigns in round {round}", name=loser, round=position.round)
    else:
        under = _("{name} is knocked out in round {round}", name=loser, round=position.round)
    return _("{name} wins", name=winner), under


def _endless_line(words: Words, duel: Duel) -> str:
    assert duel.endless
    rounds = ngettext("{n} round", "{n} rounds", words.position.round)
    if duel.gauntlet and (goal := duel.goal):
        missed = _("{points} short of the goal", points=max(goal.needed - goal.dealt, 0))
        return f"{stage_name(duel.gauntlet)}: {words.name(DOM)}, {missed} · {rounds}"
    total = _(
        "{dealt} {rivals_meter} + {taken} {meter} taken",
        dealt=duel.meters[DOM].damage,
        rivals_meter=words.term(DOM, "damage"),
        taken=duel.endless.taken,
        meter=words.term(SUB, "damage"),
    )
    return f"{total} · {rounds}"


def warning(words: Words, option: Option) -> str:
    """What a costly move gives up."""
    wording = {"blunder": N_("“{move}” is a blunder."), "mistake": N_("“{move}” is a mistake.")}
    verdict = _(wording.get(option.grade or "", N_("“{move}” is doubtful.")), move=words.move(option.move))
    return f"{verdict} {words.loss(option.cost)}"
