"""Starting a draft from a random level."""

from ....formats import Reading
from ....machine import Status, Task
from ....maze import Maze
from ...widgets.ui import Ui
from ..play.random_level import RandomLevelDialog


class PuzzleDialog(RandomLevelDialog):
    title = "Start from a puzzle"
    verb, icon = "Edit", "pencil"
    _wanted: Task[Maze] | None = None
    """The level for which Edit was pressed. Another choice makes another level."""

    def use(self) -> None:
        self.app.remember(self.choice)
        self._wanted = self.level

    def update(self, seconds: float) -> bool:
        self.verb = "Making…" if self._wanted is self.level else PuzzleDialog.verb
        if not (self._wanted is self.level and self.level.status is Status.DONE):
            return False
        maze = self.level.result  # whose title names a grade, which edits would make untrue
        titled = maze.with_header({**maze.header, "title": f"{self.choice.kind.title} level"})
        self.app.go("create", Reading(titled))
        return True

    def touch_up(self, ui: Ui) -> bool:
        """The work shows nothing, so it can have the whole frame."""
        return self._wanted is self.level
