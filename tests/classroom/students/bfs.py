"""Breadth first, on either format. Usage: python bfs.py FILE [STYLE-OR-BUG]"""

import sys
from collections import deque

mode = sys.argv[2] if len(sys.argv) > 2 else ""
with open(sys.argv[1]) as file:  # noqa: PTH123
    size, *lines = file.read().splitlines()
numeric = " " in size
grid = [list(map(int, line.split())) if numeric else list(line) for line in lines]
wall, start_mark, end_mark = (1, 2, 3) if numeric else "XSE"
cells = {(r, c): symbol for r, row in enumerate(grid) for c, symbol in enumerate(row)}
start, end = (next(p for p in cells if cells[p] == mark) for mark in (start_mark, end_mark))


def is_open(r, c):
    if mode == "wraps-round":  # Python takes -1 for the last row or column
        return -len(grid) <= r < len(grid) and abs(c) < len(grid[0]) and grid[r][c] != wall
    if mode == "no-bounds":
        return grid[r][c] != wall
    return cells.get((r, c), wall) != wall


def search():
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.pop() if mode == "pops-the-end" else queue.popleft()
        r, c = path[-1]
        if (r, c) == end:
            return path
        for step in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if is_open(*step) and (step not in seen or mode == "never-marks"):
                seen.add(step)
                queue.append([*path, step])
    return None


path = search()
if not path or (mode == "needs-a-star" and len(path) == 2):
    sys.exit("Path not found")
for r, c in path[2 if mode == "skips-first" else 1 : -1]:
    grid[r][c] = "*"
rows = [" ".join(map(str, row)) if numeric else "".join(row) for row in grid]
if mode == "lists":
    print(*grid, sep="\n")
elif mode == "double-spaced":
    print("Found it:\n", "\n\n".join(rows))
elif mode == "tabs":
    print("Solution: ", end="")
    print(*("\t".join(map(str, row)) for row in grid), sep="\n")
else:
    print(*rows, sep="\n")
