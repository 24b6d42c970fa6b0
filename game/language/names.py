"""The names that the game gives to players and packs: stored in English, and translated where they are shown."""

from game.language import N_, _

GIVEN = (
    N_("Player 1"),
    N_("Player 2"),
    N_("Former player"),
    N_("Computer"),
    N_("Rivals"),
    N_("Learner"),
    N_("My dice"),
)
DELETED = " (deleted)"  # follows the name of a deleted player, where a real one has taken it


def shown_name(name: str) -> str:
    """A name as it is shown. One that somebody typed stays as it is."""
    if name in GIVEN:
        return _(name)
    if name.startswith("Former player") and name.endswith(DELETED):
        return _("{name} (deleted)", name=shown_name(name.removesuffix(DELETED)))
    return name
