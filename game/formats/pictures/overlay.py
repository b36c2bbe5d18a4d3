"""A picture and the tiles that were read from it, brought together again."""

import io
import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from ...maze import Cell, Cells, Maze
from ..reading import PictureFit
from .decoding import decode_picture
from .regions import Numbers
from .shades import Pixels

_UNDERLAY_SIDE = 1400  # pixels
_LEAST_SIDE = 600  # pixels; a smaller picture is enlarged, to have room for a line
_ROUTE, _START, _GOAL = (235, 60, 140), (20, 170, 80), (225, 40, 40)


def underlay(fit: PictureFit) -> Pixels:
    """The maze's part of the picture in RGB, stretched so that each tile is the same square."""
    image = decode_picture(fit.data).rotate(fit.turn, Image.Resampling.BILINEAR)
    per_tile = max(1, min(64, _UNDERLAY_SIDE // max(len(fit.row_edges), len(fit.col_edges))))

    def sources(edges: Numbers, size: int) -> Numbers:
        places = (np.arange((len(edges) - 1) * per_tile) + 0.5) / per_tile
        pixels = np.interp(places, np.arange(len(edges)), edges)
        return np.array(np.minimum(pixels, size - 1), np.intp)

    rows, cols = sources(fit.row_edges, image.height), sources(fit.col_edges, image.width)
    return np.asarray(Image.fromarray(np.asarray(image)[rows][:, cols]).convert("RGB"))


def with_route(fit: PictureFit, maze: Maze, route: Sequence[Cell] | Cells) -> bytes:
    """A PNG of the whole picture, with the ends and the route drawn on it."""
    image = decode_picture(fit.data).convert("RGB")
    middle = np.array(image.size) / 2
    tile = float(np.diff(fit.col_edges).max())
    zoom = math.ceil(min(6 / tile, _LEAST_SIDE / max(image.size)))
    image = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    cos, sin = math.cos(math.radians(fit.turn)), math.sin(math.radians(fit.turn))

    def points(cells: Sequence[Cell] | Cells) -> list[tuple[float, float]]:
        rows, cols = np.divmod(np.asarray(cells, np.intp), maze.cols)
        xs, ys = (
            (e[at] + e[at + 1]) / 2 for e, at in ((fit.col_edges, cols), (fit.row_edges, rows))
        )
        turned = (np.stack([xs, ys], axis=1) - middle) @ [[cos, sin], [-sin, cos]] + middle
        return [(x, y) for x, y in (turned * zoom - 0.5).tolist()]

    width = max(1, round(zoom * tile * 0.3), min(round(zoom * tile * 0.8), max(image.size) // 250))
    draw = ImageDraw.Draw(image)
    if len(route):
        draw.line(points(route), _ROUTE, width, joint="curve")
    for colour, cells in ((_START, [maze.start]), (_GOAL, sorted(maze.goals))):
        for x, y in points(cells):
            draw.ellipse((x - width, y - width, x + width, y + width), colour)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
