"""All that one picture of a race shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from pygame import Rect

from ...machine import Status
from ...maze import Cell, Maze
from ...search import LevelGraph, Moment, State
from ...search.overestimates import Overestimate
from ...search.results import Results
from ...search.standings import LeadChange, Place, Standings
from ..searches import run_move


@dataclass
class RaceFrame:
    standings: Standings
    step: int
    glide: float = 1
    """How much of that step has been played."""
    results: Results | None = None
    run: Callable[[Moment], float] = lambda moment: 1
    """How much of a lane's winning run has been played, on a level with pieces."""
    traced: float = 1
    """How much of the winning route has been traced, once there are results."""
    lit: int | None = None
    """The lane that has been chosen to stand out."""
    meanings: list[tuple[Rect, str]] = field(default_factory=list)
    """The place of each count that has been drawn, and what to say when it is pointed at."""

    def explain(self, place: Rect, meaning: str) -> None:
        self.meanings.append((place, meaning))

    @property
    def maze(self) -> Maze:
        return self.standings.race.maze

    @cached_property
    def moments(self) -> list[Moment]:
        return [Moment(search, self.step) for search in self.standings.race.lanes]

    @cached_property
    def places(self) -> list[Place]:
        """The leader first."""
        return self.standings.at(self.step)

    @cached_property
    def lead_changes(self) -> list[LeadChange]:
        """Those up to this step."""
        standings, step = self.standings, self.step
        return standings.changes[: standings.changes_by(step)] if standings.knows(step) else []

    def place_of(self, lane: int) -> Place:
        return next(place for place in self.places if place.lane == lane)

    @property
    def featured(self) -> int:
        """The lane that is lit, or else the leader."""
        return self.places[0].lane if self.lit is None else self.lit

    @property
    def alone(self) -> Moment | None:
        """The one search that a shared board shows, if a racer is lit or has no rivals."""
        is_alone = self.lit is not None or len(self.moments) == 1
        return self.moments[self.featured] if is_alone else None

    @property
    def is_contest(self) -> bool:
        """Whether some racers are ahead of others."""
        return len({place.rank for place in self.places}) > 1

    @property
    def starters(self) -> list[int]:
        """All lanes but those whose solver has turned the maze down."""
        return [n for n, it in enumerate(self.moments) if it.step or not it.search.failure]

    def leads(self, lane: int) -> bool:
        return self.place_of(lane).rank == 1 and self.is_contest

    def has_won(self, lane: int) -> bool:
        return self.place_of(lane).rank == 1 and self.moments[lane].route is not None

    @property
    def replays(self) -> bool:
        """Where racers share a board, a level with pieces ends with the winning run."""
        moment = self.moments[self.featured]
        return bool(self.results and moment.route and isinstance(moment.graph, LevelGraph))

    def overestimate(self, lane: int | None) -> Overestimate | None:
        """Once there are results: that lane's, or with None the first that has cost a route."""
        standings = self.results.standings if self.results else []
        chosen = [it for it in standings if it.over] if lane is None else standings[lane : lane + 1]
        return next((it.overestimate for it in chosen if it.overestimate), None)

    def name(self, lane: int) -> str:
        return self.moments[lane].search.solver.name

    def label(self, lane: int) -> str:
        return self.moments[lane].search.solver.label

    def glide_of(self, moment: Moment) -> float:
        return self.glide if moment.step == self.step else 1

    def spot(self, lane: int) -> tuple[State, State, float]:
        """Where a racer stands among the others, where it comes from, and how far it has come.
        One that hops about its frontier is shown at the best state that it has explored."""
        moment, place = self.moments[lane], self.place_of(lane)
        hops = not moment.search.solver.walks and moment.status is not Status.DONE
        if hops and place.best is not None:
            glide = self.glide if place.since == self.step else 1
            return place.best, moment.trail(2, place.best)[-1], glide
        state = moment.search.route_states.item(-1) if moment.route else moment.current
        return state, moment.stood_on(max(0, moment.step - 1)), self.glide_of(moment)

    def cell_of(self, lane: int) -> Cell:
        """Where a racer stands among the others."""
        if self.replays and lane == self.featured:
            return self.agent_cell(self.moments[lane])
        return self.moments[lane].graph.cell_of(self.spot(lane)[0])

    def agent_cell(self, moment: Moment) -> Cell:
        """Where it is drawn on a board of its own."""
        if moment.route and isinstance(moment.graph, LevelGraph):
            return moment.graph.cell_of(run_move(moment, self.run(moment))[0])
        return moment.cell

    def layer_of(self, lane: int) -> int:
        return self.maze.locate(self.cell_of(lane))[0]
