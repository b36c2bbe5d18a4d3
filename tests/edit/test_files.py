import os
from functools import partial

import numpy as np
import pytest

from game.edit import Draft
from game.edit.files import Lossy, Occupied, free_name, levels_folder, path_for, save
from game.edit.painting import paint
from game.edit.reshaping import blank
from game.edit.revising import with_lines
from game.formats import Reading, load, user_levels
from game.maze import MazeError, Tile

GRID = "#####\n#S..#\n#...#\n#..E#\n#####\n"
NUMERIC = "5 5\n1 1 1 1 1\n1 2 0 0 1\n1 0 0 0 1\n1 0 0 3 1\n1 1 1 1 1\n"


def opened(path, data, tile=Tile.WALL):
    """A draft of such a file, with its middle cell painted."""
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    draft = Draft.of(load(str(path)))
    draft.edit(partial(paint, cells=np.array([12]), tile=tile))
    return draft


def save_draft(draft, path, **options):
    save(draft.maze, path, draft.origin, **options)
    draft.saved_as(path, draft.maze)


HEADER = "author: Me\ntitle: Café <1>\nfog: yes\nnote:\n"


@pytest.mark.parametrize(
    "data",
    [
        HEADER + GRID,
        (HEADER + GRID).replace("\n", "\r\n").encode("utf-8-sig"),
        (HEADER + GRID).encode("utf-16"),
        (HEADER.replace("title", "Title") + "\nlayer 0\n" + GRID).replace("\n", " \n").rstrip(),
    ],
)
def test_a_native_file_is_saved_in_place_with_its_header(tmp_path, data):
    path = tmp_path / "maze.txt"
    draft = opened(path, data)
    save_draft(draft, path)
    assert path.read_text("utf-8") == HEADER + GRID.replace("#...#", "#.#.#")
    assert not draft.unsaved
    draft.undo()
    save_draft(draft, path)
    assert path.read_text("utf-8") == HEADER + GRID


def test_a_numeric_file_stays_numeric(tmp_path):
    path = tmp_path / "maze.txt"
    save_draft(opened(path, NUMERIC), path)
    assert path.read_text() == NUMERIC.replace("1 0 0 0 1", "1 0 1 0 1")


@pytest.mark.parametrize(
    ("data", "tile", "lines"),
    [
        (NUMERIC, Tile.MUD, {}),
        (NUMERIC, Tile.WALL, {"title": "Mine"}),
        (NUMERIC.replace(" ", ",")[4:], Tile.WALL, {}),
        (GRID.replace(".", " "), Tile.WALL, {}),
        (f"Homework 3, due on Friday\n\n{GRID}", Tile.WALL, {}),
        (f"note: one\nnote: two\n{GRID}", Tile.WALL, {}),
        (f"1 5 5\n{GRID}\n1 5 5\n{GRID}\n0 0 0\n", Tile.WALL, {}),
        ("+--+--+\n|S    |\n+  +  +\n|    E|\n+--+--+\n", Tile.FLOOR, {}),
    ],
)
def test_a_file_is_never_rewritten_with_a_loss(tmp_path, data, tile, lines):
    path, copy = tmp_path / "maze.txt", tmp_path / "copy.txt"
    draft = opened(path, data, tile)
    draft.edit(partial(with_lines, lines=lines))
    save_draft(draft, copy)
    assert load(str(copy)).maze.tile(12) is tile
    os.link(path, alias := tmp_path / "alias.txt")
    for target in (path, alias):
        with pytest.raises(Lossy, match="stays as it is"):
            save_draft(draft, target, replace=True)
    assert path.read_text() == data


def test_another_file_is_replaced_only_when_asked_twice(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("precious")
    draft = Draft.of(Reading(blank(5, 5)))
    with pytest.raises(Occupied, match="already a file called other"):
        save_draft(draft, other)
    assert other.read_text() == "precious"
    save_draft(draft, other, replace=True)
    assert other.read_text() == GRID


def test_a_file_that_has_changed_since_is_another_file(tmp_path):
    path = tmp_path / "maze.txt"
    mine, theirs = opened(path, GRID), opened(path, GRID, Tile.MUD)
    save_draft(theirs, path)
    with pytest.raises(Occupied, match="another maze"):
        save_draft(mine, path)
    assert "~" in path.read_text()


def test_a_save_that_fails_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "maze.txt"
    draft = opened(path, GRID)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MazeError, match="No space left"):
        save_draft(draft, path)
    assert (path.read_text(), draft.unsaved, list(tmp_path.iterdir())) == (GRID, True, [path])


