import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

from game.draw.race import RaceView
from game.draw.theme import DARK, LIGHT
from game.export import film as filming
from game.export.film import film, playheads
from game.export.gif import Gif, palette_for
from game.formats import load, read
from game.generators import Recipe, generate
from game.machine import Status, finish, result_of
from game.search import SOLVERS, Race
from tests.mazes import CASES


def race_on(maze, names="dfs bfs astar"):
    return Race(maze, [SOLVERS[name] for name in names.split()])


def frames_of(data):
    """Each frame's pixels and milliseconds."""
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return [(np.asarray(frame.convert("RGB")), frame.info["duration"]) for frame in frames]


def share_of(pixels, colour):
    return (abs(pixels.astype(int) - colour).max(axis=2) <= 4).mean()


def test_frames_read_back_as_they_were_drawn():
    colours = [(0, 0, 0), (252, 0, 0), (0, 0, 252)]
    first = np.array(colours, np.uint8)[np.random.default_rng(0).integers(3, size=(20, 30))]
    second = first.copy()
    second[5:9, 10:20] = colours[1]
    gif = Gif((30, 20), colours)
    drawn = [(first, 100), (second, 60), (second, 500), (first, 60)]
    for pixels, milliseconds in drawn:
        result_of(gif.add(Image.fromarray(pixels), milliseconds))
    back = frames_of(gif.contents())
    assert [(pixels.tolist(), ms) for pixels, ms in back] == [(p.tolist(), ms) for p, ms in drawn]
    assert Image.open(io.BytesIO(gif.contents())).info["loop"] == 0


def test_the_palette_has_the_racers_colours_and_those_of_the_pictures():
    agents, sample = list(DARK.agents.values())[:6], Image.new("RGB", (30, 30), (10, 200, 90))
    colours = result_of(palette_for(DARK, agents, [sample]))
    assert {*agents, DARK.gold, DARK.panel, DARK.text, (10, 200, 90)} <= set(colours)


def test_a_film_runs_from_the_start_to_the_finish_and_stays_there():
    job = film(race_on(load("maze1").maze), "Maze 1", DARK)
    shares = []
    while job.status is Status.RUNNING:
        job.advance(1)
        shares.append(job.progress)
    assert shares == sorted(shares)
    assert len(set(shares)) > 20
    (first, _), *_, (last, hold) = frames_of(job.result())
    assert first.shape == (720, 1280, 3)
    assert share_of(first, DARK.gold) < 0.001 < 0.01 < share_of(last, DARK.gold)
    assert hold >= 3000


def test_a_long_race_is_no_long_film_and_an_early_finish_gets_its_time():
    race = finish(race_on(generate(Recipe(201, 201, seed=1))))
    steps, soonest = playheads(race), min(lane.steps for lane in race.lanes)
    assert soonest < race.steps / 4
    assert len(steps) == 150
    assert steps == sorted(steps)
    assert sum(step < soonest for step in steps) >= 25


def test_a_busy_film_drops_frames_but_keeps_its_length(monkeypatch):
    def shoot():
        return frames_of(finish(film(race_on(load("maze3").maze), "", DARK)).result())

    whole = shoot()
    monkeypatch.setattr(filming, "MOST_BYTES", 100_000)
    thinned = shoot()
    assert len(thinned) < len(whole) / 2
    assert sum(ms for _, ms in thinned) == sum(ms for _, ms in whole)
    assert (thinned[-1][0] == whole[-1][0]).all()


@pytest.mark.parametrize(
    ("maze", "names"),
    [
        (load(str(CASES / "three-floors.txt")).maze, "bfs"),
        (generate(Recipe(5, 5, 7)), "astar"),
        (load("maze3").maze, "dfs bfs astar greedy wall-follower dead-end-filling"),
        (read("S.E").maze.with_ends(goals=[0]), "wall-follower"),
    ],
)
def test_floors_failures_and_a_race_of_no_steps_are_filmed(monkeypatch, maze, names):
    monkeypatch.setattr(filming, "_LONGEST_RACE", 240)
    frames = frames_of(finish(film(race_on(maze, names), "", LIGHT)).result())
    assert share_of(frames[-1][0], LIGHT.agent(names.split()[0])) > 0


@pytest.mark.parametrize("level", ["three-floors", "maze3", "alcove"])
def test_each_view_gives_a_film_of_its_own(monkeypatch, level):
    for name in ("_LONGEST_RACE", "_TRACE_FRAMES", "_MOST_RUN_FRAMES"):
        monkeypatch.setattr(filming, name, 120 if name == "_LONGEST_RACE" else 1)
    reading = load(level)
    films = [finish(film(race_on(reading.maze), "", DARK, view, reading)) for view in RaceView]
    lanes, arena, tower = (frames_of(job.result())[-1][0] for job in films)
    assert (lanes != arena).mean() > 0.1 < (arena != tower).mean()
