"""A review in plain words."""

from collections.abc import Sequence

from game.advice import Graded, Review, stake_left
from game.language import N_, _, ngettext, numeral, percentage, pgettext
from game.rules.moves import Bank, Choose, Deal, Move, Resign, Roll, Stop, Take
from game.rules.play import Step
from game.rules.position import Position
from game.words.boons import pick_name
from game.words.estimates import in_stages
from game.words.faces import bank_contents
from game.words.numbers import chance
from game.words.results import damage_text
from game.words.seats import Words

EVEN = 0.03  # of a chance: a smaller gap in luck or in mistakes is no gap
GRADE_NAMES = {"doubtful": N_("Doubtful"), "mistake": N_("Mistake"), "blunder": N_("Blunder")}


def story(names: Sequence[str], end: Position, review: Review, seat: int, last: Move | None) -> str:
    """One sentence on why the game went as it did, for a seat. It is chosen from the figures that stand under it."""
    name, rival, own, other = names[seat], names[1 - seat], review.players[seat], review.players[1 - seat]
    if end.duel is None:
        return _("A roll-off has no choices, so it was all in the dice.")
    if end.duel.fights:
        return _gauntlet_story(names[0], end, review, last)
    if end.for_score:
        return _run_story(names[0], end, review, last)
    if isinstance(last, Resign):
        left = chance(abs(last.seat - review.values[-2]))
        # Translators: a review's one-line headline, like those that follow. Use the present if the past needs a gender.
        return _("{name} resigned, with a {chance} chance still to win.", name=names[last.seat], chance=left)
    if end.winner is None:
        left = chance(abs(seat - review.values[-1]))
        return _("The game is not over, and {name} has a {chance} chance to win it.", name=name, chance=left)
    luck, skill = own.luck - other.luck, other.errors - own.errors
    return _win_story(name, rival, luck, skill) if end.winner == seat else _loss_story(name, rival, luck, skill)


def _win_story(name: str, rival: str, luck: float, skill: float) -> str:
    if skill >= EVEN:
        if luck <= -EVEN:
            # Translators: to "give away" is to lose winning chances by mistakes.
            return _("{name} won against the dice, by giving less away.", name=name)
        if luck > skill:
            return _("{name} won with better dice, and gave less away too.", name=name)
        return _("{name} won mostly by giving less away.", name=name)
    if luck < EVEN:
        return _("{name} won from a head start.", name=name)
    if skill <= -EVEN:
        return _("{name} won on luck: {rival} gave less away.", name=name, rival=rival)
    return _("{name} gave away about as much as {rival}, and had the better dice.", name=name, rival=rival)


def _loss_story(name: str, rival: str, luck: float, skill: float) -> str:
    if skill <= -EVEN:
        if luck >= EVEN:
            return _("{name} had the better dice, and lost by mistakes.", name=name)
        if luck < skill:
            return _("{name} lost mostly to the dice, though {rival} also gave less away.", name=name, rival=rival)
        return _("{name} lost mostly by mistakes.", name=name)
    if luck > -EVEN:
        return _("{name} began too far behind.", name=name)
    if skill >= EVEN:
        return _("{name} gave less away, and lost to the dice.", name=name)
    return _("{name} gave away about as much as {rival}, and lost to the dice.", name=name, rival=rival)


def _gauntlet_story(name: str, end: Position, review: Review, last: Move | None) -> str:
    run = end.gauntlet
    assert run
    stages = len(run.cleared)
    if run.won:
        return ngettext(
            "{name} won the gauntlet, with {n} stage cleared.",
            "{name} won the gauntlet, with {n} stages cleared.",
            stages,
            name=name,
        )
    if end.winner is None:
        return ngettext(
            "The run is not over, and {name} has cleared {n} stage.",
            "The run is not over, and {name} has cleared {n} stages.",
            stages,
            name=name,
        )
    if isinstance(last, Resign):
        return ngettext(
            "{name} retired, with {n} stage cleared.", "{name} retired, with {n} stages cleared.", stages, name=name
        )
    lost = review.stages[-1]
    if lost.forecast < EVEN:
        wording = N_("{name} began stage {stage} with only a {chance} chance.")
    elif lost.errors > -lost.luck:
        wording = N_(
            "{name} began stage {stage} with a {chance} chance, and lost it more by mistakes than by the dice."
        )
    else:
        wording = N_(
            "{name} began stage {stage} with a {chance} chance, and lost it more by the dice than by mistakes."
        )
    return _(wording, name=name, stage=lost.stage, chance=chance(lost.forecast))


