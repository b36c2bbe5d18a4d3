"""How far long work has come, on standard error. Short work shows nothing."""

import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Self

from ..machine import M, Status, T

_BAR = 20  # characters
_ECHO = len("^C")  # which the terminal puts after the line at Ctrl-C
_STEPS = 1 << 14  # steps between two looks at the clock
# Seconds before the first report, and between reports. A log keeps every line, so it gets few.
_TERMINAL_PACE = 0.4, 0.1
_LOG_PACE = 2.0, 5.0


class ProgressLine:
    """Use it in a `with` block, and call `show` as often as you like."""

    def __init__(
        self, label: str, unit: str = "steps", clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._label, self._unit, self._clock = label, unit, clock
        self._redraws = sys.stderr.isatty()
        wait, self._interval = _TERMINAL_PACE if self._redraws else _LOG_PACE
        self._due = clock() + wait
        self._width = 0  # of the line that is on the screen

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._width:
            print("\r" + " " * (self._width + _ECHO), end="\r", file=sys.stderr, flush=True)

    def show(self, done: int, total: int | None = None) -> None:
        """Report a count, with a bar if the total is known."""
        if total:
            self._report(f"{_bar(done / total)} {done:,} of {total:,} {self._unit}")
        else:
            self._report(f"{done:,} {self._unit}")

    def show_share(self, share: float) -> None:
        """Report how much is done, from 0 to 1."""
        self._report(f"{_bar(share)} {share:.0%}")

    def _report(self, news: str) -> None:
        if self._clock() < self._due:
            return
        self._due = self._clock() + self._interval
        line = f"{self._label}: {news}"
        if self._redraws:
            line = line[: shutil.get_terminal_size().columns - 1 - _ECHO].ljust(self._width)
            self._width = len(line)
            print("\r" + line, end="", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)


def _bar(share: float) -> str:
    return "[" + ("#" * int(_BAR * min(share, 1))).ljust(_BAR, ".") + "]"


def counted(items: Iterable[T], label: str, total: int, unit: str) -> Iterator[T]:
    """The items, with a bar that shows how many have been dealt with."""
    with ProgressLine(label, unit) as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress.show(done, total)


def finish_aloud(machine: M, label: str, share: Callable[[], float] | None = None) -> M:
    """Run a machine to its end. If that takes a while, show the share done, or else its steps."""
    with ProgressLine(label) as progress:
        while machine.status is Status.RUNNING:
            machine.advance(_STEPS)
            if share:
                progress.show_share(share())
            else:
                progress.show(machine.steps)
    return machine
