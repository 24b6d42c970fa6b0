"""Keeping the player told while something is unsaved, and trying again."""

from game.language import _
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.storage.store import Store

RETRY_SECONDS = 3
SIGN_AT = 104, 15  # over the logo


class SaveWatch:
    """Passes on the store's notices, shows a sign while moves are unsaved, and asks before they are lost."""

    def __init__(self, host: Host, store: Store) -> None:
        self._host = host
        self._store = store
        self._next_try = 0.0
        self._question: Dialog | None = None

    def update(self) -> None:
        """Call once a frame."""
        host = self._host
        store = self._store
        if (store.unsaved or store.unsaved_settings) and host.now > self._next_try:
            self._next_try = host.now + RETRY_SECONDS
            store.retry()
        if host.unsaved and not store.unsaved:
            host.toast(_("Everything is saved again."))
        host.unsaved = store.unsaved
        for notice in store.notices():
            host.toast(notice)

    def draw(self, ui: Ui) -> None:
        """The sign, over any screen."""
        if self._host.unsaved:
            ui.chip(_("Not saved"), *SIGN_AT, ui.colours.fail, solid=True, width=130)

    def close_if_saved(self) -> None:
        """Make a last try at saving, and close the game if it works. Otherwise ask."""
        host = self._host
        self._store.retry(patiently=True)
        if not self._store.unsaved:
            host.close()
        elif host.scene is not self._question:
            text = (
                f"{self._store.trouble or ''} {_('If you quit now, what you have played since then is lost.')}".strip()
            )
            self._question = Dialog(
                host, _("Not everything is saved"), text, [Answer(_("Stay")), Answer(_("Quit"), host.close)]
            )
            host.push(self._question)
