"""How each solver is explained: its pseudocode, and where each line of it is in the real code."""

import ast
import inspect
import re
import tokenize
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ...machine import Status
from ..recording.moment import Moment
from ..solver import Frontier, Solver
from . import narration
from .narration import Narration


class Lesson(NamedTuple):
    title: str
    """Its full name: `Depth-first search`."""
    narrate: Callable[[Moment], Narration]
    lines: dict[str, str]
    """Each line of pseudocode, and some words of the line of Python that it stands for."""


class Listing(NamedTuple):
    """Code to show."""

    lines: list[str]
    running: list[int | None]
    """For each line of the pseudocode, the line to light."""


def _heap_lines(
    lowest: str, each: str = "open neighbour", cost: str = "cost to enter it"
) -> dict[str, str]:
    return {
        "put the start on the heap, with g = 0": "frontier.push(graph.start",
        "while the heap is not empty:": "while frontier",
        f"  cell = take the lowest {lowest}": "frontier.take",
        "  if cell is the goal: done": "return way_back",
        f"  for each {each}:": "for neighbor",
        f"    g = cell's g + {cost}": "graph.cost(",
        "    if it is new, or g is lower:": "if g <",
        "      put it on the heap with that g": "frontier.push(neighbor",
        "no solution": "return None",
    }


def _deepening_lines(first: str, measure: str, higher: str) -> dict[str, str]:
    return {
        f"bound = {first}": "graph.estimate(graph.start",
        "each round, push just the start:": "path = {",
        "  cell = top of the stack": "reversed(path))",
        "  if cell is the goal: done": "return reversed",
        "  if an untried side leads off the stack": "in untried",
        f"      with {measure} <= bound: push it": "path[neighbor] = g",
        "  else: pop, and forget it": "path.popitem",
        f"  once it is empty: bound = {higher}": "bound = next_bound",
        "if nothing was cut off: no solution": "return None",
    }


_LESSONS = {
    "iddfs": Lesson(
        "Iterative deepening", narration.of_deepening, _deepening_lines("0", "depth", "bound + 1")
    ),
    "idastar": Lesson(
        "Iterative deepening A*",
        narration.of_deepening,
        _deepening_lines("the start's h", "g + h", "next f"),
    ),
    "junctions": Lesson(
        "A* over junctions",
        narration.of_heap,
        _heap_lines("f = g + h", "corridor's far end", "the whole corridor"),
    ),
    "jps": Lesson(
        "Jump point search",
        narration.of_heap,
        _heap_lines("f = g + h", "jump to a corner", "the jump's length"),
    ),
    "dfs": Lesson(
        "Depth-first search",
        narration.of_dfs,
        {
            "mark the start, push it": "stack.push(graph.start",
            "while the stack is not empty:": "while stack",
            "  cell = top of the stack": "stack.top",
            "  if cell is the goal: done": "return way_back",
            "  if an untried side is open and new:": "== NOWHERE",
            "    mark that neighbour, push it": "stack.push(neighbor",
            "  else: pop (backtrack)": "stack.pop",
            "no solution": "return None",
        },
    ),
    "bfs": Lesson(
        "Breadth-first search",
        narration.of_bfs,
        {
            "mark the start, add it to the queue": "deque(",
            "while the queue is not empty:": "while frontier",
            "  cell = take the front of the queue": "popleft",
            "  if cell is the goal: done": "return way_back",
            "  for each open, unmarked neighbour:": "for neighbor",
            "    mark it, add it to the back": "frontier.append",
            "no solution": "return None",
        },
    ),
    "astar": Lesson("A* search", narration.of_heap, _heap_lines("f = g + h")),
    "dijkstra": Lesson("Dijkstra's algorithm", narration.of_heap, _heap_lines("g (every h is 0)")),
    "greedy": Lesson(
        "Greedy best-first search",
        narration.of_heap,
        {
            "mark the start, put it on the heap": "frontier.push(graph.start",
            "while the heap is not empty:": "while frontier",
            "  cell = take the lowest h": "frontier.take",
            "  if cell is the goal: done": "return way_back",
            "  for each open, unmarked neighbour:": "for neighbor",
            "    mark it, put it on the heap": "frontier.push(neighbor",
            "no solution": "return None",
        },
    ),
    "bidirectional": Lesson(
        "Bidirectional search",
        narration.of_bidirectional,
        {
            "one ring is the start, one the goal": "sorted(graph.goals",
            "take turns, while the ring has cells:": "cycle(",
            "  cell = take the next of this ring": "for state in ring",
            "  if the other side took a neighbour:": "in taken",
            "    join the two halves: done": "_joined",
            "  for each open, unmarked neighbour:": "== NOWHERE",
            "    mark it for this side's next ring": "next_ring.append",
            "no solution": "return None",
        },
    ),
    "wall-follower": Lesson(
        "Wall follower",
        narration.of_wall_follower,
        {
            "walk straight on until beside a wall": "next_opening(",
            "put the left hand on that wall": "wall_beside(",
            "until cell is the goal:": "while not",
            "  look left, ahead, right, then back": "next_opening(",
            "  go the first way that is open": "graph.moves(",
            "  if the walk repeats itself: give up": "== first_move",
            "done: cut the detours from the walk": "return way_back",
        },
    ),
    "dead-end-filling": Lesson(
        "Dead-end filling",
        narration.of_dead_end_filling,
        {
            "for each dead end, row by row:": "graph.dead_ends",
            "  while cell has one way out at most,": "len(ways_out)",
            "      and is neither start nor goal:": "while is_open",
            "    fill it, go on to its neighbour": "# filled",
            "from the start, breadth first:": "breadth_first",
            "  walk to the next unfilled cell": "breadth_first",
            "  if cell is the goal: done": "breadth_first",
            "no solution": "breadth_first",
        },
    ),
    "recursive": Lesson(
        "Recursive DFS",
        narration.of_recursive,
        {
            "solve(cell):": "def solve",
            "  mark cell": "= parent",
            "  if cell is the goal: return true": "return way_back",
            "  for each open, unmarked neighbour:": "for neighbor",
            "    if solve(neighbour): return true": "solve(neighbor",
            "  return false": "return None",
            "if not solve(start): no solution": "solve(graph.start",
        },
    ),
}
_WATCHED = {
    "call solve(maze)": "def solve",
    "  it calls maze.neighbors(cell): one step": ".neighbors(",
    "  it returns a route, or None": "return None",
    "check the route": "return ",
}


