import errno
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from game.machine import result_of, run_jobs
from game.maze import MazeError, Move
from game.play import Progress, Rules, Run, Stars, prepare_stage
from game.play.unfinished import MOST_SAVES
from game.storage.settings import Settings
from game.storage.stored_maze import pack_tiles
from tests.mazes import mazes
from tests.play.stages import maze_of, played, stage_of

SAMPLES = Path(__file__).parent / "samples"
LEVEL = """
    title: Sample
    gems: 3,1
    fog: 2
    allowance: 0
    hunter: simple at 1,7
    #########
    #S.~.E#.#
    #.###.###
    #.....###
    #########
"""
BEST, SLOW = "SSEEEENN", "SSNNEEEE"

FINISHER = """
import sys
from game.machine import result_of
from game.play import Progress
from tests.play.stages import played, stage_of

progress, hall = Progress(), "#####\\n#S.E#\\n#####"
print("ready", flush=True)
sys.stdin.readline()
for number in range(int(sys.argv[2])):
    for name in (f"{sys.argv[1]}-{number}", f"both-{number}"):
        stage = stage_of(hall, name=name)
        result_of(progress.unfinished.keep(played(stage, "E")))
        run = played(stage, "..EE" if sys.argv[1] == "slow" else "EE")
        progress.record(run)
        progress.change_settings(volume=number % 10 / 10)
        print(name, flush=True)
"""


@pytest.fixture
def stage():
    return stage_of(LEVEL, name="sample", campaign=True)


