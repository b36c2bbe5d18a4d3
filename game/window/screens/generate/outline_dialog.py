"""Choosing the outline that a new maze fills: a shape, a word or a picture."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import pygame
from pygame import Rect

from ....draw.layout import cut_bottom, cut_right, cut_top, grid
from ....draw.theme import Color, Font, mix
from ....formats.outlines import find_outline
from ....generators.shapes import SHAPES, TEXT, Outline, drawn, tidied, word_of
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.controls import Control
from ...widgets.file_list import FileList
from ...widgets.ui import Ui


def outline_label(outline: Outline) -> str:
    return word_of(outline) or str(outline).capitalize() or "Rectangle"


class OutlineDialog(Dialog):
    title = "The maze's outline"
    size = (640, 560)

    def __init__(self, app: App, outline: Outline, choose: Callable[[Outline], object]) -> None:
        super().__init__(app)
        self.outline, self._choose, self.word = outline, choose, word_of(outline)
        self.files = FileList(Path(), self._read_picture)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._read_picture(Path(event.file))
        return event.type == pygame.DROPFILE

    def _read_picture(self, path: Path) -> None:
        def arrived(outcome: Future[Outline]) -> None:
            if self.app.screen is self:
                self._take(outcome.result())

        self.app.in_background(partial(find_outline, path), arrived, "outline")

    def _take(self, outline: Outline) -> None:
        self._choose(tidied(outline))
        self.app.back()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        shapes = ["", *SHAPES]
        places = grid(cut_top(room, ui.px(104), ui.px(16)), len(shapes), gap=ui.px(8))
        for shape, place in zip(shapes, places, strict=True):
            self._draw_shape(ui, place, shape)
        ui.text("A WORD", cut_top(room, ui.px(20), ui.px(4)), Font.CAPS, ui.theme.muted)
        row, use_word = cut_top(room, ui.px(34), ui.px(16)), partial(self._take, TEXT + self.word)
        button = cut_right(row, ui.button_width("Use this word"), ui.px(8))
        change = partial(setattr, self, "word")
        ui.field(row, "A name, or any short word", self.word, change, use_word)
        ui.button(button, "Use this word", use_word if self.word.strip() else None)
        heading = cut_top(room, ui.px(20), ui.px(4))
        ui.text("YOUR OWN PICTURE", heading, Font.CAPS, ui.theme.muted)
        advice = "A shape on a plain ground works best. You can drop it here."
        ui.text(advice, heading, Font.SMALL, ui.theme.muted, "midright")
        self.files.draw(ui, room)

    def _draw_shape(self, ui: Ui, card: Rect, shape: str) -> None:
        theme, label = ui.theme, outline_label(shape)
        lit = ui.control(Control(label, card, partial(self._take, shape)), 10)
        ui.box(card, mix(theme.raised, theme.text, 0.1) if lit else theme.raised, 10)
        room = card.inflate(0, -ui.px(16))
        ui.text(label, cut_bottom(room, ui.px(20), ui.px(4)), Font.LABEL, align="center")
        color = theme.gold if shape == self.outline else theme.muted
        picture = _picture(shape, room.h - ui.px(8), color)
        ui.surface.blit(picture, picture.get_rect(center=room.center))


@lru_cache(maxsize=16)
def _picture(shape: str, side: int, color: Color) -> pygame.Surface:
    rectangle = np.pad(np.ones((160, 200), np.bool_), ((20,), (0,)))
    mask = drawn(shape, 200, 200)[0] if shape else rectangle
    surface = pygame.Surface(mask.shape, pygame.SRCALPHA)
    surface.fill(color)
    pygame.surfarray.pixels_alpha(surface)[:] = mask.T * np.uint8(255)
    return pygame.transform.smoothscale(surface, (side, side))
