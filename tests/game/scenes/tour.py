"""Every screen. Each tour works the game by its controls' ids, and yields a name wherever there is something to see."""

from dataclasses import replace
from functools import partial

from game.advice import Pending
from game.language import _
from game.rivals import RIVALS
from game.rules.dice import arcade_dice
from game.rules.duel import with_meters
from game.rules.editions import edition
from game.rules.meters import Meters
from game.rules.moves import parse_move
from game.rules.position import new_game
from game.rules.thumb import by_thumb
from game.scenes.demo.player import Autoplayer
from game.scenes.screens.fairness import FairDice
from game.scenes.screens.games import PastGames
from game.scenes.screens.learn import Learn
from game.scenes.screens.play.preparing import Preparing
from game.scenes.screens.play.roll_off import RollOffTable
from game.scenes.screens.players import Players
from game.scenes.screens.replay import Replay
from game.scenes.screens.rules import Rules
from game.scenes.screens.scores import HighScores
from game.scenes.screens.settings import SettingsScreen
from game.scenes.screens.welcome import ThemeChoice
from game.scenes.screens.workshop import Workshop
from game.session.course import CHAPTERS
from game.session.kinds.tutorial import tutorial_record
from game.session.places import Boons, Daily, Drills, ForTwo, Ladder, Lessons, NewGame, NewRun
from game.session.records import new_record, rival_player
from game.storage.formats.record import Player
from game.storage.formats.series import Series
from tests.game.scenes.fights import fight, show, with_turn
from tests.game.storage import runs
from tests.game.storage.playing import knockout

ADA, BO = Player("Ada"), Player("Bo")
BOOK = edition()
CLOSE = Meters(3, 2, 125, 850), Meters(2, 3, 150, 920)
LONGEST_LINES = 6  # of each rival


def clicks(game, place, *ids):
    """The screen as it stands, and after each click."""
    yield place
    for id_ in ids:
        game.click(id_)
        yield f"{place} {id_}"


def visit(game, place, *ids):
    """Open a screen or a place over the title, click through it, and back out with the pad."""
    host = game.app.host
    home = host.scene
    if callable(place):
        game.open(place)
    else:
        host.visit(place)
        game.frame()
    yield from clicks(game, type(host.scene).__name__, *ids)
    for _scene in host.scenes[1:]:
        game.pad("b")
    assert host.scenes == [home]


def menus(game, run=None, match=None):
    """The pages that list what is stored. `run` and `match` are stored games, if there are any."""
    yield from visit(game, partial(ThemeChoice, done=lambda: None))
    yield from visit(game, SettingsScreen, "language", "close", "bind:roll")
    yield from visit(game, partial(HighScores, highlight=run and run.id), "table:0", "table:1", "tab:1", "tab:2")
    yield from visit(game, Players, *["tab:1", "tab:2", "tab:3", "rename", "cancel", "delete"] * bool(run))
    yield from visit(game, PastGames, "tab:1", "delete-all-history")
    yield from visit(game, partial(FairDice, record=match), *["tab:1"] * bool(match))
    yield from visit(game, Workshop, "activity:6", "face:0", "cancel", "looks", "corner:back", "open")
    yield from visit(game, Rules, *(f"tab:{number}" for number in range(1, 7)))


def front(game):
    """The title and all that is one or two presses from it: for a newcomer, and for a player who has done much."""
    store = game.app.store
    yield from clicks(game, "Title")
    yield from menus(game)
    yield from visit(game, Learn)
    yield from visit(game, NewGame(), "mode:full", "mode:roll-off", "mode:gauntlet", "mode:endless", "name:0")
    yield from visit(game, Ladder())
    yield from visit(game, Daily())
    yield from visit(game, NewRun("Ada"))
    for rival in RIVALS:
        store.save(knockout(0, (ADA, rival_player(rival)), rung=True))
    store.save(run := runs.ended(runs.new_run(pack="Ada"), len(BOOK.stages)))
    store.save(match := knockout(0, (ADA, BO), marks=frozenset({"hints", "seed"})))
    store.save(replace(knockout(0), moves=()))
    game.app.scene.reveal()
    yield from clicks(game, "Title")
    yield from menus(game, run, None)
    yield from visit(game, partial(FairDice, record=match))
    yield from visit(game, Ladder(), *(f"rung:{rival}" for rival in RIVALS))
    game.app.host.visit(Ladder(prize="master"))
    game.frame()
    yield from clicks(game, "Prize", "onward")
    game.app.scene.effects.update(float("inf"))
    yield "Ending"
    game.app.host.go_to()
    yield from visit(game, NewRun("Ada"), "tier:2", *(f"kit:{kit}" for kit in BOOK.kits))
    yield from visit(game, Boons("Ada", run.id), "tab:0", "tab:1", "tab:2", "tab:3")


def _sit(game, mode, rival=None, *moves, meters=None, **details):
    start = new_game(mode, arcade_dice())
    if meters:
        start = start._replace(duel=start.duel._replace(meters=meters))
    record = new_record(start, (ADA, rival_player(rival) if rival else BO), "arcade", "tour")
    game.app.host.go_to(replace(record, moves=tuple(map(parse_move, moves)), marks=frozenset(), **details))
    Autoplayer(game).await_turn()


def _play_out(game, place, policy=None):
    player = Autoplayer(game, policy) if policy else Autoplayer(game)
    player.await_turn()
    while player.in_game:
        game.app.scene.effects.update(float("inf"))
        yield f"{place} {game.app.scene.shown.phase}"
        player.act()
        player.await_turn()
    game.frame()
    yield f"{place} end"


def _keys(game, place, *keys):
    for key in keys:
        game.key(key)
        yield f"{place} {key}"