def lesson_of(solver: Solver) -> Lesson:
    """The solver's own lesson or, for a user's solver, what can be said from watching it."""
    if solver.frontier is Frontier.UNSEEN:
        return Lesson(solver.label, narration.of_users_solver, _WATCHED)
    title, narrate, lines = _LESSONS[solver.family]
    if (weight := solver.options.weight) != 1:
        lines = {line.replace("g + h", f"g + {weight:g} × h"): lines[line] for line in lines}
    return Lesson(title if solver.name == solver.family else solver.label, narrate, lines)


def narrate(moment: Moment) -> Narration:
    line, sentence = lesson_of(moment.search.solver).narrate(moment)
    if moment.status is Status.GAVE_UP:
        reason = (moment.search.gave_up or "").partition("; --")[0]  # without a command's option
        sentence = f"Gave up: {reason.rstrip('.')}."
    return Narration(line, sentence)


def pseudocode(solver: Solver) -> Listing:
    lines = list(lesson_of(solver).lines)
    return Listing(lines, list(range(len(lines))))


def python_code(solver: Solver) -> Listing:
    """The solver's function as it stands in its file, less its docstring and its types."""
    own_file = solver.file if solver.frontier is Frontier.UNSEEN else None
    path = own_file or inspect.getfile(solver.algorithm)
    name = "solve" if own_file else solver.algorithm.__name__
    lines = ["# The file has no such function that can be read."]
    with suppress(OSError, SyntaxError, ValueError), tokenize.open(path) as file:
        source = file.read()
        for function in ast.parse(source).body:
            if isinstance(function, ast.FunctionDef) and function.name == name:
                lines = _lines_of(function, source.split("\n"))
    running = [
        next((number for number, line in enumerate(lines) if words in line), None)
        for words in lesson_of(solver).lines.values()
    ]
    return Listing(lines, running)


def _lines_of(function: ast.FunctionDef, source: list[str]) -> list[str]:
    first = function.body[0]
    begin = first.end_lineno if ast.get_docstring(function) else first.lineno - 1
    head = f"def {function.name}({', '.join(argument.arg for argument in function.args.args)}):"
    body = (line.expandtabs(4) for line in source[begin : function.end_lineno] if line.strip())
    return [head, *(re.sub(r"\A +", lambda indent: indent[0][::2], line) for line in body)]
