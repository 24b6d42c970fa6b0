"""What is said between two people: the verdict, a head start and each seat's help."""

from collections.abc import Collection, Sequence

from game.language import N_, _, ngettext, numeral
from game.rules.dice import DicePack
from game.rules.handicap import HANDICAPS, stated_chance
from game.rules.moves import Move, Resign
from game.words.labels import Named, day, player_name, short
from game.words.numbers import chance, percent
from game.words.seats import Words

HELP_NAMES = {"hints": N_("Hints"), "tutor": N_("Tutor"), "figures": N_("Figures")}
HELP_TIPS = {
    "hints": N_("The best move, when this player asks. Taking a hint marks only their own result."),
    "tutor": N_("Asks “Are you sure?” before this player’s costly moves. It marks only their own result."),
    "figures": N_("Every figure stays on during this player’s turns. It marks nothing."),
}


def has_the_upper_hand(player: Named) -> str:
    """The verdict."""
    return _("{name} has the upper hand", name=player_name(player))


def held_over(other: Named, date: str) -> str:
    """Over whom the upper hand is held, and since when."""
    return _("Over {name}, since {day}", name=player_name(other), day=day(date))


def held_since(date: str, matches: int) -> str:
    """How long the upper hand has been held, once it has been defended."""
    return ngettext(
        "Held since {day}: {n} match in a row", "Held since {day}: {n} matches in a row", matches, day=day(date)
    )


def how_it_was_settled(words: Words) -> str:
    """What a match's last game did to the roles."""
    position = words.position
    dom = words.theme.dom["role"]
    if not position.duel:
        return _("The dice have named the {dom}", dom=dom)
    if position.winner == position.dom:
        return _("The {dom} kept it", dom=dom)
    return _("The {role} turned the tables", role=words.theme.sub["role"])


def last_blow(words: Words, last_move: Move) -> str:
    """How a game ended."""
    position = words.position
    loser = words.name(1 - (position.winner or 0))
    if not position.duel:
        return _("{loser} loses the roll-off in round {round}", loser=loser, round=position.round)
    if isinstance(last_move, Resign):
        return _("{loser} resigns in round {round}", loser=loser, round=position.round)
    return _("{loser} is knocked out in round {round}", loser=loser, round=position.round)


def achievements_earned(name: str, titles: Sequence[str]) -> str:
    """What a game earned for one player. Players lists them all."""
    if len(titles) > 2:
        return ngettext("{name} earns {n} achievement", "{name} earns {n} achievements", len(titles), name=short(name))
    earned = ", ".join(titles)
    return _("{name} earns: {achievements}", name=short(name), achievements=earned)


def head_start(players: Sequence[Named], steps: int) -> str:
    """Who has a head start, and how much."""
    if not steps:
        return _("No head start")
    return _(
        "Head start for {name}: step {step} of {total}",
        name=player_name(players[steps < 0]),
        step=abs(steps),
        total=len(HANDICAPS) - 1,
    )


def head_start_price(players: Sequence[Named], steps: int, dice: DicePack) -> str:
    """What a head start does, and what it is worth."""
    if not steps:
        return _("Between equals, each wins half the time. Step towards a player to give them a head start.")
    meters = HANDICAPS[abs(steps)]
    helped, other = player_name(players[steps < 0]), player_name(players[steps > 0])
    wins = chance(stated_chance(abs(steps), dice))
    times = f"×{numeral(meters.multiplier / 100, 1)}"
    if not meters.damage:
        return _(
            "Between equals, {helped} would win {wins}. {other} takes {times} damage.",
            helped=helped,
            wins=wins,
            other=other,
            times=times,
        )
    begins = percent(meters.damage)
    return _(
        "Between equals, {helped} would win {wins}. {other} starts on {begins} and takes {times} damage.",
        helped=helped,
        wins=wins,
        other=other,
        begins=begins,
        times=times,
    )


def help_in_use(kinds: Collection[str]) -> str:
    """The help that is on for a seat, as a list."""
    return " · ".join(_(name) for kind, name in HELP_NAMES.items() if kind in kinds)
