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


class EffortMeter:
    def __init__(self, so_far: Effort, run: Run, seconds: float) -> None:
        """`so_far` includes what a resumed run, with its seconds, has cost up to now."""
        self._run = run
        self._before = Effort(
            max(0, so_far.ticks - run.ticks) - run.undone,
            max(0, so_far.hints - run.hints),
            max(0.0, so_far.seconds - seconds),
        )

    def read(self, seconds: float) -> Effort:
        """The effort when the run's timer shows these seconds."""
        run, before = self._run, self._before
        ticks = before.ticks + run.ticks + run.undone
        return Effort(ticks, before.hints + run.hints, before.seconds + seconds)
