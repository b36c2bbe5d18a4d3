"""Beside the board: the clocks, the stars at stake, who else is about, the floors, and buttons."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ....draw.camera import Camera
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.pieces import hunter_color, hunter_sprite
from ....draw.sprites import character
from ....draw.terrain import SPRITE_TILE
from ....draw.theme import DARK, GEM, Color, Font, mix
from ....draw.worlds import draw_scenery
from ....maze import COSTS, DIGIT_TILES, Breed, PieceKind, Tile, floor_name
from ....text import plural
from ...widgets.controls import Control
from ...widgets.ui import Ui
from . import wording
from .cards import Button, draw_score
from .figures import draw_player_sprite, draw_stand_in
from .marks import deadly_cells
from .other_floors import floor_of_interest, landings
from .particles import stamp_faded
from .scene import PlayScene

# In units.
_GAP, _FIGURES, _GOAL, _PIECE, _BUTTON, _LEAST_FLOORS = 10, 46, 22, 44, 34, 130

_LARGEST_PLAN = 34  # units a tile
_PORTRAIT = (58, 190)  # units of height, at least and at most

_HUNTERS = {
    Breed.SIMPLE: ("The Brute", "Only ever steps closer"),
    Breed.TRACKER: ("The Hound", "Finds the way to you"),
}


class PieceRow(NamedTuple):
    """A rival, a hunter, the gems or the ghost."""

    sprite: str
    color: Color
    name: str
    news: str
    share: float | None = None
    """How much of its run a rival has behind it."""


def _draw_piece(ui: Ui, row: Rect, piece: PieceRow) -> None:
    ui.fill(row.move_to(height=1), ui.theme.raised)
    ui.stamp(piece.sprite, cut_left(row, ui.px(28), ui.px(9)).center, ui.px(28), piece.color)
    cut_top(row, ui.px(4 if piece.share is None else 1))
    ui.text(piece.name, cut_top(row, ui.px(19)), Font.STRONG)
    ui.text(piece.news, cut_top(row, ui.px(16), ui.px(1)), Font.SMALL, ui.theme.muted)
    if piece.share is not None:
        track = row.move_to(height=ui.px(5))
        ui.icon("flag", cut_right(track, ui.px(14), ui.px(2)).move(0, -ui.px(3)).center, size=13)
        ui.bar(track, piece.share, piece.color)


class Sidebar:
    def __init__(self, scene: PlayScene) -> None:
        self.scene, self.live, self.run = scene, scene.live, scene.run
        self.stage = scene.live.stage

    def draw(self, ui: Ui, room: Rect, tools: Sequence[Button]) -> None:
        pieces, gap, has_floors = list(self._pieces()), ui.px(_GAP), self.scene.maze.layers > 1
        listed = len(pieces) + bool(self.stage.rules.of_kind(PieceKind.KEY))
        height = ui.px(24 + _FIGURES + 8 + 3 * _GOAL + (8 + _PIECE * listed if listed else 0))
        rows = -(-len(tools) // 2)
        labelled = rows * ui.px(_BUTTON + 6) + ui.px(10)
        if room.h - height - gap - labelled >= ui.px(2 * _LEAST_FLOORS) * has_floors:
            places = grid(ui.panel(cut_bottom(room, labelled, gap), 8), 2, rows, ui.px(6))
        else:
            places = grid(ui.panel(cut_bottom(room, ui.px(_BUTTON + 8), gap), 4), len(tools))
        card = cut_top(room, height, gap) if has_floors else room
        self._draw_standing(ui, ui.panel(card, 12), pieces)
        if has_floors and room.h >= ui.px(90):
            self._draw_floors(ui, ui.panel(room, 12))
        for tool, place in zip(tools, places, strict=False):
            (label, icon, action, about, key, on), is_wide = tool, place.w > ui.px(80)
            tip = f"{about if is_wide and about else label} ({key})"
            label = label if is_wide else ""
            ui.button(place, label, action, icon=icon, selected=on, flat=not is_wide, tip=tip)

    def _draw_standing(self, ui: Ui, room: Rect, pieces: list[PieceRow]) -> None:
        theme, reach = ui.theme, wording.stars_in_reach(self.live)
        room.inflate_ip(-ui.px(6), 0)
        draw_score(ui, cut_top(room, ui.px(_FIGURES), ui.px(8)), self.run)
        for goal, open_ in zip(wording.star_goals(self.stage), reach, strict=True):
            row, faint = cut_top(room, ui.px(_GOAL)), mix(theme.panel, theme.muted, 0.7)
            icon = cut_left(row, ui.px(16), ui.px(8)).center
            ui.icon("star-empty", icon, theme.gold if open_ else faint, 17)
            words = ui.text(goal, row, color=theme.text if open_ else faint)
            if not open_:
                ui.fill(words.move_to(height=ui.px(1), centery=row.centery), faint)
        cut_top(room, ui.px(8))
        for piece in pieces:
            _draw_piece(ui, cut_top(room, ui.px(_PIECE)), piece)
        if self.stage.rules.of_kind(PieceKind.KEY):
            self._draw_keys(ui, cut_top(room, ui.px(_PIECE)))
        if room.h >= ui.px(40):
            ui.fill(cut_top(room, 1, ui.px(10)), theme.raised)
            cut_top(room, ui.paragraph(self._rule_notes(), room, Font.SMALL, theme.muted).h)
        if room.h >= ui.px(_PORTRAIT[0]):
            height = min(ui.px(_PORTRAIT[1]), room.h - ui.px(10))
            self._draw_portrait(ui, cut_bottom(room, height).inflate(ui.px(6), 0), pieces)

    def _draw_keys(self, ui: Ui, row: Rect) -> None:
        """A slot for each key, in which it is faint until it is held."""
        theme, keys = ui.theme, self.scene.painter.keys()
        ui.fill(row.move_to(height=1), theme.raised)
        ui.text("Keys", cut_left(row, ui.px(44)), Font.STRONG)
        if not keys:
            ui.text("None seen yet", row, Font.SMALL, theme.muted)
        for key, is_held in keys:
            slot = cut_left(row, ui.px(36), ui.px(4)).inflate(0, -ui.px(10))
            ui.box(slot, mix(theme.panel, key.color, 0.3) if is_held else theme.background, 8)
            if is_held:
                ui.box(slot, key.color, 8, 1.5)
            stamp_faded(ui, key.name, slot.center, ui.px(30), key.color, 1 if is_held else 0.25)

    def draw_filler(self, ui: Ui, room: Rect) -> None:
        """For the room that the result leaves: another floor, or else a portrait."""
        cut_top(room, ui.px(6))
        if self.scene.maze.layers > 1 and room.h >= ui.px(_LEAST_FLOORS):
            self._draw_floors(ui, room)
        elif room.h >= ui.px(_PORTRAIT[0]):
            self._draw_portrait(ui, cut_top(room, min(room.h, ui.px(240))), list(self._pieces()))

    def _draw_portrait(self, ui: Ui, card: Rect, pieces: list[PieceRow]) -> None:
        """The player and the pieces, large enough to see their faces."""
        effects = self.scene.effects
        size = min(ui.px(60), card.w // (len(pieces) + 2), card.h - ui.px(16))
        draw_scenery(ui, card, self.scene.style, ui.theme.panel)
        row = cut_bottom(card, min(card.h, size + ui.px(28))).inflate(-size // 2, 0)
        for number, place in enumerate(grid(row, 1 + len(pieces))):
            ui.stamp("play/shadow", place.center, size, ui.theme.background)
            x, y = place.center
            point = x, y - ui.px(3) * (1 + math.sin(3 * effects.clock + number))
            if number:
                ui.stamp(pieces[number - 1].sprite, point, size, pieces[number - 1].color)
            else:
                draw_player_sprite(ui, point, size, effects.eyes(self.live.outcome), effects.gaze)

    def _pieces(self) -> Iterator[PieceRow]:
        rules, theme, ghost = self.stage.rules, DARK, self.live.ghost  # outlined, so for any theme
        if rules.rival and self.stage.rival:
            name, news = rules.rival.name, wording.rival_news(self.live)
            title = f"Rival: {rules.rival.label}"
            share = self.stage.rival.share_done(self.live.time)
            yield PieceRow(character(name), theme.agent(name), title, news, share)
        if rules.hunter:
            name, habit = _HUNTERS[rules.hunter.breed]
            name += f" · {plural(rules.hunter.speed, 'step')}"
            breed, stuck = rules.hunter.breed, self.live.shown.stuck
            habit = f"Stuck: it loses {plural(stuck, 'step')}" if stuck else habit
            yield PieceRow(hunter_sprite(breed), hunter_color(breed, theme), name, habit)
        if targets := len(self.run.stage.referee.targets):
            left = self.live.shown.left.bit_count()
            noun = "gem" if targets == len(rules.gems) else "stop"
            count = f"{targets - left} of {plural(targets, noun)}"
            yield PieceRow("play/gem", GEM, count, f"The exit is {'shut' if left else 'open'}")
        if ghost:
            yield PieceRow("play/ghost", theme.text, *wording.ghost_lines(ghost))

    def _rule_notes(self) -> str:
        rules, par, maze = self.stage.rules, self.stage.par, self.scene.maze
        notes = []
        if rules.real_time:
            notes.append(f"The clock runs by itself, {rules.pace:.2g} ticks a second.")
            notes.append("Par counts only your route.")
        if maze.has_mud:
            notes.append(f"A step into mud takes {COSTS[Tile.MUD]} ticks.")
        if maze.has(*(tile for cost, tile in DIGIT_TILES.items() if cost > 1)):
            notes.append("A digit is the ticks that a step onto it takes.")
        if rules.hunter:
            notes.append("Paw prints show its next steps if you wait.")
            if deadly_cells(self.run):
                notes.append("On a red tile it catches you.")
        if rules.of_kind(PieceKind.SWITCH):
            notes.append("Point at a switch to see its gates.")
        if maze.has(Tile.ICE, Tile.HOLE):
            notes.append(f"A whole {'slide' if maze.has(Tile.ICE) else 'fall'} is one move.")
        if par and par.allowance:
            notes.append(f"Par allows {par.allowance:,} for exploring.")
        return " ".join(notes) or "A step takes one tick, and par is the fewest that will do."

    def _draw_floors(self, ui: Ui, room: Rect) -> None:
        """The plan of one other floor. A click on it looks there."""
        painter, viewport, maze = self.scene.painter, self.scene.viewport, self.scene.maze
        layer, heading = floor_of_interest(painter, viewport.layer)
        look = partial(viewport.show_floor, layer)
        ui.control(Control("other floor", room.copy(), look, in_tab_order=False))
        title = cut_top(room, ui.px(18), ui.px(6))
        cut_right(title, ui.text(floor_name(layer), title, Font.STRONG, align="midright").w)
        ui.text(heading.upper(), title, Font.CAPS, ui.theme.muted)
        ways = [way for way in landings(self.live) if maze.locate(way.arrives)[0] == layer]
        extents = [] if painter.fog else viewport.board.extents
        rows, cols = extents[layer] if extents else (range(maze.rows), range(maze.cols))
        tile = min(room.w // len(cols), room.h // len(rows), ui.px(_LARGEST_PLAN))
        camera = Camera(maze.rows, maze.cols, tile)
        camera.look_at((cols.start + cols.stop) / 2, (rows.start + rows.stop) / 2)
        if tile < SPRITE_TILE:  # then only the part near the player
            camera.tile = ui.px(12)
            camera.look_at(self.live.player.col + 0.5, self.live.player.row + 0.5)
        view = viewport.board.view(ui, room, layer, camera)
        view.underlay = None
        painter.draw_plan(view)
        if (known := painter.known_cells(view)) is not None and not known.any():
            ui.pill("Not seen yet", room, ui.theme.muted, "center")
        with ui.clipped(room):
            for way in ways:
                if not way.is_deadly:
                    draw_stand_in(view, way.arrives)
            if len(ways) == 1 and not self.scene.shows_landing:
                (way,) = ways
                far_edge = "midbottom" if view.center(way.arrives)[1] < room.centery else "midtop"
                ui.pill(way.label, room, way.color(ui.theme), far_edge)
