"""Telling the rows of a grid from the lines round it.

Each line gets one letter, so a file's outline is a short string, such as `ttnrrrrrt`, in which
regular expressions can find the grids.
"""

import re
from functools import lru_cache, partial

from ..cells import BLANK, has_ink, squeezed
from ..header import END_LABEL, FREE_TEXT, is_rule
from ..legends import BLOCKS, ENDS, FLOORS, KNOWN, WALLS
from ..lines import ENOUGH, Lines
from ..printing import UNDER
from ..words import is_label
from .sizes import NUMBER_LINE
from .style import END_AND_PLACE, RowStyle
from .unwrapping import CODE

ROW, NUMBERS, LAYER, SPACES, TEXT, SOURCE = "rnl tc"
_DOUBTFUL = "d"  # a row if it is next to one, and else text
_ENDS_ONLY = "e"  # such as `SE` or `A`: a row if it is under a size line, and else text

_LAYER_LINE = re.compile(rf"\W*+(?:layer|floor) *+[0-9]{{1,9}}[\W{BLANK}]*+", re.IGNORECASE)
_STATEMENT = re.compile(
    rf"(?:{'|'.join(FREE_TEXT)}|{UNDER}) *:|(?:{END_LABEL.pattern})[\w (),]{{0,16}}[:=]"
    r"|[^\W\d]{3,20} *[:=] *\(?[0-9]+, ?[0-9]+\)?$|[SEG] *[:=] *\(?[0-9]+,|// ",
    re.IGNORECASE,
)
_UNDERLINES = [{mark} for mark in "=-_`~*"]


def classify(lines: Lines, style: RowStyle) -> str:
    """The kind of each line. A doubtful one is settled by the lines next to it."""
    kinds = "".join(map(lru_cache(1024)(partial(_kind, style=style)), lines.texts))
    sized = f"(?<={NUMBERS})[{ROW}{_DOUBTFUL}{_ENDS_ONLY}{SPACES}]+"
    kinds = re.sub(sized, lambda s: s[0].replace(_ENDS_ONLY, ROW), kinds).replace(_ENDS_ONLY, TEXT)
    stretch = f"[{ROW}{_DOUBTFUL}{SPACES}]+"
    kinds = re.sub(stretch, lambda s: s[0].replace(_DOUBTFUL, ROW if ROW in s[0] else TEXT), kinds)
    parts = kinds.split(SOURCE)
    parts[1::2] = [re.sub(f"[^{SPACES}]", ROW, p) if ROW in p else p for p in parts[1::2]]
    return SOURCE.join(parts)  # a literal is all rows, or none


def _kind(line: str, style: RowStyle) -> str:
    if line.startswith(CODE):
        return SOURCE
    if not has_ink(line):
        return SPACES
    text = line.replace(BLANK, " ").strip()[:ENOUGH]
    ink = squeezed(text) if style.is_separated else text.replace(" ", "")
    is_own = set(ink) <= style.own
    if is_own and len(text) > 60:  # the quick way
        return ROW
    is_long_row = style.wall.isdigit() and text.isdigit() and len(text) > 4
    if NUMBER_LINE.fullmatch(line) and not is_long_row:
        is_sparse = style.space_is_floor and ("  " in line or style.wall in line)
        return ROW if is_own and (is_sparse or style.is_wide(line)) else NUMBERS
    if _LAYER_LINE.fullmatch(text):
        return LAYER
    if _STATEMENT.match(text) or is_rule(text) or (END_AND_PLACE.fullmatch(text) and not is_own):
        return TEXT
    if is_label(text) and not is_own:
        return TEXT
    if is_own and not style.has_word(text):
        may_be_row = style.ground & set(ink) or style.is_wide(line) or style.space_is_floor
        return ROW if may_be_row else _ENDS_ONLY
    return _DOUBTFUL if _is_like_row(line, ink, style) or _holds_row(line, style) else TEXT


def _is_like_row(line: str, ink: str, style: RowStyle) -> bool:
    """Whether it may be a row with some wrong symbols in it."""
    is_mostly_ground = 2 * sum(map(style.ground.__contains__, ink)) > len(ink)
    if style.has_word(line):
        is_near = abs(len(line.split() if style.is_separated else line.strip()) - style.width) < 3
        has_few_strays = 2 * len(re.findall(f"[^{re.escape(WALLS + FLOORS)}]", ink)) < len(ink)
        return is_near and (is_mostly_ground or has_few_strays or {ink[0], ink[-1]} <= style.ground)
    is_whole = style.is_wide(line) and len(style.cells(line)) == style.padded_width
    if set(ink) in _UNDERLINES and not (ink[0] in "~*" and is_whole):
        return False  # unless it is a whole row of mud or of a route
    is_sparse = line != line.strip(" " + BLANK) or any(gap in line for gap in ("  ", ",,", BLANK))
    has_ground = bool(style.ground & set(ink))
    is_mostly_own = 2 * sum(map(style.own.__contains__, ink)) + has_ground > len(ink)
    if style.space_is_floor and ":" not in line and (is_sparse or is_mostly_own):
        return True
    is_drawn = is_mostly_own or has_ground or set(ink.upper()) <= set(KNOWN)
    return is_mostly_ground or (is_drawn and style.is_wide(line))


def _holds_row(line: str, style: RowStyle) -> bool:
    """Whether it may be a row with a label before it, or a remark after it."""
    cells = "".join(style.own) + KNOWN.replace("=", "") + "/,;\t\"'"
    head, tail = line.removesuffix(line.lstrip(cells)), line.removeprefix(line.rstrip(cells))
    least = max(3, 2 * style.width - 1 if style.is_separated or style.is_spaced else style.width)
    ground = style.ground | set(WALLS + BLOCKS) - {"1"}
    parts = [part for part in (head, tail) if len(part.strip()) >= least and ground & set(part)]
    if style.space_is_floor and ("  " in head[-5:] or BLANK in head):  # then a row may be short
        parts.append(head)
        ground |= set() if style.ground else {"1"}  # it may have the only walls
    if style.space_is_floor and line.removesuffix(tail).endswith(":") and len(tail) > 3:
        parts.append(tail)
    parts = [part for part in parts if part != line and set(part) & {*ground, *ENDS} - {"2", "3"}]
    return any(len(p.split()[0]) == style.width > 3 or not style.has_word(p) for p in parts)
