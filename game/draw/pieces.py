"""A level's pieces, as they stand in one situation: which sprites they are, and drawing them."""

import math
from typing import NamedTuple

from ..maze import (
    Breed,
    Cell,
    Cells,
    Colour,
    ColouredPiece,
    Maze,
    PieceKind,
    Pieces,
    Situation,
    Tile,
)
from .board import View
from .canvas import Point
from .theme import DARK, GEM, Color, Theme, rgb

SHAPES = {
    Colour.RED: "triangle",
    Colour.GREEN: "circle",
    Colour.BLUE: "square",
    Colour.YELLOW: "star",
}
PIECE_COLORS = {
    Colour.RED: rgb(0xFF5C5C),
    Colour.GREEN: rgb(0x35D073),
    Colour.BLUE: rgb(0x559FFF),
    Colour.YELLOW: rgb(0xFFD23C),
}
_HOUND = rgb(0x9488B8)  # not red, which is Greedy's colour


class PieceSprite(NamedTuple):
    """The arguments of `View.stamp`, and whether it is a thing to pick up."""

    name: str
    cell: Cell
    color: Color
    share: float = 1
    """Its width in tiles."""
    least: float = 11
    """Its least width in units, so that it can be found from afar."""
    is_loose: bool = False


def _paint(color: Color, theme: Theme) -> Color:
    """Pieces have a dark outline, so they are bright in both themes, and white in print."""
    return theme.background if theme.name == "print" else color


def hunter_sprite(breed: Breed) -> str:
    return f"play/hunter-{breed}"


def hunter_color(breed: Breed, theme: Theme) -> Color:
    return _paint(DARK.bad if breed is Breed.SIMPLE else _HOUND, theme)


def coloured_sprite(
    piece: ColouredPiece, theme: Theme, keys: int = 0, flipped: int = 0
) -> PieceSprite:
    """A key, door, switch or gate, while these keys are held and those gates are flipped."""
    kind, colour, cell = piece
    name = kind.noun
    if kind is PieceKind.SWITCH and flipped & colour.bit:
        name += "-flipped"
    elif kind not in (PieceKind.KEY, PieceKind.SWITCH) and not piece.is_shut(keys, flipped):
        name += "-open"
    share = 0.86 if kind in (PieceKind.KEY, PieceKind.SWITCH) else 1
    color = _paint(PIECE_COLORS[colour], theme)
    return PieceSprite(
        f"pieces/{name}+{SHAPES[colour]}", cell, color, share, is_loose=kind is PieceKind.KEY
    )


def piece_sprites(
    maze: Maze, pieces: Pieces, theme: Theme, now: Situation | None = None, *, hunter: bool = True
) -> list[PieceSprite]:
    """All that lies on every layer, in the order to draw it. Without `now`, as the level begins.
    A gem that has been taken leaves a dot, and a goal that has been visited is ticked."""
    keys, flipped = (now.keys, now.flipped) if now else (0, 0)
    sprites = [
        coloured_sprite(piece, theme, keys, flipped)
        for piece in pieces.coloured
        if not (piece.kind is PieceKind.KEY and keys & piece.colour.bit)
    ]
    for number, cell in enumerate(pieces.targets(maze)):
        is_left = now is None or now.left >> number & 1
        if cell not in maze.goals:
            gem = PieceSprite("play/gem", cell, _paint(GEM, theme), 0.8, is_loose=True)
            sprites.append(gem if is_left else PieceSprite("tiles/dot", cell, gem.color, 0.2, 0))
        elif not is_left:
            sprites.append(PieceSprite("tiles/dot", cell, theme.good, 0.9, 14))
            sprites.append(PieceSprite("icons/check", cell, theme.panel, 0.7))
    if hunter and pieces.hunter:
        breed = pieces.hunter.breed
        cell = pieces.hunter.start if now is None or now.hunter is None else now.hunter
        sprites.append(PieceSprite(hunter_sprite(breed), cell, hunter_color(breed, theme), 1, 15))
    return sprites


def draw_pieces(
    view: View,
    maze: Maze,
    pieces: Pieces,
    now: Situation | None = None,
    *,
    hunter: bool = True,
    clock: float | None = None,
) -> None:
    """Those of `piece_sprites` that are on this layer. With a `clock`, in seconds, keys and gems
    glow and bob. Leave the hunter out to draw it between two cells, with `draw_hunter`."""
    canvas = view.canvas
    sprites = piece_sprites(maze, pieces, canvas.theme, now, hunter=hunter)
    if not view.is_flat:  # they stand upright, so the nearer come later
        sprites.sort(key=lambda piece: view.center(piece.cell)[1])
    for piece in sprites:
        if clock is None or not piece.is_loose:
            view.stamp(piece.name, piece.cell, piece.color, piece.share, piece.least)
        elif view.shows(piece.cell):
            view.stamp("tiles/glow", piece.cell, piece.color, 1.8, 2 * piece.least)
            size = max(view.tile * piece.share, canvas.px(piece.least))
            x, y = view.upright(view.center(piece.cell), size)
            lift = size * 0.07 * math.sin(2.5 * clock + piece.cell)
            with canvas.clipped(view.rect):
                canvas.stamp(piece.name, (x, y + lift), size, piece.color)


def draw_landings(view: View, color: Color, seen: Cells | None = None) -> None:
    """A mark under each hole of the floor above, or under those where `seen` is not 0."""
    layers, rows, cols = view.shape
    if view.has_sprites and view.layer + 1 < layers:
        above = view.cells + rows * cols
        holes = view.terrain.drawable.tiles.take(above) == Tile.HOLE.value
        view.mark("tiles/landing", holes if seen is None else holes & (seen.take(above) > 0), color)


def draw_hunter(view: View, breed: Breed, point: Point) -> None:
    canvas, size = view.canvas, max(view.tile, view.canvas.px(15))
    with canvas.clipped(view.rect):
        canvas.stamp("tiles/glow", point, size * 2.2, canvas.theme.bad)
        canvas.stamp(
            hunter_sprite(breed), view.upright(point, size), size, hunter_color(breed, canvas.theme)
        )
