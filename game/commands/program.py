"""One run of the program, from its words to its exit status."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.commands.arguments import parse
from game.commands.terminal import Report, complain, show
from game.rules.errors import BadInput
from game.storage.files import cause_of

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141  # the last two as a shell reports the signals


def run(words: Sequence[str], play: Callable[[Namespace], int], command: Callable[[Namespace], Report]) -> int:
    """Open the game or print a command's report. Whatever goes wrong is one message, never a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may be in a script that the terminal lacks
    args = None
    try:
        args = parse(words)
        return _print(command(args), args.json) if args.command else play(args)
    except SystemExit as leaving:  # after --help or --version
        return _print(Report({}, []), as_json=False) or int(leaving.code or 0)
    except BadInput as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except Exception as error:
        if args is None:
            raise
        from game.storage.crash import write_crash_log

        log = write_crash_log(args.data_dir, error)
        complain(f"unexpected error: {error!r}. " + (f"The details are in {log}" if log else "No log can be written."))
        return FAILED


def _print(report: Report, as_json: bool) -> int:
    try:
        show(report, as_json)
    except OSError as error:
        with suppress(OSError):  # or Python tries the rest again as it exits, and complains
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        complain(f"cannot write the results: {cause_of(error)}")
        return FAILED
    return 0
