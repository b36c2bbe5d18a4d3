"""Judging a program's printed answer to one maze."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from ...formats.cells import plain_line
from ...formats.legends import FAMILIES, Legend
from ...formats.lines import tidy
from ...maze import Maze
from .claim import Claim, claim_of
from .counts import false_counts
from .drawing import last_drawing
from .list_check import judge_list
from .lists import ListLabel, printed_lists
from .marks import MarkedMaze, route_matrix
from .route_check import fewest_moves, judge_stars
from .verdict import AnswerRules, Fault, Verdict, missed_solution, quoted

_NEW_SCREEN = re.compile(r"\x1b\[[\d;]*[HfJ]|\x1bc|\f")
_ESCAPE = re.compile(r"\x1b(?:\[[\d;?]*[ -/]*[@-~]|\([A-Z0-9])|[\0\a]")
_ROW_NUMBER = re.compile(r"^\s{0,20}(?:row )?\d{1,4} ?[|:](?!.*\|.*\|)", re.IGNORECASE)
_LAYER_TITLE = re.compile(r"\b(?:layer|floor|level|ground)\b", re.IGNORECASE)
_GENERATED = re.compile(
    r"^(?!\W?\d\W).{0,80}?(?:generat(?:ed|ing)\b.{0,30}maze|maze generat|random maze)",
    re.IGNORECASE,
)
_ALL_ROUTES = re.compile(r"^(?!\W?\d\W).{0,80}?\ball (?:\w+ )?(?:path|route|solution)s", re.I)
_SOLUTION_HEADING = re.compile(r"(?:the )?(?:solution|solved maze):\s*$", re.IGNORECASE)
_TRIED_HEADING = re.compile(
    r"\W*(?:\w+ )?(?:explored|visited|searched|expanded)(?: (?!path|route)\w+)?\W*$", re.IGNORECASE
)
_RULE = re.compile(r"\s*(?:\+-+)+\+\s*")
_NUMBER_A_LINE = re.compile(r'[\[({]\n(?:[ \t]*+(?:"\w+": )?-?\d+,?\n)++[ \t]*[\])}]')
_LAST_LINES = 100_000  # how far from the end the answer may be, beyond its own height
_LAST_LISTS = 8


def screen_lines(output: str) -> list[str]:
    """The lines that a terminal would have shown, one screen after another, without colours."""
    return _ESCAPE.sub("", tidy(_NEW_SCREEN.sub("\n", output))).splitlines()


def judge_answer(
    maze: Maze,
    output: str,
    rules: AnswerRules,
    legend: Legend = FAMILIES[0],
    *,
    rooms: bool = False,
) -> Verdict:
    """`legend` has the symbols of the maze's own file. With `rooms`, that file drew rooms."""
    # Indented JSON spreads each cell over several lines.
    text = "\n".join(screen_lines(output))
    text = _NUMBER_A_LINE.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = text.split("\n")[-_LAST_LINES - 2 * maze.layers * maze.rows :]
    # The stack assignment goes on to list all routes, and to generate a maze and solve that too.
    headings = (
        number
        for number, line in enumerate(lines)
        if _GENERATED.match(line) or (rules.order and _ALL_ROUTES.match(line))
    )
    parts = (lines[:end] for end in (*islice(headings, 3), len(lines)))
    for part in (each for whole in parts for each in _without_tried(whole, maze, rules)):
        verdict = _Output(maze, part, rules, legend, rooms).judge()
        if verdict.correct is not None:
            break
    if not verdict.correct:
        return verdict
    return verdict._replace(notes=false_counts(maze, "\n".join(part), verdict, rules))


def _without_tried(lines: list[str], maze: Maze, rules: AnswerRules) -> Iterator[list[str]]:
    """The lines but for any drawings headed `Visited:` or the like, and then all of them."""
    rest, height = [line for line in lines if line.strip()], maze.layers * maze.rows
    count = len(rest)
    for at in reversed(range(0 if rules.visited else count - height)):
        if _TRIED_HEADING.match(rest[at][:80]):
            rows = rest[at + 1 : at + 1 + height]
            if all(len(row) >= maze.cols and not re.search(r"[:(]", row) for row in rows):
                del rest[at : at + 1 + height]
    yield from [rest, lines] if len(rest) < count else [lines]


