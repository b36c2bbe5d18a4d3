"""A rectangle of symbols: what every reader of text makes, before the symbols get a meaning."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..maze import Cell, Mask, MazeError, Tile, Tiles
from .lines import SLICE, Lines, in_slices

NO_MAZE = "there is no maze in it"
NOT_UTF8 = "it is not UTF-8, so its cells can't be read; save it as UTF-8"


@dataclass(frozen=True)
class SymbolGrid:
    codes: Tiles
    """By layer, row and column: the place in `symbols` of the cell's symbol."""
    counts: Counter[str]
    """How often each symbol occurs."""
    symbols: str
    line_numbers: Sequence[int]
    """For each row, layer after layer."""

    @classmethod
    def of(cls, rows: Lines, cols: int, layers: int = 1) -> "SymbolGrid":
        """The grid of these rows. Short ones are filled with spaces."""
        texts = [row[:cols].ljust(cols) for row in rows.texts]
        counts = count_symbols(texts)
        symbols = "".join(symbol for symbol, _ in counts.most_common())
        if "\ufffd" in symbols:
            raise MazeError(NOT_UTF8)
        if not 0 < len(symbols) < 255:
            raise MazeError(NO_MAZE)
        places = np.zeros(ord(max(symbols)) + 1, np.uint8)
        places[code_points(symbols)] = np.arange(len(symbols))
        codes, done = np.empty(len(texts) * cols, np.uint8), 0
        for text in in_slices(texts):
            codes[done : done + len(text)] = places.take(code_points(text))
            done += len(text)
        return cls(codes.reshape(layers, -1, cols), counts, symbols, rows.numbers)

    def among(self, symbols: str) -> str:
        """Those of the symbols that occur, in either case, with the commonest first."""
        return "".join(s for s in self.symbols if s in symbols or s.swapcase() in set(symbols))

    def count(self, symbols: str) -> int:
        return sum(self.counts[symbol] for symbol in symbols)

    def mask(self, symbols: str) -> Mask:
        """Where these symbols are."""
        found = np.zeros(self.codes.shape, bool)
        for code, symbol in enumerate(self.symbols):
            if symbol in symbols:
                found |= self.codes == code
        return found

    def cells(self, symbols: str) -> list[Cell]:
        cells: list[Cell] = np.flatnonzero(self.mask(symbols)).tolist() if symbols else []
        return cells

    def first(self, symbols: str) -> Cell:
        return int(self.mask(symbols).argmax())

    def tiles(self, meanings: Mapping[str, Tile]) -> Tiles:
        by_code = np.array([meanings[symbol] for symbol in self.symbols], np.uint8)
        codes = self.codes.reshape(-1)
        tiles = np.empty_like(codes)
        for first in range(0, codes.size, SLICE):
            tiles[first : first + SLICE] = by_code.take(codes[first : first + SLICE])
        return tiles.reshape(self.codes.shape)

    def symbol(self, cell: Cell) -> str:
        return self.symbols[self.codes.item(cell)]

    def line(self, cell: Cell) -> int:
        """The line of the file that the cell is on."""
        return self.line_numbers[cell // int(self.codes.shape[2])]


def code_points(text: str) -> np.ndarray[tuple[int], np.dtype[np.uint32]]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def count_symbols(texts: Sequence[str]) -> Counter[str]:
    """The `Counter` of their characters, but some twenty times faster on a large maze."""
    total: Counter[str] = Counter()
    for text in in_slices(texts):
        if len(text) < 1000:
            total.update(text)
        else:
            counts = np.bincount(code_points(text))
            total.update({chr(code): int(counts[code]) for code in np.flatnonzero(counts)})
    return total
