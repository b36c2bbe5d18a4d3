"""The art of the tiles and pieces."""

import numpy as np
import pygame
import pytest
from pygame import Rect

from game.draw.board import Board
from game.draw.canvas import Canvas
from game.draw.legend import maze_legend
from game.draw.pieces import coloured_sprite, piece_sprites
from game.draw.sprites import sprite
from game.draw.theme import DARK, LIGHT
from game.maze import Colour, ColouredPiece, Maze, Move, PieceKind, Tile
from game.search import referee_for
from tests.search.helpers import drawn

LEVEL = "keys: red 0,1\ndoors: red 0,4\nswitches: blue 0,2\ngates: blue 0,5\ngems: 0,3\nS.....E"


def test_every_piece_differs_from_every_other_without_colour():
    pieces = [ColouredPiece(kind, colour, 0) for kind in PieceKind for colour in Colour]
    names = {coloured_sprite(p, DARK, bits, bits).name for p in pieces for bits in (0, 15)}
    pictures = {pygame.image.tobytes(sprite(name, 24, (255, 255, 255)), "RGBA") for name in names}
    assert len(pictures) == 7 * 4


def test_the_sprites_follow_the_situation():
    referee = referee_for(drawn(LEVEL))
    now = referee.opening
    for _ in range(3):
        now = referee.apply(now, Move.EAST).after

    def names(*situation):
        sprites = piece_sprites(referee.maze, referee.pieces, DARK, *situation)
        return [s.name.split("/")[1].split("+")[0] for s in sorted(sprites, key=lambda s: s.cell)]

    assert names() == ["key", "switch", "gem", "door", "gate"]
    assert names(now) == ["switch-flipped", "dot", "door-open", "gate-open"]


def test_the_legend_names_what_the_maze_has():
    labels = [entry.label for entry in maze_legend(drawn(LEVEL), DARK)]
    assert labels == ["gem", "key", "door", "switch", "gate"]


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=lambda theme: theme.name)
@pytest.mark.parametrize("side", [4, 30, 200])
def test_ice_holes_and_costs_show_at_every_zoom(theme, side):
    pictures = set()
    kinds = (Tile.FLOOR, Tile.ICE, Tile.HOLE, Tile.COST_2, Tile.COST_9)
    for kind in kinds:
        surface = pygame.Surface((120, 120))
        maze = Maze(np.full((1, side, side), kind, np.uint8), 0, [1])
        Board(maze).view(Canvas(surface, theme), Rect(0, 0, 120, 120)).draw()
        pictures.add(pygame.image.tobytes(surface, "RGB"))
    assert len(pictures) == len(kinds)
