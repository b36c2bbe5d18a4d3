"""The racers themselves where they share a board: their ways from the start, faces and places."""

import math
from collections.abc import Callable

from pygame import Rect

from ...maze import Cell, Cells
from ...search import LevelGraph
from ...text import ordinal
from ..board import View
from ..canvas import Canvas, Point
from ..pieces import draw_pieces
from ..searches import draw_run
from ..sprites import character
from ..theme import DARK, Color, Font, mix
from .frame import RaceFrame

_LONGEST_WAY = 1200  # states traced back from a racer


def way_of(frame: RaceFrame, lane: int) -> Cells:
    """The cells from the start to the racer; of a very long way, the last part."""
    moment = frame.moments[lane]
    if moment.route:
        return moment.route.passed[-4 * _LONGEST_WAY :]
    return moment.trail_cells(_LONGEST_WAY, frame.spot(lane)[0])[::-1]


def aside(frame: RaceFrame, lane: int) -> float:
    """How far off the middle of a corridor a racer's lines run, in tiles."""
    count = len(frame.moments)
    if lane == frame.lit and frame.moments[lane].graph.skips_cells:  # on the edges of its graph
        return 0
    return (lane - (count - 1) / 2) * min(0.24, 0.62 / max(1, count - 1))


def traced_route(frame: RaceFrame) -> Cells | None:
    """As much of the featured racer's route as has been traced, once the race is over."""
    route = frame.moments[frame.featured].route
    if not (frame.results and route):
        return None
    return route.passed[: 1 + math.ceil((len(route.passed) - 1) * frame.traced)]


def point_of(frame: RaceFrame, lane: int, center: Callable[[Cell], Point]) -> Point:
    """A racer walks to a cell nearby, and jumps to any other."""
    graph, (state, before, glide) = frame.moments[lane].graph, frame.spot(lane)
    cell, last = graph.cell_of(state), graph.cell_of(before)
    (x, y), (from_x, from_y) = center(cell), center(last)
    if frame.maze.moves_apart(cell, last) > 2:
        return x, y
    return from_x + (x - from_x) * glide, from_y + (y - from_y) * glide


def draw_fixtures(view: View, frame: RaceFrame) -> None:
    """The ends, and the pieces as the featured racer has them; in the end, its winning run."""
    is_plain = not isinstance(frame.standings.graph, LevelGraph) and len(view.goals) == 1
    if is_plain and not (view.shows(frame.maze.start) or view.shows(view.goals.item(0))):
        return
    for goal in view.goals[:8].tolist():
        view.stamp("tiles/glow", goal, view.canvas.theme.good, 3, least=44)
    moment = frame.moments[frame.featured]
    if frame.replays:
        draw_run(view, moment, frame.run(moment))
        return
    view.draw_ends()
    if isinstance(level := frame.standings.graph, LevelGraph):
        own, state = moment.graph, frame.spot(frame.featured)[0]
        now = own.situations[state] if isinstance(own, LevelGraph) else None
        draw_pieces(view, frame.maze, level.referee.pieces, now)


def draw_racers(
    canvas: Canvas, room: Rect, frame: RaceFrame, points: dict[int, Point], size: float
) -> None:
    """Those on one spot stand side by side. The leader is in front."""
    crowds: dict[tuple[float, float], list[int]] = {}
    for place in frame.places:
        if place.lane in points:
            x, y = points[place.lane]
            spot = next((s for s in crowds if math.dist(s, (x, y)) < size * 0.6), (x, y))
            crowds.setdefault(spot, []).append(place.lane)
    step = max(size * 0.86, canvas.px(30))
    with canvas.clipped(room):
        for (x, y), lanes in reversed(crowds.items()):
            group = Rect(0, 0, step * (len(lanes) - 1) + size + 8, size + 4).move_to(center=(x, y))
            if room.collidepoint(x, y):
                group.clamp_ip(room)
            for number, lane in reversed(list(enumerate(lanes))):
                across = group.centerx + step * (number - (len(lanes) - 1) / 2)
                _draw_racer(canvas, room, frame, lane, (across, group.centery), size)


def _draw_racer(
    canvas: Canvas, room: Rect, frame: RaceFrame, lane: int, point: Point, size: float
) -> None:
    theme, name, rank = canvas.theme, frame.name(lane), frame.place_of(lane).rank
    color = theme.agent(name)
    canvas.stamp("tiles/glow", point, size * 2.6, color)
    canvas.stamp("tiles/dot", point, size * 1.08, color)
    canvas.stamp("tiles/dot", point, size * 1.08 - canvas.px(4), theme.art.floor)
    canvas.stamp(character(name), point, size * 0.76, color)
    if rank and frame.is_contest:
        above = point[1] - size * 0.54 - canvas.px(9)
        y = above if above - canvas.px(9) > room.top else point[1] + size * 0.54 + canvas.px(9)
        draw_tag(canvas, ordinal(rank), (point[0], y), theme.gold if rank == 1 else color)


def draw_tag(canvas: Canvas, text: str, center: Point, color: Color) -> None:
    """A word on a small pill, which stands out on any ground."""
    theme = canvas.theme
    if color == theme.gold:
        color = DARK.gold
    tag = Rect(0, 0, canvas.width(text, Font.TAG) + canvas.px(12), canvas.px(18))
    tag.center = round(center[0]), round(center[1])
    canvas.box(tag.inflate(canvas.px(3), canvas.px(3)), mix(theme.art.floor, color, 0.1), 11)
    canvas.box(tag, color, 9)
    canvas.text(text, tag, Font.TAG, DARK.background if sum(color) > 380 else DARK.text, "center")
