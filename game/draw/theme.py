"""The colours and text sizes of the two themes. Worlds and pieces have colours of their own."""

import colorsys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache

Color = tuple[int, int, int]


def rgb(code: int) -> Color:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


def mix(base: Color, other: Color, share: float) -> Color:
    """`base` with that share of `other` mixed in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


class Font(Enum):
    """A typeface and its size at scale 1. Figures are monospaced, so that counters stay still."""

    HERO = ("Inter-Bold.otf", 52)
    TITLE = ("Inter-Bold.otf", 26)
    HEADING = ("Inter-Bold.otf", 18)
    STRONG = ("Inter-Bold.otf", 14)
    LABEL = ("Inter-Medium.otf", 14)
    BODY = ("Inter-Regular.otf", 14)
    SMALL = ("Inter-Regular.otf", 12)
    TAG = ("Inter-Bold.otf", 12)
    CAPS = ("Inter-Medium.otf", 11)
    FIGURE = ("JetBrainsMono-Bold.ttf", 20)
    MONO_BOLD = ("JetBrainsMono-Bold.ttf", 14)
    MONO = ("JetBrainsMono-Regular.ttf", 14)
    MONO_SMALL = ("JetBrainsMono-Regular.ttf", 12)


@dataclass(frozen=True)
class TileArt:
    """How walls and floor look. Lengths are shares of a tile; details are names of sprites."""

    wall: Color
    wall_side: Color
    floor: Color
    mud: Color
    thickness: float = 0.58
    rounding: float = 0.29
    front: float = field(default=0.15, kw_only=True)
    """The height of a wall's shaded face."""
    checker: float = 0.04
    """How much wall colour is in every second floor tile."""
    wall_details: tuple[str, ...] = ()
    floor_details: tuple[str, ...] = ()
    """Each tile gets one of them, or nothing for an empty name, by its position."""
    mud_details: tuple[str, ...] = ("tiles/mud-bubbles", "tiles/mud-prints", "tiles/mud-puddle")
    ice_sprite: str = "tiles/ice"

    @property
    def is_dark(self) -> bool:
        return sum(self.floor) < 384

    @property
    def ink(self) -> Color:
        """For what is written on the floor."""
        return mix(self.floor, (255, 255, 255) if self.is_dark else (0, 0, 0), 0.8)

    @property
    def ice(self) -> Color:
        if self.floor == (255, 255, 255):  # on paper
            return rgb(0xD8D8D8)
        return rgb(0x3777A8 if self.is_dark else 0x9AD4F5)

    @property
    def rim(self) -> Color:
        """Of a hole."""
        return mix(self.floor, self.ink, 0.62 if self.is_dark else 0.3)


@dataclass(frozen=True)
class Theme:
    name: str
    background: Color
    panel: Color
    raised: Color
    line: Color
    text: Color
    muted: Color
    gold: Color
    """Awards and the keyboard focus."""
    route: Color
    good: Color
    """The goal and the player."""
    bad: Color
    stairs: Color
    art: TileArt
    agents: dict[str, Color] = field(hash=False)
    scale: float = 1.0
    """Pixels for each unit of layout. It grows with the window and the text size setting."""

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def scaled(self, scale: float) -> "Theme":
        return replace(self, scale=scale)

    def agent(self, name: str) -> Color:
        """A solver's colour."""
        if name in self.agents:
            return self.agents[name]
        family, _, options = name.partition(":")
        if family in self.agents:
            return _with_options(self.agents[family], options, self.name == "light")
        return self.agents["yours"]

    def for_racers(self, names: Iterable[str]) -> "Theme":
        """With a colour for each user's solver and each setting of ours, unlike any other's."""
        return _for_racers(self, tuple(sorted(names, key=lambda name: name not in self.agents)))


@lru_cache(maxsize=16)
def _for_racers(theme: Theme, names: tuple[str, ...]) -> Theme:
    agents, taken = dict(theme.agents), [_hue(theme.route)]

    def is_like_route(hue: float) -> bool:
        return theme.name == "light" and _GREENS[0] < hue < _GREENS[1]

    def distance(hue: float) -> float:
        gap = min(abs((hue - other + 0.5) % 1 - 0.5) for other in taken)
        return gap * 0.4 if is_like_route(hue) else gap

    for name in names:
        agents[name] = theme.agent(name)
        is_ours = name.partition(":")[0] in theme.agents
        own = _hue(agents[name])
        if name not in theme.agents and (not is_ours or distance(own) < 0.1 or is_like_route(own)):
            hue = max((number / 60 for number in range(60)), key=distance)
            agents[name] = _of_hue(hue, theme.name == "light")
        taken.append(_hue(agents[name]))
    return replace(theme, agents=agents)


