"""What goes beside or under the boards: the standings and the chart, and in the end the podium."""

from pygame import Rect

from ..canvas import Canvas
from ..layout import centered, cut_bottom, cut_left, cut_right, cut_top, grid
from ..legend import draw_legend
from ..theme import Font, mix
from . import RaceView, podium
from .chart import draw_chart
from .frame import RaceFrame
from .leaderboard import ROWS, TO_GO_MEANS, draw_row
from .news import Callout, draw_callout

_LEAST_CHART, _TALLEST_CHART, _KEY_LINE = 104, 300, 21  # units
_KEY = (
    *("Its way from the start", "Explored", "Waiting its turn"),
    *("Who got there first", "What the leader has left"),
)


def is_column(panel: Rect) -> bool:
    return panel.h > panel.w


def draw_panel(
    canvas: Canvas, panel: Rect, frame: RaceFrame, view: RaceView, news: Callout | None, aside: str
) -> dict[int, Rect]:
    """`aside` is a line on the race or the pick. Returns the row of each lane, where it has one."""
    room = canvas.panel(panel, 8)
    if frame.results and not is_column(panel):
        return podium.draw_row(canvas, room, frame, aside)
    if not is_column(panel):
        return _draw_strip(canvas, room.inflate(-canvas.px(8), 0), frame, news, aside)
    if frame.results:
        rows = podium.draw_column(canvas, room, frame, aside)
    else:
        if view is RaceView.LANES:  # the other views call the news out over their board
            _draw_news(canvas, cut_top(room, canvas.px(36), canvas.px(6)), frame, news, aside)
        rows = _draw_rows(canvas, room, frame)
    room.inflate_ip(-canvas.px(12), -canvas.px(8))
    key = canvas.px(len(_KEY) * _KEY_LINE + 8)
    has_room = room.h >= key + canvas.px(_LEAST_CHART + 30)
    if view is RaceView.ARENA and has_room and not frame.results:
        _draw_key(canvas, cut_bottom(room, key, canvas.px(8)), frame)
    if room.h >= canvas.px(56) and (frame.standings.total or not frame.results):
        draw_chart(canvas, room.move_to(height=min(room.h, canvas.px(_TALLEST_CHART))), frame)
    return rows


def _draw_rows(canvas: Canvas, room: Rect, frame: RaceFrame) -> dict[int, Rect]:
    """They are cut off the top of the room, as tall as leaves enough for the chart."""
    muted, gap, count = canvas.theme.muted, canvas.px(5), len(frame.moments)
    head = cut_top(room, canvas.px(22), canvas.px(4)).inflate(-canvas.px(12), 0)
    canvas.text("STANDINGS", head, Font.CAPS, muted)
    frame.explain(canvas.text("MOVES TO GO", head, Font.CAPS, muted, "midright"), TO_GO_MEANS)
    spare = room.h - canvas.px(_LEAST_CHART + 8)
    height = canvas.px(next((h for h in ROWS if (canvas.px(h) + gap) * count <= spare), ROWS[-1]))
    rows = {place.lane: cut_top(room, height, gap) for place in frame.places}
    for place in frame.places:
        draw_row(canvas, rows[place.lane], frame, place)
    return rows


def _draw_key(canvas: Canvas, room: Rect, frame: RaceFrame) -> None:
    """To the marks of the arena."""
    theme, px = canvas.theme, canvas.px
    canvas.fill(cut_top(room, 1, px(7)), theme.raised)
    marks = []
    for text in _KEY:
        row = cut_top(room, px(_KEY_LINE))
        marks.append(cut_left(row, px(21), px(9)))
        canvas.text(text, row, Font.SMALL, theme.muted)
    way, explored, waiting, first, left = marks
    canvas.box(way.move_to(height=px(5), center=way.center), theme.text, 3)
    canvas.fill(explored.move_to(height=max(1, px(1.4)), center=explored.center), theme.muted)
    canvas.stamp("tiles/frontier", waiting.center, px(17), theme.text)
    first.inflate_ip(0, -px(8))
    for number in range(3):
        color = theme.agent(frame.name(number % len(frame.moments)))
        canvas.fill(cut_left(first, px(7)), mix(theme.panel, color, 0.5))
        canvas.stamp("tiles/dot", (left.x + px(3 + 7.5 * number), left.centery), px(5), theme.route)


def _draw_strip(
    canvas: Canvas, room: Rect, frame: RaceFrame, news: Callout | None, aside: str
) -> dict[int, Rect]:
    """Under lanes: the standings if they fit, the news over the legend, and the chart."""
    px, count, rows = canvas.px, len(frame.moments), {}
    draw_chart(canvas, cut_right(room, room.w * 27 // 100, px(18)), frame)
    if count > 1 and room.h >= count * px(ROWS[-1] - 6):
        column = cut_left(room, px(230), px(18))
        column = centered(column, column.w, count * px(ROWS[-1] + 8))
        for place, row in zip(frame.places, grid(column, 1, count, px(3)), strict=True):
            rows[place.lane] = row
            draw_row(canvas, row, frame, place)
    room = room.move_to(height=px(70), center=room.center)
    draw_legend(canvas, cut_bottom(room, px(24), px(8)), frame.maze)
    _draw_news(canvas, room, frame, news, aside)
    return rows


def _draw_news(
    canvas: Canvas, room: Rect, frame: RaceFrame, news: Callout | None, aside: str
) -> None:
    if news:
        draw_callout(canvas, room, frame, news, "midleft")
        return
    text = aside or "Each racer takes one step a tick."
    if canvas.width(text, Font.STRONG) > room.w:
        canvas.paragraph(text, room.inflate(-canvas.px(12), 0), Font.SMALL)
    else:
        font = Font.HEADING if canvas.width(text, Font.HEADING) <= room.w else Font.STRONG
        canvas.text(text, room.inflate(-canvas.px(8), 0).move_to(width=room.w), font)
