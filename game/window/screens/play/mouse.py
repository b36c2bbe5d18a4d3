"""Playing by the mouse alone: a click walks, and the figure can be dragged."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....draw.board import View
from ....draw.canvas import Point
from ....maze import Cell, Move, Tile
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .keyboard import stairs_from
from .live_run import LiveRun


def walk_to_click(live: LiveRun, cell: Cell) -> None:
    fog = live.run.fog
    if live.stage.maze.tile(cell) is not Tile.WALL or (fog and not fog.has_seen(cell)):
        live.walk_to(cell)


def offer_handle(ui: Ui, live: LiveRun, view: View, latest: Callable[[], View | None]) -> None:
    """On the figure and the cells round it. `latest` is the view after the camera has moved."""
    here = live.run.now.cell
    if not view.shows(here) or not view.has_sprites or not live.playing:
        return
    _, row, col = view.locate(here)
    xs, ys = zip(
        *(view.point(row + r, col + c) for r in (-1.5, 1.5) for c in (-1.5, 1.5)), strict=True
    )
    handle = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def drag(_: Point, point: Point) -> None:
        now = latest()
        if now and (cell := _cell_at(now, live.run.now.cell, point)) is not None:
            live.lead_to(cell)

    click, release = partial(_clicked_near, live, view, here), live.steering.release_mouse
    ui.control(Control("player", handle.clip(view.rect), click=click, drag=drag, release=release))


def _cell_at(view: View, here: Cell, point: Point) -> Cell | None:
    """A figure that stands upright is in front of the cell behind it."""
    x, y = view.upright(view.center(here), view.tile)
    is_on_figure = view.shows(here) and max(abs(point[0] - x), abs(point[1] - y)) < 0.36 * view.tile
    return here if is_on_figure else view.cell_at(point)


def _clicked_near(live: LiveRun, view: View, here: Cell, point: Point) -> None:
    """Where stairs lead both ways, the figure's upper half goes up and its lower half down."""
    cell, maze = _cell_at(view, here, point), live.stage.maze
    if cell is None or live.run.now.cell != here:
        return
    near = maze.neighbors(here)
    if cell != here and cell not in near and set(near).isdisjoint(maze.neighbors(cell)):
        walk_to_click(live, cell)  # it is close by, but behind a wall
    elif cell == here:
        ways = stairs_from(live.run) or ([Move.WAIT] if live.stage.rules.hunter else [])
        if ways:
            live.press(ways[0 if point[1] < view.upright(view.center(here), view.tile)[1] else -1])