def _hue(color: Color) -> float:
    return colorsys.rgb_to_hsv(*color)[0]


def _of_hue(hue: float, on_light: bool) -> Color:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, *((0.95, 0.52) if on_light else (0.6, 0.97)))
    return round(255 * red), round(255 * green), round(255 * blue)


@lru_cache(maxsize=64)
def _with_options(color: Color, options: str, on_light: bool) -> Color:
    """Another hue for each setting of a solver. It turns steadily as the weight grows."""
    hue = _hue(color)
    for key, _, value in (option.partition("=") for option in options.split(":")):
        if key == "weight" and value.replace(".", "", 1).isdecimal():
            weight = float(value)
            hue += 0.62 * (1 - 1 / weight) + 0.05 if weight > 1 else 0.3 * weight - 0.38
        else:
            hue += _TURNS.get(value, 0.2 + sum(map(ord, value)) % 60 / 100)
    return _of_hue(hue, on_light)


_GREENS = 0.1, 0.49  # hues that many colour-blind people can't tell from a red route
_TURNS = {"fifo": 0.62, "lifo": 0.25, "manhattan": 0.18, "octile": 0.5, "euclidean": 0.4}
_TURNS |= {"chebyshev": 0.8, "zero": 0.58}
_AGENTS = {  # on dark, on light
    "dfs": (0xFF9F3D, 0xC25400),
    "bfs": (0x45A8FF, 0x0B62D6),
    "astar": (0xEE5CB0, 0x9C1080),
    "dijkstra": (0x3FE0CF, 0x00796F),
    "greedy": (0xFF6459, 0xB3201A),
    "bidirectional": (0xA98BFF, 0x6435C9),
    "wall-follower": (0xC3E356, 0x567000),
    "dead-end-filling": (0xD9B99B, 0x7A5636),
    "recursive": (0xFFC48A, 0x94610A),
    "iddfs": (0xF2E86D, 0x6E6500),
    "idastar": (0xD98CFF, 0x8A1FC2),
    "junctions": (0x5FE3A1, 0x0A7350),
    "jps": (0x7FD8FF, 0x006B94),
    "yours": (0xC9D6EE, 0x44536E),
    "player": (0x4ADE80, 0x0B7A38),
}

GEM = rgb(0x5EEBFF)

DARK = Theme(
    name="dark",
    background=rgb(0x0E1018),
    panel=rgb(0x191C28),
    raised=rgb(0x282D40),
    line=rgb(0x343A52),
    text=rgb(0xE9ECF5),
    muted=rgb(0x98A1B9),
    gold=rgb(0xFFD75E),
    route=rgb(0xFFD75E),
    good=rgb(0x4ADE80),
    bad=rgb(0xFF7A7A),
    stairs=rgb(0xE8DDB5),
    art=TileArt(rgb(0x5C6A90), rgb(0x303952), rgb(0x11141E), rgb(0x57402A)),
    agents={name: rgb(dark) for name, (dark, _) in _AGENTS.items()},
)

LIGHT = Theme(
    name="light",
    background=rgb(0xEBEEF5),
    panel=rgb(0xFFFFFF),
    raised=rgb(0xD5DBEA),
    line=rgb(0xA9B1C6),
    text=rgb(0x0B0E17),
    muted=rgb(0x434C63),
    gold=rgb(0x7D5300),
    route=rgb(0xE0102F),
    good=rgb(0x0B7A38),
    bad=rgb(0xB3201A),
    stairs=rgb(0x4A3F16),
    art=TileArt(rgb(0x333E5C), rgb(0x151B2C), rgb(0xF8F9FC), rgb(0x8F7050), checker=0.025),
    agents={name: rgb(light) for name, (_, light) in _AGENTS.items()},
)

THEMES = {theme.name: theme for theme in (DARK, LIGHT)}
