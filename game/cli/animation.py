"""Playing a finished search in the terminal."""

import math
import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

from ..maze import Cell
from ..search import Graph, LevelGraph, Moment, Search, State
from .colour import RESET, takes_escape_codes, wants_colour
from .frames import Frames
from .options import tell

# All in seconds.
_DELAY = 0.08  # for a step, unless the user says otherwise
_LONGEST = 30.0  # for the whole search, unless the user says otherwise
_TRACING = 1.5  # at most, to draw the route at the end
_HOLD = 1.5  # at most, on the last picture
_FRAME = 1 / 30

# Switch to the spare screen, hide the cursor, and cut long lines instead of wrapping them.
_BORROW = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_GIVE_BACK = f"{RESET}\x1b[?7h\x1b[?25h\x1b[?1049l"


def animate(search: Search, delay_ms: float | None) -> None:
    if not takes_escape_codes():
        tell("--animate needs a terminal, so here is just the result; --steps prints each step.")
        return
    delay = min(_DELAY, _LONGEST / (search.steps + 1)) if delay_ms is None else delay_ms / 1000
    frames = Frames(search.maze, colour=wants_colour())
    with _whole_terminal() as write_frame:

        def show(moment: Moment, focus: State) -> None:
            write_frame(frames.draw(moment, focus, shutil.get_terminal_size(), time.monotonic()))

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


@contextmanager
def _whole_terminal() -> Iterator[Callable[[list[str]], None]]:
    """Gives a way to write a frame. Ctrl-C and Ctrl-Z both leave the terminal as it was."""
    send, suspends = partial(print, end="", flush=True), list[int]()

    def write_frame(lines: list[str]) -> None:
        """Write over the last frame in one go. Clearing it first is what would flicker."""
        if suspends and sys.platform != "win32":  # only now, as a frame may have been half written
            suspends.clear()
            send(_GIVE_BACK)
            os.kill(os.getpid(), signal.SIGSTOP)
            send(_BORROW)
        rows = (f"\x1b[{number};1H{line}\x1b[K" for number, line in enumerate(lines, 1))
        send("".join(rows) + "\x1b[J")

    if sys.platform != "win32":
        on_suspend = signal.signal(signal.SIGTSTP, lambda number, _: suspends.append(number))
    try:
        send(_BORROW)
        yield write_frame
    finally:
        send(_GIVE_BACK)
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, on_suspend)
