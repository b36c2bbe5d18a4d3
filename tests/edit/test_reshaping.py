import pytest

from game.edit.reshaping import Blank, add_floor, blank, remove_floor, resize
from game.maze import MazeError
from tests.edit.pictures import assert_shows, maze_of

LEVEL = maze_of("""
    gems: 1,3 3,1 1,5
    #######
    #S#...#
    #.#~#.#
    #...#E#
    #######
    """)
TOWER = maze_of("""
    gems: 1,1,2 2,1,3
    layer 0
    ######
    #S<.<#
    ######
    layer 1
    ######
    #.>.=#
    ######
    layer 2
    ######
    #E..>#
    ######
    """)


def test_a_grid_of_cells_has_its_goal_in_a_cell():
    assert_shows(
        blank(5, 8, Blank.CELLS),
        """
        ########
        #S#.#.##
        ########
        #.#.#E##
        ########
        """,
    )


def test_growing_moves_the_border_and_shrinking_brings_it_back():
    grown = resize(LEVEL, 6, 9)
    assert_shows(
        grown,
        """
        gems: 1,3 3,1 1,5
        #########
        #S#.....#
        #.#~#...#
        #...#E..#
        #.......#
        #########
        """,
    )
    assert (resize(grown, 5, 7).tiles == LEVEL.tiles).all()


def test_cutting_drops_gems_and_rescues_the_goal():
    assert_shows(
        resize(LEVEL, 5, 5),
        """
        gems: 1,3 3,1
        #####
        #S#.#
        #.#~#
        #..E#
        #####
        """,
    )


def test_a_maze_with_no_border_gets_none():
    assert_shows(resize(maze_of("S.#\n..E"), 3, 4), "S.#.\n..E.\n....")


def test_a_new_floor_lets_stairs_through_and_lifts_what_is_above():
    assert_shows(
        add_floor(TOWER, 1),
        """
        gems: 1,1,2 3,1,3
        layer 0
        ######
        #S<.<#
        ######
        layer 1
        ######
        #.>.=#
        ######
        layer 2
        ######
        #...=#
        ######
        layer 3
        ######
        #E..>#
        ######
        """,
    )


def test_a_removed_floor_takes_the_stairs_that_end_on_it():
    assert_shows(
        remove_floor(TOWER, 1),
        """
        gems: 1,1,3
        layer 0
        ######
        #S..<#
        ######
        layer 1
        ######
        #E..>#
        ######
        """,
    )


def test_the_last_floor_gets_both_ends_and_positions_without_a_layer():
    flat = remove_floor(remove_floor(TOWER, 0), 0)
    assert_shows(flat, "gems: 1,3\n######\n#ES..#\n######")
    with pytest.raises(MazeError, match="at least one floor"):
        remove_floor(flat, 0)


def test_the_limit_is_named():
    assert resize(LEVEL, 501, 501).dimensions == "501 × 501"
    with pytest.raises(MazeError, match="up to 501 × 501, not 502 × 7"):
        resize(LEVEL, 502, 7)
