"""A board that people can zoom, pan and page through by floor."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...draw.board import Board, View
from ...draw.camera import Camera
from ...draw.canvas import Point
from ...draw.terrain import DrawableMaze
from ...maze import Cell, locate
from .controls import Control
from .keys import ARROWS, Action, Binding
from .ui import Ui

_ZOOM_KEY, ZOOM_NOTCH = 1.5, 1.25
_MINIMAP = 96  # units


def zoom_and_pan_bindings(
    zoom: Callable[[float], object], pan: Callable[[float, float], object], by_mouse: str
) -> list[Binding]:
    """`zoom` gets a factor, and `pan` the shares of the view's width and height to drag it by."""
    zooms = {"ctrl++": partial(zoom, _ZOOM_KEY), "ctrl+-": partial(zoom, 1 / _ZOOM_KEY)}
    pans = {f"ctrl+{key}": partial(pan, -dx / 8, -dy / 8) for key, (dx, dy) in ARROWS.items()}
    return [
        Binding("zoom (or the wheel)", zooms, repeats=True, shown_as="Ctrl + −"),
        Binding(f"pan (or {by_mouse})", pans, repeats=True, shown_as="Ctrl ←↑↓→"),
    ]


class BoardViewport:
    """Several views of one viewport share its camera, unless they bring their own."""

    def __init__(self, shown: DrawableMaze | Board) -> None:
        self.board = shown if isinstance(shown, Board) else Board(shown)
        self.camera, drawable = self.board.camera, self.board.drawable
        self.layers = len(drawable.tiles)
        self.layer: int = (drawable.start or 0) // drawable.tiles[0].size
        self.following = True
        """True until the user picks a floor. What there is to follow is the screen's to say."""
        self.rect = Rect(0, 0, 1, 1)

    def show(self, drawable: DrawableMaze) -> None:
        """Another maze of the same size, or the same one after it has been edited."""
        self.board.show(drawable)

    def keep_in_view(self, cell: Cell) -> None:
        _, row, col = locate(cell, self.board.drawable.tiles.shape)
        self.camera.keep_in_view(self.rect, row, col)

    def show_floor(self, layer: int) -> None:
        self.layer = max(0, min(self.layers - 1, layer))
        self.following = False

    def change_floor(self, way: int) -> None:
        self.show_floor(self.layer + way)

    def toggle_following(self) -> None:
        self.following = not self.following

    def floor_bindings(self) -> list[Binding]:
        floors = {"pgup": partial(self.change_floor, 1), "pgdn": partial(self.change_floor, -1)}
        return [Binding("floor", floors, hint=True, repeats=True)] if self.layers > 1 else []

    def bindings(self) -> list[Binding]:
        whole = {"0": self.camera.fit, "ctrl+0": self.camera.fit}
        return [
            *self.floor_bindings(),
            *zoom_and_pan_bindings(self._zoom, self._pan, "drag"),
            Binding("see the whole maze", whole, shown_as="0"),
        ]

    def _zoom(self, factor: float) -> None:
        self.camera.zoom(self.rect, factor)

    def _pan(self, dx: float, dy: float) -> None:
        self.camera.pan(self.rect, dx * self.rect.w, dy * self.rect.h)

    def view(
        self,
        ui: Ui,
        rect: Rect,
        layer: int | None = None,
        *,
        click: Callable[[Cell], object] | None = None,
        drag: Callable[[Point, Point], object] | None = None,
        release: Action | None = None,
        camera: Camera | None = None,
    ) -> View:
        """A view that answers the mouse. Draw on it, then call `draw_minimap`."""
        self.rect = rect = rect.copy()
        camera = camera or self.camera
        view = self.board.view(ui, rect, self.layer if layer is None else layer, camera)

        def clicked(point: Point) -> None:
            if click and (cell := view.cell_at(point)) is not None:
                click(cell)

        control = Control("board", rect, click=clicked, drag=drag, release=release)
        control.pan = partial(camera.pan, rect)
        control.wheel = lambda notches, point: camera.zoom(rect, ZOOM_NOTCH**notches, point)
        ui.control(control)
        return view

    def draw_minimap(
        self,
        ui: Ui,
        view: View,
        paint: Callable[[View], object] | None = None,
        camera: Camera | None = None,
    ) -> None:
        """While zoomed in: the whole floor in a corner, where a click or a drag goes there."""
        camera = camera or self.camera
        if camera.shows_all(view.rect):
            return
        rows, cols = camera.rows, camera.cols
        side = min(ui.px(_MINIMAP), view.rect.w // 3, view.rect.h // 3)
        whole = Camera(rows, cols)
        tile = whole.fitting_tile(Rect(0, 0, side, side))
        place = Rect(0, 0, max(2, cols * tile), max(2, rows * tile))
        place.topright = view.rect.right - ui.px(10), view.rect.top + ui.px(10)
        ui.box(place.inflate(ui.px(8), ui.px(8)), ui.theme.raised, 6)
        small = self.board.view(ui, place, view.layer, whole)
        (paint or View.draw)(small)
        shrink = small.tile / view.tile
        x, y = (
            (view.area[axis] - view.origin[axis]) * shrink + small.origin[axis] for axis in (0, 1)
        )
        seen = Rect(x, y, max(4, view.area.w * shrink), max(4, view.area.h * shrink))
        ui.box(seen.clamp(place), ui.theme.text, 1, 1)

        def go(_: Point, to: Point) -> None:
            camera.look_at(*((to[axis] - small.origin[axis]) / small.tile for axis in (0, 1)))

        ui.control(Control("minimap", place, drag=go))
        button = Rect(0, 0, ui.px(28), ui.px(28))
        button.topright = place.left - ui.px(10), place.top - ui.px(4)
        ui.button(button, "", camera.fit, icon="fit", tip="See the whole maze (0)")
