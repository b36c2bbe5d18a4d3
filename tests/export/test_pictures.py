import io
import re
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from PIL import Image

from game.draw.theme import DARK, LIGHT
from game.export.files import export
from game.export.look import print_theme
from game.export.sheet import Sheet, Subject
from game.formats import Reading, load, read, write
from game.generators import Recipe, generate
from game.machine import finish
from game.maze import Maze, MazeError, Tile, read_pieces, without_pieces
from game.search import SOLVERS, Search
from tests.mazes import CASES, mazes

SVG = "{http://www.w3.org/2000/svg}"
THREE_FLOORS = str(CASES / "three-floors.txt")


def exported(maze, kind, solver=None, theme=DARK):
    search = Search(maze, SOLVERS[solver]) if solver else None
    return finish(export(Reading(maze), kind, search, theme.name if theme else "print")).result()


def sheet_of(maze, theme=DARK):
    return Sheet(Subject(maze, ""), theme)


def middles(maze, png, theme=DARK):
    """The colour in the middle of each tile, by cell."""
    sheet, pixels = sheet_of(maze, theme), np.asarray(Image.open(io.BytesIO(png)))
    assert pixels.shape[1::-1] == sheet.size
    half, tile = sheet.tile // 2, sheet.tile
    parts = [
        pixels[b.y + half : b.bottom : tile, b.x + half : b.right : tile] for b in sheet.boards
    ]
    return np.array(parts).reshape(-1, 3)


@pytest.mark.parametrize("size", [(9, 15), (201, 41), (801, 11)], ids=["large", "small", "flat"])
def test_a_png_shows_every_wall_and_the_whole_route(size):
    maze = generate(Recipe(*size, seed=2))
    colours = middles(maze, exported(maze, "png", "bfs"))
    route = finish(Search(maze, SOLVERS["bfs"])).route
    walls = maze.tiles.reshape(-1) == Tile.WALL
    away_from_ends = slice(None) if size[0] < 100 else slice(20 * maze.cols, -20 * maze.cols)
    assert ((colours == DARK.art.wall).all(axis=1) == walls)[away_from_ends].all()
    gold = set(np.flatnonzero((colours == DARK.gold).all(axis=1)).tolist())
    assert set(route.cells[40:-40].tolist() or route.cells[1:-1].tolist()) <= gold
    assert gold <= set(route.cells.tolist())


def test_layers_stand_side_by_side_with_their_stairs_marked():
    maze = load(THREE_FLOORS).maze
    sheet = sheet_of(maze)
    assert len({board.y for board in sheet.boards}) == 1
    assert [label.text for label in sheet.labels[2:]] == [
        *("Ground", "Floor 1", "Floor 2"),
        *("Start", "Goal", "Stairs up", "Stairs down"),
    ]
    picture = Image.open(io.BytesIO(exported(maze, "png")))
    for cell in np.flatnonzero(maze.tiles).tolist():
        x, y = sheet.center(cell)
        tile = np.asarray(picture.crop((x - 30, y - 30, x + 30, y + 30)))
        assert (tile == DARK.stairs).all(axis=2).any() == (maze.tile(cell) >= Tile.STAIRS_UP)


@pytest.mark.parametrize("layers", [4, 7, 64])
def test_many_layers_wrap_and_never_overlap(layers):
    sheet = sheet_of(generate(Recipe(7, 9, layers)))
    assert all(len(board.collidelistall(sheet.boards)) == 1 for board in sheet.boards)
    assert 0.5 < sheet.size[0] / sheet.size[1] < 2


def test_a_printed_route_stands_out_from_very_many_walls():
    maze = generate(Recipe(5, 901))
    shades = middles(maze, exported(maze, "png", "bfs", None))[:, 0]
    route = finish(Search(maze, SOLVERS["bfs"])).route.cells
    inner = np.abs(np.arange(maze.size) % maze.cols - 450) < 400  # away from the ends' halos
    walls = maze.tiles.reshape(-1) == Tile.WALL
    assert shades[route].max() == 0 and shades[walls & inner].min() > 128


