"""What is said between two people: the verdict, a head start and each seat's help."""

from collections.abc import Collection, Sequence

from game.rules.dice import DicePack
from game.rules.handicap import HANDICAPS, stated_chance
from game.rules.moves import Move, Resign
from game.words.labels import Named, day, player_name, short
from game.words.numbers import chance, percent
from game.words.seats import Words

HELP_NAMES = {"hints": "Hints", "tutor": "Tutor", "figures": "Figures"}
HELP_TIPS = {
    "hints": "The best move, when this player asks. Taking a hint marks only their own result.",
    "tutor": "Asks “Are you sure?” before this player’s costly moves. It marks only their own result.",
    "figures": "Every figure stays on during this player’s turns. It marks nothing.",
}


def has_the_upper_hand(player: Named) -> str:
    """The verdict."""
    return f"{player_name(player)} has the upper hand"


def held_over(other: Named, date: str) -> str:
    """Over whom the upper hand is held, and since when."""
    return f"Over {player_name(other)}, since {day(date)}"


def held_since(date: str, matches: int) -> str:
    """How long the upper hand has been held, once it has been defended."""
    return f"Held since {day(date)}: {matches:,} matches in a row"


def how_it_was_settled(words: Words) -> str:
    """What a match's last game did to the roles."""
    position = words.position
    dom = words.theme.dom["role"]
    if not position.duel:
        return f"The dice have named the {dom}"
    if position.winner == position.dom:
        return f"The {dom} kept it"
    return f"The {words.theme.sub['role']} turned the tables"


def last_blow(words: Words, last_move: Move) -> str:
    """How a game ended."""
    position = words.position
    loser = words.name(1 - (position.winner or 0))
    if not position.duel:
        return f"{loser} loses the roll-off in round {position.round:,}"
    if isinstance(last_move, Resign):
        return f"{loser} resigns in round {position.round:,}"
    return f"{loser} is knocked out in round {position.round:,}"


def achievements_earned(name: str, titles: Sequence[str]) -> str:
    """What a game earned for one player. Players lists them all."""
    if len(titles) > 2:
        return f"{short(name)} earns {len(titles)} achievements"
    earned = ", ".join(titles)
    return f"{short(name)} earns: {earned}"


def head_start(players: Sequence[Named], steps: int) -> str:
    """Who has a head start, and how much."""
    if not steps:
        return "No head start"
    return f"Head start for {player_name(players[steps < 0])}: step {abs(steps)} of {len(HANDICAPS) - 1}"


def head_start_price(players: Sequence[Named], steps: int, dice: DicePack) -> str:
    """What a head start does, and what it is worth."""
    if not steps:
        return "Between equals, each wins half the time. Step towards a player to give them a head start."
    meters = HANDICAPS[abs(steps)]
    helped, other = player_name(players[steps < 0]), player_name(players[steps > 0])
    wins = chance(stated_chance(abs(steps), dice))
    times = f"×{meters.multiplier / 100:.1f}"
    if not meters.damage:
        return f"Between equals, {helped} would win {wins}. {other} takes {times} damage."
    begins = percent(meters.damage)
    return f"Between equals, {helped} would win {wins}. {other} starts on {begins} and takes {times} damage."


def help_in_use(kinds: Collection[str]) -> str:
    """The help that is on for a seat, as a list."""
    return " · ".join(name for kind, name in HELP_NAMES.items() if kind in kinds)
