"""A level's pieces on a board, as they stand in one situation."""

from ..maze import Breed, Referee, Situation
from .board import View
from .canvas import Point
from .theme import DARK, GEM


def hunter_sprite(breed: Breed) -> str:
    return f"play/hunter-{breed}"


def draw_pieces(view: View, referee: Referee, now: Situation) -> None:
    """The start, the goals, and the gems that are left. A goal that has been visited is ticked."""
    theme, left = view.canvas.theme, referee.targets_left(now)
    view.draw_ends()
    for cell in referee.targets:
        if cell not in referee.maze.goals:
            name, share = ("play/gem", 0.8) if cell in left else ("tiles/dot", 0.2)
            view.stamp(name, cell, GEM, share, least=11 if cell in left else 0)
        elif cell not in left:
            view.stamp("tiles/dot", cell, theme.good, 0.9, least=14)
            view.stamp("icons/check", cell, theme.panel, 0.7, least=11)


def draw_hunter(view: View, breed: Breed, point: Point) -> None:
    canvas, size = view.canvas, max(view.tile, view.canvas.px(15))
    with canvas.clipped(view.rect):
        canvas.stamp("tiles/glow", point, size * 2.2, canvas.theme.bad)
        canvas.stamp(hunter_sprite(breed), point, size, DARK.bad)
