"""A level's rules, and the `key: value` header lines that hold them."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from ..maze import Maze, MazeError, Pieces, read_pieces
from ..maze.pieces import PIECE_KEYS, piece_lines
from ..maze.rule_lines import RuleLines, with_lines
from ..search import SOLVERS, Solver, solver_called
from ..text import printable

USUAL_FOG = 3
USUAL_PACE = 4.0

RULE_KEYS = ("tip", "rival", "rival-speed", "pace", "fog", "allowance", *PIECE_KEYS)
# Not the shortest keys: `place` or `frog` is more likely a line of the user's own than a typo.
_CHECKED_FOR_TYPOS = ("rival", "rival-speed", "allowance", "gems", "hunter", "hunter-speed")
_ON = ("yes", "on", "true")

FindSolver = Callable[[str], Solver]


@dataclass(frozen=True)
class Rules(Pieces):
    """With no arguments: just walk to the goal."""

    tip: str = ""
    """The level's one line of text."""
    rival: Solver | None = None
    rival_speed: float = 1.0
    """The rival's steps a tick, to two decimal places."""
    pace: float = USUAL_PACE
    """Ticks a second, where a rival makes the clock run by itself."""
    fog: int = 0
    """How many cells far the player sees; 0 for no fog."""
    allowance: int | None = None
    """The ticks that fog adds to par; None for half the least cost."""

    @property
    def real_time(self) -> bool:
        """Whether the clock runs by itself. If so, there is no undo."""
        return self.rival is not None


def built_in_solver(name: str) -> Solver:
    """A level may come from anyone, so it can name a solver of ours but never a file to run."""
    if (solver := solver_called(name)) and solver.can_be_rival:
        return solver
    rivals = (solver.name for solver in SOLVERS.values() if solver.can_be_rival)
    raise MazeError(f"choose one of {', '.join(rivals)}")


def read_rules(maze: Maze, find_solver: FindSolver = built_in_solver) -> Rules:
    """The rules in the maze's header. A bad line is a MazeError that quotes it."""
    for key, value in maze.header.items():
        meant = get_close_matches(key, _CHECKED_FOR_TYPOS, n=1, cutoff=0.8)
        if meant and key.replace("_", "-") not in RULE_KEYS:
            line = printable(f"{key}: {value[:60]}")
            raise MazeError(f"the rule `{line}`: there is no such rule; did you mean `{meant[0]}`?")
    lines = RuleLines(maze, RULE_KEYS)
    rival, fog = lines.text("rival"), lines.text("fog")
    try:
        solver = find_solver(rival) if rival else None
    except MazeError as error:
        raise lines.error("rival", str(error)) from None
    return Rules(
        tip=printable(lines.values.get("tip", "")),
        rival=solver,
        rival_speed=lines.number("rival-speed", 1.0),
        pace=lines.number("pace", USUAL_PACE),
        fog=USUAL_FOG if fog.lower() in _ON else lines.whole("fog") if fog else 0,
        allowance=lines.whole("allowance") if lines.values.get("allowance") else None,
        **vars(read_pieces(maze)),
    )


def rule_lines(maze: Maze, rules: Rules) -> dict[str, str]:
    """The header lines that `read_rules` reads as these rules."""
    lines = {"tip": rules.tip, **piece_lines(maze, rules)}
    if rules.rival:
        lines["rival"] = rules.rival.name
        lines["rival-speed"] = f"{round(rules.rival_speed, 2):.10g}"
        lines["pace"] = f"{round(rules.pace, 2):g}"
    if rules.fog:
        lines["fog"] = str(rules.fog)
        lines["allowance"] = "" if rules.allowance is None else str(rules.allowance)
    return {key: lines[key] for key in RULE_KEYS if lines.get(key)}


def under_rules(maze: Maze, rules: Rules) -> Maze:
    """The maze, with these rules in place of any that it had."""
    return with_lines(maze, RULE_KEYS, rule_lines(maze, rules))
