"""A playhead over a machine's steps, and the bar that steers it. The machine runs ahead of it."""

import math
from collections.abc import Callable, Iterable

from pygame import Rect

from ...draw.layout import cut_left, cut_right
from ...draw.race.time_axis import TimeAxis
from ...draw.theme import Color, Font
from ...machine import Job, Machine, Status
from ...search import LevelGraph, Moment
from .keys import Binding
from .ui import Ui

SPEEDS = (1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 3000, 10_000, 30_000, 100_000, math.inf)
BAR_HEIGHT = 48  # units
_RUN_PACE, _LONGEST_RUN = 5, 10  # moves a second, and seconds, for a winning run
_LOOK_AHEAD = 20_000  # steps that a paused machine still takes; all of a small maze's


def speed_for(steps: float, seconds: float) -> float:
    """The speed at which that many steps take about that long."""
    return next(speed for speed in SPEEDS[2:] if speed * seconds >= steps)


def next_speed(speed: float, way: int) -> float:
    """One notch faster, or with a negative `way` slower."""
    if way > 0:
        return min((faster for faster in SPEEDS if faster > speed), default=speed)
    return max((slower for slower in SPEEDS if slower < speed), default=speed)


class Playback:
    def __init__(
        self, machine: Machine, speed: float, *, running: bool = True, expected: int = 1
    ) -> None:
        self.machine = machine
        self.speed = speed
        self.running = running
        self.expected = expected
        """A guess at the number of steps, for the length of the bar until it is known."""
        self._position = 0.0  # in steps; it waits for the machine when it is beyond it
        self._shown = 0
        self._runs: dict[tuple[int, int], float] = {}  # by step and moves, the share played

    @property
    def step(self) -> int:
        """The step on show."""
        return math.ceil(min(self._position, self.machine.steps))

    @property
    def glide(self) -> float:
        """How much of that step has been played, from 0 to 1."""
        return min(1, self._position - self.step + 1) if self.running else 1

    @property
    def at_end(self) -> bool:
        return self.machine.status is not Status.RUNNING and self._position >= self.machine.steps

    @property
    def length(self) -> int:
        guess = self.expected if self.machine.status is Status.RUNNING else 1
        return max(guess, self.machine.steps, 1)

    @property
    def pace(self) -> float:
        """Steps a second just now."""
        return self.speed

    @property
    def axis(self) -> TimeAxis:
        return TimeAxis(self.length)

    def job(self) -> Job:
        if self.running or self._position == math.inf:
            return Job(self.machine)
        return Job(self.machine, math.ceil(self._position) + _LOOK_AHEAD)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        moving, before = self.running, self._shown
        if moving:
            gain = self.pace * seconds if self.pace < math.inf else math.inf
            self._position = min(self._position + gain, self.machine.steps)
        if self.at_end:
            self._position, self.running = self.machine.steps, False
        self._shown = self.step
        playing = any(share < 1 for share in self._runs.values())
        self._runs = {
            (step, moves): min(1, share + seconds * max(_RUN_PACE / moves, 1 / _LONGEST_RUN))
            for (step, moves), share in self._runs.items()
            if step <= self.step
        }
        return moving or playing or self._shown != before

    def run_played(self, moment: Moment) -> float:
        """How much of a winning run has been played, from 0 to 1. It begins when it is found."""
        if not (moment.route and moment.route.moves and isinstance(moment.graph, LevelGraph)):
            return 1
        return self._runs.setdefault((moment.step, moment.route.moves), 0)

    def seek(self, step: float) -> None:
        """Pause there."""
        self._position, self.running = max(0, step), False

    def toggle(self) -> None:
        running = not self.running
        self.seek(0 if self.at_end else self.step)
        self.running = running

    def restart(self) -> None:
        self._position, self.running = 0, True

    def back(self) -> None:
        self.seek(self.step - 1)

    def forward(self) -> None:
        self.seek(self.step + 1)

    def change_speed(self, way: int) -> None:
        self.speed = next_speed(self.speed, way)

    def bindings(self) -> list[Binding]:
        speed = {"+": lambda: self.change_speed(1), "-": lambda: self.change_speed(-1)}
        ends = {"home": lambda: self.seek(0), "end": lambda: self.seek(math.inf)}
        return [
            Binding("pause" if self.running else "run", {"space": self.toggle}, hint=True),
            Binding("step", {"left": self.back, "right": self.forward}, hint=True, repeats=True),
            Binding("speed", speed, hint=True, repeats=True),
            Binding("first or last step", ends),
            Binding("restart", {"r": self.restart}),
        ]

    def draw(self, ui: Ui, rect: Rect, marks: Iterable[tuple[int, Color]] = ()) -> None:
        """The bar, with a dot of that colour over each marked step."""

        def mark(track: Rect) -> None:
            for step, color in marks:
                x = track.x + track.w * step / self.length
                ui.stamp("tiles/dot", (x, track.y - ui.px(11)), ui.px(8), color)

        self.draw_controls(ui, ui.panel(rect, 8), mark)

    def draw_controls(self, ui: Ui, room: Rect, mark: Callable[[Rect], object]) -> None:
        """`mark` gets the timeline's track, to draw on it."""
        main = "pause" if self.running else "restart" if self.at_end else "play"
        for icon, action, tip in (
            ("step-back", self.back, "Step back (←)"),
            (main, self.toggle, "Run or pause (Space)"),
            ("step", self.forward, "Step forward (→)"),
        ):
            place = cut_left(room, room.h, ui.px(2))
            ui.button(place, "", action, icon=icon, flat=icon != main, tip=tip)
        label = {1: "1 step/s", math.inf: "top speed"}.get(self.speed, f"{self.speed:,g} steps/s")
        dial = cut_right(room, ui.px(176 if len(label) > 11 else 148), ui.px(10))
        ui.stepper(dial, "speed", label, self.change_speed)
        word = "step " if room.w > ui.px(260) else ""
        counter = cut_right(room, ui.width(f"{word}{self.length:,}", Font.MONO) + 2, ui.px(10))
        ui.text(f"{word}{self.step:,}", counter, Font.MONO)
        cut_left(room, ui.px(4))
        axis, share = self.axis, self.axis.share(self.step)
        track = ui.slider(room, "timeline", share, lambda to: self.seek(*axis.steps([to])))
        mark(track)
        ui.stamp("tiles/dot", (track.x + track.w * share, track.centery), ui.px(15), ui.theme.text)
