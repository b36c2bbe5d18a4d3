"""Pictures of random mazes, to be read."""

import io

import numpy as np
from PIL import Image


def carved(rng, rows, cols):
    """The walls of a perfect maze of so many rooms."""
    solid = np.ones((2 * rows + 1, 2 * cols + 1), bool)
    stack, solid[1, 1] = [(1, 1)], False
    while stack:
        row, col = stack[-1]
        near = [(row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2)]
        near = [(r, c) for r, c in near if 0 < r < 2 * rows and 0 < c < 2 * cols and solid[r, c]]
        if near:
            r, c = rng.choice(near)
            solid[r, c] = solid[(row + r) // 2, (col + c) // 2] = False
            stack.append((r, c))
        else:
            stack.pop()
    return solid


def drawn(rng, wall, passage, marks=False, light=False, rooms=None):
    """A picture of a random maze, and that maze as text."""
    solid = carved(rng, *(rooms or (rng.randint(5, 12), rng.randint(5, 12))))
    first, last = (2 * rng.randrange(solid.shape[1] // 2) + 1 for _ in "SE")
    start, goal = ((1, first), (-2, last)) if marks else ((0, first), (-1, last))
    solid[start] = solid[goal] = False
    colours = np.where((solid == light)[..., None], 255, [0, 0, 0]).astype(np.uint8)
    if marks:
        colours[start], colours[goal] = (0, 200, 0), (230, 0, 0)
    for axis in (0, 1):
        colours = colours.repeat(np.resize([wall, passage], solid.shape[axis]), axis)
    cells = np.where(solid, "#", ".")
    cells[start], cells[goal] = "S", "E"
    return Image.fromarray(colours), "/".join(map("".join, cells))


def saved(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()
