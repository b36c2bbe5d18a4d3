"""Finding the grids in a file, each with its size line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...maze import MAX_LAYERS, MazeError, check_size
from ...text import plural
from ..cells import squeezed
from ..legends import FLOORS, STARTS, WALLS, Legend, is_pacman
from ..lines import END_OF_LITERAL, Lines, joined, sample
from .kinds import LAYER, MAX_GRIDS, NUMBER_LINE, NUMBERS, ROW, SPACES, TEXT, Alphabet, classify
from .notes import without_notes, without_rulers
from .sizes import Size, read_size
from .typos import admit_rows_with_typos

_RUN = re.compile(f"[{ROW}{SPACES}]+")
_BLANK_CELL = re.compile(r"(?=.*\S \S)(?=.*   )(?:. )*+.?")  # as in `# O   #`
_SIZE_ABOVE = re.compile(f"({NUMBERS}[{NUMBERS}{SPACES}]*){TEXT}{{0,2}}$")


@dataclass(frozen=True)
class Block:
    """The lines of one maze, layer after layer."""

    rows: Lines
    """Without lines of spaces."""
    with_spaces: Lines
    size: Size | None = None
    layers: int = 1
    separated: bool = False
    """Whether spaces between the cells have been taken out."""

    @property
    def width(self) -> int:
        rows = [self.rows.texts[at].strip() for at in (0, len(self.rows) // 2, -1)]
        spaced = not any(row[1::2].strip() for row in rows)
        return max(len(row[::2] if spaced else row) for row in rows)


def find_blocks(lines: Lines, named: Legend) -> list[Block]:
    """Each stretch of rows among these lines, in order."""
    alphabet = Alphabet(lines, named)
    letters = classify(lines, alphabet)
    admit_rows_with_typos(lines, letters)
    kinds = "".join(letters)
    if kinds.count(LAYER) > 1:
        return [_stacked(lines, kinds, alphabet)]
    blocks = []
    for count, run in enumerate(_runs(kinds, 0, len(kinds))):
        if count == MAX_GRIDS:
            raise MazeError(f"it is past the limit of {MAX_GRIDS:,} grids in one file")
        numbers = _numbers_above(lines, kinds, run.start)
        if numbers and numbers.texts[0].split() == ["0"] * 3:  # the end of a contest's input
            break
        blocks += _blocks(lines[run], numbers, alphabet, named)
    if not blocks and NUMBERS in kinds:
        read_size(lines[kinds.index(NUMBERS) :][:1])  # a size past the limits is the better message
    return blocks


def _runs(kinds: str, first: int, end: int) -> Iterator[slice]:
    return (slice(*run.span()) for run in _RUN.finditer(kinds, first, end) if ROW in run[0])


def _numbers_above(lines: Lines, kinds: str, at: int) -> Lines:
    above = _SIZE_ABOVE.search(kinds, max(0, at - 8), at)
    if not above or lines.texts[above.end(1)] == END_OF_LITERAL:  # such as a list of positions
        return lines[:0]
    return lines[slice(*above.span(1))].where(str.strip)


def _blocks(run: Lines, numbers: Lines, alphabet: Alphabet, named: Legend) -> list[Block]:
    """One maze, or several if each stretch between empty lines has a start of its own."""
    if not numbers and _begins_with_size(run):
        numbers, run = run[:1], run[1:]
    size = read_size(numbers)
    rows = run.where(str.strip)
    pieces = [piece for piece in rows.pieces() if piece.stop > piece.start + 1]
    if 1 < len(pieces) < MAX_GRIDS and not (size and len(rows) in size.heights):
        parts = [rows[piece] for piece in pieces]
        if all(
            part.has_any(named.start or STARTS) and part.has_any(WALLS + FLOORS) for part in parts
        ):
            return [_block(part, None if at else size, alphabet) for at, part in enumerate(parts)]
    return [_block(run, size, alphabet)]


def _begins_with_size(run: Lines) -> bool:
    """In a narrow numeric grid the size line looks like a row, and only its fit gives it away."""
    if len(run) < 2 or not NUMBER_LINE.fullmatch(run.texts[0]):
        return False
    numbers = [int(number) for number in run.texts[0].split()]
    *layers, rows, cols = numbers * 2 if len(numbers) == 1 else numbers
    found = len(run.where(str.strip)) - 1, len(squeezed(run.texts[-1]))
    meant = [(layers[0] * rows, cols)] if layers else [(rows, cols), (cols, rows)]
    return 0 not in numbers and found in meant


def _block(run: Lines, size: Size | None, alphabet: Alphabet) -> Block:
    separated = _is_separated(run)
    if separated:
        run = run.changed(squeezed)
        if not size or (len(run), len(run.texts[-1])) not in size.shapes:
            run = without_rulers(run)
    rows = run.where(str.strip)
    if not size or (len(rows) > min(size.heights) and len(rows) not in size.heights):
        kept = without_notes(rows, alphabet)
        if len(kept) < len(rows):
            first, last = kept.numbers[0], kept.numbers[-1]
            rows, run = kept, run[run.numbers.index(first) : run.numbers.index(last) + 1]
    return Block(rows, run, size, (size and size.layers) or 1, separated)


def _is_separated(run: Lines) -> bool:
    """Whether spaces stand between the cells, in a grid that has another symbol for floor."""
    texts = [text.strip() for text in sample(run.texts)]
    rows = [text.split() for text in texts if text]
    # A sample may end in the middle of a cell, so each row's last one is left out.
    spaced = [row for row in rows if len(row) > 1 and all(map(_is_one_cell, set(row[:-1])))]
    symbols = "".join({symbol for row in spaced for field in set(row) for symbol in field})
    if not set(symbols.upper()) & set(FLOORS) or is_pacman(symbols + " "):
        return False
    if sum(bool(_BLANK_CELL.fullmatch(text)) for text in texts) > len(rows) // 4:
        return False
    others = [row for row in rows if row not in spaced and set("".join(row)) <= set(symbols)]
    return len(spaced) > 2 * len(others)


def _is_one_cell(field: str) -> bool:
    return len(field) == 1 or (len(field) < 4 and field.lstrip("-").isdigit())


def _stacked(lines: Lines, kinds: str, alphabet: Alphabet) -> Block:
    """The one maze whose layers stand under `layer N` lines."""
    check_size(kinds.count(LAYER), 1, 1)
    layers: list[Lines] = []
    for section in islice(re.finditer(f"{LAYER}[^{LAYER}]*+", kinds), MAX_LAYERS):
        at, end = section.span()
        number, line = int(re.sub(r"\D", "", lines.texts[at])), lines.numbers[at]
        if number != len(layers):
            raise MazeError(f"line {line} says layer {number}, where layer {len(layers)} is due")
        runs = [lines[run] for run in _runs(kinds, at, end)]
        rows = joined(runs if end < len(kinds) else runs[:1]).where(str.strip)
        if layers and len(rows) > len(layers[0]):
            rows = without_notes(rows, alphabet)
        if not rows or (layers and len(rows) != len(layers[0])):
            other = f", and layer 0 has {len(layers[0])}" if layers else ""
            raise MazeError(f"line {line}: layer {number} has {plural(len(rows), 'row')}{other}")
        layers.append(rows)
    rows = joined(layers)
    above = lines[: kinds.index(LAYER)].where(alphabet.spells)
    if kinds.count(ROW, 0, kinds.index(LAYER)) == len(layers[0]) and above.has_any(WALLS):
        raise MazeError(f"line {lines.numbers[kinds.index(ROW)]} is a row above the line `layer 0`")
    separated = _is_separated(rows)
    rows = rows.changed(squeezed) if separated else rows
    return Block(rows, rows, None, len(layers), separated)
