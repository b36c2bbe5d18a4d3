"""Solving and generating, against other packages and against ten times the cells."""

import os
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from benchmarks.measure import ROOT, Bench, Row
from game.formats import load
from game.generators import GENERATORS
from game.maze import Tile, read_pieces

_SIDE = 1001
_LEAST = {
    "bfs": {"pathfinding": 6, "networkx": 5, "tcod": None},
    "astar": {"pathfinding": 3.5, "networkx": 3.5, "tcod": None},
    "junctions": {"tcod": 1},
}
_JOBS = ("-m", "benchmarks.jobs")
_PEERS = "benchmarks/peers.py"
_SOLVE = ("main.py", "solve", "--json")
_LONG_ROUTES = [  # from the maps' scenario files, with their published lengths
    ("arena", "14,1", "32,46", 52.4558),
    ("arena", "7,1", "46,47", 62.1543),
    ("maze512-32-9", "27,196", "234,230", 797.2569),
    ("maze512-32-9", "48,373", "236,235", 3201.4470),
]


def _need(*packages: str) -> None:
    if missing := [name for name in packages if not find_spec(name)]:
        raise SystemExit(f'{", ".join(missing)} must be installed: pip install -e ".[peers]"')


def solve(bench: Bench) -> Iterator[Row]:
    _need(*_LEAST["bfs"])
    path = bench.maze(_SIDE)
    for solver, peers in _LEAST.items():
        for peer, least in peers.items():
            ours, theirs = bench.in_turn(
                (*_SOLVE, path, "--solver", solver), (_PEERS, peer, path, solver)
            )
            if theirs.report["moves"] != ours.report["moves"]:
                raise SystemExit(f"{peer} and {solver} disagree on the length of the route")
            measured = f"{theirs.seconds:.2f} s to our {ours.seconds:.2f} s"
            work = f"Load and solve {_SIDE}², `{solver}`, against `{peer}`"
            yield Row(work, measured, theirs.seconds / ours.seconds, least)


def jumps(bench: Bench) -> Iterator[Row]:
    if "MAZERACE_CORPUS" not in os.environ:
        print("Skipped `jumps`: MAZERACE_CORPUS must name a folder with movingai/", file=sys.stderr)
        return
    _need("pathfinding")
    for name, start, goal, length in _LONG_ROUTES:
        path = Path(os.environ["MAZERACE_CORPUS"], "movingai", f"{name}.map").absolute()
        solve = (*_SOLVE, path, "--diagonal", "--start", start, "--goal", goal, "--solver")
        ours, theirs = bench.in_turn(
            (*solve, "jps"), (_PEERS, "pathfinding_diagonal", path, start, goal)
        )
        a_star = bench.python(*solve, "astar")
        if any(abs(run.report["cost"] - length) > 0.001 for run in (ours, theirs, a_star)):
            raise SystemExit(f"a route on {name} has not the published length, {length}")
        work, few, many = f"`{name}`, length {length:,.0f}", ours.report, a_star.report
        measured = f"{few['explored']:,} to {many['explored']:,}"
        share = few["explored"] / many["explored"]
        yield Row(f"{work}: explored by `jps`, over `astar`", measured, share, most=0.1)
        if name == "arena":  # where starting Python is all that there is to time
            plain = bench.python(*solve, "astar:ties=fifo").report["explored"]
            measured, share = f"{few['explored']:,} to {plain:,}", few["explored"] / plain
            yield Row(f"{work}: the same, over `astar:ties=fifo`", measured, share)
        else:
            measured = f"{theirs.seconds:.2f} s to our {ours.seconds:.2f} s"
            ratio = theirs.seconds / ours.seconds
            yield Row(f"{work}: load and solve, `jps`, against `pathfinding`", measured, ratio, 3)


def par(bench: Bench) -> Iterator[Row]:
    if not bench.older:
        print("Skipped `par`: --against must name a checkout of a release", file=sys.stderr)
        return
    paths = list(filter(_is_in_every_release, sorted(ROOT.glob("levels/campaign/*/*.txt"))))
    now, then = (
        bench.python("benchmarks/par.py", tree.absolute(), *paths).report
        for tree in (ROOT, bench.older)
    )
    if any(now[path]["par"] != then[path]["par"] for path in now):
        raise SystemExit("the two releases disagree on a par")
    times = {Path(path).stem: (now[path]["seconds"], then[path]["seconds"]) for path in now}
    worst = max(times, key=lambda name: times[name][0] / times[name][1])
    for work, (ours, theirs) in (
        (f"Par for {len(times)} campaign levels", map(sum, zip(*times.values(), strict=True))),
        (f"Par for the one that compares worst, `{worst}`", times[worst]),
    ):
        measured = f"{ours * 1000:.2f} ms to {theirs * 1000:.2f} ms"
        yield Row(f"{work}, over the earlier release's", measured, ours / theirs, most=1)


def _is_in_every_release(level: Path) -> bool:
    """Whether it has no pieces but gems and a hunter, and no ground but mud."""
    maze = load(str(level)).maze
    return not read_pieces(maze).coloured and maze.tiles.max() < Tile.ICE


def generate(bench: Bench) -> Iterator[Row]:
    _need("mazelib")
    ours = {name: bench.over_seeds(*_JOBS, "generator", name, _SIDE) for name in GENERATORS}
    base, theirs = ours.pop("backtracker"), bench.over_seeds(_PEERS, "mazelib", _SIDE)
    measured = f"{theirs:.1f} s to our {base:.2f} s"
    yield Row(f"Generate {_SIDE}², `backtracker`, against `mazelib`", measured, theirs / base, 50)
    for name, seconds in ours.items():
        yield Row(f"`{name}`, over `backtracker`", f"{seconds:.2f} s", seconds / base, most=5)


def scaling(bench: Bench) -> Iterator[Row]:
    paths = bench.maze(_SIDE), bench.maze(3165)
    for stage in ("read", "generate", "solve"):
        small, large = (
            bench.typical(
                *_JOBS, "stage", stage, path, "seconds", by=lambda run: run.report["seconds"]
            ).report["seconds"]
            for path in paths
        )
        yield Row(
            f"Ten times the cells: time to {stage}",
            f"{small:.3f} s, {large:.3f} s",
            large / small,
            most=16,
        )
        small, large = (
            bench.python(*_JOBS, "stage", stage, path, "MB").report["MB"] for path in paths
        )
        yield Row(
            f"Ten times the cells: memory to {stage}",
            f"{small:.1f} MB, {large:.1f} MB",
            large / small,
            most=11,
        )
