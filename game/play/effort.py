"""All that a player puts into a level, whatever they undo and however often they start again."""

from typing import NamedTuple

from ..storage.json_store import Fields, field
from .run import Run


class Effort(NamedTuple):
    ticks: int = 0
    hints: int = 0
    seconds: float = 0.0

    @classmethod
    def parse(cls, fields: Fields) -> "Effort":
        ticks, hints = field(fields, "ticks", int), field(fields, "hints", int)
        return cls(ticks, hints, field(fields, "seconds", float))

    @classmethod
    def of(cls, run: Run, seconds: float) -> "Effort":
        return cls(run.ticks + run.undone, run.hints, seconds)

    def charge_to(self, run: Run) -> None:
        """Count all the moves taken back so far, and all the hints, on a resumed or a new run."""
        run.undone = max(0, self.ticks - run.ticks)
        run.hints = max(self.hints, run.hints)
