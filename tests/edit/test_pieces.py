"""Keys, doors, switches, gates, ice, holes and digit costs under every kind of edit."""

import pytest

from game.edit import Draft
from game.edit.files import save
from game.edit.reshaping import add_floor, blank, remove_floor, resize
from game.edit.revising import checked_rules, what_is_missing
from game.edit.strokes import Brush, Mode, Stroke, Tool, modes_of
from game.formats import Reading, load
from game.maze import Colour, MazeError, Tile
from tests.edit.pictures import assert_shows, maze_of

ROOM = blank(5, 7)
TOWER = maze_of("keys: red 0,0,1\ndoors: red 1,0,3\ncosts: digits\nlayer 0\nS./9<\nlayer 1\nEv..>")


def stroke(maze, tool, *places, mode=None, **brush):
    first, *rest = map(maze.cell, places)
    stroke = Stroke(maze, tool, mode or modes_of(tool)[0], first, Brush(**brush))
    for cell in rest:
        stroke.reach(cell)
    return stroke.result


def test_a_door_may_come_before_its_key():
    maze = stroke(ROOM, Tool.DOOR, (2, 3), colour=Colour.BLUE)
    assert what_is_missing(maze) == "the blue door has no key"
    assert what_is_missing(stroke(maze, Tool.KEY, (1, 3))) == "the blue door has no key"
    assert not what_is_missing(stroke(maze, Tool.KEY, (1, 3), colour=Colour.BLUE))


def test_a_drag_moves_a_piece_and_a_click_replaces_or_removes_it():
    maze = stroke(stroke(ROOM, Tool.GATE, (2, 3)), Tool.KEY, (2, 3), (2, 4), colour=Colour.BLUE)
    assert maze.header == {"gates": "red 2,4"}
    maze = stroke(maze, Tool.GATE, (2, 4), mode=Mode.OPEN)
    assert maze.header == {"open-gates": "red 2,4"}
    assert stroke(maze, Tool.GATE, (2, 4), mode=Mode.OPEN).header == {}


def test_paint_goes_round_what_cannot_stand_on_it():
    maze = stroke(stroke(ROOM, Tool.KEY, (1, 2)), Tool.DOOR, (1, 4))
    maze = stroke(maze, Tool.ICE, (1, 5), (1, 1))
    assert_shows(
        stroke(maze, Tool.COST, (3, 3), (3, 5), cost=7),
        """
        keys: red 1,2
        doors: red 1,4
        costs: digits
        #######
        #S//./#
        #.....#
        #..77E#
        #######
        """,
    )


def test_ground_that_cannot_hold_a_piece_gives_way():
    assert stroke(TOWER, Tool.SWITCH, (0, 0, 2)).tiles[0, 0, 2] == Tile.FLOOR
    assert stroke(TOWER, Tool.KEY, (0, 0, 2)).tiles[0, 0, 2] == Tile.ICE
    assert stroke(TOWER, Tool.GEM, (1, 0, 1)).tiles[1, 0, 1] == Tile.FLOOR


@pytest.mark.parametrize(
    ("tool", "place", "cause"),
    [
        (Tool.HOLE, (0, 0, 2), "needs a floor below it. Go up a floor"),
        (Tool.KEY, (0, 0, 4), "red key can't stand on stairs"),
        (Tool.UP, (0, 0, 3), "the red door is at"),
        (Tool.GEM, (0, 0, 1), "with the red key"),
    ],
)
def test_what_cannot_be_done_says_why(tool, place, cause):
    with pytest.raises(MazeError, match=cause):
        stroke(TOWER, tool, place)


def test_erasing_leaves_the_ground_and_the_ends():
    maze = stroke(TOWER, Tool.ERASE, (1, 0, 0), (1, 0, 4))
    assert (maze.tiles == TOWER.tiles).all()
    assert (maze.goals, list(maze.header)) == (TOWER.goals, ["keys", "costs"])


def test_stairs_leave_other_ground_alone():
    maze = stroke(TOWER, Tool.UP, (0, 0, 4))
    assert_shows(maze.with_header({}), "costs: digits\nlayer 0\nS./9.\nlayer 1\nEv...")


def test_pieces_follow_their_floor():
    maze = add_floor(TOWER, 0)
    assert (maze.header["keys"], maze.header["doors"]) == ("red 0,0,1", "red 2,0,3")
    assert "has a wall below it" in what_is_missing(maze)
    assert_shows(remove_floor(TOWER, 0), "doors: red 0,3\nES...")


def test_a_key_that_is_cut_off_leaves_a_note():
    maze = stroke(stroke(blank(5, 9), Tool.KEY, (1, 7)), Tool.DOOR, (3, 3))
    maze = resize(maze, 5, 5)
    assert (maze.header, what_is_missing(maze)) == ({"doors": "red 3,3"}, "the red door has no key")


def test_a_faulty_line_of_places_is_never_overwritten():
    maze = maze_of("doors: red 0,1 0,9\nS...E")
    with pytest.raises(MazeError, match="faulty `doors:` line"):
        stroke(maze, Tool.DOOR, (0, 2))


def test_a_half_made_level_is_saved_opened_and_saved_again(tmp_path):
    draft, path = Draft.of(Reading(add_floor(ROOM, 0))), tmp_path / "half.txt"
    for tool, place in ((Tool.COST, (0, 2, 2)), (Tool.DOOR, (0, 2, 3)), (Tool.HOLE, (1, 0, 0))):
        draft.edit(lambda maze, tool=tool, place=place: stroke(maze, tool, place))
        save(draft.maze, path, draft.origin)
        draft.saved_as(path, draft.maze)
    again = load(str(path)).maze
    assert checked_rules(again) == checked_rules(draft.maze)
    assert len(checked_rules(again).flaws) == 2
