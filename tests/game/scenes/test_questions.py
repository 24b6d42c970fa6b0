"""A question to the advisor lasts only as long as somebody wants its answer."""

import pytest

from game.advice import Pending, Urgency
from game.scenes.screens.drills import DrillScreen
from game.scenes.screens.workshop import Workshop


@pytest.fixture
def unanswered(advisor, monkeypatch):
    """The open questions of an advisor that never answers."""
    questions = []

    def submit(question):
        questions.append(question)
        return Pending(cancel=lambda: question in questions and questions.remove(question))

    monkeypatch.setattr(advisor, "submit", submit)
    return questions


@pytest.mark.parametrize("mode", ["duel", "endless", "gauntlet", "full"])
def test_leaving_a_game_cancels_its_questions(opened, unanswered, mode):
    game = opened(mode=mode, opponent="master", settings={"win_bar": True})
    game.frame()
    assert unanswered
    game.app.host.go_to()
    game.frame()
    assert not unanswered


@pytest.mark.parametrize("screen", [Workshop, DrillScreen])
def test_closing_a_screen_cancels_its_questions(opened, unanswered, screen):
    game = opened()
    game.open(screen)
    assert unanswered
    game.keys("escape")
    assert not unanswered


def test_a_review_that_nobody_waits_for_goes_to_the_background(at, unanswered):
    game = at("choose thrill-3", "roll stop 40 40 40 40 fail fail a", seed=None)
    game.keys("escape")
    for name in ("concede", "answer:1"):
        game.click(name)
    game.until(lambda: game.control("Title"))
    assert [asked.urgency for asked in unanswered if asked.method == "review"] == [Urgency.AWAITED]
    game.click("Title")
    assert [(asked.method, asked.urgency) for asked in unanswered] == [("review", Urgency.BACKGROUND)]
