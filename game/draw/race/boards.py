"""What each view draws a race on: in the level's own world, if it has one."""

from dataclasses import replace
from functools import lru_cache

from pygame import Rect

from ...formats import Reading
from ...play.campaign import Campaign
from ..board import Board
from ..canvas import Canvas
from ..theme import Theme, TileArt
from ..themed_board import ThemedBoard
from ..worlds import WORLD_STYLES, draw_scenery
from . import RaceView

_HAZE = {"dark": 0.7, "light": 0.85}  # how far the landscape fades behind the race


@lru_cache(maxsize=4)
def _slim(art: TileArt) -> TileArt:
    return replace(art, thickness=0.38, rounding=0.19, front=0.12)


class ArenaBoard(Board):
    """Thin walls leave the corridors room for every racer's lines."""

    def art_in(self, theme: Theme) -> TileArt:
        return _slim(theme.art)


def board_for(reading: Reading, view: RaceView) -> Board:
    """Lanes are too small for a world's ornaments."""
    if view is RaceView.LANES:
        return Board(reading.maze)
    world = None if reading.path or not reading.name else Campaign().world_of(reading.name)
    named = world.name if world else reading.maze.header.get("world", "").strip().lower()
    if style := WORLD_STYLES.get(named):
        return ThemedBoard(reading.maze, style)
    return ArenaBoard(reading.maze) if view is RaceView.ARENA else Board(reading.maze)


def draw_background(canvas: Canvas, card: Rect, board: Board, view: RaceView) -> None:
    """The card that the arena or the tower stands on."""
    theme = canvas.theme
    if isinstance(board, ThemedBoard):
        draw_scenery(canvas, card, board.style, theme.background, _HAZE[theme.name])
    elif view is RaceView.TOWER:
        from ..tower import draw_backdrop  # here, so that the home screen opens without the tower

        draw_backdrop(canvas, card)
    else:
        canvas.panel(card)
