from dataclasses import replace

import pytest

from ai.arena.pars import TABLES
from game.advice import LEVELS
from game.rivals import LADDER
from game.rules.dice import BUILT_IN
from game.rules.position import new_game
from game.scenes.screens.replay import Replay
from game.scenes.screens.scores import HighScores
from game.scenes.screens.setup import Setup
from game.session.boards import GROUPS, boards
from game.storage.formats.packs import save_pack
from game.storage.progress import pars
from game.storage.progress.scores import Table, table_of
from tests.game.storage.playing import STARTER, run_scoring


@pytest.mark.parametrize(("tab", "mode"), [(0, "gauntlet"), (1, "endless")])
def test_a_table_offers_a_run_of_its_own_kind(menus, tab, mode):
    menus.open(HighScores)
    menus.click(f"tab:{tab}")
    menus.click("play-table")
    assert isinstance(menus.app.scene, Setup) and (menus.app.scene.mode, menus.app.scene.dice.name) == (mode, "arcade")
    menus.click("Start")
    assert table_of(menus.app.match.record) == next(
        b.table for b in boards(menus.app.store, []) if b.group == GROUPS[tab]
    )


@pytest.mark.parametrize(("pack", "rival"), TABLES)
def test_a_tables_pars_stand_in_the_order_of_the_levels(pack, rival):
    scores = pars.par_scores(Table(rival, frozenset(), BUILT_IN[pack]()))
    in_order = [scores[level] for level in LEVELS if level in scores]
    assert "master" in scores and in_order == sorted(set(in_order))


def test_only_pars_that_differ_are_shown(monkeypatch):
    row = {"novice": [1, 2, 3], "casual": [3, 4, 5], "expert": [5, 9, 10], "master": [6, 7, 8]}
    monkeypatch.setattr(pars, "_measured", lambda: {"stock": {"master": row}})
    assert pars.par_scores(Table("master", frozenset(), BUILT_IN["stock"]())) == {"casual": 4, "master": 7}
    assert not pars.par_scores(Table("master", frozenset({"second-wind"}), BUILT_IN["stock"]()))
    assert len(pars.par_scores(Table(LADDER, frozenset({"gauntlet", "second-wind"}), BUILT_IN["arcade"]()))) == 4


def test_the_levels_pars_stand_among_the_runs_and_take_no_place(menus, monkeypatch):
    row = {level: [score] * 3 for level, score in zip(LEVELS, (10, 20, 5000, 9000), strict=True)}
    monkeypatch.setattr(pars, "_measured", lambda: {"stock": {"master": row}})
    menus.app.store.save(run := run_scoring(30))
    monkeypatch.setitem(BUILT_IN, "stock", lambda: STARTER)
    menus.open(HighScores, table_of(run), run.id)
    assert menus.says("Prism 5,000 The computer’s par 1 Ada") and menus.app.store.rank(run.id) == 1


def test_no_two_tables_have_one_label(menus, tmp_path):
    store, long = menus.app.store, "A very long name for dice "
    names = ["wild", "wild", "wild", "arcade", "stock", "Classic dice", f"{long}1", f"{long}2"]
    for number, name in enumerate(names, 1):
        dice = STARTER.changed({"thrill-3": replace(STARTER["thrill-3"], combo=400 + 10 * number)})
        for rules in ([], ["second-wind"], ["gauntlet"]):
            store.save(run_scoring(30, dice=dice, pack=name, rules=rules))
        if number == 2:
            save_pack(tmp_path, "wild", current := dice)
    labels = [(board.group, board.title, board.note) for board in boards(store, store.tables())]
    assert len(set(labels)) == len(labels) == 11 + 3 * len(names)
    assert [board.table.dice for board in boards(store, store.tables()) if board.note == "wild"] == [current]


def test_tables_keep_levels_rules_and_marked_runs_apart(menus, stored_game):
    store = menus.app.store
    plain = stored_game(store, "endless", "Ada", "master")
    stored_game(store, "endless", "Bo", "novice")
    stored_game(store, "endless", "Cy", "master", marks=frozenset({"hints"}))
    stored_game(store, name="Di", rival="master", start=new_game("endless", house_rules=["second-wind"]))
    menus.open(HighScores, table_of(plain))

    def names():
        return {"Ada", "Bo", "Cy", "Di"} & set(menus.text().splitlines())

    assert names() == {"Ada"} and menus.says(f"{store.summary(plain.id).score:,}")
    menus.key("down")
    assert names() == {"Di"}
    menus.click("table:4")
    assert names() == {"Bo"}


def test_a_highlighted_run_is_in_view_and_can_be_replayed(menus, stored_game):
    store = menus.app.store
    table = table_of([stored_game(store, "endless", seed=seed) for seed in range(11)][-1])
    last = store.high_scores(table)[-1]
    menus.open(HighScores, table, last.id)
    assert menus.says("THIS RUN")
    pars_above = sum(score >= last.score for score in pars.par_scores(table).values())
    menus.click(f"run:{10 + pars_above}")
    assert isinstance(menus.app.scene, Replay) and menus.app.scene.record.id == last.id
