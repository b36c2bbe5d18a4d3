"""Playing a finished search in the terminal."""

import math
import shutil
import time
from collections.abc import Iterator
from itertools import pairwise

from ..maze import Cell
from ..search import Graph, LevelGraph, Moment, Search, State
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

        def show(moment: Moment, focus: State) -> None:
            screen.show(frames.draw(moment, focus, shutil.get_terminal_size(), time.monotonic()))

        for step in _count_to(search.steps, delay):
            moment = Moment(search, step)
            show(moment, moment.current)
        if search.route:
            states, traced = search.route_states, 0
            for move in _count_to(search.route.moves, min(delay, _TRACING / len(states))):
                frames.trace(_cells_passed(search.graph, states[traced : move + 1].tolist()))
                traced = move
                show(moment, int(states[move]))
        time.sleep(min(_HOLD, delay * (search.steps + 1)))


def _cells_passed(graph: Graph, states: list[State]) -> Iterator[Cell]:
    """Those of slides and falls too."""
    yield from map(graph.cell_of, states)
    if isinstance(graph, LevelGraph):
        for state, neighbor in pairwise(states):
            yield from graph.turn(state, neighbor).passed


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
