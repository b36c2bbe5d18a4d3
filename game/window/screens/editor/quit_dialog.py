"""The question at a quit that would lose work."""

from pygame import Rect

from ....draw.layout import cut_bottom, grid
from ....edit import Draft
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from .save_dialog import SaveDialog


class QuitDialog(Dialog):
    title = "Quit without saving?"
    size = (520, 220)

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        app = self.app
        leave, _, save = grid(cut_bottom(room, ui.px(38), ui.px(10)), 3, gap=ui.px(8))
        ui.paragraph(
            f"{self.draft.name} is not saved, and no copy of it can be kept in your Mazerace "
            f"folder ({app.drafts.fault}). Save it somewhere else, or it is lost.",
            room,
        )
        ui.button(save, "Save as…", lambda: app.replace(SaveDialog(app, self.draft)), primary=True)
        ui.button(leave, "Quit anyway", app.quit)
