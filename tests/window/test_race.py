import math
from itertools import pairwise

import pygame
import pytest

from game.formats import Reading, load
from game.generators import Recipe, generate
from game.maze import parse_order
from game.search import SOLVERS, Moment
from game.window.widgets.following import followed_layer


def race(driver, level):
    driver.app.go("race", load(level))
    driver.press("space")  # past the countdown
    return driver.screen


def finished(driver, level):
    screen = race(driver, level)
    driver.press("end")
    driver.until(lambda: screen.results)
    return screen


def names(standings):
    return [standing.lane.solver.name for standing in standings]


def test_one_click_on_the_home_screen_starts_a_race(driver):
    driver.click("Watch a race")
    driver.frames(25, 0.1)
    steps = {moment.step for moment in driver.screen.playback.frame(animated=False).moments}
    assert len(steps) == 1
    assert steps.pop() > 0


@pytest.mark.parametrize(
    ("level", "winner"),
    [("dfs-gets-lucky", "dfs"), ("bfs-wades-in", "bfs"), ("astar-sees-ahead", "astar")],
)
def test_each_agent_wins_its_showcase(driver, level, winner):
    assert names(finished(driver, level).results.first) == [winner]


def test_a_showcase_goes_as_its_title_says_whatever_was_chosen_before(driver):
    driver.app.set_race([SOLVERS["greedy"]], parse_order("WSEN"))
    driver.click("DFS gets lucky")
    driver.press("end")
    driver.until(lambda: driver.screen.results)
    assert [(s.label, s.counts.steps) for s in driver.screen.results.first] == [("DFS", 115)]


@pytest.mark.parametrize(
    ("racers", "billing"),
    [
        ("dfs bfs astar", "DFS, BFS and A*, side by side"),
        ("greedy", "Greedy, on its own"),
        ("dfs bidirectional wall-follower", "3 solvers, side by side"),
    ],
)
def test_the_home_screen_names_those_who_would_race(driver, written, racers, billing):
    driver.app.set_race([SOLVERS[name] for name in racers.split()])
    assert billing in written()


def test_mud_fools_bfs(driver):
    _, bfs, astar = finished(driver, "mud-fools-bfs").results.standings
    assert bfs.lane.route.moves < astar.lane.route.moves
    assert (bfs.verdict, astar.verdict) == ("+79", "optimal")


def test_with_no_solution_nobody_wins(driver):
    results = finished(driver, "maze3").results
    assert (results.first, results.optimum) == ([], None)


def test_a_step_back_and_forward_gives_the_same_picture(driver):
    screen = race(driver, "three-ways")
    driver.frames(20, 0.1)
    driver.press("space")
    step, before = screen.playback.step, pygame.image.tobytes(driver.picture(), "RGB")
    driver.press("left")
    assert screen.playback.step == step - 1
    assert pygame.image.tobytes(driver.picture(), "RGB") != before
    driver.press("right")
    assert pygame.image.tobytes(driver.picture(), "RGB") == before


def test_speed_runs_from_one_step_a_second_to_no_limit(driver):
    playback = race(driver, "three-ways").playback
    driver.press(*["-"] * 20, "r")
    driver.frames(29, 0.1)
    assert (playback.speed, playback.step) == (1, 3)
    driver.press(*["+"] * 20)
    assert playback.speed == math.inf
    assert playback.at_end


def test_the_timeline_scrubs(driver):
    screen = finished(driver, "three-ways")
    driver.click("timeline")
    assert screen.playback.step == pytest.approx(screen.race.steps / 2, abs=1)
    assert screen.results is None


def test_a_paused_race_is_not_drawn_again(driver, monkeypatch):
    finished(driver, "three-ways")
    driver.frames(20, 0.1)
    draws = []
    monkeypatch.setattr(driver.window, "draw", lambda: draws.append(1))
    driver.frames(10)
    assert not draws


