"""Judge a printed answer, or test a solver on mazes made to catch the usual bugs.

An answer draws the route on the maze, lists its cells or its moves, or says "no
solution". A solver gets a score, and a small maze on which it fails is saved.
The exit status is 0 if all is right, 1 if not, and 3 if that is unclear.

This is no sandbox: a program that you test can do all that you can.

examples:
  mazerace check maze.txt answer.txt
  mazerace check --run "java Maze {}" --sample maze.txt
  mazerace check --run ./solver --input stdin --format numeric --shortest
  mazerace check --solver mine.py --like bfs
  mazerace check --heuristic estimate.py --diagonal
"""

import argparse
import json
import os
import tempfile
from functools import partial
from pathlib import Path

from ..classroom.marking.answer import judge_answer
from ..classroom.marking.exam import Exam, as_promised, require_plain
from ..classroom.marking.report import MarksReport, for_gradescope, verdict_object, verdict_text
from ..classroom.marking.verdict import Fault, Verdict
from ..classroom.running.program import invocation
from ..classroom.running.scratch import ScratchCopy, folder_of, named_paths, scratch_folder
from ..export.target import save
from ..formats.loading import decode, fetch
from ..maze import MazeError
from ..search import GaveUp
from ..storage.filenames import free_path
from . import check_heuristic, exam_options, options, report, status
from .output import check_output
from .progress import ProgressLine

_STATUS = {True: status.DONE, False: status.WRONG_ANSWER, None: status.UNCLEAR}
_ONLY_WITH = {
    "MAZE ANSWER": {"--visited"},
    "--run": {"--visited", "--format", "--sample", "--input", "--type", "--mazes"},
    "--solver": {"--mazes"},
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    add = parser.add_argument
    add("answer", metavar="ANSWER", nargs="?", help="a file of what a program printed, or -")
    meaning = "a Python solver to test"
    add("--solver", type=exam_options.quiet_solver, metavar="FILE.py", help=meaning)
    meaning = "an estimate(cell, goal) to test for being admissible and consistent"
    add("--heuristic", metavar="FILE.py", help=meaning)
    options.add_json(parser)
    add("--gradescope", type=Path, metavar="OUT.json", help="also save the result for Gradescope")
    options.add_force(parser)
    exam_options.add_rules(parser)
    exam_options.add_running(parser)


def run(args: argparse.Namespace) -> int:
    _refuse_mixed_options(args)
    if args.heuristic is not None:
        return check_heuristic.run(args)
    if args.gradescope:
        check_output(args, args.gradescope, "gradescope", [])
    try:
        if args.maze is None:
            return _examine(args)
        verdict = _judge(args)
    except GaveUp as reason:
        verdict = Verdict(Fault.PIECES, str(reason))
    text, tests = verdict_text(verdict), [("the answer", verdict)]
    return _announce(args, verdict, text, verdict_object(verdict), tests)


def _refuse_mixed_options(args: argparse.Namespace) -> None:
    given = {f"--{name}" for name, value in vars(args).items() if value not in (None, False)}
    if args.heuristic is not None:
        if extra := given - {"--heuristic", "--diagonal", "--json"}:
            name = "MAZE" if "--maze" in extra else min(extra).replace("_", "-")
            raise MazeError(f"{name} doesn't go with --heuristic")
        return
    modes = sorted(given & {"--maze", "--run", "--solver"})
    if args.run and args.run.startswith("'") and args.maze:  # Command Prompt has split it up
        raise MazeError('put the command in double quotes, as in --run "java Maze {}"')
    if len(modes) != 1 or (args.maze is None) != (args.answer is None):
        raise MazeError('give one of these: MAZE ANSWER, --run "COMMAND {}" or --solver FILE.py')
    mode = modes[0].replace("--maze", "MAZE ANSWER")
    extra = given & set().union(*_ONLY_WITH.values()) - _ONLY_WITH[mode]
    if not given & {"--maze", "--sample"}:
        extra |= given & {"--start", "--goal", "--index", "--size"}
        extra |= set() if args.mazes else given & {"--legend"}
    if extra:
        raise MazeError(f"{min(extra)} doesn't go with {mode}")
    if args.maze == args.answer == "-":
        raise MazeError("only one of MAZE and ANSWER can come from standard input")


def _judge(args: argparse.Namespace) -> Verdict:
    rules, reading = as_promised(exam_options.rules_of(args)), options.load_to_search(args)
    answer = _read_answer(args.answer)
    require_plain(reading)
    return judge_answer(reading.maze, answer, rules, reading.legend, rooms=reading.rooms)


def _read_answer(source: str) -> str:
    if source != "-" and not Path(source).exists():  # an answer is never a level
        raise MazeError(f"{source}: there is no such file")
    try:
        return decode(fetch(source)[0])
    except MazeError as error:
        raise MazeError(f"{source}: {error}") from None


def _examine(args: argparse.Namespace) -> int:
    exam, here = Exam(exam_options.exam_options(args)), Path.cwd()
    with ProgressLine("Testing", unit="trials") as line:
        progress = partial(line.show, total=len(exam.trials))
        if args.solver:
            marks = exam.mark_solver(args.solver, progress)
            home = args.solver.file and folder_of([args.solver.file])
        else:
            how = invocation(args.run, args.input, args.type)
            home = folder_of(named := list(named_paths(how.words, here).values()))
            with scratch_folder() as into:
                marks = exam.mark_program(how, ScratchCopy(home, Path(into), named), here, progress)
    marked = MarksReport(exam, marks)
    if text := marked.failing_maze:
        is_students = home and here.is_relative_to(home)
        folder = Path(tempfile.mkdtemp(prefix="mazerace-")) if is_students else Path()
        marked.saved = _save(text.encode(), folder)
    return _announce(args, marked.verdict, marked.as_text(), marked.as_object(), marked.as_tests())


def _announce(
    args: argparse.Namespace,
    verdict: Verdict,
    text: str,
    found: dict[str, object],
    tests: list[tuple[str, Verdict]],
) -> int:
    try:  # a file that can't be written must not cost the verdict
        if args.gradescope:
            results = json.dumps(for_gradescope(text, tests), indent=1)
            save(args.gradescope, f"{results}\n".encode(), force=args.force)
    finally:
        report.print_result(args, found, text)
    return _STATUS[verdict.correct]


def _save(data: bytes, folder: Path) -> str | None:
    """Keep the maze under a name that holds nothing else."""

    def is_taken(path: Path) -> bool:
        is_as_long = path.is_file() and path.stat().st_size == len(data)
        return os.path.lexists(path) and not (is_as_long and path.read_bytes() == data)

    try:
        if not (path := free_path(folder, "failing-maze", "txt", is_taken)).exists():
            save(path, data)
    except MazeError as error:
        options.tell(str(error))
        return None
    return str(path)
