"""Choosing a name from those that are known, or typing a new one."""

from collections.abc import Callable, Sequence

from art.kit.box import STAGE, Box
from game.language import _
from game.language.names import shown_name
from game.scenes.ui.listing import Listing
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.scene import Host, Scene
from game.scenes.ui.widgets import Ui
from game.storage.store import Store

MOST_ROWS, PITCH = 7, 56
Done = Callable[[str], object]


def ask_name(host: Host, store: Store, title: str, name: str, done: Done) -> None:
    """Ask who a player is. A known name comes back as its player spells it."""

    def typed(text: str) -> None:
        done(store.spelling(text))

    if known := store.players():
        host.push(NamePicker(host, title, known, name, typed))
    else:
        host.push(NameEntry(host, title, name, typed))


def ask_who_plays(host: Host, store: Store, seat: int = 0, then: Callable[[], object] = lambda: None) -> None:
    """Ask for a seat's player, and remember them. Taking the other seat's name swaps the two."""

    def take(name: str) -> None:
        mine, theirs = host.settings.names[seat], host.settings.names[1 - seat]
        other = mine if store.spelling(theirs) == name else theirs
        host.preferences.change(names=(other, name) if seat else (name, other))
        then()

    ask_name(host, store, _("Who is playing?"), host.settings.names[seat], take)


class NamePicker(Scene):
    """Hands the chosen or typed name to `done`."""

    overlay = True

    def __init__(self, host: Host, title: str, known: Sequence[str], name: str, done: Done) -> None:
        super().__init__(host)
        self.title, self.known, self.name, self.done = title, known, name, done
        self.rows = min(len(known), MOST_ROWS)
        self.list = Listing(self, "known", len(known), self.rows, known.index(name) if name in known else 0)

    def update(self, seconds: float) -> None:
        self.list.update()

    def scroll(self, rows: int) -> None:
        self.list.scroll(rows)

    def draw(self, ui: Ui) -> None:
        box = Box.around(*STAGE.centre, 520, 174 + PITCH * self.rows)
        ui.panel(box)
        ui.heading(self.title, box.cx, box.y + 42, 28, width=box.w - 60)
        names = Box(box.x + 30, box.y + 80, box.w - 60, PITCH * self.rows - 6)
        for index, row in self.list.tiles(ui, names, self._pick):
            colour = ui.colours.gold if index == self.list.chosen else None
            ui.text(shown_name(self.known[index]), row.x + 18, row.cy, 19, colour, width=row.w - 36)
        cancel, new = Box(names.x, box.bottom - 74, names.w, 48).columns(2, 12)
        ui.button("cancel", cancel, _("Cancel"), self.back, shortcut="back")
        ui.button("new-name", new, _("New name"), self._type)

    def _pick(self, index: int) -> None:
        self.host.pop()
        self.done(self.known[index])

    def _type(self) -> None:
        self.host.pop()
        self.host.push(NameEntry(self.host, self.title, self.name, self.done))
