"""Line drawings: rooms between posts `+` or `o`, with walls `---` and `|`.

R × C rooms become (2R + 1) × (2C + 1) tiles: a tile for each room, wall and post.
"""

import re
from array import array
from collections import Counter

import numpy as np

from ..maze import Mask, MazeError, check_size
from .draft import Draft, chosen_index
from .grid import Grid
from .legends import Legend, Unmarked
from .lines import Lines
from .meaning import choose_legend
from .printing import NATIVE
from .tiling import doubt_mixed_goals, draft_of

_WALL = re.compile(r"[+oO](-{1,5})[+oO]")
_POSTS = re.compile(r"\s*+[+oO](?![^\W\d_]{2})[^|]*[+oO]\s*+")


def find_drawings(lines: Lines) -> list[Lines]:
    """The line drawings in a file: each a line of posts, one of rooms, and so on to posts."""
    if not any("|" in text for text in lines.texts):
        return []
    lines = lines.where(str.strip)
    runs: list[list[int]] = []
    for at, text in enumerate(lines.texts):
        if _POSTS.fullmatch(text):
            if runs and _continues(lines, runs[-1][-1], at):
                runs[-1].append(at)
            else:
                runs.append([at])
    return [_drawing(lines, run) for run in runs if _is_drawing(lines[run[0] : run[-1] + 1])]


def _continues(lines: Lines, last: int, at: int) -> bool:
    between = lines.texts[last + 1 : at]
    if between:
        return all(
            "|" in text or len(text.split()) == len(text.replace(" ", "")) for text in between
        )
    # A line of rooms with no wall at all is blank. But so is the line between two drawings.
    above, below = lines.texts[last].strip(), lines.texts[at].strip()
    return len(above) == len(below) and " " in above + below


def _is_drawing(lines: Lines) -> bool:
    texts = lines.texts
    return any("|" in text for text in texts) and any(map(_WALL.search, texts))


def _drawing(lines: Lines, posts: list[int]) -> Lines:
    for at in (posts[0] - 1, posts[-1] + 1):
        if 0 <= at < len(lines) and re.fullmatch(r"\s*+\|(?!.*[^\W\d_]{2}).*", lines.texts[at]):
            raise MazeError(f"the rooms on line {lines.numbers[at]} lack a line of posts")
    drawing = Lines([], array("I"))
    for at, following in zip(posts, [*posts[1:], posts[-1]], strict=True):
        if following > at + 2:
            raise MazeError(f"line {lines.numbers[at + 2]} should be a line of posts")
        drawing.texts.append(lines.texts[at].rstrip())
        drawing.numbers.append(lines.numbers[at])
        if following > at:
            drawing.texts.append(lines.texts[at + 1].rstrip() if following > at + 1 else "")
            drawing.numbers.append(lines.numbers[at + 1])
    return drawing


def read_drawing(drawings: list[Lines], named: Legend, index: int | None) -> Draft:
    lines = drawings[chosen_index([d.numbers[0] for d in drawings], index, sure=False)]
    grid = _tile_grid(lines)
    named = named._replace(wall="") if named.wall else named
    legend = choose_legend(grid, named, sized=True, solved=True)._replace(unmarked=Unmarked.GAPS)
    draft = draft_of(grid, legend)
    if not named.goal:
        doubt_mixed_goals(draft, grid, legend)
    _, rows, cols = grid.codes.shape
    draft.how = f"a line drawing of {rows // 2} × {cols // 2} rooms"
    draft.symbols, draft.rooms, draft.count = NATIVE, True, len(drawings)
    return draft


def _tile_grid(lines: Lines) -> Grid:
    """The drawing with one symbol a tile: `#`, `.` or the mark that is there."""
    top = lines.texts[0]
    indent = len(top) - len(top.lstrip())
    width = len(top) - indent
    pitch = len(next(filter(None, map(_WALL.search, lines.texts)))[1]) + 1
    check_size(1, len(lines), width // pitch * 2 + 1)
    for at, (number, text) in enumerate(lines):
        uneven = len(text) > len(top) if at % 2 else len(text) != len(top)
        if uneven or text[:indent].strip() or (width - 1) % pitch:
            raise MazeError(f"line {number} doesn't line up with the posts of the drawing")
    drawn = Grid.of(lines.changed(lambda text: text[indent:]), width)
    _check_strokes(drawn, pitch)

    marks = "".join(s for s in drawn.symbols if s not in " .-|+#")
    symbols = ".#" + marks
    by_code = np.array(
        [1 if s in "-|+#" else max(0, symbols.find(s)) for s in drawn.symbols], np.uint8
    )
    meant = by_code[drawn.codes[0]]
    codes = np.zeros((len(lines), width // pitch * 2 + 1), np.uint8)
    codes[:, ::2] = meant[:, ::pitch]
    for offset in range(1, pitch):
        part, known = meant[:, offset::pitch], codes[:, 1::2]
        _refuse(drawn, (part != known) & (part > 0) & (known > 0), "has two marks in one place")
        np.maximum(known, part, out=known)
    codes[::2, ::2] = 1
    counts: Counter[str] = Counter()
    counts.update({s: int(np.count_nonzero(codes == code)) for code, s in enumerate(symbols)})
    used = [code for code, symbol in enumerate(symbols) if counts[symbol]]
    renumber = np.zeros(len(symbols), np.uint8)
    renumber[used] = range(len(used))
    return Grid(renumber[codes][None], +counts, "".join(symbols[c] for c in used), lines.numbers)


def _check_strokes(drawn: Grid, pitch: int) -> None:
    """Every stroke has to be where a wall can be, and a wall has to be whole."""
    dashes, strokes = drawn.mask("-")[0], drawn.mask("|+#")[0]
    astray = np.zeros_like(dashes)
    astray[1::2] = dashes[1::2]
    astray[::2, ::pitch] = ~drawn.mask("+oO-| ")[0, ::2, ::pitch]
    for offset in range(1, pitch):
        astray[:, offset::pitch] |= strokes[:, offset::pitch]
        astray[::2, offset::pitch] |= dashes[::2, offset::pitch] != dashes[::2, 1::pitch]
    _refuse(drawn, astray, "has a wall that is broken or out of line with the posts")


def _refuse(drawn: Grid, faults: Mask, cause: str) -> None:
    if faults.any():
        raise MazeError(f"line {drawn.line_numbers[int(faults.any(axis=1).argmax())]} {cause}")
