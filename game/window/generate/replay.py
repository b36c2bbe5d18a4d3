"""A generation that can be played backwards as well as forwards.

A generation keeps no record, but it always takes the same steps. So one runs ahead, to find the
length and the maze, and a second follows the playhead. Going back starts the second afresh.
"""

import math
from collections.abc import Iterator

from game.generate import Generation, Recipe
from game.machine import Job
from game.window.playback import Playback, speed_for

_CARVING, _SHAPING = 14, 4  # seconds, at most, for the first stage and for each of the others


class Replay:
    def __init__(self, recipe: Recipe, speed: float | None) -> None:
        """With no speed, each stage gets one that suits it."""
        self.ahead = Generation(recipe)
        self.shown = self._follower = Generation(recipe)
        expected = round(sum(stage.steps for stage in self.ahead.stages))
        self._own_speed = None if speed else self._fitting_speed()
        self.playback = Playback(self.ahead, speed or self._fitting_speed(), expected=expected)

    def close(self) -> None:
        for generation in (self.ahead, self._follower):
            generation.close()

    @property
    def chosen_speed(self) -> float | None:
        """The speed, if the user has set it."""
        return None if self.playback.speed == self._own_speed else self.playback.speed

    def _fitting_speed(self) -> float:
        stages = self.shown.stages
        number = min(self.shown.stage, len(stages) - 1)
        return speed_for(stages[number].steps, _SHAPING if number else _CARVING)

    def skip(self) -> None:
        self.playback.seek(math.inf)

    def update(self, seconds: float) -> bool:
        playback, follower = self.playback, self._follower
        if playback.step == self.ahead.steps and playback.step:
            self.shown = self.ahead
        elif follower.steps == playback.step or (
            playback.running and follower.steps < playback.step
        ):
            self.shown = follower
        if self.chosen_speed:
            self._own_speed = None
        elif self.shown.script:
            playback.speed = self._own_speed = self._fitting_speed()
        changed = playback.update(seconds)
        if follower.steps > playback.step:
            follower.close()
            self._follower = Generation(self.ahead.recipe)
        return changed

    def jobs(self) -> Iterator[Job]:
        playback = self.playback
        if playback.step == self.ahead.steps:
            yield playback.job()
        elif self._follower.steps < playback.step:
            yield Job(self._follower, playback.step)
        else:
            yield playback.job()
