"""The key under a picture of a maze: each symbol on it, and what it means."""

from ..draw.pieces import coloured_sprite, piece_sprites
from ..draw.terrain import FLAT_GROUND, STAIRS_SPRITES, ground_palette, ground_sprites
from ..draw.theme import Color, Theme
from ..maze import COSTS, Breed, Maze, PieceKind, Tile, read_pieces
from ..text import plural

_GROUND_WORDS = {
    Tile.MUD: f"Mud: costs {COSTS[Tile.MUD]}",
    Tile.ICE: "Ice: slide until floor or a wall",
    Tile.HOLE: "Hole: drop to the floor below",
}
_PIECE_WORDS = {
    PieceKind.KEY: "Key",
    PieceKind.DOOR: "Door: needs the key of its shape",
    PieceKind.SWITCH: "Switch: flips the gates of its shape",
    PieceKind.GATE: "Shut gate",
    PieceKind.OPEN_GATE: "Open gate",
}

KeyEntry = tuple[str, Color, str]
"""A sprite, its colour, and what it means."""


def key_to(maze: Maze, kinds: set[Tile], theme: Theme, *, is_flat: bool = False) -> list[KeyEntry]:
    """`kinds` are the maze's tiles. With `is_flat` they are too small for sprites."""
    return _key_to_tiles(maze, kinds, theme, is_flat) + _key_to_pieces(maze, theme)


def _key_to_tiles(maze: Maze, kinds: set[Tile], theme: Theme, is_flat: bool) -> list[KeyEntry]:
    pieces, everywhere = read_pieces(maze), maze.stairs_everywhere and maze.layers > 1
    start, goal = (
        "Start",
        "Goal: visit them all" if len(pieces.targets(maze)) > len(pieces.gems) else "Goal",
    )
    if is_flat and len(maze.goals) == 1:  # in print the two look alike
        start += f" {maze.label(maze.start)}"
        goal += f" {maze.label(min(maze.goals))}"
    key = [("tiles/start", theme.text, start), ("tiles/goal", theme.good, goal)]
    key += _key_to_ground(kinds, theme, is_flat)
    if is_flat:
        stairs = [("", theme.stairs, "Stairs")] if kinds & STAIRS_SPRITES.keys() else []
        return [("tiles/dot", color, text) for _, color, text in key + stairs]
    for kind, sprite in STAIRS_SPRITES.items():
        if kind in kinds:
            way = kind.name.removeprefix("STAIRS_").lower().replace("both", "both ways")
            key.append((sprite, theme.stairs, f"Stairs {way}"))
    if everywhere:
        key.append(("tiles/open-up", theme.stairs, "Open above"))
        key.append(("tiles/open-down", theme.stairs, "Open below"))
    return key


def _key_to_ground(kinds: set[Tile], theme: Theme, is_flat: bool) -> list[KeyEntry]:
    words = {kind: text for kind, text in _GROUND_WORDS.items() if kind in kinds}
    if digits := sorted(kind for kind in kinds if kind >= Tile.COST_2):
        words[digits[-1]] = f"Costs {COSTS[digits[-1]]} to enter"
        words[digits[-1]] += ", and so on" if len(digits) > 1 else ""
    art = theme.art
    if is_flat:
        palette = ground_palette(art, theme.stairs)
        return [("", palette[FLAT_GROUND[kind]], text) for kind, text in words.items()]
    return [(*ground_sprites(art)[kind], text) for kind, text in words.items()]


def _key_to_pieces(maze: Maze, theme: Theme) -> list[KeyEntry]:
    """It gives the rules too, for someone who has only the paper."""
    pieces, key = read_pieces(maze), []
    sprites = piece_sprites(maze, pieces, theme)
    for gem in [sprite for sprite in sprites if sprite.cell in pieces.gems][:1]:
        key.append((gem.name, gem.color, "Gem: collect them all first"))
    for kind, text in _PIECE_WORDS.items():
        for look in (coloured_sprite(piece, theme) for piece in pieces.of_kind(kind)[:1]):
            key.append((look.name, look.color, text))
    if hunter := pieces.hunter:
        way = "closer, sideways first" if hunter.breed is Breed.SIMPLE else "by the best way"
        each = "each 1 that a move costs" if maze.has_costs else "each move"
        text = f"Hunter: for {each}, {plural(hunter.speed, 'step')} {way}"
        key.append((sprites[-1].name, sprites[-1].color, text))
    return key
