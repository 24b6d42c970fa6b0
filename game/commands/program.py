"""One run of the program, from its words to its exit status."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from game.commands.arguments import parse
from game.commands.interrupts import INTERRUPTED, heard
from game.commands.terminal import Report, complain, show, silence
from game.language import speak
from game.language.catalogue import ENGLISH, catalogue
from game.rules.errors import BadInput
from game.storage.files import cause_of

FAILED, BAD_INPUT, PIPE_CLOSED = 1, 2, 141  # the last as a shell reports the signal


def run(words: Sequence[str], play: Callable[[Namespace], int], command: Callable[[Namespace], Report]) -> int:
    """Open the game or print a command's report. Whatever goes wrong is one message, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Pipes and files get UTF-8 on every system. A terminal may lack a name's script.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")
    args = None
    try:
        args = parse(words)
        for_a_program = args.command and args.json
        speak(catalogue(ENGLISH if for_a_program else args.language or ENGLISH))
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
        if heard():  # in the midst of an import, it can come out as any error
            complain("interrupted")
            return INTERRUPTED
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
        silence(sys.stdout)
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return PIPE_CLOSED
        complain(f"cannot write the results: {cause_of(error)}")
        return FAILED
    return 0
