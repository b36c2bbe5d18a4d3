"""Make a random maze that has a solution, or a puzzle of a given difficulty.

The same options and seed give the same maze, here and in the window.

examples:
  mazerace generate 21 41
  mazerace generate 21 21 --layers 3 --mud 0.1 --seed 7 -o tower.txt
  mazerace generate 20 20 --generator scatter --density 0.3 --format numeric
  mazerace generate --puzzle ice --difficulty hard -o ice.txt
"""

import argparse

import numpy as np

from ..export.files import PICTURES
from ..export.shape import check_picture
from ..formats import Reading, write
from ..generators import ENDS, GENERATORS, Recipe, fresh_seed
from ..generators.shapes import SHAPES
from ..maze import Maze, MazeError, Tile
from ..play.difficulty import Grade
from ..play.generating import OPTIONS, machine_for, recipe_for
from ..play.puzzles import PUZZLE_KINDS, PuzzleRecipe
from . import options, status
from .output import add_output, check_output, deliver, kind_of
from .progress import finish_aloud


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_maze_options(parser)
    add_output(parser, required=False)


def add_maze_options(parser: argparse.ArgumentParser) -> None:
    """All that decides the maze. `worksheets` takes them too."""
    add, whole, share = parser.add_argument, options.whole(), options.number
    add("rows", type=whole, nargs="?", metavar="ROWS", help="the height in tiles, walls included")
    add("cols", type=whole, nargs="?", metavar="COLS", help="the width; a puzzle needs neither")
    add("--puzzle", type=str.lower, metavar="KIND", help=", ".join(PUZZLE_KINDS))
    meaning = f"of a puzzle: {', '.join(Grade)} (default: {PuzzleRecipe.grade})"
    add("--difficulty", type=str.lower, metavar="GRADE", help=meaning)
    add("--layers", type=whole, metavar="N", help="floors, joined by stairs")
    meaning = f"{', '.join(GENERATORS)} (default: {Recipe.generator})"
    add("--generator", type=str.lower, metavar="NAME", help=meaning)
    meaning = f"the share of dead ends opened; 0 leaves one route (default: {Recipe.loops})"
    add("--loops", type=share, metavar="SHARE", help=meaning)
    add("--density", type=share, metavar="D", help="the share of wall, 0 to 1; overrides --loops")
    add("--mud", type=share, metavar="SHARE", help="the share of mud, 0 to 1")
    meaning = f"a shape to fill: {', '.join(SHAPES)}, text:WORD, or the path of a picture"
    add("--outline", metavar="NAME", help=meaning)
    add("--ends", type=str.lower, choices=ENDS, help="of the route")
    add("--seed", type=whole, metavar="N", help="default: a new one each time")


def recipe_of(args: argparse.Namespace, seed: int) -> Recipe | PuzzleRecipe:
    given = {name: getattr(args, name) for name in OPTIONS}
    return recipe_for(args.rows, args.cols, seed, given, flag="--")


def run(args: argparse.Namespace) -> int:
    kind = kind_of(args.output, args.format, any_ending=True)
    seed = fresh_seed() if args.seed is None else args.seed
    recipe = recipe_of(args, seed)
    if isinstance(recipe, PuzzleRecipe):
        if kind not in (*PICTURES, "native"):
            raise MazeError(f"the {kind} format can't hold a puzzle; the native format can")
    elif kind in PICTURES:
        check_picture(kind, recipe.layers, recipe.rows, recipe.cols)
    elif kind != "native":  # which holds any maze
        write(_blank(recipe), kind)
    check_output(args, args.output, kind, [])
    generation = machine_for(recipe)
    finish_aloud(generation, "Generating", lambda: generation.progress)
    deliver(args, Reading(generation.maze), kind)
    if args.seed is None and args.format not in (None, "native"):  # no header records it
        options.tell(f"--seed {seed} makes this maze again.")
    if generation.note:
        options.tell(generation.note)
    return status.DONE


def _blank(recipe: Recipe) -> Maze:
    """An empty maze of the recipe's kind, which a format can refuse before the work is done."""
    tiles = np.full((recipe.layers, recipe.rows, recipe.cols), Tile.FLOOR, np.uint8)
    if recipe.mud:
        tiles[0, 1, 1] = Tile.MUD
    return Maze(tiles, 0, [1])
