"""What every menu screen has: a header, and ways to ask, to open a stored game and to report trouble."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.language import _
from game.rules.errors import BadInput
from game.scenes.ui import chrome
from game.scenes.ui.controls import Action
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.storage.formats.record import Record, save_record
from game.storage.store import Store


class Menu(Scene):
    """A page under a title, left by Back."""

    over = ""  # the small line above the title; like the title, it is in English until it is drawn
    title = ""
    caption = ""  # takes the place of `over`, in words that are ready to draw

    def draw_page(self, ui: Ui) -> None:
        """Describe what lies under the header."""
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        self.draw_page(ui)
        chrome.page(ui, self.caption or _(self.over), _(self.title), self.back)

    def confirm(self, question: str, text: str, label: str, act: Action) -> None:
        """Ask before doing something that cannot be undone."""
        self.host.push(Dialog(self.host, question, text, [Answer(_("Cancel")), Answer(label, act)]))

    @contextmanager
    def reporting(self, title: str) -> Iterator[None]:
        """Show the message of any bad input met inside."""
        try:
            yield
        except BadInput as error:
            self.host.push(Dialog.of_error(self.host, title, error))

    def with_game(self, store: Store, game_id: str, use: Callable[[Record], object]) -> None:
        """Load a stored game and use it, or say why that cannot be done."""
        with self.reporting(_("Cannot open that game")):
            use(store.load(game_id))

    def show_game(self, store: Store, game_id: str, screen: Callable[[Host, Store, Record], Scene]) -> None:
        """Open a screen about a stored game."""
        self.with_game(store, game_id, lambda record: self.host.push(screen(self.host, store, record)))

    def export(self, record: Record) -> None:
        """Write a game's record as a file, and say where. Its stake goes in only if the player says so."""
        if not record.stake:
            self._write_record(record, with_stake=False)
            return
        answers = [
            Answer(_("Leave it out"), partial(self._write_record, record, with_stake=False)),
            Answer(_("Put it in"), partial(self._write_record, record, with_stake=True)),
        ]
        self.host.push(
            Dialog(self.host, _("Include the stake?"), _("Anyone who gets the file could read it."), answers)
        )

    def _write_record(self, record: Record, with_stake: bool) -> None:
        with self.reporting(_("Cannot save the record")):
            path = save_record(self.host.preferences.folder, record, with_stake)
            self.host.push(Dialog(self.host, _("Record saved"), str(path)))