@pytest.mark.parametrize("name", ["nowhere/maze.txt", "x" * 300])
def test_a_bad_path_gets_a_message(tmp_path, name):
    draft = opened(tmp_path / "maze.txt", GRID)
    with pytest.raises(MazeError, match=r"no folder|can't be written"):
        save_draft(draft, path_for(tmp_path, name))


@pytest.mark.parametrize("typed", ["mine", "mine.txt", "mine.v2", ' "mine" '])
def test_a_saved_level_is_listed_whatever_its_name(typed):
    draft = Draft.of(Reading(with_lines(blank(5, 5), {"title": "Mine"})))
    save_draft(draft, path_for(levels_folder(), typed))
    assert [level.title for level in user_levels()] == ["Mine"]


def test_elsewhere_an_ending_is_kept_and_a_folder_is_refused(tmp_path):
    assert path_for(levels_folder(), str(tmp_path / "a.dat")) == tmp_path / "a.dat"
    assert path_for(tmp_path, "v1.2") == tmp_path / "v1.2.txt"
    with pytest.raises(MazeError, match="is a folder"):
        path_for(levels_folder(), str(tmp_path))


@pytest.mark.parametrize(
    ("title", "name"),
    [("../A: B?", "a-b.txt"), ("", "my-maze.txt"), ("NUL", "nul-maze.txt"), ("Old", "old-2.txt")],
)
def test_the_name_that_is_offered_is_safe_and_free(tmp_path, title, name):
    (tmp_path / "old.txt").touch()
    assert free_name(tmp_path, title) == name


def test_a_level_cannot_take_the_name_of_a_built_in_one(tmp_path):
    assert free_name(levels_folder(), "DFS gets lucky") == "dfs-gets-lucky-2.txt"
    for typed in ("maze1", "maze1.txt"):
        with pytest.raises(MazeError, match="built-in level is called maze1"):
            path_for(levels_folder(), typed)
    assert path_for(tmp_path, "maze1") == tmp_path / "maze1.txt"


@pytest.mark.parametrize("typed", ["maze.png", "sheet.PDF"])
def test_text_is_never_saved_under_the_name_of_a_picture(tmp_path, typed):
    with pytest.raises(MazeError, match="export"):
        path_for(tmp_path, typed)


def test_a_file_whose_letters_could_not_be_read_is_left_and_its_copy_is_not(tmp_path):
    path, data = tmp_path / "maze.txt", (HEADER + GRID).encode("cp1252")
    draft = opened(path, data)
    with pytest.raises(Lossy, match="letters"):
        save_draft(draft, path)
    save_draft(draft, copy := tmp_path / "copy.txt")
    draft.undo()
    save_draft(draft, copy)
    assert (path.read_bytes(), copy.read_text("utf-8").endswith(GRID)) == (data, True)


def test_a_read_only_file_is_left_with_no_part_file_beside_it(tmp_path):
    draft = opened(path := tmp_path / "maze.txt", GRID)
    path.chmod(0o444)
    with pytest.raises(Lossy, match="read-only"):
        save_draft(draft, path)
    with pytest.raises(MazeError, match="read-only"):
        save_draft(Draft.of(Reading(blank(7, 7))), path, replace=True)
    assert (path.read_text(), list(tmp_path.iterdir())) == (GRID, [path])


def test_a_save_clears_away_the_part_files_that_a_kill_left(tmp_path):
    names = f".{'a' * 32}.part", f".{'b' * 32}.part", ".download.part"
    abandoned, in_use, foreign = (tmp_path / name for name in names)
    abandoned.touch(), in_use.touch(), foreign.touch()
    os.utime(abandoned, (1e9, 1e9)), os.utime(foreign, (1e9, 1e9))
    save_draft(Draft.of(Reading(blank(5, 5))), tmp_path / "maze.txt")
    assert set(tmp_path.glob(".*")) == {in_use, foreign}
