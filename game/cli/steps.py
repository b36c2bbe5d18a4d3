"""The step view: the maze, the stack, queue or heap, and the counts, after each step."""

import os
import shutil
import sys
import textwrap
from itertools import zip_longest

from ..formats import NATIVE, render
from ..formats.printing import UNDER, lines_above, piece_letters, render_layers
from ..maze import Cell
from ..search import Entry, Frontier, Graph, LevelGraph, Moment, Search, State
from ..search.lessons.lesson import narrate
from ..search.lessons.stack_entries import StackEntry, stack_entries, top_entry
from ..search.lessons.wording import at_goal
from ..text import amount, printable
from .colour import VISITED, coloured_maze, is_terminal
from .report import key_to
from .viewport import Viewport

_PROMPT = "Press ENTER for next step (b: back, a number: that step, q: the result)... "
_HEADINGS = {
    Frontier.STACK: "bottom to top",
    Frontier.QUEUE: "front to back",
    Frontier.HEAP: "best first",
    Frontier.UNSEEN: "oldest first",
}
_FRAME = 3  # lines round a step: its number above, a gap and the prompt below
_STATE = 10  # lines under the maze, at least: a gap, a heading, a few entries and the counts
_STATE_WIDTH = 50  # columns for the same beside the maze
_GAP = 3  # columns between the two


def show_steps(search: Search) -> None:
    """Show a finished search from its first step: on demand, if someone is there to ask."""
    asks = is_terminal(sys.stdin)
    if isinstance(search.graph, LevelGraph):
        print(*_preface(search.graph), sep="\n", end="\n\n")
    step = 1
    while step <= search.steps:
        screen = shutil.get_terminal_size() if asks and is_terminal(sys.stdout) else None
        print(step_view(Moment(search, step), screen), end="\n\n", flush=asks)
        step = _ask(step, search.steps) if asks else step + 1


def _preface(graph: LevelGraph) -> list[str]:
    """The level's rules, and how to read its states."""
    maze, pieces = graph.maze, graph.referee.pieces
    lines = [line for line in lines_above(maze, pieces) if not line.startswith(UNDER)]
    if key := key_to(maze):
        lines.append(f"Symbols: {key}")
    if detail := graph.detail(graph.start):
        lines.append(f"A state is a cell and all else that can change, at first: {detail}")
        lines.append("Each step shows the pieces as they stand in the current state.")
    if graph.referee.targets:
        lines.append("◇ is a gem or goal that is left, and ◆ one that has been visited.")
    return lines


def letters_in(graph: Graph, state: State) -> dict[Cell, str]:
    """The pieces as they stand in that state."""
    if not isinstance(graph, LevelGraph):
        return {}
    return piece_letters(graph.referee.pieces, graph.situations[state])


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
    if screen is None:
        lines = [_coloured(_picture(moment)), "", *_state_lines(moment)]
    else:
        lines = _fitted(moment, screen.lines - _FRAME, screen.columns - 1)
    return "\n".join([f"Step {moment.step}:", *lines])


def _fitted(moment: Moment, height: int, width: int) -> list[str]:
    """The solver's state goes under the maze, unless more of the maze shows with that beside it."""
    under = _picture(moment, (height - _STATE, width))
    beside = _picture(moment, (height, width - _STATE_WIDTH - _GAP))
    if _cells_in(under) >= _cells_in(beside):
        return [_coloured(under), "", *_state_lines(moment, (height - len(under) - 1, width))]
    left = max(map(len, beside)) + _GAP
    rows = zip_longest(beside, _state_lines(moment, (height, width - left)), fillvalue="")
    return [(_coloured([row]) + " " * (left - len(row)) + text).rstrip() for row, text in rows]


def _cells_in(picture: list[str]) -> int:
    return sum(len(line) for line in picture if not line.startswith("("))


def _coloured(picture: list[str]) -> str:
    return coloured_maze("\n".join(picture), NATIVE, VISITED)


def _state_lines(moment: Moment, room: tuple[int, int] | None = None) -> list[str]:
    """The waiting cells, the counts and the sentence, within so many lines and columns."""
    sentence = printable(narrate(moment).sentence)
    state = [f"Current: {_current(moment)}", counts_line(moment), sentence]
    if room is None:
        return [*_frontier(moment, None), *state]
    height, width = room
    state = [part for line in state for part in textwrap.wrap(line, max(1, width))]
    fits = height - len(state) - 2  # the heading, and the gap after the entries
    limit = fits if moment.counts.waiting <= fits else fits - 1  # a line says how many more
    return [*_frontier(moment, max(1, limit)), *state]


