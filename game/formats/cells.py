"""One line of a file without its punctuation: no commas, quotes or decimal points."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from .header import ENTRY

SLICE = 1 << 18  # characters handled in one call, so that other threads get their turn
NAMES = {" ": "space", ",": "comma", "\t": "tab"}

_PUNCTUATION = ",;\t\"'[]{}"
_PARTNERS = {"[": "]", "]": "[", "{": "}", "}": "{"}
_SIZE = re.compile(r"\W*+[0-9]{1,4}(?:\W++[0-9]{1,4}){0,2}\W*+")
_OPENING = re.compile(r"""(?:[^=]*+=\s*+(?:[\w.]++\()?|\s*+)(?:[\[{]++|r?\"{3}|'{3})""")
_CLOSING = re.compile(r"""(?:[\]}]|\"{3}|'{3})[\]});,\s]{0,8}$""")
_QUOTED = re.compile(r"""\s*+(?:(?:"[^"]*+"|'[^']*+')\s*+){2,}+""")
_DECIMAL = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]{0,30}|(?=[eE][-+]))(?:[eE][-+]?[0-9]{1,2})?")
_DECIMALS = re.compile(
    r"\s*+[-+]?[0-9]++(?:(?:\.[0-9]*+)?[eE][-+][0-9]|\.[0-9]*+\s++[-+]?[0-9]++\.)"
)
_NUMBER = re.compile(r"-[1-9][0-9]?|[1-9][0-9]{1,2}")
_ZERO = 0xE100  # numbers such as 255 and -1 borrow a private character each, around this one
NUMBER_SYMBOLS = f"{chr(_ZERO - 99)}-{chr(_ZERO + 999)}"  # as a range in a regular expression


def plain_lines(lines: list[str]) -> list[str]:
    """Neighbouring lines without their punctuation. A stray mark stays, to be named as a typo."""
    plain = {line: plain_line(line) for line in set(lines)}  # a tall maze has few kinds of row
    marks = {line: _lone_mark(line) for line in plain if plain[line] != line}
    if len(lines) < 2 or not any(marks.values()):
        return [plain[line] for line in lines]
    everywhere = set("".join(plain))

    def is_stray(at: int, mark: str) -> bool:
        """Punctuation has company: a bracket its partner, and a separator one in the next line."""
        if mark in _PARTNERS:
            return _PARTNERS[mark] not in everywhere
        return not any(mark in line for line in lines[max(0, at - 1) : at] + lines[at + 1 : at + 2])

    return [
        line if marks.get(line) and is_stray(at, marks[line]) else plain[line]
        for at, line in enumerate(lines)
    ]


def _lone_mark(line: str) -> str:
    """The line's punctuation if that is just one mark, as a slip of the finger leaves it."""
    line = line.rstrip()
    marks = "".join(mark * line.count(mark) for mark in _PUNCTUATION)
    return marks if len(marks) == 1 and not _SIZE.fullmatch(line) else ""


def plain_line(line: str) -> str:
    """A row as `#S.#` if it had no separators, else as `# S . #`. Prose stays prose."""
    if ENTRY.match(line):
        return line
    line = line.replace("\ufe0f", "")  # it may follow an emoji, and is no cell of its own
    if not any(mark in line for mark in _PUNCTUATION):
        return _spaced(line.split(), line) if _DECIMALS.match(line) else line
    line = _without_lone_bracket(line)
    if _QUOTED.fullmatch(line):
        return _spaced(re.findall(r""""[^"]*"|'[^']*'""", line), line)
    inner = line.strip(",;\t ")
    separator = next((mark for mark in "\t;," if mark in inner), None)
    if separator is None:  # one cell, or a whole row in one cell of a spreadsheet
        if _DECIMALS.match(inner):
            return _spaced(inner.split(), line)
        indent = re.sub("[,;\t]", "  ", line[: line.find(inner)])
        return indent + _unquoted(inner) if inner else "  " * len(line)
    return _separated(line, separator)


def _separated(line: str, separator: str) -> str:
    for usual in (line, line.replace(separator + " ", separator)):  # the quick way, for most rows
        if usual.count(separator) == len(usual) // 2 == usual[1::2].count(separator):
            return usual.replace(separator, " ")
    return _spaced(line.split(separator), line)


def _spaced(fields: list[str], line: str) -> str:
    """The fields' cells with a space between, or the line itself if they are mostly no cells."""
    cells = {field: _cell(field) for field in set(fields)}
    words = {f for f, cell in cells.items() if len(cell) > 1 and not cell.lstrip("-").isdigit()}
    if words and 2 * sum(map(words.__contains__, fields)) >= len(fields):
        return line
    return " ".join(map(cells.__getitem__, fields))


def _cell(field: str) -> str:
    cell = _unquoted(field.strip(",;\t ")).strip()
    if _DECIMAL.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return str(int(number))
    return cell or " "


def _unquoted(text: str) -> str:
    quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'"
    return text[1:-1] if quoted else text


def _without_lone_bracket(line: str) -> str:
    """The first or last row of a literal may share its line with `maze = {` or `};`."""
    opening = _OPENING.match(line)
    closing = _CLOSING.search(line, max(len(line) - 12, opening.end() if opening else 0))
    if opening and not closing:
        return line[opening.end() :]
    return line[: closing.start()] if closing and not opening else line


def squeezed(row: str) -> str:
    """A row with spaces between its cells, as one character a cell."""
    row = row.strip()
    if not row[1::2].strip(" "):
        return row[::2].replace(" ", "")
    fields = row.split()
    symbols = {field: as_symbol(field) for field in set(fields)}
    return "".join(map(symbols.__getitem__, fields))


def as_symbol(field: str) -> str:
    """The one character that stands for a number of several digits. Other text stays as it is."""
    return chr(_ZERO + int(field)) if _NUMBER.fullmatch(field) else field


def is_number(symbol: str) -> bool:
    return -100 < ord(symbol) - _ZERO < 1000


def spelled(symbol: str) -> str:
    """A symbol as the user would write it, in a message or in `--legend`."""
    if is_number(symbol):
        return str(ord(symbol) - _ZERO)
    return NAMES.get(symbol, symbol if symbol.isprintable() else f"U+{ord(symbol):04X}")


def code_points(text: str) -> np.ndarray[tuple[int], np.dtype[np.uint32]]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def in_slices(texts: Sequence[str]) -> Iterator[str]:
    """The texts end to end, a slice at a time. Joined at once, a large maze would stall a frame."""
    many = 1 + SLICE * len(texts) // max(1, sum(map(len, texts)))
    for first in range(0, len(texts), many):
        text = "".join(texts[first : first + many])
        yield from (text[at : at + SLICE] for at in range(0, len(text), SLICE))


def count_symbols(texts: Sequence[str]) -> Counter[str]:
    """The `Counter` of their characters, but some twenty times faster on a large maze."""
    total: Counter[str] = Counter()
    for text in in_slices(texts):
        if len(text) < 1000:
            total.update(text)
        else:
            counts = np.bincount(code_points(text))
            total.update({chr(code): int(counts[code]) for code in np.flatnonzero(counts)})
    return total


def occurring(symbols: str, texts: Sequence[str]) -> set[str]:
    """Those of the symbols that are in the texts."""
    return {symbol for text in in_slices(texts) for symbol in symbols if symbol in text}
