"""Laying out by cutting: each cut takes a strip off a rectangle, which shrinks by that much."""

from pygame import Rect


def cut_top(room: Rect, height: int, gap: int = 0) -> Rect:
    strip = Rect(room.x, room.y, room.w, height)
    room.update(room.x, room.y + height + gap, room.w, max(0, room.h - height - gap))
    return strip


def cut_bottom(room: Rect, height: int, gap: int = 0) -> Rect:
    strip = Rect(room.x, room.bottom - height, room.w, height)
    room.h = max(0, room.h - height - gap)
    return strip


def cut_left(room: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(room.x, room.y, width, room.h)
    room.update(room.x + width + gap, room.y, max(0, room.w - width - gap), room.h)
    return strip


def cut_right(room: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(room.right - width, room.y, width, room.h)
    room.w = max(0, room.w - width - gap)
    return strip


def grid(room: Rect, across: int, down: int = 1, gap: int = 0) -> list[Rect]:
    """Equal parts, in reading order."""
    width = (room.w - gap * (across - 1)) // across
    height = (room.h - gap * (down - 1)) // down
    return [
        Rect(room.x + col * (width + gap), room.y + row * (height + gap), width, height)
        for row in range(down)
        for col in range(across)
    ]


def centered(room: Rect, width: int, height: int) -> Rect:
    """A rectangle in the middle of the room, and no larger than it."""
    return Rect(0, 0, min(width, room.w), min(height, room.h)).move_to(center=room.center)


def best_shape(
    room: Rect, count: int, rows: int, cols: int, gap: int, caption: int = 0
) -> tuple[int, int]:
    """How many across and down show that many boards largest, each under its caption."""

    def tile(shape: tuple[int, int]) -> float:
        part = grid(room, *shape, gap)[0]
        return min(part.w / cols, (part.h - caption) / rows)

    return max(((across, -(-count // across)) for across in range(1, count + 1)), key=tile)
