"""Text and tables that flow down a page and on to the next. Lengths are in units of 0.72 points."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from ..draw.canvas import Canvas
from ..draw.theme import Font, Theme
from .pdf import LONG_ROOM, SHORT_ROOM, Packed, PdfPage
from .raster import as_image

WIDTH = 750
HEIGHT = WIDTH * LONG_ROOM // SHORT_ROOM
_SCALE = 2.5  # pixels to a unit, which makes 250 to an inch
_HEAD, _PADDING = 22, 3


class TableColumn(NamedTuple):
    head: str
    width: int
    align: str = "center"


class PageFlow:
    """`y` is how far down the page it has come."""

    def __init__(self, theme: Theme, title: str, remark: str) -> None:
        theme = theme.scaled(_SCALE)
        self.canvas = Canvas(pygame.Surface((theme.px(WIDTH), theme.px(HEIGHT)), depth=32), theme)
        self.canvas.surface.fill(theme.background)
        self.canvas.text(title, self.rect(0, 0, WIDTH, 40), Font.TITLE)
        self.canvas.text(remark, self.rect(200, 8, WIDTH - 200, 32), Font.BODY, None, "midright")
        self.y = 46
        self._running_head = f"{title}, continued        {remark}"
        self._pages: list[PdfPage] = []

    def finish(self) -> list[PdfPage]:
        return [*self._pages, PdfPage([Packed.of(as_image(self.canvas.surface).getchannel("G"))])]

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        px = self.canvas.px
        return Rect(px(x), px(y), px(x + width) - px(x), px(y + height) - px(y))

    def make_room(self, height: int) -> None:
        """Turn the page, unless so much still fits on it."""
        if self.y + height > HEIGHT:
            self._pages = self.finish()
            self.canvas.surface.fill(self.canvas.theme.background)
            self.canvas.text(self._running_head, self.rect(0, 0, WIDTH, 30), Font.LABEL)
            self.y = 40

    def lines(self, text: str, font: Font, width: int) -> tuple[str, ...]:
        return self.canvas.wrap(text, self.canvas.px(width), font)

    def write(self, text: str, font: Font = Font.BODY, left: int = 0, heading: str = "") -> None:
        """A paragraph from there to the right edge, which may begin with a bold heading."""
        height, canvas = round(font.value[1] * 1.3), self.canvas
        for line in self.lines(f"{heading} {text}", font, WIDTH - left - len(heading)):
            self.make_room(height)
            room = self.rect(left, self.y, WIDTH - left, height)
            if heading:
                end = canvas.text(heading, room, Font.STRONG).right
                room, line = Rect(end, room.y, room.right - end, room.h), line.removeprefix(heading)
            canvas.text(line, room, font)
            self.y, heading = self.y + height, ""

    def table(
        self, columns: Sequence[TableColumn], rows: Sequence[Sequence[str]], row_height: int
    ) -> None:
        """A narrow table goes on beside itself. A row grows if its last field needs more lines."""
        width, gap = sum(column.width for column in columns), 12
        blocks = max(1, (WIDTH + gap) // (width + gap))
        while rows:
            self.make_room(_HEAD + 3 * row_height)
            top, bottom, share = self.y, self.y, max(10, -(-len(rows) // blocks))
            for left in range(0, blocks * (width + gap), width + gap):
                self.y = top
                rows = rows[self._block(columns, rows[:share], left, row_height) :]
                bottom = max(bottom, self.y)
            self.y = HEIGHT if rows else bottom

    def _block(
        self, columns: Sequence[TableColumn], rows: Sequence[Sequence[str]], left: int, least: int
    ) -> int:
        """Returns how many of the rows it had room for."""
        if rows:
            self._row(columns, [[column.head] for column in columns], left, _HEAD, Font.STRONG)
        for done, row in enumerate(rows):
            last = self.lines(row[-1], Font.SMALL, columns[-1].width - 2 * _PADDING)
            height = max(least, 14 * len(last) + 3)
            if self.y + height >= HEIGHT:
                return done
            self._row(columns, [*([text] for text in row[:-1]), last], left, height, Font.SMALL)
        return len(rows)

    def _row(
        self,
        columns: Sequence[TableColumn],
        fields: Sequence[Sequence[str]],
        left: int,
        height: int,
        font: Font,
    ) -> None:
        canvas = self.canvas
        for (_, width, align), lines in zip(columns, fields, strict=True):
            canvas.box(
                self.rect(left, self.y, width + 0.8, height + 0.8), canvas.theme.line, 0, 0.8
            )
            line_height = height / len(lines)
            for number, line in enumerate(lines):
                top = self.y + number * line_height
                room = self.rect(left + _PADDING, top, width - 2 * _PADDING, line_height + 0.8)
                canvas.text(line, room, font, None, align)
            left += width
        self.y += height
