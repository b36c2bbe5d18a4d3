"""Editing one line of text: its caret, its selection, and the keys that change them."""

import re
from bisect import bisect
from functools import partial

from pygame import Rect

from ...draw.canvas import Canvas
from ...draw.theme import Font
from ...text import printable
from . import clipboard

_LONGEST = 1000  # characters


class LineEditor:
    """The state of the field that has the focus. From `anchor` to `caret` is selected."""

    def __init__(self, name: str, text: str, select_all: bool) -> None:
        self.name, self.text = name, text
        self.caret = len(text)
        self.anchor = 0 if select_all else self.caret
        self.first = 0
        """The first character on show."""

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def follow(self, text: str) -> None:
        """The field's owner may have tidied or replaced what was typed."""
        if text != self.text:
            at_end, self.text = self.caret == len(self.text), text
            self.move(len(text) if at_end else self.caret)

    def move(self, to: int, select: bool = False) -> None:
        self.caret = max(0, min(len(self.text), to))
        if not select:
            self.anchor = self.caret

    def write(self, typed: str) -> None:
        """In place of the selection."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        before += typed[: max(0, _LONGEST - len(before) - len(after))]
        self.text = before + after
        self.move(len(before))

    def press(self, key: str, shift: bool) -> bool:
        """Returns whether the key is one for editing."""
        selected, plain = self.text[self.selection], key.removeprefix("ctrl+")
        if key in ("left", "right") and selected and not shift:
            self.move(self.selection.start if key == "left" else self.selection.stop)
        elif plain in ("left", "right"):
            self.move(self._next_stop(plain == "right", by_word=key != plain), shift)
        elif plain in ("home", "end"):
            self.move(0 if plain == "home" else len(self.text), shift)
        elif plain in ("backspace", "delete"):
            if not selected:
                self.move(self._next_stop(plain == "delete", by_word=key != plain), select=True)
            self.write("")
        elif key == "ctrl+a":
            self.anchor, self.caret = 0, len(self.text)
        elif key in ("ctrl+c", "ctrl+x") and selected:
            clipboard.copy(selected)
            if key == "ctrl+x":
                self.write("")
        elif key == "ctrl+v":
            self.write(" ".join(clipboard.paste()[:_LONGEST].replace("\t", " ").splitlines()))
        else:
            return False
        return True

    def _next_stop(self, forward: bool, by_word: bool) -> int:
        ahead = self.text[self.caret :] if forward else self.text[: self.caret][::-1]
        step = re.match(r"\W*\w*" if by_word else ".?", ahead)
        return self.caret + (step.end() if step else 0) * (1 if forward else -1)

    def _offset(self, canvas: Canvas, index: int) -> int:
        """Pixels from the first character on show to the one at `index`."""
        return canvas.face(Font.MONO).size(printable(self.text[self.first : index]))[0]

    def index_at(self, canvas: Canvas, x: float) -> int:
        """The gap between characters that is nearest to `x` pixels from the first on show."""
        middle = x + canvas.width("0", Font.MONO) / 2
        gaps = range(len(self.text) + 1)
        return bisect(gaps, middle, lo=self.first, key=partial(self._offset, canvas)) - 1

    def draw(self, canvas: Canvas, room: Rect, focused: bool) -> None:
        """Scrolled so that the caret shows."""
        fits = max(1, room.w // canvas.width("0", Font.MONO) - 1)
        first = min(self.first, self.caret, len(self.text) - fits)
        self.first = max(0, first, self.caret - fits)
        line, gold = room.move_to(height=canvas.px(18), centery=room.centery), canvas.theme.gold
        with canvas.clipped(room.inflate(canvas.px(4), 0)):
            shown = self.text[self.first :][: fits + 2]
            canvas.text(shown, room.move_to(width=2 * room.w), Font.MONO)
            if focused:
                ends = [min(room.w, self._offset(canvas, end)) for end in (self.anchor, self.caret)]
                canvas.veil(line.move(min(ends), 0).move_to(width=max(ends) - min(ends)), gold, 0.3)
                canvas.fill(line.move(ends[1], 0).move_to(width=canvas.px(2)), gold)
