import json
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pytest

from game.edit import OpenDrafts
from game.edit.draft import digest
from game.edit.reshaping import blank
from game.edit.revising import with_lines
from game.formats import Reading
from game.maze import MazeError
from tests.edit.pictures import assert_shows, maze_of

SAMPLE = Path(__file__).parent / "samples" / "version-1"


@pytest.fixture
def window():
    """Makes the drafts of a window that has just started."""
    with ExitStack() as stack:

        def start():
            drafts = stack.enter_context(closing(OpenDrafts()))
            drafts.look_for_drafts()
            return drafts

        yield start


def work_on(drafts, title):
    draft = drafts.open(Reading(blank(5, 5)))
    draft.edit(partial(with_lines, lines={"title": title}))
    drafts.back_up(draft)
    assert not drafts.at_risk()  # which waits for the copy
    return draft


def names(drafts):
    return sorted(draft.name for draft in drafts.unsaved)


def test_every_unsaved_draft_is_offered_after_a_quit_until_it_is_discarded(window, user_folder):
    first = window()
    work_on(first, "A"), work_on(first, "B")
    first.close()
    second = window()
    second.resume(second.unsaved[0])
    second.close()
    third = window()
    assert names(third) == ["A", "B"]
    for draft in third.unsaved:
        third.discard(draft)
    assert (third.unsaved, list((user_folder / "drafts").iterdir())) == ([], [])


def test_looking_undoing_and_saving_leave_nothing_to_offer(window, tmp_path):
    drafts = window()
    drafts.back_up(drafts.open(Reading(blank(5, 5))))
    undone, saved = work_on(drafts, "A"), work_on(drafts, "B")
    undone.undo()
    saved.saved_as(tmp_path / "b.txt", saved.maze)
    drafts.back_up(undone), drafts.back_up(saved)
    drafts.close()
    assert window().unsaved == []


def test_two_windows_keep_their_own_drafts(window):
    first, second = window(), window()
    work_on(first, "A"), work_on(second, "B")
    assert window().unsaved == []
    first.close()
    assert names(window()) == ["A"]
    second.close()
    assert names(window()) == ["A", "B"]


def test_a_draft_offered_in_two_windows_goes_to_one(window):
    work_on(old := window(), "A")
    old.close()
    first, second, third = window(), window(), window()
    first.resume(first.unsaved[0])
    with pytest.raises(MazeError, match="Another window"):
        second.resume(second.unsaved[0])
    third.discard(third.unsaved[0])
    first.close()
    assert names(window()) == ["A"]


def test_a_draft_outlives_a_kill(window):
    script = (
        "from tests.edit.test_open_drafts import *\n"
        "work_on(drafts := OpenDrafts(), 'Killed'); print('ready', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=SAMPLE.parents[3], **pipes) as child:
        assert child.stdout.readline().strip() == b"ready"
        assert window().unsaved == []
        child.kill()
    assert names(window()) == ["Killed"]


def test_a_draft_that_no_file_could_hold_is_kept_too(window):
    drafts, maze = window(), maze_of("#####\n#S~E#\n#####").with_ends(7)
    drafts.back_up(drafts.open(Reading(maze)), unfinished := with_lines(maze, {"tip": "a\ud800"}))
    drafts.close()
    assert digest(window().unsaved[0].maze) == digest(unfinished)


def test_a_version_1_draft_opens(window, user_folder):
    shutil.copytree(SAMPLE, user_folder)
    drafts = window()
    draft = drafts.resume(drafts.unsaved[0])
    assert (draft.origin.path, draft.edited) == (Path("levels/tower.txt"), 1_800_000_000)
    assert_shows(
        draft.maze,
        """
        title: Tower
        gems: 1,1,2
        layer 0
        #####
        #S~<#
        #####
        layer 1
        #####
        #E.>#
        #####
        """,
    )
    draft.edit(partial(with_lines, lines={"gems": ""}))
    assert not draft.unsaved  # the digest in the file is that of the maze without its gem


@pytest.mark.parametrize(
    "damage",
    [
        {"tiles": "AAAA"},
        {"tiles": "é"},
        {"shape": [2, 3, 4]},
        {"shape": [0, 3, 5]},
        {"shape": [2, 3]},
        {"shape": [64, 5000, 5000]},
        {"start": 0},
        {"start": 10**30},
        {"goals": [None]},
        {"header": {"title": 1}},
        {"edited": 10**30},
        {"path": 7},
    ],
)
def test_a_damaged_draft_is_set_aside_and_the_user_is_told(window, user_folder, damage):
    shutil.copytree(SAMPLE, user_folder)
    (file,) = (user_folder / "drafts").iterdir()
    file.write_text(text := json.dumps(json.loads(file.read_text()) | damage))
    drafts = window()
    assert drafts.unsaved == []
    assert "set aside" in drafts.take_notices()[0]
    assert [kept.read_text() for kept in (user_folder / "drafts").iterdir()] == [text]


def test_a_newer_draft_is_left_alone(window, user_folder):
    (file := user_folder / "drafts" / "new.json").parent.mkdir(parents=True)
    file.write_text('{"version": 999}')
    drafts = window()
    assert (drafts.unsaved, file.read_text()) == ([], '{"version": 999}')
    assert "newer" in drafts.take_notices()[0]


def test_a_folder_that_cannot_be_written_puts_the_draft_at_risk(window, user_folder):
    user_folder.write_text("a file where the folder should be")
    drafts = window()
    draft = drafts.open(Reading(blank(5, 5)))
    draft.edit(partial(with_lines, lines={"title": "A"}))
    drafts.back_up(draft)
    assert drafts.at_risk() == [draft]
    assert drafts.fault
    user_folder.unlink()
    assert (drafts.at_risk(), drafts.fault) == ([], "")


def test_a_draft_from_after_2038_opens(window, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2.0**32)
    work_on(first := window(), "A")
    first.close()
    assert [draft.edited for draft in window().unsaved] == [2**32]
