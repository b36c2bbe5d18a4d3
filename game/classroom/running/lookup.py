"""From the name that a user types to a solver, and from a user's solver back to its file."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ...maze import MazeError
from ...search import SOLVERS, Heuristic, Solver, solver_called
from ...search.naming import built_in_heuristic, with_options
from ...text import printable


def find_solver(name: str, *, quiet: bool = False) -> Solver:
    """A built-in solver, with any options, or the one in a `.py` file. If `quiet`, what a user's
    file prints is dropped."""
    if solver := solver_called(name, partial(find_heuristic, quiet=quiet)):
        return solver
    if not name.lower().endswith(".py"):
        choices = f"choose from {', '.join(SOLVERS)}, or give the path of a .py file"
        if ".py:" in name.lower():
            choices = "only a built-in solver takes options"
        raise MazeError(f"there is no solver called '{printable(name)}': {choices}")
    from .user_solver import user_solver  # here, so that `solve` starts sooner

    return user_solver(name, python_file(name), quiet=quiet)


def find_heuristic(name: str, *, quiet: bool = False) -> Heuristic:
    """A built-in heuristic, or the `estimate` in a `.py` file."""
    if not name.lower().endswith(".py"):
        try:
            return built_in_heuristic(name)
        except MazeError as error:
            raise MazeError(f"{error}, or give the path of a .py file") from None
    from .user_heuristic import file_heuristic

    return file_heuristic(name, python_file(name), quiet=quiet)


def solver_estimating_by(path: Path) -> Solver:
    """A* with the `estimate` in this file."""
    return with_options(SOLVERS["astar"], heuristic=find_heuristic(str(path)))


def python_file(name: str) -> Path:
    path = os.path.expanduser(name)  # noqa: PTH111  # no shell expands the ~ in `bfs,~/mine.py`
    if not os.path.isfile(path):  # noqa: PTH113  # unlike Path's, it never raises
        raise MazeError(f"{printable(name)}: there is no such file")
    return Path(path).absolute()


class SaveWatcher:
    """Tells when the file of any of these solvers has been saved. Cheap enough for every frame."""

    def __init__(self, solvers: Iterable[Solver]) -> None:
        self._stamps = {solver.file: _stamp(solver.file) for solver in solvers if solver.file}

    def saved(self) -> bool:
        """True once for each save. A new Search then runs the new code."""
        now = {path: _stamp(path) or stamp for path, stamp in self._stamps.items()}
        before, self._stamps = self._stamps, now
        return now != before


def _stamp(path: Path) -> tuple[int, int] | None:
    """None while the file is missing or empty, as it is for an instant when an editor saves it."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status.st_size else None
