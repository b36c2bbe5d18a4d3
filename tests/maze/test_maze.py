import numpy as np
import pytest
from hypothesis import given

from game.maze import Direction, Maze, MazeError, Route, Tile, check_size, parse_order
from game.maze import maze as maze_module
from tests.mazes import graph_of, mazes


def room(*shape):
    return Maze(np.ones(shape, np.uint8), 0, [np.prod(shape) - 1], stairs_everywhere=True)


@pytest.mark.parametrize("cells_a_slice", [1, 7, 1 << 18])
@given(maze=mazes())
def test_neighbors_are_those_of_the_graph(maze, cells_a_slice):
    graph = graph_of(maze)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(maze_module, "_SLICE", cells_a_slice)
        for cell in graph:
            assert sorted(maze.neighbors(cell)) == sorted(graph[cell])


def test_a_maze_cannot_be_changed():
    maze = room(1, 2, 2)
    with pytest.raises(AttributeError):
        maze.start = 1
    with pytest.raises(ValueError, match="read-only"):
        maze.tiles[0, 0, 0] = Tile.WALL
    assert (maze.with_ends(start=2).start, maze.start) == (2, 0)


def test_ends_must_be_open_cells_inside():
    tiles = np.array([[[1, 0, 1]]], np.uint8)
    with pytest.raises(MazeError, match=r"start at \(0,1\) is a wall"):
        Maze(tiles, 1, [2])
    with pytest.raises(MazeError, match="goal is outside"):
        Maze(tiles, 0, [3])


def test_positions_have_a_layer_only_in_3d():
    assert room(1, 3, 4).position(7) == (1, 3)
    assert room(2, 3, 4).position(19) == (1, 1, 3)
    assert room(2, 3, 4).cell((1, 1, 3)) == 19
    with pytest.raises(MazeError, match="LAYER,ROW,COL"):
        room(2, 3, 4).cell((1, 3))


def test_limits():
    check_size(1, 4096, 4096)
    with pytest.raises(MazeError, match="16,777,216 cells"):
        check_size(1, 4096, 4097)
    with pytest.raises(MazeError, match="64 layers"):
        check_size(65, 5, 5)


def test_an_order_names_each_heading_once():
    assert "".join(side.letter for side in parse_order("swne")) == "SWNEUD"
    assert parse_order("DNESW")[0] is Direction.DOWN
    for bad in ("", "NES", "NNESW", "NESWX"):
        with pytest.raises(MazeError):
            parse_order(bad)


def test_stairs_keep_the_heading_and_a_reversal_has_no_side():
    maze = room(2, 2, 2)
    east_up_west_south = [(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 0), (1, 1, 0)]
    assert Route(maze, [maze.cell(p) for p in east_up_west_south]).turns == (2, 1, 0)
    assert Route(maze, [0]).turns == (0, 0, 0)
