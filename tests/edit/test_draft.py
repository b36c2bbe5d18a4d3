import random
import re
from contextlib import suppress
from functools import partial

import numpy as np
import pytest

from game.edit import Draft
from game.edit.changes import Change
from game.edit.draft import digest
from game.edit.painting import paint, set_stairs_everywhere
from game.edit.reshaping import add_floor, blank, remove_floor, resize
from game.edit.revising import checked_rules, with_lines, with_rules
from game.edit.strokes import Brush, Stroke, Tool, modes_of
from game.formats import Reading, read, write
from game.maze import Colour, Maze, MazeError, Tile


def random_edit(maze, rng):
    layer, area = rng.randrange(maze.layers), maze.rows * maze.cols
    tool = rng.choice(list(Tool))
    brush = Brush(rng.choice(list(Colour)[:2]), rng.randint(2, 9))
    cell = layer * area + rng.randrange(area)
    stroke = Stroke(maze, tool, rng.choice(modes_of(tool)), cell, brush)
    for _ in range(rng.randrange(3)):
        stroke.reach(layer * area + rng.randrange(area))
    others = [
        partial(add_floor, layer=layer),
        partial(remove_floor, layer=layer),
        partial(remove_floor, layer=layer),
        partial(resize, rows=rng.randint(5, 9), cols=rng.randint(5, 9)),
        partial(set_stairs_everywhere, everywhere=rng.random() < 0.3),
        partial(with_rules, fog=rng.randrange(3), visit_all=rng.random() < 0.5),
    ]
    return rng.choice(others) if rng.random() < 0.3 else lambda _: stroke.result


@pytest.mark.parametrize("seed", range(12))
def test_any_edits_give_a_sound_level_and_undo_and_redo_retrace_them(seed):
    rng, draft = random.Random(seed), Draft.of(Reading(blank(6, 7)))
    states = [write(draft.maze)]
    for _ in range(80):
        before = draft.maze
        with suppress(MazeError):
            draft.edit(random_edit(before, rng))
        if draft.maze is not before:
            states.append(write(draft.maze))
            again = read(states[-1]).maze  # the reader refuses stairs with no partner
            assert digest(again) == digest(draft.maze)
            _, faults, flaws = checked_rules(again)
            assert not faults
            assert all(re.search("has no|below", flaw.cause) for flaw in flaws)
    assert len(states) > 40
    for state in reversed(states[:-1]):
        draft.undo()
        assert write(draft.maze) == state
    assert not draft.can_undo
    assert not draft.unsaved
    for state in states[1:]:
        draft.redo()
        assert write(draft.maze) == state
    assert not draft.can_redo


def walled(*cells):
    return partial(paint, cells=np.array(cells), tile=Tile.WALL)


def test_an_edit_that_changes_nothing_is_no_step_and_keeps_the_redo():
    draft = Draft.of(Reading(blank(5, 5)))
    draft.edit(walled(7))
    draft.undo()
    draft.edit(walled(0))
    assert (draft.can_undo, draft.can_redo, draft.unsaved) == (False, True, False)
    draft.edit(walled(8))
    assert (draft.can_undo, draft.can_redo, draft.unsaved) == (True, False, True)


def test_a_typed_title_is_undone_in_one_step():
    draft = Draft.of(Reading(blank(5, 5)))
    draft.edit(walled(7))
    for title in ("M", "Ma", "Maze"):
        draft.edit(partial(with_lines, lines={"title": title}), "title")
    draft.undo()
    assert (draft.maze.title, draft.maze.tile(7)) == ("", Tile.WALL)
    draft.redo()
    assert draft.maze.title == "Maze"


def test_a_change_holds_only_the_cells_that_changed():
    maze = blank(501, 501)
    change = Change.between(maze, walled(0, 600, 601)(maze))
    assert change.cells.tolist() == [600, 601]
    assert (change.before.tiles.tolist(), change.after.tiles.tolist()) == ([1, 1], [0, 0])


def test_a_maze_past_the_limit_is_refused():
    with pytest.raises(MazeError, match="up to 501 × 501, not 3 × 502"):
        Draft.of(Reading(Maze(np.ones((1, 3, 502), np.uint8), 0, [1])))


def test_a_change_of_size_holds_its_tiles_packed():
    maze = blank(501, 501)
    change = Change.between(maze, add_floor(maze, 0))
    assert len(change.before.tiles) + len(change.after.tiles) < maze.size / 10
