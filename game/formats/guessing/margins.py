"""What stands beside every row of a maze: its number, a comment's mark, a log's time, a tag.

A margin is what neighbouring lines all begin or end with, in marks that are none of their cells.
"""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from ..header import ENTRY
from ..legends import BLOCKS, ENDS, KNOWN, WALLS
from ..lines import ENOUGH, sample
from .row_numbers import LONGEST, NUMBER, with_numbers_marked

_MOST_LINES = 10_000
_MOST_TRIES = 20

_QUOTED = re.compile(r"(?m)^(?:>++(?: .*)?\n){3}")
_STAIRS_UP = re.compile(r"(?m)^(?!>)(?:.*[ #.])?<(?:[ #.]|$)")  # then `>` is stairs down
_RULER = re.compile(
    r"\s*+(?:(?:0 *1 *2|1 *2 *3)[ 0-9]*+|(?i:a b c(?: [d-z])*+)|\+-++|(?:\[,[0-9]++\] *+)++)"
)
_DRAWN = re.compile(f"(?i)[{re.escape(KNOWN)}/ ,;\t]*+")
_CELLS = re.compile(f"(?i)[{re.escape(KNOWN)}/ ,;\t|5-9CD]*+")  # a drawing's or wall digits too
_NO_CELL = re.compile(f"(?i)[^\\W\\d{re.escape(KNOWN)}CD]")
_COMMENT_MARK = re.compile(r" *+(?:[%+;,-]++|\*\*++|(?:[*>]|\.\.\.|//++) ) *+")
_MARK_OR_CELL = re.compile(r" *+(?:[#*]|--?|\.{3}) ")
_LITERAL = re.compile(r"""["{}]|'.*'|[\[(].*(?:,|[0-9] [0-9])""")
_PLACE = re.compile(r" *+(?:[0-9]++(?:[, ]++[0-9]++){1,2})? *+")
_MORE_ROWS = re.compile("##|S[^S#]*+#|[01](?:,? ?[01]){4}|(?i:digit|^layer)")


def without_margins(text: str) -> str:
    """The column numbers above and below such a maze go too. Every line keeps its number."""
    if _QUOTED.search(text[:10_000] + "\n") and not _STAIRS_UP.search(text, 0, 10_000):
        text = re.sub("(?m)^(?:>++(?: |$))++", "", text)
    if text.count("\n") > _MOST_LINES:
        return text
    lines = text.split("\n")
    marked = with_numbers_marked(lines)
    for top, run in sorted(_alike(marked), key=lambda found: -len(found[1]))[:_MOST_TRIES]:
        if rows := _between_margins(run):
            above, below = lines[:top], lines[top + len(rows) :]
            above[-2:], below[:2] = map(_without_rulers, (above[-2:], below[:2]))
            if not _goes_on(above, below, max(map(len, lines[top : top + len(run)]))):
                return "\n".join(above + rows + below)
    return text


def _alike(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Three or more lines with the same words and first or last mark, and where they begin."""
    edges = ("" if line[:1] == NUMBER else line[:LONGEST] + line[-LONGEST:] for line in lines)
    words = [set(_NO_CELL.findall(edge)) for edge in edges]
    for marks in [line.lstrip()[:1] for line in lines], [line.rstrip()[-1:] for line in lines]:
        looks = list(zip(marks, words, strict=True))
        for _, group in groupby(range(len(lines)), looks.__getitem__):
            if len(places := list(group)) > 2:
                yield places[0], lines[places[0] : places[-1] + 1]


def _between_margins(run: list[str]) -> list[str]:
    """The rows, if these lines are a maze with a margin on either side."""
    some = [line for line in run[:: len(run) // 100 + 1] if len(line.strip()) > 3]  # no bare mark
    if len(some) < 3 or ENTRY.match(some[0]):
        return []
    head = _shared_start([line[:LONGEST] for line in some])
    tail = _shared_start([line[-LONGEST:][::-1] for line in some])
    inside = set("".join(line[len(head) : len(line) - len(tail)][:ENOUGH] for line in some))
    inside |= {mark for mark in ",;|&" if some[0].strip(" |").count(mark) > 1}  # they part cells
    tail = _margin(tail, inside)[::-1]
    head = _margin(head, inside) or _cell_as_mark(head, [line.removesuffix(tail) for line in some])
    is_bare = re.compile(rf"{re.escape(head.rstrip())}/?").fullmatch
    have_both = (is_bare(line) or (line.startswith(head) and line.endswith(tail)) for line in run)
    if not head + tail or not all(have_both):
        return []
    rows = ["" if is_bare(line) else line.removeprefix(head).removesuffix(tail) for line in run]
    cells = "".join(sample(rows))
    is_literal = NUMBER not in head and _LITERAL.search(head + cells[:LONGEST] + tail)
    has_walls = not set(cells).isdisjoint(WALLS + WALLS.lower() + BLOCKS + "|")
    is_maze = (
        has_walls
        and 8 * len(_CELLS.sub("", cells)) <= len(cells)
        and not all(map(_PLACE.fullmatch, rows))
    )
    return rows if is_maze and not is_literal else []


def _shared_start(lines: list[str]) -> str:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*lines, strict=False))
    return "".join(column[0] for column in columns)


def _margin(shared: str, inside: set[str]) -> str:
    """Up to its last mark that is no cell, with the rest of that word and one space.

    The end of a line is given backwards, so ` #  ` is where a comment begins.
    """
    cells = re.escape("".join(inside) + "~X0123 \t" + ENDS + BLOCKS)
    found = re.match(rf".*[^{cells}](?: #  |(?<=[^\W\d])\w*+ |[ \t]?)", shared)
    margin = found[0] if found else ""
    may_be_cells = _DRAWN.fullmatch(margin) or re.fullmatch(r"[\s,;]*\w[\s,;]*", margin)
    return margin if _COMMENT_MARK.fullmatch(margin) or not may_be_cells else ""


def _cell_as_mark(head: str, run: list[str]) -> str:
    """A mark such as `# ` that may be a cell. It is one where spaces part all the cells."""
    if not (found := _MARK_OR_CELL.match(head)):
        return ""
    rows = [line[found.end() : ENOUGH] for line in run]
    is_unspaced = 3 * sum(bool(re.search(r"\S\S", row)) for row in rows) > max(len(rows), 3)
    is_mark = is_unspaced or not any(found[0].strip() in row for row in rows)
    return found[0] if is_mark and (len(rows) > 3 or " " not in "".join(rows)) else ""


def _without_rulers(lines: list[str]) -> list[str]:
    return ["" if _RULER.fullmatch(line) else line for line in lines]


def _goes_on(above: list[str], below: list[str], width: int) -> bool:
    """Whether the other lines have more rows, a frame for these, or a rule for their digits."""
    beside = [line for line in above[-1:] + below[:1] if not re.search("[a-z]{3}", line)]
    is_framed = any(line and abs(len(line) - width) < 3 for line in beside)
    return is_framed or any(map(_MORE_ROWS.search, above + below))
