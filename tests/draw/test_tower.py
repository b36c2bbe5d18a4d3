"""The tower's geometry and its pictures."""

import gc
import weakref
from itertools import pairwise

import numpy as np
import pygame
import pytest
from pygame import Rect

from game.draw.board import Board
from game.draw.camera import Camera, shift_into_view
from game.draw.canvas import Canvas
from game.draw.terrain import Sketch
from game.draw.theme import DARK
from game.draw.themed_board import ThemedBoard
from game.draw.tower import Tower
from game.draw.tower.camera import Pose
from game.draw.tower.slab import draw_sides
from game.draw.worlds import style_of
from game.formats import load
from game.maze import Tile
from tests.play.stages import maze_of

RECT = Rect(10, 20, 600, 400)
ANGLES = [0, 11, 45, 90, 137, 200, -79]


def random_board(*shape):
    is_open = np.random.default_rng(1).random(shape) < 0.6
    return Board(Sketch(np.where(is_open, Tile.FLOOR, Tile.WALL).astype(np.uint8), None, []))


def spire():
    return ThemedBoard(load("spire").maze, style_of("tower"))


def canvas():
    return Canvas(pygame.Surface((620, 440)), DARK)


def picture(tower, **options):
    drawn = canvas()
    tower.scene(drawn, RECT).draw(**options)
    return pygame.surfarray.array3d(drawn.surface).astype(int)


@pytest.mark.parametrize("angle", ANGLES)
@pytest.mark.parametrize("make", [spire, lambda: random_board(3, 5, 17)])
def test_every_cell_is_in_view_and_can_be_picked(make, angle):
    board = make()
    tower = Tower(board)
    tower.camera.angle = angle
    scene = tower.scene(canvas(), RECT)
    for cell in range(board.drawable.tiles.size):
        if board.outside is None or not board.outside.item(cell):
            assert scene.cell_at(scene.center(cell)) == cell


@pytest.mark.parametrize("angle", ANGLES)
@pytest.mark.parametrize("spread", [0, 1])
def test_no_floor_covers_a_player_and_each_lies_over_the_last(angle, spread):
    tower = Tower(random_board(6, 7, 11), for_walking=True)
    tower.camera.angle, tower.camera.spread = angle, spread
    for focus in range(6):
        tower.camera.focus = focus
        scene = tower.scene(canvas(), RECT)
        for cell in range(77 * focus, 77 * (focus + 1)):
            assert scene.cell_at(scene.center(cell)) == cell
        middles = [scene.center(38 + 77 * layer)[1] for layer in range(6)]
        assert all(upper < lower for lower, upper in pairwise(middles))
        assert [pose.is_solid for pose in scene.poses] == [n == focus for n in range(6)]


def test_a_pan_draws_the_same_picture_as_a_fresh_look():
    board = random_board(2, 90, 90)
    panned, fresh = Tower(board), Tower(board)
    panned.camera.zoom = fresh.camera.zoom = 8
    for step in range(12):
        panned.camera.look_at(30 + 2 * step, 40 + step)
        after = picture(panned, patient=step == 0)
    assert panned.is_sharp
    fresh.camera.look_at(52, 51)
    differs = abs(after - picture(fresh, patient=True)).max(axis=2) > 40
    assert differs.mean() < 0.001


def test_a_calm_tower_turns_sharp_a_part_at_a_time():
    board = random_board(1, 21, 21)
    tower, sharp = Tower(board), picture(Tower(board), patient=True)
    wrong = [(picture(tower) != sharp).sum() for _ in range(12)]
    assert len(set(wrong)) > 2 and wrong == sorted(wrong, reverse=True)
    assert tower.is_sharp and wrong[-1] == 0


def test_a_tower_that_turns_again_stops_drawing_itself_sharp():
    tower = Tower(random_board(1, 21, 21))
    for _ in range(4):
        picture(tower)
    assert tower.caches[0].relief.is_due
    tower.camera.angle += 2
    picture(tower)
    assert not tower.caches[0].relief.is_due


def test_nothing_keeps_a_maze_alive_once_its_tower_is_gone():
    tower = Tower(random_board(2, 9, 9))
    picture(tower)
    tiles = weakref.ref(tower.board.drawable.tiles)
    del tower
    gc.collect()
    assert tiles() is None


def test_an_edit_shows_in_the_next_picture():
    board = random_board(2, 9, 9)
    tower = Tower(board)
    before = picture(tower, patient=True)
    board.drawable.tiles[0, 4] = Tile.WALL
    board.show(board.drawable)
    after = picture(tower, patient=True)
    assert (after != before).any()
    assert (after == picture(Tower(board), patient=True)).all()


@pytest.mark.parametrize(
    ("point", "pull", "shift"),
    [
        ((310, 220), 0, (0, 0)),
        ((100, 300), 0, (0, 0)),
        ((20, 410), 0, (40, -40)),
        ((1000, 220), 0, (-690, 0)),
        ((110, 320), 0.5, (100, -50)),
    ],
)
def test_a_point_is_kept_clear_of_the_edges(point, pull, shift):
    assert shift_into_view(RECT, point, 20, pull) == shift


@pytest.mark.parametrize("angle", ANGLES)
def test_a_zoomed_tower_keeps_any_cell_in_view(angle):
    tower = Tower(random_board(3, 60, 40))
    camera = tower.camera
    camera.angle, camera.zoom, camera.focus = angle, 9, 1
    for row, col in [(0, 0), (59, 39), (30, 2), (31, 5), (0, 39)]:
        camera.keep_in_view(RECT, row, col)
        assert RECT.collidepoint(camera.poses(RECT)[1].project(col + 0.5, row + 0.5))


def test_the_floor_below_shows_dimly_where_a_flat_floor_has_nothing():
    ground = "#######\n#S...<#\n#.###E#\n#######\n.......\n"
    maze = maze_of(f"layer 0\n{ground}layer 1\n....###\n....#>#\n....###\n" + ".......\n" * 2)
    board, sky = ThemedBoard(maze, style_of("tower")), (0, 0, 255)

    def color(layer, row, col):
        drawn = canvas()
        drawn.surface.fill(sky)
        view = board.view(drawn, RECT, layer, Camera(maze.rows, maze.cols))
        view.draw()
        return tuple(drawn.surface.get_at(view.point(row, col)))[:3]

    assert color(1, 4, 2) == sky
    assert color(1, 0, 2) != sky
    assert color(1, 0, 2)[0] < 0.6 * color(0, 0, 2)[0]


def test_an_edge_that_just_touches_the_view_can_be_drawn():
    surface, pose = pygame.Surface((50, 50)), Pose(0, 0, 1, 0, 1)
    draw_sides(surface, [((0.0, 20.0), (-30.0, 20.0))], DARK.art, pose, 0, DARK.panel)
    draw_sides(surface, [((9000.0, 30.0), (49.0, 30.0))], DARK.art, pose, 0, DARK.panel)
    assert surface.get_at((49, 30))[:3] != (0, 0, 0)
