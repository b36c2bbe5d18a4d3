"""What is written or printed reads back the same, and a mangled file never crashes."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from game.formats import FORMATS, ReadOptions, read, render, write
from game.maze import Maze, MazeError, Tile
from game.text import printable
from tests.formats.helpers import picture
from tests.mazes import CASES, graph_of, mazes

MANY = settings(max_examples=200)


@st.composite
def flat_mazes(draw, square=False):
    rows = draw(st.integers(2 if square else 1, 12))
    cols = rows if square else draw(st.integers(1 if rows > 1 else 2, 12))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    tiles = rng.random((1, rows, cols)) >= draw(st.sampled_from([0, 0.1, 0.4, 0.9]))
    ends = rng.permutation(tiles.size)[: 1 + draw(st.integers(1, 2))]
    tiles.put(ends, True)
    return Maze(tiles.astype(np.uint8), ends[0], ends[1:])


def a_route(maze):
    graph = graph_of(maze)
    goal = min(maze.goals)
    return nx.shortest_path(graph, maze.start, goal) if nx.has_path(graph, maze.start, goal) else []


@MANY
@given(mazes(), st.booleans())
def test_native_reads_back(maze, with_route):
    assume(maze.start not in maze.goals)
    again = read(write(maze, "native", a_route(maze) if with_route else ())).maze
    assert picture(again) == picture(maze)


@MANY
@given(flat_mazes(), st.booleans())
def test_numeric_reads_back(maze, with_route):
    again = read(write(maze, "numeric", a_route(maze) if with_route else ())).maze
    assert picture(again) == picture(maze)


@MANY
@given(flat_mazes(square=True), st.booleans())
def test_x_reads_back(maze, with_route):
    again = read(write(maze, "x", a_route(maze) if with_route else ())).maze
    assert picture(again) == picture(maze)


@MANY
@given(mazes())
def test_a_printed_solution_opens_again(maze):
    assume(maze.start not in maze.goals)
    route = a_route(maze)
    verdict = "Solution Exists" if route else "No solution exists"
    printed = f"{verdict}\n{render(maze, marked=route)}\n\nSteps:   11\nPath: (1,1) (1,2)\n"
    assert picture(read(printed).maze) == picture(maze)


@given(st.dictionaries(st.from_regex(r"[a-r][a-z_-]{0,5}", fullmatch=True), st.text(max_size=20)))
@example({"a": "<<<", "c_": ""})
@example({"a": "<<<", "b": "¸"})
@example({"a": "#.#"})
def test_the_header_reads_back(header):
    maze = Maze(np.full((1, 2, 3), Tile.FLOOR, np.uint8), 0, [5], header=header)
    plain = {key: printable(value).strip() for key, value in header.items()}
    assert read(write(maze)).maze.header == plain


@pytest.mark.parametrize(
    "value",
    [
        '["###", "#S#"]',
        "[[1,2,3],[3,2,1]]",
        "a, b; c",
        '"x"',
        "#####",
        "{",
        "+--+ |",
        "([1,0] :(",
        "❤️",
    ],
)
def test_a_header_value_that_looks_like_a_maze_stays_text(value):
    reading = read(f"title: {value}\ngems: {value}\n#S.#\n#.E#\n")
    assert reading.maze.header == {"title": value, "gems": value}
    assert picture(reading.maze) == "#S.#/#.E#"


SEEDS = [path.read_bytes() for path in sorted(CASES.glob("*.txt"))] + [
    b"+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n",
    b'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n',
    b"type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
    b"2 2 2\nS.\n##\n\n#.\n#E\n\n0 0 0\n",
    b"maze = [\n  [1, 2, 1],\n  [1, 3, 1],\n]\n",
]
PIECES = [b"", b"\n", b"\n\n", *(bytes([c]) for c in b' ,;\t"[]#.SE0129+|-*@<\0\xff'), b"layer 1\n"]


@settings(max_examples=400)
@given(
    st.sampled_from(SEEDS),
    st.lists(
        st.tuples(st.integers(0, 200), st.integers(0, 9), st.sampled_from(PIECES)), max_size=4
    ),
    st.sampled_from([None, "wall=0", "start=o,goal=*", "wall=space"]),
)
def test_a_mangled_file_gives_a_maze_or_a_clear_error(data, edits, legend):
    for at, cut, piece in edits:
        at %= len(data) + 1
        data = data[:at] + piece + data[at + cut :]
    try:
        reading = read(data, "m.txt", ReadOptions(legend=legend))
    except MazeError as error:
        assert str(error).startswith("m.txt: ") and str(error).isprintable()
    else:
        assert reading.note.isprintable() and reading.maze.dimensions in reading.note


@pytest.mark.parametrize("data", ["0 0 0\n    \n9-1 -", "0 0\n", "1 0 1\n \n"])
def test_a_size_of_nothing(data):
    with pytest.raises(MazeError):
        read(data)


@pytest.mark.parametrize(
    ("file", "format", "cause"),
    [
        ("mud.txt", "numeric", "can't hold mud"),
        ("mud.txt", "x", "can't hold mud"),
        ("three-floors.txt", "numeric", "can't hold layers"),
        ("three-floors.txt", "x", "can't hold layers"),
        ("maze1-simple.txt", "x", "only square mazes, and this one is 7 × 5"),
        ("mud.txt", "yaml", "choose from native, numeric, x"),
    ],
)
def test_a_format_that_would_lose_something_is_refused(file, format, cause):
    with pytest.raises(MazeError, match=cause):
        write(read((CASES / file).read_bytes()).maze, format)


@pytest.mark.parametrize("format", FORMATS)
def test_an_end_never_hides_what_is_under_it(format):
    maze = read("S~\n.E").maze
    with pytest.raises(MazeError, match=r"on mud: \(0,1\)"):
        write(maze.with_ends(start=1), format)
    with pytest.raises(MazeError, match="also a goal"):
        write(maze.with_ends(start=3), format)


def test_the_three_formats():
    maze = read("title: Bend\nS.#\n#.#\n#.E").maze
    assert write(maze, "native", [0, 1, 4]) == "title: Bend\nS*#\n#*#\n#.E\n"
    assert write(maze, "numeric", [0, 1, 4]) == "3 3\n2 4 1\n1 4 1\n1 0 3\n"
    assert write(maze, "x") == "3\nS X\nX X\nX E\n"
