"""Parting a file's words from its cells, even where they share a line, as in `Input: #S.E#`."""

import re
from array import array

from ..cells import BLANK, plain_line
from ..lines import ENOUGH, Lines
from ..words import labelled_end, with_end_letters
from .kinds import NUMBERS, ROW, SOURCE, SPACES, TEXT
from .style import REMARK, RowStyle
from .unwrapping import CODE

_BLANK_BY_NOTE = re.compile(f"(?<={TEXT}){SPACES}|(?<!{SOURCE}){SPACES}(?={TEXT})")
_LABEL = re.compile(r"(?:[^\W\d][\w ]{1,30}?[:=] ?)?")
_REMARK = re.compile(r" (?![=:]).*?(?:[^\W\d]{2}|<-|←)")


def part_words(lines: Lines, kinds: str, style: RowStyle) -> tuple[Lines, Lines, set[int]]:
    """The lines with only cells in their rows, the notes, and which rows had a note by them."""
    texts, notes = list(lines.texts), Lines([], array("I"))
    noted = {lines.numbers[blank.start()] for blank in _BLANK_BY_NOTE.finditer(kinds)}
    first, last, widest = kinds.find(ROW), kinds.rfind(ROW), None
    for at, (kind, (number, text)) in enumerate(zip(kinds, lines, strict=True)):
        note = text if kind in (TEXT, SOURCE) or (kind == NUMBERS and at > last) else ""
        if kind == ROW and not style.is_own(text[:ENOUGH]):
            texts[at], note = _row_and_remark(text, style)
            noted.update([number] if note else [])
            widest = len(texts[at]) if note.startswith(f" {BLANK}") else widest
            if end := labelled_end(note.replace(BLANK, ""), "top"):  # as in `<- exit`
                note = f"{end}: {'top' if 2 * at < first + last else 'bottom'}"
        if note:
            notes.texts.append(note.lstrip(CODE).replace(BLANK, "").rstrip())
            notes.numbers.append(number)
    if widest:  # the columns of a sheet that hold its key are no floor
        texts = [text[:widest] if text.endswith(BLANK) else text for text in texts]
    return Lines(texts, lines.numbers), notes, noted


def _row_and_remark(line: str, style: RowStyle) -> tuple[str, str]:
    """The remark is a label before the row or words after it, if they can be told from it."""
    label = _LABEL.findall(line)[0]
    text = plain_line(line.removeprefix(label), BLANK)
    short = len(REMARK.sub("", text)) if style.space_is_floor and not style.is_separated else 0
    for end in filter(None, [*style.row_lengths, short]):
        row, after = text[:end], text[end:]
        is_remark = _REMARK.match(after) and not style.is_own(after)
        is_apart = is_remark and (not style.is_separated or after[1] == BLANK)
        is_short = end == short and style.is_own(row)
        is_row = (is_apart or is_short or style.is_wide(row)) and not style.has_word(row)
        if is_row and (is_remark or (label and not after)):
            return row, label + after
    return with_end_letters(line) if style.is_separated else line, ""
