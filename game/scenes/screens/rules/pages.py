"""What the rules say, in a theme's words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from art.kit.box import Box
from art.themes import Theme
from game.rules.dice import ACTIVITIES, FAIL, STOP, group_of
from game.rules.editions import edition
from game.scenes.screens.rules import pictures
from game.scenes.ui.widgets import Ui

TURN, ROUND, METERS, ROLL_OFF, ENDLESS, GAUNTLET = "A turn", "A round", "Meters", "Roll-off", "Endless", "Gauntlet"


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
    return " or ".join(dict.fromkeys((theme.sub[meter], theme.dom[meter])))


def _activities(theme: Theme, group: str) -> str:
    return "\n".join(f"• {theme.activities[name]}" for name in ACTIVITIES if group_of(name) == group)


def _turn() -> Page:
    roll = Point(
        "Roll for points",
        partial(pictures.dice, ("20", "30", "10"), "+60"),
        "Roll every die that is not banked. Numbers add to your turn’s score each time they show.\n\n"
        "Roll again as often as you dare.",
    )
    fails = Point(
        "Mind the Fails",
        partial(pictures.dice, (FAIL, "30", FAIL), "2 Fails of 5"),
        "Fails add up through the turn. Reach your limit, 5 at first, and you bust.\n\n"
        "A bust scores 0, whatever else the roll shows.",
    )
    combo = Point(
        "Build the combo",
        partial(pictures.dice, ("a", "b", "c"), "Combo!"),
        "Bank pieces, one of each, to keep them while you roll the rest.\n\n"
        "Have them all, banked or showing, and you score the combo. The pieces then go back in your hand.",
    )
    stop = Point(
        "Stop in time",
        partial(pictures.dice, ("20", STOP, "30"), "You may stop"),
        "To stop you need enough Stops, banked or showing: 1 at first.\n\n"
        "A banked Stop is safe for the turn, but is one die fewer to roll. One die must always be left.",
    )
    return Page("Roll for points, and stop before the Fails catch you.", (roll, fails, combo, stop))


def _round(theme: Theme) -> Page:
    choose = Point(
        "Choose",
        partial(pictures.activities, ("trance-2", "vulnerability-2", "thrill-2"), "Nine activities"),
        f"Each activity has its own dice. The {theme.dom['role']} chooses first, and then you take it in turns.\n\n"
        "Whoever chooses takes the round’s first turn.",
    )
    target = Point(
        "Beat the target",
        partial(pictures.ledger, (("First turn", "80"), ("The reply", "140"), ("Next turn", "190")), "190 to beat"),
        "Your target is the score of the turn before yours. Stop above it and the dice pass on.\n\n"
        "Bust, or stop at or under it, and you lose the round.",
    )
    figures = (("Target", "190"), ("Stopped at", "− 130"), (theme.sub["multiplier"], "× 1.0"))
    damage = Point(
        "Take the damage",
        partial(pictures.ledger, figures, "60 points = 6%"),
        f"The loser takes the gap to the target, times their {_either(theme, 'multiplier')}.\n\n"
        "A bust takes the whole target, so stopping short can be wise.",
    )
    knockout = Point(
        "Go for the knockout",
        partial(pictures.dial, 104),
        f"Damage builds up as {_either(theme, 'damage')}. Lose a knockout round and end it over 100%, and the duel "
        f"is lost. These can knock out:\n{_activities(theme, 'thrill')}",
    )
    return Page(
        "Take turns to beat each other’s score. The first who cannot loses the round.",
        (choose, target, damage, knockout),
    )


def _meters(theme: Theme) -> Page:
    trance = Point(
        _either(theme, "trance"),
        partial(pictures.level, theme.sub["trance"], 3, STOP, 3, "3 Stops to stop"),
        f"You need as many Stops as its level.\n\nIt rises when you lose:\n{_activities(theme, 'trance')}",
    )
    vulnerability = Point(
        _either(theme, "vulnerability"),
        partial(pictures.level, theme.sub["vulnerability"], 2, FAIL, 4, "4 Fails bust"),
        "Each rise takes one off your limit of Fails.\n\n"
        f"It rises when you lose:\n{_activities(theme, 'vulnerability')}",
    )
    steps = (("At first", "× 1.0"), ("One loss", "× 1.1"), ("Two losses", "× 1.2"))
    multiplier = Point(
        _either(theme, "multiplier"),
        partial(pictures.ledger, steps, "It never falls"),
        f"It scales all the damage that you take.\n\nIt rises when you lose:\n{_activities(theme, 'thrill')}",
    )
    waits = tuple((f"Level {level}", f"{level + 2} rounds") for level in (2, 3, 4, 5))
    fading = Point(
        "Levels fade",
        partial(pictures.ledger, waits, "Until it falls"),
        "A level falls by one when this many rounds have passed since it last rose.\n\n"
        "After that it keeps falling, one a round, down to 1.",
    )
    gist = "Losing a round also brings a penalty. The activity decides which."
    return Page(gist, (trance, vulnerability, multiplier, fading))


def _roll_off(theme: Theme) -> Page:
    up, down = theme.dom["roll_off"], theme.sub["roll_off"]
    roll = Point(
        "Roll two d10s",
        partial(pictures.d10s, 7, 3),
        "Add the die in your own colour to your score, and take away the other.\n\n"
        f"Above zero is {up}. Below zero is {down}.",
    )
    win = Point(
        f"Win by {up}",
        partial(pictures.track, 20, -4, "+20 wins"),
        "When both have rolled and either has 20 or more, the higher score wins.\n\n"
        "If they are level, play on until a round ends with one ahead.",
    )
    lose = Point(
        f"Lose by {down}",
        partial(pictures.track, 3, -20, "−20 loses"),
        "At −20 or lower you lose at once, if the other player has 1 or more.\n\n"
        "It makes no difference who has just rolled.",
    )
    mercy = Point(
        "House rule: mercy",
        partial(pictures.track, -20, -26, "The higher wins"),
        "With mercy on, a round that ends with both at −20 or lower goes to the higher score.\n\n"
        "From round 1,000, any lead at the end of a round wins.",
    )
    gist = (
        f"The winner is the {theme.dom['role']} and the loser the {theme.sub['role']}. In a full match, a duel follows."
    )
    return Page(gist, (roll, win, lose, mercy))


def _run(theme: Theme) -> Page:
    dom, sub, score, damage = theme.dom["role"], theme.sub["role"], theme.endless_score, theme.sub["damage"]
    last = Point(
        "Last all you can",
        partial(pictures.dial, 78),
        f"You are the {sub}. The computer is the {dom}, and cannot be knocked out.\n\n"
        "The run ends when you are knocked out, or when you retire.",
    )
    marks = (("First", "1,000"), ("Second", "2,100"), ("Third", "3,300"))
    relief = Point(
        "Earn reliefs",
        partial(pictures.ledger, marks, f"{score} for a relief"),
        f"The damage that you deal counts up as {score}.\n\n"
        f"At each mark, a relief takes away half of your {damage}, but never more than 50% on the dial.",
    )
    total = Point(
        "Your score",
        partial(pictures.ledger, ((score, "2,340"), ("Damage taken", "+ 1,810")), "4,150"),
        f"Your score is the {score} plus all the damage that you took, relieved or not.\n\n"
        "The daily run gives everyone the same dice.",
    )
    levels = ((theme.dom["trance"], "back to 1"), (theme.dom["vulnerability"], "back to 1"))
    second_wind = Point(
        "House rule: second wind",
        partial(pictures.ledger, levels, "At each relief"),
        f"With second wind on, each relief also resets the {dom}’s two levels.\n\n"
        "Runs are shorter, and have high-score tables of their own.",
    )
    return Page("A duel that you cannot win, played for a high score.", (last, relief, total, second_wind))


def _gauntlet(theme: Theme) -> Page:
    book = edition()
    stages = book.stages
    goals = tuple((f"Stage {number}", f"{stages[number - 1].goal:,}") for number in (1, 2, len(stages)))
    fights = Point(
        "Clear the stage",
        partial(pictures.ledger, goals, f"{theme.endless_score} to deal"),
        "Each stage is a fight from fresh meters: deal its goal before you are knocked out.\n\n"
        "A rival’s strength scales its scores. It brings a table rule, and rolls its own dice when it chooses.",
    )
    firsts = {card.family: card for card in reversed(book.boons.values())}
    boons = Point(
        "Take a boon",
        partial(pictures.tokens, tuple(firsts[family] for family in book.families), "Four families"),
        "Before each stage, take a boon, redraw or take none. Boons last for the whole run.\n\n"
        "Daring is paid for Fails, Poise for Stops, Craft for better dice, and Cunning wears the rival down.",
    )
    count = Point(
        "Count it up",
        partial(pictures.ledger, (("On the dice", "200"), ("Two Stops", "+ 60"), ("Two Fails", "× 1.3")), "340"),
        "When you stop, boons first add their points and then multiply, rounding to ten each time.\n\n"
        "A Fail to spare is one that you could still roll without a bust.",
    )
    tiers = tuple((f"Tier {number}", card.name) for number, card in enumerate(book.tiers[:3], 2))
    end = Point(
        "Win, and go higher",
        partial(pictures.ledger, tiers, "One more hardship"),
        f"Beat all {len(stages)} rivals to win, and open the next tier. Overtime is then there for the score.\n\n"
        "A cleared stage pays more the faster and the healthier you end it.",
    )
    return Page("Every rival in turn, with a build that you grow.", (fights, boons, count, end))
