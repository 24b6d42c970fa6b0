"""A run of fights on the screens: deals, shelves, counting up, and its endings."""

import random
import re
from dataclasses import replace

import pygame
import pytest

from game.rivals import LADDER, RIVALS
from game.rules.dice import ACTIVITIES
from game.rules.duel import with_meters
from game.rules.editions import edition
from game.rules.fair import seeded_roll
from game.rules.gauntlet import Setup
from game.rules.meters import Meters
from game.rules.moves import Boon, Overtime, Redraw, Resign, Stop, Take
from game.rules.play import play
from game.rules.turn import Turn
from game.scenes.demo.player import Autoplayer, plain_move
from game.scenes.screens.play.boons import TakingBoon
from game.scenes.screens.quiz import Quiz
from game.scenes.screens.replay import Replay
from game.scenes.views.table.drawing import draw_table
from game.scenes.views.table.view import Count, Felt, Sum, TableView
from game.scenes.views.tokens import token_of
from game.session.in_play import causes_of, count_up, lit_in, resting_in
from game.session.offers import changes_of, preview
from game.session.selection import Selection
from game.words.seats import Words
from tests.game.scenes.fights import PLAYERS, fight, show, with_turn
from tests.game.storage import runs

BOOK = edition(2)
RULES = [(number, rule) for number, stage in enumerate(BOOK.stages, 1) for rule in stage.rules]
LOOKS = [{"theme": "lounge"}, {"theme": "neutral"}, {"theme": "wordy", "large_text": True}]


def random_fight(rng):
    stage, rule = rng.choice(RULES)
    boons = rng.sample(list(BOOK.boons), rng.choice((4, 8, 16)))
    setup = {"tier": rng.randint(1, BOOK.top_tier), "kit": rng.choice(["", *BOOK.kits])}
    return fight(stage + rng.choice((0, len(BOOK.stages))), rule, boons, **setup)


def a_stage_of_play(position, rng):
    while position.phase in ("choose", "roll", "decide"):
        move = seeded_roll(rng.randrange(10**6), position) if position.phase == "roll" else plain_move(position)
        step = play(position, rng.choice(position.choices()) if position.phase == "choose" else move)
        position = step.after
        yield step


@pytest.mark.parametrize("settings", LOOKS)
def test_every_boon_has_a_card_that_holds_and_shows_a_change(opened, wordy_theme, settings):
    game = opened(settings=settings)
    ids = list(BOOK.boons)
    scene = show(game, fight(offer=ids[:3]))
    for first in range(0, len(ids), 3):
        offer = ids[first : first + 3]
        scene.shown = fight(4, offer=offer)
        game.check_layout()
        for id_ in offer:
            assert any(figure.before != figure.after for figure in preview(scene.shown, id_).figures), id_
            if BOOK.boons[id_].place:
                scene.placing = id_
                game.check_layout()
                scene.placing = ""
    game.check_contrast()


@pytest.mark.parametrize("settings", LOOKS)
def test_every_table_rule_holds_at_the_deal_and_at_the_table(opened, wordy_theme, settings):
    game = opened(settings=settings)
    choosing = show(game, fight())
    for stage, rule in RULES:
        choosing.shown = fight(stage, rule, ["daredevil"])
        assert game.says(f"{BOOK.stage(stage).rules[rule].name}:") and game.says(f"Stage {stage} of 8 · Round 1")
        game.check_layout()
    dealing = show(game, fight(offer=["daredevil", "provoke"]))
    for stage, rule in RULES:
        dealing.shown = fight(stage, rule, offer=["daredevil", "provoke"])
        assert game.says(BOOK.stage(stage).rules[rule].name) and game.says(f"GOAL {BOOK.stage(stage).goal:,}")
        game.check_layout()


