"""One line of a file without its punctuation: no commas, quotes or decimal points."""

import re
from collections.abc import Iterable

from .header import ENTRY
from .legends import NAN, as_symbol

BLANK = "\ue000"
"""Stands for an empty cell of a table, which a space would not tell from a separator."""

_PUNCTUATION = ",;\t\"'`[]{}"
_PARTNERS = {"[": "]", "]": "[", "{": "}", "}": "{", "`": "`"}
_SIZE = re.compile(r"\W*+[0-9]{1,4}(?:\W++[0-9]{1,4}){0,2}\W*+")
_OPENING = re.compile(
    r"""(?:[^=]*+=\s*+(?:[\w.]++\()?|\s*+)(?:[\[{]++|r?\"{3}|'{3}|`++(?![a-z+]*$))"""
)
_CLOSING = re.compile(r"""(?:[\]}]|\"{3}|'{3}|(?<=[^`\s])`++)[\]});,\s]{0,8}$""")
_ENTRY_IN_CELL = re.compile(rf'"(?={ENTRY.pattern})(?P<entry>[^"]*+)"[,;\t ]*+')
_WITH_REMARK = re.compile(r"([^/<]{1,400}?) ++((?://|<-|(?<=  )\S = [a-z]{3}).*)")
_QUOTED = re.compile(r"""\s*+(?:(?:"[^"]*+"|'[^']*+')\s*+){2,}+""")
_NAN = re.compile(r"\b(?:np\.)?(?:NaN|nan)\b")
_DECIMAL = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]{0,30}|(?=[eE][-+]))(?:[eE][-+]?[0-9]{1,2})?")
_DECIMALS = re.compile(
    r"\s*+[-+]?[0-9]++(?:(?:\.[0-9]*+)?[eE][-+][0-9]|\.[0-9]*+\s++[-+]?[0-9]++\.)"
    rf"|[\s0-9{NAN}]++\.0\b"  # after a row's number or a gap, as pandas prints it
)


def plain_lines(lines: list[str]) -> list[str]:
    """Neighbouring lines without their punctuation. A stray mark stays, to be named as a typo."""
    plain = {
        line: plain_line(line, BLANK) for line in set(lines)
    }  # a tall maze has few kinds of row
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
    line = line.rstrip(" ").removesuffix("\t")
    marks = "".join(mark * line.count(mark) for mark in _PUNCTUATION)
    return marks if len(marks) == 1 and not _SIZE.fullmatch(line) else ""


def plain_line(line: str, blank: str = " ") -> str:
    """A row as `#S.#` if it had no separators, else as `# S . #`. Prose stays prose."""
    if ENTRY.match(line):
        return line
    if quoted := _ENTRY_IN_CELL.fullmatch(line):  # a spreadsheet quotes a cell that has a comma
        return quoted["entry"]
    line = line.replace("\ufe0f", "")  # it may follow an emoji, and is no cell of its own
    line = _NAN.sub(f"  {NAN}", line) if "NaN" in line or "nan" in line else line
    if not any(mark in line for mark in _PUNCTUATION):
        return _spaced(line.split(), line, blank) if _DECIMALS.match(line) else line
    if (found := _WITH_REMARK.fullmatch(line)) and (row := plain_line(found[1], blank)) != found[1]:
        return f"{row} {found[2]}"
    line = _without_lone_bracket(line)
    if _QUOTED.fullmatch(line):
        return _spaced(re.findall(r""""[^"]*"|'[^']*'""", line), line, blank)
    inner = line.strip(",;\t ")
    # A row with one cell filled, or none, has its separators only at the ends.
    parted = inner if len(_unquoted(inner)) > 1 else line.rstrip(" ")
    marks = "\t;," if parted is inner else ";,\t"
    separator = next((mark for mark in marks if mark in parted), None)
    if separator is None:  # one cell, or a whole row in one cell of a spreadsheet
        indent = re.sub("[,;\t]", "  ", line[: line.find(inner)])
        return indent + (_unquoted(inner) or blank)
    return _separated(line, separator, blank)


def _separated(line: str, separator: str, blank: str) -> str:
    for usual in (line, line.replace(separator + " ", separator)):  # the quick way, for most rows
        if usual.count(separator) == len(usual) // 2 == usual[1::2].count(separator):
            cells = usual.replace(" ", blank).replace(separator, " ")
            return cells if len(usual) % 2 else cells + blank
    return _spaced(line.split(separator), line, blank)


def _spaced(fields: list[str], line: str, blank: str) -> str:
    """The fields' cells with a space between, or the line itself if they are mostly no cells."""
    cells = {field: _cell(field) or blank for field in set(fields)}
    words = {f for f, cell in cells.items() if len(cell) > 1 and not cell.lstrip("-").isdigit()}
    if words and 2 * sum(map(words.__contains__, fields)) >= len(fields):
        return line
    return " ".join(map(cells.__getitem__, fields))


def _cell(field: str) -> str:
    cell = _unquoted(field.strip(",;\t ")).strip()
    if _DECIMAL.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return str(int(number))
    return cell


def _unquoted(text: str) -> str:
    quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'`" and text[:2] != "``"
    return text[1:-1] if quoted else text


def _without_lone_bracket(line: str) -> str:
    """The first or last row of a literal may share its line with `maze = {` or `};`."""
    opening = _OPENING.match(line)
    closing = _CLOSING.search(line, max(len(line) - 12, opening.end() if opening else 0))
    if opening and not closing:
        return line[opening.end() :]
    return line[: closing.start()] if closing and not opening else line


def has_ink(line: str) -> bool:
    return bool(line.strip(" " + BLANK))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def extent_of(rows: Iterable[str]) -> tuple[int, int]:
    """How many columns are blank on the left of every row, and how far the longest goes."""
    texts = set(filter(has_ink, rows)) or {""}
    return min(map(indent_of, texts)), max(len(text.rstrip()) for text in texts)


def sides_of(rows: list[str]) -> tuple[str, str, str, str]:
    """The cells along the top, the bottom, the left and the right. Each corner is in two."""
    indent, widest = extent_of(rows)
    left, right = ("".join(row[at : at + 1] or " " for row in rows) for at in (indent, widest - 1))
    return rows[0].ljust(widest)[indent:widest], rows[-1].ljust(widest)[indent:widest], left, right


def squeezed(row: str) -> str:
    """A row with spaces between its cells, as one character a cell. A word among them is `?`."""
    row = row.strip()
    if not row[1::2].strip(" "):
        return row[::2].replace(" ", "")
    fields = row.split()
    symbols = {field: as_symbol(field) for field in set(fields)}
    symbols |= {field: "?" for field, symbol in symbols.items() if len(symbol) > 1 < len(fields)}
    return "".join(map(symbols.__getitem__, fields))