def _run_story(name: str, end: Position, review: Review, last: Move | None) -> str:
    assert end.duel
    score = end.duel.score
    if end.winner is None:
        return _("The run is not over, and {name} has {score} so far.", name=name, score=score)
    if isinstance(last, Resign):
        return _("{name} retired on {score}.", name=name, score=score)
    if blunders := review.count(0, "blunder"):
        return ngettext(
            "{name} scored {score}, with {n} blunder.",
            "{name} scored {score}, with {n} blunders.",
            blunders,
            name=name,
            score=score,
        )
    return _("{name} scored {score}, with no blunder.", name=name, score=score)


def grade_counts(review: Review, seat: int) -> str:
    """How many of a seat's decisions earned each grade."""
    blunders = review.count(seat, "blunder")
    mistakes = review.count(seat, "mistake")
    doubtful = review.count(seat, "doubtful")
    counts = (
        blunders and ngettext("{n} blunder", "{n} blunders", blunders),
        mistakes and ngettext("{n} mistake", "{n} mistakes", mistakes),
        doubtful and ngettext("{n} doubtful move", "{n} doubtful moves", doubtful),
    )
    return ", ".join(count for count in counts if count) or _("No error worth a grade")


def amount(position: Position, share: float) -> str:
    """A change: in points of a chance, or as a share of the score still to come."""
    figure = percentage(share, 1) if position.for_score else numeral(share * 100, 1)
    return figure.replace("-", "−") if "-" in figure else f"+{figure}"


def graded_cost(position: Position, decision: Graded) -> str:
    """An error's grade, and what it cost."""
    # Translators: an error too small for a grade.
    grade = _(GRADE_NAMES[decision.grade]) if decision.grade else pgettext("grade", "Slip")
    return f"{grade} {amount(position, -decision.cost)}"


def roll_luck(step: Step, before: float, after: float) -> float:
    """What a roll did for its player, from the values on either side of it."""
    gain = (after - before) / stake_left(step.before, before)
    return -gain if step.seat else gain


def turned(words: Words, before: float, after: float) -> str:
    """What a round did to the winner's chance, or to a run."""
    if words.for_score:
        return _("The round that helped the run most") if after > before else _("The round that hurt the run most")
    name, first, second = words.name(words.position.winner or 0), chance(before), chance(after)
    if in_stages(words.position):
        return _("The stage’s chance went from {first} to {second}", first=first, second=second)
    return _("{name}: the chance went from {first} to {second}", name=name, first=first, second=second)


def deed(words: Words, step: Step) -> str:
    """What was done at a moment."""
    turn, move = step.before.turn, step.move
    if isinstance(move, Choose) or (isinstance(move, Take) and move.boon):
        choice = words.move(move) if isinstance(move, Choose) else words.fill(pick_name(step.before, move))
        # Translators: a short heading for what a player did, like the next few. A noun will do: "Choice: …".
        return _("Picked “{choice}”", choice=choice)
    if isinstance(move, Stop) and turn:
        score = step.before.turn_rules.score_of(turn)
        return _("Gave up at {score}", score=score) if step.result else _("Stopped at {score}", score=score)
    if isinstance(move, Bank):
        return _("Banked {faces}", faces=bank_contents(move)) if move.faces else _("Rolled on")
    if isinstance(move, Roll) and turn and (after := step.turn):
        if after.busted:
            return _("Bust")
        return _("Made the combo") if after.combo else _("Rolled {points}", points=after.score - turn.score)
    return words.move(move)


def situation(words: Words, step: Step) -> str:
    """How things stood before it."""
    duel, turn = step.before.duel, step.before.turn
    if not duel:
        return _("Roll-off")
    if duel.gauntlet and duel.gauntlet.offer:
        return words.move(Deal(duel.gauntlet.offer))
    if not turn:
        first, second = (f"{damage_text(duel, seat, duel.meters[seat].damage)} ({words.name(seat)})" for seat in (0, 1))
        # Translators: each place is a figure, with a name in brackets.
        return _("Damage so far: {first}, {second}", first=first, second=second)
    rules = step.before.turn_rules
    places = {"activity": words.theme.activities[turn.activity], "score": rules.score_of(turn), "fails": turn.fails}
    if turn.target:
        return ngettext(
            "{activity}: {score} against {target}, with {fails} of {n} Fail",
            "{activity}: {score} against {target}, with {fails} of {n} Fails",
            rules.fail_limit,
            target=turn.target,
            **places,
        )
    return ngettext(
        "{activity}: {score} in the opening turn, with {fails} of {n} Fail",
        "{activity}: {score} in the opening turn, with {fails} of {n} Fails",
        rules.fail_limit,
        **places,
    )
