"""A maze's picture, with the tiles that were read as wall tinted over it."""

from concurrent.futures import Future
from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from ....draw.board import View
from ....formats.reading import PictureFit
from ....maze import Tile
from ...shell.app import App
from ...widgets.ui import Ui

SHOWN = {"Picture": "picture", "Both": "both", "Tiles": "tiles"}
_ENDS = (235, 60, 140)
_TINT = (40, 120, 255, 130)  # it shows on black and on white, whatever the theme


class Underlay:
    def __init__(self, app: App, fit: PictureFit) -> None:
        from ....formats.pictures.overlay import underlay  # which loads Pillow

        self.fit = fit
        self.shown = "both"
        self.picture: Surface | None = None
        """Each tile's part of it is the same square. None until it has been made."""
        self._scaled: tuple[tuple[Rect, Rect, str], Surface] | None = None
        app.in_background(partial(underlay, fit), self._arrived)

    def _arrived(self, outcome: Future[NDArray[np.uint8]]) -> None:
        pixels = outcome.result()
        self.picture = pygame.image.frombuffer(pixels.data, pixels.shape[1::-1], "RGB")

    def draw(self, ui: Ui, view: View) -> None:
        if self.picture is None or self.shown == "tiles":
            return
        rows, cols = view.terrain.rows, view.terrain.cols
        side = self.picture.width // view.shape[2]
        corner = view.point(rows.start - 0.5, cols.start - 0.5)
        part = Rect(cols.start * side, rows.start * side, len(cols) * side, len(rows) * side)
        place = Rect(corner, (len(cols) * view.tile, len(rows) * view.tile))
        wanted = part, place, self.shown
        if self._scaled is None or self._scaled[0] != wanted:
            scale = pygame.transform.smoothscale if side > view.tile else pygame.transform.scale
            scaled = scale(self.picture.subsurface(part), place.size)
            if self.shown == "both":
                scaled.blit(pygame.transform.scale(_tinted_walls(view), place.size))
            self._scaled = wanted, scaled
        with ui.clipped(view.rect):
            ui.surface.blit(self._scaled[1], place)
        sketch = view.terrain.drawable
        for end in (sketch.start, *sketch.goals):
            if end is not None:
                view.outline(end, _ENDS)


def _tinted_walls(view: View) -> Surface:
    """A pixel for each tile on show."""
    is_wall = view.terrain.drawable.tiles.take(view.cells) == Tile.WALL.value
    pixels = is_wall[..., None] * np.array(_TINT, np.uint8)
    return pygame.image.frombytes(pixels.tobytes(), is_wall.shape[::-1], "RGBA")
