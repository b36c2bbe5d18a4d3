"""From the name that a user types to a solver, and from a user's solver back to its file."""

import os
from collections.abc import Iterable
from pathlib import Path

from ...maze import MazeError
from ...search import SOLVERS, Solver, solver_called
from ...text import printable


def find_solver(name: str, *, quiet: bool = False) -> Solver:
    """A built-in solver, or the one in a `.py` file. If `quiet`, what it prints is dropped."""
    if solver := solver_called(name):
        return solver
    if not name.lower().endswith(".py"):
        choices = f"choose from {', '.join(SOLVERS)}, or give the path of a .py file"
        raise MazeError(f"there is no solver called '{printable(name)}': {choices}")
    path = os.path.expanduser(name)  # noqa: PTH111  # no shell expands the ~ in `bfs,~/mine.py`
    if not os.path.isfile(path):  # noqa: PTH113  # unlike Path's, it never raises
        raise MazeError(f"{printable(name)}: there is no such file")
    from .user_solver import user_solver  # here, so that `solve` starts sooner

    return user_solver(name, Path(path).absolute(), quiet=quiet)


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
