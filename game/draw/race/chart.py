"""The race so far: how near each racer has come, step by step, and who led when."""

import numpy as np
from pygame import Rect

from ...machine import Status
from ..canvas import Canvas
from ..layout import cut_bottom, cut_top
from ..strokes import draw_path
from ..theme import Font, mix
from .frame import RaceFrame
from .time_axis import TimeAxis

_SAMPLES = 48  # along each line
_LABELLED = 84  # units of height that a chart needs for its heading and its scale


def draw_chart(canvas: Canvas, room: Rect, frame: RaceFrame) -> None:
    theme, standings, plot = canvas.theme, frame.standings, room.copy()
    if room.h >= canvas.px(_LABELLED):
        canvas.text("THE RACE SO FAR", cut_top(plot, canvas.px(18)), Font.CAPS, theme.muted)
        foot = cut_bottom(plot, canvas.px(16), canvas.px(2))
        canvas.text("start", foot, Font.SMALL, theme.muted)
        canvas.text(f"step {frame.step:,}", foot, Font.SMALL, theme.muted, "midright")
    cut_top(plot, canvas.px(6))
    for third in (1, 2, 3):
        canvas.fill(Rect(plot.x, plot.y + plot.h * third // 3, plot.w, 1), theme.raised)
    for x in range(plot.x, plot.right - 3, canvas.px(7)):
        canvas.fill(Rect(x, plot.y, canvas.px(3), 1), mix(theme.panel, theme.good, 0.7))
    canvas.text("goal", plot.move(0, canvas.px(1)), Font.SMALL, theme.good, "topleft")
    if not standings.total or not standings.knows(frame.step):
        is_measuring = standings.status is Status.RUNNING
        why = "Measuring the maze…" if is_measuring else "No distances to show"
        canvas.text(why, plot, Font.SMALL, theme.muted, "center")
        return
    plot.w -= canvas.px(6)
    axis = TimeAxis(frame.step, standings.finish)
    for place in reversed(frame.places):
        last = frame.moments[place.lane].step
        steps = axis.steps(np.linspace(0, axis.share(last), min(_SAMPLES, last + 1)).tolist())
        heights = [standings.to_go(place.lane, step) / standings.total for step in steps]
        points = np.column_stack([axis.shares(steps), heights]) * plot.size + plot.topleft
        color = theme.agent(frame.name(place.lane))
        draw_path(canvas.surface, points, color, max(2, canvas.px(2)))
        canvas.stamp("tiles/dot", tuple(points[-1]), canvas.px(9), color)


def draw_leads(canvas: Canvas, frame: RaceFrame, axis: TimeAxis, track: Rect) -> None:
    """Colour a timeline by who led, and mark where the lead changed hands."""
    theme, changes = canvas.theme, frame.lead_changes
    changes = changes[:: 1 + len(changes) // track.w][:-1] + changes[-1:]

    def xs_of(steps: list[int]) -> list[int]:
        return [track.x + round(track.w * share) for share in axis.shares(steps)]

    xs = xs_of([*(change.step for change in changes), frame.step])
    stretches = list(zip(changes, xs, xs[1:], strict=False))
    for change, left, right in stretches:
        canvas.fill(
            Rect(left, track.y, right - left, track.h), theme.agent(frame.name(change.lane))
        )
    marked = track.right + track.w
    for change, left, _ in reversed(stretches):
        if marked - left >= canvas.px(13):
            marked, point = left, (left, track.y - canvas.px(10))
            canvas.agent(frame.name(change.lane), point, canvas.px(14), glow=False)
    for lane, x in enumerate(xs_of([moment.step for moment in frame.moments])):
        if frame.moments[lane].route:
            point = x + canvas.px(2), track.bottom + canvas.px(9)
            canvas.stamp("tiles/goal", point, canvas.px(13), theme.agent(frame.name(lane)))
