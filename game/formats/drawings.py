"""Line drawings: rooms between posts `+` or `o`, with walls `---` and `|`, or of `_` and `|`.

R × C rooms become (2R + 1) × (2C + 1) tiles: a tile for each room, wall and post.
"""

import re
from array import array
from bisect import bisect
from collections import Counter
from operator import itemgetter

import numpy as np

from ..maze import Mask, MazeError, check_size
from .ambiguity import Unsettled
from .grid import SymbolGrid
from .guessing.meaning import choose_legend
from .guessing.side_by_side import equal_spans
from .legends import Legend, Unmarked
from .lines import Lines
from .parsed import ParsedMaze, chosen_index, notes_of
from .printing import NATIVE
from .tiling import parse_grid

_WALL = re.compile(r"[+oO](-{1,5})[+oO]")
_POSTS = re.compile(r"\s*+[+oO](?![^\W\d_]{2})[^|]*[+oO]\s*+")
_STRAY_ROOMS = re.compile(r"(?!\s{2,}+\|\s*+$)\s*+\|(?!.*[^\W\d_]{2}).*")  # not an arrow's shaft
_ROOF = re.compile(r"[ .]*+_[_ .]*+")
_UNDERSCORED = re.compile(r"(?=.*\|)(?!.*[^\W\d_]{3})[^-+]*+")


def read_drawing(lines: Lines, named: Legend, index: int | None) -> ParsedMaze | None:
    """None if there is none, or if it is no drawing of rooms and the user names `|` as a tile."""
    try:
        drawings = _find_drawings(lines)
        return _read_one(lines, drawings, named, index) if drawings else None
    except MazeError as error:
        if "|" in named.wall and not isinstance(error, Unsettled):
            return None
        raise


def _find_drawings(lines: Lines) -> list[Lines]:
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
    drawings = [_drawing(lines, run) for run in runs if _is_drawing(lines[run[0] : run[-1] + 1])]
    return [part for whole in drawings for part in _side_by_side(whole)] or _find_underscored(lines)


def _side_by_side(drawing: Lines) -> list[Lines]:
    """A gap as wide as a room is a corridor. Any other parts one drawing from the next."""
    spans = equal_spans(drawing.texts)
    if not spans or spans[1].start - spans[0].stop == _room_width(drawing):
        return [drawing]
    return [drawing.changed(itemgetter(span)).changed(str.rstrip) for span in spans]


def _room_width(drawing: Lines) -> int:
    if not (wall := next(filter(None, map(_WALL.search, drawing.texts)), None)):
        raise MazeError(f"the drawing from line {drawing.numbers[0]} has no room: draw its walls")
    return len(wall[1])


def _find_underscored(lines: Lines) -> list[Lines]:
    """The drawings of `_` and `|`: a line of underscores, then a line for each row of rooms."""
    kinds = "".join(
        "_" if _ROOF.fullmatch(text) else "|" if _UNDERSCORED.fullmatch(text) else "t"
        for text in lines.texts
    )
    if not re.search(r"_\|", kinds):
        return []
    found = re.finditer(r"_?\|(?:_*\|)*(?:_(?!\|))?", kinds)
    return [_with_posts(lines[slice(*drawing.span())]) for drawing in found]


def _with_posts(lines: Lines) -> Lines:
    """The same rooms between posts, where a room's `_` becomes a line of its own below it."""
    if "|" in lines.texts[0]:
        raise MazeError(
            f"the rooms on line {lines.numbers[0]} lack a line of `_` above them: add it"
        )
    indent = min(len(text) - len(text.lstrip()) for text in lines.texts)
    width = (max(len(text.rstrip()) for text in lines.texts) - indent) // 2 * 2 + 1
    drawing = Lines([], array("I"))
    for number, text in lines:
        text = text[indent:].ljust(width)[:width]
        if "|" in text[1::2] or text[::2].strip("|_. "):
            raise MazeError(f"line {number} is out of step: give each room two characters")
        below = "".join("+-" if symbol == "_" else "+ " for symbol in text[1::2]) + "+"
        if number == lines.numbers[-1]:  # a mark in a room hides the outer wall below it
            below = "".join("+ " if symbol == " " else "+-" for symbol in text[1::2]) + "+"
        drawing.texts.extend([text.replace("_", " "), below])
        drawing.numbers.extend([number, number])
    if sum(text[-1] != "|" for text in drawing.texts[2::2]) > 2:
        raise MazeError(
            f"the rooms from line {lines.numbers[1]} on don't line up on the right: "
            "end each row with `|` in the same column"
        )
    return drawing[1:]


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
        if 0 <= at < len(lines) and _STRAY_ROOMS.fullmatch(lines.texts[at]):
            raise MazeError(f"the rooms on line {lines.numbers[at]} lack a line of posts: add it")
    drawing = Lines([], array("I"))
    for at, following in zip(posts, [*posts[1:], posts[-1]], strict=True):
        if following > at + 2:
            raise MazeError(
                f"line {lines.numbers[at + 2]} should be a line of posts: "
                "give each row of rooms one line"
            )
        drawing.texts.append(lines.texts[at].rstrip())
        drawing.numbers.append(lines.numbers[at])
        if following > at:
            drawing.texts.append(lines.texts[at + 1].rstrip() if following > at + 1 else "")
            drawing.numbers.append(lines.numbers[at + 1])
    return drawing


