"""The standings are mostly text, which is slow to draw and can't be read at 60 pictures a second.
So their picture is kept for a few frames, and the time goes to the boards."""

from pygame import Rect, Surface

from ....draw.race import RaceView
from ....draw.race.frame import RaceFrame
from ....draw.race.panel import draw_panel
from ...widgets.race_playback import RacePlayback
from ...widgets.ui import Ui

_FRAMES = 4  # for which a picture of a running race is kept


class KeptPanel:
    def __init__(self) -> None:
        self._picture, self._age = Surface((0, 0)), 0
        self._look: object = None
        self._progress: object = None
        self._rows: dict[int, Rect] = {}
        self._meanings: list[tuple[Rect, str]] = []

    def draw(
        self,
        ui: Ui,
        place: Rect,
        frame: RaceFrame,
        view: RaceView,
        playback: RacePlayback,
        aside: str,
    ) -> dict[int, Rect]:
        """As `draw_panel`."""
        news, standings = playback.news(frame), frame.standings
        look = ui.theme, tuple(place), view, news, aside, frame.lit, bool(frame.results)
        counted = standings.status, min(standings.steps, frame.step)
        progress = frame.step, counted, frame.places, [it.status for it in frame.moments]
        self._age += 1
        is_due = progress != self._progress and (self._age >= _FRAMES or not playback.running)
        if is_due or look != self._look:
            self._look, self._progress, self._age = look, progress, 0
            others = len(frame.meanings)
            self._rows = draw_panel(ui, place, frame, view, news, aside)
            self._meanings = frame.meanings[others:]
            self._picture = ui.surface.subsurface(place.clip(ui.surface.get_rect())).copy()
        else:
            ui.surface.blit(self._picture, place)
            frame.meanings += self._meanings
        return self._rows
