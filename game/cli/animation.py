"""Playing a finished search in the terminal."""

import math
import shutil
import time
from collections.abc import Iterator

from ..search import Moment, Search
from .colour import takes_escape_codes, wants_colour
from .frames import Frames
from .options import tell
from .terminal import Terminal

# All in seconds.
_DELAY = 0.08  # for a step, unless the user says otherwise
_LONGEST = 30.0  # for the whole search, unless the user says otherwise
_TRACING = 1.5  # at most, to draw the route at the end
_HOLD = 1.5  # at most, on the last picture
_FRAME = 1 / 30


def animate(search: Search, delay_ms: float | None) -> None:
    if not takes_escape_codes():
        tell("--animate needs a terminal, so here is just the result; --steps prints each step.")
        return
    delay = min(_DELAY, _LONGEST / (search.steps + 1)) if delay_ms is None else delay_ms / 1000
    frames = Frames(search.maze, colour=wants_colour())
    with Terminal() as screen:

        def show(moment: Moment, focus: int) -> None:
            screen.show(frames.draw(moment, focus, shutil.get_terminal_size(), time.monotonic()))

        for step in _count_to(search.steps, delay):
            moment = Moment(search, step)
            show(moment, moment.graph.cell_of(moment.current))
        if search.route:
            cells, traced = search.route.cells, 0
            for move in _count_to(search.route.moves, min(delay, _TRACING / len(cells))):
                frames.trace(cells[traced : move + 1].tolist())
                traced = move
                show(moment, int(cells[move]))
        time.sleep(min(_HOLD, delay * (search.steps + 1)))


def _count_to(last: int, delay: float) -> Iterator[int]:
    """From 0 to `last`, by one every `delay` seconds, a frame at a time.

    It repeats a number that lasts longer than a frame, and skips those that pass between two.
    """
    count = 0.0
    while count < last:
        began = time.monotonic()
        yield int(count)
        time.sleep(max(0, began + _FRAME - time.monotonic()) if delay else 0)
        took = min(time.monotonic() - began, 4 * _FRAME)  # time spent suspended doesn't count
        count += took / delay if delay else math.ceil(last * _FRAME)
    yield last
