"""Our end of the pipes to a user's solver. Threads do all the waiting, so a frame never does."""

import json
import os
import subprocess
import sys
import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from .processes import contained, crash_of

Message = tuple[str, Any]
"""A kind and a value, as child.py lists them."""


class SolverProcess:
    """Starts a child, sends it the parts of `job()`, and collects its messages until `close`.

    The child never waits for a paused race, so its limits on time and memory always hold.
    """

    def __init__(self, job: Callable[[], Iterable[bytes | memoryview]]) -> None:
        self._job = job
        self._messages: deque[Message] = deque()
        self._closed = threading.Event()
        threading.Thread(target=self._keep_child, daemon=True).start()

    def receive(self) -> Message | None:
        """The next message, if one has come. The last is always `done`, `crash` or `endless`."""
        return self._messages.popleft() if self._messages else None

    def close(self) -> None:
        self._closed.set()

    def _keep_child(self) -> None:
        # -P keeps our folder off its import path; -B leaves no __pycache__ in the user's.
        command = [sys.executable, "-P", "-B", str(Path(__file__).with_name("child.py"))]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        same_sets = os.environ | {"PYTHONHASHSEED": "0"}
        try:
            with contained(command, stdin=pipe, stdout=pipe, stderr=nowhere, env=same_sets) as run:
                threading.Thread(target=self._talk, args=[run], daemon=True).start()
                self._closed.wait()
        except OSError as error:
            self._messages.append(("crash", f"Python could not be started: {error.strerror}"))

    def _talk(self, child: subprocess.Popen[bytes]) -> None:
        assert child.stdin and child.stdout
        with suppress(OSError, ValueError), child.stdout:  # it died, perhaps in mid-sentence
            with child.stdin:
                child.stdin.writelines(self._job())
            for line in child.stdout:
                kind, value = json.loads(line)
                if isinstance(value, list):
                    value = array("d" if isinstance(value[0], float) else "i", value)
                self._messages.append((kind, value))
        crash = crash_of(child.wait())
        ending = f"crashed ({crash})" if crash else "ended the program instead of returning"
        self._messages.append(("crash", f"it {ending}"))
