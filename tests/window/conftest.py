import pytest

from game.draw.canvas import Canvas
from game.window.screens.race.kept_panel import KeptPanel
from game.window.screens.race.screen import RaceScreen


@pytest.fixture
def written(driver, monkeypatch):
    """Call it for every line of text in a fresh picture of the window."""

    def written():
        lines, text = [], Canvas.text

        def note(canvas, line, *args, **options):
            lines.append(line)
            return text(canvas, line, *args, **options)

        if isinstance(driver.app.page, RaceScreen):
            driver.app.page.panel = KeptPanel()
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", note)
            driver.window.draw()
        return lines

    return written
