"""Opening the game, finding the screen for a position, and closing down without losing anything."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.advice import Advisor
from game.commands.options import Launch
from game.scenes.app import App
from game.scenes.game_over import GameOver
from game.scenes.match import Match
from game.scenes.preparing import Preparing
from game.scenes.roll_off.scene import RollOffTable
from game.scenes.setup import Setup
from game.scenes.table.choose import Choosing
from game.scenes.table.turn import Rolling
from game.scenes.title import Title
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Scene
from game.scenes.window import Window, open_display
from game.storage.crash import write_crash_log
from game.storage.store import Store

SCREENS: dict[str, Callable[[App, Match], Scene]] = {
    "roll-off": RollOffTable,
    "choose": Choosing,
    "roll": Rolling,
    "decide": Rolling,
    "over": GameOver,
}


def scene_for(app: App, match: Match) -> Scene:
    """The screen for the position that a match is in."""
    phase = match.position.phase
    if phase == "over" and match.scripted:
        app.sounds.set_tension(0)
        app.match = None
        text = "That is the whole game. In a real one the coach gives hints when asked, and reviews it with you after."
        return Dialog(app, "Well played", text, [Answer("Play", lambda: app.push(Setup(app))), Answer("Title")])
    return (SCREENS[phase] if match.prepared or phase in ("roll-off", "over") else Preparing)(app, match)


def open_game(launch: Launch, advisor: Advisor, size: tuple[int, int] | None = None) -> App:
    """The game on its first screen, with the flags applied."""
    open_display()
    store = Store(launch.data_dir)
    window = Window(launch.fullscreen or store.settings.fullscreen, size)
    pygame.key.stop_text_input()  # or holding a key may open the system's accent picker
    with suppress(pygame.error):
        controller.init()
    app = App(launch, window, store, advisor, Title, scene_for)
    flags = {"theme": launch.theme, "muted": launch.mute, "fullscreen": launch.fullscreen}
    app.override_settings(**{name: value for name, value in flags.items() if value})
    if launch.record:
        app.play(Match(launch.record, store))
    else:
        app.go(title := Title(app))
        if launch.mode or launch.opponent:
            Setup(app, launch.mode).start()
        else:
            title.welcome()
    gc.freeze()  # a full collection over everything imported takes two frames
    return app


def close_game(app: App) -> None:
    """Let go of the worker, the files, the speakers and the window."""
    app.store.close()
    app.advisor.close()
    app.sounds.close()
    pygame.display.quit()


def run_game(launch: Launch, make_advisor: Callable[[Path], Advisor]) -> int:
    """Play until the window is closed, and return the exit status."""
    open_display()  # before the worker starts, in case there is none
    app = open_game(launch, make_advisor(launch.cache_dir))
    try:
        app.run()
    except Exception as error:
        _own_up(app, error)
        return 1
    finally:
        close_game(app)
    return 0


def _own_up(app: App, error: Exception) -> None:
    log = write_crash_log(app.store.folder, error)
    where = f"The details are in {log}" if log else f"No log could be written: {error!r}"
    message = f"Upper Hand met an unexpected error. Your game is saved up to its last move. {where}"
    print(message, file=sys.stderr)
    with suppress(Exception):  # the fault may be in the very code that would show it
        if app.match:
            app.match.save()
        app.go(dialog := Dialog(app, "Something went wrong", message, [Answer("Close")]))
        app.run(until=lambda: app.scene is not dialog)
