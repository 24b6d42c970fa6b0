"""Measuring the window's side of the game: frames, delays, idle work and memory."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import Any

from game.rules.dice import ACTIVITIES
from game.scenes.demo.driver import Driver
from game.scenes.demo.player import Autoplayer
from game.scenes.demo.stage import MakeAdvisor, staged
from game.scenes.launch import TIME_THE_LAUNCH
from game.scenes.screens.play.rolling import Rolling
from game.scenes.shell.app import FRAME_RATE
from game.session.places import NewGame
from game.storage.formats.packs import ARCADE

Progress = Callable[[float], None]
SIZES = ((1280, 720), (1920, 1080), (2560, 1440), (3840, 2160))
ROUNDS = 10
FULL_HAND = 8
PONDERING_SECONDS = 0.4  # before each of the autoplayer's presses
IDLE_SECONDS = 4
LAUNCHES = 5
MEMORY_ROUNDS = (100, 250, 500, 750, 1000)
PROGRAM = (
    [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, str(Path(__file__).parents[3] / "main.py")]
)


class FrameLog:
    """The cost of every frame of a game, in milliseconds."""

    def __init__(self, driver: Driver) -> None:
        self.app = driver.app
        driver.watch = self.note
        self.every: list[float] = []
        self.full_hand: list[float] = []  # the frames with eight dice in the air
        self.gaps: list[float] = []  # from one picture to the next, over any frames that were put off
        self.turning: list[float] = []  # in each such frame, the share of the moving dice that got a new picture
        self._gap = 0.0

    @property
    def flying(self) -> int:
        """How many dice are in the air."""
        scene = self.app.scene
        return len(scene.tray.dice) if isinstance(scene, Rolling) and scene.tray.progress < 1 else 0

    def note(self, seconds: float) -> None:
        """Count one frame."""
        self.every.append(seconds * 1000)
        if self.flying == FULL_HAND:
            self.full_hand.append(seconds * 1000)
            self.turning.append(self.app.window.budget.renewed)
        self._gap += seconds * 1000
        if not self.app.held:
            self.gaps.append(self._gap)
            self._gap = 0.0


def _play_duel(driver: Driver) -> tuple[FrameLog, list[float]]:
    """Play from the set-up screen on. Also gives the milliseconds from each press of Roll to a picture of dice."""
    driver.settle()
    driver.app.host.visit(NewGame("duel", ARCADE, "master"))
    driver.settle()
    log = FrameLog(driver)
    delays = []

    def press(name: str) -> None:
        driver.wait(PONDERING_SECONDS)
        if name != "roll":
            driver.click(name)
            return
        first = len(log.every)
        driver.key("space")
        driver.until(lambda: log.flying and not driver.app.held)
        delays.append(sum(log.every[first:]) + 1000 / FRAME_RATE)  # at worst, a key waits a whole frame to be read

    def finished() -> bool:
        return bool(driver.app.match and driver.app.match.position.round > ROUNDS)

    driver.click("Start")
    Autoplayer(driver, use=press).play(finished)
    return log, delays


def _idle_share(driver: Driver) -> float:
    driver.settle()
    driver.app.run(until=lambda: driver.app.host.dozing)
    began = time.perf_counter()
    used = time.process_time()
    driver.app.run(until=lambda: time.perf_counter() - began > IDLE_SECONDS)
    return (time.process_time() - used) / (time.perf_counter() - began)


def _launch_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.time()
        command = [*PROGRAM, "--data-dir", folder, "--theme", "lounge"]
        timed = os.environ | {TIME_THE_LAUNCH: "1"}
        return float(subprocess.run(command, env=timed, capture_output=True, check=True).stdout.split()[0]) - began


def _megabytes() -> float | None:
    """The memory held by the game and its worker, where the system tells."""
    pids = [os.getpid(), *(child.pid for child in multiprocessing.active_children())]
    try:
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    except OSError:
        return None
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _p99(values: list[float]) -> float:
    return quantiles(values, n=100)[-1]


def _measure(make_advisor: MakeAdvisor, size: tuple[int, int]) -> dict[str, Any]:
    with staged(make_advisor, size, seed=1) as driver:
        log, delays = _play_duel(driver)
        return {
            "p99_ms": _p99(log.full_hand),
            "median_ms": median(log.full_hand),
            "dice_pictures_a_second": FRAME_RATE * fmean(log.turning),
            "frames_with_eight_dice": len(log.full_hand),
            "all_frames_p99_ms": _p99(log.every),
            "longest_by_size_ms": max(log.every),
            "longest_between_pictures_ms": max(log.gaps),
            "longest_key_to_dice_ms": max(delays),
            "idle_cpu_share": _idle_share(driver),
            "memory_mb": _megabytes(),
        }


def bench_frames(make_advisor: MakeAdvisor, progress: Progress) -> dict[str, Any]:
    """Play ten rounds against the master at each size, through real events, with sound and saving."""
    launch = median(_launch_seconds() for _ in range(LAUNCHES))
    figures: dict[str, dict[str, Any]] = {}
    for number, size in enumerate(SIZES, 1):
        # Each size gets a new process, or it would be charged for the memory of those before it.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            measured = process.submit(_measure, make_advisor, size).result()
        for key, value in measured.items():
            figures.setdefault(key, {})["{}x{}".format(*size)] = value
        progress(number / len(SIZES))
    return {**figures, "longest_ms": max(figures["longest_by_size_ms"].values()), "launch_seconds": launch}


def bench_memory(make_advisor: MakeAdvisor, progress: Progress) -> dict[str, Any]:
    """Play endless runs, one after another, for 1,000 rounds at instant speed, and weigh both processes."""
    weights = {}
    played = 0
    with staged(make_advisor, SIZES[1], mode="endless", opponent="master", seed=1) as driver:
        driver.app.change_settings(speed="instant")
        player = Autoplayer(driver)
        while played < MEMORY_ROUNDS[-1]:
            player.play(lambda: driver.control(ACTIVITIES[0]))
            if not player.in_game:
                driver.key("r")
                continue
            player.act()
            played += 1
            progress(played / MEMORY_ROUNDS[-1])
            if played in MEMORY_ROUNDS:
                weights[str(played)] = _megabytes()
    return {"memory_mb_by_round": weights}
