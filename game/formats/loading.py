"""From a file, standard input or a level's name to a Reading."""

import codecs
import os
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import webencodings

from ..maze import MazeError, overridden, size_text
from ..text import printable
from .ambiguity import Unsettled
from .legends import light_walls, parse_legend
from .library import levels, user_levels
from .lines import tidy
from .loose_rules import with_lists_joined
from .native import read_native
from .parsed import ParsedMaze, chosen_index, settle_ends
from .reading import Reading, ReadOptions, Source
from .share_code import holds_code, is_code_argument, read_code

MAX_BYTES = 64 << 20
_TOO_LARGE = f"the file is past the limit of {MAX_BYTES >> 20} MiB"
_NO_OPTIONS = ReadOptions()
_PICTURE = re.compile(rb"GIF8[79]a|P[1-6fy](?:(?:\s|#[^\r\n]*+)++[0-9]++){2}\s")
_AS_CSV = "save the sheet as CSV, or copy the maze and paste it"
_UNREAD = {
    b"%PDF-": "a PDF; save its page as a PNG picture, or take a screenshot",
    b"PK\3\4": f"a workbook, a document or a ZIP archive; {_AS_CSV}",
    b"\xd0\xcf\x11\xe0": f"an Excel workbook or a Word document; {_AS_CSV}",
    b"{\\rtf": "rich text (RTF); save it as plain text, or copy the maze and paste it",
    b"\x93NUMPY": "a numpy array; save it with numpy.savetxt",
}


def load(source: str, options: ReadOptions = _NO_OPTIONS) -> Reading:
    """The maze in a file, on standard input (`-`), in a share code or in the level so named."""
    if is_code_argument(source):
        return read(source, "Shared level", options)
    name = "standard input" if source == "-" else source
    try:
        data, path = fetch(source)
    except MazeError as error:
        raise MazeError(printable(f"{name}: {error}")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise MazeError(printable(f"{name}: it can't be read: {cause}")) from None
    return read_source(Source(data, name, options, path))


def read(data: bytes | str, name: str = "", options: ReadOptions = _NO_OPTIONS) -> Reading:
    """The maze in the contents of a file, or in pasted text."""
    return read_source(Source(data, name, options))


def read_source(source: Source) -> Reading:
    """Every error gets the file's name here, and what it takes to try again."""
    try:
        reading = settle_ends(_parse(source.data, source.options), source.options)
        asked = source.options
        maze = overridden(
            reading.maze, walls_only=asked.walls_only, visit=asked.visit, diagonal=asked.diagonal
        )
        reading = replace(reading, maze=maze)
    except MemoryError:
        raise MazeError(_named(source, "there is not enough memory to read it")) from None
    except MazeError as error:
        error.args = (_named(source, str(error)),)
        if isinstance(error, Unsettled):
            error.source = source
        raise
    kept = source if reading.count > 1 or reading.picture else None
    return replace(reading, name=source.name, path=source.path, source=kept)


def _named(source: Source, message: str) -> str:
    return printable(f"{source.name}: {message}" if source.name else message)


def decode(data: bytes | str) -> str:
    return data if isinstance(data, str) else str(webencodings.decode(data, "utf-8")[0])


def fetch(source: str) -> tuple[bytes, Path | None]:
    """The bytes that `source` names, and their path if it is a file of the user's."""
    if source == "-":
        if sys.stdin is None:
            raise MazeError("it is closed")
        return _read_at_most(sys.stdin.buffer), None
    path = Path(source)
    if not path.exists() or path.is_dir():
        if level := next((level for level in levels() if level.name == source), None):
            return level.path.read_bytes(), None
        path = _users_level(source)
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > MAX_BYTES:
            raise MazeError(_TOO_LARGE)
        return _read_at_most(file), path


def _users_level(name: str) -> Path:
    own = {level.name: level.path for level in user_levels()}
    if name in own:
        return own[name]
    if name and Path(name).is_dir():
        raise MazeError("it is a folder; name a file in it")
    hint = ""
    typed = name.lower().removesuffix(".txt").replace(" ", "-").removeprefix("the-")
    if typed in own or any(level.name == typed for level in levels()):
        hint = f"; did you mean the level {typed}?"
    if os.path.isfile(name + ".txt"):  # noqa: PTH113 (Windows hides the ending that Notepad adds)
        hint = f"; did you mean {name}.txt?"
    raise MazeError(f"there is no such file or level{hint}")


def _read_at_most(file: BinaryIO) -> bytes:
    """A pipe doesn't tell its size, and may never end."""
    parts, size = [], 0
    while part := file.read(1 << 20):
        parts.append(part)
        size += len(part)
        if size > MAX_BYTES:
            raise MazeError(_TOO_LARGE)
    return b"".join(parts)


def _parse(data: bytes | str, options: ReadOptions) -> ParsedMaze:
    """Hand the file to the reader for its kind. Only the native one is loaded in any case."""
    if len(data) > MAX_BYTES:
        raise MazeError(_TOO_LARGE)
    if isinstance(data, bytes) and _is_binary(data):
        from .pictures.reader import read_picture

        parsed = read_picture(data, light_walls(options.legend), options.index)
    else:
        parsed = _parse_text(tidy(decode(data)), options)
    chosen_index([1] * parsed.count, options.index, sure=True)
    if options.size and (1, *options.size)[-3:] != parsed.tiles.shape:
        raise MazeError(f"it is {size_text(*parsed.tiles.shape)}, so leave out --size")
    return parsed


def _parse_text(text: str, options: ReadOptions) -> ParsedMaze:
    named = parse_legend(options.legend)
    if not text or text.isspace():
        raise MazeError("the file is empty")
    text = with_lists_joined(text)
    if not named.symbols and not options.size and (parsed := read_native(text)):
        return parsed
    if holds_code(text):
        return read_code(text)
    from .foreign import read_foreign

    return read_foreign(text, named, options)


def _is_binary(data: bytes) -> bool:
    """Whether it is no text. A kind of file that can't be read is refused by its name."""
    for beginning, kind in _UNREAD.items():
        if data.startswith(beginning):
            raise MazeError(f"it is {kind}")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    return b"\0" in data[:1024] or _PICTURE.match(data) is not None
