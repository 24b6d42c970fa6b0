"""Plays seeded games of every mode and level, and holds each sentence of the coach's against its figures.

    python -m tests.ai.audit [GAMES] [FIRST]

A sentence that no pattern here knows is a fault too, so new wording must bring its check.
"""

import re
import sys
from collections import Counter
from random import Random

from ai.engine import Engine
from ai.evaluator.fight_learning import random_boons
from ai.search.judge import seats_in
from game.rivals import LADDER, RIVALS
from game.rules.dice import arcade_dice, group_of, stock_dice
from game.rules.duel import with_meters
from game.rules.fair import seeded_roll
from game.rules.gauntlet import Setup
from game.rules.moves import Bank, Choose, Resign, Stop
from game.rules.play import play
from game.rules.position import new_game
from game.words import hints, reasons
from game.words.review import EVEN, grade_counts, story

LAST_ROUND = 16  # where a player resigns
NUMBER = r"[<>]?([\d,.]*\d%?)"
STARTS = (
    lambda random: new_game("duel", arcade_dice()),
    lambda random: new_game("endless", arcade_dice()),
    lambda random: new_game("duel", arcade_dice(), setup=Setup(boons=tuple(random_boons(random, 3) for _ in range(2)))),
    lambda random: new_game("endless", arcade_dice(), ["gauntlet"]),
    lambda random: new_game("full", stock_dice()),
    lambda random: new_game("endless", stock_dice(), ["second-wind"]),
    lambda random: new_game("duel", arcade_dice(), ["sudden-death"], setup=Setup(handicap=random.randint(-5, 5))),
    lambda random: new_game("endless", arcade_dice(), ["gauntlet"], setup=Setup(edition=1)),
    lambda random: new_game("roll-off"),
)


def shows(text, value):
    """Whether a figure, as it is printed, is this share or this number of points."""
    digits = text.replace(",", "").rstrip("%")
    slack = 0.51 * 10 ** -len(digits.partition(".")[2]) + 0.5 * (digits in ("1", "99"))  # "<1%" and ">99%"
    return abs(float(digits) - value * (100 if text.endswith("%") else 1)) <= slack


def shows_damage(text, points, position, loser):
    in_points = position.duel.in_points(loser)
    return text.endswith("%") != in_points and shows(text, points if in_points else points / 1000)


def favours(first, second, ours, theirs, sign=1):
    return first != second and shows(first, ours) and shows(second, theirs) and sign * (ours - theirs) > 0


def brings(position, text, move, loser):
    """Whether a win or loss with this card does what is said, by the rules."""
    meters, cost, group = (
        position.duel.meters[loser],
        position.rules_of(loser, move.activity).cost,
        group_of(move.activity),
    )
    after = meters
    for _ in range(cost.penalties):
        after = after.penalised(group, position.round)
    if cost.knocks_out(cost.shortfall(0, 0)):
        return text == "a knockout"
    if after == meters:
        return text == "damage alone"
    return text == (
        f"{{multiplier:{loser}}} rises" if group == "thrill" else f"{{{group}:{loser}}} rises to {after.level(group)}"
    )


