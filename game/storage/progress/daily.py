"""The daily run: the same dice for everyone on a date."""

from collections.abc import Collection
from datetime import date as Date
from datetime import datetime, time, timedelta
from math import ceil

from game.language import _, ngettext, pgettext
from game.language.names import shown_name
from game.rivals import LADDER, RIVALS
from game.rules.dice import arcade_dice
from game.rules.editions import LATEST, edition
from game.rules.fair import fingerprint
from game.rules.gauntlet import GAUNTLET, Setup
from game.rules.play import steps
from game.rules.position import Position, new_game
from game.storage.formats.record import Player, Record, clean_name
from game.words.daily import medal_name, stage_story
from game.words.labels import marks_of


def today() -> str:
    """The player's own date, as YYYY-MM-DD."""
    return Date.today().isoformat()


def minutes_to_next() -> int:
    """The minutes until the next day's run, rounded up."""
    now = datetime.now()
    midnight = datetime.combine(now.date() + timedelta(days=1), time.min)
    return ceil((midnight.timestamp() - now.timestamp()) / 60)  # timestamps allow for a change of the clocks


def days_before(date: str, days: int) -> str:
    """An earlier date."""
    return (Date.fromisoformat(date) - timedelta(days)).isoformat()


def days_in_a_row(counted: Collection[str], today: str, excused: Collection[str] = ()) -> int:
    """The counted days in a row. An excused day does not break it, nor does today until it is over."""
    length = 0
    date = today
    while date in counted or date in excused or date == today:
        length += date in counted
        date = days_before(date, 1)
    return length


def twist_of(date: str, number: int = LATEST) -> str:
    """The house rule that sets a day's run apart. They come round in turn, so no two days running are alike."""
    calendar = list(edition(number).twists)
    return calendar[Date.fromisoformat(date).toordinal() % len(calendar)]


def daily_record(date: str, name: str, number: int = LATEST) -> Record:
    """A day's run in an edition, before its first move."""
    seed = f"daily-{date}"
    start = new_game("endless", arcade_dice(), [GAUNTLET, "second-wind", twist_of(date, number)], setup=Setup(number))
    players = (Player(clean_name(name)), Player("Rivals", LADDER))
    return Record(start, players, seed=seed, fingerprint=fingerprint(seed), daily=date, pack="arcade")


def share_line(record: Record, position: Position, medal: str | None = None) -> str:
    """A run's result as one line to paste. It owns up to any marks, and gives away no roll."""
    duel = position.duel
    score, reliefs = (duel.score, duel.stages_cleared) if duel else (0, 0)
    if record.daily:
        run = [_("daily {date}", date=record.daily)]
    elif position.gauntlet:
        run = [pgettext("line to share", "gauntlet")]
    elif rival := record.players[1].rival:
        run = [
            _(
                "endless against {rival}",
                rival=RIVALS[rival].name if rival in RIVALS else shown_name(record.players[1].name),
            )
        ]
    else:
        run = [_("endless against a friend")]
    run += [card.name for rule, card in position.edition.twists.items() if rule in position.house_rules]
    if duel and duel.fights and not record.daily:
        run.append(_("tier {tier}", tier=position.setup.tier))
    points = ngettext("{n} point", "{n} points", score)
    if position.gauntlet:
        result = f"{points}, {medal_name(medal)}" if medal else points
        result += f" | {story}" if (story := stage_story(steps(record.start, record.moves))) else ""
    else:
        earned = ngettext("{n} relief", "{n} reliefs", reliefs)
        result = ngettext(
            "{points} in {n} round, {reliefs}",
            "{points} in {n} rounds, {reliefs}",
            position.round,
            points=points,
            reliefs=earned,
        )
    notes = sorted(marks_of(record)) + ([] if position.phase == "over" else [pgettext("line to share", "unfinished")])
    return f"Upper Hand {', '.join(run)}: {result}" + (f" ({', '.join(notes)})" if notes else "")
