"""Rows with a fault in them. Taken for a title, such a row would silently go missing."""

import re
from itertools import islice

from ..cells import count_symbols
from ..header import ENTRY
from ..legends import GOALS, STARTS
from ..lines import Lines, sample
from .kinds import MAX_GRIDS, ROW, TEXT

_WORD = re.compile(r"[^\W\d_]{3,}")


def admit_rows_with_typos(lines: Lines, kinds: list[str]) -> None:
    """A line that looks like the row beside it is a row, so that its typo is reported."""
    rows = [text for text, kind in zip(lines.texts, kinds, strict=True) if kind == ROW]
    mixed = [row for row in sample(rows) if len(set(row.strip())) > 1]
    common = {s for s, times in count_symbols(mixed).most_common(4) if times > 1}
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
    ink = count_symbols([text])
    spaces = ink.pop(" ", 0)
    letters = STARTS + GOALS
    ends = set(letters.lower() if text.islower() and row.islower() else letters)
    has_words = any(set(word) - own - ends for word in _WORD.findall(text[:400]))
    if not ink.keys() & own - ends:
        ends = set()  # with no wall or floor among them, they are just letters
    symbols = own if has_words else own | ends
    known = sum(times for symbol, times in ink.items() if symbol in symbols)
    share = known / ink.total()
    if not has_words and share >= 0.6 and len(text) > 1:
        return adjoins or abs(len(text) - len(row)) < 3
    if not adjoins:
        return False
    if _has_most_cells(text, row, own | ends) or (not spaces and share >= 0.8 and len(text) > 5):
        return True
    if len(text) != len(row):  # perhaps a whole row with a comment after or before it
        parts = (text[: len(row)], text[-len(row) :]) if len(text) > len(row) > 4 else ()
        return any(set(part) <= own | ends | {"."} and part == part.strip() for part in parts)
    if {text[0], text[-1]} <= own - ends:  # a wall at both sides
        return enclosed or not spaces or 2 * (known + spaces) > len(text)
    return share > 0.5 or (enclosed and not has_words)


def _has_most_cells(text: str, row: str, symbols: set[str]) -> bool:
    """Whether it is the row of a table in which a cell or two went wrong, as in `1 0 NaN 1`."""
    cells = text.split(None, 400)
    good = sum(cell in symbols for cell in cells)
    return abs(len(cells) - len(row.split(None, 400))) < 3 and 3 * good >= 2 * len(cells) > 6
