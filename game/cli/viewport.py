"""The part of a maze that a small terminal has room for."""

from typing import NamedTuple, Self

from ..maze import Cell, Maze


class Viewport(NamedTuple):
    layer: int
    rows: range
    cols: range

    @classmethod
    def around(cls, maze: Maze, cell: Cell, height: int, width: int) -> Self:
        """At most that many rows and columns, with the cell as near the middle as can be."""
        layer, row, col = maze.locate(cell)
        return cls(layer, _span(row, height, maze.rows), _span(col, width, maze.cols))

    def holds(self, maze: Maze, cell: Cell) -> bool:
        layer, row, col = maze.locate(cell)
        return layer == self.layer and row in self.rows and col in self.cols

    def caption(self, maze: Maze) -> str:
        """`layer 1, rows 10-29`: whatever tells this part from the whole."""
        parts = [f"layer {self.layer}"] if maze.layers > 1 else []
        for name, shown, total in (
            ("rows", self.rows, maze.rows),
            ("columns", self.cols, maze.cols),
        ):
            if len(shown) < total:
                parts.append(f"{name} {shown[0]}-{shown[-1]} of {total}")
        return ", ".join(parts)

    def cut(self, layers: list[list[str]]) -> list[str]:
        """Its part of a maze that is printed with one character a cell."""
        return [layers[self.layer][row][self.cols.start : self.cols.stop] for row in self.rows]


def _span(middle: int, room: int, total: int) -> range:
    length = max(1, min(room, total))
    first = max(0, min(middle - length // 2, total - length))
    return range(first, first + length)
