"""The three views of a race, and what they share: standings, countdown, finish and picks."""

import pygame
import pytest

from game.draw.canvas import Canvas
from game.draw.race import RaceView
from game.draw.race.in_tower import KeptFloors
from game.draw.theme import DARK, LIGHT, Font
from game.draw.themed_board import ThemedBoard
from game.formats import Reading, load
from game.generators import Recipe, generate
from game.machine import finish, result_of
from game.maze import floor_name
from game.play import Progress
from game.play.campaign import Campaign, campaign_stage
from game.search import SOLVERS, Search, solver_called
from game.window.screens.race.kept_panel import KeptPanel
from tests.driver import Driver
from tests.window.test_race import finished, race

in_each_view = pytest.mark.parametrize("view", RaceView)


def at_step(driver, screen, step):
    screen.playback.seek(step)
    driver.until(lambda: screen.playback.standings.steps >= step and screen.playback.step == step)


def test_a_race_opens_in_lanes_and_then_in_the_view_that_was_chosen(driver):
    assert race(driver, "maze4").pane.view == "lanes"
    driver.click("Arena")
    assert race(driver, "maze2").pane.view == "arena"
    driver.press("j")
    assert driver.screen.pane.view == Progress().settings.race_view == "tower"


def test_an_unknown_view_in_the_settings_is_lanes(driver):
    driver.app.progress.change_settings(race_view="hologram")
    assert race(driver, "maze4").pane.view == "lanes"


def test_home_offers_3d_without_changing_the_chosen_view(driver):
    driver.click("3D mazes")
    assert (driver.screen.pane.view, driver.screen.maze.layers) == ("tower", 3)
    driver.press("esc")
    driver.click("Watch a race")
    assert driver.screen.pane.view == "lanes"


def test_home_says_how_far_the_campaign_has_come(driver, written):
    first, second, *_ = Campaign().levels
    stage = result_of(campaign_stage(first))
    driver.click("Play a level")
    driver.until(lambda: hasattr(driver.screen, "live"))
    for letter in result_of(finish(Search(stage.maze, SOLVERS["astar"])).route.spell()):
        driver.press({"N": "up", "E": "right", "S": "down", "W": "left"}[letter])
        driver.frames(3, 0.1)
    driver.frames(20, 0.1)
    driver.app.go("home")
    assert {"Continue playing", f"3 stars · Next is {second.title}"} <= set(written())


def test_home_lists_every_showcase_and_each_brings_its_own_racers(driver, written):
    driver.click("More races…")
    assert "Too bold" in written()
    driver.press("end", "up", "enter")
    assert "IDDFS" in [lane.solver.label for lane in driver.screen.race.lanes]


@pytest.mark.parametrize("key", ["space", "x", "j"])
def test_any_key_skips_the_countdown(driver, written, key):
    driver.app.go("race", load("three-ways"))
    driver.frames(7, 0.1)
    assert driver.screen.playback.step == 0
    assert {"2", "any key skips"} <= set(written())
    driver.press(key)
    driver.frames(2, 0.1)
    assert driver.screen.playback.step > 0


@in_each_view
def test_the_standings_and_the_news_rewind(driver, written, view):
    driver.app.remember(view)
    screen = race(driver, "three-ways")
    at_step(driver, screen, 127)
    assert "A* takes the lead" in written()
    at_step(driver, screen, 60)
    assert "DFS takes the lead" in written()
    assert "A* takes the lead" not in written()


@pytest.mark.parametrize("frames", [9, 10, 11])
def test_once_paused_nothing_on_show_is_kept_from_an_earlier_step(driver, frames):
    driver.app.remember(RaceView.TOWER)
    driver.app.go("race", Reading(generate(Recipe(15, 15, 7, seed=1))))
    driver.press("space")
    driver.frames(frames, 0.02)
    driver.press("space")
    driver.frames(12, 0.1)
    driver.until(lambda: driver.screen.pane.tower.tower.is_sharp)
    paused = pygame.image.tobytes(driver.picture(), "RGB")
    driver.screen.panel, driver.screen.pane.floors = KeptPanel(), KeptFloors()
    assert pygame.image.tobytes(driver.picture(), "RGB") == paused


def test_the_race_does_not_wait_for_the_distances(driver, written, monkeypatch):
    monkeypatch.setattr("game.search.standings.Standings.advance", lambda *_: None)
    screen = race(driver, "three-ways")
    driver.frames(5, 0.1)
    assert screen.playback.step > 10
    assert "Measuring the maze…" in written()
    driver.press("end")
    driver.until(lambda: screen.results)


