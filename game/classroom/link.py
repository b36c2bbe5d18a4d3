"""Our end of the pipes to a user's solver. Threads do all the waiting, so a frame never does."""

import json
import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.classroom.processes import contained, crash_of

Message = tuple[str, Any]
"""A kind and a value, as child.py lists them."""

_BACKLOG = 32  # messages that may wait here; after that the child waits instead


class Link:
    """Starts a child, sends it the parts of `job()`, and collects its messages until `close`."""

    def __init__(self, job: Callable[[], Iterable[bytes | memoryview]]) -> None:
        self._job = job
        self._messages: deque[Message] = deque()
        self._room = threading.Semaphore(_BACKLOG)
        self._closed = threading.Event()
        threading.Thread(target=self._keep_child, daemon=True).start()

    def receive(self) -> Message | None:
        """The next message, if one has come. The last is always `done`, `crash` or `endless`."""
        if not self._messages:
            return None
        self._room.release()
        return self._messages.popleft()

    def close(self) -> None:
        self._closed.set()
        self._room.release()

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
                self._room.acquire()
                if self._closed.is_set():
                    return
                kind, value = json.loads(line)
                self._messages.append((kind, value))
        crash = crash_of(child.wait())
        ending = f"crashed ({crash})" if crash else "ended the program instead of returning"
        self._messages.append(("crash", f"it {ending}"))
