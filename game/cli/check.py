"""Judge a printed answer, or test a solver on mazes made to catch the usual bugs.

An answer draws the maze with * on the route, or says "no solution". A solver
that fails is shown a small maze on which it does, and that maze is saved.
The exit status is 0 if all is right, 1 if not, and 3 if that is unclear.

This is no sandbox: a program that you test can do all that you can.

examples:
  mazerace check maze.txt answer.txt
  ./solver maze.txt | mazerace check maze.txt - --visited
  mazerace check --run "java Maze {}" --format x
  mazerace check --solver mine.py --like bfs
"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import count, zip_longest
from pathlib import Path

from ..classroom import find_solver
from ..classroom.marking.answer import AnswerRules, judge_answer
from ..classroom.marking.python_trial import PythonTrial
from ..classroom.marking.route_check import fewest_moves
from ..classroom.marking.trial_mazes import Trial, trials
from ..classroom.marking.trials import Candidate, Examiner, Failure, TrialResult
from ..classroom.marking.verdict import Fault, Verdict
from ..classroom.running.program import Program
from ..formats import FORMATS, NATIVE, read, render, write
from ..formats.loading import decode, fetch
from ..maze import MazeError
from ..search import Frontier, Solver
from ..text import plural, printable
from . import options, report, status
from .progress import ProgressLine

_WIDTH = 48  # characters of a program's line that are shown
_EXTRA_LINES = 12  # lines of its output that are shown, beyond the height of the maze
_OUTCOMES = {
    None: ("Correct", True, status.DONE),
    Fault.PYTHON_LIMIT: ("Unclear", None, status.UNCLEAR),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    add = parser.add_argument
    add("answer", metavar="ANSWER", nargs="?", help="a file of what a program printed, or -")
    add("--shortest", action="store_true", help="the route must have the fewest moves")
    add("--visited", action="store_true", help="* marks all visited cells, not only the route")
    options.add_json(parser)
    add = parser.add_argument_group("testing a solver").add_argument
    add("--run", metavar='"COMMAND {}"', help="a program to test; {} stands for the maze's file")
    add("--format", choices=FORMATS, help="the kind of maze file that the program reads")
    quiet_solver = options.checked(partial(find_solver, quiet=True))
    add("--solver", type=quiet_solver, metavar="FILE.py", help="a Python solver to test")
    add("--like", type=quiet_solver, metavar="NAME", help="it must explore in this solver's order")
    meaning = "the time allowed for each maze (default: 5)"
    add("--timeout", type=options.number, default=5, metavar="SECONDS", help=meaning)


def run(args: argparse.Namespace) -> int:
    _refuse_mixed_options(args)
    rules = AnswerRules(args.shortest, args.visited)
    if args.run is not None:
        return _examine(args, Program(args.run, args.format, rules).attempt, trials(args.format))
    if args.solver:
        minds_mud = bool(args.like) and args.like.frontier is Frontier.HEAP
        trial = PythonTrial(args.solver, args.shortest, args.like)
        return _examine(args, trial.attempt, trials("native", mud=minds_mud))
    reading = options.load_maze(args)
    verdict = judge_answer(reading.maze, _read_answer(args.answer), rules, reading.legend)
    return _announce(verdict, args)


def _refuse_mixed_options(args: argparse.Namespace) -> None:
    given = {f"--{name}" for name, value in vars(args).items() if value not in (None, False)}
    modes = sorted(given & {"--maze", "--run", "--solver"})
    if args.run and args.run.startswith("'") and args.maze:  # Command Prompt has split it up
        raise MazeError('put the command in double quotes, as in --run "java Maze {}"')
    if len(modes) != 1 or (args.maze is None) != (args.answer is None):
        raise MazeError('give one of these: MAZE ANSWER, --run "COMMAND {}" or --solver FILE.py')
    takes = {
        "--maze": {"--visited", "--start", "--goal", "--legend", "--index"},
        "--run": {"--visited", "--format"},
        "--solver": {"--like"},
    }
    if extra := given & set().union(*takes.values()) - takes[modes[0]]:
        raise MazeError(f"{min(extra)} doesn't go with {modes[0].replace('--maze', 'MAZE ANSWER')}")
    if args.run is not None and not args.format:
        raise MazeError(f"--run needs --format, the file that it reads: {', '.join(FORMATS)}")
    if args.maze == args.answer == "-":
        raise MazeError("only one of MAZE and ANSWER can come from standard input")
    if not 0 < args.timeout <= 3600:
        raise MazeError("--timeout must be above 0, and 3600 seconds at most")


def _read_answer(source: str) -> str:
    if source != "-" and not Path(source).exists():  # an answer is never a level
        raise MazeError(f"{source}: there is no such file")
    try:
        return decode(fetch(source)[0])
    except MazeError as error:
        raise MazeError(f"{source}: {error}") from None


def _announce(verdict: Verdict, args: argparse.Namespace, **details: object) -> int:
    word, correct, outcome = _OUTCOMES.get(verdict.fault, ("Wrong", False, status.WRONG_ANSWER))
    if args.json:
        fault = verdict.fault.value if verdict.fault else None
        result = {"correct": correct, "reason": verdict.reason, "fault": fault}
        report.print_json(result | details)
    else:
        print(f"{word}: {verdict.reason}")
    return outcome


def _examine(args: argparse.Namespace, candidate: Candidate, mazes: Sequence[Trial]) -> int:
    with ProgressLine("Testing", unit="runs") as progress:
        examiner = Examiner(candidate, args.timeout, progress.show)
        failure = examiner.first_failure(mazes, square=args.format == "x")
    if failure and failure.smallest.verdict.fault is Fault.PYTHON_LIMIT:
        return _announce(failure.smallest.verdict, args, trials=len(mazes))
    if failure:
        return _report_failure(failure, len(mazes), args)
    order = f", in the order of {args.like.label}" if args.like else ""
    verdict = Verdict(None, f"it is right on all {plural(len(mazes), 'trial maze')}{order}")
    return _announce(verdict, args, trials=len(mazes))


def _report_failure(failure: Failure, total: int, args: argparse.Namespace) -> int:
    attempt, format = failure.smallest, args.format or "native"
    maze, departure = attempt.maze, attempt.departure
    text = write(maze, format)
    saved = _save(text)
    details: dict[str, object] = {"maze": text, "saved": saved, "trial": failure.trial.purpose}
    if departure:
        yours, theirs = (
            None if cell is None else maze.position(cell)
            for cell in (departure.yours, departure.reference)
        )
        details["departure"] = {"step": departure.step, "yours": yours, "reference": theirs}
    result = _announce(attempt.verdict, args, trials=total, **details)
    if not args.json:
        print(f"\nIt failed trial {failure.passed + 1} of {total}: {failure.trial.purpose}.")
        where = f", saved as {saved}" if saved else ""
        print(f"The smallest maze on which it still fails{where}:\n\n{text}")
        if departure:
            print(_side_by_side(*_choices(attempt, args.like)))
        else:
            print(_side_by_side(*_answers(attempt, format)))
    return result


def _save(text: str) -> str | None:
    """Keep the maze in the current folder, under a name that holds nothing else."""
    data = text.encode()
    for number in count(1):
        path = Path(f"failing-maze-{number}.txt" if number > 1 else "failing-maze.txt")
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            if not _holds(path, data):
                continue
        except OSError as error:
            options.tell(f"{path} could not be saved: {error.strerror}")
            return None
        break
    return str(path)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _answers(attempt: TrialResult, format: str) -> tuple[list[str], list[str]]:
    maze, route = attempt.maze, fewest_moves(attempt.maze)
    right = ["No solution exists"]
    if route:
        symbols = read(write(maze, format)).symbols if format == "x" else NATIVE
        right = ["Solution Exists", *render(maze, symbols, route.cells).split("\n")]
    lines = [printable(line).rstrip() for line in attempt.shown if line.strip()] or ["(nothing)"]
    if len(lines) > (room := maze.rows + _EXTRA_LINES):
        lines = ["...", *lines[-room:]]
    lines = [line if len(line) <= _WIDTH else line[: _WIDTH - 3] + "..." for line in lines]
    return ["Your answer", *lines], ["A right answer", *right]


def _choices(attempt: TrialResult, like: Solver) -> tuple[list[str], list[str]]:
    """`*` is what both had explored, and `@` the choice."""
    assert attempt.departure
    _, agreed, yours, theirs = attempt.departure
    left, right = (render(attempt.maze, marked=agreed, current=cell) for cell in (yours, theirs))
    return ["Your choice (@)", *left.split("\n")], [f"{like.label}'s choice", *right.split("\n")]


def _side_by_side(left: list[str], right: list[str]) -> str:
    """Two columns, whose first lines are their headings."""
    left, right = ([lines[0], "-" * len(lines[0]), *lines[1:]] for lines in (left, right))
    width = max(map(len, left)) + 4
    return "\n".join(f"{a:<{width}}{b}".rstrip() for a, b in zip_longest(left, right, fillvalue=""))
