"""A stopped turn's score, counted up through the cards that pay."""

from functools import partial

from game.rules.turn import Turn
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui import flourishes
from game.scenes.ui.timeline import Script
from game.scenes.views.table.count_up import TOTAL
from game.scenes.views.table.shelves import shelf_spot
from game.scenes.views.table.view import Count
from game.scenes.views.tokens import family_colour
from game.session.in_play import count_up

STEP_SECONDS = 0.26
MOST_SECONDS = 1.2  # for all the steps together
HOLD_SECONDS = 0.3
TOP_NOTE = 8


class Counting:
    """`count` is what the felt shows while the script runs."""

    def __init__(self, scene: InMatch) -> None:
        self.scene = scene
        self.count: Count | None = None

    def script(self, turn: Turn, least_seconds: float = 0) -> Script:
        """Count a turn in the shown position, if any card pays, and take so long at least."""
        scene = self.scene
        steps = count_up(scene.shown, turn)
        pace = min(STEP_SECONDS, MOST_SECONDS / (len(steps) + 1))
        if not steps:
            yield from scene.pause(least_seconds)
            return
        self.count = Count(turn.score, steps)
        for told, step in enumerate(steps, 1):
            yield from scene.pause(pace)
            self.count = Count(turn.score, steps, told)
            note = max(1, min(2 * told, TOP_NOTE - len(steps) + told))
            colour = family_colour(step.held.card.family, scene.host.colours)
            cue = partial(scene.host.sounds.cue, "multiply" if told == len(steps) > 1 else f"count-{note}")
            scene.effects.start("total", 0.3, flourishes.burst(TOTAL, colour, 60 + 12 * told), cue=cue)
            if spot := shelf_spot(scene.shown, step.held):
                scene.effects.start(("paying", told), 0.45, flourishes.burst(spot, colour, 46))
        yield from scene.pause(max(pace + HOLD_SECONDS, least_seconds - pace * len(steps)))
        self.count = None
