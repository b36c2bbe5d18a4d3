"""Stages for tests, from pictures."""

from game.formats import read
from game.machine import finish, result_of
from game.play import prepare_stage, replay


def maze_of(picture):
    return read("\n".join(line.strip() for line in picture.strip().splitlines()) + "\n").maze


def ready(work):
    """The stage that this work prepares, with its par and its rival worked out."""
    stage = result_of(work)
    finish(stage.finding_par)
    if stage.rival:
        finish(stage.rival)
    return stage


def stage_of(picture, **options):
    return ready(prepare_stage(maze_of(picture), **options))


def played(stage, moves=""):
    """The run of these moves, on a stage or a picture of one."""
    return result_of(replay(stage_of(stage) if isinstance(stage, str) else stage, moves))


def best_run(par):
    return result_of(par.route.spell())
