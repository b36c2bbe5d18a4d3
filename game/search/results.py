"""Who won a race, and why. Only counts decide, so the result is the same on every machine."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..machine import CHORE, Status, Work, result_of, run_out
from ..text import amount, listed, plural
from .overestimates import Overestimate, find_overestimate
from .race import Race
from .recording.moment import Moment
from .recording.record import Counts
from .registry import SOLVERS
from .search import Search
from .solver import Promise


class Standing(NamedTuple):
    """How one lane did. `place` and `over` are None unless it reached the goal."""

    lane: Search
    counts: Counts
    place: int | None
    """By steps, from 1. Equal lanes share a place, and the next is skipped: 1, 1, 3."""
    over: float | None
    """What its route costs beyond the best that the maze has."""
    proved: bool = True
    """False if the level has too many states to tell, so that the best found stands in."""
    overestimate: Overestimate | None = None

    @property
    def label(self) -> str:
        return self.lane.solver.label

    @property
    def verdict(self) -> str:
        """`optimal`, `+14`, `no solution` or `gave up`."""
        if self.over is None:
            return "gave up" if self.lane.status is Status.GAVE_UP else "no solution"
        return f"+{amount(self.over)}" if self.over else "optimal" if self.proved else "unbeaten"


class Results(NamedTuple):
    standings: list[Standing]
    """In the order of the lanes."""
    optimum: float | None
    """The lowest cost of any route, whether or not a lane found it. None if none is known."""
    first: list[Standing]
    """The winners of one award: they reached the goal in the fewest steps."""
    cheapest: list[Standing]
    """The winners of the other: no lane's route costs less."""
    why: str


def judge(race: Race) -> Results:
    """The results of a finished race, with no budget. The window runs `judging` instead."""
    return result_of(judging(race))


def judging(race: Race) -> Work[Results]:
    """The results of a finished race. If no lane is sure to be best, it runs A*."""
    sure = next(filter(is_sure_to_be_best, race.lanes), None)
    best = yield from run_out(sure or Search(race.maze, SOLVERS["astar"]))
    costs = [lane.route.cost for lane in (best, *race.lanes) if lane.route]
    optimum, proved = min(costs, default=None), best.status is not Status.GAVE_UP
    arrivals = [lane.steps for lane in race.lanes if lane.route]
    standings = []
    for lane in race.lanes:
        place = over = None
        if lane.route and optimum is not None:
            place = 1 + sum(steps < lane.steps for steps in arrivals)
            over = round(lane.route.cost - optimum, 6)
        too_high = yield from find_overestimate(lane)
        standings.append(Standing(lane, Moment(lane).counts, place, over, proved, too_high))
        yield CHORE
    finishers = [standing for standing in standings if standing.place]
    first = _least(finishers, lambda standing: standing.counts.steps)
    cheapest = _least(finishers, lambda standing: standing.over or 0)
    why = _on_success(standings, first, cheapest) if first else _on_failure(standings, optimum)
    for standing in standings:
        if standing.overestimate and standing.over:
            why += f" {standing.label} overestimates: {standing.overestimate.clause(race.maze)}."
            break
    return Results(standings, optimum, first, cheapest, why)


def is_sure_to_be_best(lane: Search) -> bool:
    """No route can cost less than the fewest moves, so those are best if they miss the mud."""
    if lane.solver.promise is Promise.FEWEST_MOVES and lane.route:
        return lane.route.cost == lane.route.moves
    if lane.failure:  # where A* has met the limit, it would only meet it again
        return lane.solver.name == "astar"
    return lane.solver.promise is not Promise.NOTHING


def _least(standings: list[Standing], score: Callable[[Standing], float]) -> list[Standing]:
    best = min(map(score, standings), default=0)
    return [standing for standing in standings if score(standing) == best]


def _names(standings: list[Standing]) -> str:
    return listed([standing.label for standing in standings])


def _on_failure(standings: list[Standing], optimum: float | None) -> str:
    if optimum is not None:
        return f"A route of cost {amount(optimum)} exists, but {_names(standings)} did not find it."
    sure = [standing for standing in standings if standing.lane.status is Status.NO_SOLUTION]
    if not standings[0].proved and not sure:
        return f"{_names(standings)} gave up, so it is not known whether there is a route."
    if not sure:
        return f"No route exists, but {_names(standings)} gave up without finding that out."
    soonest = _least(sure, lambda standing: standing.counts.steps)
    first = " first," if len(soonest) < len(sure) else ""
    is_plain = sure[0].lane.graph.noun != "state"
    cause = "walls cut the start off from the goal" if is_plain else "no run wins this level"
    return (
        f"No route exists: {cause}, as {_names(soonest)} "
        f"found out{first} in {plural(soonest[0].counts.steps, 'step')}."
    )


def _on_success(standings: list[Standing], first: list[Standing], cheapest: list[Standing]) -> str:
    """Who arrived first and why; then whether mud or haste made a route dearer."""
    finishers = [standing for standing in standings if standing.place]
    dearer = [standing for standing in finishers if standing not in cheapest]
    best, speed = cheapest[0].over or 0, partial(_on_speed, standings, first, cheapest)
    if not dearer:
        whose = "its route" if len(finishers) == 1 else "every route found"
        if best:
            return f"{speed()}, but {whose} costs {amount(best)} more than the best."
        return f"{speed()}, and {whose} is {cheapest[0].verdict}."
    # With the fewest moves, only mud can make a route dearer than another.
    muddy = [it for it in dearer if it.lane.solver.promise is Promise.FEWEST_MOVES]
    early = [standing for standing in first if standing in dearer]
    if not muddy and not early:
        by = "an optimal route" if cheapest[0].verdict == "optimal" else "the cheapest route found"
        return speed(f", by {by}") + "."
    loser = (muddy or early)[0]
    extra = f"{amount((loser.over or 0) - best)} more than {cheapest[0].label}"
    if muddy:
        what = "their lengths" if loser.lane.maze.diagonal else "mud"
        return f"{speed()}; {loser.label} counts moves, not {what}, so it paid {extra}."
    return f"{speed()}, but {loser.label}'s route costs {extra}'s."


def _on_speed(
    standings: list[Standing], first: list[Standing], cheapest: list[Standing], by: str = ""
) -> str:
    winner, steps = first[0], plural(first[0].counts.steps, "step")
    later = [standing for standing in standings if (standing.place or 0) > 1]
    if not later:
        only = "Only " if len(first) < len(standings) else ""
        together = " together" if len(first) > 1 else ""
        return f"{only}{_names(first)} reached the goal{together} in {steps}"
    rival = min(later, key=lambda standing: (standing not in cheapest, standing.place))
    if len(first) > 1:
        slower = f"{rival.label} took {rival.counts.steps:,}"
        return f"{_names(first)} tied at {steps}{by}, while {slower}"
    return f"{winner.label} arrived first{by}{_reason(winner, rival)}"


def _reason(winner: Standing, rival: Standing) -> str:
    """The count that made the difference."""
    ours, theirs, habit = winner.counts, rival.counts, winner.lane.solver.habit
    if ours.explored < theirs.explored:
        habit = f"{habit}, " if habit else ""
        cells = plural(ours.explored, winner.lane.graph.noun)
        return f": {habit}it explored {cells} to {rival.label}'s {theirs.explored:,}"
    retraced = theirs.steps - theirs.explored + rival.lane.record.explored_at_first
    if retraced:
        return f", as {rival.label} spent {plural(retraced, 'step')} going back over its tracks"
    return f", {plural(theirs.steps - ours.steps, 'step')} ahead of {rival.label}"