def _read_one(lines: Lines, drawings: list[Lines], named: Legend, index: int | None) -> ParsedMaze:
    spans = [(drawing.numbers[0], drawing.numbers[-1]) for drawing in drawings]
    chosen = chosen_index([first for first, _ in spans], index, sure=False)
    grid = _tile_grid(drawings[chosen])
    named = named._replace(wall="") if named.wall else named
    legend = choose_legend(grid, named, solved=True)._replace(unmarked=Unmarked.GAPS)
    parsed = parse_grid(grid, legend, named)
    above, below = notes_of(lines, spans, chosen)
    parsed.above, parsed.below = above, below[bisect(below.numbers, spans[chosen][1]) :]
    _, rows, cols = grid.codes.shape
    parsed.how = f"a line drawing of {rows // 2} × {cols // 2} rooms"
    parsed.symbols, parsed.rooms, parsed.count = NATIVE, True, len(drawings)
    return parsed


def _tile_grid(lines: Lines) -> SymbolGrid:
    """The drawing with one symbol a tile: `#`, `.` or the mark that is there."""
    top = lines.texts[0]
    indent = len(top) - len(top.lstrip())
    width = len(top) - indent
    pitch = _room_width(lines) + 1
    check_size(1, len(lines), width // pitch * 2 + 1)
    if (width - 1) % pitch:
        raise MazeError(
            f"the posts on line {lines.numbers[0]} are not evenly spaced: "
            "make every room as wide as the first"
        )
    for at, (number, text) in enumerate(lines):
        uneven = len(text) > len(top) if at % 2 else len(text) != len(top)
        if uneven or text[:indent].strip():
            raise MazeError(
                f"line {number} doesn't line up with the posts of the drawing: "
                "make it as wide as the top line"
            )
    drawn = SymbolGrid.of(lines.changed(lambda text: text[indent:]), width)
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
        _refuse(
            drawn,
            (part != known) & (part > 0) & (known > 0),
            "has two marks in one place: keep one",
        )
        np.maximum(known, part, out=known)
    codes[::2, ::2] = 1
    counts: Counter[str] = Counter()
    counts.update({s: int(np.count_nonzero(codes == code)) for code, s in enumerate(symbols)})
    used = [code for code, symbol in enumerate(symbols) if counts[symbol]]
    renumber = np.zeros(len(symbols), np.uint8)
    renumber[used] = range(len(used))
    return SymbolGrid(
        renumber[codes][None], +counts, "".join(symbols[c] for c in used), lines.numbers
    )


def _check_strokes(drawn: SymbolGrid, pitch: int) -> None:
    """Every stroke has to be where a wall can be, and a wall has to be whole."""
    dashes, strokes = drawn.mask("-")[0], drawn.mask("|+#")[0]
    astray = np.zeros_like(dashes)
    astray[1::2] = dashes[1::2]
    astray[::2, ::pitch] = ~drawn.mask("+oO-| ")[0, ::2, ::pitch]
    for offset in range(1, pitch):
        astray[:, offset::pitch] |= strokes[:, offset::pitch]
        astray[::2, offset::pitch] |= dashes[::2, offset::pitch] != dashes[::2, 1::pitch]
    _refuse(drawn, astray, "has a wall that is broken or out of line with the posts: redraw it")


def _refuse(drawn: SymbolGrid, faults: Mask, cause: str) -> None:
    if faults.any():
        raise MazeError(f"line {drawn.line_numbers[int(faults.any(axis=1).argmax())]} {cause}")
