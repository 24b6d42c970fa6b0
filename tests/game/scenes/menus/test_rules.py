import pytest

from game.scenes.screens.rules import Rules
from game.session.match import Match


@pytest.mark.parametrize(
    ("mode", "moves", "words"),
    [("full", 1, "Roll two d10s"), ("duel", 0, "Beat the target"), ("duel", 1, "Mind the Fails")],
)
def test_f1_opens_the_page_for_the_moment_and_closes_it(menus, stored_game, mode, moves, words):
    match = Match(stored_game(menus.app.store, mode, rival="Bo", moves=moves), None)
    match.prepared = True
    menus.app.host.go_to(match)
    table = menus.app.scene
    menus.key("f1")
    assert isinstance(menus.app.scene, Rules) and menus.says(words)
    menus.key("f1")
    assert menus.app.scene is table


def test_pages_use_the_themes_words_and_the_players_keys(menus):
    menus.app.change_settings(theme="neutral", keys={"stop": "q"})
    screen, said = menus.open(Rules), ""
    for _ in screen.tabs:
        said += menus.text()
        menus.pad("right")
    assert all(word in said for word in ("Champion", "Daze", "Haymaker", "Glory", "Setback", "Stop\nQ"))
    assert not any(word in said for word in ("Dom", "Sub", "Thrill", "Arousal", "Trance"))