@pytest.mark.parametrize("settings", [{}, {"figures": True, "large_text": True}])
def test_the_last_stage_of_overtime_holds_with_everything_in_play(opened, settings):
    game = opened(settings=settings)
    boons = list(BOOK.boons)[: BOOK.last_stage]
    setup = {"tier": BOOK.top_tier, "kit": "novice"}
    show(game, fight(BOOK.last_stage, boons=boons[:-1], offer=list(BOOK.boons)[-2:], **setup))
    game.check_layout()
    start = fight(BOOK.last_stage, boons=boons, **setup)
    turn = {"target": 123450, "score": 900, "fails": 2, "stops": 3, "rolls": 3, "showing": ("stop", "10", "a")}
    scene = show(game, with_turn(start, **turn))
    game.check_layout()
    scene.counting.count = Count(900, steps := count_up(scene.shown, scene.turn), len(steps))
    game.check_layout()
    game.key("escape")
    assert game.control("cards:0:15") and game.control("cards:1:9")


def test_no_two_boons_of_a_family_share_a_token(opened):
    colours = opened().app.host.colours
    assert len({token_of(card, colours) for card in BOOK.boons.values()}) == len(BOOK.boons)


def test_every_turn_counts_up_to_its_score_whatever_is_in_play():
    rng = random.Random(5)
    counted = 0
    for _ in range(25):
        for step in a_stage_of_play(random_fight(rng), rng):
            if (turn := step.after.turn) and (tallies := count_up(step.after, turn)):
                score = turn.score
                for tally in tallies:
                    assert abs((score + tally.points) * (100 + tally.percent) / 100 - tally.score) <= 5
                    score = tally.score
                counted += 1
            if turn:
                assert (score if tallies else turn.score) == step.after.turn_rules.score_of(turn)
    assert counted > 300


def test_every_rounds_sum_is_true_whatever_is_in_play(opened):
    game = opened()
    rng = random.Random(6)
    bent = 0
    for _ in range(20):
        for step in a_stage_of_play(random_fight(rng), rng):
            if not ((result := step.result) and result.damage):
                continue
            told = Sum(result, 3, causes=causes_of(step.before, result))
            felt = Felt(
                Selection(step.turn, step.before.turn_dice), step.before.turn_rules, step.turn.score, (), sum=told
            )
            ui = game.app.host.canvas()
            draw_table(ui, TableView(Words(ui.theme, PLAYERS, step.before), felt))
            said = "|".join(text for text, _ in ui.labels).replace(",", "")
            found = re.search(r"round\|([\d.]+)%?\|([^|]+)\|×\|([\d.]+)\|[^|]+\|([=≈])\|([\d.]+)", said)
            margin, label, multiplier, sign, damage = found.groups()
            assert float(margin) * float(multiplier) == pytest.approx(float(damage), abs=1 if sign == "≈" else 1e-6)
            gap = result.target - result.score
            assert [int(number) for number in re.findall(r"-?\d+", label)] == [gap] * (gap > 0)
            assert gap == result.shortfall or (told.causes.shortfall and "points short" not in label)
            assert not ui.cuts
            bent += gap != result.shortfall
    assert bent > 5


def test_a_cards_sample_is_what_the_stop_then_scores():
    deal = fight(3, boons=["nest-egg", "steady-hand"], offer=["daredevil"])
    figure = preview(deal, "daredevil").figures[0]
    turn = Turn("trance-1", 0, score=200, fails=figure.fails, stops=figure.stops)
    scores = [play(deal, pick).after.rules_of(0, "trance-1").score_of(turn) for pick in (Take(), Take("daredevil"))]
    assert figure[:3] == ("200 on the dice", f"{scores[0]:,}", f"{scores[1]:,}")


def test_a_places_dice_are_the_ones_that_are_then_rolled():
    deal = fight(offer=["polish"])
    pick = Take("polish", "vulnerability")
    changes = changes_of(deal, pick)
    assert [change.dice[1] for change in changes] == [
        play(deal, pick).after.dice_of(0, name) for name in ACTIVITIES[3:6]
    ]


