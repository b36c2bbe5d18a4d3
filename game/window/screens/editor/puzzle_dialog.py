"""Starting a draft from a random level."""

from ....formats import Reading
from ....generators import fresh_seed
from ....machine import Job, Status, Task
from ....maze import Maze
from ....play.random_levels import random_level
from ...widgets.ui import Ui
from ..play.random_level import RandomLevelDialog


class PuzzleDialog(RandomLevelDialog):
    title = "Start from a puzzle"
    verb, icon = "Edit", "pencil"
    _making: Task[Maze] | None = None

    def use(self) -> None:
        self.close()
        self.app.remember(self.choice)
        self._making = Task(random_level(self.choice.kind.name, self.choice.grade, fresh_seed()))
        self._chosen, self.verb = self.choice, "Making…"

    def jobs(self) -> list[Job]:
        return [Job(self._making)] if self._making else []

    def update(self, seconds: float) -> bool:
        if self._making and self._chosen != self.choice:
            self.close()
            return True
        if self._making and self._making.status is Status.DONE:
            maze = self._making.result  # whose title names a grade, which edits would make untrue
            titled = maze.with_header({**maze.header, "title": f"{self.choice.kind.title} level"})
            self.app.go("create", Reading(titled))
            return True
        return False

    def touch_up(self, ui: Ui) -> bool:
        """The work shows nothing, so it can have the whole frame."""
        return self._making is not None

    def close(self) -> None:
        if self._making:
            self._making.close()
        self._making, self.verb = None, PuzzleDialog.verb