def hint_checks(position, best, other):
    p, q, seat, turn, fights = best.prospect, other.prospect, position.to_move, position.turn, position.duel.fights

    def damage(first, second, ours, theirs, loser, sign):
        shown = shows_damage(first, ours, position, loser) and shows_damage(second, theirs, position, loser)
        return shown and first != second and sign * (ours - theirs) > 0

    def stakes(first, second, loser):
        return (
            first != second
            and brings(position, first, best.move, loser)
            and brings(position, second, other.move, loser)
        )

    def risk(option):
        return position.turn_rules.risk(turn.banked(option.move, position.turn_dice))

    return {
        "A toss-up: .*": lambda: other.cost <= (0.004 if position.for_score else 0.002),
        "The win is yours either way|Overtime can only add to the score": lambda: fights.won,
        ".* wins the round # of the time, against # for .*": lambda a, b: favours(a, b, p.wins, q.wins),
        ".* deals # damage on average, against # for .*": lambda a, b: damage(a, b, p.dealt, q.dealt, 1 - seat, 1),
        ".* takes # damage on average, against # for .*": lambda a, b: damage(a, b, p.taken, q.taken, seat, -1),
        ".* lands a knockout # of the time, against # for .*": lambda a, b: favours(a, b, p.knockout, q.knockout),
        ".* clears the stage in this round # of the time, against # for .*": lambda a, b: (
            fights and favours(a, b, p.knockout, q.knockout)
        ),
        ".* risks a knockout # of the time, against # for .*": lambda a, b: favours(
            a, b, p.knocked_out, q.knocked_out, -1
        ),
        "All told, .* wins the (duel|stage) # of the time, against # for .*": lambda what, a, b: (
            (what == "stage") == bool(fights) and favours(a, b, best.value, other.value)
        ),
        "With .*, your mean chance in the next stages is #, against # with .*": lambda a, b: (
            position.phase == "boon" and favours(a, b, best.value, other.value)
        ),
        "Choosing .* gives up # of the score still to come": lambda a: (
            position.for_score and shows(a, abs(best.value - other.value) / (best.value - position.duel.score))
        ),
        r"A win is worth more at “.*” \((.*)\) than at “.*” \((.*)\)": lambda a, b: (
            p.prize > q.prize and stakes(a, b, 1 - seat)
        ),
        r"A loss costs less at “.*” \((.*)\) than at “.*” \((.*)\)": lambda a, b: (
            p.penalty < q.penalty and stakes(a, b, seat)
        ),
        "That roll busts # of the time": lambda a: shows(a, risk(other)),
        "Its next roll busts #, not #": lambda a, b: favours(a, b, risk(best), risk(other), -1),
        "Its next roll makes the combo #, not #": lambda a, b: favours(a, b, p.combo, q.combo),
        "It banks a Stop that you need": lambda: (
            best.move.stops > other.move.stops and turn.stops + other.move.stops < position.turn_rules.stops_needed
        ),
        "It leaves more dice to roll": lambda: len(best.move.faces) < len(other.move.faces),
        ".* wins the round more often, but is worse overall": lambda: q.wins > p.wins,
        ".* deals more damage, but is worse overall": lambda: q.dealt > p.dealt,
        ".* takes less damage, but is worse overall": lambda: q.taken < p.taken,
        ".* knocks out more often, but is worse overall": lambda: q.knockout > p.knockout,
        ".* is safer from a knockout, but is worse overall": lambda: q.knocked_out < p.knocked_out,
    }


def plan_checks(engine, position):
    turn, rules = position.turn, position.turn_rules

    def stops(fails, score):
        here = turn._replace(score=score, fails=fails, stops=rules.stops_needed - 1, showing=("stop",))
        there = position._replace(duel=position.duel._replace(turn=here))
        worths = dict(engine.judges(position).match.choices(there))
        return worths[Stop()] >= max(worths.values()) - 1e-9

    def line(fails, text):
        fails, score = int(fails or 0), int(text.replace(",", ""))
        return stops(fails, score) and (score - 10 <= turn.target or not stops(fails, score - 10))

    return {
        "There is no simple line to stop at here|Roll, and ask again": lambda: True,
        "With just the Stops that you need, and no piece": lambda: True,
        r"With (?:no|(\d)) Fails?, stop from about #": line,
        r"(?:From (\d) Fails? on, s|S)top as soon as you are ahead": lambda least: all(
            stops(fails, turn.target + 10) for fails in range(int(least or 0), rules.fail_limit)
        ),
    }


def reason_checks(step, facts):
    position, turn, seat = step.before, step.before.turn, step.seat
    if not turn:
        other = position.rules_of(1 - seat, step.move.activity).cost
        return {
            "Goes for the knockout: wins this round # of the time": lambda a: (
                other.lethal and shows(a, facts.wins_round)
            ),
            "Up against it: wins this round # of the time": lambda a: (
                facts.wins_round < 0.5 and shows(a, facts.wins_round)
            ),
            "Presses on: wins this round # of the time": lambda a: shows(a, facts.wins_round),
            "Wins this round # of the time, to raise .*": lambda a: other.penalties and shows(a, facts.wins_round),
        }
    rules = position.turn_rules
    score, ahead = rules.score_of(turn), rules.is_ahead(turn)
    risk = rules.risk(step.turn) if isinstance(step.move, Bank) else facts.bust
    busted = rules.cost.shortfall(0, turn.target)

    def takes(text):
        return step.result and shows_damage(text, step.result.damage, position, seat)

    def beaten(a, b):
        return ahead and shows(a, score) and shows(b, facts.beaten)

    return {
        "(?:Pushes its luck: another|Another|A) roll busts #(?: of the time)?": lambda a: shows(a, risk),
        "Wants more points|A roll cannot bust": lambda: not risk,
        "Plays it safe, and hopes that # is enough": lambda a: ahead and shows(a, score),
        "(?:Loses its nerve|Gives up), and takes #": takes,
        "# is beaten # of the time": beaten,
        "Settles for #, which is beaten # of the time": beaten,
        "Takes # rather than a # risk of a bust, costing a knockout": lambda a, b: (
            takes(a) and shows(b, risk) and rules.cost.knocks_out(busted) and not step.result.knockout
        ),
        "Takes # rather than a # risk of a bust, costing #": lambda a, b, c: (
            takes(a) and shows(b, risk) and a != c and shows_damage(c, rules.cost.damage(busted), position, seat)
        ),
        "There are no points yet": lambda: not score,
        "It takes # more to pass #": lambda a, b: (
            shows(a, rules.line(turn.target) + 10 - score) and shows(b, turn.target)
        ),
        r"It takes (\d) more Stops? to stop": lambda a: turn.stops_held + int(a) == rules.stops_needed,
    }


