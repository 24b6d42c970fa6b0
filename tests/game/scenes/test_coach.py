"""The hint, the tutor, the review and the tutorial."""

import random
from dataclasses import replace

import pygame
import pytest

from game.advice import Pending, StopLine
from game.rules.dice import arcade_dice
from game.rules.meters import Meters
from game.rules.moves import Resign, Stop, parse_move
from game.rules.play import play
from game.rules.position import new_game
from game.scenes.demo.player import Autoplayer
from game.scenes.screens.drills import DrillScreen
from game.scenes.screens.players import Players
from game.scenes.screens.title import Title
from game.session.kinds.ladder import challenge
from game.session.kinds.tutorial import tutorial_record
from game.session.match import Match
from game.storage.formats.record import Player
from game.words import hints
from game.words.review import situation
from game.words.seats import Words
from game.words.standings import all_time_score

# Ada is far ahead of the target with one Fail to spare, so rolling on is a blunder.
AHEAD = ("choose thrill-3", "roll stop 40 40 40 40 fail fail a", "bank", "roll stop 40 40 40 40 fail fail b")
CLOSE = Meters(damage=800), Meters(damage=800)
LOST = (*AHEAD, "bank", "roll fail fail fail 10 10 10 10 10", "resign 0")


def test_the_player_is_told_before_the_first_hint(at):
    game = at(*AHEAD)
    game.key("h")
    assert game.says("earns no achievement")
    game.key("return")
    assert not game.app.match.record.marks and not game.says("“Stop” ")
    game.keys("h", "h")
    assert game.app.match.record.marks == {"hints"}
    best = game.app.advisor.assess(game.app.match.position).answer
    assert game.says("“Stop” ") and game.says(f"{best.options[0].value:.1%}") and game.says("against")


def test_a_hint_ranks_all_nine_activities(at):
    game = at()
    game.keys("h", "h")
    assert game.says("Best: ") and game.says("9th: ")
    game.frame(game.mouse(pygame.MOUSEMOTION, game.control("thrill-2").box.centre))
    assert game.text().count("Restrain") > 1 and not game.says("Strain")  # its card, and the hint
    game.check_layout()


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
    assert game.says("“Stop” ") and len(game.app.match.record.moves) == len(AHEAD)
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


def test_a_turn_begins_with_a_line_to_stop_at(at):
    game = at("choose trance-1")
    game.keys("h", "h")
    assert game.says("and no piece: ")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ([(3, 200), (4, 10)], "With 3 Fails, stop from about 200. From 4 Fails on, stop as soon as you are ahead."),
        ([(fails, 10) for fails in range(5)], "Stop as soon as you are ahead."),
        ([(0, 10), (1, 10)], "With no Fail, stop from about 10. With 1 Fail, stop from about 10."),
    ],
)
def test_a_line_to_stop_at_reads_plainly(lines, said):
    assert hints.plan(
        play(new_game("duel"), parse_move("choose trance-1")).after, [StopLine(*line) for line in lines]
    ).endswith(f": {said}")


def test_a_costly_moment_is_tried_again_before_its_answer_shows(at):
    game = at(*LOST, meters=CLOSE)
    finished = game.app.match.record
    game.click("Review")
    assert game.says("Ada resigned") and not game.says("ating") and not game.says("rift")
    game.check_layout()
    game.click(next(f"moment:{n}" for n, d in enumerate(game.app.scene.costliest, 1) if d.move == len(AHEAD) + 1))
    game.key("space")
    assert game.says("Try again") and not game.says("“Stop” ")
    game.key("s")
    assert game.says("Right: Stop in time") and game.says("“Stop” ")
    game.check_layout()
    game.click("Replay")
    assert game.says("Blunder: “Stop” was better")
    game.keys("left", "right", "s")
    branch = game.app.match.record
    assert branch.moves == finished.moves[: len(AHEAD)] and branch.marks == {"review"} and branch.id != finished.id


def test_a_costly_card_opens_on_its_own_choice(at):
    lost_round = "choose trance-1", "roll fail fail fail fail fail"
    game = at(*lost_round, "choose trance-1", "resign 0", meters=(Meters(damage=1100), Meters()))
    game.click("Review")
    game.click(next(f"moment:{n}" for n, d in enumerate(game.app.scene.costliest, 1) if d.move == 3))
    assert (game.app.scene.position.phase, game.app.scene.position.round) == ("choose", 2) and game.control("thrill-1")


def test_a_mistake_comes_back_as_a_drill_until_it_is_solved(at, monkeypatch):
    game = at(*LOST[:-1], meters=CLOSE, settings={"names": ("Ada", "Bo")})
    monkeypatch.delattr(game.app.advisor, "mistakes")
    game.keys("escape")
    game.click("concede")
    game.click("answer:1")
    monkeypatch.setattr(game.app.advisor, "drills", lambda *_: Pending())
    game.wait(0.1)
    game.open(Players)
    game.click("tab:3")
    assert game.says("Pushes luck too far")
    for key, verdict, due in (("space", "Not this time", 1), ("s", "Right: Stop in time", 0)):
        game.open(DrillScreen)
        assert game.says("wrong before") and not game.control("hint")
        game.key(key)
        game.check_layout()
        assert game.says(verdict) and game.says("“Stop” ") and len(game.app.store.due_drills("Ada", 9)) == due
    assert game.says("Streak 1")