def test_a_stopped_turn_counts_up_lights_its_boons_and_can_be_skipped(opened):
    game = opened(settings={"speed": "normal"})
    start = fight(4, boons=["daredevil", "nest-egg", "specialist"])
    scene = show(game, start, "choose trance-2", "roll stop fail 20 20 10")
    score = scene.rules.score_of(scene.turn)
    assert game.says(f"{score:,} Dice 50") and game.says(f"Stop at {score:,}")
    assert [held.source.id for held in lit_in(scene.shown, scene.turn)][:2] == ["nest-egg", "daredevil"]
    assert [held.source.id for held in resting_in(scene.shown, "trance-2")] == ["specialist"]
    game.click("stop")
    totals = set()
    while scene.counting.count.told < 2:
        totals.add(scene.counting.count.told)
        game.frame()
    assert totals == {0, 1} and game.says("Nest Egg") and game.says("Daredevil")
    game.check_layout()
    game.key("space")
    assert not scene.counting.count and scene.shown.turn.target == score


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_every_device_redraws_places_a_boon_and_reads_the_shelf(opened, device):
    game = opened()

    def reach(name):
        if device == "mouse":
            game.frame(game.mouse(pygame.MOUSEMOTION, game.control(name).box.centre))
        else:
            (game.pad if device == "controller" else game.keys)(*game.routes()[name])
        game.wait(0.8)

    def use(name):
        reach(name)
        {
            "mouse": lambda: game.click(name),
            "keyboard": lambda: game.key("return"),
            "controller": lambda: game.pad("a"),
        }[device]()

    show(game, fight(offer=["daredevil", "polish"]))
    left = game.app.match.position.gauntlet.redraws
    Autoplayer(game, use=use).make(Redraw())
    Autoplayer(game).await_turn()
    assert game.says(f"{left - 1} left")
    show(game, fight(offer=["daredevil", "polish"]))
    use("boon:polish")
    use("cards")
    Autoplayer(game, use=use).make(Take("polish", "thrill"))
    Autoplayer(game).await_turn()
    assert game.app.match.position.duel.builds[0].boons == (Boon("polish", "thrill"),)
    reach("shelf:0:0")
    assert "In knockout rounds: Every number pays" in game.control("shelf:0:0").tip
    assert device == "mouse" or game.app.scene.focus == "shelf:0:0"
    reach("stage:strength")
    assert device == "mouse" or game.app.scene.focus == "stage:strength"


def at_the_blow(opened, stage):
    """The table as the rival's bust clears a stage."""
    record = runs.cleared(runs.new_run(), stage)
    game = opened(record=replace(record, moves=record.moves[:-1]), settings={"speed": "fast"})
    game.app.match.roll = lambda: game.app.match.__dict__.pop("roll") and record.moves[-1]
    game.until(lambda: game.control("continue") and game.app.scene.listening)
    return game


def says_one_of(game, rival, cue):
    return any(game.says(line) for line in RIVALS[rival].lines[cue])


def test_a_cleared_stage_shows_its_pay_and_last_words_and_then_the_next_rival_greets(opened):
    game = at_the_blow(opened, 1)
    clear = game.app.match.position.gauntlet.cleared[0]
    assert game.says("Stage clear") and game.says(f"+ {clear.speed_points:,}") and game.says(f"SCORE {clear.points:,}")
    assert says_one_of(game, "magpie", "lose") and not game.says("is out")
    game.check_layout()
    game.click("continue")
    Autoplayer(game).await_turn()
    assert says_one_of(game, "novice", "greet") and game.says("Stage 2 of 8")


@pytest.mark.parametrize("move", [Stop(), Overtime()])
def test_a_win_has_its_ending_and_then_a_choice(opened, move):
    game = opened(record=runs.cleared(runs.new_run(), len(BOOK.stages)))
    player = Autoplayer(game, lambda position: move)
    player.await_turn()
    assert game.says("wins the gauntlet") and game.says(f"{game.app.match.position.duel.score:,} points")
    game.check_layout()
    game.key("space")
    assert game.app.match.position.phase == "won"
    player.act()
    player.await_turn()
    if move == Overtime():
        assert game.says("Overtime 1 of 8") and says_one_of(game, "magpie", "greet")
    else:
        assert game.says("Gauntlet won") and game.says("Tier 2 is open")
    game.check_layout()


