"""What a camera sees of one layer, worked out once and kept while the camera stands still.

The cost follows the size of the view, never that of the maze. Close up there is a sample for each
tile, and sprites. From afar a sample stands for a block of tiles, and is an open one where the
block has any: sampling walls and floor alike would give moiré.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product, repeat, starmap
from typing import NamedTuple, Protocol

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from ..maze import DIGIT_TILES, Cell, Mask, Tile, Tiles
from .camera import CameraFrame
from .sprites import sprite
from .theme import Color, TileArt, mix
from .walls import joins, wall_sprite

Blit = tuple[pygame.Surface, tuple[int, int]]
Blits = list[Blit]

SPRITE_TILE = 6  # pixels; smaller tiles are flat colour
DETAIL_TILE = 14  # pixels; smaller tiles go without ornaments
_MOST_SPRITES = 12_000
_MOST_SAMPLES = 56_000

# Indices into the palette of the ground. Those up to _WALL are ever more wall, in quarters.
_WALL, _CHECKER, _MUD, _STAIRS, _ICE, _HOLE, _CHEAP, _DEAR, _DEAREST, OUTSIDE = range(4, 14)
GROUND_COLORS = 14
_NO_TILE = 255
_DIGITS = (_CHEAP, _CHEAP, _DEAR, _DEAR, _DEAR, _DEAREST, _DEAREST, _DEAREST)
FLAT_GROUND = np.array([_WALL, 0, _MUD, _STAIRS, _STAIRS, _STAIRS, _ICE, _HOLE, *_DIGITS], np.uint8)
"""By Tile."""

STAIRS_SPRITES = {
    Tile.STAIRS_UP: "tiles/stairs-up",
    Tile.STAIRS_DOWN: "tiles/stairs-down",
    Tile.STAIRS_BOTH: "tiles/stairs-both",
}


class DrawableMaze(Protocol):
    """What it takes to draw a maze. A Maze has it, and so has one that is still being made."""

    @property
    def tiles(self) -> Tiles: ...
    @property
    def start(self) -> Cell | None: ...
    @property
    def goals(self) -> Collection[Cell]: ...
    @property
    def stairs_everywhere(self) -> bool: ...


class Sketch(NamedTuple):
    """A maze that is not finished, and may still lack its ends."""

    tiles: Tiles
    start: Cell | None
    goals: Collection[Cell]
    stairs_everywhere: bool = False


def ground_palette(art: TileArt, stairs: Color) -> list[Color]:
    blocks = [mix(art.floor, art.wall, share) for share in (0, 0.16, 0.24, 0.32, 1)]
    checker = mix(art.floor, art.wall, art.checker)
    hole = art.rim if art.is_dark else (0, 0, 0)
    costs = [mix(art.floor, art.mud, share) for share in (0.35, 0.7, 1)]
    return [*blocks, checker, art.mud, stairs, art.ice, hole, *costs, (255, 0, 255)]


def ground_sprites(art: TileArt) -> dict[Tile, tuple[str, Color]]:
    """The sprite and colour of mud, ice, holes and each digit cost. Each is one tile wide."""
    sprites = {
        Tile.MUD: ("tiles/mud", art.mud),
        Tile.ICE: (art.ice_sprite, art.ice),
        Tile.HOLE: ("tiles/hole", art.rim),
    }
    digits = {tile: cost for cost, tile in DIGIT_TILES.items() if cost > 1}
    return sprites | {tile: (f"tiles/cost-{cost}", art.ink) for tile, cost in digits.items()}


class Terrain:
    def __init__(
        self,
        drawable: DrawableMaze,
        outside: Mask | None,
        layer: int,
        frame: CameraFrame,
        art: TileArt,
        stairs: Color,
    ) -> None:
        self.drawable, self.layer, self.frame = drawable, layer, frame
        self.art, self.stairs = art, stairs
        _, rows, cols = drawable.tiles.shape
        tile = frame.tile
        self.rows = _visible(rows, frame.top, frame.height, tile)
        self.cols = _visible(cols, frame.left, frame.width, tile)
        count = len(self.rows) * len(self.cols)
        self.far = tile < 2
        self.has_sprites = tile >= SPRITE_TILE and count <= 2 * _MOST_SPRITES
        x, y = frame.left + self.cols.start * tile, frame.top + self.rows.start * tile
        self.area = Rect(x, y, max(1, len(self.cols) * tile), max(1, len(self.rows) * tile))
        """Where the samples go, from the corner of the view."""
        self.cells, self.ground = self._sample_blocks(count) if self.far else self._sample_tiles()
        self.tiles = drawable.tiles.take(self.cells)
        if self.has_sprites:  # these reach under the walls, so that a sheet of either has no gaps
            self.ground[self.tiles == Tile.MUD.value] = _MUD
            self.ground[self.tiles == Tile.ICE.value] = _ICE
        elif self.far:
            marked = self.tiles >= Tile.ICE.value
            self.ground[marked] = FLAT_GROUND.take(self.tiles[marked])
        if outside is not None and self.has_sprites:
            hidden = outside.take(self.cells)
            self.ground[hidden], self.tiles[hidden] = OUTSIDE, _NO_TILE

    def _number(self, rows: NDArray[np.int_], cols: NDArray[np.int_]) -> NDArray[np.int_]:
        _, height, width = self.drawable.tiles.shape
        return np.asarray(np.add.outer((self.layer * height + rows) * width, cols))

    def _sample_tiles(self) -> tuple[NDArray[np.int_], Tiles]:
        rows, cols = (np.arange(span.start, span.stop) for span in (self.rows, self.cols))
        cells = self._number(rows, cols)
        if self.has_sprites:
            return cells, (np.add.outer(rows, cols) % 2 * _CHECKER).astype(np.uint8)
        return cells, FLAT_GROUND.take(self.drawable.tiles.take(cells))

    def _sample_blocks(self, count: int) -> tuple[NDArray[np.int_], Tiles]:
        _, height, width = self.drawable.tiles.shape
        stride = max(2, 1 / self.frame.tile, math.sqrt(count / _MOST_SAMPLES))
        rows = np.arange(self.rows.start, self.rows.stop, stride).astype(int) & ~1
        cols = np.arange(self.cols.start, self.cols.stop, stride).astype(int) & ~1
        cells = self._number(rows, cols)
        walls = np.zeros(cells.shape, np.uint8)
        below, beside = np.minimum(rows + 1, height - 1), np.minimum(cols + 1, width - 1)
        for corner in starmap(self._number, product((rows, below), (cols, beside))):
            is_open = self.drawable.tiles.take(corner) != Tile.WALL.value
            walls += ~is_open
            cells = np.where(is_open, corner, cells)
        for lines, last, side in ((walls, rows[-1], height), (walls.T, cols[-1], width)):
            if last == side - 1 and len(lines) > 1:  # half a block, which would be a solid bar
                np.minimum(lines[-1], lines[-2], out=lines[-1])
        return cells, walls

    @cached_property
    def quarters(self) -> NDArray[np.int_]:
        """For each quarter of a tile, the sample whose colour it takes. A wall is thinner than its
        tile, so the floor beside it has to show under it. Beyond an outer wall it is -1."""
        rows, cols = self.cells.shape
        (own_row, next_row), (own_col, next_col) = _halves(rows), _halves(cols)
        is_open = self.tiles != Tile.WALL.value
        source: NDArray[np.int_] = np.add.outer(own_row * cols, own_col)
        for row, col in product((next_row, own_row), (next_col, own_col)):  # the nearest last
            other = np.add.outer(row * cols, col)
            source = np.where(is_open.take(other), other, source)
        is_firm = is_open & (self.tiles != Tile.MUD.value)
        in_wall = ~is_open.take(np.add.outer(own_row * cols, own_col))
        for row, col in ((next_row, own_col), (own_row, next_col)):  # no mud round a corner
            other = np.add.outer(row * cols, col)
            is_muddy = self.tiles.take(source) == Tile.MUD.value
            source = np.where(in_wall & is_muddy & is_firm.take(other), other, source)
        for edge in (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1]):
            source[edge][~is_open[edge].repeat(2)] = -1
        return source

    def paint(self, shades: Tiles | None = None, palette: Sequence[Color] = ()) -> pygame.Surface:
        """The flat ground, as large as `area`. A shade n > 0 has the colour `palette[n - 1]`."""
        ground = self.ground
        if shades is not None:
            ground = np.where(shades > 0, shades + (GROUND_COLORS - 1), ground).astype(np.uint8)
        if self.has_sprites:
            ground = np.append(ground, np.uint8(OUTSIDE)).take(self.quarters)
        picture = pygame.image.frombuffer(ground.tobytes(), ground.shape[::-1], "P")
        picture.set_palette([*ground_palette(self.art, self.stairs), *palette])
        scaled = pygame.transform.scale(picture, self.area.size)
        scaled.set_colorkey(OUTSIDE if self.has_sprites else None)
        return scaled

    def corners(self, where: Mask, size: int) -> Iterator[tuple[int, int]]:
        """Where to blit a sprite of that size, to centre it on each chosen tile."""
        rows, cols = np.nonzero(where)
        tile = int(self.frame.tile)
        x, y = self.area.x + (tile - size) // 2, self.area.y + (tile - size) // 2
        return zip((x + cols * tile).tolist(), (y + rows * tile).tolist(), strict=True)

    def stamps(self, name: str, where: Mask, color: Color, share: float = 1) -> Iterable[Blit]:
        """One by one: a list of thousands in every frame would keep the garbage collector busy."""
        tile = int(self.frame.tile)
        size = max(1, tile - 2 * round(tile * (1 - share) / 2))  # an even margin keeps it centred
        if not where.any():
            return ()
        return zip(repeat(sprite(name, size, color)), self.corners(where, size))

    @cached_property
    def sprites(self) -> Blits:
        """Everything that stands on the ground, in the order to draw it."""
        blits = self.floor_sprites + [blit for sign in self.signs for blit in self.stamps(*sign)]
        blits += self.wall_sprites
        for kind, name in STAIRS_SPRITES.items():
            blits += self.stamps(name, self.tiles == kind.value, self.stairs)
        return blits

    @cached_property
    def floor_sprites(self) -> Blits:
        art, (ice, color) = self.art, ground_sprites(self.art)[Tile.ICE]
        blits = self._details(art.floor_details, self.tiles == Tile.FLOOR.value, art.wall)
        # Pools overlap, so that muddy tiles run together and only the edge splashes.
        muddy = self.tiles == Tile.MUD.value
        overlap = 1.3 if self.frame.tile < DETAIL_TILE else 1.36
        blits += self.stamps("tiles/mud-pool", muddy, art.mud, overlap)
        blits += self._details(art.mud_details, muddy, art.mud)
        return [*blits, *self.stamps(ice, self.tiles == Tile.ICE.value, color)]

    @cached_property
    def signs(self) -> list[tuple[str, Mask, Color]]:
        """What is written on the ground, and would mean something else upside down."""
        signs = [
            (name, self.tiles == kind.value, color)
            for kind, (name, color) in ground_sprites(self.art).items()
            if kind not in (Tile.MUD, Tile.ICE)
        ]
        layers, rows, cols = self.drawable.tiles.shape
        for name, way in (("tiles/open-up", 1), ("tiles/open-down", -1)):
            if self.drawable.stairs_everywhere and 0 <= self.layer + way < layers:
                beyond = self.drawable.tiles.take(self.cells + way * rows * cols)
                is_open = (self.tiles != Tile.WALL.value) & (self.tiles != _NO_TILE)
                signs.append((name, is_open & (beyond != Tile.WALL.value), self.stairs))
        return [sign for sign in signs if sign[1].any()]

    @cached_property
    def wall_sprites(self) -> Blits:
        art, tile, walls = self.art, int(self.frame.tile), self.tiles == Tile.WALL.value
        masks = joins(walls)[walls].tolist()
        pictures = {mask: wall_sprite(mask, tile, art) for mask in set(masks)}
        blits = zip(map(pictures.__getitem__, masks), self.corners(walls, tile), strict=True)
        return [*blits, *self._details(art.wall_details, walls, art.wall)]

    def _details(self, names: tuple[str, ...], where: Mask, color: Color) -> Blits:
        if not names or self.frame.tile < DETAIL_TILE:
            return []
        scattered = (self.cells * 2654435761 >> 7) * (self.cells + 3) >> 9
        return [
            blit
            for number, name in enumerate(names)
            if name
            for blit in self.stamps(name, where & (scattered % len(names) == number), color)
        ]


def _visible(count: int, offset: int, room: int, tile: float) -> range:
    """The rows or columns in view, and one more each way so that walls join at the edge."""
    first = max(0, min(count - 1, math.floor(-offset / tile) - 1))
    return range(first, max(first + 1, min(count, math.ceil((room - offset) / tile) + 1)))


def _halves(count: int) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """For each half of each row or column: its own number, and that of the one that it touches."""
    own = np.arange(count).repeat(2)
    return own, np.clip(own + np.tile((-1, 1), count), 0, count - 1)
