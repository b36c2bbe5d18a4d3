"""Programs as students write them: every right one passes, and every bug is caught."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import chain, repeat
from math import inf
from pathlib import Path

import pytest

from game.classroom.marking.exam import Exam, ExamOptions
from game.classroom.marking.habits import Habits
from game.classroom.marking.program_trial import ProgramTrial
from game.classroom.marking.route_check import fewest_moves
from game.classroom.marking.sample import named_format
from game.classroom.marking.shrink import shrink
from game.classroom.marking.trial_mazes import trials
from game.classroom.marking.trials import Examiner, TrialResult
from game.classroom.marking.verdict import AnswerRules, Fault, Verdict
from game.classroom.running import program
from game.classroom.running.processes import crash_of
from game.classroom.running.program import Program, invocation, split_command
from game.classroom.running.scratch import ScratchCopy
from game.formats import read, render, write
from game.maze import MazeError

STUDENTS = Path(__file__).parent / "students"
PYTHON = f"{shlex.quote(sys.executable)} -S"
MAZE = read("#####\n#S.E#\n#####").maze


def compiled(folder, compiler, *words):
    if not shutil.which(compiler):
        pytest.skip(f"there is no {compiler}")
    subprocess.run([compiler, *words], cwd=folder, check=True)
    return shlex.quote(str(folder))


@pytest.fixture(scope="module")
def c_program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("with spaces")
    return compiled(folder, "cc", "-o", "stack", STUDENTS / "stack.c") + "/stack"


@pytest.fixture(scope="module")
def queue_program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("queue")
    return compiled(folder, "cc", "-w", "-o", "queue", STUDENTS / "queue.c") + "/queue"


def trials_of(format):
    return trials(named_format(format).habits)


def results(how, format, mazes, rules, seconds=20):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (empty := Path(folder, "empty")).mkdir()
        student = Program(how, ScratchCopy(empty, Path(folder), []), empty)
        attempt = ProgramTrial(student, format, rules).attempt
        yield from (attempt(maze, seconds) for maze in mazes)


def first_of(results):
    verdicts = (result.verdict for result in results)
    return next((verdict for verdict in verdicts if not verdict.correct), Verdict(None, ""))


def first_fault(command, format, some=None, **rules):
    mazes = [trial.maze for trial in some or trials_of(format)]
    return first_of(results(invocation(command), named_format(format), mazes, AnswerRules(**rules)))


@pytest.mark.parametrize("format", ["x", "numeric"])
def test_the_trials_keep_within_the_assignments(format):
    mazes = [trial.maze for trial in trials_of(format)]
    assert max(max(maze.rows, maze.cols) for maze in mazes) == 20
    assert all(read(write(maze, format)).maze.start == maze.start for maze in mazes)
    assert {bool(fewest_moves(maze)) for maze in mazes} == {True, False}
    open_edged = [m for m in mazes if m.tiles[0, [0, -1]].any() or m.tiles[0][:, [0, -1]].any()]
    assert bool(open_edged) == (format == "numeric")


@pytest.mark.parametrize(
    ("mode", "fault"),
    [
        ("steps", None),
        ("assumes-square", Fault.MISSED_SOLUTION),
        ("skips-row-zero", Fault.MISSED_SOLUTION),
        ("never-west", Fault.MISSED_SOLUTION),
        ("never-backtracks", Fault.MISSED_SOLUTION),
        ("small-stack", Fault.MISSED_SOLUTION),
        ("ignores-walls", Fault.THROUGH_WALL),
        ("no-upper-bound", Fault.FALSE_SOLUTION),
        ("diagonals", Fault.DEAD_END),
        ("always-solved", Fault.FALSE_SOLUTION),
        ("start-unmarked", Fault.DEAD_END),
        ("only-avoids-parent", Fault.CRASH),
        ("floods", Fault.FLOOD),
    ],
)
def test_the_stack_assignment_in_c(c_program, mode, fault):
    assert first_fault(f"{c_program} {{}} {mode}", "numeric").fault is fault


def test_the_recursive_assignment_in_java(tmp_path):
    folder = compiled(tmp_path, "javac", "-d", ".", STUDENTS / "Maze.java")
    java, loops = f"java -cp {folder} Maze {{}}", [t for t in trials_of("x") if "loop" in t.purpose]
    assert first_fault(java, "x", loops[:1]).correct
    crash = first_fault(f"{java} never-marks", "x", loops).reason
    assert crash.startswith("the program crashed: StackOverflowError (Maze.java, line ")


def test_bfs_in_python():
    bfs = f"{PYTHON} {shlex.quote(str(STUDENTS / 'bfs.py'))} {{}}"
    assert first_fault(f"{bfs} lists", "x", trials_of("x")[::5], shortest=True).correct
    assert first_fault(f"{bfs} wraps-round", "numeric").fault is Fault.FALSE_SOLUTION
    assert "crashed: IndexError" in first_fault(f"{bfs} no-bounds", "numeric").reason


SAMPLES = {
    "plain": "#####\n#A  #\n### #\n#B  #\n#####\n",
    "sized": "3 4\nS . . #\n# # . #\nE . . .\n",
    "square": "4 4\nS..#\n##.#\nE...\n####\n",
    "corners": "---@\n@@--\n-@@-\n",
    "rat": "4\n1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n",
}


@pytest.mark.parametrize(
    ("sample", "words", "input", "keys", "fault"),
    [
        ("plain", "{} +", None, None, None),
        ("plain", "stdin .", "stdin", None, None),
        ("sized", "fixed sized o", "maze.txt", None, None),
        ("square", "asks wide xy", None, "{}\\n", None),
        ("corners", "menu cells", None, "1\\n{}\\n2\\n3\\n", None),
        ("corners", "{} words", None, None, None),
        ("rat", "stdin rat matrix", "stdin", None, None),
        ("rat", "{} rat letters", None, None, None),
        ("plain", "{} x stack", None, None, Fault.NOT_SHORTEST),
        ("corners", "{} cells short", None, None, Fault.UNFINISHED),
        ("plain", "{} letters gives-up", None, None, Fault.MISSED_SOLUTION),
        ("sized", "{} sized xy diagonals", None, None, Fault.FALSE_SOLUTION),
        ("corners", "{} + wraps", None, None, Fault.FALSE_SOLUTION),
        ("plain", "menu {}", None, None, Fault.WAITING),
        ("plain", "asks {}", None, None, Fault.WAITING),
    ],
)
def test_programs_in_the_manners_of_other_courses(
    queue_program, tmp_path, sample, words, input, keys, fault
):
    (path := tmp_path / "sample.txt").write_text(SAMPLES[sample])
    exam = Exam(ExamOptions(AnswerRules(shortest=True), 20, sample=str(path)))
    how, mazes = invocation(f"{queue_program} {words}", input, keys), [t.maze for t in exam.trials]
    verdict = first_of(results(how, exam.format, mazes if fault else mazes[::3], exam.rules))
    assert verdict.fault is fault, verdict.reason


def attempt(source, seconds=20, maze=MAZE, input=None, keys=None, **rules):
    how = invocation(f"{PYTHON} -c {shlex.quote(source)} {{}}", input, keys)
    (result,) = results(how, named_format("native"), [maze], AnswerRules(**rules), seconds)
    return result


@pytest.mark.parametrize(
    ("source", "keys", "fault"),
    [
        ("while True: int(input('1. Solve\\nChoice: '))", None, Fault.WAITING),
        ("input('1) Solve\\n2) Quit\\n>> ')", None, Fault.WAITING),
        ("open(input('File: '))", None, Fault.WAITING),
        ("while True: input('Valinta? ') == '1' and print('RR')", None, Fault.WAITING),
        ("while True: input('Choice? ') == '1' and print('Path: RR')", "1", None),
        ("while True: input('Choice? ') == '1' and print('No path')", "1", Fault.MISSED_SOLUTION),
        ("input(); [][0]", None, Fault.CRASH),
        ("open('other.txt')", None, Fault.NO_ANSWER),
        ("raise Exception('no solution')", None, Fault.MISSED_SOLUTION),
        ("raise NoSolution", None, Fault.CRASH),
        ("print(", None, Fault.CRASH),
    ],
)
def test_a_question_is_no_endless_loop_and_no_crash(source, keys, fault):
    verdict = attempt(source, keys=keys).verdict
    assert verdict.fault is fault, verdict.reason


def test_no_solution_may_be_an_exception():
    assert attempt("raise Exception('no solution')", maze=read("S#E\n###").maze).verdict.correct


def test_a_maze_on_the_input_may_end_at_an_empty_line():
    assert attempt("while input(): pass\nprint('RR')", input="stdin").verdict.correct


def test_a_right_answer_may_wait_for_enter_and_then_crash():
    assert attempt("input(); input(); print('#####\\n#S*E#\\n#####'); 1 / 0").verdict.correct


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("print('Path: RR', flush=True)\nwhile True: pass", None),
        ("print('Path: RR')\nimport time; time.sleep(999)", None),
        ("print('Path: RR')\nwhile True: print('.' * 9999)", Fault.WAITING),
        ("print('No path')\nwhile True: pass", Fault.ENDLESS),
    ],
)
def test_a_right_answer_counts_though_the_program_never_ends(monkeypatch, source, fault):
    monkeypatch.setattr(program, "MAX_OUTPUT", 1 << 20)
    verdict = attempt(source, 1).verdict
    assert verdict.fault is fault, verdict.reason
    assert fault or verdict.notes == ("it had to be stopped after its answer",)


def test_an_echo_of_the_maze_before_an_endless_loop_is_no_answer():
    source = "import sys; print(open(sys.argv[1]).read(), flush=True)\nwhile True: pass"
    assert attempt(source, 1, read("####\n#SE#\n####").maze).verdict.fault is Fault.ENDLESS


@pytest.mark.skipif(sys.platform == "win32", reason="a buffer of C's can't be emptied there")
@pytest.mark.parametrize(
    ("body", "faults"),
    [
        ('puts("Path: RR"); for (;;) sleep(9);', {None}),
        ('fgetc(fopen(words[1], "r")); puts("Path: RR"); abort();', {None}),
        ('fgetc(fopen("input.txt", "r"));', {Fault.NO_ANSWER}),
        ('static int *p; fgetc(fopen(words[1], "r")); return *p;', {Fault.CRASH}),
    ],
)
def test_a_c_program_that_ends_badly(tmp_path, body, faults):
    heads = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "unistd"))
    (tmp_path / "a.c").write_text(f"{heads}int main(int count, char **words) {{ {body} }}")
    how = invocation(compiled(tmp_path, "cc", "-w", "-o", "a", "a.c") + "/a {}")
    found = results(how, named_format("native"), [MAZE] * 2, AnswerRules(), 1)
    assert {result.verdict.fault for result in found} == faults


def test_no_solution_may_be_printed_as_an_error_after_the_visited_cells():
    source = "print('######\\n#S*#E#\\n######'); raise SystemExit('No solution')"
    assert attempt(source, maze=read("######\n#S.#E#\n######").maze, visited=True).verdict.correct


@pytest.mark.parametrize("ending", ["while True: pass", "pass"])
def test_no_process_is_left_behind(pids, ending):
    child = f"{pids.note}\nprint(flush=True)\nimport time; time.sleep(999)"
    start = f"subprocess.Popen([sys.executable, '-S', '-c', {child!r}], stdout=-1).stdout.read(1)"
    verdict = attempt(f"{pids.note}\nimport subprocess, sys\n{start}\n{ending}", 1).verdict
    assert ending == "pass" or "still running after 1 s" in verdict.reason
    assert pids.all_end()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a process's memory so")
def test_a_program_that_fills_the_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(program, "MAX_MEMORY", 50 << 20)
    assert "used over" in attempt("path = []\nwhile True: path.append([0] * 99)").verdict.reason


def test_commands_are_split_without_a_shell():
    assert split_command("'my solver' \"a b\" $HOME *.c {}") == [
        *("my solver", "a b", "$HOME", "*.c", "{}")
    ]
    for command, cause in [("x", "needs {}"), ("x < {}", "without a shell"), ("'x {}", "closing")]:
        with pytest.raises(MazeError, match=cause):
            invocation(command)


@pytest.mark.parametrize(
    ("command", "program"),
    [
        (r"C:\Users\O'Brien\solver.exe {}", r"C:\Users\O'Brien\solver.exe"),
        (r"C:\O'Brien\D'Arcy\James'\a.exe {}", r"C:\O'Brien\D'Arcy\James'\a.exe"),
        (r'"C:\O' + r"'Brien\my solver.exe" + '" {}', r"C:\O'Brien\my solver.exe"),
        (r"'C:\O'Brien\my solver.exe' {}", r"C:\O'Brien\my solver.exe"),
    ],
)
def test_on_windows_an_apostrophe_may_be_part_of_a_path(monkeypatch, command, program):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        words = split_command(command)
    assert words == [program, "{}"]


def test_on_windows_a_negative_exit_status_is_no_crash(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        crashes = list(map(crash_of, [1, 2**32 - 1, 2**32 - 999, 0xC0000005, 0xE06D7363]))
    assert crashes == [None, None, None, "access violation", "error 0xe06d7363"]


def test_shrinking_keeps_the_property_and_the_outer_wall():
    def turns_twice(maze):
        route = fewest_moves(maze)
        return bool(route) and route.turns.left >= 1 and route.turns.right >= 1

    large = next(t.maze for t in trials_of("x") if t.purpose == "a full-size maze")
    small = shrink(large, turns_twice)
    assert turns_twice(small)
    assert small.size <= 25, render(small)
    assert small.tiles.sum() == small.tiles[0, 1:-1, 1:-1].sum() == fewest_moves(small).moves + 1


def test_a_slow_program_still_gets_a_smaller_maze_on_which_it_runs_out_of_time(idle):
    def candidate(maze, seconds):
        late = maze.tiles.sum() > (20 if seconds == 60 else 10)
        return TrialResult(maze, Verdict(Fault.ENDLESS if late else None, ""), [])

    room = trials_of("x")[-1]
    _, smallest = Examiner(candidate, 60).mark([trials_of("x")[0], room], Habits()).failure
    assert 20 < smallest.maze.tiles.sum() < room.maze.tiles.sum() / 2


def test_shrinking_never_trades_one_fault_for_another():
    def candidate(maze, seconds):
        fault = Fault.GAP if maze.rows >= 12 else Fault.CRASH
        return TrialResult(maze, Verdict(fault, ""), [])

    _, smallest = Examiner(candidate, 60).mark(trials_of("x")[-1:], Habits(square=True)).failure
    assert (smallest.maze.dimensions, smallest.verdict.fault) == ("12 × 12", Fault.GAP)


class Timed:
    """A program that needs `takes(maze)` seconds, and is right whenever it gets them."""

    def __init__(self, takes):
        self.takes, self.spent = takes, 0

    def __call__(self, maze, seconds):
        needs = self.takes(maze)
        self.spent += min(needs, seconds)
        verdict = Verdict(Fault.ENDLESS if needs > seconds else None, "")
        return TrialResult(maze, verdict, [], seconds=min(needs, seconds))

    def marks(self):
        unshrunk = [trial._replace(plan=None) for trial in trials_of("x")]
        return Examiner(self, 5).mark(unshrunk, Habits())


@pytest.fixture
def idle(monkeypatch):
    monkeypatch.setattr("game.classroom.marking.trials._busyness", lambda: 1)


@pytest.mark.parametrize(
    "loops", [lambda maze: not fewest_moves(maze), lambda maze: maze.size <= 25]
)
@pytest.mark.parametrize("usual", [0.01, 1])
def test_a_loop_costs_only_the_trials_on_which_it_loops(idle, loops, usual):
    marks = Timed(lambda maze: inf if loops(maze) else usual).marks()
    assert marks.failure[1].verdict.fault is Fault.ENDLESS
    assert all(result.verdict.correct != loops(trial.maze) for trial, result in marks.results)


def test_a_program_that_always_loops_takes_little_time(idle):
    program = Timed(lambda maze: inf)
    marks = program.marks()
    assert (marks.score.passed, marks.failure[1].verdict.fault) == (0, Fault.ENDLESS)
    assert program.spent < 25


def test_a_stall_of_the_machine_costs_no_trial(idle):
    times = chain([0.1] * 9, [99] * 6, repeat(0.1))
    assert Timed(lambda maze: next(times)).marks().failure is None


def test_a_busy_machine_gives_more_time(monkeypatch):
    monkeypatch.setattr("game.classroom.marking.trials._busyness", lambda: 3)
    assert Timed(lambda maze: 6).marks().failure is None


def test_a_program_that_is_slow_throughout_is_unclear(idle):
    marks = Timed(lambda maze: maze.tiles.sum() / 10).marks()
    assert {result.verdict.fault for _, result in marks.results} == {None, Fault.SLOW}


def test_a_menu_that_is_slow_to_come_up_is_no_endless_loop(idle):
    def candidate(maze, seconds):
        return TrialResult(maze, Verdict(Fault.WAITING if seconds > 2 else Fault.ENDLESS, ""), [])

    marks = Examiner(candidate, 5).mark(trials_of("x"), Habits())
    assert marks.failure[1].verdict.fault is Fault.WAITING
