"""What every reader hands on: tiles and the ends that the file marks. Here it becomes a Maze."""

from array import array
from bisect import bisect, bisect_left
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from ..maze import Cell, Maze, MazeError, Position, Tile, Tiles, cell_at, locate
from ..text import listed, plural
from .ambiguity import WhichEnds, WhichMaze, WhichWall
from .gaps import likely_ends, nearest_open, open_border, two_gaps
from .legends import FAMILIES, Legend, Unmarked
from .lines import Lines
from .printing import NATIVE, Symbols
from .reading import PictureFit, Reading, ReadOptions


@dataclass
class ParsedMaze:
    tiles: Tiles
    how: str
    """How the walls were read, such as `wall #`."""
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)
    start_doubt: str = ""
    """Why there is no start, where the file marks too many or contradicts itself."""
    goal_doubt: str = ""
    wall_doubt: WhichWall | None = None
    """What to ask first, if an end is missing."""
    ones_as_floor: WhichWall | None = None
    """What to ask in its place, if the notes put both ends on a wall that is drawn with 1."""
    likely_start: Cell | None = None
    """What to offer when asking for the start."""
    likely_goal: Cell | None = None
    above: Lines = field(default_factory=lambda: Lines([], array("I")))
    """The lines above the maze that are no part of it."""
    below: Lines = field(default_factory=lambda: Lines([], array("I")))
    unmarked: Unmarked = Unmarked.GAPS
    symbols: Symbols = NATIVE
    legend: Legend = FAMILIES[0]
    header: Mapping[str, str] = field(default_factory=dict)
    stairs_everywhere: bool = False
    rooms: bool = False
    count: int = 1
    picture: PictureFit | None = None
    gaps: list[Cell] = field(default_factory=list)
    """The two openings to the outside, where they are not simply two cells of the border."""
    where: str = ""
    """A few words on what marks the ends, for the note."""
    challenge: str | None = None

    def are_walls(self, *places: Position) -> bool:
        return self._count_open(places) == 0

    def are_open(self, *places: Position) -> bool:
        return self._count_open(places) == len(places)

    def _count_open(self, places: tuple[Position, ...]) -> int | None:
        """None if one of them is outside the maze."""
        with suppress(MazeError):
            return sum(self.tiles.item(cell_at(it, self.tiles.shape)) != Tile.WALL for it in places)
        return None


def settle_ends(parsed: ParsedMaze, options: ReadOptions) -> Reading:
    """Settle the ends: the user's first, then the file's, then the family's custom."""
    if not parsed.tiles.any():
        raise MazeError(f"it has no floor, as it is read with {parsed.how}")
    _check_digits(parsed, options)
    start = _cell(parsed, options.start, "start")
    goal = _cell(parsed, options.goal, "goal")
    usual_start, usual_goals, where = _usual_ends(parsed, start, goal)
    if start is not None or goal is not None:
        where = ""
    start = usual_start if start is None else start
    goals = usual_goals if goal is None else [goal]
    if (start is None or not goals) and parsed.wall_doubt:
        raise parsed.wall_doubt
    if start is None or not goals:
        raise _missing_ends(parsed, start, goals)
    maze = Maze(
        parsed.tiles, start, goals, stairs_everywhere=parsed.stairs_everywhere, header=parsed.header
    )
    size = f"{maze.dimensions} tiles" if parsed.picture else maze.dimensions
    note = f"{size}, {parsed.how}, {_describe_ends(maze)}{where}"
    if parsed.count > 1:
        note = f"maze {options.index or 1} of {parsed.count} (--index N reads another): {note}"
    return Reading(
        maze,
        note=note,
        symbols=parsed.symbols,
        legend=parsed.legend,
        rooms=parsed.rooms,
        count=parsed.count,
        picture=parsed.picture,
        challenge=parsed.challenge if options == ReadOptions() else parsed.challenge and "",
    )


def chosen_index(first_lines: list[int], index: int | None, *, sure: bool) -> int:
    """Which of the grids that begin on these lines to read, from 0.

    Unless it is `sure` that each is a whole maze, the first is not simply taken.
    """
    count = len(first_lines)
    if index is None and count > 1 and not sure:
        raise WhichMaze(
            describe_grids(first_lines),
            "if they are one maze, remove what is between them; if they are layers, put a line "
            "`layer N` above each; or else pick one, as in --index 1",
            count,
        )
    if index is not None and not 1 <= index <= count:
        raise MazeError(f"there is no maze {index}: it holds {plural(count, 'maze')}, from 1")
    return (index or 1) - 1


def describe_grids(first_lines: list[int]) -> str:
    lines = list(map(str, dict.fromkeys(first_lines)))
    named = listed(lines[:3] + ["more"] * (len(lines) > 3))
    where = f"from lines {named}" if len(lines) > 1 else f"side by side from line {named}"
    where += ", some side by side" * (1 < len(lines) < len(first_lines))
    return f"there are {len(first_lines)} grids, {where}"


