"""The sidebar's page on a level's rules: rival, fog, gems, goals, hunter, world and tip."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Font
from ....draw.worlds import WORLD_STYLES
from ....edit.revising import checked_rules, rules_of, with_rules
from ....edit.strokes import Tool
from ....machine import Job, Status, Task
from ....maze import MAX_GEMS, RANGES, Breed, Maze
from ....play import Rules, with_fair_rival
from ....search import SOLVERS
from ...widgets.ui import Ui
from .edit_controller import EditController, next_of
from .picture import world_of

_ROWS = 12  # with every rule switched on
_NOTCHES = (1, 1.2, 1.5, 1.8, 2, 2.5, 3, 4, 5, 6, 7, 8, 9)
_SPEEDS = sorted({round(notch * 10**power, 2) for power in range(-2, 6) for notch in _NOTCHES})
_ALLOWANCES = sorted({0, *(round(speed) for speed in _SPEEDS)})


def _next(values: Sequence[float], value: float, way: int) -> float:
    """The next value up or down, from a value that may lie between two."""
    beyond = [other for other in values[::way] if (other - value) * way > 0]
    return beyond[0] if beyond else value


def _within(key: str, value: float) -> Any:
    least, most = RANGES[key]
    return max(least, min(most, value))


class RulesPage:
    def __init__(self, controller: EditController) -> None:
        self.controller = controller
        self._tuning: tuple[Maze, Task[Rules]] | None = None

    @property
    def rules(self) -> Rules:
        return rules_of(self.controller.draft.maze)

    def jobs(self) -> list[Job]:
        return [Job(self._tuning[1])] if self._tuning else []

    def update(self) -> bool:
        """Returns whether the search for a fair speed has ended. Its result counts only for the
        state of the maze that it was worked out for."""
        if not self._tuning:
            return False
        maze, task = self._tuning
        is_outdated = maze is not self.controller.draft.maze or self.controller.stroke
        if is_outdated or task.status is Status.DONE:
            self._tuning = None
            if not is_outdated:
                self._set("rival", rival_speed=task.result.rival_speed)
        return self._tuning is None

    def _set(self, topic: str, **changes: Any) -> None:
        self.controller.edit(partial(with_rules, **changes), topic)

    def _tune(self) -> None:
        maze, rules = self.controller.draft.maze, self.rules
        if rules.rival and not checked_rules(maze).flaws:
            self._tuning = maze, Task(with_fair_rival(maze, rules, rules.rival))

    def _change_rival(self, way: int) -> None:
        self._set("rival", rival=next_of([None, *SOLVERS.values()], self.rules.rival, way))
        self._tune()

    def _change_rival_speed(self, way: int) -> None:
        speed = _next(_SPEEDS, self.rules.rival_speed, way)
        self._set("rival-speed", rival_speed=_within("rival-speed", speed))

    def _change_pace(self, way: int) -> None:
        self._set("pace", pace=_within("pace", round(self.rules.pace * 2 + way) / 2))

    def _change_fog(self, way: int) -> None:
        fog = self.rules.fog + way
        self._set("fog", fog=_within("fog", fog) if fog > 0 else 0)

    def _change_allowance(self, way: int) -> None:
        now = self.rules.allowance
        allowance = _next([-1, *_ALLOWANCES], -1 if now is None else now, way)
        self._set("allowance", allowance=None if allowance < 0 else int(allowance))

    def _change_visit(self, _: int) -> None:
        self._set("", visit_all=not self.rules.visit_all)

    def _change_hunter(self, way: int) -> None:
        hunter = self.rules.hunter
        if hunter and (breed := next_of([None, *Breed], hunter.breed, way)):
            self._set("hunter", hunter=replace(hunter, breed=breed, speed=breed.usual_speed))
        else:
            self._set("hunter", hunter=None)

    def _change_hunter_speed(self, way: int) -> None:
        if hunter := self.rules.hunter:
            speed = _within("hunter-speed", hunter.speed + way)
            self._set("hunter-speed", hunter=replace(hunter, speed=speed))

    def _change_world(self, way: int) -> None:
        worlds, style = ["", *WORLD_STYLES], world_of(self.controller.draft.maze)
        self.controller.set_line("world", next_of(worlds, style.name if style else "", way))

    def _pick_tool(self, tool: Tool) -> None:
        self.controller.pick(tool)
        advice = f"Put the {tool.lower()} down with a click, or the arrows and Space."
        self.controller.app.toast(advice)

    def draw(self, ui: Ui, room: Rect) -> None:
        form, rules = _Form(ui, room), self.rules
        self._draw_rival(form)
        form.stepper("Fog", f"see {rules.fog}" if rules.fog else "None", self._change_fog)
        if rules.fog:
            allowance = "+50%" if rules.allowance is None else f"+{rules.allowance:,}"
            form.stepper("On par", allowance, self._change_allowance, of="Fog")
        self._draw_gems(ui, form.row("Gems"))
        if rules.visit_all or len(self.controller.draft.maze.goals) > 1:
            form.stepper("Goals", "Visit all" if rules.visit_all else "Any one", self._change_visit)
        if hunter := rules.hunter:
            form.stepper("Hunter", hunter.breed.title(), self._change_hunter)
            form.stepper("Speed", f"{hunter.speed} a tick", self._change_hunter_speed, of="Hunter")
        else:
            ui.button(form.row("Hunter"), "Place one", partial(self._pick_tool, Tool.HUNTER))
        style = world_of(self.controller.draft.maze)
        form.stepper("World", style.name.title() if style else "Any", self._change_world)
        tip = self.controller.draft.maze.header.get("tip", "")
        ui.field(
            form.row(""), "A tip for the player", tip, partial(self.controller.set_line, "tip")
        )

    def _draw_rival(self, form: "_Form") -> None:
        rules = self.rules
        form.stepper("Rival", rules.rival.label if rules.rival else "None", self._change_rival)
        if rules.rival:
            speed = "…" if self._tuning else f"{rules.rival_speed:g} a tick"
            form.stepper("Speed", speed, self._change_rival_speed, of="Rival")
            tip = "Pick a speed for a close finish"
            form.ui.button(form.row(" ", minor=True), "Make it close", self._tune, tip=tip)
            form.stepper("Pace", f"{rules.pace:g} ticks/s", self._change_pace, of="Rival")

    def _draw_gems(self, ui: Ui, place: Rect) -> None:
        gems, pick = self.rules.gems, partial(self._pick_tool, Tool.GEM)
        if not gems:
            ui.button(place, "Place some", pick)
            return
        clear = cut_right(place, place.h, ui.px(4))
        ui.button(place, f"{len(gems)} of {MAX_GEMS}", pick)
        ui.button(clear, "", partial(self._set, "", gems=()), icon="close", tip="Remove all gems")


class _Form:
    """Rows of a name and a control. A minor row belongs to the one above it."""

    def __init__(self, ui: Ui, room: Rect) -> None:
        self.ui, self.room = ui, room
        self.height = min(ui.px(32), (room.h - ui.px(5 * 4 + 6 * 10)) // _ROWS)
        self._first = True

    def row(self, name: str, *, minor: bool = False) -> Rect:
        ui = self.ui
        cut_top(self.room, 0 if self._first else ui.px(4 if minor else 10))
        place, self._first = cut_top(self.room, self.height), False
        if name:
            font, color = (Font.SMALL, ui.theme.muted) if minor else (Font.LABEL, None)
            ui.text(name, cut_left(place, ui.px(52)), font, color)
        return place

    def stepper(self, name: str, value: str, change: Callable[[int], object], of: str = "") -> None:
        place = self.row(name, minor=bool(of))
        self.ui.stepper(place, f"{of} {name}".strip().lower(), value, change)
