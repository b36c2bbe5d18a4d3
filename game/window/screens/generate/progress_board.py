"""The board on which a generation is watched: the tower of its floors, or one of them flat."""

from pygame import Rect

from ....draw.board import View
from ....draw.terrain import Sketch
from ....generators import Generation
from ....maze import locate
from ...widgets.tower import TowerViewport
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from .picture import draw_digger, draw_generation

_STAY = 0.7  # seconds for which the tower keeps to one floor, however the work hops about
_EASING = 22  # a second: how quickly the digger closes in on the cell at work
_NEAR = 2  # tiles; the digger walks this far, and jumps to anywhere else


def _sketch_of(generation: Generation) -> Sketch:
    return Sketch(generation.tiles, generation.grid.start, [generation.grid.goal])


class ProgressBoard:
    def __init__(self, generation: Generation) -> None:
        self.generation = generation
        self.viewport = BoardViewport(_sketch_of(generation))
        self.tower = TowerViewport(self.viewport)
        self.tower.is_shown = self.viewport.layers > 1
        self._stayed = _STAY
        self._drawn: object = None
        self._digger: tuple[int, float, float] | None = None
        self._cell: tuple[int, int, int] | None = None

    def show(self, generation: Generation, seconds: float, animated: bool = True) -> bool:
        """Keep up with a generation of this size. Returns whether the picture has changed."""
        state = generation, generation.steps, generation.phase
        changed = state != self._drawn
        if changed:
            self.generation, self._drawn = generation, state
            self.viewport.show(_sketch_of(generation))
        changed |= self._move_digger(seconds) | self._follow_work(seconds)
        return self.tower.update(seconds, animated) or changed

    def _follow_work(self, seconds: float) -> bool:
        viewport = self.viewport
        self._stayed += seconds
        is_due = self._stayed >= _STAY or not self.tower.is_shown
        if not (is_due and viewport.following and self._cell) or viewport.layer == self._cell[0]:
            return False
        viewport.layer, self._stayed = self._cell[0], 0
        return True

    def _move_digger(self, seconds: float) -> bool:
        work_grid, before, last = self.generation.grid, self._digger, self._cell
        if work_grid.current is None:
            self._digger = self._cell = None
            return before is not None
        self._digger = self._cell = layer, row, col = locate(work_grid.current, work_grid.shape)
        is_near = last and last[0] == layer and abs(last[1] - row) + abs(last[2] - col) <= _NEAR
        if before and is_near:
            left = max(0, 1 - _EASING * seconds)
            down, across = (before[1] - row) * left, (before[2] - col) * left
            if 0.02 < abs(down) + abs(across) <= _NEAR:
                self._digger = layer, row + down, col + across
        return self._digger != before

    def draw(self, ui: Ui, room: Rect) -> None:
        self.tower.draw(ui, room, self._paint)

    def _paint(self, view: View) -> None:
        draw_generation(view, self.generation)
        is_minimap = view.is_flat and view.rect != self.viewport.rect
        if self._digger and self._digger[0] == view.layer and not is_minimap:
            draw_digger(view, *self._digger[1:])
