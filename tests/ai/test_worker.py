import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path
from queue import SimpleQueue

import pytest

from ai.worker import WorkerAdvisor
from ai.worker.link import Link
from ai.worker.messages import Request
from ai.worker.process import Scheduler
from game.advice import Question, Urgency
from game.rules.position import new_game
from game.session.match import Match
from game.session.records import new_record
from game.storage.formats.record import Player

PATIENCE = 60


def until(advisor, happened):
    deadline = time.monotonic() + PATIENCE
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.002)
        advisor.poll()


def answer(advisor, pending):
    until(advisor, lambda: pending.answer is not None or pending.error)
    return pending.answer


@pytest.fixture(scope="module")
def worker():
    advisor = WorkerAdvisor()
    yield advisor
    advisor.close()


def test_nothing_sent_to_the_worker_holds_the_seed(worker, monkeypatch):
    seed, sent, send = "5eed" * 8, [], Link.send
    monkeypatch.setattr(Link, "send", lambda link, request: (sent.append(pickle.dumps(request)), send(link, request)))
    match = Match(new_record(new_game("duel"), (Player("A", "novice"), Player("B", "master")), seed=seed), None)
    assert seed.encode() in pickle.dumps(match.record)
    answer(worker, worker.prepare(match.position))
    while match.position.round < 3:
        answer(worker, worker.assess(match.position))
        match.play(answer(worker, match.think(worker)).move if match.position.choices() else match.roll())
    assert answer(worker, worker.review(match.record.start, match.record.moves)).decisions
    assert len(sent) > 10
    assert not any(seed.encode() in message or match.record.fingerprint.encode() in message for message in sent)


def test_a_worker_killed_in_mid_question_still_answers(worker, engine, starter_dice):
    pending = worker.study(starter_dice["trance-2"])
    until(worker, lambda: pending.progress > 0)
    killed = worker.pid
    os.kill(killed, signal.SIGTERM)
    assert answer(worker, pending) == engine.study(starter_dice["trance-2"])
    assert worker.pid != killed


def test_a_bad_question_costs_only_its_own_answer(worker):
    bad, good = worker.decide(new_game("duel"), "wizard"), worker.decide(new_game("duel"), "master")
    assert answer(worker, good)
    assert "unknown level" in bad.error


def test_a_worker_that_cannot_start_is_reported(monkeypatch):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr("multiprocessing.context.SpawnProcess.start", refuse)
    advisor = WorkerAdvisor()
    pending = advisor.assess(new_game("duel"))
    assert answer(advisor, pending) is None
    assert "keeps stopping" in pending.error
    advisor.close()
    assert "stopped" in advisor.assess(new_game("duel")).error


def test_the_worker_leaves_with_its_parent_which_loads_no_numpy():
    script = """
import os, sys, time
from ai.worker import WorkerAdvisor
from game.rules.position import new_game
advisor = WorkerAdvisor()
pending = advisor.assess(new_game("roll-off"))
while not pending.answer: time.sleep(0.01), advisor.poll()
print("numpy" in sys.modules, flush=True)
os._exit(0)
"""
    # The worker shares the parent's output, so this returns only once both have gone.
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, timeout=PATIENCE
    )
    assert (done.stdout.strip(), done.stderr) == (b"False", b"")


class SlowMind:
    """Its reviews take three steps, and a request arrives during the first."""

    def __init__(self, requests, arriving):
        self.requests, self.arriving = requests, arriving

    def review(self, progress):
        self.requests.put(self.arriving)
        for step in range(3):
            progress(step / 3)
        return "reviewed"

    def decide(self, progress):
        return "decided"


def answers_when(arriving, *waiting):
    requests, told = SimpleQueue(), []
    for request in waiting:
        requests.put(request)
    Scheduler(SlowMind(requests, arriving), requests, told.append).work()
    return [news.number for news in told if news.kind != "progress"]


def test_a_review_gives_way_to_a_decision():
    review, decide = Question("review", Urgency.AWAITED, ()), Question("decide", Urgency.INSTANT, ())
    assert answers_when(Request(2, decide), Request(0, review), Request(1, decide)) == [1, 2, 0]


def test_cancelled_questions_are_dropped():
    review, decide = Question("review", Urgency.AWAITED, ()), Question("decide", Urgency.INSTANT, ())
    assert answers_when(Request(0, None), Request(0, review), Request(1, decide), Request(1, None)) == []
