"""The lines of a block that may or may not be rows: blank ones, and an odd first or last one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..cells import extent_of, has_ink, sides_of
from ..lines import Lines, occurring
from .style import RowStyle, is_mixed

_MOST_ODD = 20  # lines at the top, and at the bottom


class Doubt(NamedTuple):
    """Some lines that are all rows, or else none of them is."""

    places: list[int]
    are_rows: bool
    """Which is likelier."""
    cause: str = ""
    """Why to ask, where the likelier is not likely enough."""


def find_doubts(lines: Lines, style: RowStyle, noted: set[int]) -> list[Doubt]:
    """The lines are cells. Those in `noted` had words in them or next to them."""
    odd = list(_odd_edges(lines, style, noted))
    notes = dropped(odd)
    inked = [at for at, text in enumerate(lines.texts) if has_ink(text) and at not in notes]
    return [*odd, *_blanks(lines, inked, style, noted)]


def dropped(doubts: Iterable[Doubt], unlikely: tuple[Doubt, ...] = ()) -> set[int]:
    """The lines that are no rows, if each doubt goes the likelier way except the `unlikely`."""
    return {at for doubt in doubts if doubt.are_rows == (doubt in unlikely) for at in doubt.places}


def without_notes(lines: Lines, style: RowStyle) -> Lines:
    """Less the lines at the top and the bottom that are more likely notes."""
    return lines.without(dropped(_odd_edges(lines.changed(style.cells), style, set())))


def _odd_edges(lines: Lines, style: RowStyle, noted: set[int]) -> Iterator[Doubt]:
    """Outside the first and last sure row, two signs of a note make a doubt, and three a note."""
    inked = [at for at, text in enumerate(lines.texts) if has_ink(text)]
    for _ in "top", "bottom":
        order = inked[:-1][:_MOST_ODD]
        signs = (_signs_of_a_note(lines, at, inner, style) for at, inner in pairwise(order))
        odd = {done: count for done, count in enumerate(takewhile(bool, signs), 1) if count > 1}
        if done := max(odd, default=0):
            cause = f"line {lines.numbers[order[done - 1]]} is unlike the rows, and may be a note"
            yield Doubt(order[:done], False, cause if 2 in odd.values() else "")
        if len(inked) > 2 and (number := lines.numbers[order[done]]) in noted:
            yield Doubt([order[done]], True, f"line {number} has words, and may be a row or a note")
        inked = inked[done:][::-1]


def _signs_of_a_note(lines: Lines, at: int, inner: int, style: RowStyle) -> int:
    """A sure row has none. One is no more than a typo or a lost cell, which is named as a fault."""
    text, beside = lines.texts[at], at + (1 if inner > at else -1)
    off, symbols, is_odd = len(text.rstrip()) - style.width, set(text), not style.is_wide(text)
    may_be_trimmed = style.is_ragged and (off < 0 or lines.texts.count(text) > 1)
    is_near = abs(off) <= 2 or (style.space_is_floor and off < 0 and symbols == {style.wall})
    wrong_width = 0 if may_be_trimmed or not is_odd else 1 if is_near else 2
    is_outside = lines.texts[inner].strip() == style.outer_wall
    no_ground = (is_odd or (is_outside and not is_mixed(text))) and not symbols & style.ground
    if symbols <= style.own and is_mixed(text) and not no_ground:
        return wrong_width and wrong_width + is_outside
    may_be_end = style.space_is_floor and symbols <= style.own and symbols & style.ends
    if may_be_end and len(occurring("".join(style.ends), lines.without({at}).texts)) < 2:
        return 0  # the other rows lack it
    is_strange = sum(cell not in style.own for cell in text) > 2
    if is_strange and text.count(style.wall) == style.width and " " not in text.strip():
        return 1  # an outer wall with a word typed into it
    is_underline = is_odd and not is_mixed(text) and (style.space_is_floor or text[0] in "-_")
    is_apart = not lines.texts[beside] or abs(lines.numbers[beside] - lines.numbers[at]) > 1
    is_apart &= not style.is_separated  # a table has a rule under its first row
    return wrong_width + 2 * is_strange + max(2 * no_ground, is_underline) + is_apart + is_outside


def _blanks(lines: Lines, inked: list[int], style: RowStyle, noted: set[int]) -> Iterator[Doubt]:
    """One that is as wide as the rows is floor, unless it is outside the wall."""
    rows = [lines.texts[at] for at in inked]
    top, bottom, left, right = sides_of(rows)
    widths, is_walled = (extent_of(rows)[1], max(map(len, rows))), style.is_walled(rows)
    is_open = style.space_is_floor and " " in left + right and not is_walled
    groups = defaultdict(list)
    for at, text in enumerate(lines.texts):
        if not has_ink(text):
            groups[at < inked[0], at > inked[-1], len(text) in widths, text == ""].append(at)
    for (is_above, is_below, is_floor, is_empty), places in groups.items():
        line, is_outer = lines.numbers[places[0]], is_above or is_below
        is_apart = lines.numbers[1] > line + 1 or lines.numbers[-is_below] in noted
        joins = is_outer and style.has_two_gaps(top if is_above else bottom)
        is_spacing = len(places) > 1 and places == [*range(inked[0] + 1, inked[-1], 2)]
        if joins and is_floor and is_apart and style.is_separated:
            cause = f"line {line} has empty cells, and may be {'a header' if is_above else 'a gap'}"
            yield Doubt(places, False, f"{cause} or a row of floor")
        elif is_empty and is_open and not is_outer and not is_spacing:
            yield Doubt(places, True, f"line {line} is empty, and may be floor")
        else:
            yield Doubt(places, is_floor and not (is_outer and is_walled))
