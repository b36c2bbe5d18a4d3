"""Titles and rules that happen to be spelled in maze symbols: `SAFE`, `# A`, `=======`."""

from collections import Counter
from typing import NamedTuple

from ..cells import as_symbol, occurring
from ..legends import FLOORS, GOALS, STARTS, WALLS, is_pacman
from ..lines import Lines, sample
from .kinds import Alphabet

_MOST_NOTES = 20  # lines at either end


class _Body(NamedTuple):
    """What the rows that are surely rows have in common."""

    width: int
    widest: int
    symbols: frozenset[str]
    ends: frozenset[str]
    """The start and goal symbols among them."""


def without_notes(rows: Lines, alphabet: Alphabet) -> Lines:
    """The rows without such lines above and below. No row may be blank."""
    if len(rows) < 2:
        return rows
    body = _survey(rows.texts)
    top = _count_notes(rows[: _MOST_NOTES + 1], body, alphabet)
    rows = rows[top:]
    bottom = _count_notes(rows[: -_MOST_NOTES - 2 : -1], body, alphabet)
    return rows[: len(rows) - bottom]


def _survey(texts: list[str]) -> _Body:
    stripped = [text.strip() for text in texts]
    widths = Counter(map(len, stripped))
    width = max(widths, key=lambda w: (widths[w] * min(w, 3), w))
    usual = [at for at, text in enumerate(stripped) if len(text) == width]
    core = stripped[usual[0] : usual[-1] + 1]
    mixed = [text for text in sample(core) if len(set(text) - {" "}) > 1 or "  " in text]
    symbols = frozenset("".join([t for t in mixed if not _is_word(t)] or mixed or core[:1]).upper())
    letters = STARTS + GOALS
    found = occurring(letters + letters.lower(), [text for text in core if not _is_word(text)])
    ends = frozenset(map(str.upper, found))
    if is_pacman("".join(symbols | ends)):
        ends |= {"E"}  # its food is the goal
    return _Body(width, max(map(len, core)), symbols | ends, ends)


def _is_word(text: str) -> bool:
    return text.isalpha() and not set(text.upper()) & set("XW") and len(set(text[:50])) > 2


def _count_notes(edge: Lines, body: _Body, alphabet: Alphabet) -> int:
    """How many of these lines, from the outermost inwards, are no rows."""
    texts = [text.strip() for text in edge.texts]
    count = _beyond_a_wall(texts, body)
    while count + 1 < len(texts) and alphabet.spells(texts[count]):
        text, inner = texts[count : count + 2]
        if len(text) == body.width:
            is_note = _is_full_note(text, inner, body)
        else:
            apart = abs(edge.numbers[count] - edge.numbers[count + 1]) > 1
            is_note = _is_uneven_note(text.upper(), body, apart)
        if not is_note:
            break
        count += 1
    return count


def _beyond_a_wall(texts: list[str], body: _Body) -> int:
    """Lines of another width, outside a solid wall, can't be reached and are no part of it."""
    for count, text in enumerate(texts):
        if len(text) == body.width:
            walled = _is_solid(text) and text[0].upper() in WALLS and len(text) == body.widest > 2
            return count if walled else 0
        symbols = set(text.upper())
        has_start = symbols <= body.symbols and symbols & set(STARTS) and text[0] == text[-1]
        if has_start and len(text) > 3:  # a row of some other maze
            break
        if _has_needed_end(text.upper(), body) and not _is_word(text):
            break
    return 0


def _is_full_note(text: str, inner: str, body: _Body) -> bool:
    """A line as wide as the grid is a row, unless it is a rule or a word."""
    ink = set(text.upper()) - {" "}
    foreign = ink - body.symbols
    if text[0].isupper() and text[1:].islower() and text.replace(" ", "").isalpha() and foreign:
        return len(text) > 3
    if _has_needed_end(text.upper(), body):
        return False
    if len(ink) == 1 and foreign:
        return _is_rule(text[0], inner, body)
    letters = [symbol for symbol in foreign if symbol.isalpha() and symbol not in "XOE"]
    return 2 * sum(map(text.upper().count, letters)) >= len(text)


def _is_uneven_note(text: str, body: _Body, apart: bool) -> bool:
    """A line of another width is an uneven row only if it has nothing but the grid's symbols."""
    ink = set(text) - {" "}
    ground = ink & body.symbols - set(STARTS + GOALS)
    if _is_word(text) or (apart and len(ink) == 1 and " " not in body.symbols):
        return True
    if _has_needed_end(text, body):
        return not ground and " " not in body.symbols
    if ink & set(STARTS) or ink & set(GOALS) - body.ends:  # the grid has its own already
        return not ground or text.startswith("# ")
    if ink <= set(GOALS):
        return " " not in body.symbols
    if ink <= set(WALLS) and not body.symbols & set(WALLS):
        return False  # the only walls, around an empty room
    return 2 * sum(map(text.count, ink - body.symbols)) >= len(text.replace(" ", ""))


def _is_rule(symbol: str, inner: str, body: _Body) -> bool:
    """Whether a line of one symbol, as wide as the grid but not found in it, is decoration."""
    has_floor = bool(body.symbols & set(FLOORS + " "))
    if symbol == "=" or (symbol in "-_" and has_floor):
        return True
    has_wall = bool(body.symbols & set(WALLS))
    return _is_solid(inner) and (has_floor if symbol in FLOORS else symbol in WALLS and has_wall)


def _is_solid(text: str) -> bool:
    """Whether it is all one symbol, with or without a space between the cells."""
    return text in (text[0] * len(text), (text[0] + " ") * (len(text) // 2) + text[0])


def _has_needed_end(text: str, body: _Body) -> bool:
    return any(
        not body.ends & set(kind) and any(end in text for end in kind) for kind in (STARTS, GOALS)
    )


def without_rulers(rows: Lines) -> Lines:
    """The rows without the 0 1 2 3 that pandas and debug prints put above and beside a grid."""
    inner = rows[1:] if _counts_up(rows.texts[0].strip()) else rows
    if _counts_up("".join(text.lstrip()[:1] for text in inner.texts[:20])):
        inner = inner.changed(lambda text: text.lstrip()[1:])
    return inner if any(map(str.strip, inner.texts)) else rows


def _counts_up(text: str) -> bool:
    counting = "".join(as_symbol(str(number)) for number in range(min(len(text), 20) + 1))
    return len(text) > 3 and text[:20] in (counting[:-1], counting[1:])
