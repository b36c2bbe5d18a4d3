"""A race as a short film for a slide: the window's lanes, from the start to the results."""

import math

import numpy as np
import pygame
from pygame import Rect

from ..draw import lane
from ..draw.board import Board
from ..draw.canvas import Canvas
from ..draw.lane_layout import lay_out
from ..draw.layout import best_shape, cut_bottom, cut_right, cut_top, grid
from ..draw.legend import draw_legend
from ..draw.outcome import draw_results
from ..draw.searches import draw_search
from ..draw.theme import Font, Theme
from ..machine import CHORE, Status, Work, run_out
from ..maze import floor_name
from ..search import Moment, Race
from ..search.results import Results, judging
from .gif import Gif, palette_for
from .job import Contents, Export, Report
from .raster import as_image

SIZE = 1280, 720
MOST_BYTES = 6_000_000  # a busier film leaves frames out to keep near this

# In milliseconds. A GIF can only time multiples of ten.
_FRAME, _LONGEST_STEP, _LONGEST_RACE = 60, 240, 9000
_OPENING, _ENDING = 600, 4000
_MOST_RUN_FRAMES = 70  # in which the winning runs of a level with pieces are played
_MOST_FLOORS = 6  # shown side by side in a lane; with more, a lane follows its agent


def film(race: Race, title: str, theme: Theme) -> Export:
    """The machine that runs the race, if it isn't over, and makes the GIF. It needs no display."""
    return Export(lambda report: _record(race, title, theme, report))


def playheads(race: Race) -> list[float]:
    """The step at each frame. Half of the time is shared out equally among the stretches from one
    finish to the next, or a lane that ends early would be over in a blink."""
    last = race.steps
    ends = np.unique([0, *(search.steps for search in race.lanes)])
    times = (ends / max(1, last) + np.linspace(0, 1, len(ends))) / 2
    count = min(last * _LONGEST_STEP, _LONGEST_RACE) // _FRAME
    return [float(step) for step in np.interp(np.arange(count) / max(1, count), times, ends)]


def _record(race: Race, title: str, theme: Theme, report: Report) -> Work[Contents]:
    yield from run_out(race)
    results = yield from judging(race)
    scene = _Scene(race, title, theme)
    agents = [theme.agent(search.solver.name) for search in race.lanes]
    gif, steps = Gif(SIZE, palette_for(theme, agents)), playheads(race)
    frame = 0
    while frame < len(steps):
        report(frame / len(steps))
        overspent = len(gif) * len(steps) // MOST_BYTES - frame if frame else 0
        stride = max(1, min(overspent, len(steps) - frame))
        yield from scene.draw(steps[frame])
        yield from gif.add(as_image(scene.surface), _FRAME * stride if frame else _OPENING)
        frame += stride
    moves = [lane.route.moves for lane in race.lanes if lane.route and lane.graph.noun != "cell"]
    frames = min(2 * max(moves, default=0), _MOST_RUN_FRAMES)
    for frame in range(frames):
        yield from scene.draw(race.steps, results, frame / frames)
        yield from gif.add(as_image(scene.surface), 2 * _FRAME)
    yield from scene.draw(race.steps, results, 1)
    yield from gif.add(as_image(scene.surface), _ENDING)
    return gif.contents


class _Scene:
    def __init__(self, race: Race, title: str, theme: Theme) -> None:
        self.surface = pygame.Surface(SIZE, depth=32)
        self._canvas = Canvas(self.surface, theme.scaled(1))
        self._race, self._title, self._board = race, title, Board(race.maze)

    def draw(self, playhead: float, results: Results | None = None, run: float = 0) -> Work[None]:
        canvas, maze = self._canvas, self._race.maze
        self.surface.fill(canvas.theme.background)
        room = self.surface.get_rect().inflate(-32, -24)
        heading = cut_top(room, 30, 8).inflate(-8, 0)
        size = canvas.text(maze.dimensions, heading, color=canvas.theme.muted, align="midright")
        canvas.text(self._title, heading.move_to(width=heading.w - size.w - 20), Font.HEADING)
        strip = canvas.panel(cut_bottom(room, 134, 10), 10).inflate(-8, 0)
        step = math.ceil(playhead)
        moments = [Moment(search, step) for search in self._race.lanes]
        cards = lay_out(canvas, room, len(moments), maze)
        for card, moment in zip(cards, moments, strict=True):
            layer = maze.locate(moment.cell)[0]
            lane.draw_card(canvas, card, moment, moments, results, layer)
            glide = 1 - (step - playhead) if moment.step == step else 1
            yield from self._draw_boards(card.board, moment, layer, glide, run)
        if results:
            draw_results(canvas, strip, results, "")
        else:
            self._draw_timeline(strip, step, moments)
        yield CHORE

    def _draw_boards(
        self, room: Rect, moment: Moment, own_layer: int, glide: float, run: float
    ) -> Work[None]:
        canvas, maze = self._canvas, self._race.maze
        if moment.status is Status.GAVE_UP:
            lane.draw_failure(canvas, room, moment)
        shown = range(maze.layers) if maze.layers <= _MOST_FLOORS else [own_layer]
        parts = grid(room, *best_shape(room, len(shown), maze.rows, maze.cols, 4), 4)
        for layer, part in zip(shown, parts, strict=False):
            caption = cut_top(part, 16 if maze.layers > 1 else 0)
            view = self._board.view(canvas, part, layer)
            draw_search(view, moment, glide, run)
            if maze.layers > 1:
                caption.bottomleft = view.area.topleft
                canvas.text(floor_name(layer), caption, Font.SMALL, canvas.theme.muted)
            yield CHORE

    def _draw_timeline(self, room: Rect, step: int, moments: list[Moment]) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        key = cut_bottom(room, 36)
        rule = "Every solver takes one step a tick"
        canvas.text(rule, key, color=theme.muted, align="midright")
        draw_legend(canvas, key, self._race.maze)
        canvas.text(f"step {step:,}", cut_right(room, 200), Font.FIGURE, align="midright")
        track = Rect(0, 0, room.w - 24, 6).move_to(center=room.center).move(0, 2)

        def point(at: int) -> float:
            return track.x + track.w * at / max(1, self._race.steps)

        canvas.bar(track, step / max(1, self._race.steps), theme.text)
        canvas.stamp("tiles/dot", (point(step), track.centery), 15, theme.text)
        for moment in moments:
            if moment.route:
                name = moment.search.solver.name
                canvas.agent(name, (point(moment.step), track.y - 18), 22, glow=False)
