"""Starting a draft from a random level."""

from ....formats import Reading
from ....machine import Status
from ...widgets.ui import Ui
from ..play.random_level import LevelChoice, RandomLevelDialog


class PuzzleDialog(RandomLevelDialog):
    title = "Start from a puzzle"
    verb, icon = "Edit", "pencil"
    _is_waiting = False

    def use(self) -> None:
        self.app.remember(self.choice)
        self._is_waiting, self.verb = True, "Making…"

    def choose(self, choice: LevelChoice) -> None:
        if choice != self.choice:
            self._is_waiting, self.verb = False, PuzzleDialog.verb
        super().choose(choice)

    def update(self, seconds: float) -> bool:
        if not (self._is_waiting and self.level.status is Status.DONE):
            return False
        maze = self.level.result  # whose title names a grade, which edits would make untrue
        titled = maze.with_header({**maze.header, "title": f"{self.choice.kind.title} level"})
        self.app.go("create", Reading(titled))
        return True

    def touch_up(self, ui: Ui) -> bool:
        """The work shows nothing, so it can have the whole frame."""
        return self._is_waiting
