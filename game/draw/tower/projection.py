"""From any cell of the tower to the screen and back, and lines that may cross between floors."""

import numpy as np
from pygame import Rect

from ...maze import Cell, Cells, locate
from ..canvas import Canvas, Point
from ..strokes import Points, draw_dots, draw_path, draw_segments
from ..theme import Color
from .camera import Pose

_MOST_POINTS = 40_000  # of one line; a longer one is thinned out to dots
_MOST_CLIMBS = 60  # between floors, that such a line shows


class Projection:
    def __init__(
        self, canvas: Canvas, rect: Rect, shape: tuple[int, ...], poses: list[Pose]
    ) -> None:
        self.canvas, self.rect, self.shape, self.poses = canvas, rect, shape, poses
        self.tile = poses[0].scale
        self._table = np.array([(pose.x, pose.y, *pose.axes) for pose in poses])

    def center(self, cell: Cell) -> Point:
        layer, row, col = locate(cell, self.shape)
        return self.poses[layer].project(col + 0.5, row + 0.5)

    def centers(self, cells: Cells, aside: float = 0) -> Points:
        """With `aside`, that much of a tile to the south-east of each."""
        line = cells // self.shape[2]
        layer = line // self.shape[1]
        east, south = cells - line * self.shape[2], line - layer * self.shape[1]
        east, south = east + (0.5 + aside), south + (0.5 + aside)
        x, y, a, b, c, d = self._table.T.take(layer, axis=1)
        return np.column_stack([x + a * east + c * south, y + b * east + d * south])

    def cell_on(self, layer: int, point: Point) -> Cell | None:
        _, rows, cols = self.shape
        east, south = self.poses[layer].trace(point)
        inside = self.rect.collidepoint(point) and 0 <= east < cols and 0 <= south < rows
        return (layer * rows + int(south)) * cols + int(east) if inside else None

    def cell_at(self, point: Point) -> Cell | None:
        """On the highest floor that is under the point."""
        cells = (self.cell_on(layer, point) for layer in reversed(range(len(self.poses))))
        return next((cell for cell in cells if cell is not None), None)

    def layer_nearest(self, point: Point) -> int:
        _, rows, cols = self.shape
        if (cell := self.cell_at(point)) is not None:
            return cell // (rows * cols)
        gaps = [abs(pose.project(cols / 2, rows / 2)[1] - point[1]) for pose in self.poses]
        return gaps.index(min(gaps))

    def thickness(self, share: float) -> float:
        """Of a line that would be that share of a tile on a flat board."""
        return max(2, min(self.tile * share * 0.62, self.canvas.px(30 * share)))

    def line(self, cells: Cells, color: Color, share: float = 0.2, aside: float = 0) -> None:
        """Across the floors, and up and down between them."""
        surface, width = self.canvas.surface, self.thickness(share)
        with self.canvas.clipped(self.rect):
            if len(cells) <= _MOST_POINTS and (self.tile >= 6 or len(cells) < 2000):
                draw_path(surface, self.centers(cells, aside), color, width, self.tile * 0.28)
                return
            cells = cells[:: 1 + len(cells) // _MOST_POINTS]
            points = self.centers(cells)
            draw_dots(surface, points, color)
            climbs = np.flatnonzero(np.diff(cells // (self.shape[1] * self.shape[2])))
            climbs = climbs[:: 1 + len(climbs) // _MOST_CLIMBS]
            draw_segments(surface, points[climbs], points[climbs + 1], color, 1)

    def links(
        self, first: Cells, second: Cells, color: Color, share: float = 0.2, aside: float = 0
    ) -> None:
        """A stroke from each cell of `first` to its partner in `second`, on any floors."""
        starts, ends = self.centers(first, aside), self.centers(second, aside)
        with self.canvas.clipped(self.rect):
            draw_segments(self.canvas.surface, starts, ends, color, self.thickness(share))
