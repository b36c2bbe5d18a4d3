"""Solving and generating, against other packages and against ten times the cells."""

from collections.abc import Iterator
from importlib.util import find_spec

from benchmarks.measure import Bench, Row
from game.generators import GENERATORS

_SIDE = 1001
_LEAST = {
    "bfs": {"pathfinding": 8, "networkx": 8, "tcod": None},
    "astar": {"pathfinding": 5, "networkx": 4, "tcod": None},
}
_JOBS = ("-m", "benchmarks.jobs")
_PEERS = "benchmarks/peers.py"


def _need(*packages: str) -> None:
    if missing := [name for name in packages if not find_spec(name)]:
        raise SystemExit(f'{", ".join(missing)} must be installed: pip install -e ".[peers]"')


def solve(bench: Bench) -> Iterator[Row]:
    _need(*_LEAST["bfs"])
    path = bench.maze(_SIDE)
    for solver, peers in _LEAST.items():
        ours = bench.typical("main.py", "solve", path, "--solver", solver, "--json")
        for peer, least in peers.items():
            theirs = bench.typical(_PEERS, peer, path, solver)
            if theirs.report["moves"] != ours.report["moves"]:
                raise SystemExit(f"{peer} and {solver} disagree on the length of the route")
            measured = f"{theirs.seconds:.2f} s to our {ours.seconds:.2f} s"
            work = f"Load and solve {_SIDE}², `{solver}`, against `{peer}`"
            yield Row(work, measured, theirs.seconds / ours.seconds, least)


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
