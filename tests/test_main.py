"""The program as a real process."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands.program import run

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


@linux_only
def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = program("roll-off", "A", "B", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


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
