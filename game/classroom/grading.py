"""Building and marking the submissions of a class, each in a scratch copy of its folder."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..maze import MazeError
from ..text import printable
from .marking.answer import screen_lines
from .marking.exam import Exam, ExamOptions
from .marking.report import MarksReport, verdict_text
from .marking.verdict import Fault, Verdict
from .running.program import Invocation, build
from .running.scratch import ScratchCopy, contents_of, named_paths, scratch_folder

_VERDICTS = {True: "right", False: "wrong", None: "unclear"}
_LOG_LINES = 60


class GradeRow(NamedTuple):
    """One row of the table of marks."""

    submission: str
    verdict: str
    passed: int
    trials: int
    right_verdicts: int
    right_routes: int
    routes: int
    fault: str | None
    reason: str
    notes: str


class Grading(NamedTuple):
    """What is done with each submission. It can be sent to another process."""

    options: ExamOptions
    how: Invocation
    build: str | None
    scratch: Path
    """A folder that the caller removes, whatever becomes of the process that works in it."""

    def grade(self, folder: Path) -> tuple[GradeRow, str]:
        """Its row, and its report."""
        exam, home = _exam(self.options), self._unwrapped(folder.resolve())
        with scratch_folder(dir=self.scratch) as into:
            copy = ScratchCopy(home, Path(into), list(named_paths(self.how.words, home).values()))
            if self.build and (log := build(self.build, copy.path)):
                lines = [printable(line) for line in screen_lines(log[:20_000])[:_LOG_LINES]]
                gist = next((line for line in lines if "error" in line.lower()), lines[0])
                return _not_run(folder, exam, f"it did not build: {gist.strip()[:200]}", lines)
            try:
                report = MarksReport(exam, exam.mark_program(self.how, copy, home))
            except (MazeError, OSError) as error:
                return _not_run(folder, exam, printable(str(error)), [])
        marks = report.marks
        counts = *marks.score, marks.verdicts.passed, *marks.routes
        return _row(folder, report.verdict, counts), report.as_text()

    def _unwrapped(self, folder: Path) -> Path:
        """A zip file often unpacks into folders inside the submission's own."""
        words = re.split(r"[\s/\\:;'\"]+", " ".join([*self.how.words, self.build or ""]))
        try:
            (only,) = contents_of(folder)
        except (ValueError, OSError):
            return folder
        is_named = any(only.name in (word, word.partition(".")[0]) for word in words)
        is_wrapper = only.is_dir() and not is_named and not only.is_symlink()
        return self._unwrapped(only) if is_wrapper else folder


_exam = cache(Exam)  # a process makes the trials once, for all its submissions


def _not_run(folder: Path, exam: Exam, reason: str, log: list[str]) -> tuple[GradeRow, str]:
    """That may be this machine's fault as much as the student's, so it is unclear."""
    verdict, routes = Verdict(Fault.NOT_RUN, reason), sum(t.is_solvable for t in exam.trials)
    row = _row(folder, verdict, (0, len(exam.trials), 0, 0, routes))
    return row, "\n".join([verdict_text(verdict), "", *log]).rstrip()


def _row(folder: Path, verdict: Verdict, counts: tuple[int, int, int, int, int]) -> GradeRow:
    fault, notes = verdict.fault.value if verdict.fault else None, "; ".join(verdict.notes)
    return GradeRow(folder.name, _VERDICTS[verdict.correct], *counts, fault, verdict.reason, notes)
