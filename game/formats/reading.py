"""What goes into reading a maze, and what comes out."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..maze import Maze, Position
from .legends import FAMILIES, Legend
from .printing import NATIVE, Symbols


@dataclass(frozen=True)
class ReadOptions:
    """What the user says about a file: `--start`, `--goal`, `--legend` and so on."""

    start: Position | None = None
    goal: Position | None = None
    legend: str | None = None
    """Such as `wall=W,start=o,goal=*`."""
    index: int | None = None
    """Which of a file's several mazes, from 1."""
    walls_only: bool = False
    visit: str | None = None
    diagonal: bool | None = None
    size: tuple[int, ...] | None = None
    """The rows and columns, perhaps after the layers, in place of a size line."""


@dataclass(frozen=True)
class Source:
    """All that it takes to read the same file again, perhaps with other options."""

    data: bytes | str = field(repr=False)
    name: str = ""
    options: ReadOptions = ReadOptions()
    path: Path | None = None


@dataclass(frozen=True, eq=False)
class PictureFit:
    """Where a maze's tiles lie in the picture that it was read from."""

    data: bytes = field(repr=False)
    row_edges: NDArray[np.intp]
    """The pixel at which each row of tiles begins, and then where the last one ends."""
    col_edges: NDArray[np.intp]
    turn: float
    """The degrees by which the picture was turned first, anticlockwise."""
    light_walls: bool


@dataclass(frozen=True)
class Reading:
    """A maze, and where it came from."""

    maze: Maze
    name: str = ""
    """The file or level as the user named it."""
    path: Path | None = None
    """None unless it came from a file of the user's."""
    note: str = ""
    """One line on how it was read: its size, which symbol is wall, the start and the goals."""
    symbols: Symbols = NATIVE
    """The symbols to print it in."""
    legend: Legend = FAMILIES[0]
    """The symbols that the file itself has."""
    rooms: bool = False
    """Whether the file drew rooms. One move from room to room is then two moves in `maze`."""
    count: int = 1
    """How many mazes the file holds."""
    source: Source | None = None
    """Kept only for a picture or where there are several mazes, to read it another way."""
    picture: PictureFit | None = None
    challenge: str | None = None
    """None unless it came from a share code. Else the moves of the sender's run, if it has one."""

    @property
    def note_for_window(self) -> str:
        """Without the options that it names, which are advice for the terminal."""
        return re.sub(r" \(--.*?\)", "", self.note)
