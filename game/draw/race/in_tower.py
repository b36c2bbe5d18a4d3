"""All racers in the tower."""

from functools import partial

import numpy as np

from ...machine import Status
from ...maze import floor_name
from ..estimates import draw_overestimate
from ..theme import mix
from ..tower import Caption, FloorView, Shaft, ShaftLight, TowerScene
from .frame import RaceFrame
from .racers import aside, draw_fixtures, draw_racers, draw_tag, point_of, traced_route, way_of
from .territory import Territory, draw_graph_alone, territory

_ALL_WAYS = 10  # pixels that a tile needs to show the way of each racer, and not just of one
_TURNS = 4
_MOST_SAMPLES = 3000  # cells of each floor from which its share explored is taken


class KeptFloors:
    """The colours of floors too small for walls. They change by little from one picture to the
    next, so in a running race they take turns at being worked out."""

    def __init__(self, *, at_once: bool = True) -> None:
        """Unless `at_once`, the first picture has no floors, and those with walls then come in
        one to a picture: each is slow to build."""
        self._pictures, self._is_running, self._walled = 0, False, 0
        self._at_once = at_once
        self._floors: dict[int, tuple[object, int, Territory]] = {}

    def next_picture(self, is_running: bool) -> "KeptFloors":
        self._pictures, self._is_running = self._pictures + 1, is_running
        self._walled = 0
        return self

    @property
    def is_whole(self) -> bool:
        """Whether every floor of this picture so far has been painted."""
        return self._at_once or max(1, self._walled) < self._pictures

    def lets_in(self, view: FloorView) -> bool:
        self._walled += view.has_sprites
        return self.is_whole

    def territory(self, view: FloorView, frame: RaceFrame) -> Territory:
        if view.has_sprites:
            strengths = (0.32, 0.8) if view.terrain.art.is_dark else (0.28, 0.62)
            return territory(view, frame, *strengths)
        look = view.terrain, frame.standings, frame.lit, bool(frame.results)
        kept = self._floors.get(view.layer)
        may_wait = self._is_running and (self._pictures + view.layer) % _TURNS
        if not (kept and kept[0] == look and (may_wait or kept[1] == frame.step)):
            kept = self._floors[view.layer] = look, frame.step, territory(view, frame, 0.45, 0.95)
        return kept[2]


def draw_tower_race(scene: TowerScene, frame: RaceFrame, kept: KeptFloors | None = None) -> None:
    """Without `kept`, as in a film, the picture is whole and sharp however long that takes."""
    canvas, theme, route = scene.canvas, scene.canvas.theme, traced_route(frame)
    lights = {} if frame.replays else _lights(scene, frame)
    scene.draw(partial(_paint_floor, frame, kept or KeptFloors()), lights.get, patient=not kept)
    if frame.replays or (kept and not kept.is_whole):
        return
    for place in reversed(frame.places):
        color = theme.agent(frame.name(place.lane))
        if route is not None:
            color = mix(theme.art.floor, color, 0.7)
        elif theme.art.is_dark:
            color = mix(color, theme.text, 0.55 if frame.lit == place.lane else 0.2)
        if place.lane == frame.featured or (scene.tile >= _ALL_WAYS and frame.lit is None):
            scene.line(way_of(frame, place.lane), color, 0.11, aside(frame, place.lane))
    if route is not None:
        if scene.tile >= 6:
            scene.line(route, mix(theme.art.floor, theme.route, 0.35), 0.36)
        scene.line(route, theme.route, 0.2)
    size = max(canvas.px(24), min(scene.tile * 1.2, canvas.px(44)))
    _draw_end_tags(scene, frame, size)
    points = {lane: point_of(frame, lane, scene.center) for lane in frame.starters}
    lifted = {lane: (x, y - size * 0.5) for lane, (x, y) in points.items()}
    draw_racers(canvas, scene.rect, frame, lifted, size)
    if too_high := frame.overestimate(frame.lit):
        for view in scene.views.values():
            draw_overestimate(view, too_high)


def _paint_floor(frame: RaceFrame, kept: KeptFloors, view: FloorView) -> None:
    if not kept.lets_in(view):
        return
    if frame.replays:
        view.draw()
    elif not draw_graph_alone(view, frame):
        theme, land = view.canvas.theme, kept.territory(view, frame)
        view.draw(land.shades, land.palette)
        for lane, marks in land.marks.items():
            if frame.moments[lane].status is Status.RUNNING and view.tile >= 12:
                color = mix(theme.agent(frame.name(lane)), theme.text, 0.4)
                view.mark("tiles/frontier", marks.waiting, color, 0.8)
    draw_fixtures(view, frame)


def _lights(scene: TowerScene, frame: RaceFrame) -> dict[Shaft, ShaftLight]:
    """A stairwell glows in the colour of the first search that has explored both its ends."""
    shafts = [shaft for layer in range(frame.maze.layers) for shaft in scene.tower.shafts(layer)]
    ends = np.array([(shaft.foot, shaft.head) for shaft in shafts], int).reshape(-1, 2)
    phase, passes = (frame.step + frame.glide) / 6, []
    for lane in range(len(frame.moments)) if frame.lit is None else [frame.lit]:
        steps = frame.moments[lane].marks_on(ends).explored_at.tolist()
        color = scene.canvas.theme.agent(frame.name(lane))
        passes += [
            (max(foot, head), shaft, ShaftLight(color, foot < head, phase))
            for shaft, (foot, head) in zip(shafts, steps, strict=True)
            if foot and head
        ]
    return {shaft: light for _, shaft, light in sorted(passes, reverse=True)}


def _draw_end_tags(scene: TowerScene, frame: RaceFrame, size: float) -> None:
    canvas, maze = scene.canvas, frame.maze
    tags = [("Start", maze.start, canvas.theme.text, size * 0.3)] if frame.step else []
    if len(maze.goals) == 1 and not any(moment.route for moment in frame.moments):
        tags.append(("Goal", min(maze.goals), canvas.theme.good, max(scene.tile, canvas.px(16))))
    highest = scene.rect.top + canvas.px(11)
    with canvas.clipped(scene.rect):
        for text, cell, color, height in tags:
            x, y = scene.center(cell)
            if y > scene.rect.top:
                draw_tag(canvas, text, (x, max(y - height - canvas.px(10), highest)), color)


def floor_captions(scene: TowerScene, frame: RaceFrame, focus: int) -> list[Caption]:
    """How much of each floor the featured racer has explored; of many, only the one in focus."""
    maze, lane = frame.maze, frame.featured
    area, color = maze.rows * maze.cols, scene.canvas.theme.agent(frame.name(lane))
    captions = [Caption(floor_name(layer)) for layer in range(maze.layers)]
    for layer in range(maze.layers) if maze.layers <= 4 else [focus]:
        cells = np.linspace(0, area - 1, min(area, _MOST_SAMPLES)).round().astype(int)
        cells = cells[maze.tiles[layer].take(cells) != 0] + layer * area
        seen = np.count_nonzero(frame.moments[lane].marks_on(cells).explored_at)
        share, label = seen / max(1, len(cells)), frame.label(lane)
        note = f"{label} has seen {share:.0%}" if len(label) <= 4 else f"{share:.0%} by {label}"
        captions[layer] = Caption(floor_name(layer), note, share, color)
    return captions
