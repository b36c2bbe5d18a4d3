"""The part of a picture that is read, made ready for that."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from ...maze import MazeError, count_beside
from ..grid import NO_MAZE
from .blocks import find_blocks
from .edges import FAINT
from .lattice import fit_lattice
from .locating import slant
from .regions import Numbers, bounds
from .ruled import VIVID, Ruled, find_ruling
from .shades import Shades, both_shades, is_grainy
from .surroundings import drawing_area

_FEW_CELLS = 12  # a side


@dataclass(frozen=True)
class PictureView:
    image: Image.Image
    """The whole picture."""
    choices: list[Shades]
    """The part with dark walls, and with light ones."""
    top: int = 0
    left: int = 0
    ruled: Ruled | None = None
    turn: float = 0
    """The degrees by which the whole picture was turned, anticlockwise."""

    def places(self, rows: Numbers, cols: Numbers) -> tuple[Numbers, Numbers]:
        """Where these rows and columns of `choices` are in the whole picture."""
        if self.ruled:
            rows, cols = self.ruled.row_edges[rows], self.ruled.col_edges[cols]
        return rows + self.top, cols + self.left

    def hides_edge(self, rows: Numbers, cols: Numbers) -> bool:
        """Whether these tiles are in a window, and run on into its title bar or into the page."""
        grey = np.asarray(self.image.convert("L"))[:, cols[0] : cols[-1]]
        sides = (grey[row - 4 : row + 5] for row in rows[[0, -1]] if 4 < row < len(grey) - 4)
        return self.top > 0 and any(np.mean(np.ptp(it, axis=0) <= FAINT) > 0.4 for it in sides)


def _cell_grids(image: Image.Image, has_title: bool) -> list[Ruled]:
    """Blocks tell better where the cells end. Lines round squares tell their size more surely."""
    ruled, blocks = find_ruling(image), find_blocks(image, has_title)
    if not (ruled and blocks):
        return [grid for grid in (ruled, blocks) if grid]
    height, width, side = (np.diff(edges).mean() for edges in (*ruled[1:], blocks.col_edges))
    has_other_squares = abs(height / width - 1) < 0.1 < abs(side / width - 1)
    return [ruled, blocks] if has_other_squares else [blocks, ruled]


def _loses_thin_walls(ruled: Ruled, image: Image.Image) -> bool:
    """Among a few cells that are mostly filled, the walls between rooms can pass for a ruling."""
    if max(ruled.cells.size) > _FEW_CELLS or not (choices := both_shades(image)):
        return False
    lattice = fit_lattice(walls := choices[0].part(bounds(choices[0].walls())).walls())
    if not lattice or lattice.posts[1::2, 1::2].shape[::-1] != ruled.cells.size:
        return False  # it has no room for each cell
    solid = lattice.tiles(walls)
    is_open = ~solid & (np.indices(solid.shape) % 2).all(axis=0)
    is_open[1::2, 1::2] &= np.ptp(np.asarray(ruled.cells), axis=2) < VIVID  # or it hides lines
    is_between = count_beside(is_open) == 2
    return bool(lattice.has_rooms and is_between[solid].any() and is_between[~solid].any())


def view_of(image: Image.Image) -> PictureView:
    if is_grainy(image):
        raise MazeError(f"{NO_MAZE}: no part of the picture has two clear shades")
    rows, cols = drawing_area(image)
    part = image.crop((cols.start, rows.start, cols.stop, rows.stop))
    for ruled in _cell_grids(part, has_title=rows.start > 0 and part.width == image.width):
        choices = both_shades(ruled.cells, is_ruled=True)
        if choices and choices[0].is_crisp(within=0.3) and not _loses_thin_walls(ruled, part):
            return PictureView(image, choices, rows.start, cols.start, ruled)
    if not (choices := both_shades(part)):
        raise MazeError(f"{NO_MAZE}: the picture is all one shade")
    if not (turn := slant(choices[0].walls())):
        return PictureView(image, choices, rows.start, cols.start)
    if part.size != image.size:  # a level cut may have taken a corner of the slanted maze
        choices = both_shades(image)
    return PictureView(image, [shades.turned(turn) for shades in choices], turn=turn)
