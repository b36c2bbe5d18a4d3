"""The editor: tools on the left, the draft in the middle, and its floors or rules on the right."""

from functools import partial

import pygame
from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font, mix
from ....edit import Draft
from ....edit.analysis import Analysis, Solvability
from ....edit.pieces import erase, pieces_on
from ....edit.revising import checked_rules, without_faults
from ....edit.strokes import PAINTS
from ....formats import Reading, write
from ....generators import Recipe
from ....machine import Job
from ....maze import Cell, MazeError, floor_name
from ...shell.app import App, Screen
from ...widgets import clipboard
from ...widgets.keys import ARROWS, Binding, key_name
from ...widgets.ui import Ui
from ..race.screen import RaceScreen
from . import cursor, readout
from .edit_controller import EditController
from .maze_page import MazePage
from .picture import draw_draft, sprite_of, world_of
from .rules_page import RulesPage
from .save_dialog import SaveDialog, save_draft
from .toolbox import TOOL_KEYS, draw_toolbox

_TOOLBOX, _SIDEBAR = 184, 250  # units


class EditorScreen(Screen):
    tab = "create"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.controller = EditController(app, draft)
        self.cursor = cursor.KeyboardCursor(self.controller)
        self.analysis = Analysis(draft.maze)
        self.maze_page = MazePage(self.controller, self.analysis)
        self.rules_page = RulesPage(self.controller)
        self.shows_rules = False
        self._changed = False
        self._fault = ""

    @property
    def reading(self) -> Reading:  # type: ignore[override]
        return self.draft.reading

    @property
    def caption(self) -> str:
        draft, path = self.draft, self.draft.origin.path
        state = "unsaved" if draft.unsaved else "saved" if path else ""
        recipe = Recipe.from_header(draft.maze.header)
        seed = f"seed {recipe.seed}" if recipe else ""
        name = path.name if path else ""
        return " · ".join(filter(None, [name, draft.maze.dimensions, seed, state]))

    def bindings(self) -> list[Binding]:
        controller, page = self.controller, self.maze_page
        tools = {key: partial(controller.pick, tool) for tool, key in TOOL_KEYS.items()}
        choices = {"w": controller.next_mode, "q": controller.next_brush}
        erasing = {"delete": self._erase, "backspace": self._erase}
        undo = {"z": controller.undo, "ctrl+z": controller.undo}
        redo = {"y": controller.redo, "ctrl+y": controller.redo}
        floors = {"ctrl+f": page.add_floor, "x": page.remove_floor}
        starts = {"k": page.new_blank, "p": page.new_puzzle, "u": page.show_drafts}
        return [
            Binding("tool (its key is in its corner)", tools, shown_as="1…9 A…"),
            Binding("shape or mode; colour or cost", choices, shown_as="W; Q"),
            Binding("remove the piece there", erasing, shown_as="Delete"),
            *cursor.HELP,
            Binding("undo", undo, hint=True, repeats=True, shown_as="Z"),
            Binding("redo", redo, repeats=True, shown_as="Y"),
            Binding("try it", {"t": self.play}, hint=True),
            Binding("race it", {"v": self.race}, hint=True),
            Binding("save (with Shift: save as)", {"ctrl+s": self.save}),
            Binding("copy as text (with Shift: as a challenge)", {"ctrl+c": self.copy}),
            Binding("title", {"f2": partial(self._turn_to, False, "Title")}),
            Binding("rules: rival, fog, gems, hunter", {"c": self._toggle_rules}),
            Binding("resize", {"ctrl+r": page.resize}),
            Binding("add a floor; remove this one", floors, shown_as="Ctrl+F; X"),
            Binding("a blank maze; a puzzle; drafts", starts, shown_as="K; P; U"),
            *controller.tower.view_bindings(),
        ]

    def handle(self, event: pygame.Event) -> bool:
        focused = self.app.controls.focused
        if event.type != pygame.KEYDOWN:
            return self.cursor.handle(event)
        name = key_name(event)
        shifted = {"ctrl+z": self.controller.redo, "ctrl+s": self.save_as, "ctrl+c": self.share}
        if name in shifted and event.mod & pygame.KMOD_SHIFT:
            shifted[name]()
        elif name == "esc" and focused:
            self.app.controls.focus = None
        elif focused and name in ARROWS:  # they move the focus
            return False
        else:
            return self.cursor.handle(event)
        return True

    def _turn_to(self, rules: bool, focus: str | None = None) -> None:
        self.shows_rules, self.app.controls.focus = rules, focus
        self.app.controls.all = []  # so that the next key meets the new page

    def _toggle_rules(self) -> None:
        self._turn_to(not self.shows_rules, None if self.shows_rules else "rival")

    def _erase(self) -> None:
        if pointed := self._pointed_at():
            self.controller.edit(partial(erase, cells=[pointed[1]]))

    def _is_finished(self) -> bool:
        """If it isn't, the floor with what is missing comes on show."""
        self.controller.finish()
        flaws = checked_rules(self.draft.maze).flaws
        if flaws:
            self.controller.viewport.show_floor(self.draft.maze.locate(flaws[0].cell)[0])
            self.app.toast(f"It isn't finished yet: {flaws[0].cause}.")
        return not flaws

    def play(self) -> None:
        from ..play import play_draft  # here, so that the editor opens sooner

        if self._is_finished():
            play_draft(self.app, self.reading)

    def race(self) -> None:
        if self._is_finished():
            self.app.push(RaceScreen(self.app, self.reading))
            self.app.toast("Esc goes back to the editor.")

    def save(self) -> None:
        self.controller.finish()
        save_draft(self.app, self.draft)

    def save_as(self) -> None:
        self.app.push(SaveDialog(self.app, self.draft))

    def copy(self) -> None:
        clipboard.copy(write(self.draft.maze))
        self.app.toast("The maze is on the clipboard, as text.")

    def share(self) -> None:
        from ..play.sharing import copy_level

        if not self._is_finished():
            return
        best = self.analysis.best.value if self.analysis.best.fresh else None
        if best and best.verdict in (Solvability.NO_ROUTE, Solvability.NO_WIN):
            raise MazeError("Nobody could win this level, so it is no challenge yet.")
        copy_level(self.app, self.draft.maze)

    def update(self, seconds: float) -> bool:
        before = self.controller.maze
        self.controller.update(seconds)
        news = self.rules_page.update() | self._follow(seconds)
        news |= self.controller.tower.update(seconds, not self.app.progress.settings.reduced_motion)
        if (fault := self.app.drafts.fault) and fault != self._fault:
            advice = f"No copy of your work can be kept ({fault}). Save it with Ctrl+S."
            self.app.toast(advice, error=True)
        self._fault = fault
        self._changed = news or before is not self.controller.maze
        return self._changed

    def _follow(self, seconds: float = 0) -> bool:
        return self.analysis.follow(self.controller.maze, bool(self.controller.stroke), seconds)

    def touch_up(self, ui: Ui) -> bool:
        """A search under way shows nothing, so it can have the whole frame."""
        return not self._changed

    def covered(self) -> None:
        self.controller.finish()

    def jobs(self) -> list[Job]:
        return self.analysis.jobs() + self.rules_page.jobs()

    def close(self) -> None:
        """The next screen has been made already, and the current maze is now for it to set."""
        reading = self.app.reading
        self.controller.finish()
        self.analysis.close()
        self.app.set_maze(reading)

    def draw(self, ui: Ui, room: Rect) -> None:
        self._follow()
        gap = ui.px(10)
        draw_toolbox(ui, cut_left(room, ui.px(_TOOLBOX), gap), self.controller)
        sidebar = cut_right(room, ui.px(_SIDEBAR), gap)
        self._draw_card(ui, ui.panel(room, 12))
        self._draw_sidebar(ui, ui.panel(sidebar, 12))

    def _draw_card(self, ui: Ui, room: Rect) -> None:
        controller, maze, analysis = self.controller, self.controller.maze, self.analysis
        floor = floor_name(controller.viewport.layer) if maze.layers > 1 else ""
        heading = cut_top(room, ui.px(30), ui.px(6)).inflate(-ui.px(8), 0)
        readout.draw_heading(ui, heading, self.draft.name, floor, analysis)
        figures = cut_bottom(room, ui.px(42), ui.px(8)).inflate(-ui.px(8), 0)
        readout.draw_figures(ui, figures, maze, analysis)
        if faults := checked_rules(self.draft.maze).faults:
            self._draw_fault(ui, cut_top(room, ui.px(48), ui.px(6)), next(iter(faults.values())))
        world = world_of(maze)
        controller.viewport.board.art = world.art(ui.theme) if world else None
        paint = partial(draw_draft, maze=maze, analysis=analysis)
        drag = controller.drag if controller.tool else None
        controller.tower.draw(ui, room, paint, drag, controller.release)
        self._draw_cursor(ui)

    def _draw_fault(self, ui: Ui, banner: Rect, fault: str) -> None:
        """A rule line that can't be read."""
        ui.box(banner, mix(ui.theme.panel, ui.theme.bad, 0.16))
        room = banner.inflate(-ui.px(20), -ui.px(14))
        remove = partial(self.controller.edit, without_faults)
        place = cut_right(room, ui.px(90), ui.px(8))
        ui.button(place, "Remove", remove, tip="Remove the bad rules")
        ui.paragraph(fault[:1].upper() + fault[1:], room, Font.SMALL)

    def _pointed_at(self) -> tuple[View, Cell] | None:
        controller, mouse = self.controller, self.app.controls.mouse
        view = controller.view
        if view and controller.by_keyboard:
            return view, controller.cursor
        if not controller.stroke:
            hovered = self.app.controls.hovered
            is_on_maze = hovered and hovered.name in ("board", "tower")
            view = controller.tower.view_at(mouse) if is_on_maze else None
        cell = view.cell_at(mouse) if view else None
        return (view, cell) if view and cell is not None else None

    def _draw_cursor(self, ui: Ui) -> None:
        if not (pointed := self._pointed_at()):
            return
        controller, (view, cell) = self.controller, pointed
        tool, stroke = controller.tool, controller.stroke
        if tool and tool not in PAINTS and not stroke and cell not in pieces_on(controller.maze):
            sprite, color = sprite_of(tool, controller.mode, controller.brush, ui.theme)
            view.stamp(sprite, cell, mix(color, ui.theme.art.floor, 0.45), 0.7)
        view.outline(cell, ui.theme.text)
        text = self.controller.maze.label(cell)
        if stroke and stroke.span:
            text += "  {} × {}".format(*stroke.span)
        elif piece := pieces_on(controller.maze).get(cell):
            text += f"  {piece}"
        tag = Rect(0, 0, ui.width(text, Font.MONO_SMALL) + ui.px(14), ui.px(22))
        tag.bottomleft = view.rect.bottomleft
        if tag.inflate(ui.px(60), ui.px(60)).collidepoint(view.center(cell)):
            tag.right = view.rect.right
        ui.keycap(text, tag)

    def _draw_sidebar(self, ui: Ui, room: Rect) -> None:
        gap = ui.px(6)
        tabs = cut_top(room, ui.px(32), ui.px(12))
        ui.options(tabs, {"Maze": False, "Rules": True}, self.shows_rules, self._turn_to)
        foot = cut_bottom(room, ui.px(72) + gap, ui.px(10))
        ui.fill(cut_bottom(room, 1, ui.px(10)), ui.theme.line)
        if self.shows_rules:
            self.rules_page.draw(ui, room)
            readout.draw_par(ui, room, self.analysis)
        else:
            self.maze_page.draw(ui, room)
        top, saves = grid(foot, 1, 2, gap)
        play, race = grid(top, 2, gap=gap)
        ui.button(play, "Try it", self.play, icon="flag", tip="Play it yourself (T)")
        ui.button(race, "Race it", self.race, icon="bolt", tip="Watch the agents (V)")
        share = cut_right(saves, saves.h, gap)
        save, save_as = grid(saves, 2, gap=gap)
        ui.button(share, "", self.share, icon="copy", tip="Copy a challenge (Ctrl+Shift+C)")
        ui.button(save, "Save", self.save, icon="save", primary=self.draft.unsaved, tip="Ctrl+S")
        ui.button(save_as, "Save as…", self.save_as)
