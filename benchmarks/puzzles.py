"""How long puzzles take, by kind and grade: `python -m benchmarks.puzzles [SEEDS]`."""

import gc
import sys
import time
from statistics import median, quantiles

from game.machine import BATCH, Status
from game.maze import Tile
from game.play.difficulty import Grade
from game.play.puzzles import PUZZLE_KINDS, Puzzle, PuzzleGeneration, PuzzleRecipe


def timed(recipe: PuzzleRecipe) -> tuple[Puzzle, list[float]]:
    """The puzzle, and the CPU seconds of each slice that the window's scheduler would take."""
    machine, slices = PuzzleGeneration(recipe), []
    while machine.status is Status.RUNNING:
        began = time.process_time()
        machine.advance(BATCH)
        slices.append(time.process_time() - began)
    return machine.result, slices


def main(seeds: int = 20) -> None:
    gc.freeze()  # or a collection of all that was imported falls into some slice
    print("| kind | grade | reached | on ice | par | median s | longest s | over 2.5 s |")
    print("| --- " * 8 + "|")
    every_slice: list[float] = []
    for kind in PUZZLE_KINDS:
        for grade in Grade:
            runs = [timed(PuzzleRecipe(kind, grade, seed)) for seed in range(1, seeds + 1)]
            puzzles, seconds = [run[0] for run in runs], [sum(run[1]) for run in runs]
            every_slice += [one for _, slices in runs for one in slices]
            figures = (
                sum(not puzzle.note for puzzle in puzzles),
                sum(puzzle.maze.has(Tile.ICE) for puzzle in puzzles),
                round(median(puzzle.par for puzzle in puzzles)),
                f"{median(seconds):.1f}",
                f"{max(seconds):.1f}",
                sum(one > 2.5 for one in seconds),
            )
            print("|", " | ".join(map(str, (kind, grade, *figures))), "|", flush=True)
    usual, rare = median(every_slice), quantiles(every_slice, n=1000)[-1]
    print(f"\nA slice takes {usual * 1000:.1f} ms, 999 in 1,000 at most {rare * 1000:.1f} ms,")
    print(f"and the longest took {max(every_slice) * 1000:.1f} ms.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
