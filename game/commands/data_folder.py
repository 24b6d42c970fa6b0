"""Opening the data folder for a command that only looks at it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.commands.terminal import complain
from game.rules.errors import BadInput
from game.storage.store import GAMES_FILE, Store


@contextmanager
def opened(folder: Path) -> Iterator[Store | None]:
    """The store; or None if there is no games file, since looking must not make one."""
    file = folder / GAMES_FILE
    if not file.is_file():
        yield None
        return
    with closing(Store(folder)) as store:
        if store.too_new:
            raise BadInput(f"{file}: is from a newer release: update the game to list it")
        if store.trouble and not (store.history(1) or store.unfinished()):
            raise BadInput(f"{file}: cannot be read. {store.trouble}")
        for notice in store.notices():
            complain(notice)
        yield store
