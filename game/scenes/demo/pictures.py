"""The manual's pictures, taken from a real game."""

from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from game.rivals import LADDER
from game.rules.dice import arcade_dice
from game.rules.endless import SUB
from game.rules.gauntlet import GAUNTLET
from game.rules.moves import Move, Stop
from game.rules.position import Position, new_game
from game.scenes.demo.driver import Driver
from game.scenes.demo.player import Autoplayer
from game.scenes.demo.stage import MakeAdvisor, staged
from game.scenes.screens.play.rolling import Rolling
from game.scenes.shell.app import FRAME_RATE
from game.scenes.ui.controls import NOWHERE
from game.session.in_play import count_up
from game.session.places import NewGame
from game.session.records import new_record, rival_player
from game.storage.formats.packs import ARCADE
from game.storage.formats.record import Player

SIZE = (1280, 720)
FILM_SIZE = (800, 450)
FILM_RATE = 20
FILM_SECONDS = 12
FIRST_ROUND = 4  # by now the meters have something to show
NAME = "Player"
SEED = 18
RUN_SEEDS = range(1, 20)  # the first run to get far enough is pictured
DEAL_STAGE = 5
COUNTED_STEPS = 3


def _picture(driver: Driver) -> Image.Image:
    surface = driver.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _still(driver: Driver, path: Path) -> Path:
    driver.app.host.pointer = NOWHERE
    driver.wait(2)
    driver.settle()
    _picture(driver).save(path, quality=90, subsampling=0)
    return path


def _play_to(player: Autoplayer, moment: Callable[[], bool]) -> None:
    player.play(moment)
    assert player.in_game, "the game ended before the moment to be pictured: change SEED"


def _film(driver: Driver, player: Autoplayer, path: Path) -> Path:
    frames: list[Image.Image] = []
    shown = 0

    def shoot(seconds: float) -> None:
        nonlocal shown
        shown += not driver.app.held
        if shown >= len(frames) * FRAME_RATE / FILM_RATE and len(frames) < FILM_RATE * FILM_SECONDS:
            frames.append(_picture(driver).resize(FILM_SIZE))

    def press(name: str) -> None:
        driver.wait(0.25 if name.startswith("die") else 0.6)
        driver.click(name)
        driver.app.host.pointer = NOWHERE

    driver.watch = shoot
    Autoplayer(driver, player.policy, press).play(lambda: len(frames) == FILM_RATE * FILM_SECONDS)
    driver.watch = lambda seconds: None
    # One palette for all frames, and no dither, so that what stands still costs nothing.
    samples = frames[:: FILM_RATE * 2]
    sheet = frames[0].resize((FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, FILM_SIZE[1] * number))
    palette = sheet.quantize(255, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0)
    return path


def _gauntlet(player: Autoplayer, folder: Path) -> list[Path]:
    """A deal in the middle of a run, and then a stop that counts up through the build."""
    driver = player.driver
    app = driver.app

    def position() -> Position:
        assert app.match
        return app.match.position

    def dealing() -> bool:
        run = position().gauntlet
        return bool(run and run.stage == DEAL_STAGE and position().phase == "boon")

    def stopping() -> bool:
        now = position()
        if not (now.turn and now.turn.seat == SUB and now.phase == "decide") or driver.control("continue"):
            return False
        rich = len(count_up(now, now.turn)) >= COUNTED_STEPS and now.turn_rules.is_ahead(now.turn)
        return rich and player.policy(now) == Stop()

    for seed in RUN_SEEDS:
        start = new_game("endless", arcade_dice(), [GAUNTLET])
        app.host.go_to(new_record(start, (Player(NAME), rival_player(LADDER)), ARCADE, seed))
        player.play(dealing)
        if not player.in_game:
            continue
        deal = _still(driver, folder / "deal.jpg")
        player.play(stopping)
        if isinstance(scene := app.scene, Rolling):
            break
    else:
        raise AssertionError("no run got far enough to be pictured: change RUN_SEEDS")
    driver.settle()
    app.change_settings(speed="slow")
    driver.click("stop")
    app.host.pointer = NOWHERE
    counting = scene.counting
    driver.until(lambda: counting.count and counting.count.told == len(counting.count.steps) and not scene.effects)
    _picture(driver).save(table := folder / "gauntlet.jpg", quality=90, subsampling=0)
    return [deal, table]


def make_pictures(folder: Path, make_advisor: MakeAdvisor) -> list[Path]:
    """Play a seeded full match against the master as the expert would, then a gauntlet, and picture them."""
    with staged(make_advisor, SIZE, seed=SEED) as driver:
        app = driver.app

        def advised(position: Position) -> Move:
            question = app.advisor.decide(position, "expert")
            driver.until(lambda: question.answer)
            assert question.answer
            return question.answer.move

        def reached(round_: int, phase: str) -> bool:
            position = app.match.position if app.match else None
            return bool(position and position.round >= round_ and position.phase == phase)

        def eventful() -> bool:
            turn = app.match.position.turn if app.match else None
            return bool(turn and turn.fails and turn.score and turn.stops + len(turn.pieces) and len(turn.showing) > 3)

        app.host.rng.seed(SEED)
        app.change_settings(mode="full", opponent="master", names=(NAME, NAME))
        app.host.visit(NewGame())
        for name in ("Start", "Throw by hand"):
            driver.click(name)
        app.change_settings(speed="instant")
        player = Autoplayer(driver, advised)
        _play_to(player, lambda: reached(4, "roll-off"))
        driver.until(lambda: "TO WIN" in driver.text())
        made = [_still(driver, folder / "roll-off.jpg")]
        _play_to(player, lambda: reached(FIRST_ROUND, "choose"))
        made.append(_still(driver, folder / "choose.jpg"))
        player.act()
        app.host.pointer = NOWHERE
        driver.wait(0.5)
        app.change_settings(speed="normal")
        made.append(_film(driver, player, folder / "play.gif"))
        app.change_settings(speed="instant")
        _play_to(player, eventful)
        made.append(_still(driver, folder / "duel.jpg"))
        Autoplayer(driver).play()
        driver.click("Review")
        driver.until(lambda: driver.control("Replay the game"))
        made.append(_still(driver, folder / "review.jpg"))
        return [*made, *_gauntlet(player, folder)]
