import pygame
import pytest
from pygame import Rect

from game.draw.canvas import Canvas
from game.draw.race.lane_layout import lay_out
from game.draw.theme import DARK
from game.generators import Recipe, generate


def layout(size, count, shape):
    canvas = Canvas(pygame.Surface(size), DARK)
    return lay_out(canvas, Rect((0, 0), size), count, generate(Recipe(*shape)))


@pytest.mark.parametrize("size", [(860, 478), (1049, 476), (984, 606), (1382, 638)])
@pytest.mark.parametrize("shape", [(25, 25), (5, 301), (301, 5)])
@pytest.mark.parametrize("count", range(1, 7))
def test_every_part_of_a_lane_has_room_of_its_own_within_its_card(size, shape, count):
    cards, panel = layout(size, count, shape)
    assert len(cards) == count
    assert Rect((0, 0), size).contains(panel)
    for card in cards:
        parts = [card.title, card.board, *card.figures, *filter(None, [card.head])]
        assert min(card.board.size) >= 60
        assert not card.whole.colliderect(panel)
        for part in parts:
            assert card.whole.contains(part)
            assert len(part.collidelistall(parts)) == 1


@pytest.mark.parametrize(
    ("size", "count", "tile"),
    [((1049, 476), 3, 12), ((1049, 476), 6, 7), ((1382, 638), 3, 17), ((1382, 638), 6, 10)],
)
def test_the_boards_take_the_room_first(size, count, tile):
    assert min(layout(size, count, (25, 25)).cards[0].board.size) // 25 >= tile


def test_a_small_maze_leaves_room_for_all_counts():
    card = layout((1382, 638), 3, (5, 5)).cards[0]
    assert len(card.figures) == 4
    assert card.head
