import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.draw.board import Board
from game.draw.canvas import Canvas
from game.draw.searches import draw_explored, draw_search
from game.draw.sprites import character
from game.draw.theme import DARK, LIGHT
from game.draw.walls import joins
from game.formats import read
from game.generators import Recipe, generate
from game.machine import finish
from game.maze import Maze
from game.search import SOLVERS, Moment, Search
from tests.mazes import mazes


def view_of(maze, size, tile=0, layer=0):
    canvas, board = Canvas(pygame.Surface(size), DARK), Board(maze)
    board.camera.tile = tile
    return board.view(canvas, Rect((0, 0), size), layer)


def test_walls_join_their_neighbours_and_fill_only_whole_corners():
    walls = np.array([[1, 1, 0], [1, 1, 1], [0, 0, 1]], bool)
    north, east, west, north_west = 1, 2, 8, 128
    assert joins(walls)[1, 1] == north | east | west | north_west


@given(
    mazes(),
    st.sampled_from(list(SOLVERS)),
    st.integers(0, 60),
    st.integers(1, 200),
    st.sampled_from([0, 9, 120]),
)
def test_any_search_can_be_drawn_and_a_cell_is_found_where_it_is_drawn(
    maze, name, step, side, tile
):
    view = view_of(maze, (side, 90), tile, maze.layers - 1)
    draw_search(view, Moment(finish(Search(maze, SOLVERS[name])), step))
    for cell in view.cells.ravel().tolist():
        if view.rect.collidepoint(view.center(cell)):
            assert view.cell_at(view.center(cell)) == cell


def test_each_kind_of_cell_has_a_shape_of_its_own():
    maze = read("#########\n#S......#\n#.#####.#\n#.#E....#\n#########").maze
    dead_end = read("#######\n#.S..E#\n#######").maze

    def shape(maze, name, step, position):
        view = view_of(maze, (40 * maze.cols, 40 * maze.rows))
        draw_search(view, Moment(finish(Search(maze, SOLVERS[name])), step))
        place = Rect(0, 0, 30, 30).move_to(center=view.center(maze.cell(position)))
        grey = pygame.surfarray.array3d(view.canvas.surface.subsurface(place)).mean(axis=2)
        return (grey > grey.min() + 25).tobytes()

    shapes = {
        "untouched": shape(maze, "bfs", 1, (1, 6)),
        "waiting": shape(maze, "bfs", 7, (1, 6)),
        "explored": shape(maze, "bfs", 9, (2, 1)),
        "current": shape(maze, "bfs", 7, (1, 5)),
        "dead end": shape(dead_end, "bfs", 9, (1, 1)),
        "way back": shape(maze, "bfs", 9, (1, 3)),
        "route": shape(maze, "bfs", 99, (1, 3)),
    }
    assert len(set(shapes.values())) == len(shapes)


def test_the_goal_that_a_search_sets_out_from_is_no_dead_end():
    def goal_tile(picture):
        maze = read(picture).maze
        view = view_of(maze, (40 * maze.cols, 40 * maze.rows))
        draw_explored(view, Moment(finish(Search(maze, SOLVERS["bidirectional"])), 3))
        place = Rect(0, 0, 16, 16).move_to(center=view.center(maze.cell((1, 8))))
        return pygame.image.tobytes(view.canvas.surface.subsurface(place), "RGB")

    one_exit = goal_tile("###########\n#S......E##\n###########")
    assert one_exit == goal_tile("###########\n#S......E.#\n###########")


@pytest.mark.parametrize("theme", [DARK, LIGHT])
def test_on_small_tiles_mud_and_the_search_over_it_both_show(theme):
    def middle(tile, step):
        maze = read(f"#########\n#S..{tile}..E#\n#########").maze
        canvas = Canvas(pygame.Surface((36, 12)), theme)
        view = Board(maze).view(canvas, canvas.surface.get_rect())
        assert not view.has_sprites
        draw_explored(view, Moment(finish(Search(maze, SOLVERS["bfs"])), step))
        return tuple(canvas.surface.get_at(view.center(maze.cell((1, 4)))))

    assert len({middle(tile, step) for tile in ".~" for step in (0, 99)}) == 4


def test_from_afar_every_sample_is_an_open_cell_and_there_are_few():
    maze = generate(Recipe(601, 601))
    view = view_of(maze, (200, 200))
    assert view.cells.size <= 200 * 200
    assert maze.tiles.take(view.cells[:-1, :-1]).all()


@pytest.mark.parametrize("tile", [3, 12])
def test_a_long_route_is_drawn_whole_where_it_is_in_view(tile):
    maze = Maze(np.ones((1, 201, 201), np.uint8), 0, [200 * 201])  # DFS walks all of a room
    route = finish(Search(maze, SOLVERS["dfs"])).route
    assert route.moves > 30_000
    view = view_of(maze, (300, 300), tile)
    view.line(route.cells, (255, 0, 0), 0.6)
    shown = [p for p in map(view.center, route.cells.tolist()) if view.rect.collidepoint(p)]
    assert shown
    assert all(view.canvas.surface.get_at(point).r > 100 for point in shown)


def test_every_solver_has_a_character_and_a_colour_of_its_own():
    assert len({character(name) for name in [*SOLVERS, "mine.py"]}) == len(SOLVERS) + 1
    assert len({DARK.agent(name) for name in [*SOLVERS, "mine.py"]}) == len(SOLVERS) + 1


@pytest.mark.parametrize("text", ["", " ", "a\0b", "\u200b", "W" * 5000, "\ud800"])
def test_any_text_stays_within_its_room(text):
    canvas = Canvas(pygame.Surface((200, 60)), DARK)
    assert canvas.text(text, Rect(0, 0, 100, 20)).w <= 100
    assert canvas.paragraph(text, Rect(0, 0, 100, 60)).h <= 60


def test_from_afar_no_side_of_a_maze_is_a_solid_bar():
    surface = pygame.Surface((150, 150))
    view = Board(generate(Recipe(101, 101, seed=3))).view(Canvas(surface, DARK), surface.get_rect())
    view.draw()
    assert view.terrain.far
    sides = [surface.get_at(point)[:3] for point in ((75, 0), (0, 75), (75, 148), (148, 75))]
    assert DARK.art.wall not in sides
