"""A solver's marks in words, for JSON, and as Gradescope reads them."""

from collections import Counter
from itertools import zip_longest
from textwrap import fill

from ...formats import NATIVE, Symbols, render, write
from ...text import plural, printable
from .exam import Exam
from .first_difference import shows_its_order
from .route_check import best_route
from .trial_mazes import Trial
from .trials import Marks, TrialResult
from .verdict import Fault, Verdict

_WIDTH = 48  # characters of a program's line that are shown
_EXTRA_LINES = 12  # lines of its output that are shown, beyond the height of the maze
_MOST_NOTES = 3
_WORDS = {True: "Correct", False: "Wrong", None: "Unclear"}


def verdict_text(verdict: Verdict) -> str:
    notes = (f"Note: {note}." for note in verdict.notes)
    return "\n".join([f"{_WORDS[verdict.correct]}: {verdict.reason}", *notes])


def verdict_object(verdict: Verdict) -> dict[str, object]:
    fault = verdict.fault.value if verdict.fault else None
    reason, notes = verdict.reason, list(verdict.notes)
    return {"correct": verdict.correct, "reason": reason, "fault": fault, "notes": notes}


def for_gradescope(summary: str, tests: list[tuple[str, Verdict]]) -> dict[str, object]:
    """A point for each test. The formats are plain, or a student's output would be read as HTML."""
    return {
        "score": sum(bool(verdict.correct) for _, verdict in tests),
        "output": summary,
        "output_format": "text",
        "tests": [
            {
                "name": name,
                "score": int(bool(verdict.correct)),
                "max_score": 1,
                "status": "passed" if verdict.correct else "failed",
                "output": verdict_text(verdict),
            }
            for name, verdict in tests
        ],
    }


