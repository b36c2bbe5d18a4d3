"""Size lines: `n`, `rows cols`, `width height`, two lines, or `layers rows cols`."""

import re
from collections import Counter
from typing import NamedTuple

from ...maze import MazeError, Position, check_size
from ...text import plural
from ..lines import Lines


class SizeLine(NamedTuple):
    line: int
    indent: int
    layers: int | None
    """None unless the line gives them."""
    shapes: tuple[tuple[int, int], ...]
    """The (rows, cols) that it may mean, the usual one first."""
    extra: tuple[tuple[int, ...], ...]
    """The numbers on any further lines."""

    @property
    def heights(self) -> list[int]:
        return [rows * (self.layers or 1) for rows, _ in self.shapes]

    def ends(self, rows: int, cols: int) -> tuple[Position, Position] | None:
        """The start and goal, where `width height` is followed by the `x y` of each."""
        if [len(numbers) for numbers in self.extra] != [2, 2] or self.shapes[0] != (cols, rows):
            return None
        return self.extra[0][::-1], self.extra[1][::-1]

    def misfit(self, rows: int, cols: int) -> MazeError:
        """The error for a grid that this size doesn't fit."""
        said_rows, said_cols = min(self.shapes, key=lambda s: (s[1] != cols, s[0] != rows))
        if said_rows * (self.layers or 1) == rows:
            said, found = plural(said_cols, "column"), cols
        else:
            said, found = plural(said_rows, "row"), rows
            said = f"{plural(self.layers, 'layer')} of {said}" if self.layers else said
        there = f"there {'is' if found == 1 else 'are'} {found:,}"
        return MazeError(
            f"line {self.line}: the size line says {said}, and {there}; mend it or the rows. "
            "Ends take a label, as in `start: 0,0`"
        )


def read_size(lines: Lines) -> SizeLine | None:
    """The size that these lines of numbers give. One past the limits is refused at once."""
    if not lines:
        return None
    numbers = [tuple(map(int, re.findall("[0-9]+", text))) for text in lines.texts]
    if 0 in numbers[0]:  # a count of something else
        return read_size(lines[1:]) if len(numbers[0]) == 1 else None
    if len(numbers) > 1 and len(numbers[0]) == 1 and (len(numbers[1]) > 1 and len(numbers) == 2):
        return read_size(lines[1:])  # a count of the mazes to come, as contests have it
    if len(numbers) > 1 and len(numbers[0]) == len(numbers[1]) == 1:
        numbers[:2] = [numbers[0] + numbers[1]]
    first = numbers[0] * 2 if len(numbers[0]) == 1 else numbers[0]
    *layers, rows, cols = first
    try:
        check_size(layers[0] if layers else 1, rows, cols)
    except MazeError as error:
        raise MazeError(f"line {lines.numbers[0]}: {error}") from None
    shapes = ((rows, cols),) if layers or rows == cols else ((rows, cols), (cols, rows))
    indent = len(lines.texts[0]) - len(lines.texts[0].lstrip())
    return SizeLine(
        lines.numbers[0], indent, layers[0] if layers else None, shapes, (*numbers[1:],)
    )


def even_width(rows: Lines, size: SizeLine | None) -> int:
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
        raise MazeError(f"line {number} has {plural(len(text), 'cell')}, not {cols:,}: {change}")
    if size and (len(rows) // (size.layers or 1), cols) not in size.shapes:
        raise size.misfit(len(rows), cols)
    return cols
