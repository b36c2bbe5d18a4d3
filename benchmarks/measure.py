"""Timing whole processes, and the rows of the report. It needs Linux or macOS."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent
_BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss


class Row(NamedTuple):
    work: str
    measured: str
    ratio: float
    least: float | None = None
    most: float | None = None

    def __str__(self) -> str:
        target, met = "", ""
        if self.least is not None:
            target, met = f"≥ {self.least:g}", "yes" if self.ratio >= self.least else "**no**"
        elif self.most is not None:
            target, met = f"≤ {self.most:g}", "yes" if self.ratio <= self.most else "**no**"
        return f"| {self.work} | {self.measured} | {self.ratio:.2f} | {target} | {met} |"


class Usage(NamedTuple):
    seconds: float
    """CPU time."""
    megabytes: float
    output: str

    @property
    def report(self) -> Any:
        """The JSON on the last line of the output."""
        return json.loads(self.output.splitlines()[-1])


class Bench:
    """Everything is measured in child processes, so that no run inherits another's memory."""

    def __init__(self, folder: Path, runs: int, older: Path | None = None) -> None:
        self.folder, self.runs = folder, runs
        self.older = older
        """A checkout of an earlier release."""

    def python(self, *arguments: object) -> Usage:
        environment = os.environ | {
            "MAZERACE_HOME": str(self.folder / "home"),
            "PYTHONDONTWRITEBYTECODE": "",  # as installed, with compiled modules
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "OPENBLAS_NUM_THREADS": "1",  # its idle threads would count as CPU time
        }
        command = [sys.executable, *map(str, arguments)]
        output, errors = self.folder / "output", self.folder / "errors"
        with output.open("wb") as out, errors.open("wb") as err:
            child = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=out, stderr=err)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            raise SystemExit(f"{' '.join(command)} failed:\n{errors.read_text(encoding='utf-8')}")
        megabytes = usage.ru_maxrss * _BYTES_A_UNIT / 1e6
        return Usage(usage.ru_utime + usage.ru_stime, megabytes, output.read_text(encoding="utf-8"))

    def typical(
        self, *arguments: object, by: Callable[[Usage], float] = lambda run: run.seconds
    ) -> Usage:
        """The median run."""
        runs = sorted((self.python(*arguments) for _ in range(self.runs)), key=by)
        return runs[len(runs) // 2]

    def in_turn(self, *commands: Sequence[object]) -> list[Usage]:
        """The median run of each. They take turns, so that a busy spell slows them alike."""
        rounds = [[self.python(*command) for command in commands] for _ in range(self.runs)]
        return [sorted(runs)[self.runs // 2] for runs in zip(*rounds, strict=True)]

    def over_seeds(self, *arguments: object) -> float:
        """The median of the seconds that a child reports, each run with another seed."""
        reports = [self.python(*arguments, seed).report for seed in range(self.runs)]
        return float(median(report["seconds"] for report in reports))

    def maze(self, side: int, layers: int = 1) -> Path:
        path = self.folder / f"{side}x{side}x{layers}.txt"
        if not path.exists():
            self.python(
                "main.py", "generate", side, side, "--layers", layers, "--seed", 1, "-o", path
            )
        return path

    def walled_off_room(self, side: int) -> Path:
        """All floor, but for the two walls that shut the goal into its corner."""
        path = self.folder / f"room{side}.txt"
        rows = ["S" + "." * (side - 1), *["." * side] * (side - 3)]
        rows += ["." * (side - 1) + "#", "." * (side - 2) + "#E"]
        path.write_text("\n".join(rows) + "\n", encoding="utf-8")
        return path
