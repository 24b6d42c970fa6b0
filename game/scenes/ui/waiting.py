"""A long job that runs beside the loop, so that the window stays alive."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from art.kit.box import STAGE, Box
from game.scenes.ui import menus
from game.scenes.ui.controls import Action
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui

QUICK_SECONDS = 0.05  # a job that is done this soon needs no screen
LAMPS = 8


def run_patiently(host: Host, title: str, job: Action, done: Action) -> None:
    """Do a job on a thread and then call `done`. The job must release the GIL, as SQLite does."""
    workers = ThreadPoolExecutor(1)
    work = workers.submit(job)
    workers.shutdown(wait=False)
    if wait([work], QUICK_SECONDS).done:
        work.result()
        done()
    else:
        host.push(Waiting(host, title, work, done))


class Waiting(Scene):
    """Takes no input until the work is done. A wish to quit waits for it too."""

    overlay = True

    def __init__(self, host: Host, title: str, work: Future[object], done: Action) -> None:
        super().__init__(host)
        self.title = title
        self._job = work
        self._done = done
        self._leaving: Action = lambda: None

    def update(self, seconds: float) -> None:
        if self._job.done():
            self._job.result()
            self.host.pop()
            self._done()
            self._leaving()

    def back(self) -> None:
        """The work cannot be called off."""

    def asks_before(self, leaving: Action) -> bool:
        self._leaving = leaving
        return True

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 460, 150)
        ui.panel(box)
        ui.heading(self.title, box.cx, box.y + 52, 28, width=box.w - 60)
        lit = int((self.host.now - self.opened_at) * LAMPS) % (LAMPS + 1)
        menus.pips(ui, Box.around(box.cx, box.bottom - 46, 300, 14), lit, LAMPS, ui.colours.stop)