def test_a_lost_run_names_who_ended_it_and_starts_the_next_in_one_press(opened):
    game = opened()
    start = fight(5, boons=["daredevil"])
    hurt = start._replace(duel=with_meters(start.duel, 0, Meters(vulnerability=5, damage=990)))
    lost = with_turn(hurt, activity="thrill-2", target=500)
    show(game, lost, " ".join(["roll", *["fail"] * lost.turn_dice.dice]))
    assert game.says("Talon ends your run") and game.says("Stage 5 of 8") and game.control("shelf:0:0")
    assert says_one_of(game, "talon", "win")
    game.check_layout()
    game.key("r")
    Autoplayer(game).await_turn()
    assert game.says("Stage 1 of 8") and game.says("Take a boon") and says_one_of(game, "magpie", "greet")


def test_a_knockout_in_overtime_leaves_the_win_but_the_rival_its_gloat(opened):
    game = opened()
    start = fight(9)
    hurt = start._replace(duel=with_meters(start.duel, 0, Meters(vulnerability=5, damage=990)))
    lost = with_turn(hurt, activity="thrill-2", target=500)
    show(game, lost, " ".join(["roll", *["fail"] * lost.turn_dice.dice]))
    assert game.says("Gauntlet won") and says_one_of(game, "magpie", "win") and not game.says("Survived")


@pytest.mark.parametrize(("stages", "lost"), [(0, "no high score or unlock."), (len(BOOK.stages), "no high score.")])
def test_a_late_hint_is_not_said_to_cost_what_was_unlocked_before_it(opened, stages, lost):
    game = opened()
    game.app.store.save(record := runs.cleared(runs.new_run(), stages))
    game.app.host.go_to(record)
    match = game.app.match
    match.mark("hints")
    match.play(Resign(0))
    game.app.host.go_to(match)
    game.frame()
    assert game.says(f"Played with hints: {lost}") and game.says("Tier 2 is open") == bool(stages)


def test_a_replay_shows_a_rivals_bust_on_the_dice_that_it_threw(opened):
    start = fight()
    start = with_turn(start._replace(duel=start.duel._replace(chooser=1)), activity="thrill-3", seat=1)
    own = start.turn_dice
    (face,) = set(own.faces) - set(start.dice["thrill-3"].faces)
    start = with_turn(start, activity="thrill-3", seat=1, fails=start.turn_rules.fail_limit - 1)
    game = opened()
    show(game, start, " ".join(["roll", *["fail"] * (own.dice - 1), face]))
    replay = game.open(Replay, game.app.match.record, 1)
    assert replay.busted and {die.design.faces for die in replay.duel_tray.dice} == {own.faces}


def test_a_run_is_replayed_to_its_end_and_a_deal_can_be_tried_again(opened):
    record = runs.ended(runs.new_run(), 2)
    game = opened(record=record)
    game.open(Replay, record)
    for _ in record.moves:
        game.check_layout()
        game.key("right")
    quiz = Quiz(game.app.host, game.app.advisor)
    tried = []
    quiz.judge = tried.append
    quiz.pose(fight(offer=["polish", "daredevil"]), PLAYERS, "Which?")
    game.app.host.push(quiz)
    game.click("boon:polish")
    game.click("boon:polish:thrill")
    game.until(lambda: tried)
    assert tried[0].move == Take("polish", "thrill")


@pytest.mark.parametrize("settings", LOOKS[:2])
def test_the_pause_menu_says_what_every_boon_does(opened, settings):
    game = opened(settings=settings)
    ids = list(BOOK.boons)
    for first in range(0, len(ids), 8):
        show(game, fight(8, boons=ids[first : first + 8]))
        game.key("escape")
        ui = game.app.compose()
        assert not ui.cuts and all(game.says(BOOK.boons[id_].name) for id_ in ids[first : first + 8])
        assert set(game.routes()) == {control.id for control in ui.controls if control.focusable}


def test_a_pool_that_has_run_dry_goes_straight_to_the_fight(at):
    moves = ("rule shiny-things", "deal provoke", "boon provoke")
    game = at(*moves, mode="endless", level=LADDER, rules=["gauntlet", "head-start"], setup=Setup(pool=("provoke",)))
    game.until(lambda: not isinstance(game.app.scene, TakingBoon))
    assert game.app.match.position.phase == "choose"  # the rival picks at the table, where it is seen to
    assert game.app.match.position.duel.builds[0].boons == (Boon("provoke"),)
