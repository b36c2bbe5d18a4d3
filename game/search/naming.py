"""From what a user or a level writes, such as `astar:weight=2:ties=fifo`, to a solver."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..maze import Maze, MazeError
from ..text import listed, printable
from .algorithms.frontiers import Ties
from .estimates import HEURISTICS
from .race import MOST_LANES
from .registry import SOLVERS
from .solver import Heuristic, Promise, Solver, SolverOptions

MAX_WEIGHT = 100
_OTHER_NAMES = {"ucs": "dijkstra"}
_BEFORE_OPTION = re.compile(r":(?=\s*[A-Za-z-]+\s*=)")  # so a drive's colon stays in its path

FindHeuristic = Callable[[str], Heuristic]


def built_in_heuristic(name: str) -> Heuristic:
    """A level may come from anyone, so it can name a heuristic of ours but never a file."""
    if name.lower() not in HEURISTICS:
        choices = ", ".join(HEURISTICS)
        raise MazeError(f"there is no heuristic called '{printable(name)}': choose from {choices}")
    return HEURISTICS[name.lower()]


def solver_called(text: str, find_heuristic: FindHeuristic = built_in_heuristic) -> Solver | None:
    """By its name, or as the results spell it: `astar`, `A*`, `Wall follower`. None if no
    built-in solver has that name, and a MazeError if its options are bad."""
    name, _, rest = text.partition(":")
    name = _OTHER_NAMES.get(name.strip().lower(), name.strip().lower())
    solver = next((s for s in SOLVERS.values() if name in (s.name, s.label.lower())), None)
    if solver is None or not rest:
        return solver
    options: dict[str, Any] = {}
    for option in _BEFORE_OPTION.split(rest):
        key, equals, value = (part.strip() for part in option.partition("="))
        if not equals:
            raise MazeError(f"write an option as in astar:weight=2, not '{printable(option)}'")
        if (key := key.lower()) in options:
            raise MazeError(f"{solver.name} is given {key} twice")
        options[key] = find_heuristic(value) if key == "heuristic" else value
    return with_options(solver, **options)


def with_options(solver: Solver, **changes: Any) -> Solver:
    """The solver with these options too. A heuristic is a Heuristic, or None for the default."""
    if not changes:
        return solver
    if unknown := [key for key in changes if key not in solver.option_names]:
        takes = f"only {listed(list(solver.option_names))}" if solver.option_names else "no options"
        raise MazeError(printable(f"{solver.family} takes {takes}, so it can't have {unknown[0]}"))
    if "weight" in changes:
        changes["weight"] = _weight(str(changes["weight"]))
    if "ties" in changes:
        changes["ties"] = _ties(str(changes["ties"]))
    plain, options = SOLVERS[solver.family], solver.options._replace(**changes)
    written, shown = _spelled(options)
    is_safe = options.weight <= 1 and options.heuristic in (None, HEURISTICS["zero"])
    return replace(
        plain,
        name=":".join([plain.name, *written]),
        label=" ".join([plain.label, *shown]),
        promise=plain.promise if is_safe else Promise.NOTHING,
        options=options,
        file=options.heuristic.file if options.heuristic else None,
    )


def _spelled(options: SolverOptions) -> tuple[list[str], list[str]]:
    """Each option that is not the default, as it is typed and as a label shows it."""
    (weight, heuristic, ties), parts = options, {}
    if weight != 1:
        parts[f"weight={weight:g}"] = f"×{weight:g}"
    if heuristic:
        short = heuristic.file.name if heuristic.file else heuristic.name
        parts[f"heuristic={heuristic.name}"] = printable(short)
    if ties is not Ties.LOW_H:
        parts[f"ties={ties}"] = ties.upper()
    return list(parts), list(parts.values())


def _weight(text: str) -> float:
    is_number = re.fullmatch(r"[0-9]{1,3}(\.[0-9]{0,2}0*)?|\.[0-9]{1,2}", text)
    if not is_number or float(text) > MAX_WEIGHT:
        wanted = f"a number from 0 to {MAX_WEIGHT} with up to two decimals, such as 1.5"
        raise MazeError(f"'{printable(text)}' is no weight: give {wanted}")
    return float(text)


def _ties(text: str) -> Ties:
    if text.lower() not in list(Ties):
        raise MazeError(f"'{printable(text)}' is no rule for ties: choose from {', '.join(Ties)}")
    return Ties(text.lower())


def racers_named_by(maze: Maze) -> list[Solver]:
    """The solvers of its `solvers:` line, if it has one."""
    line, racers = maze.header.get("solvers", ""), {}
    try:
        for name in filter(str.strip, line.split(",")):
            if (solver := solver_called(name)) is None:
                raise MazeError(f"choose from {', '.join(SOLVERS)}")
            racers[solver.name] = solver
        if len(racers) > MOST_LANES:
            raise MazeError(f"a race has up to {MOST_LANES} solvers")
    except MazeError as error:
        raise MazeError(printable(f"the rule `solvers: {line[:60]}`: {error}")) from None
    return list(racers.values())
