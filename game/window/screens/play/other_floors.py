"""What a player needs to know of the other floors: where a move would land, and what is there."""

from typing import NamedTuple

from ....draw.theme import Color, Theme
from ....maze import Cell, Move, PieceKind, Tile
from ....text import plural
from .live_run import LiveRun
from .painter import FloorPainter

_MOST_FLAGS = 200  # that are looked at in a frame


class Landing(NamedTuple):
    """A way to another floor that is one move off."""

    leaves: Cell
    arrives: Cell
    is_fall: bool
    is_deadly: bool

    @property
    def rises(self) -> bool:
        return self.arrives > self.leaves

    @property
    def label(self) -> str:
        return "Caught here" if self.is_deadly else "You land here"

    def color(self, theme: Theme) -> Color:
        return theme.bad if self.is_deadly else theme.gold

    @property
    def heading(self) -> str:
        if self.is_fall:
            return "Down that hole"
        return f"{'Up' if self.rises else 'Down'} these stairs"


def landings(live: LiveRun) -> list[Landing]:
    """By the stairs that the player stands on, or else by the holes that are a step away."""
    run, maze = live.run, live.stage.maze
    if not live.playing or live.figure_time < run.ticks or maze.layers == 1:
        return []
    stairs, falls = [], []
    for move in Move:
        turn = run.preview(move)
        if not (turn and turn.passed):
            continue
        first, is_deadly = turn.passed[0], not run.fog and run.is_deadly(move)
        if move in (Move.UP, Move.DOWN):
            stairs.append(Landing(run.now.cell, first, False, is_deadly))
        elif maze.tile(first) is Tile.HOLE:  # in fog, how far it goes is not known
            falls.append(Landing(first, turn.passed[1 if run.fog else -1], True, is_deadly))
    return stairs or falls


def floor_notes(painter: FloorPainter) -> list[str]:
    """For each floor, a few words on what the player knows to be there."""
    live, maze, now = painter.live, painter.maze, painter.live.shown
    referee, rules = live.stage.referee, live.stage.rules
    notes: list[list[str]] = [[] for _ in range(maze.layers)]

    def note(noun: str, cells: list[Cell], *, counted: bool = False) -> None:
        layers = [maze.locate(cell)[0] for cell in cells if painter.is_known(cell)]
        for layer in set(layers):
            notes[layer].append(plural(layers.count(layer), noun) if counted else noun)

    if live.hunter:
        note("hunter", [live.hunter.cell])
    note("flag", painter.goals[:_MOST_FLAGS].tolist())
    note("gem", [cell for cell in referee.targets_left(now) if cell in rules.gems], counted=True)
    keys = [key.cell for key in rules.of_kind(PieceKind.KEY) if not now.keys & key.colour.bit]
    note("key", keys)
    if live.rival and live.playing:
        note("rival", [live.rival.cell])
    return [", ".join(words[:2]).capitalize() for words in notes]


def floor_of_interest(painter: FloorPainter, on_show: int) -> tuple[int, str]:
    """The floor that is most worth a second picture, and a heading that says why."""
    live, maze = painter.live, painter.maze
    own, hunter = live.player.layer, live.hunter
    if on_show != own:
        return own, "Where you stand"
    if ways := landings(live):
        return maze.locate(ways[0].arrives)[0], ways[0].heading
    for switch, gate in painter.wires:
        for piece, heading in ((gate, "Its gates"), (switch, "Its switch")):
            if (layer := maze.locate(piece.cell)[0]) != own:
                return layer, heading
    if hunter and hunter.layer != own and painter.is_known(hunter.cell):
        return hunter.layer, "The hunter's floor"
    return (own - 1, "Below you") if own else (1, "Above you")
