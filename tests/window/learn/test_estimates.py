"""Learn's part in the lecture on estimates: the slider, g, h and f, the bound, and the towers."""

import os
from colorsys import rgb_to_hsv

import numpy as np
import pytest

from game.classroom.running.lookup import solver_estimating_by
from game.draw.canvas import Canvas
from game.draw.held_floors import HeldFloors
from game.formats import load, read
from game.generators import Recipe, generate
from game.machine import Status, finish
from game.search import SOLVERS, Moment, Search, solver_called
from game.search.lessons.lesson import narrate
from game.window.screens.learn.board import BoardKind
from game.window.screens.learn.dials import WeightSlider


def learn(driver, level, solver=None, *keys):
    driver.app.go("learn", load(level) if isinstance(level, str) else level)
    if solver:
        driver.screen.use(solver_called(solver))
    driver.frames(3)
    driver.press(*keys)
    settle(driver)
    return driver.screen.session


def settle(driver):
    driver.until(lambda: not any(job.pending for job in driver.screen.jobs()))


def test_the_slider_runs_from_dijkstra_through_astar_to_greedy(driver):
    session, seen = learn(driver, "too-bold", "dijkstra", "end"), {}
    for _ in range(14):
        seen[session.solver.name] = session.moment.counts.explored, session.moment.route.cost
        driver.press("w")
        settle(driver)
    assert len(seen) == 13
    assert [seen[name] for name in ("dijkstra", "astar", "astar:weight=2", "greedy")] == [
        (245, 29),
        (139, 29),
        (96, 35),
        (53, 35),
    ]


def test_a_drag_to_dijkstra_and_back_keeps_the_other_options(driver):
    session = learn(driver, "too-bold", "astar:heuristic=euclidean:ties=fifo")
    x, y = driver.place("weight")
    driver.drag((x, y), (x, 2000))
    assert session.solver.name == "dijkstra:ties=fifo"
    driver.press(*"wwwww")
    assert session.solver.name == "astar:heuristic=euclidean:ties=fifo"


def test_a_row_that_is_pointed_at_does_not_outlive_its_search(driver):
    session = learn(driver, "crown", "dijkstra", "end")
    driver.hover("frontier")
    driver.press("w")
    driver.window.draw()
    assert session.solver.name == "astar:weight=0.25"


def test_an_overestimate_is_told_and_marked(driver, written):
    session = learn(driver, "too-bold", "astar:weight=2", "end")
    assert session.maze.cell((4, 8)) in session.moment.waiting
    assert "36 > 22" in written()
    assert "costs only 29. The estimate is too high: at (4,8)" in " ".join(written())
    learn(driver, "too-bold", "astar", "end")
    assert "too high" not in " ".join(written())


@pytest.mark.parametrize(
    ("keys", "numbers"),
    [("g", [0, 1, 5, 6]), ("gg", [3, 2, 1, 0]), ("ggg", [3, 3, 6, 6])],
)
def test_cells_show_g_h_or_f(driver, monkeypatch, keys, numbers):
    shown = []
    monkeypatch.setattr(
        "game.window.screens.learn.values.draw_numbers", lambda *given: shown.append(given[2])
    )
    learn(driver, read("S.~E"), "astar", "end", *keys)
    driver.window.draw()
    assert shown[-1][~np.isnan(shown[-1])].tolist() == numbers


def test_contours_stand_in_where_numbers_would_not_fit(driver):
    room = read("S" + "." * 59 + "\n" + ("." * 60 + "\n") * 58 + "." * 59 + "E")
    learn(driver, room, "astar", "g", "g")
    driver.window.draw()
    assert driver.screen.page.values.span == (0, 118)


def test_a_dropped_estimate_steps_in_learn_and_reloads_on_save(driver, tmp_path):
    path = tmp_path / "guess.py"
    path.write_text("def estimate(cell, goal):\n    return 0\n")
    session = learn(driver, "ties-matter")
    driver.drop_solver(path)
    driver.press("end")
    driver.until(lambda: session.moment.route)
    assert (session.solver.label, session.moment.counts.explored) == ("A* guess.py", 223)
    assert session.solver in driver.app.solvers
    path.write_text("def estimate(cell, goal):\n    return goal[0] - cell[0] + goal[1] - cell[1]\n")
    os.utime(path, (1, 1))
    driver.until(lambda: session.moment.route and session.moment.counts.explored == 31)
    assert Moment(session.search, 1).entry(session.maze.start).h == 30


def test_two_settings_of_astar_are_chosen_for_a_race(driver):
    driver.app.go("race", load("maze4"))
    driver.press("c")
    for name in ("Options of A*", "First in", "Use these", "Start the race"):
        driver.click(name)
    assert [solver.label for solver in driver.app.solvers] == ["DFS", "BFS", "A*", "A* FIFO"]


