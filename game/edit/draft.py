"""A maze that is being edited: its history, its file, and whether it holds unsaved work."""

import hashlib
import json
import time
import uuid
from pathlib import Path
from typing import NamedTuple

from ..formats import Reading
from ..maze import Maze
from ..text import printable
from .changes import Change
from .reshaping import check_sides
from .revising import Edit


def digest(maze: Maze) -> str:
    """The same for two mazes that make the same file. Kept drafts hold it: never change it."""
    header = sorted((key, printable(value).strip()) for key, value in maze.header.items())
    everywhere = maze.stairs_everywhere and maze.layers > 1
    facts = [maze.tiles.shape, maze.start, sorted(maze.goals), everywhere, header]
    result = hashlib.sha256(json.dumps(facts).encode())
    result.update(maze.tiles.data)
    return result.hexdigest()[:20]


class Origin(NamedTuple):
    """Where a draft comes from, and where it goes."""

    name: str
    digest: str
    """Of the maze as it was opened, or last saved."""
    source: Path | None = None
    """The file that it was opened from."""
    path: Path | None = None
    """Its own file: the source, until it has been saved as another."""


class Draft:
    def __init__(self, maze: Maze, origin: Origin, key: str = "", edited: float = 0) -> None:
        self.maze, self.origin = maze, origin
        self.key = key or uuid.uuid4().hex
        self.edited = edited
        """When it was last changed, in seconds since 1970."""
        self.saving = False
        """Whether it is being written now. A second save must not overtake the first."""
        self._digest = digest(maze)
        self._done: list[Change] = []
        self._undone: list[Change] = []
        self._topic = ""

    @classmethod
    def of(cls, reading: Reading) -> "Draft":
        maze, path = reading.maze, reading.path.absolute() if reading.path else None
        check_sides(maze.rows, maze.cols)
        return cls(maze, Origin(path.name if path else reading.name, digest(maze), path, path))

    @property
    def name(self) -> str:
        return self.maze.title.strip() or self.origin.name or "Untitled"

    @property
    def reading(self) -> Reading:
        return Reading(self.maze, self.origin.name, self.origin.path)

    @property
    def unsaved(self) -> bool:
        """A maze that has only been looked at, or whose edits are all undone, holds no work."""
        return self._digest != self.origin.digest

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def edit(self, edit: Edit, topic: str = "") -> None:
        """Edits in a row on one topic, such as the letters of a title, are undone together."""
        before, after = self.maze, edit(self.maze)
        if (change := Change.between(before, after)).is_empty:
            return
        if topic and topic == self._topic:
            change = Change.between(self._done.pop().reverse.apply(before), after)
        self._done.append(change)
        self._undone.clear()
        self._become(after, topic)

    def undo(self) -> Change | None:
        """Returns what that has changed, or None if there was nothing to undo."""
        return self._take_back(self._done, self._undone)

    def redo(self) -> Change | None:
        return self._take_back(self._undone, self._done)

    def _take_back(self, source: list[Change], target: list[Change]) -> Change | None:
        if not source:
            return None
        target.append(change := source.pop().reverse)
        self._become(change.apply(self.maze))
        return change

    def _become(self, maze: Maze, topic: str = "") -> None:
        self.maze, self._digest, self._topic, self.edited = maze, digest(maze), topic, time.time()

    def saved_as(self, path: Path, maze: Maze) -> None:
        """That state of it is in that file now. It may have been edited further meanwhile."""
        self.origin = Origin(path.name, digest(maze), self.origin.source, path)
        self._topic = ""
