"""Our end of the pipes to a user's solver. Threads do all the waiting, so a frame never does."""

import json
import os
import subprocess
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .processes import contained, crash_of

Message = tuple[str, Any]
"""A kind and a value, as child.py lists them."""
_Input = Iterable[bytes | memoryview]

_START_UP = 30.0  # more seconds for the first message: a slow start is not the solver's fault
_NAP = 0.0005  # seconds; without it, waiting would take a core from the solver


def messages_from_child(job: _Input, patience: float) -> Generator[Message, None, None]:
    """Start a child and send it the job. "wait" is a message too. Close this to end the child.

    The child never waits for a paused race, so it keeps to its limits by itself, unless one long
    operation holds all its threads. Then it has `patience` seconds.
    """
    received, closed = deque[Message](), threading.Event()
    threading.Thread(target=_keep_child, args=(job, received, closed), daemon=True).start()
    try:
        silence = -_START_UP
        while received or silence <= patience:
            if received:
                silence = 0
                yield received.popleft()
            else:
                began = time.monotonic()
                time.sleep(_NAP)
                yield "wait", None
                silence += min(time.monotonic() - began, 0.1)  # a longer gap was a pause
        yield "endless", f"it took no step for {patience:g} s, so it is probably stuck"
    finally:
        closed.set()


def _keep_child(job: _Input, received: deque[Message], closed: threading.Event) -> None:
    # -P keeps our folder off its import path; -B leaves no __pycache__ in the user's.
    command = [sys.executable, "-P", "-B", str(Path(__file__).with_name("child.py"))]
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    same_sets = os.environ | {"PYTHONHASHSEED": "0"}
    try:
        with contained(command, stdin=pipe, stdout=pipe, stderr=nowhere, env=same_sets) as child:
            threading.Thread(target=_talk, args=(child, job, received), daemon=True).start()
            closed.wait()
    except OSError as error:
        received.append(("crash", f"Python could not be started: {error.strerror}"))


def _talk(child: subprocess.Popen[bytes], job: _Input, received: deque[Message]) -> None:
    assert child.stdin and child.stdout
    with suppress(OSError, ValueError), child.stdout:  # it died, perhaps in mid-sentence
        with child.stdin:
            child.stdin.writelines(job)
        for line in child.stdout:
            kind, value = json.loads(line)
            if isinstance(value, list):
                value = array("d" if isinstance(value[0], float) else "i", value)
            received.append((kind, value))
    crash = crash_of(child.wait())
    ending = f"crashed ({crash})" if crash else "ended the program instead of returning"
    received.append(("crash", f"it {ending}"))
