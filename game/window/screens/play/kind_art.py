"""How each kind of random level looks on a button or in the calendar."""

from pygame import Rect

from ....draw.canvas import Point
from ....draw.pieces import PIECE_COLORS, hunter_color, hunter_sprite
from ....draw.sprites import character
from ....draw.theme import DARK, GEM
from ....draw.worlds import draw_scenery, style_of
from ....maze import Breed, Colour
from ....play.random_levels import LevelKind
from ...widgets.ui import Ui

_SPRITES = {
    "hunter": (hunter_sprite(Breed.SIMPLE), hunter_color(Breed.SIMPLE, DARK)),
    "keys": ("pieces/key+circle", PIECE_COLORS[Colour.YELLOW]),
    "switches": ("pieces/switch+triangle", PIECE_COLORS[Colour.GREEN]),
    "ice": ("icons/snow", DARK.text),
    "tower": ("icons/tower", DARK.text),
    "race": (character("dfs"), DARK.agent("dfs")),
    "gems": ("play/gem", GEM),
    "fog": ("icons/fog", DARK.text),
}


def draw_kind(ui: Ui, center: Point, kind: LevelKind, size: float) -> None:
    """On a dark disc, so that it stands out from any landscape and in any theme."""
    name, color = _SPRITES[kind.name]
    disc = Rect(0, 0, ui.px(size), ui.px(size)).move_to(center=center)
    ui.box(disc, DARK.background, size)
    ui.box(disc, style_of(kind.world).accent, size, 1.5)
    ui.stamp(name, disc.center, ui.px(size * (0.58 if name.startswith("icons") else 0.72)), color)


def draw_kind_card(ui: Ui, card: Rect, kind: LevelKind, size: float) -> None:
    """Its landscape and its sign, on a panel."""
    draw_scenery(ui, card, style_of(kind.world), ui.theme.panel)
    draw_kind(ui, card.center, kind, size)
