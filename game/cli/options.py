"""The options that several commands share, and what they turn into."""

import argparse
import math
import re
import sys
from collections.abc import Callable

from ..classroom import find_solver
from ..formats import Reading, ReadOptions, load
from ..maze import DEFAULT_ORDER, Maze, MazeError, Position, overridden, parse_order, read_pieces
from ..search import DEFAULT_RACERS, SOLVERS, Solver, racers_named_by
from ..text import printable
from .colour import is_terminal

_SOLVER_NAMES = f"{', '.join(SOLVERS)}, or the path of a .py file"
_SOLVER_OPTIONS = "; options follow a name, as in astar:weight=2:heuristic=euclidean:ties=fifo"


def add_maze(
    parser: argparse.ArgumentParser, *, optional: bool = False, whole_level: bool = False
) -> None:
    """MAZE, and the options on how to read it. With `whole_level`, none of them drops a rule."""
    parser.add_argument(
        "maze",
        metavar="MAZE",
        nargs="?" if optional else None,
        help="a file, - for standard input, a share code, or the name of a built-in level",
    )
    add_reading(parser, whole_level=whole_level)


def add_reading(parser: argparse.ArgumentParser, *, whole_level: bool = False) -> None:
    reading = parser.add_argument_group("reading the maze")
    for end in ("start", "goal"):
        meaning = f"set or move the {end}, counting from 0; LAYER,ROW,COL in a maze of layers"
        reading.add_argument(f"--{end}", type=_position, metavar="ROW,COL", help=meaning)
    reading.add_argument(
        "--legend",
        help='what other symbols mean, as in "wall=W,start=o,goal=*"; '
        "for a picture, wall=dark or wall=light",
    )
    reading.add_argument(
        "--index", type=whole(1), metavar="N", help="which of a file's several mazes, from 1"
    )
    reading.add_argument(
        "--size",
        type=_size,
        metavar="ROWS,COLS",
        help="the size of a grid whose shape is in doubt; LAYERS,ROWS,COLS for layers",
    )
    if whole_level:
        parser.set_defaults(walls_only=False, visit=None, diagonal=None)
        return
    reading.add_argument(
        "--walls-only", action="store_true", help="set aside gems, the hunter and the other pieces"
    )
    reading.add_argument(
        "--visit", type=str.lower, choices=("any", "all"), help="how many of several goals to reach"
    )
    reading.add_argument(
        "--diagonal",
        action=argparse.BooleanOptionalAction,
        help="let solvers move diagonally, at √2 times the cost",
    )


def read_options(args: argparse.Namespace) -> ReadOptions:
    rules = args.walls_only, args.visit, args.diagonal
    return ReadOptions(args.start, args.goal, args.legend, args.index, *rules, args.size)


def load_maze(args: argparse.Namespace, *, aloud: bool = True) -> Reading:
    """Read MAZE, and say on standard error how it was read."""
    if args.maze == "-" and is_terminal(sys.stdin):
        tell("Type or paste the maze, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    reading = load(args.maze, read_options(args))
    if aloud:
        tell_how_read(reading)
    return reading


def load_to_search(args: argparse.Namespace, *, aloud: bool = True) -> Reading:
    """The same, for a command that can't go on with a faulty piece."""
    reading = load_maze(args, aloud=aloud)
    try:
        read_pieces(reading.maze)
    except MazeError as error:
        read_pieces(overridden(reading.maze, walls_only=True))  # a fault that the option leaves
        raise MazeError(f"{error}; mend it, or set the pieces aside with --walls-only") from None
    return reading


def tell_how_read(reading: Reading) -> None:
    tell(f"{reading.name}: {reading.note}")


def tell(message: str) -> None:
    """A line for the person, kept apart from the result."""
    print(printable(message), file=sys.stderr)


def add_solver(parser: argparse.ArgumentParser, default: str | None, purpose: str = "") -> None:
    meaning = purpose + _SOLVER_NAMES + (f" (default: {default})" if default else "")
    meaning += _SOLVER_OPTIONS
    parser.add_argument(
        "--solver", type=checked(find_solver), default=default, metavar="NAME", help=meaning
    )


def add_solvers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--solvers",
        type=checked(_solvers),
        metavar="NAME,...",
        help=f"any of {_SOLVER_NAMES} (default: {','.join(DEFAULT_RACERS)}, unless the level "
        f"names its own){_SOLVER_OPTIONS}",
    )


def racers(args: argparse.Namespace, maze: Maze | None = None) -> list[Solver]:
    """Those of `--solvers`, or else the maze's own, or else the usual three."""
    named: list[Solver] = args.solvers or (racers_named_by(maze) if maze else [])
    return named or [SOLVERS[name] for name in DEFAULT_RACERS]


def add_order(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--order",
        type=checked(parse_order),
        default=DEFAULT_ORDER,
        metavar="NESW",
        help="the order in which directions are tried; U and D come last unless you name them",
    )


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_force(parser: argparse.ArgumentParser) -> None:
    meaning = "replace a file that is read-only, or that holds something else"
    parser.add_argument("--force", action="store_true", help=meaning)


def checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    """An option's type that keeps the words of a MazeError, which argparse would drop."""

    def parse_option(text: str) -> object:
        try:
            return parse(text)
        except MazeError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse_option


def whole(low: float = -math.inf, high: float = math.inf) -> Callable[[str], int]:
    """An option's type: a whole number within bounds."""

    def parse(text: str) -> int:
        if re.fullmatch(r"\s*[-+]?\d{1,100}\s*", text) and low <= int(text) <= high:
            return int(text)
        bounds = f" of {low:,} or more" if high == math.inf else f" from {low:,} to {high:,}"
        wanted = "a whole number" + (bounds if low > -math.inf else "")
        raise argparse.ArgumentTypeError(f"'{text}' is not {wanted}")

    return parse


def number(text: str) -> float:
    """An option's type: a number of 0 or more."""
    if re.fullmatch(r"(\d{1,20}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", text.strip()):
        return float(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a number of 0 or more, such as 0.5")


def _position(text: str) -> Position:
    """`3,4`, or as the product prints it, `(3,4)` or `[3, 4]`."""
    parts = re.split(r"\s*,\s*|\s+", text.strip("()[] "))
    if len(parts) in (2, 3) and all(re.fullmatch(r"\d{1,9}", part) for part in parts):
        return tuple(map(int, parts))
    raise argparse.ArgumentTypeError(f"'{text}' is not ROW,COL or LAYER,ROW,COL, counting from 0")


def _size(text: str) -> tuple[int, ...]:
    if re.fullmatch(r"[1-9][0-9]{0,8}(, ?[1-9][0-9]{0,8}){1,2}", text):
        return tuple(map(int, text.split(",")))
    raise argparse.ArgumentTypeError(f"'{text}' is not ROWS,COLS or LAYERS,ROWS,COLS")


def _solvers(text: str) -> list[Solver]:
    solvers = [find_solver(name.strip()) for name in text.split(",") if name.strip()]
    if not solvers:
        raise MazeError(f"name one or more of {_SOLVER_NAMES}")
    return list({solver.name: solver for solver in solvers}.values())
