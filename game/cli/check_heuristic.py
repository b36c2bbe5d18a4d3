"""`check --heuristic`: whether an estimate is admissible and consistent, as text and as JSON."""

import argparse
import textwrap

from ..classroom.heuristic_check import Counterexample, HeuristicVerdict, check_heuristic
from ..classroom.running.lookup import python_file
from ..formats import write
from ..maze import Position
from ..search import GaveUp
from ..text import printable
from . import report, status


def run(args: argparse.Namespace) -> int:
    try:
        verdict = check_heuristic(python_file(args.heuristic), diagonal=bool(args.diagonal))
        text, found = _as_text(verdict, bool(args.diagonal)), _as_object(verdict)
    except GaveUp as reason:
        text = printable(f"Wrong: it gives no estimates: {reason}.")
        found = {"correct": False, "admissible": None, "consistent": None, "reason": str(reason)}
    report.print_result(args, found, text)
    return status.DONE if found["correct"] else status.WRONG_ANSWER


def _as_object(verdict: HeuristicVerdict) -> dict[str, object]:
    found: dict[str, object] = {
        "correct": verdict.consistent,
        "admissible": verdict.admissible,
        "consistent": verdict.consistent,
        "pairs": verdict.pairs,
        "strength": round(verdict.strength, 3),
        "floors": not verdict.flat_only,
    }
    if fault := verdict.overestimate or verdict.sudden_drop:
        found |= {"reason": _reason(fault), "maze": write(fault.maze, "native")}
        found |= {"cell": fault.cell, "goal": fault.goal, "neighbor": fault.onward}
    return found


def _as_text(verdict: HeuristicVerdict, diagonal: bool) -> str:
    moves = "with diagonal moves" if diagonal else "without diagonal moves"
    lines = [
        f"Admissible: {'yes' if verdict.admissible else 'no'}",
        f"Consistent: {'yes' if verdict.consistent else 'no'}",
        f"Strength:   {verdict.strength:.0%} of the true cost, in an empty room",
        f"Tested:     {verdict.pairs:,} pairs of a cell and a goal, {moves}",
    ]
    if verdict.flat_only:
        lines.append(printable(f"Untested:   several floors, where it fails: {verdict.flat_only}"))
    if fault := verdict.overestimate or verdict.sudden_drop:
        harm = "take a cell more than once" if fault.onward else "miss the cheapest route"
        said = f"{_reason(fault)[0].upper()}{_reason(fault)[1:]}. So A* can {harm}."
        lines += ["", textwrap.fill(said, 80), "", write(fault.maze, "native").rstrip()]
    return "\n".join(lines)


def _reason(fault: Counterexample) -> str:
    def label(position: Position) -> str:
        return fault.maze.label(fault.maze.cell(position))

    goal, cell = label(fault.goal), label(fault.cell)
    said = f"with the goal at {goal}, it says {fault.estimate:g} at {cell}"
    if fault.onward is None:
        return f"{said}, and the true cost is {fault.cost:g}"
    return (
        f"{said} and {fault.onward_estimate:g} at {label(fault.onward)}, "
        f"which is a fall of more than the {fault.cost:g} that the move costs"
    )
