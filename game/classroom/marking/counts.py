"""The counts that a program prints beside its answer, where they can't be true."""

import re

from ...maze import Maze
from ...search import Moment
from ...text import plural
from .route_check import fewest_moves, reachable, reference_search
from .verdict import AnswerRules, Verdict

_COUNT = r"(\d{1,3}(?:,\d{3})+|\d{1,9})(?![\d,]\d|, \d|\.\d|%)"
_LENGTH = re.compile(
    rf"\b(?:(?:path|route|solution) length|length of \w* ?path)(?: is)?\W{{1,4}}{_COUNT}"
)
_EXPLORED = re.compile(
    rf"\b(?:explored|visited|expanded)(?: cells| nodes| states| positions)? ?[:=] *{_COUNT}"
)
_BACKTRACKS = re.compile(rf"\bbacktracks ?[:=] *{_COUNT}")


def false_counts(maze: Maze, text: str, verdict: Verdict, rules: AnswerRules) -> tuple[str, ...]:
    """Programs differ in whether they count the start and the goal, so each way is allowed."""
    lengths, explored, backtracks = (
        [int(count.replace(",", "")) for count in pattern.findall(text.lower())]
        for pattern in (_LENGTH, _EXPLORED, _BACKTRACKS)
    )
    if not (lengths or explored or backtracks):
        return ()
    notes, best, room = [], fewest_moves(maze), len(reachable(maze))
    if best and lengths:
        low, high = (verdict.moves, verdict.moves) if verdict.moves else (best.moves, room)
        if not any(low - 1 <= length <= high + 1 for length in lengths):
            truth = "its route has" if verdict.moves else "the shortest route has"
            notes.append(f"a length of {lengths[-1]:,}, but {truth} {plural(low, 'move')}")
    if explored:
        fewest = (verdict.moves or best.moves) - 1 if best else room - 1
        if explored[-1] > room:
            notes.append(f"{explored[-1]:,} cells explored, but only {room:,} can be reached")
        elif explored[-1] < fewest:
            notes.append(f"{explored[-1]:,} cells explored, but it takes {fewest:,} at least")
    if backtracks and (search := reference_search(maze, rules)):
        true = Moment(search).counts.backtracks
        if true is not None and (backtracks[-1] > true + 1 or (true > 1 and not backtracks[-1])):
            notes.append(f"{backtracks[-1]:,} backtracks, but {search.solver.label} has {true:,}")
    elif backtracks and backtracks[-1] > room:
        notes.append(f"{backtracks[-1]:,} backtracks, but only {room:,} cells can be reached")
    return tuple(f"it prints {note}" for note in notes)
