"""The program as a real process."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr
from pathlib import Path

import pytest

from ai.arena.bench import _time_command
from ai.processes import usable_cores
from game.commands import terminal
from game.commands.program import run
from game.rules.errors import BadInput

MAIN = [sys.executable, str(Path(__file__).parents[1] / "main.py")]
NO_SCREEN = {k: v for k, v in os.environ.items() if not k.startswith("SDL_") and not k.endswith("DISPLAY")}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and signals")


def program(*words, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": NO_SCREEN} | settings
    return subprocess.run([*MAIN, *map(str, words)], **settings, timeout=60)


def test_a_plain_command_works_from_any_folder_without_pygame_or_numpy(tmp_path):
    done = program("roll-off", "A", "B", "--json", cwd=tmp_path, env=NO_SCREEN | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition(b"|")[2].strip() for line in done.stderr.splitlines()}
    assert json.loads(done.stdout)["mode"] == "roll-off"
    assert loaded & {b"game.rules", b"pygame", b"numpy"} == {b"game.rules"}


def test_json_is_alone_on_standard_output_when_pygame_loads():
    found = json.loads(program("bench", "throws", "--throws", 5, "--json").stdout)
    assert (found["throws"], found["bad"]) == (5, 0)


def test_a_terminal_without_unicode_still_gets_every_name():
    done = program("roll-off", "Zoë", "山", env=NO_SCREEN | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, rb"Roll-off: Zo\xeb against \u5c71")


@linux_only
def test_with_no_display_the_game_says_so(tmp_path):
    done = program("--data-dir", tmp_path, env=NO_SCREEN | {"XDG_RUNTIME_DIR": str(tmp_path)})
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"no display" in done.stderr


def test_piped_text_is_utf_8_whatever_the_locale():
    done = program("roll-off", "Zoë", "Дима", env=NO_SCREEN | {"LC_ALL": "C.UTF-8"})
    assert done.stdout.splitlines()[0].decode() == "Roll-off: Zoë against Дима"


def test_a_baseline_keeps_its_path():
    _time_command(f'"{sys.executable}" -c pass')
    with pytest.raises(BadInput, match="status 3"):
        _time_command(f'{sys.executable} -c "exit(3)"')


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert usable_cores() == 61


@pytest.mark.parametrize("trouble", ["signal.py", pytest.param("deleted", marks=linux_only)])
def test_the_working_folder_makes_no_difference_to_the_computer(tmp_path, trouble):
    script = f"""
import os, sys, time
sys.path[0] = {str(Path(MAIN[1]).parent)!r}
from ai.worker import WorkerAdvisor
from game.rules.position import new_game
os.rmdir(os.getcwd()) if {trouble!r} == "deleted" else open("signal.py", "w").write("raise SystemExit")
advisor = WorkerAdvisor()
pending = advisor.assess(new_game("roll-off"))
while not (pending.answer or pending.error):
    time.sleep(0.01), advisor.poll()
print(pending.error)
advisor.close()
"""
    env = {name: value for name, value in NO_SCREEN.items() if name != "PYTHONSAFEPATH"}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, capture_output=True, timeout=60)
    assert (done.stdout.strip(), done.stderr) == (b"None", b"")


@linux_only
@pytest.mark.parametrize("words", [["arena", "master", "master", "--games", "100000"], ["--mode", "endless"]])
def test_ctrl_c_twice_as_the_helpers_start_leaves_nothing_behind(tmp_path, words):
    if words[0] == "arena" and usable_cores() < 2:
        pytest.skip("one core needs no helpers")
    settings = {"stderr": subprocess.PIPE, "preexec_fn": heed_ctrl_c, "start_new_session": True}
    with subprocess.Popen([*MAIN, *words, "--data-dir", tmp_path], **settings) as process:
        tasks = Path(f"/proc/{process.pid}/task")
        while sum(len(listed.read_text().split()) for listed in tasks.glob("*/children")) < 2:
            assert process.poll() is None
            time.sleep(0.005)
        for _ in range(2):
            os.killpg(process.pid, signal.SIGINT)
            time.sleep(0.02)
        try:
            _, err = process.communicate(timeout=30)  # the helpers share the pipe, so they have all gone
        finally:
            process.kill()
    assert process.returncode == 130
    assert err.rpartition(b"\r")[2] in (b"upper-hand: interrupted\n", b"")


@linux_only
def test_a_ctrl_c_that_is_swallowed_still_ends_the_program():
    script = """
import contextlib, signal, time
from game.commands import interrupts
def program():
    with contextlib.suppress(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)
    time.sleep(100)
interrupts.GRACE_SECONDS = 0
interrupts.whole_process(program)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(MAIN[1]).parent, preexec_fn=heed_ctrl_c, timeout=30)
    assert done.returncode == 130


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = program("roll-off", "A", "B", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_progress_that_nobody_reads_stops_no_work(monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    monkeypatch.setattr(terminal, "QUIET_SECONDS", 0)
    with os.fdopen(writer, "w") as closed, redirect_stderr(closed), terminal.progress_bar("Working") as progress:
        progress(0.5)
        assert os.write(writer, b"lost") == 4


@linux_only
def test_results_that_cannot_be_written_are_no_success():
    with Path("/dev/full").open("wb") as full:
        done = program("roll-off", "A", "B", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"upper-hand: cannot write the results: no space left on device\n")


@linux_only
def test_progress_goes_to_standard_error_and_ctrl_c_ends_it():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*MAIN, "bench", "throws"], **pipes, preexec_fn=heed_ctrl_c) as process:
        assert process.stderr.read(17) == b"\rMeasuring throws"
        process.send_signal(signal.SIGINT)
        out, err = process.stdout.read(), process.stderr.read()
    assert (process.returncode, out, err.count(b"\n")) == (130, b"", 1)
    assert err.endswith(b"upper-hand: interrupted\n")


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background inherits deafness to it


def test_an_unexpected_error_shows_the_path_of_its_log(tmp_path, capsys):
    def broken(args):
        raise ZeroDivisionError("oops")

    assert run(["--data-dir", str(tmp_path)], broken, broken) == 1
    (log,) = (tmp_path / "logs").iterdir()
    assert "Traceback" in log.read_text(encoding="utf-8")
    assert capsys.readouterr().err.endswith(f"ZeroDivisionError('oops'). The details are in {log}\n")
