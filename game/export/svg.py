"""A sheet as shapes, for a document or a poster: sharp at any size, with its text still text."""

import re
from collections.abc import Iterable, Iterator
from html import escape

import numpy as np

from ..draw.searches import flights
from ..draw.sprites import css, sprite_svg
from ..draw.terrain import STAIRS_SPRITES, ground_sprites
from ..draw.theme import Color, Font, mix
from ..machine import CHORE, Work
from ..maze import Mask, Maze, Route, Tile
from ..text import printable
from .job import Contents, Report
from .sheet import Label, Sheet, letter_width

_FRONT = 0.15  # the height of a wall's shaded front, in tiles
_SPRITE_SIDE = 64  # of the square that every sprite is drawn in
_PARTS = 200  # made in one chore
_FAMILY = "Inter, 'Helvetica Neue', Arial, sans-serif"


def svg(sheet: Sheet, report: Report) -> Work[Contents]:
    drawing, parts = _SvgWriter(sheet), []
    for layer in range(sheet.maze.layers):
        report(layer / sheet.maze.layers)
        for count, part in enumerate(drawing.layer(layer)):
            parts.append(part)
            if len(part) > _PARTS or count % _PARTS == 0:
                yield CHORE
    return lambda: drawing.document(parts).encode()


class _SvgWriter:
    """Inside a layer, lengths are in tiles and the middle of a tile is at (col, row)."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._maze, self._theme = sheet, sheet.maze, sheet.theme
        self._sprites: dict[tuple[str, Color, float], str] = {}

    def document(self, layers: list[str]) -> str:
        width, height = self._sheet.size
        scale = self._theme.scale  # so that it opens at the size of a page
        symbols = [
            self._use(sprite, color, size, round(x), round(y))
            for sprite, (x, y), size, color in self._sheet.symbols
        ]
        sprites = [_definition(name, *look) for look, name in self._sprites.items()]
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{width / scale:.0f}" height="{height / scale:.0f}" '
            f'viewBox="0 0 {width} {height}" font-family="{_FAMILY}">',
            f"<title>{escape(printable(self._sheet.title))}</title>",
            "<defs>",
            *(map(_in_greys, sprites) if self._sheet.is_print else sprites),
            "</defs>",
            f'<rect width="{width}" height="{height}" fill="{css(self._theme.background)}"/>',
            *layers,
            *symbols,
            *map(self._label, self._sheet.labels),
            "</svg>\n",
        ]
        return "\n".join(lines)

    def layer(self, layer: int) -> Iterator[str]:
        maze, theme, tile = self._maze, self._theme, self._sheet.tile
        x, y = self._sheet.center(maze.cell((layer, 0, 0)))
        yield f'<g transform="translate({x:g} {y:g}) scale({tile})" stroke-linejoin="round">'
        yield self._floor()
        if self._sheet.pieces.describe(maze) and not self._sheet.is_flat:
            yield from self._checker(layer)
        for kind, (sprite, color) in ground_sprites(theme.art).items():
            if maze.has(kind):
                yield from self._stamps(sprite, color, maze.tiles[layer] == kind.value)
        yield from self._walls(layer)
        for sprite, where in _ways_off(maze, layer):
            yield from self._stamps(sprite, theme.stairs, where)
        if self._sheet.route:
            yield from self._route(self._sheet.route, layer)
        ends = (("tiles/start", theme.text, [maze.start]), ("tiles/goal", theme.good, maze.goals))
        for sprite, color, cells in ends:
            for on, row, col in map(maze.locate, sorted(cells)):
                if on == layer:
                    yield self._use(sprite, color, 0.94, col, row)
        yield "</g>"

    def _floor(self) -> str:
        """Within a walled border, it stops under the middle of the wall."""
        maze, theme, framed = self._maze, self._theme, self._sheet.has_frames
        frame = f' stroke="{css(theme.line)}" stroke-width="{theme.scale / self._sheet.tile:g}"'
        out = 0.5 if framed else 0
        size = f'width="{maze.cols - 1 + 2 * out:g}" height="{maze.rows - 1 + 2 * out:g}"'
        paint = f'fill="{css(theme.art.floor)}"' + (frame if framed else "")
        return f'<rect x="{-out:g}" y="{-out:g}" {size} {paint}/>'

    def _checker(self, layer: int) -> Iterator[str]:
        """Every second cell a little darker, so that moves can be counted."""
        art = self._theme.art
        yield f'<path fill="{css(mix(art.floor, art.wall, art.checker))}" d="M0 0'
        for row, line in enumerate(self._maze.tiles[layer]):
            cols = (col for col in np.flatnonzero(line).tolist() if (row + col) % 2)
            yield "".join(f"M{col - 0.5} {row - 0.5}h1v1h-1z" for col in cols)
        yield '"/>'

    def _walls(self, layer: int) -> Iterator[str]:
        """A stroke along each run of wall, and one to fill the middle of each thick part."""
        art, walls = self._theme.art, self._maze.tiles[layer] == Tile.WALL.value
        cap = "round" if art.rounding else "square"
        stroke = f'stroke-width="{art.thickness}" stroke-linecap="{cap}"'
        yield f'<defs><g id="walls{layer}" fill="none"><path {stroke} d="'
        for row, line in enumerate(walls):  # a lone post gets a sliver, since some viewers need it
            yield "".join(f"M{first} {row}h{more or 0.001}" for first, more in _runs(line))
        for col, line in enumerate(walls.T):
            yield "".join(f"M{col} {first}v{more}" for first, more in _runs(line) if more)
        yield '"/><path stroke-width="1.1" d="M0 0'
        for row, line in enumerate(walls[:-1] & walls[1:]):
            yield "".join(f"M{first} {row}.5h{more}" for first, more in _runs(line) if more)
        yield '"/></g></defs>'
        front = 0 if art.wall_side == art.floor else _FRONT / 2
        faces = [(art.wall_side, front), (art.wall, -front)] if front else [(art.wall, 0)]
        for color, y in faces:
            yield f'<use xlink:href="#walls{layer}" y="{y}" stroke="{css(color)}"/>'

    def _route(self, route: Route, layer: int) -> Iterator[str]:
        maze, theme = self._maze, self._theme
        on = route.passed // (maze.rows * maze.cols) == layer
        width = 1 if self._sheet.is_flat else 0.28  # a hair would fade from a vast maze
        stroke = f'stroke="{css(theme.route)}" stroke-width="{width}" stroke-linecap="round"'
        yield f'<path class="route" fill="none" {stroke} d="'
        for first, more in _runs(on):
            for step, cell in enumerate(route.passed[first : first + more + 1].tolist()):
                _, row, col = maze.locate(cell)
                yield f"{'L' if step else 'M'}{col} {row}"
        yield '"/>'
        for number, (first, last) in enumerate(flights(route), 1):
            for index in filter(on.item, range(first, last + 1)):
                _, row, col = maze.locate(int(route.passed[index]))
                fill, ink = (
                    (theme.panel, theme.route) if index == last else (theme.route, theme.panel)
                )
                yield (
                    f'<g transform="translate({col} {row}) scale(0.05)">'
                    f'<circle r="10" fill="{css(fill)}" stroke="{css(theme.route)}" '
                    f'stroke-width="1.5"/><text y="4" font-size="12" font-weight="600" '
                    f'text-anchor="middle" fill="{css(ink)}">{number}</text></g>'
                )

    def _stamps(self, sprite: str, color: Color, where: Mask) -> Iterator[str]:
        size = 1 if sprite == "tiles/ice" else 0.94
        return (self._use(sprite, color, size, col, row) for row, col in np.argwhere(where))

    def _use(self, sprite: str, color: Color, size: float, x: int, y: int) -> str:
        name = self._sprites.setdefault((sprite, color, size), f"sprite{len(self._sprites)}")
        return f'<use xlink:href="#{name}" x="{x}" y="{y}"/>'

    def _label(self, label: Label) -> str:
        text, room, font, color = label
        fits = int(room.w / letter_width(font, self._theme))
        text = printable(text if len(text) <= fits else text[: fits - 1] + "…")
        size, weight = self._theme.px(font.value[1]), 700 if font is Font.TITLE else 400
        place = f'x="{room.x}" y="{room.centery + size * 0.36:.0f}"'
        style = f'font-size="{size}" font-weight="{weight}" fill="{css(color)}"'
        return f"<text {place} {style}>{escape(text)}</text>"


def _definition(name: str, sprite: str, color: Color, size: float) -> str:
    """A sprite's own shapes, at that size and centred on the origin."""
    shapes = re.sub(r"</?svg[^>]*>|\n *", "", sprite_svg(sprite, color))
    middle = _SPRITE_SIDE // 2
    centred = f"scale({size / _SPRITE_SIDE:g}) translate(-{middle} -{middle})"
    return f'<g id="{name}" transform="{centred}">{shapes}</g>'


def _in_greys(shapes: str) -> str:
    """Some sprites have a tint of their own."""

    def grey(code: re.Match[str]) -> str:
        level = sum(bytes.fromhex(code[1])) // 3
        return css((level, level, level))

    return re.sub(r"#([0-9a-fA-F]{6})\b", grey, shapes)


def _ways_off(maze: Maze, layer: int) -> Iterator[tuple[str, Mask]]:
    """Each sprite that marks a way to another layer, and where it goes."""
    tiles = maze.tiles[layer]
    for kind, sprite in STAIRS_SPRITES.items():
        yield sprite, tiles == kind.value
    for sprite, other in (("tiles/open-up", layer + 1), ("tiles/open-down", layer - 1)):
        if maze.stairs_everywhere and 0 <= other < maze.layers:
            yield sprite, np.logical_and(tiles, maze.tiles[other])


def _runs(line: Mask) -> Iterable[tuple[int, int]]:
    """For each run of true values, where it begins and how many more follow."""
    edges = np.flatnonzero(np.diff(line, prepend=False, append=False))
    return zip(edges[::2].tolist(), (edges[1::2] - edges[::2] - 1).tolist(), strict=True)