@pytest.mark.parametrize(("racers", "slows"), [("bfs dijkstra", True), ("dfs junctions", False)])
def test_only_a_close_finish_slows_down(driver, racers, slows):
    driver.app.set_race([SOLVERS[name] for name in racers.split()])
    playback = finished(driver, "three-ways").playback
    playback.seek(playback.standings.finish - 5)
    assert (playback.pace < playback.speed / 3) == slows
    playback.seek(playback.standings.finish)
    assert playback.pace == playback.speed


def test_neck_and_neck_is_what_its_title_says(driver):
    standings = finished(driver, "neck-and-neck").playback.standings
    assert len(finish(standings).changes) > 8
    assert standings.is_close()


def test_a_race_that_runs_long_speeds_up_unless_a_speed_was_chosen(driver):
    screen = finished(driver, "little-memory")
    late = screen.playback.speed
    driver.press("home")
    assert screen.playback.speed < late / 10
    driver.press("+", "end")
    assert screen.playback.speed < late / 4


def test_a_race_with_deepening_shows_each_lanes_memory_as_it_runs(driver, written):
    driver.resize((1024, 600))
    screen = race(driver, "little-memory")
    at_step(driver, screen, 20)
    lines = written()
    assert lines.count("Memory") == 3
    assert str(screen.playback.frame(animated=False).moments[0].counts.remembered) in lines


def test_only_the_winner_has_a_gold_frame(driver):
    finished(driver, "three-ways")
    picture, titles = driver.picture(), (driver.app.controls.named(f"lane {n}") for n in (1, 2, 3))
    above = [[picture.get_at((t.rect.centerx, t.rect.y - n))[:3] for n in range(9)] for t in titles]
    assert [DARK.gold in column for column in above] == [False, False, True]


def test_picks_keep_a_score_and_a_finish_that_was_seen_does_not_count(driver, written):
    def pick(number):
        driver.press(number, "end")
        driver.until(lambda: driver.screen.results)
        return " ".join(written())

    race(driver, "dfs-gets-lucky")
    driver.press("p")
    assert "1 right of 1" in pick("1")
    driver.press("p")
    assert "No score" in pick("1")
    driver.app.go("race", load("three-ways"))
    assert driver.screen.picking
    assert "1 right of 2" in pick("1")


def test_the_score_of_picks_outlasts_the_window_until_it_is_reset(driver):
    race(driver, "dfs-gets-lucky")
    driver.press("p", "1", "end")
    driver.until(lambda: driver.screen.results)
    later = Driver()
    assert not race(later, "three-ways").picking
    later.press("p")
    assert str(later.screen.score) == "Your picks: 1 right of 1."
    later.click("Reset the score")
    assert (Progress().settings.picks_right, Progress().settings.picks_made) == (0, 0)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_each_tool_of_the_bar_is_reached_by_its_name(driver, written, size):
    driver.resize(size)
    race(driver, "maze2")
    assert {"Racers", "Pick"} <= set(written())
    if size[0] == 1024:
        driver.click("More…")
        driver.press("d")
        assert "South" in written()
        driver.press("esc")
        driver.click("More…")
    driver.click("Try it: play this maze yourself" if size[0] == 1024 else "Try it")
    driver.until(lambda: hasattr(driver.screen, "live"))
    assert driver.screen.tab == "play"


@pytest.mark.parametrize("view", ["lanes", "arena"])
@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
@pytest.mark.parametrize("level", ["neck-and-neck", "maze3"])
def test_no_word_of_the_finish_is_cut_short(driver, written, monkeypatch, view, size, level):
    driver.resize(size)
    driver.app.remember(RaceView(view))
    names = "dfs bfs astar greedy dijkstra junctions"
    driver.app.set_race(map(solver_called, names.split()))
    finished(driver, level)
    cut, text = [], Canvas.text

    def note(canvas, line, rect, font=Font.BODY, *args, **options):
        if "…" in line.rstrip("…") or canvas.width(line, font) > rect.w:
            cut.append(line)
        return text(canvas, line, rect, font, *args, **options)

    monkeypatch.setattr(Canvas, "text", note)
    assert {"Memory", "waiting", "in all"} <= set(written())
    assert cut == []


def test_the_floor_in_focus_in_an_open_tower_is_the_leaders(driver):
    driver.app.remember(RaceView.TOWER)
    screen, floors = race(driver, "spire"), set()
    screen.playback.choose_speed(30)
    for _ in range(30):
        driver.frames(1, 0.1)
        driver.window.draw()
        frame = screen.playback.frame(animated=False)
        assert screen.viewport.layer == frame.layer_of(frame.featured)
        floors.add(screen.viewport.layer)
    assert len(floors) > 1


@pytest.mark.parametrize(("width", "has_column"), [(1280, True), (1024, False)])
def test_a_slender_tower_leaves_room_to_list_the_leads(driver, written, width, has_column):
    driver.resize((width, 600))
    driver.app.remember(RaceView.TOWER)
    at_step(driver, race(driver, "spire"), 90)
    assert any(line.endswith(" led") for line in written()) == has_column


