"""Which floor to show, and which part of it, when a view follows its agent."""

from dataclasses import replace

import numpy as np
from pygame import Rect

from ...draw.camera import Camera
from ...machine import Status
from ...search import Moment

_STAY = 0.7  # seconds for which a running lane keeps to one floor
_WALKING_PACE = 120  # steps a second up to which a solver that never hops is followed exactly
_MOST_STEPS = 4000  # that are looked at to choose it
_GLIDE = 0.1  # of the way to its agent, that a camera moves in one frame


def followed_layer(moment: Moment, speed: float) -> int:
    """The agent's floor or, at speed, the one where it mostly is. A queue may hop between floors
    at every step, and a lane that went along would only flicker."""
    maze = moment.search.maze
    is_slow = speed <= (_WALKING_PACE if moment.search.solver.walks else 2)
    if is_slow or moment.status is not Status.RUNNING:
        return maze.locate(moment.cell)[0]
    span = int(min(speed * _STAY, _MOST_STEPS))
    first = moment.step // span * span
    cells = moment.graph.cells_of(moment.record.stood_on(first, first + span - 1))
    return int(np.bincount(cells // (maze.rows * maze.cols)).argmax())


class FollowingCameras:
    """A camera for each lane. They zoom together, and each keeps its own agent in view until the
    user pans: then they all show the same part of the maze."""

    def __init__(self, first: Camera) -> None:
        self.following = True
        self._cameras = {0: first}
        self._left_at = {0: replace(first)}  # as each stood in the last picture
        self._steps: dict[int, int] = {}

    def share_changes(self) -> None:
        """What the user has done to one camera since the last picture is done to all."""
        for lane, camera in self._cameras.items():
            if camera != (before := self._left_at[lane]):
                has_panned = camera.tile == before.tile
                self.following = not camera.tile or (self.following and not has_panned)
                for number, other in self._cameras.items():
                    other.tile, other.x, other.y = camera.tile, camera.x, camera.y
                    self._left_at[number] = replace(camera)
                return

    def follow(
        self, lane: int, rect: Rect, spot: tuple[int, int, int], step: int, glides: bool
    ) -> Camera:
        """The lane's camera. In a paused race it stays where it is until the step changes."""
        camera = self._cameras.setdefault(lane, replace(self._cameras[0]))
        _, row, col = spot
        has_moved = glides or step != self._steps.get(lane)
        if self.following and has_moved and not camera.shows_all(rect):
            camera.keep_in_view(rect, row, col, _GLIDE if glides else 0)
        self._left_at[lane], self._steps[lane] = replace(camera), step
        return camera
