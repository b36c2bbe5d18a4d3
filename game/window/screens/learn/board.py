"""Learn's board: one floor flat, all floors as a tower, or a floor for each set of things held."""

import itertools
from collections.abc import Callable
from enum import Enum

from pygame import Rect

from ....draw.board import View
from ....draw.canvas import Point
from ....draw.held_floors import HeldFloors, HeldPicture, has_things_to_hold
from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Font
from ....draw.tower import FloorView, TowerScene
from ....maze import Cell, Maze, floor_name
from ....search import Graph, LevelGraph, Moment, State
from ...widgets.keys import Binding
from ...widgets.tower import TowerViewport
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport

Paint = Callable[[View], object]

_OVERVIEW = 132  # units
_MINIMAP_CORNER = 150  # units, with its button


class BoardKind(Enum):
    FLAT = "flat view"
    TOWER = "tower view"
    HELD = "state space"


class LearnBoard:
    """In each frame call `place`, and then `draw`."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.viewport = maze, BoardViewport(maze)
        self.tower = TowerViewport(self.viewport)
        self.wanted = BoardKind.FLAT
        self._kept_in_view: Cell | None = None
        self.flat_view: View | None = None
        self._scene: TowerScene | None = None

    @property
    def _shows_tower(self) -> bool:
        return self.wanted is BoardKind.TOWER and self.maze.layers > 1

    def keep_in_view(self, cell: Cell) -> None:
        """While zoomed in, go after a cell that is new. Otherwise the user is free to pan."""
        if cell != self._kept_in_view:
            self._kept_in_view = cell
            self.tower.keep_in_view(cell)

    def bindings(self) -> list[Binding]:
        shown = self.tower if self._shows_tower else self.viewport
        follow = Binding("follow the agent", {"f": self.viewport.toggle_following})
        return [*shown.bindings(), *[follow] * (self.maze.layers > 1)]

    def place(self, ui: Ui, room: Rect, click: Callable[[Cell], object] | None = None) -> None:
        room, self.flat_view, self._scene = room.copy(), None, None
        if self._shows_tower:
            self._scene = self.tower.scene(ui, room, click=click)
            return
        if self.maze.layers > 1:
            side = cut_right(room, min(ui.px(_OVERVIEW), room.w // 4), ui.px(8))
            head, flat = cut_top(side, ui.px(28), ui.px(4)), self.viewport
            place, tip = cut_right(head, head.h), "Follow the agent (F)"
            toggle, is_on = flat.toggle_following, flat.following
            ui.button(place, "", toggle, icon="follow", selected=is_on, tip=tip)
            ui.text(floor_name(flat.layer), head.move(ui.px(4), 0), Font.STRONG)
            self._scene = self.tower.overview(ui, side)
        cut_top(room, ui.px(18))
        cut_left(room, _ruler_width(ui, self.maze.rows))
        self.flat_view = self.viewport.view(ui, room, click=click)
        _draw_rulers(ui, self.flat_view)

    def cell_at(self, point: Point) -> Cell | None:
        shown = self.flat_view or self._scene
        return shown.cell_at(point) if shown else None

    def draw(self, ui: Ui, paint: Paint, paint_small: Paint) -> None:
        """`paint_small` is for the minimap, and for the tower beside a flat floor."""
        view, scene = self.flat_view, self._scene

        def paint_overview(floor: FloorView) -> None:
            paint_small(floor)
            if floor.layer == self.viewport.layer:
                floor.frame((0, 0), (self.maze.rows - 1, self.maze.cols - 1), ui.theme.text)

        if scene:
            scene.draw(paint_overview if view else paint)
        if view:
            paint(view)
            self._draw_minimap(ui, view, paint_small)
        elif scene:
            self.tower.draw_controls(ui, scene)

    def _draw_minimap(self, ui: Ui, view: View, paint: Paint) -> None:
        """Unless it would cover the cell that is kept in sight, or a neighbour."""
        side = ui.px(_MINIMAP_CORNER) + 1.5 * view.tile
        corner = Rect(0, 0, side, side).move_to(topright=view.rect.topright)
        if self._kept_in_view is None or not corner.collidepoint(view.center(self._kept_in_view)):
            self.viewport.draw_minimap(ui, view, paint)


class HeldBoard:
    """The tower of a level's states. It grows while the search meets new sets of things."""

    def __init__(self, floors: HeldFloors) -> None:
        self.floors = floors
        self.tower = TowerViewport(BoardViewport(self.floors.sketch()))
        self._scene: TowerScene | None = None
        self._followed: int | None = None

    @classmethod
    def of(cls, graph: Graph) -> "HeldBoard | None":
        if not isinstance(graph, LevelGraph) or not has_things_to_hold(graph):
            return None
        floors = HeldFloors(graph)
        return cls(floors) if floors.catch_up() else None

    def catch_up(self) -> None:
        if self.floors.catch_up():
            before, self.tower = self.tower, TowerViewport(BoardViewport(self.floors.sketch()))
            self.tower.take_look(before)
            self._followed = None

    def place(self, ui: Ui, room: Rect, click: Callable[[Cell], object]) -> None:
        size = self.floors.maze.size
        self._scene = self.tower.scene(ui, room, click=lambda spot: click(spot % size))

    def spot_at(self, point: Point) -> Cell | None:
        return self._scene.cell_at(point) if self._scene else None

    def follow(self, state: State) -> None:
        """Open its floor, if that is another than last time: the user may have picked one since."""
        if (layer := self.floors.layer_of(state)) != self._followed:
            self._followed = self.tower.flat.layer = layer

    def draw(self, ui: Ui, moment: Moment, state: State, framed: Cell | None) -> None:
        assert self._scene
        picture = HeldPicture(self.floors, moment, state)
        picture.draw(self._scene)
        for view in self._scene.views.values() if framed is not None else ():
            view.outline(framed or 0, ui.theme.text)
        self.tower.draw_controls(ui, self._scene, picture.captions())


def _ruler_width(ui: Ui, count: int) -> int:
    return ui.width(str(count - 1), Font.MONO_SMALL) + ui.px(8)


def _draw_rulers(ui: Ui, view: View) -> None:
    """Row and column numbers, as many as there is room for. Those under the mouse are lit."""
    _, rows, cols = view.shape
    area, high = view.area, ui.px(16)
    under = view.cell_at(ui.mouse)
    _, lit_row, lit_col = (None,) * 3 if under is None else view.locate(under)
    wide = _ruler_width(ui, cols)
    for col in _numbers(area.left - view.origin[0], area.w, view.tile, wide):
        place = Rect(view.point(0, col)[0] - wide / 2, area.top - high - ui.px(2), wide, high)
        color = ui.theme.text if col == lit_col else ui.theme.muted
        ui.text(str(col), place, Font.MONO_SMALL, color, "center")
    wide = _ruler_width(ui, rows)
    for row in _numbers(area.top - view.origin[1], area.h, view.tile, high - ui.px(2)):
        place = Rect(area.left - wide - ui.px(5), view.point(row, 0)[1] - high / 2, wide, high)
        color = ui.theme.text if row == lit_row else ui.theme.muted
        ui.text(str(row), place, Font.MONO_SMALL, color, "midright")


def _numbers(first: int, length: int, tile: float, room: int) -> list[int]:
    """Round numbers, `room` pixels or more apart, whose tiles' middles are within the stretch."""
    strides = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    stride = next(n for n in strides if n * tile >= room * (1 if n == 1 else 1.5))
    numbers = range(int(first / tile) // stride * stride, int((first + length) / tile) + 1, stride)
    return [number for number in numbers if first <= (number + 0.5) * tile <= first + length]
