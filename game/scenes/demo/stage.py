"""A throwaway copy of the game, for the benchmark and the pictures."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.advice import Advisor
from game.commands.options import Launch, cache_folder
from game.scenes.demo.driver import Driver
from game.scenes.launch import close_game, open_game

MakeAdvisor = Callable[[Path], Advisor]


@contextmanager
def staged(make_advisor: MakeAdvisor, size: tuple[int, int], **flags: Any) -> Iterator[Driver]:
    """The game with these flags, in an empty data folder of its own."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        app = open_game(Launch(folder, theme="lounge", **flags), make_advisor(cache_folder(folder)), size)
        try:
            yield Driver(app)
        finally:
            close_game(app)
