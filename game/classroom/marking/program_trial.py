"""A student's program on one trial maze: what its output, its errors and its end amount to."""

import re

from ...maze import Maze
from ...text import printable
from ..running.processes import crash_of
from ..running.program import Program, ProgramRun
from .answer import judge_answer, screen_lines
from .claim import is_denial
from .sample import MazeFormat
from .trials import TrialResult
from .verdict import AnswerRules, Fault, Verdict, quoted

_UNCAUGHT = re.compile(
    r"^Traceback \(most recent|^Exception in thread|panicked at|^ *what\(\):|^  File \".*\", line",
    re.MULTILINE,
)
_PYTHON_PLACE = re.compile(r'File "(?:.*[/\\])?(.+)", line (\d+)')
_JAVA_PLACE = re.compile(r"^\s+at (?!java\.|jdk\.)\S+\((\w+\.\w+):(\d+)\)", re.MULTILINE)
_MISSING = re.compile(r"FileNotFound|NoSuchFile|ModuleNotFound|ImportError|NoClassDef|Headless")
_EMPTY_REPLY = re.compile(
    r"""EOFError|NoSuchElement|InputMismatch|(?:ValueError|NumberFormat).*(?:''|""|got 0)"""
    r"|(?:FileNotFound|NoSuchFile|IsADirectory)\w*(?:.*''|: +\(|:? *$)"
)
_QUESTION = re.compile(
    r"cho(?:ice|ose)|select|option|menu|quit|invalid|file ?name|enter (?:the|a|your)\b"
)
_PAUSE = re.compile(r"press (?:\W?enter|any)|next step")
_FIRST_TRY = 0.3  # seconds that a program which never ends gets at first
_HOW_TO_ANSWER = 'give it keys, as in --type "1\\n{}\\n", where {} is the maze\'s file'


class ProgramTrial:
    def __init__(self, program: Program, format: MazeFormat, rules: AnswerRules) -> None:
        self._program, self._format, self._rules = program, format, rules
        self._preferred = 0  # of the format's texts, the one that it last got right
        self._was_right = False
        self._answers_first = False  # before it has to be stopped
        self._ends_badly: bool | None = None  # after a right answer, by a crash or never

    def attempt(self, maze: Maze, seconds: float) -> TrialResult:
        """Where the format can be taken in several ways, it need only be right in one."""
        texts, first = self._format.texts(maze), None
        for number in sorted(range(len(texts)), key=lambda number: number != self._preferred):
            result = self._attempt(maze, texts[number], seconds)
            if result.verdict.correct:
                self._preferred = number if len(texts) > 1 else self._preferred
                return result
            first = first or result
        assert first
        return first

    def _attempt(self, maze: Maze, text: str, seconds: float) -> TrialResult:
        run, verdict = self._run(maze, text, seconds)
        self._was_right |= bool(verdict.correct)
        wanted_more = run.stopped or _EMPTY_REPLY.search(run.errors[-2000:])
        if not verdict.correct and wanted_more and self._program.enters is None:
            self._program.enters = True
            if (again := self._attempt(maze, text, seconds)).verdict.correct:
                return again
            self._program.enters = False
        output = _first_round(run) if verdict.fault is Fault.WAITING else run.output
        shown = [*screen_lines(output[-20_000:]), *screen_lines(run.errors[:2000])[:8]]
        return TrialResult(maze, verdict, shown, text=text, seconds=run.seconds)

    def _run(self, maze: Maze, text: str, seconds: float) -> tuple[ProgramRun, Verdict]:
        """A program that is stopped, or crashes, may have a right answer in its buffer."""

        def judged(seconds: float, line_by_line: bool) -> tuple[ProgramRun, Verdict]:
            run = self._program.run(text, seconds, line_by_line=line_by_line)
            return run, self._judge(maze, run)

        if self._ends_badly:
            run, verdict = judged(min(seconds, _FIRST_TRY), True)
            return judged(seconds, True) if run.stopped and not verdict.correct else (run, verdict)
        run, verdict = judged(seconds, False)
        tells_nothing = run.stopped and (_is_waiting(run, None) or _is_own_answer(maze))
        if self._ends_badly is None and _ended_badly(run) and not tells_nothing:
            again = (run, verdict) if verdict.correct else judged(seconds, True)
            self._ends_badly = bool(again[1].correct) and _ended_badly(again[0])
            return again if again[1].correct else (run, verdict)
        return run, verdict

    def _judge(self, maze: Maze, run: ProgramRun) -> Verdict:
        error = _uncaught_error(run.errors)
        if _is_waiting(run, error):
            output = _before_repeats(run.output, maze.rows)
            verdict = self._read(maze, output)
            if verdict.correct is not None or verdict.fault is Fault.NO_ROUTE:
                return verdict
            return _waiting(run)
        if run.stopped:
            return self._after_stop(maze, run, run.stopped)
        if error and is_denial(error.rpartition(" (")[0] or error) and not _MISSING.search(error):
            return self._read(maze, f"{run.output}\nNo solution")
        verdict = self._read(maze, run.output)
        if verdict.correct:
            return verdict
        if error and _MISSING.search(error):
            lacks = f"it lacks something that it needs: {error}"
            return verdict if verdict.correct is False else Verdict(Fault.NO_ANSWER, lacks)
        if (signal := crash_of(run.status)) and not (run.read_maze or self._was_right):
            cause = "so it may open a file of another name: see --input"
            return Verdict(Fault.NO_ANSWER, f"it crashed ({signal}) with its maze unread, {cause}")
        if crash := error or signal:
            return Verdict(Fault.CRASH, f"the program crashed: {crash}")
        return self._after_plain_exit(maze, run, verdict)

    def _after_stop(self, maze: Maze, run: ProgramRun, limit: Verdict) -> Verdict:
        """Of a flood only the beginning is read, and its words may be those of a trace."""
        is_flood = limit.fault is Fault.FLOOD
        output = run.output[:200_000] if is_flood else run.output
        verdict = self._read(maze, _before_repeats(output, maze.rows))
        if not verdict.correct or (_is_own_answer(maze) and not self._answers_first):
            return limit
        self._answers_first = True
        if is_flood:
            return Verdict(Fault.WAITING, "its answer seems right, but then it prints without end")
        return verdict._replace(notes=(*verdict.notes, "it had to be stopped after its answer"))

    def _after_plain_exit(self, maze: Maze, run: ProgramRun, verdict: Verdict) -> Verdict:
        """`verdict` is on its output alone, and is not right."""
        if run.errors.strip() and verdict.fault in (Fault.NO_ANSWER, Fault.FALSE_SOLUTION):
            # "No solution" is often printed as an error. What the output says wins, being last.
            both = self._read(maze, f"{run.errors}\n{run.output}")
            if both.correct is not None:
                return both
            error = quoted(screen_lines(run.errors.strip()[:100])[:1])
            verdict = both._replace(reason=f"it ended with the error {error}")
        if verdict.fault is not Fault.NO_ANSWER:
            return verdict
        is_unanswered = run.took_enters and not self._program.is_given_keys
        if is_unanswered and _QUESTION.search(run.output.lower()):
            return _waiting(run)
        if run.status:
            status = run.status - 2**32 if run.status >= 2**31 else run.status  # as on Windows
            return verdict._replace(reason=f"{verdict.reason} (exit status {status})")
        return verdict

    def _read(self, maze: Maze, output: str) -> Verdict:
        return judge_answer(maze, output, self._rules, self._format.legend)