def test_print_is_black_on_white():
    maze = generate(Recipe(9, 9, 2, mud=0.2))
    pixels = np.asarray(Image.open(io.BytesIO(exported(maze, "png", "astar", None))))
    assert (pixels[0, 0].tolist(), pixels.min()) == ([255, 255, 255], 0)
    assert np.ptp(pixels, axis=2).max() == 0


@pytest.mark.parametrize(
    ("text", "thin"),
    [
        ("#####\n#S#.#\n#..E#\n#####", True),
        ("#####\n#S#.#\n##.E#\n#####", False),  # a thin wall would open a way to the goal
        ("S.#\n..E", False),
    ],
)
def test_printed_walls_are_thin_only_where_that_shows_no_false_gap(text, thin):
    assert (print_theme(read(text).maze).art.thickness < 1) == thin


def walls_in(svg, maze):
    """The tiles that the wall strokes pass over."""
    walls = np.zeros(maze.tiles.shape, bool)
    for layer in range(maze.layers):
        strokes = svg.find(f".//{SVG}g[@id='walls{layer}']")[0].get("d")
        for col, row, way, more in re.findall(r"M(\d+) (\d+)([hv])(\d+)", strokes):
            down, across = (int(more), 0) if way == "v" else (0, int(more))
            walls[layer, int(row) : int(row) + down + 1, int(col) : int(col) + across + 1] = True
    return walls


@settings(max_examples=25)
@given(mazes())
def test_an_svg_holds_just_the_walls_and_the_route(maze):
    svg = ElementTree.fromstring(exported(maze, "svg", "bfs"))
    assert (walls_in(svg, maze) == (maze.tiles == Tile.WALL)).all()
    drawn = {
        maze.cell((layer, int(row), int(col)))
        for layer, path in enumerate(svg.iterfind(f".//{SVG}path[@class='route']"))
        for col, row in re.findall(r"[ML](\d+) (\d+)", path.get("d"))
    }
    route = finish(Search(maze, SOLVERS["bfs"])).route
    assert drawn == set(route.cells.tolist() if route else ())
    used = {use.get("{http://www.w3.org/1999/xlink}href") for use in svg.iter(f"{SVG}use")}
    assert used <= {f"#{group.get('id')}" for group in svg.iter(f"{SVG}g")}


def test_a_title_stays_plain_text():
    plain = load("maze4").maze
    title = '<b>Tom & "Jerry"\x1b[2J\x00\ud800'
    maze = Maze(plain.tiles, plain.start, plain.goals, header={"title": title, "seed": "</text>"})
    svg = ElementTree.fromstring(exported(maze, "svg"))
    shown = '<b>Tom & "Jerry"\ufffd[2J\ufffd\ufffd'
    assert svg.find(f"{SVG}title").text == shown
    assert [text.text for text in svg.iter(f"{SVG}text")][:2] == [shown, "10 × 10 · seed </text>"]
    assert exported(maze, "png").startswith(b"\x89PNG")


def pages_of(pdf):
    """Each page's picture, found through the file's own index."""
    index = pdf[int(pdf.split()[-2]) :].split(b"trailer")[0].splitlines()
    assert index[0] == b"xref"
    pages = []
    for number, line in enumerate(index[3:], 1):
        body = pdf[int(line[:10]) :]
        assert body.startswith(b"%d 0 obj\n" % number)
        head, _, stream = body.partition(b">>\n")
        if image := re.search(rb"/Width (\d+) /Height (\d+).*/Length (\d+)", head):
            width, height, length = map(int, image.groups())
            greys = zlib.decompress(stream.removeprefix(b"stream\n")[:length])
            pages.append(Image.frombytes("L", (width, height), greys))
    return pages


def test_a_worksheet_has_the_maze_and_then_its_solution():
    maze = load("maze4").maze
    sheet = sheet_of(maze)
    question, answer = pages_of(exported(maze, "pdf", "bfs"))
    wall, on_route, off_route = (sheet.center(maze.cell(p)) for p in [(0, 4), (4, 1), (1, 4)])
    assert [question.getpixel(at) for at in (wall, on_route, off_route)] == [0, 255, 255]
    assert [answer.getpixel(at) for at in (wall, on_route, off_route)] == [0, 128, 255]


