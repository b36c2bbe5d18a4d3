"""Which of a picture's two shades is the wall. It is the dark one but for good cause."""

from dataclasses import replace

import numpy as np

from .ends import has_marked_corner, spots_in
from .regions import label, largest, thickness, touches_edge
from .shades import Shades
from .tiled import Border, TiledPicture, border_of

Choice = tuple[TiledPicture, bool]
"""The reading to take, and whether it is sure that its shade is the wall."""


def is_surely_wall(dark: TiledPicture) -> bool:
    """Whether there is no need to try the light shade."""
    walls = dark.shades.part(dark.box).walls()
    is_thin_fence = dark.border is Border.CLOSED and 2 * thickness(walls) < thickness(~walls)
    return dark.is_steady and (is_thin_fence or _has_joined_gaps(dark))


def _has_joined_gaps(tiled: TiledPicture) -> bool:
    """Whether a way joins its two gaps, and no mark is in a corner of its wall."""
    if tiled.border is not Border.TWO_GAPS or has_marked_corner(tiled):
        return False
    return len(set(label(~tiled.solid).take(tiled.gaps))) == 1


def likelier_reading(
    dark: TiledPicture | None, light: TiledPicture | None, dark_walls: Shades
) -> Choice | None:
    """Of the tiles that each shade makes as the wall, if it makes any."""
    if light is None:
        if dark and _is_inside_out(dark):
            dark = replace(dark, is_steady=False)
        return (dark, True) if dark else None
    walls = light.shades.part(light.box).walls()
    ratio = thickness(walls) / max(1, thickness(~walls))
    # Marks are floor either way, and may cover most of the light shade, as a search does.
    is_rarer = dark_walls.part(light.box).walls().mean() > 0.5
    is_thin = ratio < 0.7 and is_rarer
    if dark:
        return _of_both(dark, light, is_thin, is_thick=ratio > 1.4)
    if light.border is Border.OPEN and not is_rarer:
        return replace(light, is_steady=False), True
    return light, is_thin or light.border is Border.TWO_GAPS


def _of_both(dark: TiledPicture, light: TiledPicture, is_thin: bool, is_thick: bool) -> Choice:
    if dark.border is Border.TWO_GAPS:  # but they are not joined
        is_fence = has_marked_corner(dark) and light.border in (Border.FRAME, Border.CLOSED)
        is_rival = _has_joined_gaps(light) or (is_fence and not has_marked_corner(light))
        return (light, False) if is_rival else (dark, True)
    if _is_no_maze(light, dark):
        return dark, True
    if not is_thick and (_is_entered_by_gaps(light) or (is_thin and light.border >= dark.border)):
        return light, True
    if not is_thick and _has_rooms_within(light, dark):
        has_wide_margin = np.subtract(dark.solid.shape, light.solid.shape).min() >= 4
        return light, dark.border is Border.OPEN or bool(has_wide_margin)
    # With no outer wall to go by, the commoner shade is likely floor.
    is_crowded = dark.border is light.border is Border.OPEN and dark.solid.mean() > 0.6
    return (light, False) if is_crowded or _is_inside_out(dark) else (dark, True)


def _is_no_maze(light: TiledPicture, dark: TiledPicture) -> bool:
    is_tiny = min(light.solid.shape) < (5 if light.shades.hues is None else 7)
    is_field = light.solid.mean() > 0.75  # whose few dark blocks can look like gaps
    return is_tiny or is_field or (dark.border > Border.OPEN and has_marked_corner(light))


def _is_entered_by_gaps(tiled: TiledPicture) -> bool:
    """Where two marks elsewhere are the ends, two gaps may be mere chance."""
    return tiled.border is Border.TWO_GAPS and len({*spots_in(tiled).values()} - {*tiled.gaps}) < 2


def _has_rooms_within(light: TiledPicture, dark: TiledPicture) -> bool:
    """A light maze on a dark margin can also be read as a dark maze with a thick outer wall."""
    is_walled = light.border is Border.CLOSED or _has_joined_gaps(light)
    is_within = dark.border < Border.CLOSED or dark.solid.size > light.solid.size
    return is_walled and is_within and not light.solid[1::2, 1::2].any()


def _is_inside_out(tiled: TiledPicture) -> bool:
    """Whether floor runs all round one wide piece of wall, as a fence does round its passages."""
    if tiled.border is not Border.OPEN:
        return False
    walls = tiled.shades.walls()
    if touches_edge(walls) and border_of(~tiled.solid)[0] is Border.OPEN:
        return False
    solid = tiled.solid.copy()
    solid.put(list(spots_in(tiled).values()), True)  # a mark would cut a passage in two
    is_one_piece = largest(solid).sum() > 0.9 * solid.sum()
    return bool(is_one_piece and walls[tiled.box].mean() > 0.2)


def likelier_without_tiles(choices: list[Shades]) -> Shades:
    """The thinner shade is the wall, unless the other is not much thicker and has the margin."""
    widths = [thickness(shades.walls()) for shades in choices]
    for shades, width in zip(choices, widths, strict=True):
        if width < 2.5 * min(widths) and shades.walls()[[0, -1]].mean() < 0.1:
            return shades
    return choices[widths.index(min(widths))]
