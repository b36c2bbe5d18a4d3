"""Telling the rows of a grid from the lines around it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from collections import Counter
from functools import lru_cache

from ..cells import NUMBER_SYMBOLS
from ..header import ENTRY
from ..legends import KNOWN, WALLS, Legend
from ..lines import Lines

ROW, NUMBERS, LAYER, SPACES, TEXT = "rnl t"
MAX_GRIDS = 10_000  # in one file

NUMBER_LINE = re.compile(r" *+(?:0|[1-9][0-9]{0,17})(?: ++(?:0|[1-9][0-9]{0,17})){0,2} *+")
LAYER_LINE = re.compile(r" *+layer *+([0-9]{1,9}) *+:? *+", re.IGNORECASE)


class Alphabet:
    """The symbols that the rows of one file may be made of."""

    def __init__(self, lines: Lines, named: Legend) -> None:
        symbols = KNOWN + named.symbols + _repeated_symbols(lines.texts)
        symbols += symbols.lower() + symbols.upper() + " "
        self._row = re.compile(f"[{re.escape(symbols)}{NUMBER_SYMBOLS}]*+")

    def spells(self, text: str) -> bool:
        return self._row.fullmatch(text) is not None


def classify(lines: Lines, alphabet: Alphabet) -> list[str]:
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
    return kinds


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
