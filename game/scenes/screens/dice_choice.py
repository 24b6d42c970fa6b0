"""The dice that a set-up screen offers, and the ones that are chosen."""

from game.commands.options import Launch
from game.language import _
from game.rules.dice import DicePack
from game.rules.errors import BadInput
from game.scenes.screens.pack_theme import wear_theme_of
from game.scenes.ui.dialog import Dialog
from game.scenes.ui.scene import Host
from game.storage.formats.packs import ARCADE, open_pack, pack_names
from game.storage.store import Store


class DiceChoice:
    """Starts on the pack that was asked for, or else the last one played."""

    def __init__(self, host: Host, store: Store, launch: Launch, wanted: str | None) -> None:
        store.forget_missing_files()
        self._host = host
        self._folder = store.folder
        self._given = {launch.dice_name or "from --dice": launch.dice} if launch.dice else {}
        self._listed = pack_names(store.folder, store.rivals_beaten())
        self._packs = list(dict.fromkeys([*self._given, *self._listed]))
        choices = (wanted, *self._given, host.settings.pack, ARCADE)
        self.name = next(pack for pack in choices if pack and pack in self._packs)

    def step(self, by: int) -> None:
        """Go to the next pack, or the one before."""
        self.name = self._packs[(self._packs.index(self.name) + by) % len(self._packs)]

    def read(self) -> DicePack:
        """The chosen dice, or BadInput."""
        return self._given.get(self.name) or open_pack(self.name, self._folder)

    def take(self) -> DicePack | None:
        """The dice for a game that is starting, which are remembered. If they cannot be used, say why."""
        host = self._host
        try:
            dice = self.read()
            if self.name != host.settings.pack and self.name not in self._given:
                wear_theme_of(host, self.name)
        except BadInput as error:
            host.push(Dialog.of_error(host, _("These dice cannot be used"), error))
            return None
        if self.name in self._listed:
            host.preferences.change(pack=self.name)
        return dice
