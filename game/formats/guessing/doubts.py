"""The lines of a block that may or may not be rows: blank ones, and an odd first or last one."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..cells import extent_of, has_ink, sides_of
from ..lines import Lines, occurring
from .style import RowStyle

_MOST_ODD = 3  # lines at the top, and at the bottom


class Doubt(NamedTuple):
    """Some lines that are all rows, or else none of them is."""

    places: list[int]
    are_rows: bool
    """Which is likelier."""
    cause: str = ""
    """Why to ask, where the likelier is not likely enough."""


def find_doubts(lines: Lines, style: RowStyle, noted: set[int], layers: int) -> list[Doubt]:
    """The lines in `noted` had words in them or next to them."""
    inked = [at for at, text in enumerate(lines.texts) if has_ink(text)]
    odd = list(_odd_edges(lines, inked, style, noted))
    notes = [doubt.places[0] for doubt in odd if not doubt.are_rows]
    return [*odd, *_blanks(lines, [at for at in inked if at not in notes], style, noted, layers)]


def _odd_edges(lines: Lines, inked: list[int], style: RowStyle, noted: set[int]) -> Iterator[Doubt]:
    """From the top and from the bottom, as far as the first line that is like a row."""
    for order in inked, inked[::-1]:
        for done, at in enumerate(order[:-2][:_MOST_ODD], 1):
            number, text = lines.numbers[at], lines.texts[at]
            is_underline = len(set(text)) == 1 and abs(number - lines.numbers[order[done]]) > 1
            if number in noted:
                yield Doubt([at], True, f"line {number} has words, and may be a row or a note")
                break
            if _is_like_a_row(text, [lines.texts[n] for n in order[done:]], style, is_underline):
                break
            cause = f"line {number} is unlike the rows, and may be a note"
            yield Doubt([at], False, "" if is_underline else cause)


def _is_like_a_row(text: str, rows: list[str], style: RowStyle, is_underline: bool) -> bool:
    """A typo or a lost cell doesn't make it unlike one: those are reported as faults."""
    symbols = set(text) - {" "} - style.ends
    strange = len(symbols - occurring("".join(symbols), rows))
    off = len(text) - max(map(len, [row for row in rows if len(set(row)) > 1] or rows))
    if strange > 2 or not off:
        return strange <= 2
    if any(
        set(text) & set(end) and not occurring(end, rows) for end in (style.starts, style.goals)
    ):
        return True
    if len(set(text)) > 1:
        return abs(off) <= 2 or 2 * strange < len(symbols) or " " in text
    is_trimmed = style.space_is_floor and not any(row.endswith(" ") for row in rows)
    if style.space_is_floor and text == rows[-1] and len(set(map(len, rows))) > 3:
        return True  # the outer wall of rows that have lost spaces
    if is_trimmed and symbols == {style.wall} and off <= 2:
        return len(rows) < 4 or not (style.is_walled(rows) or style.is_walled(rows[:-1]))
    most = 0 if style.space_is_floor else 2  # a longer line would fill the others with floor
    return -2 <= off <= most and bool(symbols - set("-_")) and not is_underline


def _blanks(
    lines: Lines, inked: list[int], style: RowStyle, noted: set[int], layers: int
) -> Iterator[Doubt]:
    """One that is as wide as the rows is floor, unless it is outside the wall or only spacing."""
    rows = [lines.texts[at] for at in inked]
    widths, (top, bottom, left, right) = (extent_of(rows)[1], max(map(len, rows))), sides_of(rows)
    is_walled = layers == 1 and style.is_walled(rows)
    groups = defaultdict(list)
    for at, text in enumerate(lines.texts):
        if not has_ink(text):
            groups[at < inked[0], at > inked[-1], len(text) in widths, text == ""].append(at)
    for (is_above, is_below, is_wide, is_empty), places in groups.items():
        line, is_floor = lines.numbers[places[0]], is_wide and style.space_is_floor
        if is_above or is_below:
            joins = style.has_two_gaps(top if is_above else bottom)
            is_over_rule = is_above and lines.numbers[1] > line + 1  # as a table's header is
            is_apart = is_over_rule or lines.numbers[-1 if is_below else 0] in noted
            other = "a header" if is_above else "a gap"
            if is_floor and joins and is_apart and style.is_separated:
                cause = f"line {line} has empty cells, and may be {other} or a row of floor"
                yield Doubt(places, False, cause)
            else:
                yield Doubt(places, is_floor and (joins or not is_walled))
        elif len(places) > 1 and places == [
            *range(inked[0] + 1, inked[-1] + 1, 2)
        ]:  # double spacing
            is_open = style.is_separated or " " in left or right.count(" ") > 1
            yield Doubt(places, is_floor and is_open)
        elif is_empty and " " in left + right and not is_walled and widths[0] == widths[1]:
            yield Doubt(places, True, f"line {line} is empty, and may be floor")
        elif layers > 1 or not (is_floor or (is_wide and style.is_separated)):
            yield Doubt(places, is_floor)
