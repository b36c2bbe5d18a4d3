"""A maze's size, from `--size` or a line: `n`, `rows cols`, `width height`, `layers rows cols`."""

import re
from itertools import chain
from typing import NamedTuple

from ...maze import MazeError, check_size
from ...text import plural
from ..ambiguity import WhichSize
from ..cells import BLANK, has_ink, indent_of, squeezed
from ..lines import Lines, joined

END_OF_INPUT = "0 0 0"  # of a contest's mazes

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

    def check_meaning(self, rows: int, cols: int, *, is_whole: bool) -> None:
        """A line that doesn't fit a grid may give the layers last, or be no size at all.

        A grid `is_whole` if it can't have lost blank rows or columns.
        """
        first, (second, last) = self.layers, self.shapes[0]
        if first > 1 and (rows / last, cols) in ((first, second), (second, first)):
            cause = f"the size on line {self.line} fits only with the layers last"
            raise WhichSize(cause, [(last, rows // last, cols)])
        if rows == first * second * last > max(first, second, last):
            raise MazeError(
                f"it lists {second} × {last} rooms, one to a line; draw them as tiles, as in #S.E#"
            )
        numbers = (first, second, last) if first > 1 else (second, last, *chain(*self.extra))
        is_unlike = rows not in self.heights and cols not in (said for _, said in self.shapes)
        if (rows, cols) in (numbers[:2], numbers[2:][-2:]) or (is_whole and is_unlike):
            raise WhichSize(f"the numbers from line {self.line} are not its size", [(rows, cols)])

    def misfit(self, rows: int, cols: int) -> MazeError:
        """The error for a grid that this size doesn't fit."""
        said_rows, said_cols = min(self.shapes, key=lambda s: (s[1] != cols, s[0] != rows))
        if said_rows * self.layers == rows:
            said, found = plural(said_cols, "column"), cols
        else:
            said, found = plural(said_rows, "row"), rows
            said = f"{self.layers} layers of {said}" if self.layers > 1 else said
        said += f", and there {'is' if found == 1 else 'are'} {found:,}; mend it or the rows"
        source = f"line {self.line}: the size line" if self.line else "--size"
        return MazeError(f"{source} says {said}")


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


def begins_with_size(numbers: Lines, rows: Lines) -> bool:
    """A size line may look like a row of digits, and then only its fit gives it away."""
    is_small = NUMBER_LINE.fullmatch(rows.texts[0]) and not re.search("[0-9]{3}", rows.texts[0])
    size = read_size(joined([numbers, rows[:1]])) if is_small else None
    body = rows[1:].where(has_ink).texts
    widths = [len(row) for text in body[-1:] for row in (text, squeezed(text))]
    return any(size and not size.extra and size.fits(len(body), width) for width in widths)
