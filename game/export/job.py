"""The machine that every export runs in."""

from collections.abc import Callable

from ..machine import Task, Work

Contents = Callable[[], bytes]
"""An export's last part, such as compressing. It draws nothing, so a thread may run it."""

Report = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""


class Export(Task[Contents]):
    def __init__(self, body: Callable[[Report], Work[Contents]]) -> None:
        self.progress = 0.0
        super().__init__(body(self._report))

    def _report(self, share: float) -> None:
        self.progress = share
