"""The window: how soon it opens, how smoothly it runs, and what it costs at rest."""

from collections.abc import Iterator

from benchmarks.measure import Bench, Row

Frames = list[list[float]]
"""For each frame, its length by the clock and the CPU time that it took."""

_FRAME = 1 / 60
_SCENES = ("-m", "benchmarks.scenes")
_BARE = """import pygame
pygame.display.init()
window = pygame.Window(size=(1360, 820))
window.get_surface().fill("black")
window.flip()"""
# It ends as the second frame asks for its events.
_FIRST_PICTURE = """import os, pygame
from game.cli import main
calls = iter([pygame.event.get, lambda: os._exit(0)])
pygame.event.get = lambda: next(calls)()
main([])"""


def start(bench: Bench) -> Iterator[Row]:
    for work, ours, theirs, most in (
        ("First picture, over a bare pygame window", ("-c", _FIRST_PICTURE), _BARE, 3),
        ("A small `solve`, over `import numpy`", ("main.py", "solve", "maze4"), "import numpy", 2),
    ):
        a, b = (run.seconds for run in bench.in_turn(ours, ("-c", theirs)))
        yield Row(work, f"{a * 1000:.0f} ms to {b * 1000:.0f} ms", a / b, most=most)


def _worst(name: str, frames: dict[str, Frames]) -> Row:
    """The most CPU time in any frame tells our own work from a wait, as for the display."""
    doing = max(frames, key=lambda doing: max(frames[doing], default=[0]))
    longest = max(frames[doing])[0]
    most_cpu = max(cpu for part in frames.values() for _, cpu in part)
    measured = f"{longest * 1000:.0f} ms, {doing}; most CPU {most_cpu * 1000:.0f} ms"
    return Row(f"{name}: longest frame, in frame times", measured, longest / _FRAME, most=3)


def frames(bench: Bench) -> Iterator[Row]:
    """One run each, since a run has hundreds of frames and the large ones take minutes."""
    base = 0.0
    for name, path, large in (
        ("31²", bench.maze(31), False),
        ("1001²", bench.maze(1001), False),
        ("255² × 8", bench.maze(255, 8), False),
        ("4096²", bench.maze(4096), True),
        ("open 4096²", bench.walled_off_room(4096), True),
    ):
        run = bench.python(*_SCENES, "race", path)
        rate = _rate(run.report["racing"])
        seconds = len(run.report["racing"]) / rate
        yield Row(
            f"{name}: frame rate, over that of 31²",
            f"{rate:.1f} a second",
            rate / (base or rate),
            0.9 if base else None,
        )
        base = base or rate
        yield _worst(name, run.report)
        if large:
            alone = bench.python("-m", "benchmarks.jobs", "race", path).report["seconds"]
            measured = f"{seconds:.1f} s to {alone:.1f} s"
            yield Row(f"{name}: speed, over the terminal's", measured, alone / seconds, 0.5)
            yield Row(
                f"{name}: memory, in GB", f"{run.megabytes:.0f} MB", run.megabytes / 1000, most=1.2
            )
        if name == "4096²":
            arena = bench.python(*_SCENES, "race", path, "arena").report
            yield _against_lanes(f"{name}, arena", arena["racing"], run.report["racing"])
            yield _worst(f"{name}, arena", arena)
    yield _worst("A new 4096²", bench.python(*_SCENES, "generating", 4096).report)


def _rate(frames: Frames) -> float:
    return len(frames) / sum(length for length, _ in frames)


def _against_lanes(name: str, lengths: Frames, lanes: Frames) -> Row:
    measured = f"{_rate(lengths):.1f} to {_rate(lanes):.1f} a second"
    return Row(f"{name}: frame rate, over the lanes'", measured, _rate(lengths) / _rate(lanes), 0.9)


def views(bench: Bench) -> Iterator[Row]:
    """The arena and the tower, against the lanes on the same race."""
    for side, layers in ((21, 3), (51, 5), (255, 8)):
        name, run = f"{side}² × {layers}", bench.python(*_SCENES, "views", bench.maze(side, layers))
        lanes = run.report.pop("lanes")
        for doing, label in (("arena", "arena"), ("tower", "tower"), ("turning", "turning tower")):
            yield _against_lanes(f"{name}, {label}", run.report[doing], lanes)
        yield _worst(f"{name}, arena and tower", run.report)


def idle(bench: Bench) -> Iterator[Row]:
    for side in (31, 1001):
        shares = bench.python(*_SCENES, "idle", bench.maze(side)).report
        measured = f"{shares['paused']:.1%} to {shares['running']:.0%} of a core"
        yield Row(
            f"{side}²: CPU paused, over running",
            measured,
            shares["paused"] / shares["running"],
            most=0.1,
        )
