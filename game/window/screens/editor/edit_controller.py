"""The draft on its board: the chosen tool, the cursor, and the stroke that is being made."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ....draw.board import View
from ....draw.canvas import Point
from ....edit import Draft
from ....edit.changes import Change
from ....edit.pieces import all_pieces
from ....edit.revising import Edit, with_lines
from ....edit.strokes import COLOURED, Brush, Mode, Stroke, Tool, modes_of
from ....maze import Cell, Colour, Maze, MazeError
from ...shell.app import App
from ...widgets.tower import TowerViewport
from ...widgets.viewport import BoardViewport

T = TypeVar("T")

_BACK_UP = 1.0  # seconds between the copies of a stroke that goes on and on


def next_of(options: Sequence[T], chosen: T, way: int = 1) -> T:
    """The first comes after the last."""
    return options[(options.index(chosen) + way) % len(options)]


class EditController:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft = app, draft
        self.maze = draft.maze
        """As it is on show: with the stroke so far."""
        self.tool: Tool | None = Tool.WALL
        """None while Pan is chosen."""
        self._modes: dict[tuple[Mode, ...], Mode] = {}
        self.brush = Brush()
        self.stroke: Stroke | None = None
        self.viewport = BoardViewport(self.maze)
        self.tower = TowerViewport(self.viewport)
        self.tower.is_shown = False
        self.spot = self.maze.locate(self.maze.start)[1:]
        """The row and column of the keyboard's cursor."""
        self.by_keyboard = False
        self._dragging = False
        self._behind = False  # whether `maze` has yet to catch up with the stroke
        self._since_copy = 0.0

    @property
    def view(self) -> View | None:
        return self.tower.view

    @property
    def cursor(self) -> Cell:
        return self.maze.cell((self.viewport.layer, *self.spot))

    @property
    def modes(self) -> tuple[Mode, ...]:
        return modes_of(self.tool) if self.tool else ()

    @property
    def mode(self) -> Mode | None:
        """The tools that paint share theirs."""
        return self._modes.get(self.modes, self.modes[0]) if self.modes else None

    def pick(self, tool: Tool | None, mode: Mode | None = None) -> None:
        """The focus goes back to the board, so that the arrows move the cursor."""
        self.finish()
        self.tool, self.app.controls.focus = tool, None
        if mode:
            self._modes[self.modes] = mode

    def next_mode(self) -> None:
        if self.mode:
            self.pick(self.tool, next_of(self.modes, self.mode))

    def pick_colour(self, colour: Colour) -> None:
        self.pick(self.tool)
        self.brush = self.brush._replace(colour=colour)

    def change_cost(self, way: int) -> None:
        """From 2 to 9, and round again: plain floor costs 1."""
        self.finish()
        self.brush = self.brush._replace(cost=(self.brush.cost - 2 + way) % 8 + 2)

    def next_brush(self) -> None:
        if self.tool is Tool.COST:
            self.change_cost(1)
        elif self.tool in COLOURED:
            self.pick_colour(next_of(list(Colour), self.brush.colour))

    def edit(self, edit: Edit, topic: str = "") -> None:
        self.finish()
        self.draft.edit(edit, topic)
        self._publish()

    def set_line(self, key: str, text: str) -> None:
        """One of the header, such as the title."""
        self.edit(partial(with_lines, lines={key: text.lstrip()}), key)

    def undo(self) -> None:
        self.finish()
        self._reveal(self.draft.maze, self.draft.undo())

    def redo(self) -> None:
        self.finish()
        self._reveal(self.draft.maze, self.draft.redo())

    def _reveal(self, before: Maze, change: Change | None) -> None:
        """Turn to the floor on which the change is, so that no undo goes unseen."""
        self._publish()
        if change and change.cells is not None:
            moved = [cell for cell, _ in set(all_pieces(before)) ^ set(all_pieces(self.maze))]
            cells = [*change.cells[:1].tolist(), *change.cells[-1:].tolist(), *sorted(moved)]
            layers = [self.maze.locate(cell)[0] for cell in cells]
            if layers and self.viewport.layer not in layers:
                self.viewport.show_floor(layers[0])

    def _publish(self) -> None:
        """Show the draft, keep a copy of it, and make it the maze that other tabs get."""
        self._show(self.draft.maze)
        self.app.drafts.back_up(self.draft)
        self.app.set_maze(self.draft.reading)

    def _show(self, maze: Maze) -> None:
        before, self.maze, old = self.maze, maze, self.viewport
        if maze.tiles.shape == before.tiles.shape:
            if maze is not before:
                old.board.show(maze)
            return
        self.viewport = BoardViewport(maze)
        self.viewport.show_floor(old.layer)
        old_tower, self.tower = self.tower, TowerViewport(self.viewport)
        self.tower.take_look(old_tower)
        if (maze.rows, maze.cols) == (before.rows, before.cols):
            self.viewport.camera = self.viewport.board.camera = replace(old.camera)
        else:
            self.spot = min(self.spot[0], maze.rows - 1), min(self.spot[1], maze.cols - 1)

    def begin(self, cell: Cell) -> None:
        self.finish()
        if self.tool and self.mode:
            self.stroke = Stroke(self.draft.maze, self.tool, self.mode, cell, self.brush)
            self._behind, self._since_copy = True, 0

    def reach(self, cell: Cell, source: Cell | None = None) -> None:
        if self.stroke and self.maze.locate(cell)[0] != self.maze.locate(self.stroke.first)[0]:
            self.finish()
        if self.stroke:
            self.stroke.reach(cell, source)
            self._behind = True

    def finish(self) -> None:
        """Make the stroke an edit. One that can't be done says why."""
        stroke, self.stroke = self.stroke, None
        if stroke:
            try:
                self.draft.edit(lambda _: stroke.result)
            except MazeError as error:
                self.app.toast(str(error), error=True)
            self._publish()

    def cancel(self) -> None:
        self.stroke = None
        self._publish()

    def update(self, seconds: float) -> None:
        """The stroke is worked out once a frame, however often the mouse reports."""
        if not self.stroke:
            return
        if self._behind:
            self._behind = False
            with suppress(MazeError):  # it may yet be dragged on to a better place
                self._show(self.stroke.result)
        self._since_copy += seconds
        if self._since_copy >= _BACK_UP:
            self._since_copy = 0
            self.app.drafts.back_up(self.draft, self.maze)

    def drag(self, before: Point, after: Point) -> None:
        """Only the part of the way that lies over the maze counts."""
        if self.view is None:
            return
        area, self.by_keyboard = self.view.area, False
        inside = area.clipline(before, after)
        source, cell = (self.view.cell_at(point) for point in inside or (after, after))
        if source is not None and not self._dragging:
            self.begin(source)
            self._dragging = True
        if self.stroke and self.stroke.mode is not Mode.PEN:
            x = max(area.left, min(area.right - 1, after[0]))
            y = max(area.top, min(area.bottom - 1, after[1]))
            source, cell = None, self.view.cell_at((x, y))
        if cell is not None:
            # Within the maze the pen goes on from its last cell, even if the camera has moved.
            self.reach(cell, None if area.collidepoint(before) else source)
            self.spot = self.maze.locate(cell)[1:]

    def release(self) -> None:
        self._dragging = False
        self.finish()
