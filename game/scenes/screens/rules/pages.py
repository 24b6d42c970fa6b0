"""What the rules say, in a theme's words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from art.kit.box import Box
from art.themes import Theme
from game.language import N_, _, ngettext, numeral
from game.rules.dice import ACTIVITIES, FAIL, STOP, group_of
from game.rules.editions import edition
from game.scenes.screens.rules import pictures
from game.scenes.ui.widgets import Ui

TURN = N_("A turn")
ROUND = N_("A round")
METERS = N_("Meters")
ROLL_OFF = N_("Roll-off")
ENDLESS = N_("Endless")
GAUNTLET = N_("Gauntlet")


class Point(NamedTuple):
    """One rule: a title, a picture and a few sentences."""

    title: str
    picture: Callable[[Ui, Box], None]
    text: str


class Page(NamedTuple):
    """One line that sums a subject up, and its rules."""

    gist: str
    points: tuple[Point, ...]


def pages(theme: Theme) -> dict[str, Page]:
    """Every page of rules, by its tab."""
    return {
        TURN: _turn(),
        ROUND: _round(theme),
        METERS: _meters(theme),
        ROLL_OFF: _roll_off(theme),
        ENDLESS: _run(theme),
        GAUNTLET: _gauntlet(theme),
    }


def _either(theme: Theme, meter: str) -> str:
    subs, doms = theme.sub[meter], theme.dom[meter]
    # Translators: the two roles' names for one meter.
    return subs if subs == doms else _("{first} or {second}", first=subs, second=doms)


def _activities(theme: Theme, group: str) -> str:
    return "\n".join(f"• {theme.activities[name]}" for name in ACTIVITIES if group_of(name) == group)


def _turn() -> Page:
    roll = Point(
        _("Roll for points"),
        partial(pictures.dice, ("20", "30", "10"), "+60"),
        _(
            "Roll every die that is not banked. Numbers add to your turn’s score each time they "
            "show.\n\nRoll again as often as you dare."
        ),
    )
    fails = Point(
        _("Mind the Fails"),
        partial(pictures.dice, (FAIL, "30", FAIL), _("2 Fails of 5")),
        _(
            "Fails add up through the turn. Reach your limit, 5 at first, and you bust.\n\nA bust scores 0, "
            "whatever else the roll shows."
        ),
    )
    combo = Point(
        _("Build the combo"),
        partial(pictures.dice, ("a", "b", "c"), _("Combo!")),
        _(
            "Bank pieces, one of each, to keep them while you roll the rest.\n\nHave them all, banked or "
            "showing, and you score the combo. The pieces then go back in your hand."
        ),
    )
    stop = Point(
        _("Stop in time"),
        partial(pictures.dice, ("20", STOP, "30"), _("You may stop")),
        _(
            "To stop you need enough Stops, banked or showing: 1 at first.\n\nA banked Stop is safe for the "
            "turn, but is one die fewer to roll. One die must always be left."
        ),
    )
    return Page(_("Roll for points, and stop before the Fails catch you."), (roll, fails, combo, stop))


def _round(theme: Theme) -> Page:
    choose = Point(
        _("Choose"),
        partial(pictures.activities, ("trance-2", "vulnerability-2", "thrill-2"), _("Nine activities")),
        _(
            "Each activity has its own dice. The {role} chooses first, and then you take it in "
            "turns.\n\nWhoever chooses takes the round’s first turn.",
            role=theme.dom["role"],
        ),
    )
    target = Point(
        _("Beat the target"),
        partial(
            pictures.ledger,
            ((_("First turn"), "80"), (_("The reply"), "140"), (_("Next turn"), "190")),
            _("190 to beat"),
        ),
        _(
            "Your target is the score of the turn before yours. Stop above it and the dice pass "
            "on.\n\nBust, or stop at or under it, and you lose the round."
        ),
    )
    figures = ((_("Target"), "190"), (_("Stopped at"), "− 130"), (theme.sub["multiplier"], "× " + numeral(1.0, 1)))
    damage = Point(
        _("Take the damage"),
        partial(pictures.ledger, figures, _("60 points = 6%")),
        _(
            "The loser takes the gap to the target, times {meter}.\n\nA bust takes the whole target, "
            "so stopping short can be wise.",
            meter=_either(theme, "multiplier"),
        ),
    )
    knockout = Point(
        _("Go for the knockout"),
        partial(pictures.dial, 104),
        _(
            "Damage builds up as {meter}. Lose a knockout round and end it over 100%, and the duel is "
            "lost. These can knock out:\n{activities}",
            meter=_either(theme, "damage"),
            activities=_activities(theme, "thrill"),
        ),
    )
    return Page(
        _("Take turns to beat each other’s score. The first who cannot loses the round."),
        (choose, target, damage, knockout),
    )


def _meters(theme: Theme) -> Page:
    trance = Point(
        _either(theme, "trance"),
        partial(pictures.level, theme.sub["trance"], 3, STOP, 3, _("3 Stops to stop")),
        _(
            "You need as many Stops as its level.\n\nIt rises when you lose:\n{activities}",
            activities=_activities(theme, "trance"),
        ),
    )
    vulnerability = Point(
        _either(theme, "vulnerability"),
        partial(pictures.level, theme.sub["vulnerability"], 2, FAIL, 4, _("4 Fails bust")),
        _(
            "Each rise takes one off your limit of Fails.\n\nIt rises when you lose:\n{activities}",
            activities=_activities(theme, "vulnerability"),
        ),
    )
    steps = (
        (_("At first"), "× " + numeral(1.0, 1)),
        (_("One loss"), "× " + numeral(1.1, 1)),
        (_("Two losses"), "× " + numeral(1.2, 1)),
    )
    multiplier = Point(
        _either(theme, "multiplier"),
        partial(pictures.ledger, steps, _("It never falls")),
        _(
            "It scales all the damage that you take.\n\nIt rises when you lose:\n{activities}",
            activities=_activities(theme, "thrill"),
        ),
    )
    waits = tuple(
        (_("Level {level}", level=level), ngettext("{n} round", "{n} rounds", level + 2)) for level in (2, 3, 4, 5)
    )
    fading = Point(
        _("Levels fade"),
        partial(pictures.ledger, waits, _("Until it falls")),
        _(
            "A level falls by one when this many rounds have passed since it last rose.\n\nAfter that it "
            "keeps falling, one a round, down to 1."
        ),
    )
    gist = _("Losing a round also brings a penalty. The activity decides which.")
    return Page(gist, (trance, vulnerability, multiplier, fading))


def _roll_off(theme: Theme) -> Page:
    up, down = theme.dom["roll_off"], theme.sub["roll_off"]
    roll = Point(
        _("Roll two d10s"),
        partial(pictures.d10s, 7, 3),
        _(
            "Add the die in your own colour to your score, and take away the other.\n\nAbove zero is {up}. "
            "Below zero is {down}.",
            up=up,
            down=down,
        ),
    )
    win = Point(
        # Translators: {up} and {down} are a theme’s names for a score above and below zero.
        _("Win by {up}", up=up),
        partial(pictures.track, 20, -4, _("+20 wins")),
        _(
            "When both have rolled and either has 20 or more, the higher score wins.\n\nIf they are level, "
            "play on until a round ends with one ahead."
        ),
    )
    lose = Point(
        _("Lose by {down}", down=down),
        partial(pictures.track, 3, -20, _("−20 loses")),
        _(
            "At −20 or lower you lose at once, if the other player has 1 or more.\n\nIt makes no difference "
            "who has just rolled."
        ),
    )
    mercy = Point(
        _("House rule: mercy"),
        partial(pictures.track, -20, -26, _("The higher wins")),
        _(
            "With mercy on, a round that ends with both at −20 or lower goes to the higher score.\n\nFrom "
            "round 1,000, any lead at the end of a round wins."
        ),
    )
    gist = _(
        "The winner is the {dom} and the loser the {sub}. In a full match, a duel follows.",
        dom=theme.dom["role"],
        sub=theme.sub["role"],
    )
    return Page(gist, (roll, win, lose, mercy))


def _run(theme: Theme) -> Page:
    dom, sub, score, damage = theme.dom["role"], theme.sub["role"], theme.endless_score, theme.sub["damage"]
    last = Point(
        _("Last all you can"),
        partial(pictures.dial, 78),
        _(
            "You are the {sub}. The computer is the {dom}, and cannot be knocked out.\n\nThe run ends when "
            "you are knocked out, or when you retire.",
            sub=sub,
            dom=dom,
        ),
    )
    # Translators: the first, second and third mark at which a relief comes.
    marks = ((_("First"), numeral(1000)), (_("Second"), numeral(2100)), (_("Third"), numeral(3300)))
    relief = Point(
        _("Earn reliefs"),
        partial(pictures.ledger, marks, _("{meter} for a relief", meter=score)),
        _(
            "The damage that you deal counts up as {rivals_meter}.\n\nAt each mark, "
            "a relief halves {meter} for you, but never by more than 50% on the dial.",
            rivals_meter=score,
            meter=damage,
        ),
    )
    total = Point(
        _("Your score"),
        partial(pictures.ledger, ((score, numeral(2340)), (_("Damage taken"), "+ " + numeral(1810))), numeral(4150)),
        _(
            "Your score is {meter} plus all the damage that you took, relieved or not.\n\nThe daily run "
            "gives everyone the same dice.",
            meter=score,
        ),
    )
    levels = ((theme.dom["trance"], _("back to 1")), (theme.dom["vulnerability"], _("back to 1")))
    second_wind = Point(
        _("House rule: second wind"),
        partial(pictures.ledger, levels, _("At each relief")),
        _(
            "With second wind on, each relief also resets the computer’s two levels.\n\nRuns are shorter, and "
            "have high-score tables of their own."
        ),
    )
    return Page(_("A duel that you cannot win, played for a high score."), (last, relief, total, second_wind))


def _gauntlet(theme: Theme) -> Page:
    book = edition()
    stages = book.stages
    goals = tuple(
        (_("Stage {stage}", stage=number), numeral(stages[number - 1].goal)) for number in (1, 2, len(stages))
    )
    fights = Point(
        _("Clear the stage"),
        partial(pictures.ledger, goals, _("{meter} to deal", meter=theme.endless_score)),
        _(
            "Each stage is a fight from fresh meters: deal its goal before you are knocked out.\n\nA "
            "rival’s strength scales its scores. It brings a table rule, and rolls its own dice when it "
            "chooses."
        ),
    )
    firsts = {card.family: card for card in reversed(book.boons.values())}
    boons = Point(
        _("Take a boon"),
        partial(pictures.tokens, tuple(firsts[family] for family in book.families), _("Four families")),
        _(
            "Before each stage, take a boon, redraw or take none. Boons last for the whole run.\n\nDaring "
            "is paid for Fails, Poise for Stops, Craft for better dice, and Cunning wears the rival down."
        ),
    )
    count = Point(
        _("Count it up"),
        partial(
            pictures.ledger,
            ((_("On the dice"), "200"), (_("Two Stops"), "+ 60"), (_("Two Fails"), "× " + numeral(1.3, 1))),
            "340",
        ),
        _(
            "When you stop, boons first add their points and then multiply, rounding to ten each time.\n\nA "
            "safe Fail is one that you could still roll without a bust."
        ),
    )
    tiers = tuple((_("Tier {tier}", tier=number), card.name) for number, card in enumerate(book.tiers[:3], 2))
    end = Point(
        _("Win, and go higher"),
        partial(pictures.ledger, tiers, _("One more hardship")),
        _(
            "Beat all {count} rivals to win, and open the next tier. Overtime is then there for the "
            "score.\n\nA cleared stage pays more the faster and the healthier you end it.",
            count=len(stages),
        ),
    )
    return Page(_("Every rival in turn, with a build that you grow."), (fights, boons, count, end))
