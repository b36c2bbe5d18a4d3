"""How much the three racers differ on the window's random mazes: `python -m benchmarks.races`."""

from dataclasses import replace
from itertools import combinations
from statistics import median
from typing import Any

from game.generators import USUAL_RECIPE, Recipe, generate
from game.machine import finish
from game.search import SOLVERS, Search
from game.search.summary import summary

RECIPES = {"the window's": USUAL_RECIPE, "`generate 25 25`": Recipe(25, 25)}


def race(recipe: Recipe) -> list[dict[str, Any]]:
    maze = generate(recipe)
    return [summary(finish(Search(maze, SOLVERS[name]))) for name in ("dfs", "bfs", "astar")]


def all_differ(results: list[dict[str, Any]]) -> bool:
    """Whether each explores at most 90% of what the next does."""
    counts = sorted(result["explored"] for result in results)
    return all(less <= 0.9 * more for less, more in combinations(counts, 2))


def main() -> None:
    print("| defaults | floors | A* over 90% of BFS | median A* ÷ BFS | all three differ |")
    print("| --- " * 5 + "|")
    for name, recipe in RECIPES.items():
        for layers in (1, 3):
            races = [race(replace(recipe, layers=layers, seed=seed)) for seed in range(1, 101)]
            shares = [astar["explored"] / bfs["explored"] for _, bfs, astar in races]
            close, apart = sum(share > 0.9 for share in shares), sum(map(all_differ, races))
            print(f"| {name} | {layers} | {close} | {median(shares):.0%} | {apart} |")


if __name__ == "__main__":
    main()
