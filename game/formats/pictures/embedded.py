"""The maze as text inside a PNG that Mazerace drew, so that it opens again with nothing lost."""

import io
import zlib
from contextlib import suppress

from PIL.PngImagePlugin import PngImageFile, PngInfo

from ...maze import MAX_CELLS, Maze, MazeError
from ...maze.pieces import PUZZLE_KEYS
from ...maze.rule_lines import RuleLines
from ..native import read_native
from ..parsed import ParsedMaze
from ..writing import write

# The case of these letters tells a paint program to drop the chunk if it changes the pixels.
_CHUNK = b"maZE"
_KEPT_LINES = ("title", *PUZZLE_KEYS)  # others may be private, such as the path of an outline
_MOST_BYTES = 3 * MAX_CELLS


def chunk_for(maze: Maze) -> PngInfo:
    info = PngInfo()
    try:
        text = write(maze.with_header(RuleLines(maze, _KEPT_LINES).values))
    except MazeError:  # such as a start on mud. With no text the picture is refused, not misread
        text = ""
    info.add(_CHUNK, zlib.compress(text.encode()))
    return info


def embedded_maze(data: bytes) -> ParsedMaze | None:
    """None unless the data is a PNG with such a chunk. Its pixels are never unpacked."""
    packed = None
    with suppress(OSError, SyntaxError, ValueError):
        chunks = PngImageFile(io.BytesIO(data)).private_chunks
        packed = next((chunk[1] for chunk in chunks if chunk[0] == _CHUNK), None)
    if packed is None:
        return None
    with suppress(zlib.error, UnicodeError):
        if parsed := read_native(zlib.decompressobj().decompress(packed, _MOST_BYTES).decode()):
            parsed.how = "as Mazerace saved it in the picture"
            return parsed
    raise MazeError("Mazerace drew this picture, but could not save the maze in it; open its file")
