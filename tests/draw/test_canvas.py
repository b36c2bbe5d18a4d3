import pygame
import pytest

from game.draw.canvas import Canvas
from game.draw.theme import DARK, Font


@pytest.mark.parametrize("font", [Font.MONO, Font.MONO_BOLD])
@pytest.mark.parametrize("text", ["###", "->", "?."])
def test_monospaced_symbols_are_not_fused(font, text):
    face = Canvas(pygame.Surface((1, 1)), DARK.scaled(3)).face(font)

    def ink(text):
        return int(pygame.surfarray.array_alpha(face.render(text, True, "white")).sum())

    assert ink(text) == sum(map(ink, text))
