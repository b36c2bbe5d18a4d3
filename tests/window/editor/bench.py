"""The editor in the driven window."""

import pygame

from game.edit.reshaping import blank
from game.formats import Reading
from tests.driver import key_event


class Bench:
    def __init__(self, driver, maze=None):
        self.driver, self.app = driver, driver.app
        self.app.go("create", Reading(maze or blank(5, 7)))
        driver.frames()

    @property
    def editor(self):
        return self.app.page

    @property
    def maze(self):
        return self.editor.draft.maze

    def point(self, row, col):
        self.driver.window.draw()
        return self.editor.controller.view.point(row, col)

    def drag(self, *places):
        self.driver.drag(*(self.point(*place) for place in places))

    def hold(self, *places):
        """A drag whose button is still down."""
        first, *rest = (self.driver.place(self.point(*place)) for place in places)
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=first, button=1)
        for point in rest:
            self.driver.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))
        self.driver.frames()

    def shift(self, *arrows):
        self.driver.press(*(f"shift+{arrow}" for arrow in arrows))
        pygame.event.post(key_event("left shift", pygame.KEYUP))
        self.driver.frames()

    def wait(self):
        """For the files, the searches and the copy of the draft."""
        self.driver.until(lambda: not self.app.busy)
        if self.app.screen is self.editor and self.editor.tab == "create":
            self.driver.until(lambda: not any(job.pending for job in self.editor.jobs()))
            self.driver.until(lambda: self.editor.analysis.fresh)
        self.app.drafts.at_risk()