@pytest.mark.parametrize(
    ("shape", "kind", "limit"), [((2, 20_000), "png", "16,384"), ((1025, 1025), "svg", "1,048,576")]
)
def test_a_maze_too_large_for_a_picture_is_refused(shape, kind, limit):
    with pytest.raises(MazeError, match=limit):
        exported(Maze(np.ones((1, *shape), np.uint8), 0, [1]), kind)


PUZZLES = CASES / "puzzles"


@pytest.mark.parametrize("name", ["two-keys", "hunter-works-the-switch", "gems"])
def test_every_piece_is_drawn_on_its_cell(name):
    maze = load(str(PUZZLES / f"{name}.txt")).maze
    pieces, sheet = read_pieces(maze), sheet_of(maze)
    cells = {*pieces.gems, *(piece.cell for piece in pieces.coloured)}
    cells |= {pieces.hunter.start} if pieces.hunter else set()
    bare = middles(without_pieces(maze), exported(without_pieces(maze), "png"))
    differs = (middles(maze, exported(maze, "png")) != bare).any(axis=1)
    assert set(np.flatnonzero(differs).tolist()) == cells
    uses = ElementTree.fromstring(exported(maze, "svg")).findall(f"{SVG}use")
    spots = {(int(use.get("x")), int(use.get("y"))) for use in uses}
    assert {tuple(map(round, sheet.center(cell))) for cell in cells} <= spots


def test_the_key_explains_the_pieces_and_print_has_no_colour():
    rules = "gems: 0,0,1\nkeys: red 0,0,2\ndoors: red 0,0,3\nhunter: simple at 1,0,3\ncosts: digits"
    maze = read(f"{rules}\nlayer 0\nS...E<\nlayer 1\n/v7..>").maze
    svg = exported(maze, "svg", theme=None).decode()
    assert all(
        f">{word}" in svg for word in ("Gem", "Key", "Door", "Hunter", "Ice", "Hole", "Costs 7")
    )
    assert all(len(set(bytes.fromhex(code))) == 1 for code in re.findall("#([0-9a-f]{6})\\b", svg))


@pytest.mark.parametrize("name", ["ice", "hole"])
def test_a_route_follows_slides_and_falls(name):
    maze = load(str(PUZZLES / f"{name}.txt")).maze
    route = finish(Search(maze, SOLVERS["astar"])).route
    drawing = ElementTree.fromstring(exported(maze, "svg", "astar"))
    lines = [path.get("d") for path in drawing.iter(f"{SVG}path") if path.get("class") == "route"]
    assert len(re.findall("[ML]", "".join(lines))) == len(route.passed) > len(route.cells)
    assert any(text.text.startswith("Run: ") for text in drawing.iter(f"{SVG}text"))
    png = Image.open(io.BytesIO(exported(maze, "png", "astar")))
    sheet = sheet_of(maze)
    for cell in set(route.passed.tolist()) - set(route.cells.tolist()):
        assert png.getpixel(sheet.center(cell)) == DARK.gold


@pytest.mark.parametrize("theme", [DARK, LIGHT, None], ids=["dark", "light", "print"])
@pytest.mark.parametrize("solver", [None, "bfs"])
def test_a_png_opens_again_as_the_same_maze(theme, solver):
    maze = load("maze4").maze
    again = read(exported(maze, "png", solver, theme)).maze
    assert write(again) == write(maze.with_header({"title": maze.title}))


@pytest.mark.parametrize(
    "name",
    ["mud", "three-floors", "stairs-everywhere", "puzzles/two-keys", "puzzles/ice", "puzzles/gems"],
)
def test_a_png_keeps_the_ground_the_floors_and_the_pieces(name):
    maze = load(str(CASES / f"{name}.txt")).maze
    again = read(exported(maze, "png")).maze
    assert write(again.with_header({})) == write(maze.with_header({}))
    assert read_pieces(again).describe(again) == read_pieces(maze).describe(maze)


def test_a_png_hides_no_private_line():
    maze = read("author: me\nfog: 2\n#S.E#").maze
    assert dict(read(exported(maze, "png")).maze.header) == {"fog": "2"}


def test_a_png_whose_maze_no_text_holds_is_refused():
    on_mud = Maze(read("#S~E#").maze.tiles, 2, [3])
    with pytest.raises(MazeError, match="could not save the maze"):
        read(exported(on_mud, "png"))
