"""Make a different maze for each student, to print, with the answers apart.

With --solver each sheet is a search to trace by hand, and the key has every step.
Without it, sheets.pdf is a booklet of mazes with the answers at the back.

  FOLDER/sheets.pdf      to hand out
  FOLDER/sheet-01.txt    each maze, for the other commands
  FOLDER/answers.pdf     the key, to print
  FOLDER/answers.csv     the key, with a row for each sheet

examples:
  mazerace worksheets 30 7 7 --solver astar --mud 0.3 --ends random -o quiz
  mazerace worksheets 30 9 9 --solver dfs --order ESWN --seed 7 -o stacks
  mazerace worksheets 12 41 41 --outline heart -o booklet
"""

import argparse
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from ..classroom import find_solver
from ..classroom.worksheets import exercises
from ..classroom.worksheets.exercises import MAX_SHEETS, MAX_TABLE, USUAL_TABLE, Exercise, file_name
from ..export.target import check_folder, check_replaceable, make_folder, save
from ..formats import write
from ..generators import fresh_seed
from ..machine import finish
from ..maze import DEFAULT_ORDER, Maze, MazeError, overridden
from ..play.generating import machine_for
from ..search import SOLVERS
from ..text import plural, printable
from . import options, status
from .generate import add_maze_options, recipe_of
from .output import check_output
from .progress import ProgressLine, counted

_Files = dict[str, tuple[bytes, str]]
"""By name, their contents and what to say of them."""

_KINDS = {"sheets.pdf": "handout", "answers.pdf": "handout", "answers.csv": "answers"}
_MAZE_FILE = re.compile(r"sheet-[0-9]{2,4}\.txt")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("count", type=options.whole(1, MAX_SHEETS), metavar="COUNT", help="how many mazes")
    add_maze_options(parser)
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="made if need be")
    meaning = f"the search to trace, with any options, as in astar:weight=2: {', '.join(SOLVERS)}"
    add("--solver", type=options.checked(find_solver), metavar="NAME", help=meaning)
    options.add_order(parser)
    add("--diagonal", action="store_true", help="allow diagonal moves, at √2 times the cost")
    meaning = f"ask for the first N steps only (default: all, up to {USUAL_TABLE} lines of writing)"
    add("--steps", type=options.whole(1, MAX_TABLE), metavar="N", help=meaning)
    options.add_force(parser)


def run(args: argparse.Namespace) -> int:
    if args.solver:
        exercises.check_traceable(args.solver)
    elif args.steps or args.order != DEFAULT_ORDER:
        raise MazeError(f"{'--steps' if args.steps else '--order'} goes with --solver")
    if args.diagonal and args.puzzle:
        raise MazeError("--diagonal doesn't go with --puzzle, whose rules know only four moves")
    names = [file_name(number, args.count) for number in range(1, args.count + 1)]
    if check_folder(args.output):
        every = [*_KINDS, *names]  # an old puzzle is made again, to compare, which takes time
        for name in counted(every, "Checking", len(every), "files"):
            check_output(args, args.output / name, _KINDS.get(name, "native"), [])
    seed = fresh_seed() if args.seed is None else args.seed
    chosen = _choose(args, seed)
    files = _tracing(args, chosen) if args.solver else _booklet(chosen)
    key = exercises.answers_csv(chosen).encode()
    files["answers.csv"] = key, "the key, with a row for each sheet"
    make_folder(args.output)
    for name, (contents, _) in files.items():
        save(args.output / name, contents, force=args.force)
    for name, exercise in zip(names, chosen, strict=True):
        save(args.output / name, write(exercise.maze).encode(), force=args.force)
    _remove_older_mazes(args.output, names)
    for name, (_, meaning) in files.items():
        print(printable(f"{args.output / name}: {meaning}"))
    _remark_on(chosen)
    if args.seed is None:
        options.tell(f"--seed {seed} makes this set again.")
    return status.DONE


def _choose(args: argparse.Namespace, seed: int) -> list[Exercise]:
    from ..export.handouts import check_fits

    recipe, notes = recipe_of(args, 0), []
    if args.rows and args.cols:
        check_fits(args.layers or 1, args.rows, args.cols, traced=bool(args.solver))

    def make(seed: int) -> Maze:
        machine = finish(machine_for(replace(recipe, seed=seed)))
        notes.append(machine.note)
        return overridden(machine.maze, diagonal=args.diagonal)

    trace = partial(exercises.traced, args.solver, args.order)
    answer = partial(trace, 0) if args.solver else exercises.solved
    with ProgressLine("Generating", unit="mazes") as progress:
        candidates = exercises.different_mazes(seed, make, answer)
        chosen = exercises.choose(args.count, candidates, partial(progress.show, total=args.count))
    if args.solver:
        rows = args.steps or USUAL_TABLE
        sheets = counted(chosen, "Tracing", args.count, "sheets")
        chosen = [trace(rows, sheet.seed, sheet.maze) for sheet in sheets]
    if note := next(filter(None, notes), None):
        options.tell(note)
    return chosen


def _tracing(args: argparse.Namespace, chosen: list[Exercise]) -> _Files:
    from ..export.handouts import TracingSheets, evened_out
    from ..export.pdf import document

    layout = TracingSheets(chosen, args.order, may_cut=not args.steps)
    drawn = [(layout.sheet(*it), layout.key(*it)) for it in _numbered(chosen)]
    sheets, keys = zip(*drawn, strict=True)
    pages = evened_out(sheets)
    steps = [len(exercise.order) for exercise in chosen]
    span = f"{min(steps):,} to " * (min(steps) < max(steps)) + plural(max(steps), "step")
    each = plural(len(pages) // len(chosen), "page")
    asked = "" if layout.is_whole else f", of which the sheets ask for the first {layout.rows}"
    return {
        "sheets.pdf": (document(pages), f"{plural(len(chosen), 'sheet')} of {each}"),
        "answers.pdf": (document(list(chain(*keys))), f"the key, with searches of {span}{asked}"),
    }


def _booklet(chosen: list[Exercise]) -> _Files:
    from ..export.handouts import answer_pages, answer_picture, maze_page
    from ..export.pdf import document

    drawn = [(maze_page(*it), answer_picture(*it)) for it in _numbered(chosen)]
    mazes, pictures = zip(*drawn, strict=True)
    answers = answer_pages(pictures, chosen[0].maze)
    about = f"{plural(len(mazes), 'maze')}, with the answers from page {len(mazes) + 1}"
    return {
        "sheets.pdf": (document([*mazes, *answers]), about),
        "answers.pdf": (document(answers), "the answers alone"),
    }


def _numbered(chosen: list[Exercise]) -> Iterator[tuple[int, Exercise]]:
    return enumerate(counted(chosen, "Drawing", len(chosen), "sheets"), 1)


def _remove_older_mazes(folder: Path, names: list[str]) -> None:
    """Those of an earlier, larger set have no answers any more. One that was edited stays."""
    for path in folder.iterdir():
        if _MAZE_FILE.fullmatch(path.name) and path.name not in names:
            with suppress(MazeError, OSError):
                check_replaceable(path, "native")
                path.unlink()


def _remark_on(chosen: list[Exercise]) -> None:
    if (answers := len(set(map(exercises.answer_of, chosen)))) < len(chosen):
        options.tell(
            f"The mazes all differ, but they have only {plural(answers, 'different answer')}. "
            "A larger size or --ends random gives more."
        )
