"""The pages of `worksheets`: searches to trace and their keys, or a booklet and its answers."""

from collections.abc import Sequence

from PIL import Image

from ..classroom.worksheets.exercises import USUAL_TABLE, Exercise, spelled
from ..classroom.worksheets.rules import rules_of
from ..draw.theme import Font
from ..machine import result_of
from ..maze import Maze, MazeError, Order, Route, size_text
from ..search import Frontier, Solver
from ..text import amount, plural
from .key import key_to
from .look import print_theme
from .pages import WIDTH, PageFlow, TableColumn
from .pdf import BLANKS, Packed, PdfPage
from .raster import paint
from .ruled_maze import RuledMaze
from .shape import longer_side
from .sheet import Sheet, Subject

_BESIDE = 350, 350  # units for a maze that has its rules beside it
_ROOMS = _BESIDE, (WIDTH, 350), (WIDTH, 560), (WIDTH, 740)
_ROOMY_TILE = 25  # units, at which a maze may as well leave room for the rest
_SMALLEST_TILE = 17  # units, or about 4 mm
_WRITTEN_ROW, _PRINTED_ROW = 24, 17  # units
_WRITTEN_LETTER = 7.5  # units
_MOST_PRINTABLE, _MOST_SHARED = 401, 71  # tiles along a page, and along a quarter of one
_MOST_LISTED = 150  # cells in one paragraph


def check_fits(layers: int, rows: int, cols: int, *, traced: bool) -> None:
    size = size_text(layers, rows, cols)
    if traced and _ruled((layers, rows, cols)).tile < _SMALLEST_TILE:
        raise MazeError(
            f"at {size} the cells would be too small to write in: choose a smaller size, or "
            "leave out --solver for a booklet"
        )
    if longer_side(layers, rows, cols) > _MOST_PRINTABLE:
        raise MazeError(f"{size} is too fine to print: a page holds {_MOST_PRINTABLE} tiles a side")


def maze_page(number: int, exercise: Exercise) -> PdfPage:
    return PdfPage([_picture(Subject(exercise.maze, f"Maze {number}", None, BLANKS))])


def answer_picture(number: int, exercise: Exercise) -> Packed:
    maze, route = exercise.maze, exercise.route
    remark = f"{_length(route)} · seed {exercise.seed}"
    return _picture(Subject(maze, f"Answer {number}", route, remark, 1 / _across(maze)))


def answer_pages(pictures: Sequence[Packed], maze: Maze) -> list[PdfPage]:
    """Four to a page, unless such a maze is too large for that."""
    each = _across(maze) ** 2
    return [PdfPage(pictures[n : n + each], _across(maze)) for n in range(0, len(pictures), each)]


def _across(maze: Maze) -> int:
    return 2 if longer_side(*maze.tiles.shape) <= _MOST_SHARED else 1


def _picture(subject: Subject) -> Packed:
    return Packed.of(result_of(paint(Sheet(subject))))


def _length(route: Route) -> str:
    differs = route.maze.has_costs or route.maze.diagonal
    cost = f", cost {amount(route.cost)}" if differs else ""
    return plural(route.moves, "move") + cost


def _ruled(shape: tuple[int, ...]) -> RuledMaze:
    """The first layout in which its cells are roomy, or else the largest."""
    layouts = [RuledMaze(shape, *room) for room in _ROOMS]
    return next((layout for layout in layouts if layout.tile >= _ROOMY_TILE), layouts[-1])