def lesson_holds(engine, step, graded):
    """Whether what a lesson states is so. Where a position can be made without the reason, the gap must close there."""
    position, best, played, seat, turn = step.before, graded.best, step.move, step.seat, step.before.turn
    rules = position.turn_rules if turn else None

    def closes_when_unhurt(who):
        duel = position.duel
        healed = position._replace(duel=with_meters(duel, who, duel.meters[who]._replace(damage=0)))
        worths = dict(engine.judges(position).match.choices(healed))
        return worths[best] - worths[played] < graded.lost / 2

    def lethal(who, move):
        return position.rules_of(who, move.activity).cost.lethal

    def lacks_stops(bank):
        return turn.stops + bank.stops < rules.stops_needed

    return {
        "stop-in-time": lambda: best == Stop() and rules.is_ahead(turn),
        "press-on": lambda: played == Stop() and not step.result,
        "open-boldly": lambda: (
            played == Stop() and not turn.target and not rules.shortfall_of(turn._replace(busted=True))
        ),
        "cut-losses": lambda: best == Stop() and rules.shortfall_of(turn) < rules.cost.shortfall(0, turn.target),
        "keep-fighting": lambda: played == Stop() and step.result,
        "narrow-the-gap": lambda: played == Stop() and step.result,
        "bank-stops": lambda: best.stops > played.stops and lacks_stops(played),
        "roll-fewer-dice": lambda: len(best.faces) > len(played.faces),
        "free-the-dice": lambda: best.stops < played.stops,
        "build-the-combo": lambda: len(best.pieces) > len(played.pieces),
        "skip-the-combo": lambda: len(best.pieces) < len(played.pieces),
        "roll-for-stops": lambda: len(best.pieces) < len(played.pieces) and lacks_stops(best),
        "go-for-the-knockout": lambda: (
            lethal(1 - seat, best) > lethal(1 - seat, played) and closes_when_unhurt(1 - seat)
        ),
        "stay-out-of-reach": lambda: lethal(seat, played) > lethal(seat, best) and closes_when_unhurt(seat),
        "raise-a-level": lambda: group_of(best.activity) not in ("thrill", group_of(played.activity)),
        "lose-cheaply": lambda: group_of(best.activity) != group_of(played.activity),
        "play-the-meters": lambda: any(each.trance + each.vulnerability > 2 for each in position.duel.meters),
        "pick-strong-dice": lambda: seats_in(position, best.activity) != seats_in(position, played.activity),
        "weigh-the-boons": lambda: position.phase == "boon",
        "weigh-it-all": lambda: True,
    }[graded.lesson]()


def story_checks(end, review, seat):
    own, other = review.players[seat], review.players[1 - seat]
    luck, skill, won, duel = own.luck - other.luck, other.errors - own.errors, end.winner == seat, end.duel
    last = review.stages[-1] if review.stages else None

    def fell(stage, forecast):
        return not last.result and int(stage) == last.stage and shows(forecast, last.forecast)

    return {
        "A roll-off has no choices, so it was all in the dice": lambda: not review.decisions,
        "(A|B) resigned, with a # chance still to win": lambda who, a: shows(a, abs((who == "B") - review.values[-2])),
        "A retired on #": lambda a: shows(a, duel.score),
        r"A scored #, with (no|\d+) blunders?": lambda a, n: (
            shows(a, duel.score)
            and (f"{n} blunder" in grade_counts(review, 0) or "blunder" not in grade_counts(review, 0))
        ),
        r"A (?:retired|won the gauntlet), with (\d+) stages? cleared": lambda n: (
            int(n) == sum(stage.result == 1 for stage in review.stages)
        ),
        r"A began stage (\d+) with only a # chance": fell,
        r"A began stage (\d+) with a # chance, and lost it more by (mistakes|the dice) than .*": lambda n, a, cause: (
            fell(n, a) and (last.errors > max(-last.luck, 0) if cause == "mistakes" else -last.luck >= last.errors)
        ),
        ". won against the dice, by giving less away": lambda: won and luck < 0 < skill,
        ". won with better dice, and gave less away too": lambda: won and luck > 0 and skill > 0,
        ". won mostly by giving less away": lambda: won and skill >= max(luck, EVEN),
        ". won from a head start": lambda: won and abs(seat - review.values[0]) > 0.75,
        ". won on luck: . gave less away": lambda: won and skill < 0 < luck,
        ". gave away about as much as ., and had the better dice": lambda: won and abs(skill) < EVEN and luck > 0,
        ". had the better dice, and lost by mistakes": lambda: not won and skill < 0 < luck,
        ". lost mostly to the dice, though . also gave less away": lambda: not won and luck < skill < 0,
        ". lost mostly by mistakes": lambda: not won and skill <= min(luck, -EVEN),
        ". began too far behind": lambda: not won and abs(seat - review.values[0]) < 0.25,
        ". gave less away, and lost to the dice": lambda: not won and luck < 0 < skill,
        ". gave away about as much as ., and lost to the dice": lambda: not won and abs(skill) < EVEN and luck < 0,
    }