def counts_line(moment: Moment) -> str:
    counts, solver = moment.counts, moment.search.solver
    parts = [f"Explored: {counts.explored}"]
    if counts.backtracks is not None:
        parts.append(f"Backtracks: {counts.backtracks}")
    if solver.frontier is not Frontier.NONE:
        parts.append(f"{solver.frontier.value.capitalize()} size: {counts.waiting}")
    if moment.bound is not None:
        parts.append(f"Bound: {amount(moment.bound)}")
    return " | ".join(parts)


def _picture(moment: Moment, room: tuple[int, int] | None = None) -> list[str]:
    """The whole maze if it fits so many lines and columns, or else the part round the solver."""
    maze = moment.search.maze
    visited = moment.graph.cells_of(moment.record.stood_on(0, moment.step))
    current = None if _has_run_out(moment) else moment.graph.cell_of(moment.current)
    letters = letters_in(moment.graph, moment.current)
    height, width = room or (sys.maxsize, sys.maxsize)
    if maze.layers * maze.rows <= height and maze.cols <= width:
        whole = render(maze, NATIVE, visited, current, letters).split("\n")
        if len(whole) <= height:
            return whole
    view = Viewport.around(maze, moment.cell, height - 1, width)
    part = view.cut(render_layers(maze, NATIVE, visited, current, letters))
    return [*part, f"({view.caption(maze)})"[: max(0, width)]]


def _has_run_out(moment: Moment) -> bool:
    """Whether the last entry has been popped, so that the solver stands nowhere."""
    return moment.search.solver.frontier is Frontier.STACK and not moment.counts.waiting


def _frontier(moment: Moment, limit: int | None) -> list[str]:
    solver = moment.search.solver
    if solver.frontier is Frontier.NONE:
        return []
    stacked = solver.frontier is Frontier.STACK
    entries = _stack(moment, limit) if stacked else _waiting(moment, limit)
    if hidden := moment.counts.waiting - len(entries):
        entries.insert(0 if stacked else len(entries), f"... {hidden} more, in a taller terminal")
    heading = f"{solver.frontier_name.capitalize()} ({_HEADINGS[solver.frontier]}):"
    return [heading, *(f"  {entry}" for entry in entries or ["(empty)"]), ""]


def _stack(moment: Moment, limit: int | None) -> list[str]:
    ways = len(moment.graph.order)
    lines = [
        f"{moment.graph.name(entry.state)} - {_tried(entry, ways, on_top=depth == 0)}"
        for depth, entry in enumerate(stack_entries(moment, limit))
    ]
    return lines[::-1]


def _tried(entry: StackEntry, ways: int, *, on_top: bool) -> str:
    """Lower in the stack, the way to the entry above counts as tried."""
    tried = [move.value for move in entry.tried]
    if entry.trying is not None and on_top:
        return (f"tried {','.join(tried)}, " if tried else "") + f"trying {entry.trying.value}"
    if entry.trying is not None:
        tried.append(entry.trying.value)
    if len(tried) == ways:
        return "all directions tried"
    return f"tried {','.join(tried)}" if tried else "the goal"


def _waiting(moment: Moment, limit: int | None) -> list[str]:
    label = moment.graph.label
    return [
        moment.graph.name(entry.state)
        + _priorities(entry, moment.search.solver.numbers)
        + ("" if entry.came_from == entry.state else f" - from {label(entry.came_from)}")
        for entry in moment.frontier(limit)
    ]


def _priorities(entry: Entry, names: tuple[str, ...]) -> str:
    return "".join(f" {name}={amount(getattr(entry, name)).replace(',', '')}" for name in names)


def _current(moment: Moment) -> str:
    if _has_run_out(moment):
        return "none, the stack is empty"
    name = moment.graph.name(moment.current)
    if at_goal(moment):
        return f"{name} the goal"
    if moment.search.solver.frontier is not Frontier.STACK:
        return name
    trying = top_entry(moment).trying
    return f"{name} " + ("backtracking" if trying is None else f"trying {trying.name}")
