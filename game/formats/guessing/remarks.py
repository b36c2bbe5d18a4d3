"""Parting a row from the words that share its line, as in `Input: #S.E#`."""

import re

from ..cells import BLANK, plain_line
from ..lines import ENOUGH
from ..words import with_end_letters
from .style import REMARK, RowStyle

_LABEL = re.compile(r"( *)([^\W\d]\w+(?: \w+)? ?[:=] ?)?(.*)")
_WORDS = re.compile(r"(?<![=:]) (?![=:]).*?(?:[^\W\d]{2}|<-|←)")


def row_and_remark(line: str, style: RowStyle) -> tuple[str, str]:
    """The remark is a label before the row or words after it, if they can be told from it."""
    if style.lengths[0] >= ENOUGH:  # the style knows only how such long rows begin
        return line, ""
    may_be_key = not style.ends.isdisjoint(line.split())
    if style.is_separated and not may_be_key and style.is_own(lettered := with_end_letters(line)):
        return lettered, ""
    indent, label, rest = _LABEL.findall(line)[0]
    text = plain_line(indent + rest, BLANK)
    is_closed = len(text) == style.lengths[1] and text.endswith(style.wall)  # as in `X   XTX`
    for end in *style.lengths, len(REMARK.sub("", text)):
        row, is_marked = text[:end], label or REMARK.match(text, end)
        may_be_short = is_marked and style.space_is_floor and not style.is_separated
        is_short = may_be_short and style.ground & set(row) and style.is_own(row)
        is_row = is_short or (row.strip() and style.is_wide(style.cells(row)))
        has_words = end >= len(text) if label else _WORDS.match(text, end) and not is_closed
        if is_row and has_words and not style.has_word(row):
            return row, label + text[end:]
    whole = with_end_letters(line) if style.is_separated else line
    return _with_attached(line, style) or (whole, "")


def _with_attached(line: str, style: RowStyle) -> tuple[str, str] | None:
    """A whole row at either end of the line, and the rest, such as a prompt or a tag."""
    length = style.lengths[0]
    for row, rest in (line[:length], line[length:]), (line[-length:], line[:-length]):
        is_drawn = style.is_own(row) and sum(map(row.count, style.ground)) > 1
        is_foreign = len(rest.strip(style.wall)) == len(rest) > 1 and not style.is_own(rest)
        if is_drawn and is_foreign and not style.has_word(row):
            return row, rest
    return None
