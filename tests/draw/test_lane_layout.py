import pygame
import pytest
from pygame import Rect

from game.draw.canvas import Canvas
from game.draw.lane_layout import lay_out
from game.draw.theme import DARK
from game.generators import Recipe, generate


@pytest.mark.parametrize("size", [(700, 330), (860, 330), (984, 456), (1380, 530)])
@pytest.mark.parametrize("shape", [(25, 25), (5, 301), (301, 5)])
@pytest.mark.parametrize("count", range(1, 7))
def test_every_part_of_a_lane_has_room_of_its_own_within_its_card(size, shape, count):
    cards = lay_out(
        Canvas(pygame.Surface(size), DARK), Rect((0, 0), size), count, generate(Recipe(*shape))
    )
    assert len(cards) == count
    for card in cards:
        parts = [card.title, card.board, *card.figures, *filter(None, [card.head])]
        assert min(card.board.size) >= 60
        for part in parts:
            assert card.whole.contains(part)
            assert len(part.collidelistall(parts)) == 1


@pytest.mark.parametrize(
    ("size", "side", "least"), [((860, 360), 25, 130), ((708, 360), 15, 110), ((708, 436), 15, 135)]
)
def test_six_lanes_in_the_least_room_give_most_of_it_to_their_boards(size, side, least):
    canvas, maze = Canvas(pygame.Surface(size), DARK), generate(Recipe(side, side))
    assert min(lay_out(canvas, Rect((0, 0), size), 6, maze)[0].board.size) >= least
