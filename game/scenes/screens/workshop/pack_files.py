"""Opening and saving the workshop's packs, without ever losing one unasked."""

from contextlib import suppress
from functools import partial

from game.language import _
from game.rules.dice import arcade_dice
from game.rules.errors import BadInput
from game.scenes.screens.menu import Menu
from game.scenes.screens.pack_theme import other_theme_of, wear_theme_of
from game.scenes.screens.workshop.draft import Draft
from game.scenes.screens.workshop.pickers import PackPicker
from game.scenes.ui.controls import Action
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.name_entry import NameEntry
from game.storage.formats.own_theme import theme_for_pack, theme_in_pack
from game.storage.formats.packs import ARCADE, SHIPPED, list_packs, open_pack, pack_names, pack_path, save_pack
from game.storage.formats.themes import DEFAULT, stock_themes
from game.storage.store import Store
from game.words.labels import short

FIRST_NAME = "My dice"


class PackFiles:
    """Holds the draft, and asks the questions that stand between it and the data folder."""

    def __init__(self, menu: Menu, store: Store) -> None:
        self.menu = menu
        self.host = menu.host
        self.folder = menu.host.preferences.folder
        self.store = store
        self.renamed = False
        self.draft = Draft(ARCADE, arcade_dice())
        with suppress(BadInput):  # the set-up screen explains a pack with a mistake
            self.draft = Draft(self.host.settings.pack, open_pack(self.host.settings.pack, self.folder))

    def pick(self) -> None:
        """Start again from built-in dice, won dice or a saved pack."""
        names = pack_names(self.folder, self.store.rivals_beaten())
        self.host.push(PackPicker(self.host, names, self.draft.name, lambda name: self.leave(partial(self.open, name))))

    def leave(self, then: Action) -> None:
        """Do something that drops the draft, first asking about unsaved changes."""
        if not self.draft.unsaved:
            then()
            return
        answers = [
            Answer(_("Keep editing")),
            Answer(_("Save"), partial(self.save, then)),
            Answer(_("Discard"), partial(self._discard, then)),
        ]
        self.host.push(Dialog(self.host, _("Save your dice?"), _("Your changes are not in a pack yet."), answers))

    def save(self, then: Action | None = None) -> None:
        """Ask for a name and save under it; `then` follows only if that worked."""
        name = FIRST_NAME if self.draft.name in SHIPPED else self.draft.name
        self.host.push(NameEntry(self.host, _("Name your pack"), name, partial(self._check, then)))

    def open(self, name: str) -> None:
        """Start again from a pack."""
        with self.menu.reporting(_("Cannot open that pack")):
            self.draft = Draft(name, open_pack(name, self.folder), self.draft.activity)
            wear_theme_of(self.host, name)

    @property
    def names_unsaved(self) -> bool:
        """Whether names or colours have been changed here since the pack took its own."""
        with suppress(BadInput):
            return self.renamed and other_theme_of(self.host, self.draft.name) is not None
        return False

    def _theme_to_save(self) -> str:
        """The theme in use goes into the pack. A stock one does not, nor does it push out the pack's own."""
        theme: str | None = self.host.settings.theme or DEFAULT
        if theme in stock_themes():
            theme = theme_in_pack(self.draft.name, self.folder)
        return theme_for_pack(theme, self.folder) if theme else ""

    def _discard(self, then: Action) -> None:
        self.draft.pack = self.draft.saved
        then()

    def _check(self, then: Action | None, name: str) -> None:
        wanted = pack_path(self.folder, name)
        files = [path for path in list_packs(self.folder).values() if path == pack_path(self.folder, path.stem)]
        if taken := next((path.stem for path in files if path.stem.casefold() == wanted.stem.casefold()), None):
            keep, replace = (partial(self._write, taken, overwrite, then) for overwrite in (False, True))
            answers = [Answer(_("Cancel")), Answer(_("Keep both"), keep), Answer(_("Replace"), replace)]
            self.host.push(
                Dialog(
                    self.host,
                    _("Replace that pack?"),
                    _("There is a pack called {name}.", name=short(taken)),
                    answers,
                )
            )
        else:
            self._write(name, False, then)

    def _write(self, name: str, overwrite: bool, then: Action | None) -> None:
        with self.menu.reporting(_("Cannot save the pack")):
            saved = save_pack(self.folder, name, self.draft.pack, overwrite, self._theme_to_save())
            self.draft.name = next((key for key, path in list_packs(self.folder).items() if path == saved), saved.stem)
            self.draft.saved = self.draft.pack
            self.renamed = False
            self.host.toast(_("Saved as {file}. To share it, send that one file.", file=saved))
            if then:
                then()