def fill(stage):
    """Save one of everything."""
    progress = Progress()
    progress.change_settings(volume=0.25, theme="light")
    best, run = played(stage, BEST), played(stage, "SS.")
    best.seconds, run.seconds, run.hints = 4.5, 2.5, 1
    progress.record(best)
    result_of(progress.unfinished.keep(run))
    return progress


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def finishers(*names, levels):
    """Processes that finish level after level, and name each once it is recorded."""
    children = [
        subprocess.Popen(
            [sys.executable, "-c", FINISHER, name, str(levels)],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for name in names
    ]
    assert all(child.stdout.readline() == "ready\n" for child in children)
    for child in children:
        print(file=child.stdin, flush=True)
    return children


@pytest.mark.parametrize("source", ["fresh", "version-1"])
def test_everything_comes_back(source, stage, user_folder):
    fill(stage) if source == "fresh" else shutil.copytree(SAMPLES / source, user_folder)
    progress = Progress()
    assert progress.settings == Settings(volume=0.25, theme="light")
    assert progress.stars("sample") == Stars(True, True, True)
    assert progress.best(stage).seconds == 4.5
    assert result_of(progress.ghost(stage)).moves == BEST
    save = progress.unfinished.latest()
    run = result_of(progress.unfinished.resume(save))
    assert (save.title, run.seconds, run.moves, run.hints) == ("Sample", 2.5, "SS.", 1)
    assert (run.stage.rules, run.stage.name, run.stage.campaign) == (stage.rules, "sample", True)
    assert progress.take_notices() == []


def test_a_worse_run_takes_nothing_away(stage):
    progress = Progress()
    assert not progress.record(played(stage, "SS"))
    assert progress.record(played(stage, SLOW))
    assert progress.record(played(stage, BEST))
    assert not progress.record(played(stage, SLOW))
    assert (Progress().best(stage).moves, Progress().stars("sample").total) == (BEST, 3)


def test_a_redrawn_level_keeps_its_stars_and_has_no_stale_ghost(stage):
    fill(stage)
    redrawn = stage_of(LEVEL.replace("~", "."), name="sample")
    assert Progress().stars(redrawn.key).total == 3
    assert Progress().best(redrawn) is Progress().unfinished.of(redrawn) is None


def test_only_the_newest_half_done_saves_are_kept_and_any_from_a_newer_version():
    progress = Progress()
    folder = progress.folder / "unfinished"
    folder.mkdir(parents=True)
    (newer := folder / "abc.json").write_text('{"version": 99}')
    os.utime(newer, (0, 0))
    runs = [played("S." + "." * number + "E", "E") for number in range(MOST_SAVES + 2)]
    for number, run in enumerate(runs, 1):
        result_of(progress.unfinished.keep(run))
        for path in folder.glob(f"{run.stage.fingerprint}.*"):
            os.utime(path, (number, number))
    kept = {path.name for path in folder.iterdir()} - {newer.name}
    assert kept == {run.stage.fingerprint + end for run in runs[2:] for end in (".json", ".tiles")}
    assert newer.exists()


def test_a_stage_that_is_left_stays_open_until_its_win_is_judged():
    stage, progress = (
        result_of(prepare_stage(maze_of("rival: dfs\nrival-speed: 0.5\nS..E"))),
        Progress(),
    )
    progress.record(played(stage, "EEE"))
    progress.release(stage)
    assert Progress().stars(stage.key) == (True, False, False)
    run_jobs(progress.jobs(), 5)
    assert Progress().stars(stage.key).total == 3 and not progress.jobs()


def test_finishing_clears_the_half_done_save(stage):
    progress = fill(stage)
    progress.record(played(stage, SLOW))
    assert list((progress.folder / "unfinished").glob("*.json")) == []


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(mazes())
def test_a_save_holds_the_maze_itself(maze):
    run = Run(result_of(prepare_stage(maze, Rules())))
    if run.play(Move.WAIT):
        result_of(Progress().unfinished.keep(run))
        saves = Progress().unfinished
        again = result_of(saves.resume(saves.of(run.stage))).stage.maze
        assert (again.exits, again.start, again.goals) == (maze.exits, maze.start, maze.goals)


def test_two_windows_keep_each_other_s_settings_and_see_each_other_s_stars(stage):
    first, second = Progress(), Progress()
    assert first.stars("sample").total == 0
    first.change_settings(muted=True)
    second.change_settings(text_scale=1.5)
    second.record(played(stage, BEST))
    first.refresh()
    assert first.stars("sample").total == 3
    assert Progress().settings == Settings(muted=True, text_scale=1.5)


def test_a_save_survives_another_window_finishing_the_level_in_the_middle_of_it(stage):
    first, second = Progress(), Progress()
    result_of(first.unfinished.keep(played(stage, "S")))
    write = first._store.write

    def write_late(*args):
        second.unfinished.discard(stage)
        return write(*args)

    first._store.write = write_late
    result_of(first.unfinished.keep(played(stage, "SS")))
    assert result_of(second.unfinished.resume(second.unfinished.latest())).moves == "SS"


def test_tiles_with_no_save_go_once_they_are_old(stage):
    progress = fill(stage)
    progress.unfinished.discard(stage)
    (tiles,) = progress.folder.rglob("*.tiles")
    os.utime(tiles, (0, 0))
    result_of(progress.unfinished.keep(played(stage_of("S..E"), "E")))
    assert not tiles.exists()
    assert len(list(progress.folder.rglob("*.tiles"))) == 1


def test_two_processes_at_once_lose_nothing():
    for child in finishers("slow", "quick", levels=25):
        child.communicate()
        assert child.returncode == 0
    progress = Progress()
    for name, stars in (("slow", 1), ("quick", 3), ("both", 3)):
        assert [progress.stars(f"{name}-{n}").total for n in range(25)] == [stars] * 25
    assert progress.take_notices() == []


def test_a_kill_at_any_moment_loses_no_finished_level():
    rng, finished = random.Random(1), []
    for child in finishers(*"abcdef", levels=10_000):
        with child:
            finished.append(child.stdout.readline().strip())
            time.sleep(rng.random() / 50)
            child.kill()
            # Not `communicate`, which skips what `readline` has buffered and so may cut a name.
            finished += child.stdout.read().split("\n")[:-1]
    progress = Progress()
    assert [name for name in finished if progress.stars(name).total != 3] == []
    if save := progress.unfinished.latest():
        assert result_of(progress.unfinished.resume(save)).moves == "E"
    assert progress.take_notices() == []


WRONG_KINDS = b'{"version": 1, "volume": "loud", "stars": 3}'


@pytest.mark.parametrize(
    "damage", [b"", b'{"version": 1, "vol', b"\xff\x00\x9c", b"[]", b"{}", WRONG_KINDS, b"[" * 9999]
)
def test_a_damaged_file_is_set_aside_and_the_player_told(damage, stage, user_folder):
    for path in fill(stage).folder.rglob("*.json"):
        path.write_bytes(damage)
    notices = fill(stage).take_notices()
    aside = list(user_folder.rglob("*.damaged-*"))
    assert [path.read_bytes() for path in aside] == [damage] * 3
    assert all(any(path.name in notice for notice in notices) for path in aside)
    assert Progress().stars("sample").total == 3


def test_a_file_damaged_while_the_game_runs_is_not_overwritten():
    progress = Progress()
    progress.change_settings(muted=True)
    (progress.folder / "settings.json").write_text("oops")
    progress.change_settings(volume=1)
    assert [path.read_text() for path in progress.folder.glob("*.damaged-*")] == ["oops"]
    assert Progress().settings == Settings(volume=1, muted=True)


@pytest.mark.parametrize(
    ("pattern", "old", "new"),
    [("*.tiles", b"x", b"y"), ("*.json", b"SS.", b"NN."), ("*.json", b"3,1", b"2,2")],
)
def test_a_save_that_does_not_add_up_is_set_aside(pattern, old, new, stage):
    progress = fill(stage)
    (path,) = (progress.folder / "unfinished").glob(pattern)
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(MazeError, match="damaged"):
        result_of(progress.unfinished.resume(progress.unfinished.latest()))
    assert progress.unfinished.latest() is None
    assert "set aside" in progress.take_notices()[0]


def test_a_save_whose_moves_fit_another_maze_is_not_resumed_on_it(stage):
    """Its files are sound and its moves can be made, so only the fingerprint tells."""
    progress = fill(stage)
    (path,) = (progress.folder / "unfinished").glob("*.tiles")
    other = maze_of(LEVEL.replace("~", "."))
    path.write_bytes(result_of(pack_tiles(other.tiles)))
    with pytest.raises(MazeError, match="damaged"):
        result_of(progress.unfinished.resume(progress.unfinished.latest()))


@pytest.mark.parametrize("seconds", ["NaN", "Infinity", "-1.0"])
def test_a_time_that_is_no_time_is_damage(seconds, stage):
    (path,) = (fill(stage).folder / "runs").rglob("*.json")
    path.write_text(path.read_text().replace("4.5", seconds))
    assert Progress().best(stage) is None


def test_a_best_run_that_does_not_replay_gives_way_to_the_next(stage):
    Progress().record(played(stage, SLOW))
    for path in (fill(stage).folder / "runs").rglob("*.json"):
        path.write_text(path.read_text().replace(BEST, "NNN"))
    assert result_of(Progress().ghost(stage)).moves == SLOW


def test_files_from_a_newer_version_are_left_alone(stage, user_folder):
    for path in fill(stage).folder.rglob("*.json"):
        path.write_text(json.dumps({"version": 2, "volume": {"music": 3}}))
    before = contents(user_folder)
    progress = fill(stage)
    progress.unfinished.discard(stage)
    assert before.items() <= contents(user_folder).items()
    assert progress.settings.volume == 0.25
    assert ["newer" in notice for notice in progress.take_notices()] == [True]


@pytest.mark.parametrize("obstacle", ["a file in its place", "read-only"])
def test_a_folder_that_cannot_be_written_does_not_stop_play(
    obstacle, stage, user_folder, monkeypatch
):
    if obstacle == "read-only":
        user_folder.mkdir(mode=0o555)
        if os.access(user_folder, os.W_OK):  # root and Windows ignore the mode

            def refuse(*args, **kwargs):
                raise OSError(errno.EROFS, os.strerror(errno.EROFS))

            monkeypatch.setattr(os, "mkdir", refuse)
    else:
        user_folder.write_text("")
    progress = fill(stage)
    progress.refresh()
    assert (progress.stars("sample").total, progress.settings.volume) == (3, 0.25)
    assert result_of(progress.ghost(stage)).moves == BEST
    assert "can't be saved" in progress.take_notices()[0]


def test_a_result_that_could_not_be_saved_is_saved_with_the_next(stage, user_folder):
    user_folder.write_text("")
    progress = fill(stage)
    user_folder.unlink()
    progress.record(played(stage, SLOW))
    assert Progress().stars("sample").total == 3


def test_settings_edited_by_hand():
    path = Progress().folder / "settings.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"version": 1, "volume": 80, "text_scale": 2}', encoding="utf-8-sig")
    assert Progress().settings == Settings(volume=1, text_scale=2)
