"""From a file, standard input or a level's name to a Reading."""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import webencodings

from game.formats.header import read_header
from game.formats.library import levels
from game.formats.printing import NATIVE, TERRAIN, Symbols
from game.formats.reading import Reading, ReadOptions
from game.maze import Maze, MazeError

_PLAIN = ReadOptions()


def load(source: str, options: ReadOptions = _PLAIN) -> Reading:
    if source == "-":
        return read(sys.stdin.buffer.read(), "standard input", options)
    if Path(source).is_file():
        return replace(read(Path(source).read_bytes(), source, options), path=Path(source))
    for level in levels():
        if level.name == source:
            return read(level.path.read_bytes(), source, options)
    raise MazeError(f"{source}: there is no such file or level")


def read(data: bytes | str, name: str = "", options: ReadOptions = _PLAIN) -> Reading:
    text = data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0]
    lines = text.splitlines()
    header = read_header(lines)
    layers = max(1, sum(line.startswith("layer ") for line in lines))
    rows = [r for r in lines if r and ":" not in r and not r.startswith("layer ")]
    if rows and rows[0].replace(" ", "").isdigit() and len(rows[0].split()) <= 2:
        del rows[0]
    if rows and rows[0][0].isdigit():
        rows = [row.replace(" ", "").translate(str.maketrans("1023", "#.SE")) for row in rows]
    symbols = Symbols("X", " ", "S", "E") if rows and "X" in rows[0] else NATIVE
    known = {symbols.wall: 0, **dict.fromkeys(" .SE*@", 1), **TERRAIN}
    flat = "".join(rows)
    try:
        tiles = np.array([known[c] for c in flat], np.uint8).reshape(layers, -1, len(rows[0]))
        start = flat.index("S")
    except (KeyError, ValueError, IndexError):
        raise MazeError(f"{name}: there is no maze in it") from None
    everywhere = header.pop("stairs", "") == "everywhere"
    goals = [cell for cell, symbol in enumerate(flat) if symbol == "E"]
    maze = Maze(tiles, start, goals, stairs_everywhere=everywhere, header=header)
    maze = maze.with_ends(
        maze.cell(options.start) if options.start else None,
        [maze.cell(options.goal)] if options.goal else None,
    )
    return Reading(maze, name, None, f"{maze.dimensions}, wall {symbols.wall}", symbols)