def test_floors_by_key_by_click_and_by_following(driver):
    viewport = finished(driver, "three-floors").viewport
    assert (viewport.layer, viewport.following) == (2, True)
    driver.press("pgdn")
    assert (viewport.layer, viewport.following) == (1, False)
    driver.click("floor minus")
    assert viewport.layer == 0
    driver.press("f")
    assert viewport.layer == 2


def test_at_speed_a_lane_changes_floor_less_often_than_its_queue(driver):
    bfs = finished(driver, "three-floors").race.lanes[1]

    def changes(speed):
        layers = [followed_layer(Moment(bfs, step), speed) for step in range(bfs.steps)]
        return sum(a != b for a, b in pairwise(layers))

    assert changes(30) <= bfs.steps / 20 < changes(0)


def test_the_wheel_zooms_in_on_the_cell_under_the_mouse(driver):
    driver.app.go("race", Reading(generate(Recipe(201, 201))))
    viewport = driver.screen.viewport
    driver.press("right")
    rect = viewport.rect
    point = rect.centerx - 40, rect.centery + 30

    def column():
        frame = viewport.camera.frame(rect)
        return (point[0] - rect.x - frame.left) / frame.tile

    before = column()
    driver.wheel(point, 10)
    assert viewport.camera.frame(rect).tile > 10
    assert column() == pytest.approx(before, abs=0.5)
    driver.drag(point, (point[0] - 5 * viewport.camera.frame(rect).tile, point[1]))
    assert column() == pytest.approx(before + 5, abs=0.5)
    driver.press("0")
    assert viewport.camera.shows_all(rect)


def test_picking_the_winner_starts_the_race(driver):
    screen = race(driver, "dfs-gets-lucky")
    driver.press("p")
    driver.frames(5, 0.1)
    assert screen.playback.step == 0
    driver.click("Pick DFS (1)")
    assert (screen.pick.lane, screen.playback.running) == (0, True)


def test_a_race_takes_one_to_six_solvers(driver):
    screen = race(driver, "maze4")
    driver.press("c")
    for name in ("dijkstra", "greedy", "bidirectional", "recursive"):
        driver.click(SOLVERS[name].label)
    assert "up to 6" in driver.message
    driver.press("enter")
    assert len(screen.race.lanes) == 6
    driver.press("c")
    for lane in screen.race.lanes[1:]:
        driver.click(lane.solver.label)
    driver.press("enter")
    assert [lane.solver.name for lane in screen.race.lanes] == ["dfs"]


def test_the_order_of_directions_changes_the_route(driver):
    screen = finished(driver, "maze2")
    assert screen.race.lanes[0].route.moves == 14
    driver.press("d")
    driver.click("South")
    driver.press("enter", "end")
    driver.until(lambda: screen.results)
    assert screen.race.lanes[0].route.moves == 10
    assert screen.caption.endswith("order S N E W")


def test_a_dropped_solver_gets_a_lane_and_saving_it_restarts_the_race(driver, tmp_path):
    race(driver, "maze1")
    mine = tmp_path / "mine.py"
    mine.write_text("def solve(maze):\n    return 1 / 0\n")
    driver.drop_solver(mine)
    screen = driver.screen
    driver.until(lambda: screen.results)
    assert "line 2" in screen.race.lanes[3].gave_up
    mine.write_text("def solve(maze):\n\n\n    return [][0]\n")
    driver.until(lambda: screen.results and "line 4" in screen.race.lanes[3].gave_up)


def test_coming_back_from_another_tab_the_race_waits_where_it_was(driver):
    race(driver, "three-ways")
    driver.press("+", "home", *["right"] * 5)
    speed = driver.screen.playback.speed
    driver.press("ctrl+3", "ctrl+2")
    driver.frames(5, 0.1)
    assert (driver.screen.playback.step, driver.screen.playback.speed) == (5, speed)


def test_a_lane_follows_dfs_exactly(driver):
    dfs = finished(driver, "three-floors").race.lanes[0]
    for step in range(dfs.steps):
        moment = Moment(dfs, step)
        assert followed_layer(moment, 30) == dfs.maze.locate(moment.current)[0]
