"""A maze's size, from `--size` or a line: `n`, `rows cols`, `width height`, `layers rows cols`."""

import re
from collections import Counter
from typing import NamedTuple

from ...maze import MazeError, check_size
from ...text import plural
from ..cells import BLANK, indent_of
from ..lines import Lines

_NUMBER = "(?:0|[1-9][0-9]{0,17})"
NUMBER_LINE = re.compile(rf"[ {BLANK}]*+{_NUMBER}(?: ++{_NUMBER}){{0,2}}[ {BLANK}]*+")


class Size(NamedTuple):
    shapes: tuple[tuple[int, int], ...]
    """The (rows, cols) that it may mean, the usual one first."""
    layers: int = 1
    line: int = 0
    """0 if it is the user's option."""
    indent: int = 0
    extra: tuple[tuple[int, ...], ...] = ()
    """The numbers on any further lines."""

    @property
    def heights(self) -> list[int]:
        return [rows * self.layers for rows, _ in self.shapes]

    def fits(self, rows: int, cols: int) -> bool:
        """`rows` counts those of all layers."""
        return (rows / self.layers, cols) in self.shapes

    def misfit(self, rows: int, cols: int) -> MazeError:
        """The error for a grid that this size doesn't fit."""
        said_rows, said_cols = min(self.shapes, key=lambda s: (s[1] != cols, s[0] != rows))
        if said_rows * self.layers == rows:
            said, found = plural(said_cols, "column"), cols
        else:
            said, found = plural(said_rows, "row"), rows
            said = f"{self.layers} layers of {said}" if self.layers > 1 else said
        said += f", and there {'is' if found == 1 else 'are'} {found:,}; mend it or the rows"
        if not self.line:
            return MazeError(f"--size says {said}")
        return MazeError(
            f"line {self.line}: the size line says {said}. Ends take a label, as in `start: 0,0`"
        )


def size_of(numbers: tuple[int, ...]) -> Size:
    """The size with these rows and columns, and perhaps layers. One past the limits is refused."""
    layers, rows, cols = (1, *numbers)[-3:]
    check_size(layers, rows, cols)
    return Size(((rows, cols),), layers)


def read_size(lines: Lines) -> Size | None:
    """The size that these lines of numbers give, if any."""
    if not lines:
        return None
    first, *extra = (tuple(map(int, re.findall("[0-9]+", text))) for text in lines.texts)
    counts_mazes = len(extra) == 1 and len(extra[0]) > 1  # as contests have it
    if len(first) == 1 and (0 in first or counts_mazes):
        return read_size(lines[1:])
    if len(first) == 1:
        first += extra.pop(0) if extra and len(extra[0]) == 1 else first
    if 0 in first:
        return None
    try:
        size = size_of(first)
    except MazeError as error:
        raise MazeError(f"line {lines.numbers[0]}: {error}") from None
    shapes = size.shapes if len(first) == 3 else (size.shapes[0], size.shapes[0][::-1])
    return Size(shapes, size.layers, lines.numbers[0], indent_of(lines.texts[0]), tuple(extra))


def even_width(rows: Lines, size: Size | None) -> int:
    """The width of all the rows. An uneven one is an error."""
    widths = Counter(map(len, rows.texts))
    said = [cols for _, cols in size.shapes if cols in widths] if size else []
    cols = max(said or widths, key=widths.__getitem__)
    if size and len(rows) not in size.heights:
        raise size.misfit(len(rows), cols)
    if len(widths) > 1:
        number, text = next((number, text) for number, text in rows if len(text) != cols)
        off = len(text) - cols
        change = f"{'remove' if off > 0 else 'add'} {plural(abs(off), 'cell')}"
        if off > 0 and re.search("[a-z]{3}", text[cols:]):
            change = f"move `{text[cols:].strip()[:40]}` and any such note below the maze"
        raise MazeError(f"line {number} has {plural(len(text), 'cell')}, not {cols:,}: {change}")
    if size and not size.fits(len(rows), cols):
        raise size.misfit(len(rows), cols)
    return cols
