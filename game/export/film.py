"""A race as a short film for a slide: one of the window's views, from the start to the results."""

import math
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Rect

from ..draw.board import Board, View
from ..draw.canvas import Canvas
from ..draw.layout import best_shape, cut_bottom, cut_right, cut_top, grid
from ..draw.race import RaceView, lane
from ..draw.race.arena import draw_arena
from ..draw.race.boards import board_for, draw_background
from ..draw.race.chart import draw_leads
from ..draw.race.frame import RaceFrame
from ..draw.race.in_tower import draw_tower_race, floor_captions
from ..draw.race.lane_layout import LaneCard, cut_side, lay_out
from ..draw.race.news import HEADLINE, Callout, about, callout, cut_news, draw_news
from ..draw.race.panel import draw_panel
from ..draw.race.time_axis import TimeAxis
from ..draw.theme import Color, Font, Theme
from ..draw.tower import Tower, captions
from ..formats import Reading
from ..machine import CHORE, Status, Work, run_out
from ..maze import floor_name
from ..search import Race
from ..search.results import Results, judging
from ..search.standings import Standings
from .gif import Gif, palette_for
from .job import Contents, Export, Report
from .raster import as_image

SIZE = 1280, 720
MOST_BYTES = 6_000_000  # a busier film leaves frames out to keep near this

# In milliseconds. A GIF can only time multiples of ten.
_FRAME, _LONGEST_STEP, _LONGEST_RACE = 60, 240, 9000
_OPENING, _ENDING = 600, 4000
_MOST_RUN_FRAMES = 70  # in which the winning runs of a level with pieces are played
_TRACE_FRAMES, _NEWS = 16, 25  # in which a route is traced, and for which news stays
_MOST_FLOORS = 6  # shown side by side in a lane; with more, a lane follows its agent


def film(
    race: Race,
    title: str,
    theme: Theme,
    view: RaceView = RaceView.LANES,
    reading: Reading | None = None,
) -> Export:
    """The machine that runs the race, if it isn't over, and makes the GIF. It needs no display.
    A `reading` says which world the maze is in."""
    theme = theme.for_racers(lane.solver.name for lane in race.lanes).scaled(1)
    board = board_for(reading or Reading(race.maze), view)
    return Export(lambda report: _record(_Scene(race, title, theme, view, board), report))


def playheads(race: Race) -> list[float]:
    """The step at each frame. Half of the time is shared out equally among the stretches from one
    finish to the next, or a lane that ends early would be over in a blink."""
    last = race.steps
    ends = np.unique([0, *(search.steps for search in race.lanes)])
    times = (ends / max(1, last) + np.linspace(0, 1, len(ends))) / 2
    count = min(last * _LONGEST_STEP, _LONGEST_RACE) // _FRAME
    return [float(step) for step in np.interp(np.arange(count) / max(1, count), times, ends)]


def _record(scene: "_Scene", report: Report) -> Work[Contents]:
    race = scene.standings.race
    yield from run_out(race)
    yield from run_out(scene.standings)
    results = yield from judging(race)
    colors = yield from scene.palette(results)
    gif, steps = Gif(SIZE, colors), playheads(race)
    frame = 0
    while frame < len(steps):
        report(frame / len(steps))
        overspent = len(gif) * len(steps) // MOST_BYTES - frame if frame else 0
        stride = max(1, min(overspent, len(steps) - frame))
        yield from scene.draw(steps[frame], span=steps[frame] - steps[max(0, frame - _NEWS)])
        yield from gif.add(as_image(scene.surface), _FRAME * stride if frame else _OPENING)
        frame += stride
    moves = [lane.route.moves for lane in race.lanes if lane.route and lane.graph.noun == "state"]
    frames, each = min(2 * max(moves, default=0), _MOST_RUN_FRAMES), 2 * _FRAME
    if results.first and not moves and scene.view is not RaceView.LANES:
        frames, each = _TRACE_FRAMES, _FRAME
    for frame in range(frames):
        yield from scene.draw(race.steps, results, frame / frames)
        yield from gif.add(as_image(scene.surface), each)
    yield from scene.draw(race.steps, results, 1)
    yield from gif.add(as_image(scene.surface), _ENDING)
    return gif.contents


