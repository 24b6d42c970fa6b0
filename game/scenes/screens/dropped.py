"""Opening a file that is dropped on the window."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.advice import Advisor
from game.language import _
from game.rules.errors import BadInput
from game.scenes.screens.replay import Replay
from game.scenes.screens.review import ReviewScreen
from game.scenes.screens.workshop import Workshop
from game.scenes.ui.dialog import Dialog
from game.scenes.ui.scene import Host
from game.scenes.ui.waiting import Waiting
from game.storage.formats.imports import RECORD, import_pack, import_theme, what_is
from game.storage.formats.record import read_game
from game.storage.formats.toml_files import PACKS
from game.storage.store import Store


def open_dropped(host: Host, store: Store, advisor: Advisor, path: Path) -> None:
    """A pack opens in the workshop, a theme is put on, and a record is reviewed or, if unfinished, shown."""
    if isinstance(host.scene, Waiting):
        host.toast(_("Drop the file again when this is done."))
        return
    try:
        kind = what_is(path)
        if kind == RECORD:
            record, position = read_game(path)
            record = replace(record, marks=record.marks | {"load"}, daily=None)
            finished = position.phase == "over"
            host.push(
                ReviewScreen(host, store, advisor, record)
                if finished
                else Replay(host, store, record, len(record.moves))
            )
        elif kind == PACKS:
            name = import_pack(path, store.folder)
            files = _workshop(host, store, advisor).files
            files.leave(partial(files.open, name))
        else:
            host.preferences.change(theme=import_theme(path, store.folder))
            host.scene.reveal()
            host.toast(_("The theme is now {theme}", theme=host.theme.name))
    except BadInput as error:
        host.push(Dialog(host, _("Cannot open that file"), str(error).replace(str(path), path.name)))


def _workshop(host: Host, store: Store, advisor: Advisor) -> Workshop:
    if not (workshop := next((scene for scene in host.scenes if isinstance(scene, Workshop)), None)):
        host.push(workshop := Workshop(host, store, advisor))
    host.close_above(workshop)
    return workshop