def _is_own_answer(maze: Maze) -> bool:
    """With the start beside the goal, a mere echo of the maze looks right."""
    return not maze.goals.isdisjoint(maze.neighbors(maze.start))


def _ended_badly(run: ProgramRun) -> bool:
    return bool(run.stopped or crash_of(run.status))


def _waiting(run: ProgramRun) -> Verdict:
    question = quoted(screen_lines(_first_round(run)))
    return Verdict(Fault.WAITING, f"it waits for a reply to {question}; {_HOW_TO_ANSWER}")


def _first_round(run: ProgramRun) -> str:
    return _before_repeats(run.output[:200_000])


def _is_waiting(run: ProgramRun, error: str | None) -> bool:
    """Whether it asked for something that Enter is no reply to, as a menu does."""
    if not run.took_enters:
        return False
    if error:
        return bool(_EMPTY_REPLY.search(error))
    if not run.stopped:
        return False
    output = run.output[-20_000:].lower()
    ending = output[-400:]
    keeps_asking = any(output.count(word) > 4 for word in _QUESTION.findall(ending))
    return keeps_asking or (run.used_up_enters and not _PAUSE.search(ending))


def _before_repeats(output: str, more: int = 0) -> str:
    """Up to the last line that is new, and so many `more`. A menu comes round and round."""
    lines = output.split("\n")
    last_new = lines.index(next(reversed(dict.fromkeys(lines[:-1] or lines))))
    kept = lines[: last_new + 1 + more] if len(lines) - last_new > 3 else lines
    return "\n".join(line[:5000] for line in kept)


def _uncaught_error(errors: str) -> str | None:
    """The gist of a stack trace: Python ends with it, and others begin with it."""
    if not (trace := _UNCAUGHT.search(errors)):
        return None
    text = errors[trace.start() :].strip()
    if text.startswith(("Traceback", "File")):
        gist, places = text.rpartition("\n")[2], _PYTHON_PLACE.findall(text[-2000:])[-1:]
    else:
        first = " ".join(text.split("\n")[: 2 if text.startswith("panicked") else 1])
        gist = re.sub(r'^Exception in thread ".*?" (java\.\w+\.)?', "", first)
        places = _JAVA_PLACE.findall(text[:4000])[:1]
    return printable(gist.strip()[:200] + "".join(f" ({f}, line {n})" for f, n in places))
