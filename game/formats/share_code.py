"""A whole level, and perhaps a run of it, as one line that survives a chat.

A code is `mz1-`, four letters that give the length of the rest, and then base 32 of a checksum and
this, deflated:

    LAYERS ROWS COLS STAIRS-EVERYWHERE START GOAL...
    the run, such as EESS.N
    the header's `key: value` lines
    a zero byte, a bit for each tile (1 if open), and a byte for each open tile (its `Tile`)

Base 32 has no mark that a chat takes for emphasis, and no case. The length says where the code
ends among other words. A code holds no score: that comes from replaying the run.
"""

import base64
import os
import re
import zlib

import numpy as np

from ..maze import Cells, Maze, MazeError, Tile, Tiles, check_size
from ..search import solver_called
from ..text import printable
from .header import read_header
from .native import lone_stairs
from .parsed import ParsedMaze

PREFIX = "mz1-"
MOST_CELLS = 1024 * 1024
MOST_MOVES = 100_000
LONGEST_CODE = 200_000  # characters
_LONGEST_WORDS = 200_000  # bytes of all but the tiles
_LONGEST_TEXT = 4 * LONGEST_CODE  # with the line breaks and quote marks round it

_ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"
_LENGTH_LETTERS = 4
_MARKER = re.compile(
    r"(?<![a-z0-9])mz([0-9]{1,2})[-‐‑–—−](?:[\s>]|&gt;)*+(?=[a-z2-7])", re.IGNORECASE
)
_BETWEEN_LETTERS = re.compile(r"&gt;|[\W_]")
_DAMAGED = "the code is damaged: copy all of it again"
_NAMES_SOLVERS = ("rival", "solvers")
# Deflate starts out knowing these words. Codes depend on them, so add only at the front.
_COMMON_WORDS = (
    b"world: garden\nworld: marsh\nworld: mine\nworld: vault\nworld: crypt\nworld: glacier\n"
    b"world: works\nworld: tower\nworld: ruins\nworld: core\ntitle: Hunter \xc2\xb7 Easy\n"
    b"title: Switches \xc2\xb7 Medium\ntitle: Keys \xc2\xb7 Hard\n"
    b"tip: The hunter tries sideways first. Lure it behind a wall.\n"
    b"tip: A door is a wall until you hold its key.\ntip: You slide until something stops you.\n"
    b"tip: A switch flips every gate of its colour, each time that it is entered.\n"
    b"tip: Stairs go both ways, and a hole only one. Fall on purpose.\n"
    b"tip: Reach the flag first. The clock starts with your first move.\n"
    b"tip: Collect every gem, then leave. Mind the order.\n"
    b"tip: You see only a little way, but the flag shines through.\n"
    b"about: order: costs: digits\nvisit: all\ndensity: 0.3\nmud: 0.1\noutline: heart\nends: far\n"
    b"generator: backtracker\nsize: 25x25\nloops: 0.5\nends: random\ngenerator: kruskal\n"
    b"fog: 3\nallowance: \nrival: astar\nrival: bfs\nrival: dfs\nrival-speed: 1.\npace: 4\n"
    b"gems: \ntip: Reach the flag. \nhunter: tracker at \nopen-gates: yellow \ngates: green \n"
    b"switches: green \nkeys: red ; blue \ndoors: red \nhunter: simple at \nhunter-speed: 2\n"
    b"title: The Daily Endless puzzle: tower ice\nsize: 11x11\nseed: \ndifficulty: easy\n"
    b"difficulty: medium\ndifficulty: hard\npar: "
)


def write_code(maze: Maze, run: str = "") -> str:
    _check_cells(maze.size)
    _check_names_no_file(dict(maze.header))
    if len(run) > MOST_MOVES:
        raise MazeError(f"the run is past a code's limit of {MOST_MOVES:,} moves")
    numbers = [*maze.tiles.shape, int(maze.stairs_everywhere), maze.start, *sorted(maze.goals)]
    lines = [f"{key}: {printable(value)}" for key, value in maze.header.items()]
    words = "\n".join([" ".join(map(str, numbers)), run, *lines]).encode()
    tiles = maze.tiles.take(_rooms_first(maze.tiles.shape))
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_COMMON_WORDS)
    packed = packer.compress(words + b"\0" + np.packbits(tiles).tobytes())
    packed += packer.compress(tiles[tiles > 0].tobytes()) + packer.flush()
    letters = base64.b32encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    if len(letters) > LONGEST_CODE or len(words) > _LONGEST_WORDS:
        raise MazeError(
            f"its code would be past the limit of {LONGEST_CODE:,} letters: send a file"
        )
    length = [_ALPHABET[len(letters) >> 5 * place & 31] for place in range(_LENGTH_LETTERS)]
    return PREFIX + "".join(length) + letters.lower()


