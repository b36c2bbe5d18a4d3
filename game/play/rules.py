"""A level's rules, and the `key: value` header lines that hold them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from ..maze import Cell, Maze, MazeError, Tile
from ..search import SOLVERS, Solver, solver_called
from ..text import printable
from .hunter import Breed, Hunter

MAX_GEMS = 12
USUAL_FOG = 3
USUAL_PACE = 4.0

RULE_KEYS = (
    "tip",
    "rival",
    "rival-speed",
    "pace",
    "fog",
    "allowance",
    "gems",
    "hunter",
    "hunter-speed",
)
RANGES = {
    "rival-speed": (0.01, 100_000),
    "pace": (1, 20),
    "fog": (1, 30),
    "allowance": (0, 10_000_000),
    "hunter-speed": (1, 4),
}
"""The least and the most that each number may be."""

_NEEDS = {"rival-speed": "rival", "pace": "rival", "allowance": "fog", "hunter-speed": "hunter"}
# Not the shortest keys: `place` or `frog` is more likely a line of the user's own than a typo.
_CHECKED_FOR_TYPOS = ("rival", "rival-speed", "allowance", "gems", "hunter", "hunter-speed")
_OFF = ("", "no", "none", "off", "false", "0")
_ON = ("yes", "on", "true")
_NUMBER = r"\b[0-9]{1,9}\b"

FindSolver = Callable[[str], Solver]


@dataclass(frozen=True)
class Rules:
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
    gems: tuple[Cell, ...] = ()
    hunter: Hunter | None = None

    @property
    def real_time(self) -> bool:
        """Whether the clock runs by itself. If so, there is no undo."""
        return self.rival is not None


def built_in_solver(name: str) -> Solver:
    """A level may come from anyone, so it can name a solver of ours but never a file to run."""
    if solver := solver_called(name):
        return solver
    raise MazeError(f"choose one of {', '.join(SOLVERS)}")


def read_rules(maze: Maze, find_solver: FindSolver = built_in_solver) -> Rules:
    """The rules in the maze's header. A bad line is a MazeError that quotes it."""
    lines = _Lines(maze)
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
        gems=_read_gems(lines),
        hunter=_read_hunter(lines),
    )


def rule_lines(maze: Maze, rules: Rules) -> dict[str, str]:
    """The header lines that `read_rules` reads as these rules."""

    def place(cell: Cell) -> str:
        return ",".join(map(str, maze.position(cell)))

    lines = {"tip": rules.tip, "gems": " ".join(map(place, rules.gems))}
    if rules.rival:
        lines["rival"] = rules.rival.name
        lines["rival-speed"] = f"{round(rules.rival_speed, 2):.10g}"
        lines["pace"] = f"{round(rules.pace, 2):g}"
    if rules.fog:
        lines["fog"] = str(rules.fog)
        lines["allowance"] = "" if rules.allowance is None else str(rules.allowance)
    if rules.hunter:
        lines["hunter"] = f"{rules.hunter.breed} at {place(rules.hunter.start)}"
        lines["hunter-speed"] = str(rules.hunter.speed)
    return {key: lines[key] for key in RULE_KEYS if lines.get(key)}


def header_with(maze: Maze, rules: Rules) -> dict[str, str]:
    """The maze's header, with these rules in place of any that it had."""
    others = {key: value for key, value in maze.header.items() if _plain(key) not in RULE_KEYS}
    return others | rule_lines(maze, rules)


def _plain(key: str) -> str:
    """`Rival speed` and `rival_speed` are `rival-speed`."""
    return re.sub(r"[\s_-]+", "-", key.strip().lower())


class _Lines:
    """A header's rule lines, and how to read each kind of value."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.values: Mapping[str, str] = {_plain(k): v.strip() for k, v in maze.header.items()}
        for key, value in self.values.items():
            meant = get_close_matches(key, _CHECKED_FOR_TYPOS, n=1, cutoff=0.8)
            if meant and key not in RULE_KEYS:
                raise self.error(key, f"there is no such rule; did you mean `{meant[0]}`?")
            if value and key in _NEEDS and _NEEDS[key] not in self.values:
                raise self.error(key, f"it needs a `{_NEEDS[key]}:` line too")

    def error(self, key: str, cause: str) -> MazeError:
        return MazeError(printable(f"the rule `{key}: {self.values[key][:60]}`: {cause}"))

    def text(self, key: str) -> str:
        """The value, or nothing if the rule is missing or switched off."""
        value = self.values.get(key, "")
        return "" if value.lower() in _OFF else value

    def number(self, key: str, default: float) -> float:
        if not self.values.get(key):
            return default
        return round(float(self._in_range(key, r"[0-9]*\.?[0-9]+", "a number")), 2)

    def whole(self, key: str) -> int:
        return int(self._in_range(key, r"[0-9]+", "a whole number"))

    def _in_range(self, key: str, form: str, kind: str) -> str:
        value, (least, most) = self.values[key], RANGES[key]
        if len(value) > 20 or not re.fullmatch(form, value) or not least <= float(value) <= most:
            raise self.error(key, f"give {kind} from {least:,} to {most:,}")
        return value

    def cells(self, key: str, text: str, most: int) -> list[Cell]:
        """The open cells that text such as `1,3 (5, 7)` names."""
        form = "LAYER,ROW,COL" if self.maze.layers > 1 else "ROW,COL"
        # Places that touch, as in `1,3,3,1`, could be cut up in more than one way.
        position = r"\s*,\s*".join([_NUMBER] * (form.count(",") + 1)) + r"(?!,[0-9])"
        places = re.findall(position, text)
        if not places or re.sub(position, "", text).strip("()[],; \t"):
            raise self.error(key, f"give each place as {form}")
        if len(places) > most:
            raise self.error(key, f"{len(places):,} places are past the limit of {most}")
        try:
            cells = [self.maze.cell(tuple(map(int, place.split(",")))) for place in places]
        except MazeError as error:
            raise self.error(key, str(error)) from None
        for cell in cells:
            if self.maze.tile(cell) is Tile.WALL:
                raise self.error(key, f"{self.maze.label(cell)} is a wall; {form} count from 0")
            if cell == self.maze.start:
                raise self.error(key, f"{self.maze.label(cell)} is the start")
        return cells


def _read_gems(lines: _Lines) -> tuple[Cell, ...]:
    text = lines.text("gems")
    gems = lines.cells("gems", text, MAX_GEMS) if text else []
    for gem in gems:
        if gem in lines.maze.goals:
            raise lines.error("gems", f"{lines.maze.label(gem)} is a goal")
        if gems.count(gem) > 1:
            raise lines.error("gems", f"{lines.maze.label(gem)} is named twice")
    return tuple(gems)


def _read_hunter(lines: _Lines) -> Hunter | None:
    text = lines.text("hunter").lower()
    if not text:
        return None
    match = re.fullmatch(rf"({'|'.join(Breed)})[\s,]*(?:at)?(.*)", text)
    if not match:
        raise lines.error("hunter", "write `simple at ROW,COL` or `tracker at ROW,COL`")
    breed = Breed(match[1])
    (start,) = lines.cells("hunter", match[2], 1)
    speed = lines.whole("hunter-speed") if lines.values.get("hunter-speed") else breed.usual_speed
    return Hunter(breed, start, speed)
