"""What a generator is, and what a phase of the work on a maze is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..machine import Work
from ..maze import MAX_CELLS
from .work_grid import Floor, WorkGrid


class WorkingData(Enum):
    """What a piece of work keeps, which decides how it is shown. The value is its heading."""

    NONE = "PHASES"
    STACK = "STACK, top first"
    CHAMBERS = "STACK of chambers, top first"
    QUEUE = "QUEUE, front first"
    FRONTIER = "FRONTIER, in no order"
    DEAD_ENDS = "DEAD ENDS, in no order"
    WALK = "WALK, newest first"
    SETS = "SETS along this row"
    WINGS = "QUEUE of the floods, front first"


class Script(NamedTuple):
    """What a watcher is told about a piece of work."""

    title: str
    working_data: WorkingData
    lines: Mapping[str, str]
    """Its pseudocode. After each step, `WorkGrid.line` is the key of the line that ran."""


class Phase(NamedTuple):
    script: Script
    steps: float
    """About how many it will take."""
    body: Iterable[bool | None]


@dataclass(frozen=True)
class Generator:
    label: str
    """As shown to people: `Prim`. Commands take it in lower case."""
    motto: str
    """What its mazes look like, in a few words."""
    script: Script
    carve: Callable[[WorkGrid, Floor], Work[None]]
    """Makes one floor out of solid wall."""
    steps: Callable[[Floor], float]
    """About how many a floor takes."""
    perfect: bool = True
    """Whether it joins all rooms with exactly one route between any two. If not, it may leave any
    pattern of tiles, and a later phase joins up the pieces."""
    keeps_to_outline: bool = False
    """Whether it joins just the rooms of `WorkGrid.rooms`. If not, a later phase trims it."""
    longest_side: int = MAX_CELLS
    """On one layer. The work grows with its square, so on four layers it is half as long."""
