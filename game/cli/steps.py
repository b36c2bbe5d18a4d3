"""The step view: the maze, the stack, queue or heap, and the counts, after each step."""

import os
import shutil
import sys

import numpy as np

from game.cli.colour import VISITED, coloured_maze
from game.cli.viewport import Viewport
from game.formats import NATIVE, render
from game.formats.printing import render_layers
from game.search import Frontier, Moment, Search
from game.search.narration import at_goal, here, narrate
from game.search.stack import StackEntry, sides, stack_entries, top_entry
from game.text import printable

_PROMPT = "Press ENTER for next step (b: back, a number: that step, q: the result)... "
_HEADINGS = {
    Frontier.STACK: "bottom to top",
    Frontier.QUEUE: "front to back",
    Frontier.HEAP: "best first",
    Frontier.NONE: "oldest first",
}
_OTHER_LINES = 11  # of a step: all but the maze and the entries, with the prompt
_FEWEST_ENTRIES = 3  # that a step shows, however low the terminal


def show_steps(search: Search) -> None:
    """Show a finished search from its first step: on demand, if someone is there to ask."""
    asks = sys.stdin.isatty()
    step = 1
    while step <= search.steps:
        screen = shutil.get_terminal_size() if asks and sys.stdout.isatty() else None
        print(step_view(Moment(search, step), screen), end="\n\n", flush=asks)
        step = _ask(step, search.steps) if asks else step + 1


def _ask(step: int, last: int) -> int:
    """The step to show next. One past the last ends the view."""
    print(_PROMPT, end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline()
    print(file=sys.stderr)
    answer = line.strip().lower()
    if not line or answer == "q":
        return last + 1
    if answer.isdecimal():
        return max(1, min(int(answer[:12]), last))
    return max(1, step - 1) if answer == "b" else step + 1


def step_view(moment: Moment, screen: os.terminal_size | None = None) -> str:
    """One step in full, or as much of the maze and the entries as the screen has room for."""
    picture = _picture(moment, screen)
    room = screen and max(_FEWEST_ENTRIES, screen.lines - _OTHER_LINES - picture.count("\n"))
    lines = [
        f"Step {moment.step}:",
        coloured_maze(picture, NATIVE, VISITED),
        "",
        *_frontier(moment, room or None),
        f"Current: {_current(moment)}",
        counts_line(moment),
        printable(narrate(moment).sentence),
    ]
    return "\n".join(lines)


def counts_line(moment: Moment) -> str:
    counts, solver = moment.counts, moment.search.solver
    parts = [f"Explored: {counts.explored}"]
    if counts.backtracks is not None:
        parts.append(f"Backtracks: {counts.backtracks}")
    if counts.peak_frontier:
        parts.append(f"{solver.frontier.value.capitalize()} size: {counts.waiting}")
    return " | ".join(parts)


def _picture(moment: Moment, screen: os.terminal_size | None) -> str:
    maze = moment.search.maze
    visited = np.frombuffer(moment.record.current, np.int32)[: moment.step + 1]
    current = None if _has_run_out(moment) else moment.current
    if screen:
        height = screen.lines - _OTHER_LINES - _FEWEST_ENTRIES - 1
        if maze.rows > screen.lines or maze.cols > screen.columns:
            view = Viewport.around(maze, moment.current, max(5, height), screen.columns)
            part = view.cut(render_layers(maze, NATIVE, visited, current))
            return "\n".join([*part, f"({view.caption(maze)})"])
    return render(maze, NATIVE, visited, current)


def _has_run_out(moment: Moment) -> bool:
    """Whether the last entry has been popped, so that the solver stands nowhere."""
    return moment.search.solver.frontier is Frontier.STACK and not moment.counts.waiting


def _frontier(moment: Moment, limit: int | None) -> list[str]:
    solver = moment.search.solver
    if not moment.counts.peak_frontier:  # a solver that keeps nothing waiting
        return []
    stacked = solver.frontier is Frontier.STACK
    entries = _stack(moment, limit) if stacked else _waiting(moment, limit)
    if hidden := moment.counts.waiting - len(entries):
        entries.insert(0 if stacked else len(entries), f"... {hidden} more, in a taller terminal")
    heading = f"{solver.frontier_name.capitalize()} ({_HEADINGS[solver.frontier]}):"
    return [heading, *(f"  {entry}" for entry in entries or ["(empty)"]), ""]


def _stack(moment: Moment, limit: int | None) -> list[str]:
    label, ways = moment.search.maze.label, len(sides(moment))
    lines = [
        f"{label(entry.cell)} - {_tried(entry, ways, on_top=depth == 0)}"
        for depth, entry in enumerate(stack_entries(moment, limit))
    ]
    return lines[::-1]


def _tried(entry: StackEntry, ways: int, *, on_top: bool) -> str:
    """Lower in the stack, the way to the entry above counts as tried."""
    tried = [side.letter for side in entry.tried]
    if entry.trying is not None and on_top:
        return (f"tried {','.join(tried)}, " if tried else "") + f"trying {entry.trying.letter}"
    if entry.trying is not None:
        tried.append(entry.trying.letter)
    if len(tried) == ways:
        return "all directions tried"
    return f"tried {','.join(tried)}" if tried else "the goal"


def _waiting(moment: Moment, limit: int | None) -> list[str]:
    label = moment.search.maze.label
    return [
        label(cell)
        + ("" if g is None else f" g={g} h={h} f={f}")
        + ("" if came_from == cell else f" - from {label(came_from)}")
        for cell, came_from, g, h, f in moment.frontier(limit)
    ]


def _current(moment: Moment) -> str:
    if _has_run_out(moment):
        return "none, the stack is empty"
    if at_goal(moment):
        return f"{here(moment)} the goal"
    if moment.search.solver.frontier is not Frontier.STACK:
        return here(moment)
    trying = top_entry(moment).trying
    return f"{here(moment)} " + ("backtracking" if trying is None else f"trying {trying.name}")
