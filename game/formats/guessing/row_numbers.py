"""Numbers, letters and times that count a maze's rows, on its left or its right."""

import re
from collections.abc import Iterator
from itertools import groupby

NUMBER = "№"
"""Takes the place of each, so that the rows have a margin in common."""
LONGEST = 60  # characters in a margin

# A log's time, or the line's number after its file's name.
_IN_COLONS = re.compile(r"[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.,][0-9]++)?|(?<=[a-z]:)[0-9]++(?=:)")
# As in `3`, `C`, `3:`, `3)`, `3 |`, `Row 3,` and R's `[3,]`.
_LEFT = re.compile(
    r" *+(?P<word>[Rr]ow |\[)?(?P<count>[0-9]{1,4}+|[A-Za-z])"
    r"(?:(?P<mark>:|(?(word)(?:,\]?|;)|(?:[.)]| ?\|)(?=\s))|\|(?!.*\|))|(?=\s|$))"
)
_RIGHT = re.compile(r"(?:(?P<mark>\|) ?|(?<=\s))(?P<count>[0-9]{1,4}) *+$")
_DIGIT_CELLS = re.compile(r"[0-9]\s++[0-9]\s++[0-9]")


def with_numbers_marked(lines: list[str]) -> list[str]:
    lines = [_IN_COLONS.sub(NUMBER, line[:LONGEST]) + line[LONGEST:] for line in lines]
    for chain in _counting([_RIGHT.search(line, len(line) - LONGEST) for line in lines]):
        for at, label in chain.items():
            lines[at] = lines[at][: label.start()] + NUMBER
    for chain in _counting(list(map(_LEFT.match, lines))):
        widest = max(label.end() for label in chain.values())
        pads = "".join(lines[at][label.end() : widest + 1] for at, label in chain.items())
        is_padded = not pads.strip(" ") and len({len(lines[at]) for at in chain}) == 1
        for at, label in chain.items():
            lines[at] = NUMBER + lines[at][widest if is_padded else label.end() :]
    return lines


def _counting(labels: list[re.Match[str] | None]) -> Iterator[dict[int, re.Match[str]]]:
    """By line, the labels of three or more lines that count up or down."""
    counts = [_count(label["count"]) if label else None for label in labels]
    for step in 1, -1:
        firsts = [None if count is None else count - step * at for at, count in enumerate(counts)]
        for _, places in groupby(range(len(labels)), firsts.__getitem__):
            chain = {at: label for at in places if (label := labels[at])}
            bare = (label.string for label in chain.values() if not label["mark"])
            may_be_cells = 2 < len(chain) < 5 and any(map(_DIGIT_CELLS.search, bare))  # 0 to 3
            if len(chain) > 2 and not may_be_cells:
                yield chain


def _count(label: str) -> int:
    """Letters are negative, so that no chain runs from them into numbers."""
    return int(label) if label.isdigit() else -ord(label)
