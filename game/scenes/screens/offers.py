"""What a player of an earlier release is asked, once: the new dice, and joining names that now match."""

from functools import partial

from game.language import N_, _
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.scene import Host
from game.storage.formats.packs import ARCADE
from game.storage.store import Store
from game.words.labels import short

NEW_DICE = N_(
    "The arcade dice bust less on a first roll, and keep a duel open for longer. The classic dice "
    "stay in the menus, with their high scores."
)


def make_offers(host: Host, store: Store) -> None:
    """Put whichever questions have not been put before."""
    if (pairs := store.lookalikes()) and store.first_time("lookalikes"):
        for pair in reversed(pairs[:3]):  # Players offers the rest
            offer_to_join(host, store, *pair)
    if host.settings.returning:
        host.preferences.change(returning=False)
        answers = [
            Answer(_("Keep my dice")),
            Answer(_("Use the new dice"), partial(host.preferences.change, pack=ARCADE)),
        ]
        host.push(Dialog(host, _("There are new dice"), _(NEW_DICE), answers))


def offer_to_join(host: Host, store: Store, name: str, other: str) -> None:
    """Ask whether two stored players are one, who would keep the first name."""

    def join() -> None:
        store.rename_player(other, name)
        host.scene.reveal()

    text = _(
        "“{name}” and “{other}” each have games. If they are one person, join them for good. "
        "You can also do it later, in Players.",
        name=short(name),
        other=short(other),
    )
    host.push(
        Dialog(
            host,
            _("One player, or two?"),
            text,
            [Answer(_("Keep both")), Answer(_("Join"), join)],
        )
    )
