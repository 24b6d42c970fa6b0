"""The daily run, and practice on its seed."""

from dataclasses import replace

from game.language import N_, _
from game.rivals import LADDER, RIVALS
from game.session.daily_standing import by_stages, medal_of, scores_needed, what_was_missed
from game.session.kind import Game, Sequel
from game.session.kinds.free_play import ENDLESS
from game.session.kinds.gauntlet import unlocked
from game.session.places import Daily
from game.storage.formats.record import Record, final_position
from game.storage.progress import daily
from game.storage.progress.pars import Par
from game.storage.store import Store
from game.words.daily import DAY_NOT_COUNTED, medal_name, next_run_note, streak_note
from game.words.labels import day


def is_practice(game: Game) -> bool:
    """Whether a daily run came after its player's first try, and so knew the dice."""
    return game.daily is not None and "seed" in game.marks


def todays_run(store: Store, name: str) -> Record:
    """A player's run of the day that it is now, before its first move."""
    date = daily.today()
    record = daily.daily_record(date, name)
    marks = frozenset(["seed"] if store.daily_tried(date, name) else [])
    return replace(record, players=(store.person(name), record.players[1]), marks=marks)


def medal(record: Record, store: Store) -> str | None:
    """What a finished run has earned."""
    game = store.summary(record.id)
    return medal_of(game, _pars(record, store)) if game and record.daily else None


def _pars(record: Record, store: Store) -> dict[str, Par]:
    return store.daily_pars(record.daily or "", record.start.setup.edition)


def _prizes(record: Record, store: Store) -> tuple[str, ...]:
    streak = store.daily_streak(record.players[0].name, record.daily or "")
    won = medal(record, store)
    return (*([medal_name(won)] if won else []), streak_note(streak), *unlocked(record, store))


def _medals(record: Record, store: Store) -> dict[str, int]:
    """The scores that this run is chasing."""
    if record.marks or not record.daily or record.players[1].rival != LADDER:
        return {}
    pars = _pars(record, store)
    if by_stages(record.start.setup.edition):
        return {RIVALS[level].name: par.score for level, par in pars.items()}
    return {_(medal): score for medal, score in scores_needed(pars).items()}


def _goal(record: Record, store: Store) -> str:
    game = store.summary(record.id)
    if not is_practice(record) and record.daily not in store.daily_days(record.players[0].name):
        return _(DAY_NOT_COUNTED)
    if record.marks or not game or record.players[1].rival != LADDER:
        return next_run_note(daily.minutes_to_next())
    return what_was_missed(game, _pars(record, store))


def _share(record: Record, store: Store) -> str:
    return daily.share_line(record, final_position(record), medal(record, store))


DAILY = replace(
    ENDLESS,
    title=N_("Daily run"),
    claims=lambda game: game.daily is not None,
    detail=lambda record: day(record.daily) if record.daily else "",
    prize="medal",
    sequel=lambda record, store: Sequel(_("Medals"), _("and your streak"), Daily(record.daily, record.players[0].name)),
    prizes=_prizes,
    goal=_goal,
    medals=_medals,
    share=_share,
)
PRACTICE = replace(DAILY, title=N_("Daily practice"), claims=is_practice, prizes=ENDLESS.prizes)
