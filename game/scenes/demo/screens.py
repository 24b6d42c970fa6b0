"""Measuring what the screens ask a player to read, and how far the table is from the title."""

from collections import deque
from collections.abc import Callable
from statistics import median
from typing import Any, NamedTuple

from game.rules.dice import arcade_dice
from game.rules.position import new_game
from game.scenes.demo.driver import Driver
from game.scenes.demo.player import Autoplayer
from game.scenes.demo.stage import MakeAdvisor, staged
from game.scenes.screens.new_run import NewRunScreen
from game.scenes.screens.play.choosing import Choosing
from game.scenes.screens.play.in_match import InMatch
from game.scenes.ui.controls import DIRECTIONS, NOWHERE, focused, neighbour
from game.scenes.ui.keys import BUTTONS
from game.session.records import new_record, rival_player
from game.storage.formats.packs import ARCADE
from game.storage.formats.record import Player

STEAM_DECK = 1280, 800
SEED = 7
DOORS = {"ladder": "play-ladder", "gauntlet": "play-gauntlet", "two": "play-two"}
MENUS = ("ladder", "daily-run", "set-up-two", "play", "learn", "scores", "players", "games", "workshop", "settings")
PAD = {action: button for button, action in BUTTONS.items()}


class Reading(NamedTuple):
    """What one screen asks a player to read."""

    words: int
    numbers: int


def reading(driver: Driver) -> Reading:
    """Count the text on the screen, but for the faces of dice, key caps and a rival's line."""
    ui = driver.app.compose()
    tokens = [token for label in ui.labels if label not in ui.asides for token in label[0].split()]
    words = sum(any(map(str.isalpha, token)) for token in tokens)
    return Reading(words, sum(any(map(str.isdigit, token)) for token in tokens))


class Survey:
    """Plays games and opens menus, and notes what is drawn wherever the game waits."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.smallest = float("inf")  # the least height of a capital, in pixels

    def look(self) -> None:
        """Note the size of the text on the screen."""
        self.driver.frame()
        ui = self.driver.app.compose()
        self.smallest = min(self.smallest, *(box.h * ui.view.scale for _, box in ui.labels))

    def play(self) -> dict[str, Any]:
        """Play the game on the table to its end. Gives the median reading of each kind of decision."""
        driver = self.driver
        readings: dict[str, list[Reading]] = {"choose": [], "decide": []}

        def count() -> None:
            scene = driver.app.scene
            assert isinstance(scene, InMatch)
            driver.app.host.pointer = NOWHERE
            scene.effects.update(float("inf"))
            driver.until(lambda: not isinstance(scene, Choosing) or scene.matchups.done)
            self.look()
            if scene.shown.phase in readings and not driver.control("continue"):
                readings[scene.shown.phase].append(reading(driver))

        driver.watch = lambda seconds: driver.app.scene.animating and driver.app.scene.skip()
        Autoplayer(driver).play(count)
        driver.watch = lambda seconds: None
        self.look()
        return {
            phase: {
                "words": median(each.words for each in counted),
                "numbers": median(each.numbers for each in counted),
                "screens": len(counted),
            }
            for phase, counted in readings.items()
        }


def presses_to_table(driver: Driver, door: str) -> int:
    """Go from the title through one of its cards by controller, and count the presses."""
    driver.app.host.go_to()
    driver.wait(1)
    presses = [*_shortest_way(driver, door), "confirm"]
    for action in presses:
        driver.button(PAD[action])
    if isinstance(driver.app.scene, NewRunScreen):
        driver.wait(1)
        presses.append("confirm")
        driver.button(PAD["confirm"])
    driver.until(lambda: isinstance(driver.app.scene, InMatch))
    return len(presses)


def _shortest_way(driver: Driver, goal: str) -> list[str]:
    controls = driver.app.controls()
    start = focused(controls, driver.app.scene.focus)
    assert start
    ways: dict[str, list[str]] = {start.id: []}
    queue = deque([start])
    while goal not in ways:
        here = queue.popleft()
        for direction in DIRECTIONS:
            if (there := neighbour(controls, here, direction)).id not in ways:
                ways[there.id] = [*ways[here.id], direction]
                queue.append(there)
    return ways[goal]


def bench_screens(make_advisor: MakeAdvisor, progress: Callable[[float], None]) -> dict[str, Any]:
    """A duel, a gauntlet and the menus, at a Steam Deck's size and with the usual settings."""
    with staged(make_advisor, STEAM_DECK, seed=SEED) as driver:
        driver.stop_painting()
        host = driver.app.host
        survey = Survey(driver)
        players = Player(host.settings.names[0]), rival_player("casual")
        host.go_to(new_record(new_game("duel", arcade_dice()), players, ARCADE, SEED))
        duel = survey.play()
        progress(0.4)
        presses_to_table(driver, DOORS["gauntlet"])
        gauntlet = survey.play()
        progress(0.8)
        for menu in MENUS:
            host.go_to()
            survey.look()
            driver.click(menu)
            survey.look()
        presses = {}
        for name, door in DOORS.items():
            presses[name] = presses_to_table(driver, door)
            Autoplayer(driver).play(lambda: driver.app.match and driver.app.match.record.moves)  # a game to continue
        presses = {name: max(presses[name], presses_to_table(driver, door)) for name, door in DOORS.items()}
    return {**duel, "gauntlet": gauntlet, "smallest_text_px": round(survey.smallest, 1), "presses": presses}
