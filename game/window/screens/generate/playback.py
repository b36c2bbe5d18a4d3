"""A playhead for a generation, which keeps no record of its steps but always takes the same ones.

So the machine never runs ahead of what is on show, and going back starts a new one.
"""

import math
import sys

from ....generators import Generation, Recipe
from ....machine import Job, Status
from ...widgets.playback import Playback, speed_for

_CARVING, _SHAPING = 14, 4  # seconds, at most, for the first phase and for each of the others
_KEEP_OLD_PICTURE = 0.3  # seconds for which the old picture stays while a new machine catches up


class GenerationPlayback(Playback):
    machine: Generation

    def __init__(self, recipe: Recipe, speed: float | None) -> None:
        """With no speed, each phase gets one that suits it."""
        self.shown = Generation(recipe)
        self.finished: Generation | None = None
        self.chosen_speed = speed
        expected = round(sum(phase.steps for phase in self.shown.phases))
        super().__init__(self.shown, speed or self._fitting_speed(), expected=expected)
        self._waited = 0.0

    def close(self) -> None:
        self.machine.close()

    def _fitting_speed(self) -> float:
        number = self.shown.phase if self.shown.script else 0
        return speed_for(self.shown.phases[number].steps, _SHAPING if number else _CARVING)

    def change_speed(self, way: int) -> None:
        super().change_speed(way)
        self.chosen_speed = self.speed

    @property
    def step(self) -> int:
        """The step on show, or the one that a rewind is about to show."""
        rewinding = self._target < self.shown.steps
        return self._target if rewinding else self.shown.steps

    @property
    def _target(self) -> int:
        return int(min(self._position, sys.maxsize))

    @property
    def at_end(self) -> bool:
        return self.finished is not None and self._target >= self.finished.steps

    @property
    def length(self) -> int:
        return self.finished.steps if self.finished else max(self.expected, self.step + 1)

    def back(self) -> None:
        self._step_by(-1)

    def forward(self) -> None:
        self._step_by(1)

    def _step_by(self, way: int) -> None:
        """From the step that was last asked for, so that no key of a quick burst is lost."""
        on_the_move = self.running or self._position == math.inf
        self.seek((self.step if on_the_move else self._target) + way)

    def skip(self) -> None:
        self.seek(math.inf)

    def job(self) -> Job:
        return Job(self.machine, 0 if self.at_end else self._target)

    def update(self, seconds: float) -> bool:
        before = self.shown, self.running
        if self.machine.status is Status.DONE and not self.finished:
            self.finished = self.machine
        if self.finished and self.at_end:
            self.shown, self._waited = self.finished, 0
            self.seek(self.finished.steps)
        else:
            self._follow(seconds)
        self.speed = self.chosen_speed or self._fitting_speed()
        return before != (self.shown, self.running)

    def _follow(self, seconds: float) -> None:
        if self.machine.steps > self._target:
            self.machine.close()
            self.machine, self._waited = Generation(self.shown.recipe), 0
        self._waited += seconds
        if self.machine.steps == self._target or self._waited > _KEEP_OLD_PICTURE:
            self.shown = self.machine
        if self.running and self.shown is self.machine:
            # The playhead waits for a machine that can't keep up.
            self._position = min(self._position, self.machine.steps + 1)
            self._position += self.speed * seconds if self.speed < math.inf else math.inf
