"""`players`: what the Players screen shows, for everyone or for one name."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.commands.data_folder import opened
from game.commands.terminal import Report
from game.commands.text import short, table
from game.rivals import RIVALS
from game.rules.editions import edition
from game.rules.errors import BadInput
from game.storage.formats import fields
from game.storage.progress import daily
from game.storage.progress.achievements import ACHIEVEMENTS, GOALS
from game.storage.progress.feats import FEATS, Feat
from game.storage.progress.statistics import Statistics, WinLoss
from game.storage.progress.unlocks import Unlocks
from game.storage.store import Store
from game.words.next_run import boon_names, kit_name

HEADINGS = ("Name", "Wins", "Losses", "Streak", "Best streak", "Daily streak", "Rungs", "Achievements", "Best tier")
FAVOURITES = 3


class Profile(NamedTuple):
    """All that is shown of one player."""

    stats: Statistics
    daily_streak: int
    rungs: dict[str, bool]
    unlocks: Unlocks


def run(args: Namespace) -> Report:
    """List the players, the last to play first, or give one in full."""
    with opened(args.data_dir) as store:
        profiles = [_profile(store, name) for name in _names(store, args.name)] if store else []
    data = {"folder": str(args.data_dir), "players": list(map(_document, profiles))}
    if args.name is None:
        rows = table("<>>>>>>>>", [HEADINGS, *map(_row, profiles)])
        return Report(data, rows if profiles else ["Nobody has played yet."])
    if not profiles:
        raise BadInput(f"{args.data_dir}: there is no player called {fields.shown(args.name)}")
    return Report(data, _in_full(profiles[0]))


def _names(store: Store, wanted: str | None) -> list[str]:
    spelt = None if wanted is None else store.spelling(wanted)
    return [name for name in store.players() if spelt in (None, name)]


def _profile(store: Store, name: str) -> Profile:
    won = store.rungs(name)
    rungs = {rival: won[rival] for rival in RIVALS if rival in won}
    return Profile(store.statistics(name), store.daily_streak(name, daily.today()), rungs, store.unlocks(name))


def _document(profile: Profile) -> dict[str, object]:
    stats = profile.stats
    return {
        "name": stats.name,
        "games": stats.games,
        "wins": stats.wins,
        "losses": stats.losses,
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "daily_streak": profile.daily_streak,
        "best_score": stats.best_score,
        "roll_offs": stats.roll_offs._asdict(),
        "rivals": {rival: record._asdict() for rival, record in stats.rivals.items()},
        "friends": {friend: record._asdict() for friend, record in stats.friends.items()},
        "ratings": [{"date": date, "rating": rating} for date, rating in stats.ratings],
        "rating": stats.rating and stats.rating._asdict(),
        "habits": [habit._asdict() for habit in stats.habits],
        "favourites": dict(stats.favourites),
        "rungs": profile.rungs,
        "best_tier": profile.unlocks.best_tier,
        "unlocks": profile.unlocks.opened,
        "kits": profile.unlocks.kits,
        "feats": [feat.key for feat in profile.unlocks.feats],
        "achievements": [achievement.key for achievement, _ in stats.achievements],
        "progress": stats.progress,
    }


def _row(profile: Profile) -> tuple[object, ...]:
    stats = profile.stats
    streaks = (stats.streak, stats.best_streak, profile.daily_streak)
    won = (len(profile.rungs), len(stats.achievements), profile.unlocks.best_tier)
    return (short(stats.name), stats.wins, stats.losses, *streaks, *won)


def _in_full(profile: Profile) -> Iterator[str]:
    stats = profile.stats
    unlocks = profile.unlocks
    rungs = {RIVALS[rival].name: "unaided" if unaided else "with help" for rival, unaided in profile.rungs.items()}
    figures = [
        ("Games", f"{stats.games:,}"),
        ("Duels", _score(WinLoss(stats.wins, stats.losses))),
        ("Win streak", stats.streak),
        ("Best streak", stats.best_streak),
        ("Daily streak", profile.daily_streak),
        ("Roll-offs", _score(stats.roll_offs)),
        ("Best run", "-" if stats.best_score is None else f"{stats.best_score:,}"),
        ("Best tier", unlocks.best_tier or "-"),
        ("Boons", f"{len(unlocks.pool)} of {len(edition().boons)}"),
        ("Kits", ", ".join(map(kit_name, unlocks.kits)) or "-"),
        ("Skill rating", "{:.0f}, likely {:.0f} to {:.0f}".format(*stats.rating) if stats.rating else "-"),
    ]
    yield stats.name
    yield from _indented(figures)
    yield from _section("Against the rivals", [(RIVALS[rival].name, _score(r)) for rival, r in stats.rivals.items()])
    yield from _section("Against friends", [(short(friend), _score(r)) for friend, r in stats.friends.items()])
    yield from _section("Rungs", list(rungs.items()))
    yield from _section("Favourite activities", stats.favourites[:FAVOURITES])
    yield from _section("Feats", [(feat.title, _feat_status(unlocks, feat)) for feat in FEATS.values()])
    yield from _section("Achievements", [(feat.title, _status(stats, key)) for key, feat in ACHIEVEMENTS.items()])


def _section(title: str, rows: Sequence[tuple[str, object]]) -> list[str]:
    return ["", title, *_indented(rows)] if rows else []


def _indented(rows: Sequence[tuple[str, object]]) -> list[str]:
    return [f"  {line}" for line in table("<<", rows)]


def _score(record: WinLoss) -> str:
    return f"{record.wins:,} won, {record.losses:,} lost"


def _feat_status(unlocks: Unlocks, feat: Feat) -> str:
    if feat in unlocks.feats:
        return f"unlocked {boon_names(feat.boons)}"
    return f"{unlocks.best_at(feat):,} of {feat.goal:,}"


def _status(stats: Statistics, key: str) -> str:
    if date := dict(stats.achievements).get(ACHIEVEMENTS[key]):
        return f"earned {date}"
    return f"{min(stats.progress[key], GOALS[key])} of {GOALS[key]}" if key in GOALS else "not yet earned"