class _Output:
    """Its words, its drawing and its lists are each read, and then weighed against each other."""

    def __init__(
        self, maze: Maze, lines: list[str], rules: AnswerRules, legend: Legend, rooms: bool
    ) -> None:
        self.maze, self.lines, self.rules, self.legend = maze, lines, rules, legend
        self.rooms = rooms
        self.claim = claim_of(lines, (maze.label(maze.start), maze.label(min(maze.goals))))
        self.rows = _rows(lines, maze, rooms)
        self.drawn = self._drawing(marked=False)

    def judge(self) -> Verdict:
        best = fewest_moves(self.maze)
        denies = self.claim in (Claim.NO_SOLUTION, Claim.FLATLY_NONE)
        if denies and not best:
            misplaced = self.drawn and self.drawn.misplaced_marks(visited=self.rules.visited)
            return misplaced or Verdict(None, "there is no solution, as the answer says")
        if not best:
            return self._judge_without_solution()
        route = self._route()
        if denies and not (route and route.correct and self.claim is Claim.NO_SOLUTION):
            if best.moves == 1 and any(line.endswith("[]") for line in self.lines):
                return self._unclear()  # no cell lies between the ends
            return missed_solution(best)
        return route or self._route_without_marks() or self._unclear()

    def _judge_without_solution(self) -> Verdict:
        route = self._route()
        if route and route.fault not in (Fault.GAP, Fault.UNFINISHED):
            return route
        if self.claim is Claim.SOLUTION or (route and self._can_only_be_a_route(route)):
            claims = "the answer claims a solution, but this maze has none"
            reason = f"{route.reason}; this maze has no solution" if route else claims
            return Verdict(Fault.FALSE_SOLUTION, reason)
        return self._unclear()

    def _can_only_be_a_route(self, route: Verdict) -> bool:
        """What stops short of the goal may show what was tried, beside words that we don't know."""
        drawn = set(self.drawn.drawing.cells.tolist()) if self.drawn else set()
        letters = {letter for letter in set("".join(self.lines)) - drawn if letter.isalpha()}
        is_in_english = bool(re.search(r"(?i)\b(?:path|route|solution)\b", " ".join(self.lines)))
        if route.fault is Fault.GAP:
            return is_in_english or not letters
        return any(map(_SOLUTION_HEADING.match, self.lines)) or not (letters or self.rules.visited)

    def _route(self) -> Verdict | None:
        """The verdict on the route that is shown, or None if none can be made out."""
        drawn = self._drawn_route()
        listed = [] if drawn and not drawn.correct else self._listed_routes(bool(drawn))
        verdicts = [verdict for verdict in (drawn, *listed) if verdict]
        return min(verdicts, key=lambda verdict: bool(verdict.correct), default=None)

    def _drawing(self, *, marked: bool) -> MarkedMaze | None:
        drawing = last_drawing(self.rows, self.maze, self.legend, marked=marked)
        return MarkedMaze(self.maze, drawing, self.legend) if drawing else None

    def _drawn_route(self) -> Verdict | None:
        verdict = self.drawn.judge(self.rules) if self.drawn else None
        if not verdict or verdict.fault is Fault.MAZE_CHANGED:
            if (ones := route_matrix(self.lines, self.maze)) is not None:
                return judge_stars(self.maze, ones, self.rules)
            if self.drawn and self.drawn.drawing.is_doubtful:
                verdict = None
        if self.drawn and not verdict:  # a menu may show the plain maze again
            earlier = self._drawing(marked=True)
            verdict = earlier.judge(self.rules) if earlier else None
            return verdict if verdict and verdict.correct else None
        return verdict

    def _route_without_marks(self) -> Verdict | None:
        """Beside the goal there is nothing to mark, and marks may be left off mud and stairs."""
        verdict = self.drawn.judge_as_plain(self.rules) if self.drawn else None
        return verdict if verdict and verdict.correct else None

    def _listed_routes(self, beside_drawing: bool) -> list[Verdict]:
        """The verdicts on the last list of cells and of moves that are called the route.

        If none is called so, and there is no drawing, the last other list counts.
        """
        lines = ["" if self.drawn and self.drawn.has_row(line) else line for line in self.lines]
        lists = printed_lists(lines, layered=self.maze.layers > 1)
        labelled = [each for each in lists if each.label is ListLabel.ROUTE and not self.rooms]
        if self.rules.shortest or self.rules.cheapest:
            labelled.sort(key=lambda each: each.is_best)
        if labelled or beside_drawing:
            last_of_kind = {bool(each.cells): each for each in labelled}
            return [judge_list(self.maze, each, self.rules) for each in last_of_kind.values()]
        lists.sort(key=lambda each: len(each.lines) + len(each.lines[0].cells) > 2)
        wrong = []
        for each in reversed(lists[-_LAST_LISTS:]):
            verdict = judge_list(self.maze, each, self.rules)
            if verdict.correct:
                return [verdict]
            is_route = verdict.fault in (Fault.NOT_SHORTEST, Fault.NOT_CHEAPEST, Fault.OTHER_ORDER)
            if is_route or (each.label is ListLabel.NONE and not self.rooms):
                wrong.append(verdict)
        return wrong[:1]

    def _unclear(self) -> Verdict:
        if not any(map(str.strip, self.lines)):
            return Verdict(Fault.NO_ANSWER, "nothing was printed")
        printed = quoted(self.lines)
        if self.claim is Claim.SOLUTION:
            says = "it rightly says that there is a solution"
            return Verdict(Fault.NO_ROUTE, f"{says}, but no route can be made out in {printed}")
        return Verdict(Fault.NO_ANSWER, f'no route or "no solution" can be made out in {printed}')


def _rows(lines: list[str], maze: Maze, rooms: bool) -> list[str]:
    """The lines with their cells evenly spaced, and without a table's rules or layers' titles."""
    if not rooms:
        lines = [line for line in lines if len(line) < 2 * maze.cols or not _RULE.fullmatch(line)]
    if maze.layers > 1:
        lines = [line for line in lines if not _LAYER_TITLE.search(line)]
    # A list of lists, or of strings, may have been printed on one line.
    row = f"'[^'\n]{{{maze.cols}}}'"
    rows = re.sub(rf"(?<=\]), (?=\[)|(?<={row}), (?={row})", ",\n ", "\n".join(lines)).split("\n")
    return list(map(cache(_evenly_spaced), rows))


def _evenly_spaced(line: str) -> str:
    """Quotes come and go within a row, as in `[1, '*', 0]`, and a spreadsheet empties cells."""
    line = _ROW_NUMBER.sub("", line)
    if "[" not in line:
        line = plain_line(line)
    return line.replace("'", "").replace('"', "")
