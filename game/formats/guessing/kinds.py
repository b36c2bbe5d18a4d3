"""Telling the rows of a grid from the lines round it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from functools import lru_cache, partial

from ..cells import BLANK, has_ink, squeezed
from ..header import END_LABEL, FREE_TEXT, is_rule
from ..legends import BLOCKS, FLOORS, WALLS
from ..lines import ENOUGH, Lines
from ..printing import UNDER
from ..words import is_label
from .sizes import NUMBER_LINE
from .style import WORD, RowStyle
from .unwrapping import CODE

ROW, NUMBERS, LAYER, SPACES, TEXT, SOURCE = "rnl tc"
_DOUBTFUL = "d"  # a row if it is next to one, and else text
_ENDS_ONLY = "e"  # such as `SE` or `A`: a row if it is under a size line, and else text

_LAYER_LINE = re.compile(rf"\W*+(?:layer|floor) *+[0-9]{{1,9}}[\W{BLANK}]*+", re.IGNORECASE)
_STATEMENT = re.compile(
    rf"(?:{'|'.join(FREE_TEXT)}|{UNDER}|steps|path|run|cost) *:"  # a header's line, or a printout's
    rf"|(?:{END_LABEL.pattern})(?:[\w (),]{{0,16}}[:=]| [0-9]+ [0-9]+$)"  # an end
    r"|[^\W\d]{3,20} *[:=] *\(?[0-9]+, ?[0-9]+\)?$|[SEG] *[:=] *\(?[0-9]+,"  # any other place
    r"|[0-9]+ [0-9]+ +// *(?:start|goal|end|exit|rows|size|width|height)"  # numbers, explained
    r"|\S ?= ?[^\W\d]{3}|[SA] ?-+> ?[EGB]$|// ",  # a key, `S -> E`, or a comment
    re.IGNORECASE,
)
_SHORT_NOTE = re.compile(r"\S [A-Za-z][a-z]{2,}|[SEG#] [0-9]+ [0-9]+")  # `0 wall`, `S 1 1`, `# 6 7`
_STRAY = "\0"  # stands for what is no cell
_SEPARATOR = re.compile(" ?[,;|\t] ?|  ?")


def classify(lines: Lines, style: RowStyle) -> str:
    """The kind of each line. A doubtful one is settled by the lines next to it."""
    kinds = "".join(map(lru_cache(1024)(partial(_kind, style=style)), lines.texts))
    sized = f"(?<={NUMBERS})[{ROW}{_DOUBTFUL}{_ENDS_ONLY}{SPACES}]+"
    kinds = re.sub(sized, lambda s: s[0].replace(_ENDS_ONLY, ROW), kinds).replace(_ENDS_ONLY, TEXT)
    stretch = f"[{ROW}{_DOUBTFUL}{SPACES}]+"
    sure = ROW if ROW in kinds or not style.ground else _DOUBTFUL  # every row may have a remark
    kinds = re.sub(stretch, lambda s: s[0].replace(_DOUBTFUL, ROW if sure in s[0] else TEXT), kinds)
    parts = kinds.split(SOURCE)
    parts[1::2] = [re.sub(f"[^{SPACES}]", ROW, p) if ROW in p else p for p in parts[1::2]]
    return SOURCE.join(parts)  # a literal is all rows, or none


def _kind(line: str, style: RowStyle) -> str:
    if line.startswith(CODE):
        return SOURCE
    if not has_ink(line):
        return SPACES
    text, is_own = line.replace(BLANK, " ").strip()[:ENOUGH], style.is_own(line[:ENOUGH])
    if is_own and len(text) > 60:  # the quick way
        return ROW
    is_long_row = style.wall.isdigit() and text.isdigit() and len(text) > 4
    if NUMBER_LINE.fullmatch(line) and not is_long_row:
        is_sparse = style.space_is_floor and ("  " in line or style.wall in line)
        return ROW if is_own and (is_sparse or style.is_wide(line)) else NUMBERS
    if _LAYER_LINE.fullmatch(text):
        return LAYER
    if _STATEMENT.match(text) or is_rule(text):
        return TEXT
    if not is_own and (is_label(text) or _SHORT_NOTE.fullmatch(text)):
        return TEXT
    if is_own and not style.has_word(text):
        is_row = style.ground & set(line) or style.is_wide(line) or style.space_is_floor
        return ROW if is_row else _ENDS_ONLY
    return _DOUBTFUL if _may_be_row(line[:ENOUGH], style) else TEXT


def _may_be_row(line: str, style: RowStyle) -> bool:
    """Whether it may be a row with a label, a remark or some wrong symbols."""
    cells, ink = _cells_and_strays(line, style), set(line.strip()) - {" "}
    is_whole, has_word = len(cells) == style.padded_width, style.has_word(line)
    if len(ink) == 1 and not ink & style.ground:  # an underline, or else a row of mud
        return is_whole and not ink & set("=-_`")
    # It may be the only row with any mud, or even with any wall.
    ground = style.ground | set("~" if style.ground - set(FLOORS) else "~" + WALLS + BLOCKS)
    symbols = re.escape("".join(style.own | ground) + "/.")
    first, *rest = re.split(f"(?: ?[^{symbols}]++)++ ?", cells)
    kept = first + "".join(rest[-1:])  # what a label, a remark or a typo leaves of a row
    if style.space_is_floor:  # then a row may be short, or nearly blank
        is_long = 2 * len(kept) > style.width + 1 or BLANK * 2 in cells
        has_cell = ground & ink or style.own & set(kept) - {" ", BLANK}
        if (is_long and has_cell) or (not has_word and (kept or is_long or ground & ink)):
            return True
    elif 2 * len(kept.strip()) > style.width + 1 and ground & set(kept):
        return True
    return is_whole and (not has_word or BLANK in cells or {cells[0], cells[-1]} <= ground)


def _cells_and_strays(line: str, style: RowStyle) -> str:
    """One character for each cell that the line would have as a row."""
    if not style.is_separated and not style.is_spaced:
        return WORD.sub(lambda w: _STRAY * len(w[0]) if style.has_word(w[0]) else w[0], line)
    fields = [squeezed(field.strip("\"'" + BLANK)) for field in _SEPARATOR.split(line)]
    blank = BLANK if style.space_is_floor else ""
    return "".join(_STRAY if len(field) > 1 else field or blank for field in fields)
