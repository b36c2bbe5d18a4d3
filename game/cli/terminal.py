"""The whole terminal, borrowed for an animation and always given back."""

import os
import signal
import sys
from typing import Self

from .colour import RESET

# Switch to the spare screen, hide the cursor, and cut long lines instead of wrapping them.
_BORROW = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_GIVE_BACK = f"{RESET}\x1b[?7h\x1b[?25h\x1b[?1049l"


class Terminal:
    """Use it in a `with` block. Ctrl-C, Ctrl-Z and `kill` all leave the terminal as it was."""

    def __enter__(self) -> Self:
        self._handlers = {signal.SIGTERM: signal.signal(signal.SIGTERM, signal.default_int_handler)}
        if sys.platform != "win32":
            self._handlers[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, self._suspend)
        self._suspended = False
        _send(_BORROW)
        return self

    def __exit__(self, *error: object) -> None:
        _send(_GIVE_BACK)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def _suspend(self, *signal_and_frame: object) -> None:
        self._suspended = True  # acted on between frames, since one may be half written now

    def show(self, lines: list[str]) -> None:
        """Write over the last frame in one go. Clearing it first is what would flicker."""
        if self._suspended and sys.platform != "win32":
            self._suspended = False
            _send(_GIVE_BACK)
            os.kill(os.getpid(), signal.SIGSTOP)
            _send(_BORROW)
        rows = (f"\x1b[{number};1H{line}\x1b[K" for number, line in enumerate(lines, 1))
        _send("".join(rows) + "\x1b[J")


def _send(codes: str) -> None:
    print(codes, end="", flush=True)
