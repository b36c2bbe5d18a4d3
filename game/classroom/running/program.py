"""A student's program, in any language, run on one maze within limits."""

import os
import re
import shlex
import sys
import tempfile
import time
from contextlib import nullcontext, suppress
from pathlib import Path, PurePath
from subprocess import DEVNULL, STDOUT, Popen, TimeoutExpired
from typing import IO, NamedTuple

from ...formats.loading import decode
from ...maze import MazeError
from ..marking.verdict import Fault, Verdict
from .child import LOOP
from .processes import contained, through_terminal
from .scratch import ScratchCopy, named_paths

MAX_OUTPUT = 32 << 20  # bytes; twice a step view of 20 × 20, with its stack and in colour
MAX_MEMORY = 2 << 30  # bytes
BUILD_SECONDS = 120
_ENTERS = 30_000  # and a few for each character of the maze
_AFTER_THE_ENTERS = 0.5  # seconds, or a tenth of the time allowed if that is more
_POLL = 0.003  # seconds
_LONG_AGO = 400_000_000  # a time of access, in 1982, which reading the file brings up to date
# Text in double quotes, text in single quotes, or an apostrophe after a letter, as in O'Brien.
_QUOTES = re.compile(
    r""" "[^"]*" | (?<!\w)'((?:[^']|(?<=\w)'(?=\w))*)' | (?<=\w)(') """, re.VERBOSE
)


class Invocation(NamedTuple):
    """How a program is started and given its maze: `--run`, `--input` and `--type`."""

    words: list[str]
    input: str | None = None
    """`stdin`, or the name of the file that the program opens."""
    keys: str = ""


def invocation(command: str, input: str | None = None, keys: str | None = None) -> Invocation:
    words, keys = split_command(command), (keys or "").replace("\\n", "\n")
    if input is None and "{}" not in "".join([*words[1:], keys]):
        raise MazeError(
            'the command needs {} where the maze\'s file goes, as in "java Maze {}"; or add '
            '--input stdin, --input NAME for a file that it opens, or --type "{}\\n" if it asks'
        )
    name = PurePath("stdin" if input is None else input)
    if name.anchor or not name.name or ".." in name.parts:
        raise MazeError("--input takes stdin, or the name of a file inside the program's folder")
    return Invocation(words, input, keys)


class ProgramRun(NamedTuple):
    output: str
    errors: str
    status: int
    stopped: Verdict | None
    """The limit that it passed, if we had to stop it."""
    took_enters: bool
    """Whether it read its input, where that ends in a great many Enters."""
    used_up_enters: bool
    read_maze: bool
    """Also False where the disk keeps no times of access."""
    seconds: float


