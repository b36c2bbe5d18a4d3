"""What solvers can be compared by."""

from collections.abc import Callable
from typing import NamedTuple

from ....classroom.tournament.standings import SolverScore, count_text, percent_text


class Measure(NamedTuple):
    label: str
    short: str
    meaning: str
    of: Callable[[SolverScore], float | None]
    text: Callable[[float | None], str] = count_text


MEASURES = (
    Measure(
        "Wins",
        "wins",
        "Mazes on which it reached the goal in the fewest steps. A tie counts for each.",
        lambda score: score.wins,
    ),
    Measure(
        "Explored",
        "explored",
        "The median number of cells that it stood on. Shorter is better.",
        lambda score: score.median_explored,
    ),
    Measure(
        "Extra cost",
        "extra cost",
        "How much more its routes cost than the optimal ones. Shorter is better.",
        lambda score: score.cost_over_optimal,
        percent_text,
    ),
    Measure(
        "Peak frontier",
        "peak",
        "The median of the most cells waiting at once. Shorter is better.",
        lambda score: score.median_peak_frontier,
    ),
)
