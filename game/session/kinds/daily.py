"""The daily run, and practice on its seed."""

from dataclasses import replace

from game.rivals import LADDER
from game.session.daily_standing import medal_of, thresholds
from game.session.kind import Game, Sequel
from game.session.kinds.free_play import ENDLESS
from game.session.places import Daily
from game.session.records import person
from game.storage.formats.record import Record, final_position
from game.storage.progress import daily
from game.storage.store import Store
from game.words.daily import DAY_NOT_COUNTED, next_medal, next_run_note, streak_note


def is_practice(game: Game) -> bool:
    """Whether a daily run came after its player's first try, and so knew the dice."""
    return game.daily is not None and "seed" in game.marks


def todays_run(store: Store, name: str) -> Record:
    """A player's run of the day that it is now, before its first move."""
    date = daily.today()
    record = daily.daily_record(date, name)
    marks = frozenset(["seed"] if store.daily_tried(date, name) else [])
    return replace(record, players=(person(store, name), record.players[1]), marks=marks)


def medal(record: Record, store: Store) -> str | None:
    """What a finished run has earned."""
    game = store.summary(record.id)
    return medal_of(game, store.daily_pars(record.daily)) if game and record.daily else None


def _prizes(record: Record, store: Store) -> tuple[str, ...]:
    streak = store.daily_streak(record.players[0].name, record.daily or "")
    won = medal(record, store)
    return (*([f"{won} medal"] if won else []), streak_note(streak))


def _medals(record: Record, store: Store) -> dict[str, int]:
    """Those that this run can earn."""
    if record.marks or not record.daily or record.players[1].rival != LADDER:
        return {}
    return thresholds(store.daily_pars(record.daily))


def _goal(record: Record, store: Store) -> str:
    duel = final_position(record).duel
    if not is_practice(record) and record.daily not in store.daily_days(record.players[0].name):
        return DAY_NOT_COUNTED
    if record.marks or not duel or record.players[1].rival != LADDER:
        return next_run_note(daily.minutes_to_next())
    return next_medal(duel.score, thresholds(store.daily_pars(record.daily or "")))


def _share(record: Record, store: Store) -> str:
    return daily.share_line(record, final_position(record), medal(record, store))


DAILY = replace(
    ENDLESS,
    title="Daily run",
    claims=lambda game: game.daily is not None,
    detail=lambda record: record.daily or "",
    prize="medal",
    sequel=lambda record, store: Sequel("Medals", "and the rivals’ runs", Daily(record.daily, record.players[0].name)),
    prizes=_prizes,
    goal=_goal,
    medals=_medals,
    share=_share,
)
PRACTICE = replace(DAILY, title="Daily practice", claims=is_practice, prizes=ENDLESS.prizes)
