"""Mazerace from Python. `import mazerace` offers all that is public here."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from . import formats, generators
from .classroom import find_solver
from .classroom.running.lookup import find_heuristic
from .classroom.running.user_heuristic import function_heuristic
from .classroom.running.user_solver import as_user_sees, function_solver
from .export.files import Finding, export
from .machine import BATCH, Status, finish, result_of
from .maze import Maze, MazeError, Position, Tile, cell_at, check_size, overridden, parse_order
from .play.generating import machine_for, recipe_for
from .search import (
    DEFAULT_RACERS,
    MOST_LANES,
    Moment,
    Search,
    Solver,
    graph_of,
    racers_named_by,
    with_options,
)
from .search.summary import summary

SolverChoice = str | os.PathLike[str] | Callable[[Any], Any]
"""A built-in solver's name, the path of a `.py` file, or a function like `solve(maze)`."""

_Picture = tuple[bytes, dict[str, int]] | None
_PICTURE_WIDTH = 560  # pixels, in a notebook


class LoadedMaze:
    """A maze with its rules. It has all that a solver's `solve(maze)` is given."""

    def __init__(self, reading: formats.Reading) -> None:
        self._reading, maze = reading, reading.maze
        self.title, self.layers, self.rows, self.cols = maze.title, *maze.tiles.shape
        self._graph = graph_of(maze)  # which refuses a bad rule now

    @cached_property
    def _for_solvers(self) -> Any:
        result_of(self._graph.prepare())
        return as_user_sees(self._graph)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._for_solvers, name)

    def __str__(self) -> str:
        return formats.write(self._reading.maze, "native").removesuffix("\n")

    def __repr__(self) -> str:
        return f"<maze {' '.join(filter(None, [self.title, self._reading.maze.dimensions]))}>"

    @cached_property
    def _value(self) -> tuple[Any, ...]:
        maze = self._reading.maze
        rest = maze.start, maze.goals, maze.stairs_everywhere, tuple(sorted(maze.header.items()))
        return maze.tiles.tobytes(), maze.tiles.shape, *rest

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LoadedMaze) and self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return LoadedMaze, (formats.Reading(self._reading.maze, self._reading.name),)

    def _repr_png_(self) -> _Picture:
        return _picture(self._reading, None)


@dataclass(frozen=True)
class SolveResult:
    """The keys of `solve --json`."""

    solver: str
    solved: bool | None
    moves: int | None
    cost: float | None
    path: list[Position] = field(repr=False)
    run: str | None = field(repr=False)
    turns: int | None
    left_turns: int | None
    right_turns: int | None
    steps: int
    explored: int
    backtracks: int | None
    peak_frontier: int | None
    remembered: int | None
    gave_up: str | None = None
    bound: float | None = None
    rounds: int | None = None
    overestimate: dict[str, Any] | None = None
    _drawn: tuple[formats.Reading, Finding] | None = field(default=None, repr=False, compare=False)

    def _repr_png_(self) -> _Picture:
        return _picture(*self._drawn) if self._drawn else None


class Step:
    """A search after one of its steps."""

    def __init__(self, search: Search, number: int) -> None:
        self.number, self._moment = number, Moment(search, number)
        self.current = self._position(self._moment.current)
        self.bound = self._moment.bound

    def __getattr__(self, name: str) -> float | None:
        """`g`, `h` and `f` of the current cell. They are None for a solver that has none."""
        if name not in ("g", "h", "f"):
            raise AttributeError(f"a step has no '{name}'")
        number: float | None = getattr(self._moment.entry(self._moment.current), name)
        return number

    def _position(self, state: int) -> Position:
        return self._moment.search.maze.position(self._moment.graph.cell_of(state))

    @cached_property
    def frontier(self) -> list[Position]:
        """What waits on the stack, queue or heap, with the next to leave first."""
        return [self._position(entry.state) for entry in self._moment.frontier()]

    def __repr__(self) -> str:
        return f"<step {self.number} at {self.current}>"


def load(source: str | os.PathLike[str], **options: Any) -> LoadedMaze:
    """A file, a level's name or a code. The options are `start`, `goal`, `legend`, `index`,
    `size`, `walls_only`, `visit` and `diagonal`, as in a command."""
    return LoadedMaze(formats.load(os.fspath(source), formats.ReadOptions(**options)))


def parse(text: str | bytes, **options: Any) -> LoadedMaze:
    """The maze in any text that a file could hold. It takes the options of `load`."""
    return LoadedMaze(formats.read(text, "", formats.ReadOptions(**options)))


