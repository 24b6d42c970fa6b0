"""The hint, the tutor, the review and the tutorial."""

from game.rules.meters import Meters
from game.rules.moves import Stop
from game.scenes.demo.player import StandIn
from game.scenes.screens.title import Title
from game.session.kinds.tutorial import RESULTS, SCRIPT

# Ada is far ahead of the target with one Fail to spare, so rolling on is a blunder.
AHEAD = ("choose thrill-3", "roll stop 40 40 40 40 fail fail a", "bank", "roll stop 40 40 40 40 fail fail b")
CLOSE = Meters(damage=800), Meters(damage=800)
LOST = (*AHEAD, "bank", "roll fail fail fail 10 10 10 10 10", "resign 0")


def test_the_player_is_told_before_the_first_hint(at):
    game = at(*AHEAD)
    game.key("h")
    assert game.says("stays off the high-score tables")
    game.key("return")
    assert not game.app.match.record.marks and not game.says("1st: Stop")
    game.keys("h", "h")
    assert game.app.match.record.marks == {"hints"}
    best = game.app.advisor.assess(game.app.match.position).answer
    assert game.says("1st: Stop") and game.says(f"{best.options[0].value:.1%}") and game.says(best.why)


def test_a_hint_ranks_all_nine_activities(at):
    game = at()
    game.keys("h", "h")
    assert game.says("Best: ") and all(game.says(f"{rank}: ") for rank in ("2nd", "3rd", "4th", "9th"))


def test_a_hint_marks_the_dice_to_bank(at):
    game = at("choose trance-1", "roll stop a fail 30 30", meters=(Meters(trance=3), Meters()))
    game.key("b")
    game.keys("h", "h")
    best = game.app.scene.coach.hint.options[0].move
    assert best.faces and game.text().split().count("BEST") == len(best.faces)
    game.click("option:1")
    assert game.app.scene.selection.bank == best
    assert game.text().split().count("BEST") == len(best.faces) + 1  # only now would Roll make that move


def test_the_tutor_holds_back_a_costly_move(at):
    game = at(*AHEAD, meters=CLOSE, settings={"tutor": True})
    game.key("space")
    assert game.says("gives up") and game.says("points of win chance")
    game.click("Rethink")
    game.key("space")
    game.click("Hint")
    assert game.says("1st: Stop") and len(game.app.match.record.moves) == len(AHEAD)
    game.key("space")
    game.click("Go on")
    assert str(game.app.match.record.moves[len(AHEAD)]) == "bank stop b"
    assert game.app.match.record.marks == {"tutor", "hints"}


def test_the_tutor_lets_a_sound_move_through(at):
    game = at(*AHEAD, settings={"tutor": True})
    game.key("s")
    assert game.app.match.record.moves[-1] == Stop()


def test_the_win_bar_shows_the_chance_and_marks_the_game(at):
    game = at(*AHEAD, settings={"win_bar": True})
    game.frame()
    assert game.says(f"{game.app.advisor.assess(game.app.match.position).answer.value:.1%}")
    assert game.app.match.record.marks == {"win-chance"}


def test_a_costly_moment_opens_on_the_table_and_can_be_played_again(at):
    game = at(*LOST, meters=CLOSE)
    finished = game.app.match.record
    game.click("Review")
    assert game.says("OF 100") and game.says("LUCK") and game.says("Played: Roll, bank nothing")
    game.click(next(f"moment:{n}" for n, d in enumerate(game.app.scene.costliest, 1) if d.move == len(AHEAD) + 1))
    assert game.says("Blunder: “Stop” was better")
    game.keys("left", "right", "s")
    branch = game.app.match.record
    assert branch.moves == finished.moves[: len(AHEAD)] and branch.marks == {"review"} and branch.id != finished.id


def test_a_replay_steps_to_both_ends(at):
    game = at("d10 9 0", "d10 0 1", "d10 9 0", "d10 0 1", "d10 9 0", "d10 0 1", *LOST, mode="full")
    game.click("Review")
    game.click("Replay the game")
    seen = []
    for key in ["right"] * 13 + ["left"] * 13:
        game.key(key)
        game.check_layout()
        seen.append(game.app.scene.made)
    assert max(seen) == 6 + len(LOST) and seen[-1] == 0


def test_the_first_launch_asks_for_a_theme_and_offers_the_tutorial(opened):
    game = opened(settings=None)
    game.key("return")
    game.click("Teach me")
    assert game.app.store.settings.theme == "lounge" and game.says("A duel is played in rounds")
    game.key("escape")
    game.click("Leave the tutorial")
    assert isinstance(game.app.scene, Title) and not game.app.store.unfinished()
    assert isinstance(opened(settings=None).app.scene, Title)


def test_the_tutorial_holds_to_its_script_and_ends_in_a_knockout(opened):
    game = opened()
    game.click("Learn")
    game.click("Tutorial")
    match, lessons = game.app.match, set()
    game.key("5")
    assert game.says("For this lesson") and not match.record.moves

    def note():
        lessons.add(match.lesson(match.position, at_result=bool(game.control("Continue"))))

    StandIn(game, lambda position: match.next_move).play(note)
    assert game.says("Well played") and match.position.winner == 0
    assert [str(move) for move in match.record.moves] == [move for lines in SCRIPT.values() for move, _ in lines]
    assert lessons >= set(RESULTS.values())
    assert not game.app.store.history()
