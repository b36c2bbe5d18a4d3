"""A maze and its rules, ready to play: with its par and its rival, which every attempt shares."""

import hashlib
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..machine import CHORE, Status, Task, Work, run_out
from ..maze import RANGES, Maze, Referee, Route
from ..search import GaveUp, Solver, cheapest_win, referee_for
from .rival import Rival
from .rules import Rules, read_rules, rule_lines, under_rules

FAIR_SLACK = 1.3
"""A fair rival arrives after this many times par."""

_SLICE = 1 << 19  # tiles hashed in one chore


class Par(NamedTuple):
    ticks: int | None
    """The least cost under the level's rules, plus the allowance. None if there is no par."""
    allowance: int = 0
    route: Route | None = None
    """A run of the least cost."""
    why_not: str = ""
    """Why there is no par."""
    gave_up: bool = False
    """Whether the search was cut short, so that there may be a win all the same."""


@dataclass(frozen=True, eq=False)
class Stage:
    """Make one with `prepare_stage`."""

    maze: Maze
    rules: Rules
    name: str
    """Of a campaign or daily level. Any other maze has none."""
    campaign: bool
    fingerprint: str
    """The same for two stages when a run means the same on both."""
    referee: Referee
    finding_par: Task[Par]
    rival: Rival | None
    challenge: str | None = None
    """None unless it came from a share code. Else the moves of the run to beat, if any."""

    @property
    def key(self) -> str:
        """What its progress is kept under. Stars stay with a name when the level is redrawn."""
        return self.name or self.fingerprint

    @property
    def par(self) -> Par | None:
        """None while the search for it is still running."""
        return self.finding_par.result if self.finding_par.status is Status.DONE else None

    def close(self) -> None:
        """Stop the rival's search, which may be a process."""
        if self.rival:
            self.rival.search.close()


def prepare_stage(
    maze: Maze,
    rules: Rules | None = None,
    name: str = "",
    *,
    campaign: bool = False,
    challenge: str | None = None,
) -> Work[Stage]:
    """The rules are by default those in the maze's header; bad ones raise MazeError."""
    maze, rules = (under_rules(maze, rules), rules) if rules else (maze, read_rules(maze))
    yield from maze.prepare()
    fingerprint = yield from _fingerprint(maze, rules)
    referee = referee_for(maze)
    rival = Rival(maze, rules.rival, rules.rival_speed) if rules.rival else None
    par = Task(find_par(referee, rules))
    return Stage(maze, rules, name, campaign, fingerprint, referee, par, rival, challenge)


def find_par(referee: Referee, rules: Rules) -> Work[Par]:
    try:
        best = yield from cheapest_win(referee, referee.opening)
    except GaveUp as reason:
        return Par(None, why_not=str(reason), gave_up=True)
    if best is None:
        return Par(None, why_not="this level can't be won")
    allowance = int(best.cost) // 2 if rules.allowance is None else rules.allowance
    allowance = allowance if rules.fog else 0
    return Par(int(best.cost) + allowance, allowance, best)


def par_under(maze: Maze, rules: Rules) -> Work[Par]:
    return find_par(referee_for(under_rules(maze, rules)), rules)


def with_fair_rival(
    maze: Maze, rules: Rules, solver: Solver, slack: float = FAIR_SLACK
) -> Work[Rules]:
    """The rules with this solver as the rival, at a speed that has it arrive at slack × par."""
    par = yield from par_under(maze, rules)
    rival = Rival(maze, solver, 1)
    with closing(rival.search):
        if par.ticks:
            yield from run_out(rival)
    speed = 1.0
    if par.ticks and rival.arrival:
        least, most = RANGES["rival-speed"]
        arrival = max(par.ticks + 2, round(par.ticks * slack))
        speed = min(most, max(least, rival.steps * 100 // arrival / 100))
    return replace(rules, rival=solver, rival_speed=speed)


def _fingerprint(maze: Maze, rules: Rules) -> Work[str]:
    """Saved runs are filed under it, so what goes into it must never change."""
    visit_all = rules.visit_all and len(maze.goals) > 1
    lines = rule_lines(maze, replace(rules, gems=tuple(sorted(rules.gems)), visit_all=visit_all))
    facts = [*maze.tiles.shape, int(maze.stairs_everywhere), maze.start, *sorted(maze.goals)]
    words = [f"{key}={lines[key]}" for key in sorted(lines) if key not in ("tip", "pace")]
    digest = hashlib.sha256(" ".join([*map(str, facts), *words]).encode(errors="replace"))
    tiles = maze.tiles.reshape(-1).data
    for first in range(0, maze.size, _SLICE):
        digest.update(tiles[first : first + _SLICE])
        yield CHORE
    return digest.hexdigest()[:20]
