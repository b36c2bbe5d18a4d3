"""The Learn screen, driven by posted events."""

import os
from textwrap import dedent

import pygame
import pytest

from game.draw.canvas import Canvas
from game.draw.theme import DARK, Font
from game.formats import Reading, load, read
from game.generators import Recipe, generate
from game.machine import Status
from game.search import SOLVERS
from game.window.screens.learn.frontier import FrontierList
from game.window.screens.learn.steps import StepsPage
from tests.mazes import CASES

THREE_FLOORS = str(CASES / "three-floors.txt")


def learn(driver, reading=None, *keys):
    driver.app.go("learn", reading)
    driver.frames(3)
    driver.press(*keys)
    driver.frames(3)
    return driver.screen


def drawn(picture):
    return read(dedent(picture).strip("\n"))


def on_board(driver, row, col):
    driver.window.draw()
    viewport = driver.screen.session.viewport
    rect = viewport.rect
    _, _, tile, left, top = viewport.camera.frame(rect)
    return rect.x + left + (col + 0.5) * tile, rect.y + top + (row + 0.5) * tile


def in_list(driver, name, row, height=30):
    driver.window.draw()
    rect = driver.app.controls.named(name).rect
    return rect.centerx, rect.y + (row + 0.4) * height


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


def test_it_opens_paused_at_the_start_of_maze_4(driver):
    screen = learn(driver)
    driver.frames(20, 0.1)
    assert screen.session.maze.title == load("maze4").maze.title
    assert (screen.session.solver.name, screen.session.moment.step) == ("dfs", 0)
    assert not driver.app.dirty


@pytest.mark.parametrize("key", "123456789")
def test_going_back_and_then_forward_gives_the_very_same_picture(driver, key):
    learn(driver, load(THREE_FLOORS), key)
    driver.until(lambda: driver.screen.session.search.status is not Status.RUNNING)
    driver.press(*["right"] * 7)
    before = pixels(driver)
    driver.press("end")
    assert pixels(driver) != before
    driver.press("home", *["right"] * 8, "left")
    assert pixels(driver) == before


def test_a_row_lights_its_cell_on_its_floor(driver):
    screen = learn(driver, load(THREE_FLOORS), "end")
    assert screen.session.viewport.layer == 2
    driver.hover(in_list(driver, "frontier", 5))
    driver.frames()
    assert screen.session.maze.position(screen.page.inspected) == (1, 1, 3)
    assert screen.session.viewport.layer == 1


def test_a_cell_lights_its_row_however_far_down(driver, monkeypatch):
    screen = learn(driver, drawn("S" + "." * 38 + "E"), "end")
    rows = []
    monkeypatch.setattr(
        FrontierList, "_draw_sides", lambda self, _, entry: rows.append((entry.state, self.lit))
    )
    driver.hover(on_board(driver, 0, 2))
    assert (2, 2) in rows
    assert screen.page.scroll.top > 20


def test_a_cell_shows_its_parent_depth_and_priorities(driver):
    screen = learn(driver, load(str(CASES / "mud.txt")), "3", "right", "right")
    facts = screen.page.inspector._facts(
        screen.session.moment, *[screen.session.maze.cell((1, 2))] * 2
    )
    assert [f"{name} {value}" for value, name in facts] == [
        "parent (1,1)",
        "depth 1",
        "g 4",
        "h 5",
        "f 9",
    ]


def test_a_lane_opens_at_its_step_and_the_race_goes_on_afterwards(driver):
    driver.app.go("race", load("maze4"))
    race = driver.screen
    driver.press("home", *["right"] * 9, "2")
    assert (driver.screen.session.solver.name, driver.screen.session.moment.step) == ("bfs", 9)
    driver.press("3", "esc", "end")
    driver.until(lambda: race.results)
    assert [standing.verdict for standing in race.results.standings] == ["+2", "optimal", "optimal"]


def test_the_solver_and_the_order_are_chosen_by_mouse(driver):
    screen = learn(driver, load("maze2"))
    for target in "solver", "Recursive", "N E S W", "South", "Use this order":
        driver.click(target)
    driver.press("end")
    driver.until(lambda: screen.session.moment.route)
    assert (screen.session.solver.name, screen.session.moment.route.moves) == ("recursive", 10)


