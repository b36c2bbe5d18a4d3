"""The options that `check` and `grade` share."""

import argparse
import re
from functools import partial

from ..classroom import find_solver
from ..classroom.marking.exam import ExamOptions
from ..classroom.marking.verdict import AnswerRules
from ..formats import FORMATS
from ..maze import MazeError, parse_order
from . import options

quiet_solver = options.checked(partial(find_solver, quiet=True))


def add_rules(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what is right").add_argument
    add("--shortest", action="store_true", help="the route must have the fewest moves")
    add("--cheapest", action="store_true", help="it must have the lowest cost; trials have mud")
    add("--visited", action="store_true", help="* marks all visited cells, not only the route")
    add("--like", metavar="NAME", help="it must search as this solver may")
    meaning = "with --like: the order in which it must try the directions"
    add("--order", type=options.checked(parse_order), metavar="NESW", help=meaning)


def add_running(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("testing a program").add_argument
    add("--run", metavar='"COMMAND {}"', help="the program to test; {} stands for the maze's file")
    add("--sample", metavar="MAZE", help="the course's example file; the trials are made like it")
    add("--format", choices=FORMATS, help="or the kind of maze file that the program reads")
    add("--input", metavar="stdin|NAME", help="give it the maze as its input, or in this file")
    add("--type", metavar="TEXT", help=r"keys to type if it asks; \n is Enter, {} the maze's file")
    add("--mazes", metavar="FOLDER", help="your own mazes, to try beside the trials")
    meaning = "the time allowed for each maze (default: 5)"
    add("--timeout", type=options.number, metavar="SECONDS", help=meaning)


def rules_of(args: argparse.Namespace) -> AnswerRules:
    if args.shortest and args.cheapest:
        raise MazeError("give --shortest or --cheapest, not both: round mud the two differ")
    if args.order and not args.like:
        raise MazeError("--order goes with --like, as in --like dfs --order NESW")
    if args.diagonal:
        raise MazeError("--diagonal goes only with --heuristic: a marked route moves straight")
    like = None if args.like is None else find_solver(args.like, quiet=True)
    # The usual rule is no part of a solver's name, so only the text tells whether it was named.
    ties = like.options.ties if like and re.search(r"(?i):\s*ties\s*=", args.like) else None
    return AnswerRules(args.shortest, args.visited, args.cheapest, like, args.order, ties)


def exam_options(args: argparse.Namespace) -> ExamOptions:
    seconds = 5 if args.timeout is None else args.timeout
    if not 0 < seconds <= 3600:
        raise MazeError("--timeout must be above 0, and 3600 seconds at most")
    if args.run is not None and (args.format is None) == (args.sample is None):
        formats = ", ".join(FORMATS)
        raise MazeError(f"--run needs --format ({formats}) or --sample MAZE, and only one of them")
    if args.sample in ("", "-"):
        raise MazeError("--sample takes a file")
    reading = options.read_options(args)
    return ExamOptions(rules_of(args), seconds, args.format, args.sample, args.mazes, reading)