def test_choosing_jps_turns_the_diagonals_on(driver):
    learn(driver, "ties-matter")
    driver.press("c")
    driver.click("JPS")
    driver.press("end")
    settle(driver)
    session = driver.screen.session
    assert session.solver.name == "jps"
    assert session.moment.route.cost == pytest.approx(6 + 12 * 2**0.5)


def test_deepening_shows_its_bound(driver, written):
    learn(driver, "little-memory", "iddfs", "end")
    lines = written()
    assert [lines[lines.index(name) - 1] for name in ("depth bound", "most held")] == ["28", "29"]


@pytest.mark.parametrize("name", [*SOLVERS, "astar:weight=3:ties=lifo"])
def test_each_solver_can_be_watched_and_predicted_with_diagonals(driver, written, name):
    session = learn(driver, read("diagonal: yes\nS...\n.#..\n....\n..#E"), name, "right", "right")
    assert not [line for line in written() if "41421" in line]
    driver.press("p", "right", "right", "esc", "end")
    settle(driver)
    driver.window.draw()
    assert (session.search.status is Status.GAVE_UP) == (name == "wall-follower")


def test_the_tower_is_offered_only_where_there_are_floors_or_things_to_hold(driver):
    learn(driver, "three-floors", "bfs", "j")
    assert driver.screen.page.board_kind is BoardKind.TOWER
    assert driver.place("tower")
    learn(driver, "maze4", "bfs", "j")
    assert driver.screen.page.board_kinds == [BoardKind.FLAT]
    assert driver.place("board")


def test_each_set_of_things_held_is_a_floor(driver, written):
    learn(driver, "strongbox", "bfs", "end", "j")
    lines = written()
    notes = [lines[lines.index(name) + 1] for name in ("Nothing held", "Red key")]
    assert notes == ["39 states", "85 states"]


def test_states_share_a_floor_just_if_they_hold_the_same():
    search = finish(Search(load("crown").maze, SOLVERS["bfs"]))
    floors = HeldFloors(search.graph)
    assert floors.catch_up() and len(floors.sets) == 8
    for state, now in enumerate(search.graph.situations):
        place, cell = divmod(floors.spots[state], search.maze.size)
        assert (floors.sets[place].left, cell) == (now.left, now.cell)
    assert [held.left.bit_count() for held in floors.sets] == [3, 2, 2, 2, 1, 1, 1, 0]


def test_a_sentence_says_what_a_move_picks_up():
    search = finish(Search(read("gems: 0,0\n.SE").maze, SOLVERS["bfs"]))
    assert "(0,0) [with one more gem]" in narrate(Moment(search, 1)).sentence


@pytest.mark.parametrize("size", [(1024, 528), (1024, 600), (1366, 697), (1500, 930)])
@pytest.mark.parametrize("keys", ["end", "p", "v end"])
def test_the_sentence_is_whole_at_any_scale(driver, monkeypatch, size, keys):
    cut, paragraph = [], Canvas.paragraph

    def watched(canvas, text, rect, *rest, **more):
        cut.append(len(canvas.wrap(text, rect.w)) * canvas.line_height() > rect.h)
        return paragraph(canvas, text, rect, *rest, **more)

    driver.window.window.minimum_size = size
    driver.resize(size)
    learn(driver, "too-bold", "astar:weight=2", *keys.split())
    monkeypatch.setattr(Canvas, "paragraph", watched)
    driver.window.draw()
    assert cut == [False]


def test_no_weight_gives_the_solver_the_colour_of_its_route(driver, monkeypatch):
    learn(driver, "too-bold", "astar:weight=1.5")
    drawn = []
    monkeypatch.setattr(WeightSlider, "draw", lambda _, ui, room: drawn.append(ui.theme))
    driver.window.draw()
    hues = [rgb_to_hsv(*c)[0] for c in (drawn[0].agent("astar:weight=1.5"), drawn[0].route)]
    assert abs(hues[0] - hues[1]) >= 0.1


def test_the_sentence_names_every_cell_that_a_step_puts_on_the_heap():
    maze = generate(Recipe(15, 15, seed=3, generator="scatter", mud=0.3))
    search = finish(Search(maze, solver_called("astar:weight=2")))
    steps = [Moment(search, step) for step in range(1, search.steps)]
    mixed = [moment for moment in steps if moment.reopened() and moment.added()]
    assert mixed
    for moment in mixed:
        sentence = narrate(moment).sentence
        assert all(search.graph.label(s) in sentence for s in moment.added() + moment.reopened())


def test_until_a_users_estimate_has_answered_the_sentence_says_that_it_is_asked(tmp_path):
    (path := tmp_path / "mine.py").write_text("def estimate(cell, goal): return 0")
    search = Search(load("too-bold").maze, solver_estimating_by(path))
    assert "mine.py is asked" in narrate(Moment(search)).sentence
    assert "waits on the heap" in narrate(Moment(finish(search), 0)).sentence