class Audit:
    """What has been said, by its pattern, and what was false."""

    def __init__(self, engine):
        self.engine, self.said, self.false = engine, Counter(), []

    def note(self, kind, holds, text):
        self.said[kind] += 1
        if not holds:
            self.false.append(f"game {self.number}: {text}")

    def check(self, text, checks):
        for sentence in re.split(r"\. |; |(?<=no piece): ", text.removesuffix(".")):
            found = ((kind, re.fullmatch(kind.replace("#", NUMBER), sentence)) for kind in checks)
            kind, match = next((each for each in found if each[1]), ("unknown", None))
            self.note(kind, match and checks[kind](*match.groups()), text)

    def hint(self, position):
        assessed = self.engine.assess(position)
        if not assessed.options:
            self.check(hints.plan(position, assessed.stop_lines), plan_checks(self.engine, position))
            return
        best = assessed.options[0]
        for other in hints.alternatives(position, assessed.options):
            self.check(hints.comparison(position, best, other), hint_checks(position, best, other))
            if best.prospect and not position.for_score:  # the things that are weighed should add up to the gap
                gap = sum(hints.weights(best.prospect, other.prospect).values())
                self.said["parts adrift" if abs(gap - other.lost) > 0.002 + 0.1 * other.lost else "parts add up"] += 1

    def play(self, number):
        """One game, with every hint that seat 0 could ask for and every reason that seat 1 gives, then its review."""
        self.number, random, rivals = number, Random(number), list(RIVALS)
        position = start = STARTS[number % len(STARTS)](random)
        levels = rivals[number % len(rivals)], LADDER if start.gauntlet else random.choice(rivals)
        steps = []
        while (seat := position.to_move) is not None:
            turn, decision = position.turn, None
            if not seat and (position.choices() or (turn and not turn.rolls)):
                self.hint(position)
            if position.duel and position.round > LAST_ROUND:
                move = Resign(0)
            elif position.choices():
                decision = self.engine.decide(position, levels[seat])
                move = decision.move
            else:
                move = seeded_roll(f"audit/{number}", position)
            steps.append(step := play(position, move))
            if decision and seat and isinstance(move, Choose | Bank | Stop):
                self.check(reasons.reason(position, move, decision.facts), reason_checks(step, decision.facts))
            position = step.after
        self.review(start, steps)

    def review(self, start, steps):
        review, end = self.engine.review(start, [step.move for step in steps]), steps[-1].after
        for seat in (0, 1):
            self.check(story("AB", end, review, seat, steps[-1].move), story_checks(end, review, seat))
        for graded in (each for each in review.decisions if each.lesson):
            step = steps[graded.move - 1]
            text = f"{graded.lesson} at move {graded.move}: {graded.best}, not {step.move}"
            self.note(graded.lesson, lesson_holds(self.engine, step, graded), text)
        for stage in review.stages:
            total = stage.forecast + stage.luck - stage.errors + stage.rival_errors + stage.drift
            self.note("a stage adds up", abs(total - stage.result) < 1e-6, stage)
        moments = [steps[each.move - 1].before for each in review.mistakes([0]) if steps[each.move - 1].before.turn]
        self.note("one moment a turn", len({(p.round, p.turn.number) for p in moments}) == len(moments), "moments")


def main(games=300, first=0):
    audit = Audit(Engine())
    for number in range(first, first + games):
        audit.play(number)
    print(*(f"{count:8,}  {kind}" for kind, count in audit.said.most_common()), *audit.false, sep="\n")
    print(f"{games} games, {len(audit.false)} false")
    return bool(audit.false)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
