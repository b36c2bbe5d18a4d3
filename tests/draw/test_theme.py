"""The colours, as people with and without colour blindness see them."""

from itertools import combinations

import numpy as np
import pytest

from game.draw.theme import THEMES
from game.search import DEFAULT_RACERS

# On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def xyz(color, vision):
    share = np.array(color) / 255
    linear = np.where(share < 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ (VISIONS[vision] @ linear).clip(0, 1)


def contrast(a, b, vision):
    dim, bright = sorted(xyz(color, vision)[1] + 0.05 for color in (a, b))
    return bright / dim


def difference(a, b, vision):
    """The distance in CIELAB, where about 2 can just be noticed."""
    x, y, z = np.cbrt(xyz(a, vision)) - np.cbrt(xyz(b, vision))
    return np.linalg.norm([116 * y, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_colours_stay_apart(theme, vision):
    for ink in (theme.text, theme.muted, theme.gold, theme.good, theme.bad):
        assert contrast(ink, theme.panel, vision) >= 4.5
    for color in theme.agents.values():
        assert contrast(color, theme.art.floor, vision) >= 3
    for a, b in combinations(map(theme.agent, DEFAULT_RACERS), 2):
        assert difference(a, b, vision) >= 20


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia"])
@pytest.mark.parametrize("setting", ["weight=1.5", "weight=2", "weight=3", "ties=lifo"])
def test_a_setting_of_a_solver_is_unlike_the_red_route(setting, vision):
    theme = THEMES["light"].for_racers(["astar", f"astar:{setting}"])
    assert difference(theme.agent(f"astar:{setting}"), theme.route, vision) >= 20
