"""A student's program, in any language, run on one maze within limits."""

import os
import re
import shlex
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from subprocess import Popen
from typing import IO, NamedTuple

from ...formats import write
from ...formats.loading import decode
from ...maze import Maze, MazeError
from ...text import printable
from ..marking.answer import AnswerRules, judge_answer, screen_lines
from ..marking.trials import TrialResult
from ..marking.verdict import Fault, Verdict
from .processes import contained, crash_of

MAX_OUTPUT = 32 << 20  # bytes; twice a step view of 20 × 20, with its stack and in colour
MAX_MEMORY = 2 << 30  # bytes
_ENTERS = b"\n" * 100_000
_POLL = 0.003  # seconds
_UNCAUGHT = re.compile(r"^Traceback \(most recent|^Exception in thread|panicked at", re.MULTILINE)
_PYTHON_PLACE = re.compile(r'File "(?:.*[/\\])?(.+)", line (\d+)')
_JAVA_PLACE = re.compile(r"^\s+at (?!java\.|jdk\.)\S+\((\w+\.\w+):(\d+)\)", re.MULTILINE)
# Text in double quotes, text in single quotes, or an apostrophe after a letter, as in O'Brien.
_QUOTES = re.compile(
    r""" "[^"]*" | (?<!\w)'((?:[^']|(?<=\w)'(?=\w))*)' | (?<=\w)(') """, re.VERBOSE
)


class ProgramRun(NamedTuple):
    output: str
    errors: str
    status: int
    stopped: Verdict | None
    """The limit that it passed, if we had to stop it."""


class Program:
    """A command line in which `{}` stands for the maze's file."""

    def __init__(self, command: str, format: str, rules: AnswerRules) -> None:
        self.words = split_command(command)
        self.format, self.rules = format, rules

    def attempt(self, maze: Maze, seconds: float) -> TrialResult:
        with tempfile.TemporaryDirectory(prefix="mazerace-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "maze.txt")
            path.write_bytes(write(maze, self.format).encode())
            run = _run([word.replace("{}", str(path)) for word in self.words], seconds)
        shown = [*screen_lines(run.output[-20_000:]), *screen_lines(run.errors[:2000])[:8]]
        return TrialResult(maze, run.stopped or self._judge(maze, run), shown)

    def _judge(self, maze: Maze, run: ProgramRun) -> Verdict:
        verdict = judge_answer(maze, run.output, self.rules)
        if verdict.correct:
            return verdict
        if crash := crash_of(run.status) or _uncaught_error(run.errors):
            return Verdict(Fault.CRASH, f"the program crashed: {crash}")
        # "No solution" is often printed as an error. What the output says comes last, and so wins.
        if run.errors.strip() and verdict.fault in (Fault.NO_ANSWER, Fault.FALSE_SOLUTION):
            verdict = judge_answer(maze, f"{run.errors}\n{run.output}", self.rules)
        if verdict.fault is Fault.NO_ANSWER and run.status:
            status = run.status - 2**32 if run.status >= 2**31 else run.status  # as on Windows
            if run.output.strip() and not run.errors.strip():  # main may just have returned 1
                return verdict._replace(reason=f"{verdict.reason} (exit status {status})")
            said = screen_lines(run.errors.strip()[:300])[:1]
            ending = f"the program crashed or quit, with exit status {status} and no answer"
            return Verdict(Fault.CRASH, printable(": ".join([ending, *said]))[:300])
        return verdict


def split_command(command: str) -> list[str]:
    """Words as a shell would split them. On Windows a path may have `\\` and `'` in it."""
    if sys.platform == "win32":
        command = _QUOTES.sub(
            lambda m: shlex.quote(m[m.lastindex]) if m.lastindex else m[0], command
        )
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        words = list(lexer)
    except ValueError as error:
        raise MazeError(f"the command can't be split into words: {str(error).lower()}") from None
    if not any("{}" in word for word in words[1:]):
        raise MazeError('the command needs {} where the maze\'s file goes, as in "java Maze {}"')
    if operators := {"<", ">", "|", "&&", "||", ";"}.intersection(words):
        raise MazeError(
            f"the command runs without a shell, so {min(operators)} has no meaning in it: "
            "put it in a script, and run that"
        )
    words = [os.path.expanduser(word) for word in words]  # noqa: PTH111  # most words are no paths
    return [sys.executable, *words] if _needs_python(words[0]) else words


def _needs_python(word: str) -> bool:
    """Whether it is a Python file that the system can't start by itself."""
    is_script = word.lower().endswith(".py") and os.path.isfile(word)  # noqa: PTH113
    return is_script and (sys.platform == "win32" or not shutil.which(word))


def _run(words: list[str], seconds: float) -> ProgramRun:
    """Files, not pipes: nothing can then block, whatever the program reads or leaves running."""
    new = tempfile.TemporaryFile
    with new() as enters, new() as output, new() as errors:
        enters.write(_ENTERS)
        enters.seek(0)
        utf8 = os.environ | {"PYTHONIOENCODING": "utf-8"}
        try:
            with contained(words, stdin=enters, stdout=output, stderr=errors, env=utf8) as process:
                stopped = _wait(process, seconds, [output, errors])
        except OSError as error:
            here = Path(words[0]).name == words[0] and os.path.isfile(words[0])  # noqa: PTH113
            needs_dot = here and isinstance(error, FileNotFoundError)
            hint = f" (for a program in this folder, write ./{words[0]})" if needs_dot else ""
            cause = str(error.strerror).replace("%1", "it")  # Windows leaves a gap for the name
            raise MazeError(f"{words[0]} can't be run: {cause}{hint}") from None
        return ProgramRun(_text(output), _text(errors), process.returncode, stopped)


def _wait(process: Popen[bytes], seconds: float, outputs: list[IO[bytes]]) -> Verdict | None:
    deadline = time.monotonic() + seconds
    loop = "so it is probably in an endless loop"
    while True:
        ended = process.poll() is not None
        if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT:
            flood = f"a flood of output: the program printed over {MAX_OUTPUT >> 20} MB"
            return Verdict(Fault.FLOOD, f"{flood}, {loop}")
        if ended:
            return None
        if _memory_of(process) > MAX_MEMORY:
            return Verdict(Fault.ENDLESS, f"the program used over {MAX_MEMORY >> 30} GB, {loop}")
        if time.monotonic() > deadline:
            late = f"the program was still running after {seconds:g} s, {loop}"
            return Verdict(Fault.ENDLESS, f"{late} (--timeout allows more time)")
        time.sleep(_POLL)


def _memory_of(process: Popen[bytes]) -> int:
    """In bytes, on Linux. Windows has the job object's limit instead."""
    if sys.platform == "linux":
        with suppress(OSError):
            pages = Path(f"/proc/{process.pid}/statm").read_text().split()[1]
            return int(pages) * os.sysconf("SC_PAGE_SIZE")
    return 0


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return decode(file.read(MAX_OUTPUT))


def _uncaught_error(errors: str) -> str | None:
    """The gist of a stack trace: Python ends with it, and others begin with it."""
    if not (trace := _UNCAUGHT.search(errors)):
        return None
    text = errors[trace.start() :].strip()
    if text.startswith("Traceback"):
        gist, places = text.rpartition("\n")[2], _PYTHON_PLACE.findall(text[-2000:])[-1:]
    else:
        gist = re.sub(r'^Exception in thread ".*?" (java\.\w+\.)?', "", text.partition("\n")[0])
        places = _JAVA_PLACE.findall(text[:4000])[:1]
    return printable(gist.strip()[:200] + "".join(f" ({f}, line {n})" for f, n in places))