def holds_code(text: str) -> bool:
    """Whether a code begins near the top of the text. It may be damaged."""
    return _MARKER.search(text, 0, 20_000) is not None


def is_code_argument(source: str) -> bool:
    """Whether a MAZE is a code, and not the path of a file, even of one that is missing."""
    is_path = len(source) < 260 and re.search(r"[/\\]|\.\w{1,4}$", source)
    return holds_code(source) and not is_path and not os.path.isfile(source)  # noqa: PTH113


def read_code(text: str) -> ParsedMaze:
    """The level in a text that `holds_code`. Other words, quote marks and line breaks are fine."""
    words, _, planes = _inflated(_packed(text)).partition(b"\0")
    try:
        first, run, *lines = words.decode().split("\n")
        layers, rows, cols, everywhere, start, *goals = map(int, first.split())
    except ValueError:
        raise MazeError(_DAMAGED) from None
    size = layers * rows * cols
    if min(layers, rows, cols) < 1 or not goals or not all(0 <= c < size for c in (start, *goals)):
        raise MazeError(_DAMAGED)
    if len(words) > _LONGEST_WORDS or len(run) > MOST_MOVES or not re.fullmatch("[NESWUD.]*", run):
        raise MazeError(_DAMAGED)
    _check_cells(size)
    check_size(layers, rows, cols)
    header = read_header(map(printable, lines))
    _check_names_no_file(header)
    header.pop("stairs", None)
    parsed = ParsedMaze(_tiles(planes, (layers, rows, cols)), "from a code", start, goals)
    parsed.header, parsed.stairs_everywhere, parsed.challenge = header, bool(everywhere), run
    return parsed


def _packed(text: str) -> bytes:
    marker = _MARKER.search(text)
    assert marker is not None
    if marker[1] != "1":
        raise MazeError("the code is from a newer Mazerace")
    letters = _BETWEEN_LETTERS.sub("", text[marker.end() :][:_LONGEST_TEXT]).lower()
    digits, letters = letters[:_LENGTH_LETTERS], letters[_LENGTH_LETTERS:]
    length = sum(_ALPHABET.find(digit) << 5 * place for place, digit in enumerate(digits))
    if length > LONGEST_CODE:
        raise MazeError(f"the code is damaged, or past the limit of {LONGEST_CODE:,} letters")
    if len(letters) < length:
        raise MazeError("the code is cut short or damaged: copy all of it again")
    try:
        data = base64.b32decode(letters[:length] + "=" * (-length % 8), casefold=True)
    except ValueError:
        raise MazeError(_DAMAGED) from None
    if length <= 0 or zlib.crc32(data[4:]).to_bytes(4) != data[:4]:
        raise MazeError(_DAMAGED)
    return data[4:]


def _inflated(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS, zdict=_COMMON_WORDS)
    try:
        data = unpacker.decompress(packed, _LONGEST_WORDS + 2 * MOST_CELLS)
    except zlib.error:
        raise MazeError(_DAMAGED) from None
    if not unpacker.eof:
        raise MazeError(f"the code is damaged, or past the limit of {MOST_CELLS:,} cells")
    return data


def _tiles(planes: bytes, shape: tuple[int, int, int]) -> Tiles:
    tiles, data = np.zeros(shape, np.uint8), np.frombuffer(planes, np.uint8)
    bits, kinds = np.split(data, [-(-tiles.size // 8)])
    is_open = np.unpackbits(bits)[: tiles.size].view(np.bool_)
    fits = len(is_open) == tiles.size and len(kinds) == is_open.sum()
    if not fits or not np.isin(kinds, list(Tile)[1:]).all():
        raise MazeError(_DAMAGED)
    tiles.put(_rooms_first(shape)[is_open], kinds)
    if lone_stairs(tiles):
        raise MazeError(_DAMAGED)
    return tiles


def _rooms_first(shape: tuple[int, ...]) -> Cells:
    """The cells in the order in which they are written. In most mazes all rooms are open and all
    posts are wall, so each of these two groups deflates to nothing."""
    cells = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
    corners = ((1, 1), (0, 0), (0, 1), (1, 0))
    return np.concatenate([cells[:, row::2, col::2].reshape(-1) for row, col in corners])


def _check_cells(size: int) -> None:
    if size > MOST_CELLS:
        raise MazeError(f"{size:,} cells are past a code's limit of {MOST_CELLS:,}: send a file")


def _check_names_no_file(header: dict[str, str]) -> None:
    for key in _NAMES_SOLVERS:
        value = header.get(key, "")
        names = [name.partition(":")[0].strip() for name in value.split(",")]
        is_off = value.lower() in ("", "no", "none", "off", "false", "0")
        if not is_off and (
            not all(map(solver_called, names)) or re.search(r"(?i)\.py|[/\\]", value)
        ):
            raise MazeError(f"a code can name only built-in solvers, not `{key}: {value[:60]}`")
