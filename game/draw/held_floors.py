"""A level's states as a tower: a copy of the maze for each set of things that can be held."""

from typing import NamedTuple

import numpy as np

from ..machine import Status
from ..maze import Cell, Cells, Colour, PieceKind, Situation, floor_name
from ..search import Frontier, LevelGraph, Moment, State
from ..search.graphs.graph import States
from ..text import plural
from .pieces import piece_sprites
from .terrain import Sketch
from .theme import mix
from .tower import Caption, FloorView, TowerScene

MOST_FLOORS, MOST_STATES, _MOST_CELLS = 64, 200_000, 1_000_000
_LONGEST_TRAIL = 1500
_MOST_CLIMBS = 80  # lines from one set to another
_MOST_MARKS = 6  # gems that a caption has a mark for


class Held(NamedTuple):
    """The fields of a Situation that change only when something is picked up or pressed."""

    left: int
    keys: int
    flipped: int


def has_things_to_hold(graph: LevelGraph) -> bool:
    referee = graph.referee
    return bool(referee.targets or referee.pieces.of_kind(PieceKind.KEY, PieceKind.SWITCH))


class HeldFloors:
    """The sets that the search has met, the fullest on top. A spot is a cell of the tower."""

    def __init__(self, graph: LevelGraph) -> None:
        self.graph, self.maze = graph, graph.maze
        self.sets: list[Held] = []
        self._numbers: dict[Held, int] = {}  # in the order met
        self._number_of: States = np.zeros(0, np.intp)  # for each state
        self.spots: Cells = np.zeros(0, np.intp)
        """For each state."""
        self.fits = True

    def catch_up(self) -> bool:
        """Take in the states that are new. Returns whether the tower has gained a floor."""
        situations, numbers, before = self.graph.situations, self._numbers, len(self._numbers)
        self.fits = self.fits and len(situations) <= MOST_STATES
        if not self.fits or len(situations) == len(self.spots):
            return False
        held = (Held(now.left, now.keys, now.flipped) for now in situations[len(self.spots) :])
        new = np.array([numbers.setdefault(one, len(numbers)) for one in held])
        self._number_of = np.concatenate([self._number_of, new])
        self.sets = sorted(numbers, key=lambda one: one.keys.bit_count() - one.left.bit_count())
        places = np.argsort([numbers[one] for one in self.sets]).take(self._number_of)
        self.spots = places * self.maze.size + self.graph.cells_of(np.arange(len(situations)))
        count = len(numbers)
        self.fits = count * self.maze.layers <= MOST_FLOORS and count * self.maze.size < _MOST_CELLS
        return self.fits and count > before

    def sketch(self) -> Sketch:
        """A goal shows only where it can end the level, or is still to be visited."""
        maze, targets = self.maze, self.graph.referee.targets
        goals = [
            place * maze.size + goal
            for place, held in enumerate(self.sets)
            for goal in maze.goals
            if goal in targets or not held.left
        ]
        start = self.spots.item(self.graph.start)
        return Sketch(np.tile(maze.tiles, (len(self.sets), 1, 1)), start, goals)

    def layer_of(self, state: State) -> int:
        return int(self.spots.item(state)) // (self.maze.rows * self.maze.cols)

    def state_at(self, moment: Moment, spot: Cell) -> State | None:
        return moment.latest_of(np.flatnonzero(self.spots == spot))

    def name(self, held: Held) -> str:
        """Such as `◆◇ red, blue`, where a filled mark is a gem in hand and a colour is a key."""
        count = len(self.graph.referee.targets)
        marks = "".join("◇" if held.left >> bit & 1 else "◆" for bit in range(count))
        parts = [marks if count <= _MOST_MARKS else f"{held.left.bit_count()} left"]
        for word, bits in (("key", held.keys), ("flip", held.flipped)):
            colours = [colour.name for colour in Colour if bits & colour.bit]
            if len(colours) == 1 and not (held.keys and held.flipped):
                parts.append(f"{colours[0].title()} {word}")
            elif colours:
                parts.append(f"{word.title()}s {''.join(name[0] for name in colours)}")
        return " ".join(filter(None, parts)) or "Nothing held"


class HeldPicture:
    """A moment of the search on those floors, with the character and the hunter as in `state`."""

    def __init__(self, floors: HeldFloors, moment: Moment, state: State) -> None:
        self.floors, self.moment, self.state = floors, moment, state
        entered, left = moment.record.stays(np.arange(len(floors.spots)), moment.step)
        marked, gone = (
            (entered != 0) & (entered <= moment.step),
            (left != 0) & (left <= moment.step),
        )
        stacked = moment.search.solver.frontier is Frontier.STACK
        self._marked, self._explored = np.flatnonzero(marked), marked if stacked else gone
        self._kinds = np.zeros(len(floors.sets) * floors.maze.size, np.uint8)
        self._kinds[floors.spots[self._explored]] = 1
        self._kinds[floors.spots[marked & ~self._explored]] = 2

    def draw(self, scene: TowerScene) -> None:
        theme, moment, spots = scene.canvas.theme, self.moment, self.floors.spots
        color = theme.agent(moment.search.solver.name)
        scene.draw(self._draw_floor)
        here, there = spots.take(self._marked), spots.take(moment.parents_of(self._marked))
        climbs = np.flatnonzero(here // moment.graph.maze.size != there // moment.graph.maze.size)
        climbs = climbs[:_MOST_CLIMBS]
        scene.links(there[climbs], here[climbs], mix(theme.panel, color, 0.55), 0.05)
        if moment.route:
            scene.line(spots.take(moment.search.route_states), theme.route, 0.28)
        elif moment.status is Status.RUNNING:
            scene.line(spots.take(moment.trail(_LONGEST_TRAIL)), mix(color, theme.text, 0.5), 0.18)
        if view := scene.views.get(self.floors.layer_of(self.state)):
            view.agent(moment.search.solver.name, view.center(spots.item(self.state)))

    def _draw_floor(self, view: FloorView) -> None:
        floors, theme, maze = self.floors, view.canvas.theme, self.floors.maze
        color, kinds = theme.agent(self.moment.search.solver.name), self._kinds.take(view.cells)
        shares = (0.42, 0.2) if view.has_sprites else (0.62, 1)
        view.draw(kinds, [mix(view.terrain.art.floor, color, share) for share in shares])
        view.mark("tiles/frontier", kinds == 2, mix(color, theme.text, 0.25))
        view.draw_ends()
        if not view.pose.is_open:
            return
        place, is_its = view.layer // maze.layers, view.layer == floors.layer_of(self.state)
        now = Situation(maze.start, **floors.sets[place]._asdict())
        now = floors.graph.situations[self.state] if is_its else now
        for piece in piece_sprites(maze, floors.graph.referee.pieces, theme, now, hunter=is_its):
            spot = place * maze.size + piece.cell
            view.stamp(piece.name, spot, piece.color, piece.share, piece.least)

    def captions(self) -> list[Caption]:
        floors, maze = self.floors, self.floors.maze
        layers = floors.spots[self._explored] // (maze.rows * maze.cols)
        counts = np.bincount(layers, minlength=len(floors.sets) * maze.layers).tolist()
        captions = []
        for layer, count in enumerate(counts):
            place, floor = divmod(layer, maze.layers)
            note = f"{floor_name(floor)}, " * (maze.layers > 1) + plural(count, "state")
            captions.append(Caption(floors.name(floors.sets[place]), note))
        return captions
