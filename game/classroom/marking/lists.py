"""Finding the routes that a program printed as cells, such as `(1,1) (2,1)`, or as moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache, partial
from typing import NamedTuple

from ...maze import Position

_N = r"(-?\d{1,5})"
_AXIS = r"(?<![a-z])(?:row|col(?:umn)?|[rcxyij])['\"]? ?[=:]? ?"
_NAMED = re.compile(rf"{_AXIS}{_N}[,; '\"]{{0,4}}{_AXIS}{_N}")  # row 1, col 2
_WRAPPED = re.compile(r"np\.int\d\d\((-?\d+)\)")
_PAIR = re.compile(
    rf"[(\[{{<] *{_N} *(?:[,;:| ]|\] ?\[) *{_N} *(?:[)\]}}>]|, *['\"]?-?\w+['\"]? *\))"
    r"|(?<![\d,.])(?<!\d, )(\d{1,5}), ?(\d{1,5})(?!\d|, ?\d)"
    r"|(?:^|(?<=[>;→])) *(\d{1,5})[ \t]+(\d{1,5}) *(?=$|->|[;→])"
)
_TRIPLE = re.compile(rf"[(\[] *{_N} *, *{_N} *, *{_N} *[)\]]")
_FROM_TO = re.compile(r"\b(?:from|between) [a-z ]*\S+ ?\S* (?:to|and) [a-z ]*[(\[].*?[)\]]")
_WORD = re.compile(r"[^\W\d_]+")

_LETTERS = re.compile(r"[udlr]+|[neswud]+")
_ARROWS = dict(zip("^v<>↑↓←→", "udlrudlr", strict=True))
_DIRECTIONS = {"up", "down", "left", "right", "north", "east", "south", "west"}
_AMONG_MOVES = re.compile(r"[\w\s,;.!'\"()\[\]{}|=>→-]+")
_FILLERS = {
    *("move", "moves", "moving", "go", "going", "then", "and", "to", "at", "step", "steps"),
    *("cell", "point", "position", "pos", "node", "coordinates", "directions", "actions"),
    *("direction", "dir", "solution", "solved", "answer", "result", "found", "maze"),
    *("the", "is", "yes"),
}
_ENDS = {"start", "end", "goal", "exit", "finish", "done"}
_ROUTE = re.compile(r"\b(?:path|route)s?\b")
_TRACE = re.compile(
    r"stack|queue|frontier|heap|visit|explor|expand|\btr(?:y|ied)|push|pop|back|dead|current"
    r"|debug|check|neighbo|so far|partial|turn|corner|wall|order|priorit|legend"
    r"|\b(?:no|not|open|closed)\b|\.\.\..*\d"
)
_PROMPT = re.compile(r"^(?:please )?enter\b[^:]*:")
_MENU_ITEM = re.compile(r"\W?\w[.):\]] ")
_NO_HEADING = re.compile(r"\benter\b|searching|finding|looking")
_BEST = re.compile(r"shortest|cheapest|optimal|best")


class ListLabel(IntEnum):
    """What the words beside a list say of it."""

    TRACE = auto()
    UNKNOWN = auto()
    """It is the answer if it is right, and otherwise it may be anything."""
    NONE = auto()
    ROUTE = auto()


class _Line(NamedTuple):
    cells: list[Position]
    moves: list[str]
    """Runs of letters, or the numbers that may repeat them: `ddr`, `4`."""
    words: str
    """Those that are neither cells nor moves."""


@dataclass
class PrintedList:
    label: ListLabel
    is_best: bool
    """Whether it is called the shortest route, or the like."""
    lines: list[_Line]

    @property
    def cells(self) -> list[Position]:
        return [cell for line in self.lines for cell in line.cells]

    @property
    def is_plainly_the_route(self) -> bool:
        """As in `Shortest path: ...`, with no other words."""
        return _own_words(_BEST.sub("", self.lines[0].words)) in ({"path"}, {"route"})

    def move_readings(self) -> Iterator[str]:
        """As letters: all of them, the last of several routes, or with numbers as repeats."""
        parts = [part for line in self.lines for part in line.moves]
        runs = [part for part in parts if not part.isdigit()]
        counts = [int(part) for part in parts if part.isdigit()]
        yield "".join(runs)
        last_line = "".join(part for part in self.lines[-1].moves if not part.isdigit())
        yield from (last for last in (last_line, runs[-1]) if len(last) > 1)
        if len(counts) == len(runs):
            yield "".join(run * count for run, count in zip(runs, counts, strict=True))


def printed_lists(lines: list[str], *, layered: bool) -> list[PrintedList]:
    """Each list of cells or of moves, in the order printed, but for those of a trace."""
    parse = cache(partial(_parse, layered=layered))
    found: list[PrintedList] = []
    heading, is_open = "", False
    for text in lines:
        is_prompt = not text.strip("> ") and _MENU_ITEM.match(heading)
        if is_prompt or not (line := parse(text)):
            heading, is_open = text.strip().lower()[-200:] or heading, False
        elif is_open and _continues(found[-1], line):
            found[-1].lines.append(line)
        else:
            is_best = bool(_BEST.search(f"{heading} {line.words}"))
            found.append(PrintedList(_label(line, heading), is_best, [line]))
            heading, is_open = "", True
    return [_weighed(each, layered) for each in found if each.label is not ListLabel.TRACE]


def _parse(text: str, layered: bool) -> _Line | None:
    text = _PROMPT.sub("", text.strip().lower())
    if _ROUTE.search(text):
        text = _FROM_TO.sub("", text[:200]) + text[200:]
    plain = _NAMED.sub(r"(\1,\2)", _WRAPPED.sub(r"\1", text))
    pattern = _TRIPLE if layered else _PAIR
    if cells := [tuple(int(n) for n in found if n) for found in pattern.findall(plain)]:
        return _Line(cells, [], pattern.sub("0", plain))
    label, _, body = text.rpartition(":")
    if body.strip() and not body.strip(" ,'[]" + "".join(_ARROWS)):
        moves = [_ARROWS[symbol] for symbol in body if symbol in _ARROWS]
        return _Line([], moves, label) if moves else None
    if not _AMONG_MOVES.fullmatch(body):
        return None
    return _moves(label, re.findall(r"[^\W\d_]+|\d{1,4}", re.sub(r"^\d+[.)]", "", body)))


def _moves(label: str, parts: list[str]) -> _Line | None:
    """Before the first move there may be any words, as in `The path is DDRR`."""
    moves: list[str] = []
    for part in parts:
        if part in _DIRECTIONS:
            moves.append(part[0])
        elif part in _FILLERS or part in _ENDS:
            label += "" if moves else f" {part}"
        elif part.isdigit() or _LETTERS.fullmatch(part):
            moves.append(part)
        elif moves:
            return None
        else:
            label += f" {part}"
    return None if all(map(str.isdigit, moves)) else _Line([], moves, label)


def _own_words(words: str) -> set[str]:
    found = set(_WORD.findall(words)) - _FILLERS - _DIRECTIONS
    return {word for word in found if len(word) > 1 or not word.isascii()}


def _label(line: _Line, heading: str) -> ListLabel:
    """A line's own words count first. Those of the line above count if they head it."""
    words, items = line.words, len(line.cells) + len(line.moves)
    is_heading = heading.endswith(":") or (_ROUTE.search(heading) and not re.search(r"\d", heading))
    is_heading = is_heading and not _NO_HEADING.search(heading)
    if is_heading and not _ROUTE.search(words) and (items == 1 or not _own_words(words)):
        words = f"{heading} {words}"
    if _TRACE.search(words):
        return ListLabel.UNKNOWN if _ROUTE.search(words) else ListLabel.TRACE
    if _ROUTE.search(words):
        return ListLabel.ROUTE
    return ListLabel.UNKNOWN if _own_words(words) else ListLabel.NONE


