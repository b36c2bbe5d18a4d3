"""The program's one way in, and every way out of it: a status, never a traceback."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from ..text import printable
from . import status
from .startup import loading


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and return the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # so that what is printed opens again anywhere
            stream.reconfigure(encoding="utf-8", errors="replace")
    # `kill` ends a command as Ctrl-C does, so that it removes its scratch files and its workers.
    on_kill = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return status.INTERRUPTED
    except MemoryError:
        return _fail("this computer has too little free memory for that")
    except OSError as error:
        return _fail_on_file(error)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        message = f"a fault in Mazerace itself: {error!r} (PYTHONDEVMODE=1 shows where)"
        return _fail(message, status.OUR_FAULT)
    finally:
        signal.signal(signal.SIGTERM, on_kill)


def _run(words: list[str]) -> int:
    with loading():  # only now, so that Ctrl-C is quiet while numpy loads too
        from ..maze import MazeError
        from .commands import dispatch
    try:
        outcome = dispatch(words)
    except MazeError as error:
        return _fail(str(error))
    print(end="", flush=True)  # a closed pipe or a full disk shows here, not as Python exits
    return outcome


def _fail(message: str, outcome: int = status.BAD_INPUT) -> int:
    with suppress(OSError):
        print(f"mazerace: {printable(message)}", file=sys.stderr)
    return outcome


def _fail_on_file(error: OSError) -> int:
    if error.filename is not None:
        return _fail(f"{error.filename}: {error.strerror}")
    _drop_unwritten_output()
    if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
        return status.CLOSED_PIPE
    return _fail(error.strerror or str(error))


def _drop_unwritten_output() -> None:
    """Python flushes again as it exits, and would complain of the same error."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