class Program:
    """It runs in a scratch copy of its folder. The command's paths start from `base`."""

    def __init__(self, how: Invocation, scratch: ScratchCopy, base: Path) -> None:
        self._how, self._folder = how, scratch.path
        self.is_given_keys = bool(how.keys or how.input == "stdin")
        self._words = list(how.words)
        named = named_paths(how.words, base) | named_paths(how.words, scratch.place_of(base))
        for at, path in named.items():
            # A word that is only by chance a file's name, as in `java Maze`, must stay as it is.
            word = self._words[at]
            if at == 0 or Path(word).is_absolute() or not (scratch.path / word).exists():
                self._words[at] = str(scratch.place_of(path))
        if _needs_python(self._words[0], scratch.path):
            self._words.insert(0, sys.executable)
        self._name = how.input if how.input and how.input != "stdin" else "maze.txt"
        # It may look for its file beside itself, rather than in the current folder.
        own = (scratch.place_of(path).parent for path in named.values() if path.is_file())
        self._homes = {scratch.path, *(each for each in own if each.is_relative_to(scratch.path))}
        self.enters: bool | None = None if how.input == "stdin" else True
        """Whether its input ends in Enters. After a maze it doesn't, until that has been tried."""

    def run(self, text: str, seconds: float, *, line_by_line: bool = False) -> ProgramRun:
        """Files, not pipes: nothing can then block, whatever it reads or leaves running.

        `line_by_line` gets what a program would hold back in its buffer until a proper end.
        """
        self._put(text)
        words = [word.replace("{}", str(self._folder / self._name)) for word in self._words]
        typed = self._how.keys.replace("{}", self._name)  # short, for a C program's small buffer
        typed += text if self._how.input == "stdin" else ""
        typed += "\n" * (_ENTERS + 8 * len(text)) if self.enters else ""
        new, env = tempfile.TemporaryFile, os.environ | {"PYTHONIOENCODING": "utf-8"}
        env |= {"PYTHONUNBUFFERED": "1"} if line_by_line else {}
        with new() as keys, new() as output, new() as errors:
            size = keys.write(typed.encode())
            keys.seek(0)
            files, began = {"stdin": keys, "stderr": errors}, time.monotonic()
            try:
                with (
                    through_terminal(output) if line_by_line else nullcontext(output) as stdout,
                    contained(words, cwd=self._folder, env=env, stdout=stdout, **files) as process,
                ):
                    last = keys if self.enters else None
                    stopped = _wait(process, seconds, [output, errors], last)
            except OSError as error:
                raise self._cannot_run(error) from None
            took, taken = time.monotonic() - began, _taken(keys) if self.enters else 0
            read_maze = _taken(keys) > 0 if self._how.input == "stdin" else self._file_was_read()
            ending = _text(output), _text(errors), process.returncode, stopped
            return ProgramRun(*ending, taken > 0, taken == size, read_maze, took)

    def _put(self, text: str) -> None:
        for home in self._homes:
            (path := home / self._name).parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            path.write_bytes(text.encode())
            os.utime(path, (_LONG_AGO, time.time()))

    def _file_was_read(self) -> bool:
        paths = (home / self._name for home in self._homes)
        return any(not path.exists() or path.stat().st_atime > 2 * _LONG_AGO for path in paths)

    def _cannot_run(self, error: OSError) -> MazeError:
        word = self._how.words[0]
        here = Path(word).name == word and (self._folder / word).is_file()
        needs_dot = here and isinstance(error, FileNotFoundError)
        hint = f" (for a program in this folder, write ./{word})" if needs_dot else ""
        cause = str(error.strerror).replace("%1", "it")  # Windows leaves a gap for the name
        return MazeError(f"{word} can't be run: {cause}{hint}")


def build(command: str, folder: Path) -> str | None:
    """Run a shell's command in the folder. Returns what it printed, if it failed."""
    with tempfile.TemporaryFile() as output:
        files = {"stdin": DEVNULL, "stdout": output, "stderr": STDOUT}
        with contained(command, shell=True, cwd=folder, **files) as process:
            try:
                process.wait(BUILD_SECONDS)
            except TimeoutExpired:
                return f"it was still building after {BUILD_SECONDS} s"
        return (_text(output).strip() or "it printed nothing") if process.returncode else None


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
    if not words:
        raise MazeError("the command is empty")
    if operators := {"<", ">", "|", "&&", "||", ";"}.intersection(words):
        raise MazeError(
            f"the command runs without a shell, so {min(operators)} has no meaning in it: "
            "use --input stdin, or put it in a script and run that"
        )
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111  # most words are no paths


def _needs_python(word: str, folder: Path) -> bool:
    """Whether it is a Python file that the system can't start by itself."""
    if not word.lower().endswith(".py") or not (path := folder / word).is_file():
        return False
    can_start = sys.platform != "win32" and os.access(path, os.X_OK) and os.sep in word
    return not (can_start and path.read_bytes().startswith(b"#!"))


def _taken(keys: IO[bytes]) -> int:
    """How much of its input it has read. We share our place in that file with it."""
    return os.lseek(keys.fileno(), 0, os.SEEK_CUR)


def _wait(
    process: Popen[bytes], seconds: float, outputs: list[IO[bytes]], enters: IO[bytes] | None
) -> Verdict | None:
    """One that has used up the `enters` gets only a moment more."""
    deadline = time.monotonic() + seconds
    late = f"the program was still running after {seconds:g} s, {LOOP} (--timeout allows more time)"
    while True:
        ended = process.poll() is not None
        if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT:
            flood = f"a flood of output: the program printed over {MAX_OUTPUT >> 20} MB"
            return Verdict(Fault.FLOOD, f"{flood}, {LOOP}")
        if ended:
            return None
        if _memory_of(process) > MAX_MEMORY:
            return Verdict(Fault.ENDLESS, f"the program used over {MAX_MEMORY >> 30} GB, {LOOP}")
        if enters and _taken(enters) == os.fstat(enters.fileno()).st_size:
            moment = max(_AFTER_THE_ENTERS, seconds / 10)
            deadline, enters = min(deadline, time.monotonic() + moment), None
            late = f"the program was still running after {_ENTERS:,} presses of Enter, {LOOP}"
        if time.monotonic() > deadline:
            return Verdict(Fault.ENDLESS, late)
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
