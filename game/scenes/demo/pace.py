"""Measuring what a duel asks of a player: presses, and minutes of animation."""

from collections import Counter
from collections.abc import Callable
from statistics import median
from typing import Any, NamedTuple

from game.rules.dice import arcade_dice
from game.rules.moves import Bank, Move
from game.rules.play import steps
from game.rules.position import Position, new_game
from game.scenes.demo.driver import Driver
from game.scenes.demo.player import Autoplayer
from game.scenes.demo.stage import MakeAdvisor, staged
from game.scenes.screens.play.in_match import InMatch
from game.scenes.shell.app import FRAME_RATE
from game.session.records import new_record, rival_player
from game.storage.formats.packs import ARCADE
from game.storage.formats.record import Player

DUELS = 9
SMALL = 320, 180  # nothing is painted


class _Count(NamedTuple):
    rerolls: int
    reroll_presses: int
    presses: int
    minutes: float


def _duel(driver: Driver, seed: int) -> _Count:
    """Play the best moves against the master through the screens, skipping nothing."""
    app = driver.app
    frames = 0
    presses = Counter[bool]()
    players = Player("Player"), rival_player("master")
    app.host.go_to(new_record(new_game("duel", arcade_dice(), dom=seed % 2), players, ARCADE, seed))
    driver.until(lambda: isinstance(app.scene, InMatch))
    banking = False

    def best(position: Position) -> Move:
        nonlocal banking
        question = app.advisor.assess(position)
        driver.until(lambda: question.answer)
        assert question.answer
        banking = isinstance(move := question.answer.options[0].move, Bank)
        return move

    def press(name: str) -> None:
        nonlocal banking
        presses[banking] += 1
        banking = banking and name != "roll"
        driver.click(name)

    def watch(seconds: float) -> None:
        nonlocal frames
        frames += app.scene.animating

    driver.watch = watch
    Autoplayer(driver, best, press).play()
    assert app.match
    played = steps(app.match.record.start, app.match.record.moves)
    rerolls = sum(isinstance(step.move, Bank) and step.seat == 0 for step in played)
    return _Count(rerolls, presses[True], presses.total(), frames / FRAME_RATE / 60)


def bench_pace(make_advisor: MakeAdvisor, progress: Callable[[float], None]) -> dict[str, Any]:
    """The same duels with the usual settings, and again with a press for every re-roll."""
    counts: dict[str, list[_Count]] = {"roll-on": [], "pick": []}
    with staged(make_advisor, SMALL) as driver:
        driver.stop_painting()
        for banking, speed in zip(counts, ("normal", "instant"), strict=True):
            driver.app.change_settings(banking=banking, speed=speed)
            for seed in range(DUELS):
                counts[banking].append(_duel(driver, seed))
                progress(sum(map(len, counts.values())) / len(counts) / DUELS)
    usual, single = (sum(c.reroll_presses for c in each) / sum(c.rerolls for c in each) for each in counts.values())
    return {
        "duels": DUELS,
        "presses_per_reroll": usual,
        "presses_per_reroll_without_rolling_on": single,
        "median_presses": median(count.presses for count in counts["roll-on"]),
        "median_minutes": median(count.minutes for count in counts["roll-on"]),
    }
