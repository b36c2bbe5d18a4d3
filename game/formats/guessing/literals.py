"""Grids inside source code: `[[1, 0], [0, 1]]`, `{{'#', ' '}, ...}` and `["#S#", "#E#"]`."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..cells import BLANK, plain_line
from ..legends import KNOWN

_COMMENT = r"(?://|\#)[^\n]*+|/\*[^*]{0,200}+\*/"
_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_BRACKETED = r"[\[{(][^\[\]{}()]*+[\]})]"
# The last choice passes over a stretch of other text, so that no one search takes long.
_TOKEN = re.compile(
    rf"""{_COMMENT}|(?P<string>{_STRING})|(?P<list>{_BRACKETED})|[^\[{{("'/\#]{{1,9999}}"""
)
_MATRIX = re.compile(r"(?:[\s,]*+[0-9]++(?:[ ,]++[0-9]++)++\s*+(?:;|$))++")  # MATLAB's `1 0; 0 1`
_LONG_STRING = re.compile(r""""[^",\n]{2,}+"|'[^',\n]{2,}+'""")
_BETWEEN_ROWS = re.compile(
    rf"(?:[-\s,;+\\()]|{_COMMENT}|list|vec!|\w+Of|new \w+ ?\[\]|\.\w+\(\)|(?:Arrays|List)\.\w+"
    r"|\w++\.(?:append|add|push\w*)|\w++\[ *+[0-9]++\] ?="  # a maze built a row at a time
    r'|\},\s*+\{\s*+"\w++" ?:)*+'  # each row in an object of its own
)
_OPENER = re.compile(rf"(?:[\[{{(=]|:\s++-)(?:[\s\\]|{_COMMENT})*+$")
_IN_HEADER = re.compile(r"[A-Za-z][\w-]*:[^=]*")
# Leading `key: value` lines, but not one that opens a literal, as `maze: list = [` does.
_HEADER = re.compile(
    r"""(?:[A-Za-z][\w-]*+:(?![^\n]*= [\[{]{2})[^\n]*+\n(?!\s*+(?:[\[{("']|$)))*+"""
)
_LIST_OF_PLACES = re.compile(r"(?:walls|obstacles|blocked|path)\W{1,20}$", re.IGNORECASE)
_DRAWN = re.compile(f"[{re.escape(KNOWN)} ]{{4,}}")
_NEARBY = 300  # characters
_MOST_GROUPS = 30_000  # a file with more is data of another kind, and slow to go through


class LiteralRow(NamedTuple):
    cells: str
    start: int
    end: int


def find_literals(text: str) -> Iterator[list[LiteralRow]]:
    """The rows of each array literal in the text."""
    if not any(mark in text for mark in "[{(\"'"):
        return
    yield from (rows for rows in islice(_groups(text), _MOST_GROUPS) if _is_grid(text, rows))


def _groups(text: str) -> Iterator[list[LiteralRow]]:
    """The rows that follow one another with only punctuation between."""
    rows: list[LiteralRow] = []
    for row in _rows(text):
        if rows and not _follows(text, rows[-1], row):
            yield rows
            rows = []
        rows.append(row)
    if rows:
        yield rows


def _rows(text: str) -> Iterator[LiteralRow]:
    """Every string, and every list of cells, that could be a row."""
    header = _HEADER.match(text)
    at = header.end() if header else 0
    while token := _TOKEN.search(text, at):
        at, inside = token.end(), token[0][1:-1]
        if token["string"] and len(inside) > 1 and not text.startswith(":", at):  # not a key
            yield LiteralRow(inside.removesuffix("\\n"), *token.span())
        elif token["list"] and ('"' in inside or "'" in inside) and _LONG_STRING.search(inside):
            at = token.start() + 1  # a list of strings: each of them is a row
        elif token["list"] and ";" in inside and _MATRIX.fullmatch(inside):
            for row in re.finditer("[^;]+", inside):
                span = (token.start() + 1 + at for at in row.span())
                yield LiteralRow(" ".join(row[0].replace(",", " ").split()), *span)
        elif token["list"]:
            cells = plain_line(inside.strip().removesuffix(",").replace("\n", " "), BLANK)
            least = 4 if token[0][0] == "(" else 2  # (1, 2) and (0, 1, 2) are positions
            if len(cells) >= 2 * least - 1 and " " in cells:
                yield LiteralRow(cells, *token.span())


def _follows(text: str, last: LiteralRow, row: LiteralRow) -> bool:
    return _repeats(text, last, row) or (
        row.start - last.end < _NEARBY
        and text.count("\n", last.end, row.start) <= 3
        and _BETWEEN_ROWS.fullmatch(text, last.end, row.start) is not None
    )


def _repeats(text: str, last: LiteralRow, row: LiteralRow) -> bool:
    """Whether they are equally long, on two lines that begin alike, as with `print("#S.#")`."""
    is_alike = len(last.cells) == len(row.cells) and _DRAWN.fullmatch(row.cells)
    if not is_alike or text.count("\n", last.end, row.start) != 1:
        return False
    before = (text[max(0, it.start - _NEARBY) : it.start].rpartition("\n")[2] for it in (last, row))
    return len({re.sub("[0-9]+", "", words) for words in before}) == 1


def _is_grid(text: str, rows: list[LiteralRow]) -> bool:
    start, end = rows[0].start, rows[-1].end
    before = text[max(0, start - _NEARBY) : start]
    if _IN_HEADER.fullmatch(before.rpartition("\n")[2]) and text.find("\n", start, end) < 0:
        return False
    are_pairs = all(row.cells.count(" ") == 1 for row in rows)
    if are_pairs and (_LIST_OF_PLACES.search(before) or "-1" in text[start:end]):
        return False  # places, or the directions of a search
    if text[start] in "\"'":
        is_repeated = len(rows) > 2 and _repeats(text, rows[0], rows[1])
        return is_repeated or (len(rows) > 1 and _OPENER.search(before) is not None)
    return len(rows) > 1 or before.rstrip().endswith(("[", "{"))
