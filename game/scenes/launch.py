"""Opening the game, and closing down without losing anything."""

import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.advice import Advisor
from game.commands.options import Launch
from game.language import _
from game.scenes.routes import Routes
from game.scenes.screens.dropped import open_dropped
from game.scenes.screens.pair.setup import PairSetup
from game.scenes.screens.setup import HUMAN, Setup
from game.scenes.screens.title import Title
from game.scenes.shell.app import App
from game.scenes.shell.window import Window, open_display
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.preferences import speak_as_asked
from game.session.pacesetters import Pacesetters
from game.session.places import ForTwo, NewGame
from game.storage.crash import write_crash_log
from game.storage.formats.settings import MODES_FOR_TWO
from game.storage.store import Store

TIME_THE_LAUNCH = "UPPER_HAND_TIME_LAUNCH"  # when set, print the time of the first picture and quit


def open_game(launch: Launch, advisor: Advisor, size: tuple[int, int] | None = None) -> App:
    """The game on its first screen, with the flags applied."""
    open_display()
    speak_as_asked(launch.language)
    store = Store(launch.data_dir, lambda settings: speak_as_asked(launch.language or settings.language))
    store.forget_missing_files()
    window = Window(launch.fullscreen or store.settings.fullscreen, size, store.settings.window)
    pygame.key.stop_text_input()  # or holding a key may open the system's accent picker
    with suppress(pygame.error):
        controller.init()
    flags = {"theme": launch.theme, "language": launch.language, "muted": launch.mute, "fullscreen": launch.fullscreen}
    app = App(window, store, advisor, {name: value for name, value in flags.items() if value})
    host = app.host
    pacesetters = Pacesetters(store, advisor, host.toast)
    pacesetters.resume()
    host.watchers.append(pacesetters.poll)
    host.route = Routes(host, store, advisor, launch, pacesetters)
    app.on_drop = partial(open_dropped, host, store, advisor)
    if launch.record:
        host.go_to(launch.record)
    else:
        host.go(title := Title(host, store, advisor, launch, pacesetters))
        if (launch.opponent or host.settings.opponent) == HUMAN and _asks_for_two(launch):
            PairSetup(host, store, launch, ForTwo(launch.mode)).start()
        elif launch.mode or launch.opponent:
            Setup(host, store, launch, NewGame(launch.mode)).start()
        else:
            title.welcome()
    gc.freeze()  # a full collection over everything imported takes two frames
    return app


def _asks_for_two(launch: Launch) -> bool:
    return launch.mode in MODES_FOR_TWO if launch.mode else launch.opponent is not None


def close_game(app: App) -> None:
    """Let go of the worker, the files, the speakers and the window."""
    if app.window.frame.moved:
        app.store.save_settings(replace(app.store.settings, window=app.window.frame.placement))
    app.store.close()
    app.advisor.close()
    app.host.sounds.close()
    app.window.frame.native.destroy()
    pygame.display.quit()


def run_game(launch: Launch, make_advisor: Callable[[Path], Advisor]) -> int:
    """Play until the window is closed, and return the exit status."""
    open_display()  # before the worker starts, in case there is none
    app = open_game(launch, make_advisor(launch.cache_dir))
    try:
        if os.environ.get(TIME_THE_LAUNCH):
            app.run(until=lambda: app.window.shown)
            print(time.time(), flush=True)
        else:
            app.run()
    except Exception as error:
        _report_crash(app, error)
        return 1
    finally:
        close_game(app)
    return 0


def _report_crash(app: App, error: Exception) -> None:
    log = write_crash_log(app.store.folder, error)
    where = _("The details are in {log}", log=log) if log else _("No log could be written: {error}", error=repr(error))
    saved = (
        _("Your last moves could not be saved.") if app.store.unsaved else _("Your game is saved up to its last move.")
    )
    message = " ".join([_("Upper Hand met an unexpected error."), saved, where])
    print(message, file=sys.stderr)
    with suppress(Exception):  # the fault may be in the very code that would show it
        if app.match:
            app.match.save()
        dialog = Dialog(app.host, _("Something went wrong"), message, [Answer(_("Close"))])
        dialog.overlay = False  # or the screen that failed would be drawn under it
        app.host.push(dialog)
        app.run(until=lambda: not app.host.shows(dialog))
        app.host.quit()
        app.run()  # for as long as there is unsaved work to ask about