def test_with_no_mistakes_drills_come_from_self_play(opened, monkeypatch):
    monkeypatch.setattr("game.scenes.screens.drills.fresh_seed", lambda: 1)
    monkeypatch.setattr("game.scenes.screens.drills.BATCH", 2)
    game = opened()
    game.click("Learn")
    game.click("Drills")
    game.until(lambda: game.says("One choice is clearly best"))


def test_a_card_or_a_stop_is_taken_back_freely_until_a_die_is_rolled(at):
    game = at(*AHEAD, "stop")
    game.key("backspace")
    (saved,) = game.app.store.unfinished()
    assert game.app.match.position.phase == "decide" and (saved.moves, saved.marks) == (len(AHEAD), frozenset())
    assert not game.control("take-back")
    game = at("choose trance-1")
    game.click("take-back")
    assert game.app.match.position.phase == "choose" and not game.app.match.record.marks


def test_against_the_computer_any_move_is_taken_back_and_marks_the_one_saved_game(at):
    game = at(*AHEAD, level="novice")
    game.key("backspace")
    assert game.says("marked for good")
    game.click("answer:1")
    game.key("backspace")
    (saved,) = game.app.store.unfinished()
    assert (saved.id, saved.moves, saved.marks) == (game.app.match.record.id, 0, {"take-back"})


def test_a_finished_game_and_the_daily_allow_no_take_back(at):
    record = at(*AHEAD, level="novice").app.match.record
    assert Match(record, None).can_take_back
    assert not Match(replace(record, daily="2026-01-01"), None).can_take_back
    assert not Match(replace(record, moves=(*record.moves, Resign(0))), None).can_take_back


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


def test_a_name_that_ends_in_a_digit_never_runs_into_a_figure(at):
    game = at(*LOST, names=("Player 1", "Player 2"))
    record = game.app.match.record
    words = Words(game.app.host.theme, record.players, record.start)
    first = play(record.start, record.moves[0])
    assert situation(words, first) == "Damage so far: 0% (Player 1), 0% (Player 2)"
    assert all_time_score(record.players, (1, 0), "duel") == "All time: Player 1 leads 1–0"
    assert all_time_score(record.players, (3, 3), "duel") == "All time: level at 3–3"
    game.click("Review")
    game.click("Replay the game")
    assert game.says("PLAYER 1 AT ")


def test_the_first_launch_asks_for_a_theme_and_offers_the_tutorial(opened):
    game = opened(settings=None)
    game.key("return")
    game.click("Teach me")
    assert game.app.store.settings.theme == "lounge" and game.says("Your goal")
    game.key("escape")
    game.click("Leave the tutorial")
    assert isinstance(game.app.scene, Title) and not game.app.store.unfinished()
    assert isinstance(opened(settings=None).app.scene, Title)


def test_the_tutorial_shows_only_what_it_has_taught_and_leads_to_the_ladder(opened):
    game, seen = opened(), []
    game.click("Learn")
    game.click("Tutorial")
    match = game.app.match
    assert game.says("Your goal") and match.position.dice == arcade_dice()
    assert not any(map(game.control, ("odds", "hint", "trance:0", "multiplier:0", "thrill-1")))

    def note():
        game.wait(0.1)
        game.check_layout()
        seen.append(" ".join(game.text().split()))

    Autoplayer(game, lambda position: game.app.advisor.decide(position, "master").answer.move).play(note)
    assert any("gauge works just as" in text for text in seen)
    assert game.says("Well played") and match.position.round <= 4 and not game.app.store.history()
    assert all(map(game.control, ("The ladder", "The gauntlet", "Two players")))
    game.check_layout()
    game.click("The ladder")
    assert game.app.match.record.rung


@pytest.mark.parametrize("seed", range(30))
def test_any_sensible_learner_wins_the_tutorial_with_a_free_choice_of_each_kind(seed):
    rng, match, kinds = random.Random(seed), Match(tutorial_record(), None), set()
    while not match.over:
        position, turn = match.position, match.position.turn
        assert match.lesson(position) and len(match.record.moves) < 80
        if not (move := match.next_move):
            choices = position.choices()
            banks = [move for move in choices if move != Stop()]
            kinds |= {"card" if not turn else "bank"} if len(banks) > 1 else set()
            kinds |= {"stop"} if Stop() in choices else set()
            move = Stop() if Stop() in choices and turn.score > turn.target else rng.choice(banks)
        else:
            assert position.to_move == 1 or position.phase == "roll"  # nothing is forced on the learner
        match.play(move)
    assert match.position.winner == 0 and match.position.round <= 4 and kinds == {"card", "bank", "stop"}


def test_a_game_with_nothing_left_to_lose_asks_no_more(at):
    game = at(*AHEAD, level="novice", settings={"win_bar": True})
    game.frame()
    game.key("h")
    assert game.says("“Stop” ")
    game.key("backspace")
    assert game.app.match.record.marks == {"win-chance", "hints", "take-back"}


def test_a_rung_played_with_hints_still_asks_before_a_take_back(opened):
    moves = tuple(map(parse_move, ("choose trance-1", "roll" + " 10" * arcade_dice()["trance-1"].dice, "bank")))
    record = replace(challenge(Player("Ada"), "master"), start=new_game("duel", arcade_dice()), moves=moves)
    game = opened(record=replace(record, marks=frozenset({"hints"})))
    Autoplayer(game).play(lambda: game.app.match.take_back_marks)
    game.key("backspace")
    assert game.says("earn no rung")
