"""Telling the rows of a grid from the lines around it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import islice

from game.formats.cells import count_symbols
from game.formats.header import ENTRY
from game.formats.legends import GOALS, KNOWN, STARTS, WALLS, Legend
from game.formats.lines import Lines, sample

ROW, NUMBERS, LAYER, SPACES, TEXT = "rnl t"
MAX_GRIDS = 10_000  # in one file

NUMBER_LINE = re.compile(r" *+(?:0|[1-9][0-9]{0,17})(?: ++(?:0|[1-9][0-9]{0,17})){0,2} *+")
LAYER_LINE = re.compile(r" *+layer *+([0-9]{1,9}) *+:? *+", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3,}")


class Alphabet:
    """The symbols that the rows of one file may be made of."""

    def __init__(self, lines: Lines, named: Legend) -> None:
        symbols = KNOWN + named.symbols + _repeated_symbols(lines.texts)
        self.symbols = frozenset(symbols + symbols.lower() + symbols.upper() + " ")
        self._row = re.compile(f"[{re.escape(''.join(sorted(self.symbols)))}\ue09d-\ue4e7]*+")

    def spells(self, text: str) -> bool:
        return self._row.fullmatch(text) is not None


def outline(lines: Lines, alphabet: Alphabet) -> str:
    """The kind of each line."""

    @lru_cache(1024)
    def kind(text: str) -> str:
        if not text.strip():
            return SPACES
        if NUMBER_LINE.fullmatch(text):
            return NUMBERS
        if LAYER_LINE.fullmatch(text):
            return LAYER
        return ROW if alphabet.spells(text) and not ENTRY.match(text) else TEXT

    kinds = [kind(text) for text in lines.texts]
    _admit_numeric_rows(lines.texts, kinds)
    _admit_rows_with_typos(lines, kinds)
    return "".join(kinds)


def _repeated_symbols(texts: list[str]) -> str:
    """What equally long lines of only a few symbols are made of: a grid, known or not."""
    step = len(texts) // 200 + 1
    seen: Counter[str] = Counter()
    for at in range(0, len(texts) - 1, step):
        pair = [text.strip() for text in texts[at : at + 2]]
        symbols = set(pair[0][:400] + pair[1][:400]) - {" "}
        cells = max(len(pair[0].split(None, 20)), len(pair[0][:40].replace(" ", "")))
        alike = len(pair[0]) == len(pair[1]) or all(map(_is_numbers, pair))
        if alike and len(symbols) <= min(6, cells) and not symbols & set(':,;"'):
            seen.update(symbols.intersection(*(text[:400] for text in pair)))
    return "".join(symbol for symbol, times in seen.items() if times > 1)


def _is_numbers(text: str) -> bool:
    return re.fullmatch(r"(?:-?[0-9]{1,3} +){3,}-?[0-9]*", text[:100]) is not None


def _admit_numeric_rows(texts: list[str], kinds: list[str]) -> None:
    """`1 0 1` and `10001` may be rows, if the rows beside them have digits too."""
    for group in re.finditer(f"{SPACES}*+({NUMBERS}[{NUMBERS}{SPACES}]*+)?", "".join(kinds)):
        if not group[1]:
            continue
        around = (at for at in (group.start() - 1, group.end()) if 0 <= at < len(texts))
        beside = [texts[at].strip() for at in around if kinds[at] == ROW]
        numeric = group[1].count(NUMBERS) > 3 or not beside or any(map(_has_bits, beside))
        for at in range(*group.span(1)):
            text = texts[at].strip()
            if not text or (numeric and _is_size_line(texts, kinds, at)):
                continue
            if numeric or any(_is_solid_row(text, row) for row in beside):
                kinds[at] = ROW


def _has_bits(text: str) -> bool:
    return "0" in text or "1" in text


def _is_solid_row(text: str, row: str) -> bool:
    """Whether it is all wall or all floor, and of the shape of the row beside it."""
    solid = set(text) - {" "} in ({"0"}, {"1"})
    alike = len(row) == len(text) > 2 and (" " in row) == (" " in text)
    return solid and alike and not (text[0] == "1" and set(row) & set(WALLS))


def _is_size_line(texts: list[str], kinds: list[str], at: int) -> bool:
    """Whether a line of numbers in a numeric file has another shape than the rows below it."""
    text = texts[at].strip()
    fields = text.count(" ") + 1
    if at > 2 and kinds[at - 1] == ROW and len(texts[at - 1]) == len(texts[at]) and fields != 2:
        return False
    near = range(at + 1, min(at + 4, len(texts)))
    below = max((texts[i].strip() for i in near if kinds[i] in (ROW, NUMBERS)), key=len, default="")
    after_row = at > 0 and kinds[at - 1] == ROW and _has_bits(texts[at - 1])
    if set(text) <= set("1 ") and (after_row or len(text) == len(below)):
        return False
    if fields == 2 and len(text) > 3:
        return True
    if fields == 1 and " " not in below:
        return 2 * len(text) < len(below)
    if after_row and (fields > 2 or (fields == 2 and set(text) <= set("01 "))):
        return False
    return len(text) < len(below)


def _admit_rows_with_typos(lines: Lines, kinds: list[str]) -> None:
    """A line that looks like the row beside it is a row, so that its typo is reported."""
    rows = [text for text, kind in zip(lines.texts, kinds, strict=True) if kind == ROW]
    mixed = [row for row in sample(rows) if len(set(row.strip())) > 1]
    common = {s for s, times in count_symbols("".join(mixed)).most_common(4) if times > 1}
    edges = re.finditer(f"(?<={ROW}){TEXT}|{TEXT}(?={ROW})", "".join(kinds))
    for edge in islice(edges, 2 * MAX_GRIDS):
        for step in (1, -1):
            at = edge.start()
            if not (0 <= at - step < len(kinds) and kinds[at - step] == ROW):
                continue
            row = lines.texts[at - step].strip()
            own = common | set(row[:400])
            while 0 <= at < len(kinds) and kinds[at] == TEXT:
                adjoins = abs(lines.numbers[at] - lines.numbers[at - step]) <= 1
                enclosed = 0 <= at + step < len(kinds) and kinds[at + step] == ROW
                if not _resembles(lines.texts[at].strip(), row, own, adjoins, enclosed):
                    break
                kinds[at] = ROW
                at += step


def _resembles(text: str, row: str, own: set[str], adjoins: bool, enclosed: bool) -> bool:
    """Whether the text is a faulty row, judged by the `row` next to it and the grid's symbols."""
    if ENTRY.match(text) and text[0] not in own:
        return False
    ink = count_symbols(text)
    spaces = ink.pop(" ", 0)
    ends = set(STARTS + GOALS + (STARTS + GOALS).lower() * (text.islower() and row.islower()))
    has_words = any(set(word) - own - ends for word in _WORD.findall(text[:400]))
    if not ink.keys() & own - ends:
        ends = set()  # with no wall or floor among them, they are just letters
    symbols = own if has_words else own | ends
    known = sum(times for symbol, times in ink.items() if symbol in symbols)
    if not has_words and 5 * known >= 3 * ink.total() and len(text) > 1:
        return adjoins or abs(len(text) - len(row)) < 3
    if not adjoins:
        return False
    if _has_most_cells(text, row, own | ends) or (not spaces and 5 * known >= 4 * len(text) > 20):
        return True
    if len(text) != len(row):  # perhaps a whole row with a comment after or before it
        parts = (text[: len(row)], text[-len(row) :]) if len(text) > len(row) > 4 else ()
        return any(set(part) <= own | ends | {"."} and part == part.strip() for part in parts)
    if {text[0], text[-1]} <= own - ends:  # a wall at both sides
        return enclosed or not spaces or 2 * (known + spaces) > len(text)
    return 2 * known > ink.total() or (enclosed and not has_words)


def _has_most_cells(text: str, row: str, symbols: set[str]) -> bool:
    """Whether it is the row of a table in which a cell or two went wrong, as in `1 0 NaN 1`."""
    cells = text.split(None, 400)
    good = sum(cell in symbols for cell in cells)
    return abs(len(cells) - len(row.split(None, 400))) < 3 and 3 * good >= 2 * len(cells) > 6