def test_saving_a_users_solver_starts_it_again(driver, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("def solve(maze):\n    return 1 / 0\n")
    session = learn(driver, drawn("SE")).session
    driver.drop_solver(file)
    driver.until(lambda: session.search.gave_up)
    assert "ZeroDivisionError" in session.search.gave_up
    file.write_text("def solve(maze):\n    return [maze.start, *maze.neighbors(maze.start)]\n")
    os.utime(file, (1, 1))
    driver.until(lambda: session.search.route)


FORK = """
    #######
    #...#.#
    #S#...#
    ###.#E#
    #######
"""


def test_forced_steps_are_played_and_a_right_guess_scores(driver):
    page = learn(driver, drawn(FORK), "p").page
    driver.until(lambda: page.asking)
    assert page.session.maze.position(page.session.moment.current) == (2, 3)
    driver.click(on_board(driver, 2, 4))
    driver.until(lambda: page.asking)
    assert page.session.maze.position(page.session.moment.current) == (2, 5)
    assert page.score[:2] == (1, 1)


def test_a_miss_stays_with_its_reason_until_the_user_goes_on(driver):
    page = learn(driver, drawn(FORK), "p").page
    driver.until(lambda: page.asking)
    step = page.session.moment.step
    driver.click(on_board(driver, 3, 3))
    driver.frames(20, 0.1)
    assert "east comes sooner" in page.answer.reason
    assert (page.session.moment.step, page.score[:2]) == (step, (0, 1))
    driver.click("Go on")
    assert page.session.moment.step > step


def test_the_question_looks_the_same_whatever_the_answer(driver):
    """Two orders give two answers at the same fork. Only the order's letters may differ."""
    pictures = []
    for first in "East", "South":
        page = learn(driver, drawn(FORK)).page
        driver.press("esc" if page.name == "Predict" else "home", "d")
        driver.click(first)
        driver.click("Use this order")
        driver.press("p")
        driver.until(lambda: driver.screen.page.asking and not driver.app.dirty)
        driver.hover((0, 0))
        driver.frames(5, 0.1)
        picture, controls = driver.picture(), driver.app.controls
        code = controls.named("frontier").rect.move_to(y=60, height=250)
        parts = controls.named("board").rect, code
        pictures.append([pygame.image.tobytes(picture.subsurface(part), "RGB") for part in parts])
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("key", "123")
def test_a_whole_round_by_keyboard_across_floors(driver, key):
    page = learn(driver, load(THREE_FLOORS), key, "p").page
    session = page.session
    while True:
        driver.until(lambda: page.asking or session.moment.route)
        if session.moment.route:
            break
        while page.cursor != session.search.record.stood_on(0).tolist()[session.moment.step + 1]:
            driver.press("down")
        driver.press("enter")
    assert page.score.right == page.score.asked > 0


def test_a_click_on_the_stairs_underfoot_takes_them(driver):
    picture = """
        layer 0
        S<.
        layer 1
        E>#
    """
    page = learn(driver, drawn(picture), "p").page
    driver.until(lambda: page.asking)
    driver.click(on_board(driver, 0, 1))
    assert page.session.maze.position(page.answer.cell) == (1, 0, 1)


def test_a_solver_with_no_frontier_cant_be_predicted(driver):
    screen = learn(driver, None, str(list(SOLVERS).index("wall-follower") + 1), "p")
    assert isinstance(screen.page, StepsPage)
    assert "Predict needs" in driver.message


def test_routes_are_paged_and_sorted(driver):
    page = learn(driver, load(str(CASES / "open-4x4.txt")), "a").page
    driver.until(lambda: page.status == "All 184 routes")
    driver.press("right", "right")
    assert page.route is page.listing.routes[2]
    driver.click("By turns")
    turns = [route.turns.total for _, route in page.rows]
    assert (turns, page.route.turns.total) == (sorted(turns), 1)
    driver.click("By length")
    driver.press("end")
    assert page.route.moves == 14
    driver.click(in_list(driver, "routes", 0, 28))
    assert page.route is page.rows[page.scroll.top][1]


def test_a_cut_list_says_so_can_go_on_and_still_shows_the_best(driver):
    page = learn(driver, Reading(generate(Recipe(9, 9, density=0))), "a").page
    driver.until(lambda: page.status == "The first 1,000 routes; there are more")
    driver.click("Straightest")
    assert page.route.turns.total == 1
    driver.click("List more")
    driver.until(lambda: len(page.rows) == 2000)


def test_no_route_is_said_plainly(driver):
    page = learn(driver, load("maze3"), "a", "right", "s", "end").page
    assert (page.status, page.route) == ("No route exists", None)


def test_the_board_stays_put_from_page_to_page(driver):
    learn(driver)
    corner = on_board(driver, 9, 9)
    for key in "pa":
        driver.press(key)
        assert on_board(driver, 9, 9) == corner


def test_predict_doesnt_ask_what_the_steps_have_just_shown(driver):
    screen = learn(driver, None, "right", "p")
    driver.until(lambda: screen.page.asking)
    assert screen.session.moment.step > 1


def test_predict_zooms_in_on_a_large_maze_and_keeps_the_question_in_sight(driver):
    page = learn(driver, Reading(generate(Recipe(101, 101))), "p").page
    viewport = page.session.viewport
    for _ in range(12):
        driver.until(lambda: page.asking)
        moment = page.session.moment
        answer = moment.record.stood_on(0).tolist()[moment.step + 1]
        driver.click(on_board(driver, *page.session.maze.position(answer)))
    assert page.score.right == 12
    assert viewport.camera.frame(viewport.rect).tile >= 16
    driver.press("esc")
    assert viewport.camera.shows_all(viewport.rect)


def test_a_zoomed_view_goes_after_the_solver_but_can_be_panned(driver):
    session = learn(driver, Reading(generate(Recipe(41, 41))), *["ctrl++"] * 4, "end").session
    driver.until(lambda: session.moment.route)
    assert session.viewport.rect.collidepoint(on_board(driver, 39, 39))
    driver.press(*["ctrl+left"] * 4)
    assert not session.viewport.rect.collidepoint(on_board(driver, 39, 39))


def test_the_end_of_a_search_shows_the_length_of_its_route(driver, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "game.window.screens.learn.steps.draw_facts", lambda *args: shown.extend(args[2])
    )
    learn(driver, load("maze2"), "2", "end")
    assert shown[:2] == [("11", "cells on the route"), ("10", "moves")]


@pytest.mark.parametrize("key", "68")
def test_a_long_name_fits_its_button_among_the_scores(driver, key):
    solver = learn(driver, None, key, "p").session.solver
    label = f"{solver.label}   –"
    driver.window.draw()
    canvas = Canvas(driver.picture(), DARK)
    assert driver.app.controls.named(label).rect.w >= canvas.width(label, Font.LABEL) + 16


def test_learn_waits_where_it_was_left_for_another_tab(driver):
    driver.press("ctrl+3", "3", "right", "right")
    driver.until(lambda: driver.screen.session.playback.step == 2)
    solver = driver.screen.session.solver
    driver.press("ctrl+2", "ctrl+3")
    driver.until(lambda: driver.screen.session.playback.step == 2)
    assert driver.screen.session.solver is solver
    assert solver.name == "astar"
