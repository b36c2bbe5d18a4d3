"""Telling the rows of a grid from the lines around it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from collections import Counter
from functools import lru_cache

from game.formats.cells import count_symbols
from game.formats.header import ENTRY
from game.formats.legends import GOALS, KNOWN, STARTS, Legend
from game.formats.lines import Lines, sample

ROW, NUMBERS, LAYER, SPACES, TEXT = "rnl t"

NUMBER_LINE = re.compile(r" *+(?:0|[1-9][0-9]{0,17})(?: ++(?:0|[1-9][0-9]{0,17})){0,2} *+")
LAYER_LINE = re.compile(r" *+layer *+([0-9]{1,9}) *+:? *+", re.IGNORECASE)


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
        if not text.strip(" "):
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
            seen.update(symbols)
    return "".join(symbol for symbol, times in seen.items() if times > 1)


def _is_numbers(text: str) -> bool:
    return re.fullmatch(r"(?:-?[0-9]{1,3} +){3,}-?[0-9]*", text[:100]) is not None


def _admit_numeric_rows(texts: list[str], kinds: list[str]) -> None:
    """`1 0 1` and `10001` may be rows, if the rows beside them have digits too."""
    for group in re.finditer(f"{NUMBERS}+", "".join(kinds)):
        first, end = group.span()
        beside = [
            texts[i].strip() for i in (first - 1, end) if 0 <= i < len(texts) and kinds[i] == ROW
        ]
        numeric = end - first > 3 or not beside or any("0" in r or "1" in r for r in beside)
        for at in range(first, end):
            text = texts[at].strip()
            solid = set(text) - {" "} in ({"0"}, {"1"})
            fits = any(len(r) == len(text) and (" " in r) == (" " in text) for r in beside)
            if (solid and fits) or (numeric and not _is_size_line(texts, kinds, at)):
                kinds[at] = ROW


def _is_size_line(texts: list[str], kinds: list[str], at: int) -> bool:
    """Whether a line of numbers in a numeric file has another shape than the rows below it."""
    text = texts[at].strip()
    fields = text.split()
    near = range(at + 1, min(at + 4, len(texts)))
    below = max((texts[i].strip() for i in near if kinds[i] in (ROW, NUMBERS)), key=len, default="")
    above = texts[at - 1].strip() if at and kinds[at - 1] == ROW else ""
    after_row = "0" in above or "1" in above
    if set(text) <= set("1 ") and (after_row or len(text) == len(below)):
        return False
    if len(fields) == 2 and len(text) > 3:
        return True
    if len(fields) == 1 and " " not in below:
        return 2 * len(text) < len(below) or not (below or after_row)
    if after_row and (len(fields) == 3 or (" " in text and set(text) <= set("01 "))):
        return False
    return len(text) < len(below) or not (below or after_row)


def _admit_rows_with_typos(lines: Lines, kinds: list[str]) -> None:
    """A line that looks like the row beside it is a row, so that its typo is reported."""
    rows = [text for text, kind in zip(lines.texts, kinds, strict=True) if kind == ROW]
    mixed = [row for row in sample(rows) if len(set(row.strip())) > 1]
    common = {s for s, times in count_symbols("".join(mixed)).most_common(4) if times > 1}
    for edge in re.finditer(f"(?<={ROW}){TEXT}|{TEXT}(?={ROW})", "".join(kinds)):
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
    if ENTRY.match(text) and text[0] not in own:
        return False
    ink = count_symbols(text)
    spaces = ink.pop(" ", 0)
    ends = {end for end in STARTS + GOALS if text.isupper() or not end.isalpha()}
    known = sum(times for symbol, times in ink.items() if symbol in own or symbol in ends)
    has_words = any(set(word) - own for word in re.findall(r"[^\W\d_]{3,}", text[:400]))
    if (
        not has_words
        and 5 * known >= 3 * ink.total()
        and (adjoins or abs(len(text) - len(row)) < 3)
    ):
        return len(text) > 1
    if not adjoins:
        return False
    if len(text) == len(row):
        framed = text[0] in own and text[-1] in own
        return 2 * (known + spaces * framed) > ink.total() + spaces * framed or (
            enclosed and framed
        )
    # A whole row with something after or before it, such as a comment.
    parts = (text[: len(row)], text[-len(row) :]) if len(text) > len(row) > 4 else ()
    return any(set(part) <= own and part == part.strip() for part in parts)
