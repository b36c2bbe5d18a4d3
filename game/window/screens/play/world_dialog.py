"""The end of a world: its stars, its bonus level, and the world that comes next."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_top, grid
from ....formats import LevelFile
from ....play.campaign import Campaign, World
from ....text import plural
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from .world_map import draw_world, how_to_open, level_markers


class WorldDialog(Dialog):
    size = (640, 496)

    def __init__(self, app: App, world: World, play: Callable[[LevelFile], object]) -> None:
        """`world` is any but the last."""
        super().__init__(app)
        self.campaign = campaign = Campaign()
        self.world, self._play = world, play
        self.following = campaign.worlds[campaign.worlds.index(world) + 1]
        self.markers = level_markers(campaign, app.progress)
        self._left = [level for level in world.levels if not self.markers[level].stars.finished]
        self.title = f"The end of {world.title}" if self._left else f"{world.title} is complete!"

    @property
    def summary(self) -> str:
        world = self.world
        stars, most = world.stars(self.app.progress), 3 * len(world.levels)
        said = [f"Its levels have earned you {stars} of {most} stars."]
        if self._left:
            said.append(f"You have {plural(len(self._left), 'level')} left here.")
        if stars < world.bonus_stars:
            said.append(f"With {world.bonus_stars - stars} more, the bonus level opens.")
        elif world.bonus and not self.markers[world.bonus].stars.finished:
            said.append(f"The bonus level, {world.bonus.title}, is open.")
        return " ".join(said)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        to_map, bonus, onward = grid(cut_bottom(room, ui.px(36), ui.px(14)), 3, gap=ui.px(8))
        first, hard = self.following.levels[0], self.world.bonus
        draw_world(ui, cut_top(room, ui.px(140), ui.px(10)), self.world, self.markers, self.play)
        draw_world(ui, cut_bottom(room, ui.px(124)), self.following, self.markers, self.play)
        ui.paragraph(self.summary, room)
        ui.text("Next", room, color=ui.theme.muted, align="bottomleft")
        play_bonus = partial(self.play, hard) if hard and self.markers[hard].is_open else None
        ui.button(to_map, "Map", partial(self.app.go, "play"), icon="route")
        ui.button(bonus, "Bonus level", play_bonus, icon="trophy")
        ui.button(
            onward, self.following.title, partial(self.play, first), icon="right", primary=True
        )

    def play(self, level: LevelFile) -> None:
        if self.markers[level].is_open:
            self.app.back()
            self._play(level)
        else:
            self.app.toast(how_to_open(level, self.campaign, self.app.progress))
