"""The key under a picture of a maze: each symbol on it, and what it means."""

from collections.abc import Iterator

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


def key_to(
    maze: Maze, theme: Theme, *, is_flat: bool = False, with_costs: bool = True
) -> list[KeyEntry]:
    """With `is_flat` the tiles are too small for sprites, and show as plain colours."""
    pieces = read_pieces(maze)
    start = "Start"
    goal = "Goal: visit them all" if len(pieces.targets(maze)) > len(pieces.gems) else "Goal"
    if is_flat and len(maze.goals) == 1:  # in print the two look alike
        start += f" {maze.label(maze.start)}"
        goal += f" {maze.label(min(maze.goals))}"
    key = [("tiles/start", theme.text, start), ("tiles/goal", theme.good, goal)]
    ground = [(kind, text) for kind, text in _ground_words(maze) if with_costs or COSTS[kind] == 1]
    if is_flat:
        palette = ground_palette(theme.art, theme.stairs)
        key += [("", palette[FLAT_GROUND[kind]], text) for kind, text in ground]
        key += [("", theme.stairs, "Stairs")] if maze.has(*STAIRS_SPRITES) else []
        key = [("tiles/dot", color, text) for _, color, text in key]
    else:
        key += [(*ground_sprites(theme.art)[kind], text) for kind, text in ground]
        key += [(sprite, theme.stairs, text) for sprite, text in _stairs_words(maze)]
    return key + _key_to_pieces(maze, theme)


def _ground_words(maze: Maze) -> Iterator[tuple[Tile, str]]:
    yield from ((kind, text) for kind, text in _GROUND_WORDS.items() if maze.has(kind))
    if digits := [kind for kind in Tile if kind >= Tile.COST_2 and maze.has(kind)]:
        more = ", and so on" if len(digits) > 1 else ""
        yield digits[-1], f"Costs {COSTS[digits[-1]]} to enter{more}"


def _stairs_words(maze: Maze) -> Iterator[tuple[str, str]]:
    for kind, sprite in STAIRS_SPRITES.items():
        if maze.has(kind):
            yield sprite, kind.name.replace("_", " ").capitalize().replace("both", "both ways")
    if maze.stairs_everywhere and maze.layers > 1:
        yield from (("tiles/open-up", "Open above"), ("tiles/open-down", "Open below"))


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
