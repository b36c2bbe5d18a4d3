"""From text to lines with one row each, whatever table or source code the rows were in."""

import re
import unicodedata
from array import array

from ..cells import BLANK, plain_lines
from ..header import is_free_text
from ..legends import FALSE, TRUE
from ..lines import SLICE, Lines, joined, raw_lines, whole_lines
from ..words import with_cell_symbols
from .labels import without_side_labels
from .literals import find_literals
from .tables import with_tabs

CODE = "\x1f"
"""Begins the source code on either side of a literal, which is never a row."""

_TYPED = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "&nbsp;": " "}
_ESCAPED_BLOCK = re.compile(r"\\u(2[5bB][0-9a-fA-F]{2})")
_ESCAPED_MARK = re.compile(r"(?<![\\/])\\(?=[#*_+])")  # as Markdown has them
_BOOLEANS = re.compile(r"(?:\b(?:true|false)[,;\t ]++){2}(?:true|false)", re.IGNORECASE)
_BOOLEAN_CELL = re.compile(r"(?i)(?<![:=])(?<![:=] )\b(?:(true)|false)\b")  # not a rule's value
_TAG = re.compile(r"<br ?/?>$|</?(?:pre|code|p)>|\[/?code\]", re.MULTILINE)
_BOXED_TITLE = re.compile(
    r"(?m)^ *+(?P<rule>(?P<mark>[#*])\2{4,}+) *+\n"
    r"(?P<inside>(?: *+\2++ [^#*\n]++\2++ *+\n){1,9}+)"
    r"(?P<last> *+\1 *+)$(?=\n?(?P<below>.*))"
)
_TITLE_WORD = re.compile(r"(?i)(?=[a-z]{3})[sexoabgfp]*+[a-z]")  # more than the letters of cells
_BRACKET_WALL = re.compile(r"(?m)^ *+(?:\[\]){4,}+ *+$")


def typed_plainly(text: str) -> str:
    """Undo ellipses, curly quotes, full-width letters, tags and escapes; shorten `true`."""
    if _BRACKET_WALL.search(text, 0, 10_000):
        text = text.replace("[]", "██")
    if _BOOLEANS.search(text, 0, 100_000):
        text = _BOOLEAN_CELL.sub(lambda cell: TRUE if cell[1] else FALSE, text)
    return "".join(map(_plain_part, whole_lines(text)))


def _plain_part(text: str) -> str:
    """A title stays as it is."""
    if _unescaped(text) == text:
        return text
    return "\n".join(line if is_free_text(line) else _unescaped(line) for line in text.split("\n"))


def _unescaped(text: str) -> str:
    if "<" in text or "code]" in text:
        text = _TAG.sub("", text)
    if "\\" in text:
        text = _ESCAPED_BLOCK.sub(lambda escape: chr(int(escape[1], 16)), text)
        text = _ESCAPED_MARK.sub("", text)
    for typed, plain in _TYPED.items():
        text = text.replace(typed, plain)
    return unicodedata.normalize("NFKC", text)


def split_lines(text: str, height: int = 0) -> Lines:
    """The lines of tidy text. A row comes out as `#S.#`, or as `# S . #` if it had separators."""
    text = _BOXED_TITLE.sub(_unboxed, text) if len(text) < SLICE else text
    text = with_tabs(without_side_labels(with_cell_symbols(text)), height)
    parts, done, number = [], 0, 1
    for literal in find_literals(text):
        before, _, opening = text[done : literal[0].start].rpartition("\n")
        parts.append(raw_lines(before, number, plain_lines))
        rows = Lines([CODE + opening], array("I"))
        for row in literal:
            number += text.count("\n", done, row.start)
            done = row.start
            rows.texts.append(row.cells)
            rows.numbers.append(number)
        rows.texts[1:] = _with_edges_kept(rows.texts[1:])
        rows.numbers.insert(0, rows.numbers[0])
        number += text.count("\n", done, literal[-1].end)
        done = literal[-1].end
        parts += [rows, Lines([CODE], array("I", [number]))]
    return joined([*parts, raw_lines(text[done:], number, plain_lines)])


def _with_edges_kept(rows: list[str]) -> list[str]:
    """Between quotes a blank column is no indent, so its spaces are written as empty cells."""
    has_blank_side = any(all(row[side:][:1] == " " for row in rows) for side in (0, -1))
    if has_blank_side and len(set(map(len, rows))) == 1 and re.search(r"\S\S", " ".join(rows)):
        return [" ".join(row.replace(" ", BLANK)) for row in rows]
    return rows


def _unboxed(box: re.Match[str]) -> str:
    """Only the title. The box's last line stays if it may be the top wall of a maze."""
    rule, mark, below = box["rule"], box["mark"], box["below"].strip()
    inside = [line.strip() for line in box["inside"].splitlines()]
    if set(map(len, inside)) != {len(rule)} or not _TITLE_WORD.search(box["inside"]):
        return box[0]
    is_wall = len(below) == len(rule) and 1 < below.count(mark) < len(rule) - 1
    return "\n".join(["", *(line.strip(mark + " ") for line in inside), box["last"] * is_wall])