def from_grid(rows: Any, start: Position | None = None, goal: Position | None = None) -> LoadedMaze:
    """Rows of 1 or True for wall and 0 or False for floor, or layers of those, with stairs
    everywhere. By default the ends are the first cell and the last."""
    try:
        grid = np.asarray(rows)
    except ValueError:
        raise MazeError("the rows are not all of one length") from None
    if grid.ndim not in (2, 3) or not grid.size or grid.dtype.kind not in "biuf":
        raise MazeError("give rows of 0 and 1, or layers of such rows; `parse` reads text")
    grid = grid.reshape(-1, *grid.shape[-2:])
    check_size(*grid.shape)
    if not np.isin(grid, (0, 1)).all():
        raise MazeError("a grid holds only 1 for wall and 0 for floor")
    tiles = np.where(grid, Tile.WALL, Tile.FLOOR).astype(np.uint8)
    first = 0 if start is None else cell_at(start, tiles.shape)
    last = tiles.size - 1 if goal is None else cell_at(goal, tiles.shape)
    return LoadedMaze(formats.Reading(Maze(tiles, first, [last], stairs_everywhere=len(tiles) > 1)))


def generate(
    rows: int | None = None, cols: int | None = None, *, seed: int | None = None, **options: Any
) -> LoadedMaze:
    """A random maze or puzzle. The options are the command's, such as `layers` and `puzzle`.

    What was asked for and could not be reached, such as a difficulty, gives a warning.
    """
    seed = generators.fresh_seed() if seed is None else seed
    generation = finish(machine_for(recipe_for(rows, cols, seed, options)))
    if generation.note:
        warnings.warn(generation.note, stacklevel=2)
    return LoadedMaze(formats.Reading(generation.maze))


def solve(
    maze: LoadedMaze, solver: SolverChoice = "dfs", order: str = "NESW", **options: Any
) -> SolveResult:
    """The options are `diagonal`, and the solver's `weight`, `heuristic` and `ties`. A heuristic
    is a name, the path of a `.py` file, or a function like `estimate(cell, goal)`."""
    search = finish(_search(maze, solver, order, **options))
    values: dict[str, Any] = summary(search)
    return SolveResult(**values, _drawn=(formats.Reading(search.maze), Finding.of(search)))


def compare(
    maze: LoadedMaze,
    solvers: Iterable[SolverChoice] | None = None,
    order: str = "NESW",
    *,
    diagonal: bool | None = None,
) -> list[SolveResult]:
    return [solve(maze, solver, order, diagonal=diagonal) for solver in _listed(maze, solvers)]


def steps(
    maze: LoadedMaze, solver: SolverChoice = "dfs", order: str = "NESW", **options: Any
) -> Iterator[Step]:
    """Each step in turn. The solver runs only a little ahead of the loop that asks for them."""
    return _steps_of(_search(maze, solver, order, **options))


def race(
    maze: LoadedMaze,
    solvers: Iterable[SolverChoice] | None = None,
    order: str = "NESW",
    *,
    diagonal: bool | None = None,
) -> None:
    """Open the window on a race, and return when it is closed."""
    from .window.shell.loop import open_window

    racers = [_solver(solver) for solver in _listed(maze, solvers)]
    if len(racers) > MOST_LANES:
        raise MazeError(f"the window races up to {MOST_LANES} solvers; compare takes any number")
    open_window("race", _reading_of(maze, diagonal), racers, parse_order(order))


def _picture(reading: formats.Reading, answer: Finding | None) -> _Picture:
    try:
        return finish(export(reading, "png", answer)).result(), {"width": _PICTURE_WIDTH}
    except MazeError:  # too large for a picture
        return None


def _steps_of(search: Search) -> Iterator[Step]:
    number = 0
    while number < search.steps or search.status is Status.RUNNING:
        if number == search.steps:
            search.advance(BATCH)
        else:
            yield Step(search, number := number + 1)


def _search(
    maze: LoadedMaze, solver: SolverChoice, order: str, diagonal: bool | None = None, **options: Any
) -> Search:
    if callable(heuristic := options.get("heuristic")):
        options["heuristic"] = function_heuristic(heuristic)
    elif heuristic is not None:
        options["heuristic"] = find_heuristic(str(heuristic))
    chosen = with_options(_solver(solver), **options)
    return Search(_reading_of(maze, diagonal).maze, chosen, parse_order(order))


def _reading_of(maze: LoadedMaze, diagonal: bool | None = None) -> formats.Reading:
    if not isinstance(maze, LoadedMaze):
        raise MazeError(
            f"{maze!r:.40} is no maze: make one with load, parse, from_grid or generate"
        )
    return replace(maze._reading, maze=overridden(maze._reading.maze, diagonal=diagonal))


def _solver(choice: SolverChoice) -> Solver:
    return function_solver(choice) if callable(choice) else find_solver(os.fspath(choice))


def _listed(maze: LoadedMaze, solvers: Iterable[SolverChoice] | None) -> Iterable[SolverChoice]:
    if solvers is None:
        return [racer.name for racer in racers_named_by(_reading_of(maze).maze)] or DEFAULT_RACERS
    return solvers.split(",") if isinstance(solvers, str) else solvers