class TracingSheets:
    """Every sheet has the same table, so that its length gives no answer away."""

    def __init__(self, exercises: Sequence[Exercise], order: Order, *, may_cut: bool) -> None:
        """With `may_cut`, a table whose rows need several lines of writing has fewer rows."""
        assert exercises[0].solver
        self._solver, self._order = exercises[0].solver, order
        rows = [row for exercise in exercises for row in exercise.rows]
        self._columns = _columns(self._solver, exercises[0], max(len(row.cell) for row in rows))
        frontier = self._columns.get("frontier")
        share = _WRITTEN_LETTER / frontier.width if frontier else 0
        self.rows = max(len(exercise.rows) for exercise in exercises)
        while True:
            longest = max(len(row.frontier) for row in rows if row.step <= self.rows)
            self._lines = min(3, 1 + int(longest * share))
            if not may_cut or self.rows * self._lines <= USUAL_TABLE:
                break
            self.rows = (self.rows - 1) // 5 * 5
        self.is_whole = all(len(exercise.order) <= self.rows for exercise in exercises)
        """Whether the table has room for every step."""
        self.rows += -self.rows % 5 if self.is_whole else 0

    def sheet(self, number: int, exercise: Exercise) -> list[PdfPage]:
        maze, solver = exercise.maze, self._solver
        flow = PageFlow(print_theme(maze), f"Sheet {number}", "Name: " + "_" * 44)
        task = "until the search ends" if self.is_whole else f"for {self.rows} steps, or to its end"
        flow.write(
            f"Trace {solver.label} ({solver.motto}) {task}. Fill in a row for each step, and "
            "write in each cell the number of the first step that is on it.",
            Font.LABEL,
        )
        left, bottom = _draw_maze(flow, exercise, answered=False)
        for heading, text in rules_of(solver, maze, self._order):
            flow.write(text, Font.BODY, left, heading + ".")
            flow.y += 4
        flow.y = max(flow.y, bottom) + 8
        blank = [[str(step), *[""] * (len(self._columns) - 1)] for step in range(1, self.rows + 1)]
        flow.table(list(self._columns.values()), blank, _WRITTEN_ROW + 18 * (self._lines - 1))
        if self.is_whole:
            flow.y += 14
            flow.write("Draw the route that the search finds.   Moves: ________   Cost: ________")
        return flow.finish()

    def key(self, number: int, exercise: Exercise) -> list[PdfPage]:
        maze, solver, route = exercise.maze, self._solver, exercise.route
        flow = PageFlow(
            print_theme(maze), f"Answer {number}", f"{solver.name} · seed {exercise.seed}"
        )
        steps = plural(len(exercise.order), "step")
        flow.write(f"{solver.label} takes {steps}. Its route has {_length(route)}.", Font.LABEL)
        left, bottom = _draw_maze(flow, exercise, answered=True)
        for heading, cells in (("Order.", exercise.order), ("Route.", route.positions())):
            for first in range(0, len(cells), _MOST_LISTED):
                text = spelled(cells[first : first + _MOST_LISTED])
                flow.write(text, Font.BODY, left, "" if first else heading)
            flow.y += 6
        flow.y = max(flow.y, bottom) + 8
        rows = [
            [_written(size if name == "size" else getattr(row, name)) for name in self._columns]
            for row, size in zip(exercise.rows, exercise.sizes, strict=True)
        ]
        flow.table(list(self._columns.values()), rows[: self.rows], _PRINTED_ROW)
        return flow.finish()


def _columns(solver: Solver, exercise: Exercise, longest_cell: int) -> dict[str, TableColumn]:
    """By the fields of a TraceRow. A stack is the way back, so only its size is asked for."""
    first = exercise.rows[0]
    noun = "State" if " " in first.cell else "Cell"
    width = round((longest_cell + 4) * _WRITTEN_LETTER)
    columns = {"step": TableColumn("Step", 44), "cell": TableColumn(noun, width)}
    for name in ("g", "h", "f"):
        if getattr(first, name) is not None:
            columns[name] = TableColumn(name, 54 if exercise.maze.diagonal else 40)
    if first.bound is not None:
        columns["bound"] = TableColumn("Bound", 54)
    if solver.frontier is Frontier.STACK:
        columns["size"] = TableColumn("Stack size", 80)
    elif solver.frontier is not Frontier.NONE:
        head = "Queue after the step, front first"
        if solver.numbers:
            head = f"Frontier after the step, best first, as {noun.lower()}:{solver.numbers[-1]}"
        rest = WIDTH - 1 - sum(column.width for column in columns.values())
        columns["frontier"] = TableColumn(head, rest, "midleft")
    return columns


def evened_out(sheets: Sequence[list[PdfPage]]) -> list[PdfPage]:
    """With blank pages where a sheet is shorter than others, so that a printer can staple them."""
    blank, most = PdfPage([Packed.of(Image.new("L", (1, 1), 255))]), max(map(len, sheets))
    return [page for sheet in sheets for page in sheet + [blank] * (most - len(sheet))]


def _written(value: str | float) -> str:
    return value if isinstance(value, str) else amount(value)


def _draw_maze(flow: PageFlow, exercise: Exercise, *, answered: bool) -> tuple[int, int]:
    """With its key. Returns where text can begin beside it, and how far down it reaches there."""
    maze, ruled = exercise.maze, _ruled(exercise.maze.tiles.shape)
    steps = list(enumerate(exercise.order, 1)) if answered else []
    numbers = {maze.cell(position): step for step, position in reversed(steps)}
    top = flow.y + 8
    corner = flow.rect(0, top, 0, 0).topleft
    ruled.draw(flow.canvas, corner, maze, exercise.route if answered else None, numbers)
    flow.y = top + ruled.height + 6
    is_beside = ruled.width <= _BESIDE[0] and ruled.height <= _BESIDE[1]
    _draw_key(flow, maze, ruled.width if is_beside else WIDTH)
    if not is_beside:
        flow.y += 6
        return 0, 0
    bottom, flow.y = flow.y, top
    return ruled.width + 18, bottom


def _draw_key(flow: PageFlow, maze: Maze, width: int) -> None:
    """Costs are left out, since they are written on their cells."""
    canvas, x = flow.canvas, 18
    for sprite, color, text in key_to(maze, canvas.theme, with_costs=False):
        length = 22 + round(canvas.width(text, Font.SMALL) / canvas.theme.scale) + 1
        if x + length > width and x > 18:
            x, flow.y = 18, flow.y + 20
        canvas.stamp(sprite, flow.rect(x, flow.y, 18, 20).center, canvas.px(17), color)
        canvas.text(text, flow.rect(x + 22, flow.y, length, 20), Font.SMALL)
        x += length + 14
    flow.y += 20