class MarksReport:
    def __init__(self, exam: Exam, marks: Marks) -> None:
        self._exam, self.marks = exam, marks
        self.saved: str | None = None
        """Where the failing maze has been saved."""

    @property
    def verdict(self) -> Verdict:
        if self.marks.failure:
            verdict = self.marks.failure[1].verdict
        else:
            like, count = self._exam.rules.like, plural(self.marks.score.trials, "trial maze")
            order = f", as {like.label} would be" if like else ""
            verdict = Verdict(None, f"it is right on all {count}{order}")
        return verdict._replace(notes=tuple(self._notes()))

    @property
    def failing_maze(self) -> str | None:
        """The text of its file. A solver that is merely unclear has none."""
        if not self.marks.failure or self.verdict.correct is None:
            return None
        return self._text_of(self.marks.failure[1])

    def as_object(self) -> dict[str, object]:
        marks = self.marks
        found = verdict_object(self.verdict) | marks.score._asdict()
        found |= {"verdicts": marks.verdicts._asdict(), "routes": marks.routes._asdict()}
        if description := self._exam.format.description:
            found["habits"] = description
        if marks.failure:
            trial, result = marks.failure
            found |= {"maze": self._text_of(result), "saved": self.saved, "trial": trial.purpose}
            if difference := result.difference:
                yours, theirs = (
                    None if cell is None else result.maze.position(cell)
                    for cell in (difference.yours, difference.reference)
                )
                found["departure"] = {"step": difference.step, "yours": yours, "reference": theirs}
        return found

    def as_tests(self) -> list[tuple[str, Verdict]]:
        return [(trial.purpose, result.verdict) for trial, result in self.marks.results]

    def as_text(self) -> str:
        parts = [verdict_text(self.verdict), self._scores()]
        if description := self._exam.format.description:
            sample = printable(f"The trials are like {self._exam.options.sample}: {description}.")
            parts.append(fill(sample, 79, break_on_hyphens=False, break_long_words=False))
        if self.marks.failure:
            parts.append(self._failure(*self.marks.failure))
        return "\n\n".join(parts)

    def _scores(self) -> str:
        marks = self.marks
        faults = Counter(result.verdict.fault for _, result in marks.results)
        failed = ", ".join(f"{n} {fault.value}" for fault, n in faults.most_common() if fault)
        rest = f"  (the rest: {failed})" if failed else ""
        return (
            f"Trials passed   {marks.score}{rest}\n"
            f"Right verdicts  {marks.verdicts}  (whether there is a solution)\n"
            f"Right routes    {marks.routes}"
        )

    def _notes(self) -> list[str]:
        results, rules = [result for _, result in self.marks.results], self._exam.rules
        # Of the notes on one kind of count, the first will do.
        kinds: dict[str, list[str]] = {}
        for trial, result in self.marks.results:
            for note in result.verdict.notes:
                kind = "".join(filter(str.isalpha, note.partition(", but")[0]))
                kinds.setdefault(kind, []).append(f'on "{trial.purpose}" {note}')
        notes = [
            first + (f" (and likewise on {len(more)} more)" if more else "")
            for first, *more in list(kinds.values())[:_MOST_NOTES]
        ]
        if left_out := self.marks.left_out:
            notes.append(
                f"{plural(left_out, 'more trial')} did not count, as this kind of search takes "
                "too long there, or has to give up"
            )
        printed = {tuple(r.shown) for r in results if r.verdict.fault is not Fault.NOT_RUN}
        is_program = any(result.text for result in results)
        fault = self.marks.failure and self.marks.failure[1].verdict.fault
        is_suspect = is_program and fault not in (None, Fault.WAITING)
        if is_suspect and len(printed) == 1:
            notes.append("it printed the same for every maze, so it may not read them: see --input")
        elif is_suspect and not self.marks.score.passed:
            notes.append("it passed no trial, so it may expect another format: see --sample")
        if (like := rules.like) and not is_program and not shows_its_order(like):
            notes.append(f"only its route is checked, as {like.label}'s order leaves no trace")
        elif like and is_program and not rules.fixes_the_route:
            ties = ", and ties= its rule for ties" if "ties" in like.option_names else ""
            notes.append(f"only its route is checked; --order names {like.label}'s order{ties}")
        return notes

    def _text_of(self, result: TrialResult) -> str:
        return result.text or write(result.maze)

    def _failure(self, trial: Trial, result: TrialResult) -> str:
        if result.verdict.fault is Fault.NO_SOLVE:
            return "A program that reads a maze and prints its answer is tested with --run."
        if result.verdict.correct is None:
            title = f'The first unclear trial is "{trial.purpose}":'
        else:
            where = f", saved as {self.saved}" if self.saved else ""
            maze = "The smallest maze on which it still fails" if trial.plan else "The maze"
            title = f'The first wrong trial is "{trial.purpose}".\n{maze}{where}:'
        columns = self._choices(result) if result.difference else self._answers(result)
        maze_text = self._text_of(result).rstrip("\n")
        return f"{title}\n\n{maze_text}\n\n{_side_by_side(*columns)}"

    def _answers(self, result: TrialResult) -> tuple[list[str], list[str]]:
        maze, legend = result.maze, self._exam.format.legend
        right = ["No solution exists"]
        if route := best_route(maze, self._exam.rules):
            is_drawn = legend.start and legend.goal and legend.wall not in "*0123456789"
            symbols = Symbols(*legend[:4]) if is_drawn else NATIVE
            right = ["Solution Exists", *render(maze, symbols, route.cells).split("\n")]
        lines = [printable(line).rstrip() for line in result.shown if line.strip()] or ["(nothing)"]
        if len(lines) > (room := maze.rows + _EXTRA_LINES):
            lines = ["...", *lines[-room:]]
        lines = [line if len(line) <= _WIDTH else line[: _WIDTH - 3] + "..." for line in lines]
        return ["Your answer", *lines], ["A right answer", *right]

    def _choices(self, result: TrialResult) -> tuple[list[str], list[str]]:
        """`*` is what both had explored, and `@` the choice."""
        assert result.difference and self._exam.rules.like
        _, agreed, yours, theirs = result.difference
        left, right = (render(result.maze, marked=agreed, current=cell) for cell in (yours, theirs))
        label = self._exam.rules.like.label
        return ["Your choice (@)", *left.split("\n")], [f"{label}'s choice", *right.split("\n")]


def _side_by_side(left: list[str], right: list[str]) -> str:
    """Two columns, whose first lines are their headings."""
    left, right = ([lines[0], "-" * len(lines[0]), *lines[1:]] for lines in (left, right))
    width = max(map(len, left)) + 4
    return "\n".join(f"{a:<{width}}{b}".rstrip() for a, b in zip_longest(left, right, fillvalue=""))
