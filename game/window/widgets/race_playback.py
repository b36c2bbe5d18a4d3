"""A race's playhead: a countdown before it, its standings, and a finish that slows down."""

import math
from collections.abc import Iterator

from ...draw.race.frame import RaceFrame
from ...draw.race.news import Callout, callout
from ...draw.race.time_axis import TimeAxis
from ...machine import Job, Status, Task
from ...search import Race
from ...search.results import Results, judging
from ...search.standings import Standings
from .playback import Playback, next_speed, speed_for

COUNTS, _COUNT = 3, 0.55  # numbers in a countdown, and seconds for each
_SECONDS = 16  # that a race should take, unless the user picks a speed
_CATCHING_UP = 2  # seconds; a race that runs over goes ever faster, and doubles its excess in these
_NEWS = 2.2  # seconds for which a change of lead is called out
_TRACE = 1.6  # seconds in which the winning route is traced
# Before a close finish, the speed is so many times the steps that are left, and at least so much.
_BRAKING, _SLOWEST = 1.3, 4
_MOST_SHARING = 2_000_000  # cells; at top speed a larger maze is measured only after its race


class RacePlayback(Playback):
    def __init__(self, race: Race, speed: float | None) -> None:
        """Without a speed, it takes one that suits the maze."""
        expected = max(lane.graph.expected_states for lane in race.lanes)
        self._usual_speed = speed_for(expected, _SECONDS)
        super().__init__(race, speed or self._usual_speed, expected=expected)
        self.chosen_speed = speed
        self.race, self.standings = race, Standings(race)
        self.countdown = 0.0
        """The counts that are left of it."""
        self._judge = Task(judging(race))  # it runs once the race is over
        self._traced = 0.0

    @property
    def results(self) -> Results | None:
        return self._judge.result if self._judge.status is Status.DONE and self.at_end else None

    def count_down(self) -> None:
        """Restart with a countdown. There is none for one racer, or at top speed."""
        self.restart()
        self.countdown = COUNTS if len(self.race.lanes) > 1 and self.speed < math.inf else 0

    def choose_speed(self, speed: float | None) -> None:
        self.chosen_speed, self.speed = speed, speed or self._usual_speed

    def change_speed(self, way: int) -> None:
        self.choose_speed(next_speed(self.speed, way))

    @property
    def axis(self) -> TimeAxis:
        return TimeAxis(self.length, self.standings.finish)

    def seek(self, step: float) -> None:
        self.countdown = 0
        super().seek(step)

    @property
    def pace(self) -> float:
        finish = self.standings.finish
        if self.countdown:
            return 0
        if finish is None or self.speed == math.inf or self._position >= finish:
            return self.speed
        slowed = max(_SLOWEST, (finish - self._position) * _BRAKING)
        return slowed if slowed < self.speed and self.standings.is_close() else self.speed

    def update(self, seconds: float) -> bool:
        if not self.chosen_speed and self._usual_speed < math.inf:
            overtime = self.step - self._usual_speed * _SECONDS
            self.speed = max(self._usual_speed, speed_for(overtime, _CATCHING_UP))
        changed, before = super().update(seconds), self._traced
        self.countdown = max(0, self.countdown - seconds / _COUNT)
        self._traced = min(1, before + seconds / _TRACE) if self.results else 0
        return changed or self._traced != before

    def jobs(self) -> Iterator[Job]:
        """The race never waits for its standings."""
        is_over = self.race.status is Status.DONE
        yield Job(self._judge) if is_over else self.job()
        is_rushed = self.running and self.speed == math.inf and not is_over
        if not is_rushed or self.race.maze.size <= _MOST_SHARING:
            yield Job(self.standings, self.standings.countable)

    def frame(self, *, animated: bool, lit: int | None = None) -> RaceFrame:
        frame = RaceFrame(self.standings, self.step, results=self.results, lit=lit)
        if animated:
            frame.glide, frame.run, frame.traced = self.glide, self.run_played, self._traced
        return frame

    def news(self, frame: RaceFrame) -> Callout | None:
        is_slowed = self.running and 0 < self.pace < self.speed
        return callout(frame, min(self.speed, self.length) * _NEWS, is_slowed)
