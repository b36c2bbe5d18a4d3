"""A game in the tower: every floor, the shafts between them, and where the next move would land."""

from collections.abc import Sequence

from pygame import Rect

from ....draw.theme import DARK, Font, mix
from ....draw.tower import FloorView, Shaft, ShaftLight, TowerScene, draw_shaft
from . import figures
from .marks import draw_wire
from .other_floors import Landing
from .painter import FloorPainter

_FARTHEST = 220  # units from a place to its label beside the floor
_CAPTIONS = 104  # units at the left that the names of the floors take


def draw_tower(scene: TowerScene, painter: FloorPainter, ways: Sequence[Landing]) -> bool:
    """Returns whether a place to land is in sight."""
    theme, lit = scene.canvas.theme, set(map(_shaft_of, ways))

    def paint(view: FloorView) -> None:
        view.is_known = painter.known_cells(view)
        painter.draw_floor(view)

    def shows(shaft: Shaft) -> bool:
        is_seen_from_below = painter.is_known(shaft.foot) and not shaft.is_hole
        return (painter.is_known(shaft.head) or is_seen_from_below) and shaft not in lit

    scene.draw(paint, background=painter.style.backdrop_color(theme), shows=shows)
    in_sight = [way for way in ways if _is_in_sight(scene, way)]
    with scene.canvas.clipped(scene.rect):
        _draw_wires(scene, painter)
        for way in ways:
            if way.rises or way in in_sight:
                color = theme.bad if way.is_deadly else mix(DARK.gold, theme.gold, 0.45)
                light = ShaftLight(color, way.rises, painter.effects.clock)
                draw_shaft(scene, _shaft_of(way), light)
        for way in in_sight:
            view = scene.views[painter.maze.locate(way.arrives)[0]]
            if not way.is_deadly:
                figures.draw_stand_in(view, way.arrives)
            if len(ways) == 1 or not way.is_fall:
                _label(view, way)
    return bool(in_sight)


def _is_in_sight(scene: TowerScene, way: Landing) -> bool:
    """Neither out of view, nor under the player's floor."""
    view = scene.view_at(scene.center(way.arrives))
    return view is not None and view.shows(way.arrives)


def _draw_wires(scene: TowerScene, painter: FloorPainter) -> None:
    """Those from one floor to another."""
    for switch, gate in painter.wires:
        if painter.maze.locate(switch.cell)[0] != painter.maze.locate(gate.cell)[0]:
            ends = scene.center(switch.cell), scene.center(gate.cell)
            draw_wire(scene.canvas, *ends, scene.tile, switch.colour, painter.effects.clock)


def _shaft_of(way: Landing) -> Shaft:
    return Shaft(min(way.leaves, way.arrives), max(way.leaves, way.arrives), way.is_fall)


def _label(view: FloorView, way: Landing) -> None:
    """Beside the floor, where it hides nothing, or else just above the place."""
    canvas, text, color = view.canvas, way.label, way.color(view.canvas.theme)
    x, y = view.center(way.arrives)
    place = Rect(0, 0, canvas.width(text, Font.STRONG) + canvas.px(20), canvas.px(24))
    left, right = view.span_at(y)
    room = view.rect.inflate(-canvas.px(16), 0)
    room.update(room.x + canvas.px(_CAPTIONS), room.y, room.w - canvas.px(_CAPTIONS), room.h)
    places = [
        place.move_to(midright=(left - canvas.px(10), y)).clamp(room),
        place.move_to(midleft=(right + canvas.px(10), y)).clamp(room),
    ]
    place = min(
        places, key=lambda at: (at.inflate(view.tile, 0).collidepoint(x, y), abs(at.centerx - x))
    )
    if abs(place.centerx - x) > canvas.px(_FARTHEST):
        place = place.move_to(midbottom=(x, y - view.tile)).clamp(room)
    else:
        near = place.left if place.left > x else place.right
        start, end = sorted((round(x + view.tile * (0.55 if near > x else -0.55)), near))
        for dot in range(start, end, canvas.px(7)):
            canvas.stamp("tiles/dot", (dot, y), canvas.px(3), color)
    canvas.pill(text, place, color, "center")
