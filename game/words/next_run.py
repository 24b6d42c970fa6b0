"""A gauntlet's result in a few words, and what it opens for the next one."""

from collections.abc import Iterable

from game.language import _
from game.rules.editions import edition

NO_PRIZE = "high score or unlock"  # what a marked run goes without


def stages_note(cleared: int, number: int) -> str:
    """How far a run of an edition got."""
    stages = len(edition(number).stages)
    if cleared > stages:
        return _("Won +{stages}", stages=cleared - stages)
    return _("Won") if cleared == stages else _("{count} of {total}", count=cleared, total=stages)


def run_result(cleared: int, number: int) -> str:
    """The same, where nothing else says what is counted."""
    stages = len(edition(number).stages)
    if cleared > stages:
        return _("Won, +{stages} in overtime", stages=cleared - stages)
    return _("Won") if cleared == stages else _("Lost at stage {stage}", stage=cleared + 1)


def boon_names(ids: Iterable[str]) -> str:
    """Some boons, as a list."""
    return ", ".join(edition().boons[id_].name for id_ in ids)


def kit_name(rival: str) -> str:
    """What a rival's kit is called."""
    stage = edition().kits.get(rival)
    return stage.kit.name if stage and stage.kit else _("No kit")
