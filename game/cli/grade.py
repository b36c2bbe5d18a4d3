"""Build and mark a whole class. Each folder inside FOLDER is one submission.

The commands run in a scratch copy of each submission, so its own folder never
changes. The marks go to a CSV, and a report for each to a folder beside it.

This is no sandbox: a program that you mark can do all that you can.

examples:
  mazerace grade class --build "javac *.java" --run "java Maze {}" --sample maze.txt --csv marks.csv
  mazerace grade class --run "maze.py" --input stdin --format x --shortest --csv marks.csv
"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path

from ..classroom.grading import GradeRow, Grading
from ..classroom.marking.exam import Exam
from ..classroom.running.parallel import in_parallel, usable_cores
from ..classroom.running.program import invocation
from ..classroom.running.scratch import contents_of, scratch_folder
from ..classroom.spreadsheet import csv_text
from ..export.target import save
from ..maze import MazeError
from ..search import GaveUp
from ..text import plural, printable
from . import exam_options, options, report, status
from .output import check_output, save_rows
from .progress import counted
from .table import table

_NAMED = 10  # files that are named when they are passed over
_REASON = 60  # characters of a reason that the table shows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", type=Path, help="it holds a folder for each submission")
    add("--build", metavar='"COMMAND"', help="a shell's command that compiles a submission")
    add("--csv", metavar="OUT", type=Path, required=True, help="where to save the marks")
    add("--cores", type=options.whole(1), metavar="N", help="how many to use (default: all)")
    options.add_json(parser)
    options.add_force(parser)
    exam_options.add_running(parser)
    exam_options.add_rules(parser)
    options.add_reading(parser)


def run(args: argparse.Namespace) -> int:
    if args.run is None:
        raise MazeError('give the command that runs a submission, as in --run "java Maze {}"')
    how, settings = invocation(args.run, args.input, args.type), exam_options.exam_options(args)
    reports = args.csv.with_name(f"{args.csv.stem}-reports") if args.csv.name else args.csv
    folders = _submissions(args, reports)
    try:
        exam = Exam(settings)  # so that a fault in the options shows once, and now
    except GaveUp as reason:
        options.tell(f"mazerace: {reason}")
        return status.UNCLEAR
    if description := exam.format.description:
        options.tell(f"The trials are like {args.sample}: {description}.")
    reports.mkdir(exist_ok=True)
    with scratch_folder() as scratch:
        grading = Grading(settings, how, args.build, Path(scratch))
        grades = _grade_all(grading, folders, reports, args.cores or usable_cores())
    try:  # a file that can't be written must not cost the table
        save_rows(args.csv, csv_text(GradeRow._fields, grades), force=args.force)
    finally:
        found = {"submissions": [grade._asdict() for grade in grades]}
        report.print_result(args, found, _as_text(grades))
    options.tell(f"The marks are in {args.csv}, and a report for each is in {reports}.")
    return status.DONE


def _submissions(args: argparse.Namespace, reports: Path) -> list[Path]:
    """Also refuses, before the long work, an output that can't or mustn't be written."""
    if not args.folder.is_dir():
        raise MazeError(f"{args.folder}: there is no such folder")
    if str(args.csv) == "-":
        raise MazeError("--csv takes a file, as the reports go beside it; --json prints the marks")
    check_output(args, args.csv, "marks", [])
    ours = {Path(name).resolve() for name in (reports, args.mazes, args.csv, args.sample) if name}
    handed_in = [path for path in contents_of(args.folder) if path.resolve() not in ours]
    folders = [path for path in handed_in if path.is_dir()]
    if not folders:
        raise MazeError(f"{args.folder} holds no folders: it needs one for each submission")
    if any(args.csv.resolve().is_relative_to(path.resolve()) for path in folders):
        raise MazeError(f"{args.csv} is inside a submission, which must not change")
    if loose := [path.name for path in handed_in if path.is_file()]:
        names = ", ".join(loose[:_NAMED]) + (", ..." if len(loose) > _NAMED else "")
        options.tell(f"Not marked: {names}. A submission has to be unpacked, in its own folder.")
    return folders


def _grade_all(grading: Grading, folders: list[Path], reports: Path, cores: int) -> list[GradeRow]:
    grades, results = [], in_parallel(grading.grade, folders, cores)
    with closing(results):
        for grade, text in counted(results, "Marking", len(folders), "submissions"):
            grades.append(grade)
            whole = f"{printable(grade.submission)}\n\n{text}\n"
            try:
                save(reports / f"{grade.submission}.txt", whole.encode(errors="replace"))
            except MazeError as error:
                options.tell(str(error))
    return grades


def _as_text(grades: list[GradeRow]) -> str:
    rows = [
        [each.submission, each.verdict, f"{each.passed} of {each.trials}", _gist(each)]
        for each in grades
    ]
    counts = Counter(grade.verdict for grade in grades)
    summary = ", ".join(f"{counts[verdict]} {verdict}" for verdict in ("right", "wrong", "unclear"))
    advice = " Read the unclear ones yourself." if counts["unclear"] else ""
    marks = table(["Submission", "Verdict", "Passed", "Reason"], rows, left=(0, 1, 3))
    return f"{marks}\n\n{plural(len(grades), 'submission')}: {summary}.{advice}"


def _gist(grade: GradeRow) -> str:
    reason = grade.notes if grade.verdict == "right" else grade.reason
    return reason if len(reason) <= _REASON else reason[: _REASON - 3] + "..."
