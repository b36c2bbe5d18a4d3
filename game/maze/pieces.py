"""What a level has besides its tiles: gems, a hunter, and whether every goal must be visited."""

import re
from dataclasses import dataclass

from ..text import listed
from .cells import Cell
from .hunter import Breed, Hunter
from .limits import MazeError
from .maze import Maze
from .rule_lines import RuleLines, with_lines

MAX_GEMS = 12
MAX_VISITS = 1000
"""The most goals under `visit: all`."""

PIECE_KEYS = ("gems", "hunter", "hunter-speed", "visit")


@dataclass(frozen=True)
class Pieces:
    gems: tuple[Cell, ...] = ()
    hunter: Hunter | None = None
    visit_all: bool = False

    def targets(self, maze: Maze) -> tuple[Cell, ...]:
        """The cells to visit before the level can end."""
        goals = sorted(maze.goals) if self.visit_all and len(maze.goals) > 1 else []
        return *self.gems, *goals

    def describe(self, maze: Maze) -> str:
        """`gems and a hunter`. Nothing, if a way to a goal is all that it takes."""
        kinds = {
            "gems": self.gems,
            "a hunter": self.hunter,
            "several goals to visit": len(self.targets(maze)) > len(self.gems),
        }
        return listed([kind for kind, present in kinds.items() if present])

    def options_to_drop(self, maze: Maze) -> str:
        """The options that leave a plain maze."""
        options = {
            "--walls-only": self.gems or self.hunter,
            "--visit any": len(self.targets(maze)) > len(self.gems),
        }
        return " ".join(option for option, needed in options.items() if needed)


def read_pieces(maze: Maze) -> Pieces:
    lines = RuleLines(maze, PIECE_KEYS)
    return Pieces(_read_gems(lines), _read_hunter(lines), _read_visit(lines))


def piece_lines(maze: Maze, pieces: Pieces) -> dict[str, str]:
    """The header lines that `read_pieces` reads as these pieces."""

    def place(cell: Cell) -> str:
        return maze.label(cell).strip("()")

    lines = {"gems": " ".join(map(place, pieces.gems)), "visit": "all" if pieces.visit_all else ""}
    if pieces.hunter:
        lines["hunter"] = f"{pieces.hunter.breed} at {place(pieces.hunter.start)}"
        lines["hunter-speed"] = str(pieces.hunter.speed)
    return lines


def overridden(maze: Maze, *, walls_only: bool = False, visit: str | None = None) -> Maze:
    """The maze as `--walls-only` and `--visit` leave it."""
    if visit not in (None, "any", "all"):
        raise MazeError(f"visit is 'any' or 'all', not {visit!r:.30}")
    if walls_only:
        maze = with_lines(maze, set(PIECE_KEYS) - {"visit"}, {})
    return (
        with_lines(maze, ["visit"], {"visit": "" if visit == "any" else visit}) if visit else maze
    )


def without_pieces(maze: Maze) -> Maze:
    """The plain maze, in which any goal will do."""
    return with_lines(maze, PIECE_KEYS, {})


def _read_gems(lines: RuleLines) -> tuple[Cell, ...]:
    text = lines.text("gems")
    gems = lines.cells("gems", text, MAX_GEMS) if text else []
    for gem in gems:
        if gem in lines.maze.goals:
            raise lines.error("gems", f"{lines.maze.label(gem)} is a goal")
        if gems.count(gem) > 1:
            raise lines.error("gems", f"{lines.maze.label(gem)} is named twice")
    return tuple(gems)


def _read_hunter(lines: RuleLines) -> Hunter | None:
    text = lines.text("hunter").lower()
    if not text:
        return None
    match = re.fullmatch(rf"({'|'.join(Breed)})[\s,]*(?:at)?(.*)", text)
    if not match:
        raise lines.error("hunter", "write `simple at ROW,COL` or `tracker at ROW,COL`")
    breed = Breed(match[1])
    (start,) = lines.cells("hunter", match[2], 1)
    speed = lines.whole("hunter-speed") if lines.values.get("hunter-speed") else breed.usual_speed
    return Hunter(breed, start, speed)


def _read_visit(lines: RuleLines) -> bool:
    text, goals = lines.text("visit").lower(), len(lines.maze.goals)
    if text not in ("", "any", "all"):
        raise lines.error("visit", "write `any` or `all`")
    if text == "all" and goals > MAX_VISITS:
        cause = f"{goals:,} goals are past the limit of {MAX_VISITS:,}; use --visit any"
        raise lines.error("visit", cause)
    return text == "all"
