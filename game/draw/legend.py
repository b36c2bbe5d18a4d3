"""The key to the marks of a search, and to the tiles and pieces of its maze."""

from typing import NamedTuple

from pygame import Rect

from ..maze import COSTS, Maze, PieceKind, Tile, read_pieces
from .canvas import Canvas
from .layout import cut_left
from .pieces import coloured_sprite, hunter_color, hunter_sprite, piece_sprites
from .terrain import ground_sprites
from .theme import Color, Font, Theme, mix


class LegendEntry(NamedTuple):
    label: str
    sprite: str
    """Empty for a line."""
    color: Color
    size: float = 18


def maze_legend(maze: Maze, theme: Theme) -> list[LegendEntry]:
    """An entry for each kind of tile and piece that the maze has, but for walls and floor."""
    ground, pieces = ground_sprites(theme.art), read_pieces(maze)
    labels = {Tile.MUD: f"mud costs {COSTS[Tile.MUD]}", Tile.ICE: "ice", Tile.HOLE: "hole"}
    for digit in [tile for tile in ground if tile not in labels and maze.has(tile)][:1]:
        labels[digit] = "cost"
    entries = [LegendEntry(text, *ground[tile]) for tile, text in labels.items() if maze.has(tile)]
    if maze.layers > 1:
        entries += [LegendEntry(way, f"tiles/stairs-{way}", theme.stairs) for way in ("up", "down")]
    for gem in [s for s in piece_sprites(maze, pieces, theme) if s.cell in pieces.gems][:1]:
        entries.append(LegendEntry("gem", gem.name, gem.color))
    for kind in PieceKind:
        for piece in pieces.of_kind(kind)[:1]:
            look = coloured_sprite(piece, theme)
            entries.append(LegendEntry(kind.name.lower().replace("_", " "), look.name, look.color))
    if pieces.hunter:
        breed = pieces.hunter.breed
        entries.append(LegendEntry("hunter", hunter_sprite(breed), hunter_color(breed, theme)))
    return entries


def draw_legend(canvas: Canvas, row: Rect, maze: Maze) -> None:
    """As many of the marks as fit, cut off the left of the row."""
    theme, ink = canvas.theme, canvas.theme.muted
    marks = [
        LegendEntry("explored", "tiles/dot", ink, 4),
        LegendEntry("waiting", "tiles/frontier", ink),
        LegendEntry("dead end", "tiles/dead-end", ink),
        LegendEntry("way back", "", ink, 2),
        LegendEntry("route", "", theme.route, 5),
        *maze_legend(maze, theme),
    ]
    for label, sprite, color, size in marks:
        if canvas.width(label, Font.SMALL) + canvas.px(26) > row.w:
            break
        place = cut_left(row, canvas.px(20), canvas.px(6))
        swatch = Rect(0, 0, place.w, place.w).move_to(center=place.center)
        if label == "explored":
            canvas.box(swatch, mix(theme.panel, ink, 0.3), 3)
        if sprite:
            canvas.stamp(sprite, swatch.center, canvas.px(size), color)
        else:
            canvas.box(swatch.move_to(height=canvas.px(size), center=swatch.center), color, 2)
        cut_left(row, canvas.text(label, row, Font.SMALL, ink).w + canvas.px(12))
