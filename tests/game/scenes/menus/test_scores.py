from game.rules.position import new_game
from game.scenes.screens.replay import Replay
from game.scenes.screens.scores import HighScores
from game.scenes.screens.setup import Setup
from game.storage import daily
from game.storage.store import table_of


def test_an_empty_table_offers_a_run(menus):
    menus.open(HighScores)
    assert menus.says("No score today")
    menus.pad("down", "right", "a")
    assert isinstance(menus.app.scene, Setup)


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
    menus.click("table:1")
    assert names() == {"Bo"}


def test_a_highlighted_run_is_in_view_and_can_be_replayed(menus, stored_game):
    store = menus.app.store
    table = table_of([stored_game(store, "endless", seed=seed) for seed in range(11)][-1])
    last = store.high_scores(table)[-1]
    menus.open(HighScores, table, last.id)
    assert menus.says("THIS RUN")
    menus.click("run:10")
    assert isinstance(menus.app.scene, Replay) and menus.app.scene.record.id == last.id


def test_a_daily_run_opens_on_the_daily_table(menus, stored_game):
    run = stored_game(menus.app.store, "endless", "Ada", "master", daily=daily.today())
    menus.open(HighScores, table_of(run), run.id)
    assert menus.says("the first try counts") and menus.says("Ada")