def table(game):
    """A duel, an endless run and a roll-off to their ends, with all the help, and their reviews."""
    host = game.app.host
    game.app.change_settings(win_bar=True)
    _sit(game, "duel", "casual", meters=CLOSE)
    yield from _keys(game, "Choosing", "f", "h", "h", "f", "9", "space", "h", "f", "f", "l", "l", "escape")
    yield from clicks(game, "Pause", "concede", "answer:0", "resume")
    yield from _play_out(game, "Duel")
    record = game.app.match.record
    yield from clicks(game, "GameOver", "review", "moment:1", "hint", "corner:back")
    yield from clicks(game, "Review", "every-decision", "list:True", "decision:0", "move:right")
    host.go_to()
    game.open(Replay, record, len(record.moves))
    yield "Replay"
    _sit(game, "endless", "novice", meters=CLOSE)
    yield from _keys(game, "Endless", "f", "f", "escape")
    yield from clicks(game, "Pause", "concede", "answer:1", "review")
    host.go_to(new_record(new_game("roll-off"), (ADA, rival_player("novice")), seed="tour"))
    game.frame()
    yield "RollOff"
    yield from _keys(game, "RollOff", "space", "k")
    game.until(lambda: not isinstance(game.app.scene, RollOffTable) or game.control("continue"))
    yield "RollOff end"
    game.app.change_settings(real_dice=(True, False))
    _sit(game, "roll-off", "novice")
    yield from _keys(game, "DiceEntry", "space")
    host.go(Preparing(host, game.app.match, Pending(progress=0.25)))
    host.now += 2
    yield "Preparing"


def talk(game):
    """Each rival's longest lines, at the table."""
    for rival in RIVALS.values():
        _sit(game, "duel", rival.id)
        presence = game.app.match.presences[1]
        look = presence.appearance(game.app.match.position, 0)
        lines = sorted((_(line) for cue in rival.lines.values() for line in cue), key=len)
        for line in lines[-LONGEST_LINES:]:
            presence.appearance = lambda *_moment, look=look, line=line, **_how: look._replace(line=line)
            yield f"Talk {rival.id}"


def gauntlet(game):
    """Every boon's card and every table rule, and a run's endings."""
    ids = list(BOOK.boons)
    dealing = show(game, fight(offer=ids[:3]))
    for first in range(0, len(ids), 3):
        dealing.shown = fight(4, offer=ids[first : first + 3])
        yield f"Deal {ids[first]}"
        for dealing.placing in [id_ for id_ in ids[first : first + 3] if BOOK.boons[id_].place][:1]:
            yield f"Placing {dealing.placing}"
        dealing.placing = ""
    rules = [(number, rule) for number, stage in enumerate(BOOK.stages, 1) for rule in stage.rules]
    for stage, rule in rules:
        dealing.shown = fight(stage, rule, offer=ids[:2])
        yield f"Deal {rule}"
    choosing = show(game, fight())
    for stage, rule in rules:
        choosing.shown = fight(stage, rule, ids[:1])
        yield f"Table {rule}"
    start = fight(BOOK.last_stage, boons=ids[: BOOK.last_stage], tier=BOOK.top_tier, kit="novice")
    show(game, with_turn(start, target=12340, score=900, fails=2, stops=3, rolls=3, showing=("stop", "10", "a")))
    yield from _keys(game, "Overtime", "f", "f", "escape")
    start = fight(5, boons=ids[:1])
    hurt = start._replace(duel=with_meters(start.duel, 0, Meters(vulnerability=5, damage=990)))
    lost = with_turn(hurt, activity="thrill-2", target=500)
    show(game, lost, " ".join(["roll", *["fail"] * lost.turn_dice.dice]))
    yield from clicks(game, "Run lost", "review")
    game.app.host.go_to(runs.cleared(runs.new_run(pack="Ada"), len(BOOK.stages)))
    yield from _play_out(game, "Run won")


def lessons(game):
    """The tutorial to its end, every lesson, and the drills."""
    host = game.app.host
    host.go_to(tutorial_record())
    yield from _play_out(game, "Tutorial", lambda position: game.app.advisor.decide(position, "master").answer.move)
    host.go_to()
    yield from visit(game, Lessons())
    for id_, chapter in CHAPTERS.items():
        host.visit(Lessons(id_))
        for exercise in chapter.exercises():
            game.frame()
            yield f"Lesson {id_}"
            game.decide(exercise.tempting)
            yield f"Lesson {id_} wrong"
            game.decide(by_thumb(exercise.position))
            yield f"Lesson {id_} right"
            game.click("next")
        host.go_to()
    game.app.advisor.drills = lambda *_wish: Pending()
    yield from visit(game, Drills())
    del game.app.advisor.drills


def two(game):
    """Two people's set-up, a series with a stake and a boon for the loser, and its verdict."""
    host = game.app.host
    yield from visit(game, ForTwo(), "best-of:3", "handicap:left", "mode:full", "mode:roll-off", "stake")
    _sit(game, "duel", None, meters=CLOSE, series=Series(3, boons=True), stake="Ada")
    yield from _keys(game, "Two", "escape")
    yield from clicks(game, "Pause", "help", "done", "concede", "answer:1", "again")
    host.scene.placing = next(id_ for id_, card in BOOK.boons.items() if card.place == "group")
    yield "LoserPick"
    host.go_to(knockout(0, (ADA, BO), series=Series(3, (1, 1)), stake="Ada", marks=frozenset({"hints"}), unaided=0))
    yield "Verdict"
    host.go_to()
    yield from visit(game, PastGames, "game:0")
    yield from clicks(game, "Title")


TOURS = {tour.__name__: tour for tour in (front, table, talk, gauntlet, lessons, two)}