def notes_of(notes: Lines, spans: list[tuple[int, int]], chosen: int) -> tuple[Lines, Lines]:
    """The notes above and below one maze, given the first and last line of each in the file.

    Those between two mazes go with the second, unless the file has none above its first.
    """
    spans, own = list(dict.fromkeys(spans)), spans[chosen]  # mazes side by side share theirs
    chosen = spans.index(own)
    first = bisect_left(notes.numbers, spans[chosen][0])
    before = bisect(notes.numbers, spans[chosen - 1][1]) if chosen else 0
    is_last = chosen == len(spans) - 1
    after = len(notes) if is_last else bisect_left(notes.numbers, spans[chosen + 1][0])
    if notes and notes.numbers[0] < spans[0][0]:
        return notes[before:first], notes[first : after if is_last else first]
    return notes[:0], notes[first:after]


def _usual_ends(
    parsed: ParsedMaze, start: Cell | None, goal: Cell | None
) -> tuple[Cell | None, list[Cell], str]:
    """The ends that the file means, and a few words on where they are if it doesn't mark them."""
    tiles = parsed.tiles
    if parsed.goals or parsed.goal_doubt or parsed.unmarked is Unmarked.NOWHERE:
        return parsed.start, parsed.goals, parsed.where
    if parsed.start is not None or parsed.start_doubt:
        exits = open_border(tiles) if parsed.unmarked is Unmarked.EXITS else []
        return parsed.start, exits, " (every open cell of the border)"
    if parsed.unmarked is Unmarked.CORNERS and tiles.item(0) and tiles.item(-1):
        ends, where = [0, tiles.size - 1], " (the corners)"
    else:
        ends, where = [*parsed.gaps] or two_gaps(tiles), " (the two gaps in the border)"
    if not ends:
        exits = open_border(tiles) if parsed.unmarked is Unmarked.EXITS else []
        return None, exits if start is not None else [], ""
    if start == ends[1] or goal == ends[0]:  # the user walks it the other way
        ends.reverse()
    return ends[0], ends[1:], where


def _check_digits(parsed: ParsedMaze, options: ReadOptions) -> None:
    """If the user puts both ends on a 1, then 1 is probably the floor."""
    on_walls = options.start and options.goal and parsed.are_walls(options.start, options.goal)
    if on_walls and parsed.legend.wall == "1" and not options.legend:
        raise MazeError(
            "both ends are on a 1, which is wall; if 1 is the floor, add --legend wall=0"
        )


def _cell(parsed: ParsedMaze, position: Position | None, end: str) -> Cell | None:
    if position is None:
        return None
    _, rows, cols = parsed.tiles.shape
    size = f"; places count tiles, and the picture has {rows} × {cols}" if parsed.picture else ""
    try:
        cell = int(cell_at(position, parsed.tiles.shape))
    except MazeError as error:
        raise MazeError(f"--{end} {error}{size}") from None
    if parsed.tiles.item(cell) == Tile.WALL:
        offer = _option(parsed, end, nearest_open(parsed.tiles, cell))
        raise MazeError(
            f"--{end} {','.join(map(str, position))} is a wall{size}; places count from 0, and "
            f"the nearest open one is {offer}"
        )
    return cell


def _option(parsed: ParsedMaze, end: str, cell: Cell) -> str:
    place = locate(cell, parsed.tiles.shape)[0 if len(parsed.tiles) > 1 else -2 :]
    return f"--{end} {','.join(map(str, place))}"


def _missing_ends(parsed: ParsedMaze, start: Cell | None, goals: list[Cell]) -> WhichEnds:
    if start is None and not goals and not parsed.start_doubt and not parsed.goal_doubt:
        cause, remedy = "no start or goal is marked", "--start and --goal set them"
    elif start is None:
        cause = parsed.start_doubt or parsed.goal_doubt or "no start is marked"
        remedy = "--start sets one" if goals else "--start and --goal set the ends"
    else:
        cause, remedy = parsed.goal_doubt or "no goal is marked", "--goal sets one"
    first = parsed.likely_start if start is None else start
    last = goals or [cell for cell in [parsed.likely_goal] if cell is not None]
    likely_start, likely_goal = likely_ends(parsed.tiles, first, last)
    offer = likely_start if start is None else None, None if goals else likely_goal
    options = [
        _option(parsed, end, cell)
        for end, cell in zip(("start", "goal"), offer, strict=True)
        if cell is not None
    ]
    if options:
        remedy += f", as in {' '.join(options)}"
    error = WhichEnds(cause, remedy, parsed.tiles, start, goals)
    error.offer, error.picture = offer, parsed.picture
    return error


def _describe_ends(maze: Maze) -> str:
    if len(maze.goals) > 4:
        goals = plural(len(maze.goals), "goal")
    else:
        labels = [maze.label(goal) for goal in sorted(maze.goals)]
        goals = f"goal{'s' * (len(labels) > 1)} {listed(labels)}"
    return f"start {maze.label(maze.start)}, {goals}"
