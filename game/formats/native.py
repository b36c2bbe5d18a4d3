"""Mazerace's own format: `key: value` lines, then rows, under `layer N` lines if there are several.

The parser is strict. Any text that isn't exactly this goes to the other readers, which also name
the fault in a native file that has one.
"""

import re

import numpy as np

from ..maze import Tile, Tiles, check_size, leads_down, leads_up
from .header import END_LABEL, ENTRY, FREE_TEXT, read_header, take_stairs
from .lines import in_slices, whole_lines
from .parsed import ParsedMaze
from .printing import DIGITS, NATIVE, SLIDES_AND_FALLS, TERRAIN

SYMBOLS = {NATIVE.wall: Tile.WALL, **dict.fromkeys(NATIVE[1:], Tile.FLOOR), **TERRAIN}

_UNKNOWN = 255
_HEADER = re.compile(rf"(?:{ENTRY.pattern}\n)*+\n*+")
_EXPLAINED = re.compile(r"[se]: [^\W\d]{3}|\w{3,}:(?: .*)? [SE#.](?:[ ,=:]|$)")
"""A key to the symbols, such as `E: entrance`, `wall: .` or `Legend: E = entrance`."""


def read_native(text: str) -> ParsedMaze | None:
    top = _HEADER.match(text)
    assert top is not None
    if text[top.end() : top.end() + 1] not in (*SYMBOLS, *SLIDES_AND_FALLS, *DIGITS, "l"):
        return None
    lines = [line for part in whole_lines(text, top.end()) for line in part.splitlines()]
    while not lines[-1]:
        lines.pop()
    layers = _layers(lines)
    rows = [row for layer in layers for row in layer]
    if len(set(map(len, layers))) != 1 or len(set(map(len, rows))) != 1:
        return None
    if not top[0] and len(rows) == 1 and has_lost_line_breaks(rows[0]):
        return None
    header = read_header(top[0].splitlines())
    if any(map(_needs_guessing, header.items())) or may_be_row(top[0][:-1], len(rows[0])):
        return None
    symbols = symbols_for(len(layers), digits=header.get("costs") == "digits")
    parsed = _parse_rows(rows, (len(layers), len(layers[0]), len(rows[0])), symbols)
    if parsed is None or parsed.start is None or not parsed.goals or lone_stairs(parsed.tiles):
        return None
    parsed.stairs_everywhere, parsed.header = take_stairs(header, len(layers)), header
    return parsed


def has_lost_line_breaks(row: str) -> bool:
    """Whether a lone row begins and ends with a stretch of wall, as a whole walled maze does."""
    return len(row) >= 12 and row[0] not in ". 0" and set(row[:4] + row[-4:]) == {row[0]}


def symbols_for(layers: int, *, digits: bool) -> dict[str, Tile]:
    symbols = SYMBOLS | SLIDES_AND_FALLS | (DIGITS if digits else {})
    if layers == 1:
        del symbols["v"]  # more likely an arrow
    return symbols


def _layers(lines: list[str]) -> list[list[str]]:
    if lines[0] != "layer 0":
        return [lines]
    layers: list[list[str]] = []
    for line in filter(None, lines):
        if line == f"layer {len(layers)}":
            layers.append([])
        else:
            layers[-1].append(line)
    return layers


def may_be_row(header: str, cols: int) -> bool:
    """Whether the header's last line may be the first row, with a label."""
    key, _, value = header.rpartition("\n")[2].partition(":")
    cells = value.strip()
    is_row = len(cells) == cols and set(cells) <= {*SYMBOLS, *SLIDES_AND_FALLS}
    return is_row and key.strip().lower() not in FREE_TEXT


def _needs_guessing(entry: tuple[str, str]) -> bool:
    key, value = entry
    if key == "ends" and value in ("far", "random"):  # how a random maze came by its S and E
        return False
    explains_symbol = _EXPLAINED.match(f"{key}: {value}") and key not in FREE_TEXT
    return bool(END_LABEL.match(key) or explains_symbol)


def _parse_rows(
    rows: list[str], shape: tuple[int, int, int], known: dict[str, Tile]
) -> ParsedMaze | None:
    if not set(rows[0][:100]) <= set(known):
        return None
    check_size(*shape)
    tile_of_byte = bytes(known.get(chr(byte), _UNKNOWN) for byte in range(256))
    tiles, starts, goals, done = np.empty(shape, np.uint8), [], [], 0
    for part in in_slices(rows):
        symbols = part.encode("ascii", "replace")
        meant = symbols.translate(tile_of_byte)
        if _UNKNOWN in meant:
            return None
        tiles.reshape(-1)[done : done + len(part)] = np.frombuffer(meant, np.uint8)
        codes = np.frombuffer(symbols, np.uint8)
        starts += (np.flatnonzero(codes == ord(NATIVE.start))[:2] + done).tolist()
        goals += (np.flatnonzero(codes == ord(NATIVE.goal)) + done).tolist()
        done += len(part)
    return ParsedMaze(tiles, terrain_note(tiles), starts[0] if len(starts) == 1 else None, goals)


def terrain_note(tiles: Tiles) -> str:
    how = f"wall {NATIVE.wall}" if not tiles.all() else "no walls"
    for symbol, tile in SLIDES_AND_FALLS.items():  # other people's files use these otherwise
        if tiles.max() >= tile and (tiles == tile.value).any():
            how += f", {tile.name.lower()} {symbol}"
    return how


def lone_stairs(tiles: Tiles) -> tuple[int, str] | None:
    """The first cell whose stairs have no partner, and whether that is `above` or `below`."""
    if tiles.max() < Tile.STAIRS_UP.value:
        return None
    up, down = leads_up(tiles), leads_down(tiles)
    flights = up[:-1] & down[1:]
    up[:-1] &= ~flights
    down[1:] &= ~flights
    sides = ((up, "above"), (down, "below"))
    return next(((int(lone.argmax()), side) for lone, side in sides if lone.any()), None)
