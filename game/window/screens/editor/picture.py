"""A draft on a board, with its pieces, its best route and the parts that are cut off."""

import numpy as np

from ....draw.board import View
from ....draw.pieces import coloured_sprite, draw_landings, draw_pieces, hunter_color, hunter_sprite
from ....draw.searches import draw_route
from ....draw.terrain import DETAIL_TILE, ground_sprites
from ....draw.theme import GEM, Color, Theme, mix
from ....draw.worlds import WORLD_STYLES, WorldStyle
from ....edit.analysis import Analysis
from ....edit.revising import checked_rules
from ....edit.strokes import COLOURED, Brush, Mode, Tool, kind_of
from ....maze import DIGIT_TILES, Breed, ColouredPiece, Maze, Tile

_WALL_SHARES = (0, 0.25, 0.4, 0.6, 1)  # from afar, by the walls in a block of four tiles


def sprite_of(
    tool: Tool | None, mode: Mode | None, brush: Brush, theme: Theme
) -> tuple[str, Color]:
    """The sprite and the colour of a tool, and of what it puts down."""
    if tool and tool in COLOURED:
        look = coloured_sprite(ColouredPiece(kind_of(tool, mode), brush.colour, 0), theme)
        return look.name, look.color
    ground = ground_sprites(theme.art)
    return {
        Tool.WALL: ("editor/wall", mix(theme.art.wall, theme.text, 0.4)),
        Tool.FLOOR: ("editor/floor", theme.text),
        Tool.MUD: ("tiles/mud", mix(theme.art.mud, theme.gold, 0.2)),
        Tool.START: ("tiles/start", theme.text),
        Tool.GOAL: ("tiles/goal", theme.good),
        Tool.UP: ("tiles/stairs-up", theme.stairs),
        Tool.DOWN: ("tiles/stairs-down", theme.stairs),
        Tool.GEM: ("play/gem", GEM),
        Tool.HUNTER: (hunter_sprite(Breed.SIMPLE), hunter_color(Breed.SIMPLE, theme)),
        Tool.ICE: ground[Tile.ICE],
        Tool.HOLE: ground[Tile.HOLE],
        Tool.COST: ground[DIGIT_TILES[brush.cost]],
        Tool.ERASE: ("editor/erase", theme.text),
        None: ("editor/pan", theme.muted),
    }[tool]


def world_of(maze: Maze) -> WorldStyle | None:
    """The world whose tile art the level asks for."""
    return WORLD_STYLES.get(maze.header.get("world", "").strip().lower())


def draw_draft(view: View, maze: Maze, analysis: Analysis | None = None) -> None:
    """A route that was found for an older state is drawn faintly."""
    theme, (rules, _, flaws) = view.canvas.theme, checked_rules(maze)
    _draw_ground(view, analysis)
    if analysis and analysis.route:
        faint = not analysis.is_current(analysis.best)
        draw_route(view, analysis.route, mix(theme.art.floor, theme.route, 0.4) if faint else None)
    view.draw_ends()
    draw_pieces(view, maze, rules)
    for flaw in flaws:
        view.outline(flaw.cell, theme.gold)
    if view.tile >= DETAIL_TILE:
        draw_landings(view, theme.muted)


def _draw_ground(view: View, analysis: Analysis | None) -> None:
    """From afar, walls are stronger than in a race, and mud shows: here they are the subject."""
    theme, terrain = view.canvas.theme, view.terrain
    art, facts = terrain.art, analysis.facts.value if analysis else None
    grounds = [*(mix(art.floor, art.wall, share) for share in _WALL_SHARES), art.mud]
    shades = np.zeros(view.cells.shape, np.uint8)
    if terrain.far:
        shades = (terrain.ground + np.uint8(1)) * (terrain.tiles < Tile.ICE.value)
        shades[terrain.tiles == Tile.MUD.value] = len(grounds)
    if not (facts and facts.cut_off):
        view.draw(shades, grounds)
        return
    stranded = facts.stranded.take(view.cells) & (terrain.tiles == Tile.FLOOR.value)
    shades[stranded] = np.maximum(shades[stranded], 1) + len(grounds)
    view.draw(shades, [*grounds, *(mix(color, theme.bad, 0.13) for color in grounds)])
    if view.tile >= DETAIL_TILE:
        view.mark("tiles/dead-end", stranded, mix(art.floor, theme.bad, 0.34), 0.7)
