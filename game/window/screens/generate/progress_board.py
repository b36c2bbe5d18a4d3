"""The board on which a generation is watched: all floors at once if they are few, or else one."""

from functools import partial

from pygame import Rect

from ....draw.layout import best_shape, centered, cut_top, grid
from ....draw.terrain import Sketch
from ....draw.theme import Font
from ....generators import Generation
from ....maze import floor_name
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from .picture import draw_digger, draw_generation

_MOST_FLOORS = 4  # on show at once
_LARGEST_SHARED = 101 * 101  # tiles of a floor that is shown beside others
_EASING = 22  # a second: how quickly the digger closes in on the cell at work
_NEAR = 2  # tiles; the digger walks this far, and jumps to anywhere else


def _sketch_of(generation: Generation) -> Sketch:
    return Sketch(generation.tiles, generation.site.start, [generation.site.goal])


class ProgressBoard:
    def __init__(self, generation: Generation) -> None:
        self.generation = generation
        self.viewport = BoardViewport(_sketch_of(generation))
        self._drawn: object = None
        self._digger: tuple[int, float, float] | None = None
        self._cell: tuple[int, int, int] | None = None

    def show(self, generation: Generation, seconds: float) -> bool:
        """Keep up with a generation of this size. Returns whether the picture has changed."""
        state = generation, generation.steps, generation.stage
        changed = state != self._drawn
        if changed:
            self.generation, self._drawn = generation, state
            self.viewport.show(_sketch_of(generation))
        return self._move_digger(seconds) or changed

    def _move_digger(self, seconds: float) -> bool:
        site, before, last = self.generation.site, self._digger, self._cell
        if site.current is None:
            self._digger = self._cell = None
            return before is not None
        layer, rest = divmod(site.current, site.area)
        row, col = divmod(rest, site.cols)
        self._digger = self._cell = layer, row, col
        if (
            before
            and last
            and last[0] == layer
            and abs(last[1] - row) + abs(last[2] - col) <= _NEAR
        ):
            left = max(0, 1 - _EASING * seconds)
            down, across = (before[1] - row) * left, (before[2] - col) * left
            if 0.02 < abs(down) + abs(across) <= _NEAR:
                self._digger = layer, row + down, col + across
        if self.viewport.following:
            self.viewport.layer = layer
        return self._digger != before

    @property
    def shows_all(self) -> bool:
        site = self.generation.site
        few = site.layers <= _MOST_FLOORS and site.area <= _LARGEST_SHARED
        return few and self.viewport.following

    def draw(self, ui: Ui, room: Rect) -> None:
        site = self.generation.site
        layers = range(site.layers) if self.shows_all else [self.viewport.layer]
        label = ui.px(20) if site.layers > 1 else 0
        for layer, place in zip(layers, self._places(ui, room, len(layers), label), strict=False):
            title = cut_top(place, label)
            view = self.viewport.view(ui, place, layer)
            if label:
                title.update(view.area.x + view.tile / 4, view.area.y - label, title.w, label)
                ui.text(floor_name(layer), title, Font.SMALL, ui.theme.muted)
            draw_generation(view, self.generation)
            if self._digger and self._digger[0] == layer:
                draw_digger(view, *self._digger[1:])
            self.viewport.draw_minimap(
                ui, view, partial(draw_generation, generation=self.generation)
            )

    def _places(self, ui: Ui, room: Rect, count: int, label: int) -> list[Rect]:
        """The arrangement that gives the largest tiles, drawn together in the middle."""
        if count == 1:
            return [room.copy()]
        site, gap = self.generation.site, ui.px(8)

        across, down = best_shape(room, count, site.rows, site.cols, gap, label)
        part = grid(room, across, down, gap)[0]
        size = min(part.w / site.cols, (part.h - label) / site.rows)
        width, height = int(size * site.cols) + 1 + gap, int(size * site.rows) + 1 + label + gap
        return grid(centered(room, across * width, down * height), across, down, gap)
