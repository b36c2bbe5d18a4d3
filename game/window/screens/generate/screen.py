"""The generator screen: set the options, watch the maze being made, and take it somewhere."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....edit.reshaping import check_sides
from ....formats import Reading, read
from ....formats.share_code import is_code_argument, write_code
from ....generators import GENERATORS, Recipe
from ....machine import Job, Status, Task, run_jobs
from ....maze import floor_name
from ...shell.app import App, Screen, describe_recipe
from ...widgets import clipboard
from ...widgets.keys import Action, Binding, numbered
from ...widgets.playback import BAR_HEIGHT
from ...widgets.ui import Ui
from . import state_panels
from .options import RecipePanel
from .outline_dialog import OutlineDialog
from .playback import GenerationPlayback
from .progress_board import ProgressBoard

_WIDE, _OPTIONS, _SIDE, _STRIP, _SCRIPT = 1200, 250, 340, 150, 176  # units
_HEAD_START = 0.006  # seconds; enough to finish a small maze, so that a slider shows no flicker
_EXITS = {
    "play": ("Play it", "flag"),
    "race": ("Race it", "bolt"),
    "learn": ("Study it", "learn"),
    "create": ("Edit it", "pencil"),
}


class GeneratorScreen(Screen):
    def __init__(self, app: App, recipe: Recipe, tab: str) -> None:
        """Enter takes the maze to `tab`."""
        super().__init__(app)
        self.tab = tab
        self._before = app.reading
        self.options = RecipePanel(recipe, self._make, self._ask_outline)
        self.playback = GenerationPlayback(recipe, None)
        self.progress_board = ProgressBoard(self.playback.shown)
        self._begin(watch=True)

    @property
    def recipe(self) -> Recipe:
        return self.options.recipe

    def watch(self, recipe: Recipe) -> None:
        self.options.load(recipe)
        self._make(recipe, watch=True)

    def _ask_outline(self) -> None:
        self.app.push(OutlineDialog(self.app, self.recipe.outline, self.options.pick_outline))

    def _make(self, recipe: Recipe, watch: bool) -> None:
        self.playback.close()
        self.playback = GenerationPlayback(recipe, self.playback.chosen_speed)
        if self.playback.shown.tiles.shape != self.progress_board.generation.tiles.shape:
            old, self.progress_board = self.progress_board, ProgressBoard(self.playback.shown)
            if (old.viewport.layers > 1) == (recipe.layers > 1):
                self.progress_board.tower.take_look(old.tower)
        self._begin(watch)

    def _begin(self, watch: bool) -> None:
        self.reading = None
        self.summary: Task[dict[str, str]] | None = None
        self._when_finished: Action | None = None  # what to do as soon as the maze is finished
        if not watch or self.app.progress.settings.reduced_motion:
            self.playback.skip()
            run_jobs([self.playback.job()], _HEAD_START)

    def close(self) -> None:
        self.playback.close()

    @property
    def caption(self) -> str:
        return describe_recipe(self.recipe)

    def bindings(self) -> list[Binding]:
        viewport, options = self.progress_board.viewport, self.options
        picks = [partial(options.pick_generator, name) for name in GENERATORS]
        exits = [partial(self._leave_for, tab) for tab in _EXITS]
        follow = Binding("follow the work", {"f": viewport.toggle_following})
        return [
            Binding("another", {"n": options.roll_seed}, hint=True),
            *self.playback.bindings(),
            numbered("generator", picks, hint=True),
            Binding("next generator", {"c": options.next_generator}),
            *self.progress_board.tower.view_bindings(),
            *([follow] if self.recipe.layers > 1 else []),
            Binding("copy the code", {"ctrl+c": self._copy}),
            Binding("finish it, and export it", {"ctrl+e": self._export}),
            Binding(_EXITS[self.tab][0].lower(), {}, hint=True, shown_as="Enter"),
            Binding("watch the agents on it", {"v": partial(self._leave_for, "race")}),
            numbered("take it to Play, Race, Learn, Create", exits, "ctrl+"),
            Binding("back, with the old maze", {"esc": self._cancel}),
        ]

    def _copy(self) -> None:
        if not (code := self.recipe.code) and not self.reading:
            self._finish_then(self._copy)  # a picture's maze has only the code that holds it whole
            return
        clipboard.copy(write_code(self.reading.maze) if self.reading and not code else code)
        self.app.toast("Copied. Paste the code into any Mazerace window to get this maze.")

    def _leave_for(self, tab: str) -> None:
        if tab == "create":
            check_sides(self.recipe.rows, self.recipe.cols)
        self._finish_then(lambda: self.app.go(tab, self.reading))

    def _export(self) -> None:
        from ...dialogs.export import open_export

        self._finish_then(partial(open_export, self.app))

    def _finish_then(self, action: Action) -> None:
        self._when_finished = action
        self.playback.skip()

    def _cancel(self) -> None:
        self.app.set_maze(self._before)
        self.app.back()

    def update(self, seconds: float) -> bool:
        changed = self.playback.update(seconds)
        animated = not self.app.progress.settings.reduced_motion
        changed |= self.progress_board.show(self.playback.shown, seconds, animated)
        app, finished = self.app, self.playback.finished
        if finished and not self.summary:
            self.reading = Reading(finished.maze)
            app.set_maze(self.reading)
            app.remember(finished.recipe)
            self.summary = Task(state_panels.summarize(finished.grid))
        if self.reading and self._when_finished:
            action, self._when_finished = self._when_finished, None
            action()
        return changed

    def jobs(self) -> Iterator[Job]:
        yield self.playback.job()
        if self.summary:
            yield Job(self.summary)

    def draw(self, ui: Ui, room: Rect) -> None:
        gap, wide = ui.px(10), room.w >= min(ui.px(_WIDE), 1.9 * room.h)
        wide &= self.recipe.cols < 2 * self.recipe.rows  # a word needs the width for itself
        panel = ui.panel(cut_left(room, ui.px(_OPTIONS), gap), 12)
        exits = cut_bottom(panel, ui.px(72), gap)
        self.options.draw(ui, panel)
        self._draw_exits(ui, exits)
        bar = cut_bottom(room, ui.px(BAR_HEIGHT), gap)
        if wide:
            kept = cut_right(room, ui.px(_SIDE), gap)
            script = cut_top(kept, ui.px(_SCRIPT), gap)
        else:
            script, kept = grid(cut_bottom(room, ui.px(_STRIP), gap), 2, gap=gap)
        board = ui.panel(room, 10)
        self._draw_code(ui, cut_top(board, ui.px(28), ui.px(6)))
        self.progress_board.draw(ui, board)
        self._draw_cards(ui, ui.panel(script, 13), ui.panel(kept, 13))
        self._draw_bar(ui, bar)

    def _draw_exits(self, ui: Ui, room: Rect) -> None:
        others = [tab for tab in ("race", "play", "create") if tab != self.tab]
        places = [cut_top(room, ui.px(36), ui.px(4)), *grid(room, 2, gap=ui.px(4))]
        for tab, place in zip([self.tab, *others], places, strict=False):
            label, icon = _EXITS[tab]
            leave = partial(self._leave_for, tab)
            ui.button(place, label, leave, icon=icon, primary=tab == self.tab)

    def _draw_code(self, ui: Ui, room: Rect) -> None:
        tower = self.progress_board.tower
        tower.draw_toggle(ui, cut_right(room, ui.px(34), ui.px(6)))
        if self.recipe.layers > 1 and not tower.is_shown:
            flat, place = self.progress_board.viewport, cut_right(room, ui.px(124), ui.px(6))
            ui.stepper(place, "floor", floor_name(flat.layer), flat.change_floor)
        if problem := self.options.problem:
            text = problem[0].upper() + problem[1:] + "."
            ui.text(text, room.inflate(-ui.px(8), 0), Font.SMALL, ui.theme.bad)
            return
        paste, copy = (ui.button_width(word) - ui.px(8) for word in ("Paste", "Copy"))
        code, gap = self.recipe.code or "your picture", ui.px(4)
        width = min(ui.width(code, Font.MONO_SMALL) + ui.px(20), room.w - paste - copy - 2 * gap)
        box = cut_left(room, width, gap)
        ui.box(box, ui.theme.background)
        ui.text(code, box.inflate(-ui.px(8), 0), Font.MONO_SMALL, align="center")
        ui.button(cut_left(room, copy, gap), "Copy", self._copy, tip="Copy the code (Ctrl+C)")
        tip = "Paste a code (Ctrl+V)"
        ui.button(cut_left(room, paste), "Paste", self._paste, tip=tip)

    def _paste(self) -> None:
        if is_code_argument(text := clipboard.paste()):
            self.app.go("play", read(text, "Pasted text"))
        else:
            self.watch(Recipe.from_code(text))

    def _draw_cards(self, ui: Ui, script: Rect, kept: Rect) -> None:
        shown = self.progress_board.generation
        state_panels.draw_script(ui, script, shown)
        if shown.script:
            state_panels.draw_state(ui, kept, shown)
        elif self.summary and self.summary.status is Status.DONE:
            state_panels.draw_summary(ui, kept, shown, self.summary.result)
        else:
            state_panels.draw_summary(ui, kept, shown, {})

    def _draw_bar(self, ui: Ui, bar: Rect) -> None:
        skip = ui.panel(cut_right(bar, bar.h, ui.px(6)), 8)
        self.playback.draw(ui, bar)
        action = None if self.playback.at_end else self.playback.skip
        ui.button(skip, "", action, icon="skip", tip="Skip to the end (End)")
