"""A tower that people can turn, zoom and click on. It shows the same maze as a flat viewport,
and shares its floor in focus."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ...draw.board import View
from ...draw.canvas import Point
from ...draw.tower import Caption, Tower, TowerScene, captions
from ...draw.tower.camera import MOST_OPEN, REST_ANGLE, Pose
from ...maze import Cell, floor_name, locate
from .controls import Control
from .keys import VIEW_KEY, Action, Binding
from .ui import Ui
from .viewport import ZOOM_NOTCH, BoardViewport, zoom_and_pan_bindings

_TURN_KEY = 15  # degrees
_MOST_ASKEW = 24  # degrees off a quarter turn, within which it is plain where each arrow leads
_TURN_DRAG = 0.3  # degrees a unit
_EASING = 11  # a second: how quickly a turn or a change of floor closes in on its end
_SLACK = 5  # pixels that the mouse may slip before a click becomes a drag
_LEAST_ROW = 4  # pixels; where rows are smaller, a click zooms in
_COMPASS = 46  # units

Drag = Callable[[Point, Point], object]


class TowerViewport:
    """Call `update` in each frame, and `draw`. A screen that puts more in the picture calls
    `scene`, the scene's `draw`, and then `draw_controls`."""

    def __init__(self, flat: BoardViewport, *, for_walking: bool = False) -> None:
        self.flat = flat
        self.tower = Tower(flat.board, for_walking=for_walking)
        self.camera = self.tower.camera
        self.camera.focus = flat.layer
        self.room = Rect(0, 0, 1, 1)
        """What the tower is fitted into."""
        self.is_shown = True
        """For a screen that has just the two views: False while the flat one is on show."""
        self.on_toggle: Action = lambda: None
        self._angle = self.camera.angle  # where a turn will end
        self._dragged = 0.0  # pixels since the button went down
        self._was_drawn = False
        self._picture: TowerScene | View | None = None  # the last one
        self._is_drawing = False  # whether this drag is the screen's, and no turn

    def take_look(self, other: "TowerViewport") -> None:
        """Go on as the tower of another maze was left."""
        self.is_shown = other.is_shown
        self.camera.angle = self._angle = other._angle

    def toggle(self) -> None:
        self.is_shown = not self.is_shown
        self.on_toggle()

    def view_bindings(self) -> list[Binding]:
        """The key that changes between the two views, and the keys of the one on show."""
        other = "flat view" if self.is_shown else "tower view"
        change = Binding(other, {VIEW_KEY: self.toggle}, hint=self.camera.layers > 1)
        return [change, *(self.bindings() if self.is_shown else self.flat.bindings())]

    def draw_toggle(self, ui: Ui, place: Rect) -> None:
        other, icon = ("Flat view", "arena") if self.is_shown else ("Tower view", "tower")
        ui.button(place, "", self.toggle, icon=icon, tip=f"{other} ({VIEW_KEY.upper()})")

    @property
    def quarter_turns(self) -> int:
        """By which the maze on show is turned clockwise, once it has come to rest."""
        return round(self._angle / 90) % 4 if self.is_shown else 0

    def keep_in_view(self, cell: Cell) -> None:
        _, row, col = locate(cell, self.flat.board.drawable.tiles.shape)
        self.camera.keep_in_view(self.room, row, col)
        self.flat.keep_in_view(cell)

    def update(self, seconds: float, animated: bool = True) -> bool:
        """Returns whether the picture has changed."""
        camera, left = self.camera, math.exp(-_EASING * seconds) if animated else 0
        before = camera.angle, camera.focus
        turn, climb = (camera.angle - self._angle) * left, (camera.focus - self.flat.layer) * left
        camera.angle = self._angle + (turn if abs(turn) > 0.15 else 0)
        camera.focus = self.flat.layer + (max(-1.5, min(1.5, climb)) if abs(climb) > 0.01 else 0)
        unfinished, self._was_drawn = self._was_drawn and not self.tower.is_sharp, False
        return unfinished or before != (camera.angle, camera.focus)

    def turn(self, degrees: float) -> None:
        self._angle += degrees

    def reset(self) -> None:
        """Whole, and north at the top again by the shorter way."""
        self._angle = REST_ANGLE + 360 * round((self._angle - REST_ANGLE) / 360)
        self.camera.fit()

    def bindings(self) -> list[Binding]:
        is_smooth = not self.camera.for_walking
        step = _TURN_KEY if is_smooth else 90
        turn = {"[": partial(self.turn, step), "]": partial(self.turn, -step)}
        return [
            Binding("turn (or drag)", turn, hint=True, repeats=is_smooth),
            *self.flat.floor_bindings(),
            *zoom_and_pan_bindings(self.zoom, self._pan, "right-drag"),
            Binding("see the whole tower", {"0": self.reset, "ctrl+0": self.reset}, shown_as="0"),
        ]

    def zoom(self, factor: float, around: Point | None = None) -> None:
        self.camera.zoom_by(self.room, factor, around)

    def _pan(self, dx: float, dy: float) -> None:
        self.camera.pan(self.room, dx * self.room.w, dy * self.room.h)

    @property
    def view(self) -> View | None:
        """Of the floor in focus, as last drawn, which is what the mouse points at."""
        last = self._picture
        return last.views.get(self.flat.layer) if isinstance(last, TowerScene) else last

    def view_at(self, point: Point) -> View | None:
        """Of the floor that is open at this point."""
        if not isinstance(self._picture, TowerScene):
            return self._picture
        floor = self._picture.view_at(point)
        return floor if floor and floor.pose.is_solid else None

    def draw(
        self,
        ui: Ui,
        rect: Rect,
        paint: Callable[[View], object],
        drag: Drag | None = None,
        release: Action | None = None,
    ) -> None:
        """The tower or the flat view, whichever is on show. `paint` gets each floor in view."""
        if self.is_shown:
            scene = self.scene(ui, rect, drag=drag, release=release)
            scene.draw(paint)
            self.draw_controls(ui, scene)
        else:
            self._picture = view = self.flat.view(ui, rect, drag=drag, release=release)
            paint(view)
            self.flat.draw_minimap(ui, view, paint)

    def room_in(self, ui: Ui, rect: Rect) -> Rect:
        """The part of `rect` that is left for the tower itself."""
        room = rect.inflate(-ui.px(12), -ui.px(12))
        if self.camera.layers > 1:
            margin = min(ui.px(captions.WIDTH), room.w // 5)
            room.update(room.x + margin, room.y, room.w - margin * 5 // 4, room.h)
        return room

    def scene(
        self,
        ui: Ui,
        rect: Rect,
        *,
        click: Callable[[Cell], object] | None = None,
        drag: Drag | None = None,
        release: Action | None = None,
    ) -> TowerScene:
        """One that answers the mouse. `click` gets a cell of the floor in focus or of any other
        that is open. Without it, or on a floor that is flattened, a click picks the floor.
        With `drag`, a drag that begins on an open floor goes there, and any other turns."""
        self.room = room = self.room_in(ui, rect)
        self._was_drawn = True
        self._picture = scene = self.tower.scene(ui, rect, room)
        control = Control("tower", rect.copy(), click=partial(self._click, scene, click))
        control.drag = partial(self._drag, scene, drag)
        control.release = partial(self._release, release)
        control.pan = partial(self.camera.pan, room)
        control.wheel = partial(self._wheel, scene)
        ui.control(control)
        return scene

    def overview(self, ui: Ui, rect: Rect) -> TowerScene:
        """A small one beside the flat view. A click or the wheel picks a floor."""
        self.camera.fit()
        self._was_drawn = True
        scene, flat = self.tower.scene(ui, rect, rect.inflate(-ui.px(8), -ui.px(8))), self.flat

        def click(point: Point) -> None:
            if self._dragged <= _SLACK:
                flat.show_floor(scene.layer_nearest(point))

        control = Control("floors", rect, click=click, drag=partial(self._drag, scene, None))
        control.wheel = lambda notches, _: flat.change_floor(round(notches))
        ui.control(control)
        return scene

    def _drag(self, scene: TowerScene, drag: Drag | None, before: Point, point: Point) -> None:
        if before is point:
            view = scene.view_at(point) if drag else None
            self._dragged, self._is_drawing = 0, view is not None and self._is_clear(view.pose)
            if view and self._is_drawing:
                self._focus_on(view.layer)
        dx, dy = point[0] - before[0], point[1] - before[1]
        self._dragged += abs(dx) + abs(dy)
        if drag and self._is_drawing:
            drag(before, point)
        elif self._dragged > _SLACK:
            self._angle -= dx * _TURN_DRAG / scene.canvas.theme.scale
            self.camera.angle = self._angle

    @staticmethod
    def _is_clear(pose: Pose) -> bool:
        """Whether its cells can be picked."""
        return pose.is_solid and pose.scale * pose.squash >= _LEAST_ROW

    def _release(self, release: Action | None) -> None:
        if self.camera.for_walking:  # on a diagonal, two arrows would seem to mean the same
            square = 90 * round(self._angle / 90)
            self._angle = square + max(-_MOST_ASKEW, min(_MOST_ASKEW, self._angle - square))
        if release:
            release()

    def _wheel(self, scene: TowerScene, notches: float, point: Point) -> None:
        cell, camera = scene.cell_at(point), self.camera
        all_open = camera.layers <= MOST_OPEN and not camera.for_walking
        if cell is not None and notches > 0 and all_open and camera.zoom == 1:
            self._focus_on(cell // (camera.rows * camera.cols))
        self.zoom(ZOOM_NOTCH**notches, point)

    def _focus_on(self, layer: int) -> None:
        """At once, where that moves nothing."""
        self.flat.show_floor(layer)
        self.camera.focus = layer

    def _click(
        self, scene: TowerScene, click: Callable[[Cell], object] | None, point: Point
    ) -> None:
        cell, camera = scene.cell_at(point), self.camera
        if cell is None or self._dragged > _SLACK or self._is_drawing:
            return
        layer = cell // (camera.rows * camera.cols)
        pose = scene.poses[layer]
        if pose.is_solid and not self._is_clear(pose):
            self._focus_on(layer)
            self.zoom(2.5 * _LEAST_ROW / (pose.scale * pose.squash), point)
        elif pose.is_solid and click:
            click(cell)
        else:
            self.flat.show_floor(layer)

    def draw_controls(self, ui: Ui, scene: TowerScene, named: Sequence[Caption] = ()) -> None:
        """The floors' captions, which are their plain names unless given, and the compass."""
        inside = scene.rect.inflate(-ui.px(20), -ui.px(20))
        if self.camera.layers > 1:
            named = named or [Caption(floor_name(layer)) for layer in range(self.camera.layers)]
            column = inside.move_to(width=min(ui.px(captions.WIDTH), inside.w // 4))
            places = captions.draw_captions(scene, column, named, self.flat.layer)
            for layer, place in places.items():
                show = partial(self.flat.show_floor, layer)
                ui.control(Control(named[layer].title, place, show, in_tab_order=False))
        dial = Rect(0, 0, ui.px(_COMPASS), ui.px(_COMPASS)).move_to(bottomright=inside.bottomright)
        tip = "Drag the tower to turn it; click here to set it straight (0)"
        ui.control(Control("compass", dial, self.reset, tip=tip), _COMPASS)
        captions.draw_compass(ui, dial, self.camera.angle)
