"""One piece of work without its start-up: `python -m benchmarks.jobs JOB ARGUMENT...`."""

import json
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

from game.formats import load
from game.generators import Recipe, generate
from game.machine import finish
from game.search import DEFAULT_RACERS, SOLVERS, Race, Search


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def generator(name: str, side: str, seed: str) -> dict[str, Any]:
    recipe = Recipe(int(side), int(side), generator=name, loops=0, seed=int(seed))
    return {"seconds": _seconds(lambda: generate(recipe))}


def stage(name: str, path: str, measure: str) -> dict[str, Any]:
    """Read, generate or solve such a maze. Tracing memory is slow, so it has a run of its own."""
    maze = load(path).maze
    work: Callable[[], object] = {
        "read": lambda: load(path),
        "generate": lambda: generate(Recipe(maze.rows, maze.cols, seed=1)),
        "solve": lambda: finish(Search(maze, SOLVERS["bfs"])),
    }[name]
    if measure == "seconds":
        return {measure: _seconds(work)}
    tracemalloc.start()
    work()
    return {measure: tracemalloc.get_traced_memory()[1] / 1e6}


def race(path: str) -> dict[str, Any]:
    machine = Race(load(path).maze, [SOLVERS[name] for name in DEFAULT_RACERS])
    return {"seconds": _seconds(lambda: finish(machine))}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
