"""The first step at which one solver's order differs from another's."""

from itertools import zip_longest
from typing import NamedTuple

from ...maze import Cell, Maze
from ...search import Search


class Difference(NamedTuple):
    """In `yours` and `reference`, None stands for "it stopped"."""

    step: int
    """As the user's solver counts its steps."""
    agreed: list[Cell]
    """The cells that both had explored until then."""
    yours: Cell | None
    reference: Cell | None

    def describe(self, maze: Maze, label: str) -> str:
        yours, theirs = (
            "stops" if cell is None else f"takes {maze.label(cell)}"
            for cell in (self.yours, self.reference)
        )
        words = f"at step {self.step:,} your solver {yours}, where {label} {theirs}"
        if self.yours in maze.goals and self.reference is not None:
            words += " and comes to the goal later"
        return words


def first_difference(yours: Search, reference: Search) -> Difference | None:
    """Only each cell's first visit counts: a DFS may or may not look again as it backs up."""
    steps = _first_visits(yours)
    agreed: list[Cell] = []
    for mine, theirs in zip_longest(steps, _first_visits(reference)):
        if mine != theirs:
            return Difference(steps.get(mine, yours.steps + 1), agreed, mine, theirs)
        agreed.append(mine)
    return None


def _first_visits(search: Search) -> dict[Cell, int]:
    """The cells in the order explored, each with its step."""
    visits: dict[Cell, int] = {}
    for step, cell in enumerate(search.record.stood_on().tolist(), 1):
        visits.setdefault(cell, step)
    return visits