class _Scene:
    def __init__(self, race: Race, title: str, theme: Theme, view: RaceView, board: Board) -> None:
        self.surface = pygame.Surface(SIZE, depth=32)
        self.canvas, self.view = Canvas(self.surface, theme), view
        self.standings = Standings(race)
        self._title, self._board, self._tower = title, board, Tower(board)

    def palette(self, results: Results) -> Work[list[Color]]:
        """From a few pictures across the race. Colours picked frame by frame would flicker."""
        race, theme, samples = self.standings.race, self.canvas.theme, []
        finish = self.standings.finish or race.steps
        for step in (finish // 3, finish * 9 // 10, race.steps):
            yield from self.draw(step, results if step == race.steps else None, 1, span=step)
            samples.append(as_image(self.surface))
        agents = [theme.agent(lane.solver.name) for lane in race.lanes]
        return (yield from palette_for(theme, agents, samples))

    def draw(
        self, playhead: float, results: Results | None = None, ending: float = 0, span: float = 0
    ) -> Work[None]:
        """`ending` is how much of the winning run or route has been shown. A change of lead within
        the last `span` steps is called out."""
        canvas, maze, step = self.canvas, self.standings.race.maze, math.ceil(playhead)
        frame = RaceFrame(
            self.standings, step, 1 - (step - playhead), results, lambda _: ending, ending
        )
        self.surface.fill(canvas.theme.background)
        room = self.surface.get_rect().inflate(-32, -24)
        heading = cut_top(room, 30, 8).inflate(-8, 0)
        size = canvas.text(maze.dimensions, heading, color=canvas.theme.muted, align="midright")
        canvas.text(self._title, heading.move_to(width=heading.w - size.w - 20), Font.HEADING)
        self._draw_timeline(canvas.panel(cut_bottom(room, 46, 10), 8).inflate(-20, 0), frame)
        news, aside = callout(frame, span), about(frame, self.view)
        if self.view is RaceView.LANES:
            cards, panel = lay_out(canvas, room, len(frame.moments), maze)
            for number, card in enumerate(cards):
                yield from self._draw_lane(card, frame, number)
        else:
            panel = cut_side(canvas, room)
            self._draw_together(room, frame, news, aside)
            yield CHORE
        draw_panel(canvas, panel, frame, self.view, news, "" if results else aside)
        yield CHORE

    def _draw_lane(self, card: LaneCard, frame: RaceFrame, number: int) -> Work[None]:
        moment = frame.moments[number]
        layer = frame.maze.locate(moment.cell)[0]
        lane.draw_card(self.canvas, card, frame, number, layer)
        if reason := moment.status is Status.GAVE_UP and lane.failure_text(moment):
            lane.draw_note(self.canvas, card.board, reason)
        for view in self._floors(card.board, layer):
            lane.draw_board(view, frame, number)
            yield CHORE

    def _draw_together(
        self, card: Rect, frame: RaceFrame, news: Callout | None, aside: str
    ) -> None:
        canvas, layer = self.canvas, frame.layer_of(frame.featured)
        draw_background(canvas, card, self._board, RaceView.ARENA)  # a GIF would band a soft light
        room = card.inflate(-16, -16)
        for reason in lane.reasons(frame):
            lane.draw_note(canvas, room, reason, 0.12)
        if self.view is RaceView.ARENA:
            is_flat = frame.maze.layers == 1
            place = cut_news(canvas, room, frame.maze) if is_flat else cut_top(room, HEADLINE)
            for view in self._floors(room, layer):
                draw_arena(view, frame)
        else:
            place = cut_top(room, HEADLINE)
            self._tower.camera.focus, margin = layer, captions.WIDTH * (frame.maze.layers > 1)
            inside = Rect(room.x + margin, room.y, room.w - margin * 5 // 4, room.h)
            scene = self._tower.scene(canvas, card, inside)
            draw_tower_race(scene, frame)
            if margin:
                named = floor_captions(scene, frame, layer)
                captions.draw_captions(scene, room.move_to(width=margin), named, None)
        draw_news(canvas, place, frame, news, aside)

    def _floors(self, room: Rect, own_layer: int) -> Iterator[View]:
        """A view of each floor, side by side under their names; of many, only of its own."""
        canvas, maze = self.canvas, self.standings.race.maze
        shown = range(maze.layers) if maze.layers <= _MOST_FLOORS else [own_layer]
        parts = grid(room, *best_shape(room, len(shown), maze.rows, maze.cols, 4), 4)
        for layer, part in zip(shown, parts, strict=False):
            caption = cut_top(part, 16 if maze.layers > 1 else 0)
            view = self._board.view(canvas, part, layer)
            if maze.layers > 1:
                caption.bottomleft = view.area.topleft
                canvas.text(floor_name(layer), caption, Font.SMALL, canvas.theme.muted)
            yield view

    def _draw_timeline(self, room: Rect, frame: RaceFrame) -> None:
        canvas, length = self.canvas, max(1, self.standings.race.steps)
        counter = cut_right(room, canvas.width(f"step {length:,}", Font.FIGURE), 24)
        canvas.text(f"step {frame.step:,}", counter, Font.FIGURE)
        track = room.move_to(height=6, center=room.center)
        axis = TimeAxis(length, self.standings.finish)
        done = canvas.bar(track, axis.share(frame.step), canvas.theme.text)
        draw_leads(canvas, frame, axis, track)
        canvas.stamp("tiles/dot", done.midright, 15, canvas.theme.text)
