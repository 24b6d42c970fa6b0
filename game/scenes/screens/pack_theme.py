"""Putting on the names and colours that come with a dice pack."""

from game.language import _
from game.rules.errors import BadInput
from game.scenes.ui.scene import Host
from game.storage.formats.own_theme import looks_of, theme_in_pack
from game.storage.formats.themes import DEFAULT


def other_theme_of(host: Host, pack: str) -> str | None:
    """A pack's own theme, unless it has none or the game looks just so already; or BadInput."""
    folder = host.preferences.folder
    if not (theme := theme_in_pack(pack, folder)):
        return None
    wanted = looks_of(theme, folder)
    try:
        return None if wanted == looks_of(host.settings.theme or DEFAULT, folder) else theme
    except BadInput:  # the theme in use has a mistake
        return theme


def wear_theme_of(host: Host, pack: str) -> None:
    """Change to a pack's own theme, and say so; or BadInput."""
    if theme := other_theme_of(host, pack):
        host.preferences.change(theme=theme)
        host.toast(_("These dice bring their own names. The theme is now {theme}.", theme=host.theme.name))
