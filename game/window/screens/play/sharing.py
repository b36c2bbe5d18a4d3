"""Putting a challenge on the clipboard."""

from ....formats.share_code import write_code
from ....generators import HEADER_KEYS
from ....maze import Maze
from ....play import Run, read_rules
from ....play.puzzles import PUZZLE_HEADER_KEYS
from ...shell.app import App
from ...widgets import clipboard

_LEFT_OUT = {*HEADER_KEYS, *PUZZLE_HEADER_KEYS, "order", "bonus"}
"""How a level was made, and its place on the map, would only make its code longer."""


def copy_level(app: App, maze: Maze) -> None:
    """A level with its rules, and no score to beat."""
    read_rules(maze)  # a faulty rule is the sender's to mend
    clipboard.copy(write_code(maze))
    app.toast("Challenge copied. A friend pastes it into Mazerace with Ctrl+V, and plays it.")


def copy_challenge(app: App, run: Run, world: str) -> None:
    """The level in the art of this world and, if the run is won, that run as the one to beat."""
    lines = {key: line for key, line in run.stage.maze.header.items() if key not in _LEFT_OUT}
    maze = run.stage.maze.with_header(lines | {"world": world})
    if not run.won:
        copy_level(app, maze)
        return
    clipboard.copy(write_code(maze, run.moves))
    app.toast("Challenge copied. A friend pastes it into Mazerace, and races your ghost.")
