"""The machine that makes a maze from a recipe, phase by phase."""

from collections.abc import Iterator
from itertools import chain

from ..machine import Task, Work, finish
from ..maze import Maze
from .density import DENSITY, set_density
from .ends import FAR, FAR_ENDS, RANDOM, RANDOM_ENDS, place_at_random, place_far_apart
from .loops import LOOPS, open_dead_ends
from .mud import MUD, lay_mud
from .outline import TRIMMING, covered_share, mark_outline, trim
from .phase import Phase, Script
from .recipe import Recipe
from .registry import GENERATORS
from .stairs import STAIRS, build_stairs
from .stretch import STRETCHING, stretch
from .tunnels import TUNNELS, dig_tunnels
from .work_grid import WorkGrid


class Generation(Task[Maze]):
    """Look at `tiles` and `grid` at any time. `maze` is there once it is done."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.grid = WorkGrid(recipe.layers, recipe.rows, recipe.cols, recipe.seed, recipe.density)
        self.tiles = self.grid.tiles.reshape(self.grid.shape)
        self.phases = list(_phases(recipe, self.grid))
        self.phase = 0
        """The number of the one at work. In the end it is one past the last."""
        self._phase_began = 0
        super().__init__(self._run())

    @property
    def maze(self) -> Maze:
        return self.result

    @property
    def script(self) -> Script | None:
        """That of the phase at work. None once all are done."""
        return self.phases[self.phase].script if self.phase < len(self.phases) else None

    @property
    def note(self) -> str | None:
        """One sentence, if something that was asked for could not be reached."""
        return self.grid.note

    @property
    def progress(self) -> float:
        """An estimate from 0 to 1, which never falls."""
        steps = [phase.steps for phase in self.phases]
        if self.phase == len(steps):
            return 1.0
        within = min(self.steps - self._phase_began, steps[self.phase])
        return (sum(steps[: self.phase]) + within) / sum(steps)

    def _run(self) -> Work[Maze]:
        grid = self.grid
        for phase in self.phases:
            self._phase_began = self.steps
            yield from phase.body
            grid.clear_working_data()
            yield from grid.wipe(grid.marks)
            self.phase += 1
        return Maze(self.tiles, grid.start, [grid.goal], header=self.recipe.header)


def generate(recipe: Recipe) -> Maze:
    """Make the maze at once, with no budget. For the terminal and the tests."""
    return finish(Generation(recipe)).maze


def _phases(recipe: Recipe, grid: WorkGrid) -> Iterator[Phase]:
    generator, floors, size = GENERATORS[recipe.generator], grid.floors(), len(grid.cells)
    marking = [mark_outline(grid, recipe.outline)] if recipe.outline else []
    carving = chain(*marking, *(generator.carve(grid, floor) for floor in floors))
    share = covered_share(recipe.outline, floors[0]) if generator.keeps_to_outline else 1
    yield Phase(generator.script, generator.steps(floors[0]) * len(floors) * share, carving)
    if recipe.outline and not generator.keeps_to_outline:
        trimming = chain.from_iterable(trim(grid, floor, generator.perfect) for floor in floors)
        yield Phase(TRIMMING, 0.6 * size * covered_share(recipe.outline, floors[0]), trimming)
    elif not generator.perfect:
        tunnels = chain.from_iterable(dig_tunnels(grid, floor) for floor in floors)
        yield Phase(TUNNELS, 0.6 * size, tunnels)
    last_room = floors[-1].row(floors[-1].rows - 1)[-1]
    stretches = generator.perfect and not recipe.outline and last_room != grid.goal
    if recipe.layers > 1:
        yield Phase(STAIRS, size / 2, build_stairs(grid, last_room if stretches else None))
    if stretches:
        yield Phase(STRETCHING, 1, stretch(grid))
    if recipe.density is not None:
        change = abs(recipe.density - 0.48) + (0.5 if recipe.density > 0.48 else 0.02)
        yield Phase(DENSITY, change * size, set_density(grid, recipe.density))
    elif recipe.loops:
        yield Phase(LOOPS, recipe.loops * size / 20, open_dead_ends(grid, recipe.loops))
    if recipe.ends == FAR:
        yield Phase(FAR_ENDS, size, place_far_apart(grid))
    elif recipe.ends == RANDOM:
        yield Phase(RANDOM_ENDS, size / 2, place_at_random(grid))
    if recipe.mud:
        yield Phase(MUD, recipe.mud * size * 0.7, lay_mud(grid, recipe.mud))
