"""Telling the rows of a grid from the lines round it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from array import array
from functools import lru_cache, partial

from ..cells import BLANK, has_ink
from ..header import END_LABEL, FREE_TEXT, is_rule
from ..lines import ENOUGH, Lines
from ..printing import UNDER
from ..words import is_label, labelled_end
from .remarks import row_and_remark
from .sizes import END_OF_INPUT, NUMBER_LINE
from .style import RowStyle, is_mixed
from .unwrapping import CODE

ROW, NUMBERS, LAYER, SPACES, TEXT, SOURCE = "rnl tc"
_DOUBTFUL = "d"  # a row if it is next to one, and else text

_BLANK_BY_NOTE = re.compile(f"(?<={TEXT}){SPACES}|(?<!{SOURCE}){SPACES}(?={TEXT})")
_LAYER_LINE = re.compile(rf"\W*+(?:layer|floor) *+[0-9]{{1,9}}[\W{BLANK}]*+", re.IGNORECASE)
_STATEMENT = re.compile(
    rf"(?:{'|'.join(FREE_TEXT)}|{UNDER}|steps|path|run|cost) *:"  # a header's line, or a printout's
    rf"|(?:{END_LABEL.pattern})(?:[\w (),]{{0,16}}[:=]| [0-9]+ [0-9]+$)"  # an end
    r"|[^\W\d]{3,20} *[:=] *\(?[0-9]+, ?[0-9]+\)?$|[SEG] *[:=] *\(?[0-9]+,"  # any other place
    r"|[0-9]+ [0-9]+ +// *(?:start|goal|end|exit|rows|size|width|height)"  # numbers, explained
    r"|\S ?= ?[^\W\d]{3}|[SA] ?-+> ?[EGB]$|// "  # a key, `S -> E`, or a comment
    r"|# +[\"'\[{].*[\"'\]}],?$",  # a row of a literal that is commented out
    re.IGNORECASE,
)
_BARE_ENDS = re.compile("(?:[SEG]|[0-9]{1,3} [0-9]{1,3}) [0-9]{1,3} [0-9]{1,3}")
# As in `0 wall`, `# 6 7` or `## My maze`, or else an underline or the end of a literal.
_SHORT_NOTE = re.compile(
    r"\S [A-Za-z][a-z]{2,}|[SEG#] \d+ \d+|(#{1,4}|#+(?=.*##$)) [^\W\d]{2}[^#]*(##+)?"
    r"|[-=_`*\]}; ]+"
)


def classify(lines: Lines, style: RowStyle) -> str:
    """The kind of each line. A doubtful one is settled by the lines next to it."""
    kinds = "".join(map(lru_cache(1024)(partial(_kind, style=style)), lines.texts))
    stretch = f"[{ROW}{_DOUBTFUL}{SPACES}]+"
    sure = ROW if ROW * 2 in kinds or _DOUBTFUL * 3 not in kinds else _DOUBTFUL  # all have remarks
    kinds = re.sub(stretch, lambda s: s[0].replace(_DOUBTFUL, ROW if sure in s[0] else TEXT), kinds)
    parts = kinds.split(SOURCE)
    parts[1::2] = [re.sub(f"[^{SPACES}]", ROW, p) if ROW in p else p for p in parts[1::2]]
    return SOURCE.join(parts)  # a literal is all rows, or none


def _kind(line: str, style: RowStyle) -> str:
    if line.startswith(CODE):
        return SOURCE
    if not has_ink(line):
        return SPACES
    text, is_own = line.replace(BLANK, " ").strip()[:ENOUGH], style.is_own(line)
    if is_own and len(text) > 60:  # the quick way
        return ROW
    is_long_row = style.wall.isdigit() and text.isdigit() and len(text) > 4
    if NUMBER_LINE.fullmatch(line) and not is_long_row:
        is_sparse = style.space_is_floor and ("  " in line or style.wall in line)
        is_full = style.is_wide(cells := style.cells(line)) and cells != END_OF_INPUT
        return ROW if is_own and (is_sparse or is_full) else NUMBERS
    if _LAYER_LINE.fullmatch(text):
        return LAYER
    is_unparted = style.is_separated and 1 < len(text) != style.lengths[0] and " " not in text
    is_drawn = text == "." * style.width or (is_mixed(text) and style.ground & set(text))
    is_underline = is_unparted and not is_drawn
    if _STATEMENT.match(text) or is_rule(text) or is_underline or _states_ends(text, style):
        return TEXT
    if is_own:
        return TEXT if style.has_word(style.cells(text)) else ROW
    is_sheet_row = text[:1] == style.wall and BLANK in line and is_label(text[1:])  # `X,Exit,`
    is_note = is_label(text) or (_SHORT_NOTE.fullmatch(text) and not is_sheet_row)
    return _DOUBTFUL if not is_note and _may_be_row(line[:ENOUGH], style) else TEXT


def _states_ends(text: str, style: RowStyle) -> bool:
    """As `S 1 1` and `0 0 4 4` do, unless the rows are spelled like that."""
    if style.space_is_floor or not _BARE_ENDS.fullmatch(text):
        return False
    return " " in style.cells(text) or (text[0].isalpha() and style.width != 3)


def _may_be_row(line: str, style: RowStyle) -> bool:
    """Whether it may be a row with a label, a remark or some wrong symbols."""
    row, remark = row_and_remark(line, style)
    cells, is_short = style.cells(row), style.space_is_floor and style.ground & set(row)
    is_even = len(line) == style.lengths[0] > 20
    if not style.has_word(row) and (remark or is_short or is_even or style.is_wide(cells)):
        return True
    masked = re.sub(r"[^\W\d_]++", lambda it: "\0" if style.has_word(it[0]) else it[0], cells)
    first, *rest = re.split(f"(?: ?[^{re.escape(''.join(style.own))}]++)++ ?", masked)
    kept = first + "".join(rest[-1:])  # what a word leaves of a row
    is_long = 2 * len(kept) > style.width + style.has_word(cells) and style.ground & set(kept)
    is_mostly_seen = 3 * sum(map(style.seen.__contains__, cells)) > 2 * len(cells)
    is_drawn = is_mostly_seen or {cells[:1], cells[-1:]} <= style.ground
    return bool(is_long or (style.is_wide(cells) and is_drawn))


def part_words(lines: Lines, kinds: str, style: RowStyle) -> tuple[Lines, Lines, set[int]]:
    """The lines with only cells in their rows, the notes, and which rows had a note by them."""
    texts, notes = list(lines.texts), Lines([], array("I"))
    noted = {lines.numbers[blank.start()] for blank in _BLANK_BY_NOTE.finditer(kinds)}
    first, last, widest = kinds.find(ROW), kinds.rfind(ROW), None
    for at, (kind, (number, text)) in enumerate(zip(kinds, lines, strict=True)):
        note = text if kind in (TEXT, SOURCE) or (kind == NUMBERS and at > last) else ""
        if kind == ROW and not style.is_own(text):
            texts[at], note = row_and_remark(text, style)
            noted.update([number] if note else [])
            note = note or text * style.has_word(text)
            widest = len(texts[at]) if note.startswith(f" {BLANK}") else widest
            if end := labelled_end(note.replace(BLANK, ""), "top"):  # as in `<- exit`
                note = f"{end}: {'top' if 2 * at < first + last else 'bottom'}"
        if note:
            notes.texts.append(note.lstrip(CODE).replace(BLANK, "").rstrip())
            notes.numbers.append(number)
    if widest:  # the columns of a sheet that hold its key are no floor
        texts = [text[:widest] if text.endswith(BLANK) else text for text in texts]
    return Lines(texts, lines.numbers), notes, noted
