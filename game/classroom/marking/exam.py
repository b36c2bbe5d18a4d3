"""All that a solver is tested with: the trials, their format, the rules and the time allowed."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeGuard

from ...formats import Reading, ReadOptions
from ...machine import Status
from ...maze import Maze, MazeError
from ...search import Frontier, GaveUp, Promise, Search, Solver, refusal
from ...text import printable
from ..running.program import Invocation, Program
from ..running.scratch import ScratchCopy, contents_of
from .program_trial import ProgramTrial
from .python_trial import PythonTrial
from .sample import MazeFormat, load_example, named_format, sample_format
from .trial_mazes import Trial, trials
from .trials import Examiner, Marks, RunOnMaze, TrialResult
from .verdict import AnswerRules, Fault, Verdict

OnProgress = Callable[[int], object]

_QUICK = 30_000  # steps of iterative deepening, which are enough for the longest corridor


class ExamOptions(NamedTuple):
    """As the teacher gave them. They can be sent to another process."""

    rules: AnswerRules
    seconds: float
    format: str | None = None
    """With neither this nor `sample`, the exam is for a Python solver."""
    sample: str | None = None
    mazes: str | None = None
    reading: ReadOptions = ReadOptions()


def require_plain(reading: Reading) -> None:
    """Raises GaveUp for a level with pieces: a route that ignores them would be another maze's."""
    if reason := refusal(reading.maze, "answers are judged by the walls alone"):
        raise GaveUp(f"{reading.name}: {reason}")


def as_promised(rules: AnswerRules) -> AnswerRules:
    """All that a route can show of the algorithm that it is to be like is what that promises."""
    promise = rules.like.promise if rules.like else Promise.NOTHING
    if promise is Promise.LOWEST_COST:
        return rules._replace(cheapest=True)
    if promise is Promise.FEWEST_MOVES and not rules.cheapest:
        return rules._replace(shortest=True)
    return rules


class Exam:
    def __init__(self, options: ExamOptions) -> None:
        self.options, rules = options, options.rules
        self.format = self._format()
        self._is_for_python = not (options.format or options.sample)
        minds_mud = self._is_for_python and bool(rules.like and rules.like.heap_terms)
        if rules.cheapest and not self.format.legend.mud:
            raise MazeError(
                "--cheapest needs mazes with mud: use --format native, or a --sample that has mud"
            )
        self.rules = as_promised(rules)
        best = self.rules.shortest or self.rules.cheapest
        # Mud takes more moves round it, which only a solver that promises the lowest cost may do.
        mud = rules.cheapest or (minds_mud and (self.rules.cheapest or not rules.shortest))
        self.trials = trials(self.format.habits, best=best, mud=mud) + list(self._teachers_mazes())
        self._require_trials_for(rules.like)

    def _require_trials_for(self, solver: Solver | None) -> None:
        if _is_ours(solver) and not any(_can_answer(solver, trial.maze) for trial in self.trials):
            raise MazeError(f"no trial suits {solver.label}: they all have straight moves only")

    def mark_solver(self, solver: Solver, report: OnProgress = int) -> Marks:
        self._require_trials_for(solver)
        return self._mark(PythonTrial(solver, self.rules).attempt, report, solver)

    def mark_program(
        self, how: Invocation, scratch: ScratchCopy, base: Path, report: OnProgress = int
    ) -> Marks:
        program = Program(how, scratch, base)
        return self._mark(ProgramTrial(program, self.format, self.rules).attempt, report)

    def _mark(self, run: RunOnMaze, report: OnProgress, solver: Solver | None = None) -> Marks:
        """The algorithm that is asked for sets the bar, as does a solver's own promise."""
        own = solver if solver and solver.promise is not Promise.NOTHING else None
        models = list(filter(_is_ours, {self.rules.like, own}))

        def attempt(maze: Maze, seconds: float) -> TrialResult:
            if all(_can_answer(model, maze) for model in models):
                return run(maze, seconds)
            return TrialResult(maze, Verdict(Fault.ENDLESS, ""), [], is_left_out=True)

        return Examiner(attempt, self.options.seconds, report).mark(self.trials, self.format.habits)

    def _format(self) -> MazeFormat:
        if not (sample := self.options.sample):
            return named_format(self.options.format or "native")
        require_plain(reading := load_example(sample, self.options.reading))
        return sample_format(sample, reading)

    def _teachers_mazes(self) -> Iterator[Trial]:
        if self.options.mazes is None:
            return
        if not os.path.isdir(folder := Path(self.options.mazes)):  # noqa: PTH112 (Path's may raise)
            raise MazeError(f"{folder}: there is no such folder")
        files = [path for path in contents_of(folder) if path.is_file()]
        if not (files := [path for path in files if path.stem.lower() != "readme"]):
            raise MazeError(f"{folder} holds no mazes")
        options = replace(self.options.reading, start=None, goal=None, index=None)
        for path in files:
            first = load_example(str(path), options)
            others = (replace(options, index=index) for index in range(2, first.count + 1))
            for reading in (first, *(load_example(str(path), other) for other in others)):
                require_plain(reading)
                yield Trial(printable(f"the maze in {path.name}"), self._writable(reading))

    def _writable(self, reading: Reading) -> Maze:
        """The maze as the program will get it. One that would become another is refused."""
        maze, habits = reading.maze, self.format.habits
        if self._is_for_python:
            return maze
        maze = Maze(maze.tiles, maze.start, maze.goals, stairs_everywhere=maze.stairs_everywhere)
        if habits.square and not habits.corners and maze.layers == 1:
            maze = habits.fit(maze) or maze
        try:
            self.format.texts(maze)
        except MazeError as error:
            raise MazeError(f"{reading.name}: {error}") from None
        return maze


def _is_ours(solver: Solver | None) -> TypeGuard[Solver]:
    return solver is not None and solver.frontier is not Frontier.UNSEEN and not solver.file


def _can_answer(solver: Solver, maze: Maze) -> bool:
    """A wall follower may give up, and iterative deepening takes exponential time among loops."""
    search = Search(maze, solver)
    while search.status is Status.RUNNING and not (solver.deepens and search.steps > _QUICK):
        search.advance(1000)
    return search.status in (Status.DONE, Status.NO_SOLUTION)
