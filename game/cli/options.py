"""The options that several commands share, and what they turn into."""

import argparse
import math
import re
import sys
from collections.abc import Callable, Iterable

from ..classroom import find_solver
from ..formats import Reading, ReadOptions, load
from ..maze import DEFAULT_ORDER, MazeError, Position, parse_order
from ..search import DEFAULT_RACERS, SOLVERS, Solver
from ..text import printable
from .colour import is_terminal

_SOLVER_NAMES = f"{', '.join(SOLVERS)}, or the path of a .py file"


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
    if whole_level:
        parser.set_defaults(walls_only=False, visit=None)
        return
    reading.add_argument(
        "--walls-only", action="store_true", help="set aside gems, the hunter and the other pieces"
    )
    reading.add_argument(
        "--visit", type=str.lower, choices=("any", "all"), help="how many of several goals to reach"
    )


def read_options(args: argparse.Namespace) -> ReadOptions:
    return ReadOptions(args.start, args.goal, args.legend, args.index, args.walls_only, args.visit)


def load_maze(args: argparse.Namespace, *, aloud: bool = True) -> Reading:
    """Read MAZE, and say on standard error how it was read."""
    if args.maze == "-" and is_terminal(sys.stdin):
        tell("Type or paste the maze, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    reading = load(args.maze, read_options(args))
    if aloud:
        tell_how_read(reading)
    return reading


def tell_how_read(reading: Reading) -> None:
    tell(f"{reading.name}: {reading.note}")


def tell(message: str) -> None:
    """A line for the person, kept apart from the result."""
    print(printable(message), file=sys.stderr)


def add_solver(parser: argparse.ArgumentParser, default: str | None, purpose: str = "") -> None:
    meaning = purpose + _SOLVER_NAMES + (f" (default: {default})" if default else "")
    parser.add_argument(
        "--solver", type=checked(find_solver), default=default, metavar="NAME", help=meaning
    )


def add_solvers(parser: argparse.ArgumentParser, default: Iterable[str] = DEFAULT_RACERS) -> None:
    names = ",".join(default)
    parser.add_argument(
        "--solvers",
        type=checked(_solvers),
        default=names or None,
        metavar="NAME,...",
        help=f"any of {_SOLVER_NAMES}" + (f" (default: {names})" if names else ""),
    )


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


def _solvers(text: str) -> list[Solver]:
    solvers = [find_solver(name.strip()) for name in text.split(",") if name.strip()]
    if not solvers:
        raise MazeError(f"name one or more of {_SOLVER_NAMES}")
    return list({solver.name: solver for solver in solvers}.values())