def _continues(printed: PrintedList, line: _Line) -> bool:
    last = printed.lines[-1]
    if bool(line.cells) != bool(last.cells):
        return False
    if len(line.cells) > 1 and line.cells[0] == printed.lines[0].cells[0]:
        return False  # the next of several lists
    words, before = _own_words(line.words), _own_words(last.words)
    if len(line.cells) + len(line.moves) > 1 or len("".join(line.moves)) > 1:
        return not words and (len(last.cells) != 1 or not before)
    if words == before or (
        not words and (len(last.cells) != 1 or printed.label is ListLabel.ROUTE)
    ):
        return True
    if len(last.cells) != 1 or _TRACE.search(line.words):
        return False
    # One cell a line, in other words than the last: `Arrive at (5,5)`.
    distance = sum(abs(a - b) for a, b in zip(line.cells[0], last.cells[0], strict=True))
    return distance == 1 and printed.label is not ListLabel.TRACE


def _weighed(printed: PrintedList, layered: bool) -> PrintedList:
    """So short a list may be a size or the two ends, and numbers among moves may be anything."""
    moves = [part for line in printed.lines for part in line.moves]
    letters = "".join(moves)
    is_key = len(letters) == len(set(letters)) == 4  # `up, down, left, right`
    is_mixed = not layered and set(letters) & set("nesw") and set(letters) & set("udlr")
    if len(printed.cells) + len(letters) < 3 or any(map(str.isdigit, moves)) or is_key or is_mixed:
        printed.label = ListLabel.UNKNOWN
    return printed