def test_the_bar_names_the_floor_that_the_first_lane_shows(driver, written):
    screen = finished(driver, "three-floors")
    screen.playback.seek(0)
    assert [line for line in written() if line in map(floor_name, range(3))] == ["Ground"] * 4


@pytest.mark.parametrize("view", ["arena", "tower"])
def test_a_lit_racer_over_junctions_shows_its_whole_graph(driver, monkeypatch, view):
    floors = set()
    monkeypatch.setattr(
        "game.draw.race.territory.draw_graph", lambda board, *_: floors.add(board.layer)
    )
    driver.app.remember(RaceView(view))
    driver.app.set_race([SOLVERS["junctions"], SOLVERS["bfs"]])
    at_step(driver, race(driver, "three-floors"), 3)
    assert not floors
    driver.press("l")
    assert len(floors) == (3 if view == "tower" else 1)


@pytest.mark.parametrize("view", ["arena", "tower"])
def test_one_racer_can_be_lit(driver, view):
    driver.app.remember(RaceView(view))
    screen = race(driver, "three-floors")
    at_step(driver, screen, 70)
    driver.click("standing of BFS")
    assert screen.lit == 1
    driver.press("l", "l")
    assert screen.lit is None


@pytest.mark.parametrize(("level", "world"), [("crown", "mine"), ("three-ways", None)])
def test_the_arena_has_the_art_of_the_levels_world(driver, level, world):
    driver.app.remember(RaceView.ARENA)
    board = race(driver, level).viewport.board
    assert (board.style.name if isinstance(board, ThemedBoard) else None) == world


@pytest.mark.parametrize("view", ["arena", "tower"])
@pytest.mark.parametrize("reduced", [False, True])
def test_a_level_ends_with_its_winning_run_unless_motion_is_reduced(driver, written, view, reduced):
    driver.app.remember(RaceView(view))
    driver.app.progress.change_settings(reduced_motion=reduced)
    finished(driver, "alcove")
    assert ("A*'s run" in written()) != reduced
    driver.frames(40, 0.1)
    before = pygame.image.tobytes(driver.picture(), "RGB")
    driver.frames(20, 0.1)
    assert (pygame.image.tobytes(driver.picture(), "RGB") == before) == reduced


def test_zoomed_lanes_follow_their_agents_until_the_user_pans(driver):
    driver.app.go("race", Reading(generate(Recipe(101, 101, seed=2))))
    screen, cameras = driver.screen, driver.screen.pane.cameras
    at_step(driver, screen, 0)
    driver.press(*["ctrl++"] * 5)
    at_step(driver, screen, 900)
    rect = screen.viewport.rect

    def shown(lane):
        frame = cameras.follow(lane, rect, (0, 0, 0), 900, False).frame(rect)
        _, row, col = screen.maze.locate(screen.playback.frame(animated=False).moments[lane].cell)
        x, y = frame.left + col * frame.tile, frame.top + row * frame.tile
        return 0 <= x < rect.w and 0 <= y < rect.h

    assert [shown(lane) for lane in range(3)] == [True] * 3
    driver.press("ctrl+right")
    assert not cameras.following
    assert not all(shown(lane) for lane in range(3))


def test_pointing_at_a_count_says_what_it_means(driver, written):
    screen = race(driver, "maze1")
    at_step(driver, screen, 5)
    board = driver.app.controls.named("board").rect
    tips = set()
    for down in range(board.bottom, board.bottom + 40, 10):
        driver.hover((board.x + 20, down))
        tips |= {line for line in written() if line.startswith("Explored: ")}
    assert tips


@pytest.mark.parametrize("theme", [DARK, LIGHT])
def test_each_racer_has_a_colour_of_its_own(theme):
    names = ["ab.py", "dfs", "ba.py", "astar", "astar:weight=1.01", "astar:weight=1.02"]
    colors = [pygame.Vector3(theme.for_racers(names).agent(name)) for name in names]
    assert min(a.distance_to(b) for n, a in enumerate(colors) for b in colors[:n]) > 40
    assert theme.for_racers(names).agent("dfs") == theme.agent("dfs")


@in_each_view
@pytest.mark.parametrize("level", ["second-thoughts", "trapdoor", "maze3"])
def test_every_kind_of_solver_is_drawn_to_the_end(driver, written, view, level):
    driver.app.remember(view)
    screen = race(driver, level)
    names = "jps junctions astar:weight=3 bidirectional wall-follower idastar"
    driver.app.set_race(map(solver_called, names.split()))
    screen.start_again()
    driver.press("right", "right", "right", "l", "end")
    driver.until(lambda: screen.results)
    if level != "maze3":
        assert any("a hand on the wall" in line for line in " ".join(written()).split("."))
