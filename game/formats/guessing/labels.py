"""Words and arrows beside the openings in a maze's left and right wall, as in `IN ->`."""

import re
from itertools import takewhile

from ..words import LETTERS, labelled_end

_TOP_WALL = re.compile(r"^ *+(([#X█%*])\2{4,}+|\+(?:-++\+){2,}+) *+$", re.MULTILINE)
_MOST_ROWS = 200


def without_side_labels(text: str) -> str:
    """The labels become S and E in their openings, unless the maze marks its own ends."""
    top = _TOP_WALL.search(text, 0, 4000)
    if top is None or len(top[1]) > _MOST_ROWS:
        return text
    left, right = (at - top.start() for at in top.span(1))
    lines = text[top.start() :].split("\n", _MOST_ROWS)
    walls = {top[2]} if top[2] else set("+|")
    rows = list(takewhile(lambda line: walls & set(line[left:right]), lines[:_MOST_ROWS]))
    is_marked = any(re.search("[SAP]", row[left:right]) for row in rows)
    for at, row in enumerate(rows):
        before, cells, after = row[:left], row[left:right].ljust(right - left), row[right:]
        if cells[0] in " ." and (end := labelled_end(before, "left")):
            before, cells = " " * left, (cells[0] if is_marked else LETTERS[end]) + cells[1:]
        if cells[-1] in " ." and (end := labelled_end(after, "right")):
            after = rows[0][right:]  # such trailing spaces as the other rows have
            cells = cells[:-1] + (cells[-1] if is_marked else LETTERS[end])
        if (before, after) != (row[:left], row[right:]):
            lines[at] = before + cells + after
    return text[: top.start()] + "\n".join(lines)
