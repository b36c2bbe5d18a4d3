"""What the tests of the readers share."""

import re
import shlex
from collections import deque
from textwrap import dedent

import pytest

from game.formats import ReadOptions, load, read, render
from game.maze import MazeError

_OFFER = re.compile(r'(?: --\w+ (?:"[^"]*"|\S+))+$')


def text(block):
    """A file written as an indented block in a test."""
    return dedent(block).strip("\n") + "\n"


def picture(maze):
    """The maze in the native symbols on one line, with `/` between its rows."""
    return render(maze).replace("\n", "/")


def opened(data, **options):
    return picture(read(data, "m.txt", ReadOptions(**options)).maze)


def refusal(data, kind=MazeError, **options):
    with pytest.raises(kind) as caught:
        read(data, "m.txt", ReadOptions(**options))
    return str(caught.value)


def options_of(args):
    given = {name.lstrip("-"): value for name, value in zip(args[::2], args[1::2], strict=True)}
    numbers = {
        name: tuple(map(int, given[name].split(",")))
        for name in ("start", "goal", "size")
        if name in given
    }
    index = int(given["index"]) if "index" in given else None
    return ReadOptions(**numbers, legend=given.get("legend"), index=index)


def checked_reading(folder, entry):
    """The reading of a manifest's entry, or None if it is refused, as far as the entry allows."""
    path = str(folder / entry["file"])
    try:
        reading = load(path, options_of(entry["args"]))
    except MazeError as error:
        assert entry["must"] != "open", error
        assert str(error).startswith(path)
        return None
    assert entry["must"] != "explain"
    assert fewest_moves(reading.maze) == entry["moves"]
    return reading


def offered(message):
    """The options that a refusal ends in, as a shell would hand them over."""
    words = shlex.split(_OFFER.search(message)[0])
    return options_of(words)


def after_offers(data):
    """The maze once every option that a refusal ends in has been pasted."""
    given = {}
    for _ in range(3):
        try:
            return picture(read(data, options=ReadOptions(**given)).maze)
        except MazeError as error:
            if not _OFFER.search(str(error)):
                return None
            given |= {key: value for key, value in vars(offered(str(error))).items() if value}
    return None


def fewest_moves(maze):
    moves, queue = {maze.start: 0}, deque([maze.start])
    while queue:
        cell = queue.popleft()
        if cell in maze.goals:
            return moves[cell]
        for neighbor in maze.neighbors(cell):
            if neighbor not in moves:
                moves[neighbor] = moves[cell] + 1
                queue.append(neighbor)
    return None
