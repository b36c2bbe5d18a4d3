"""A level of the campaign being played, and the card at the end of a world."""

from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_top, grid
from ....formats import LevelFile, Reading
from ....machine import Work
from ....play import Run
from ....play.campaign import Campaign, World, campaign_stage
from ....text import plural
from ...shell.app import App, Screen
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from .cards import Button
from .ending import EndingScreen
from .loading import saved_run, start
from .screen import PlayScreen
from .world_map import WorldMap


def play_level(app: App, level: LevelFile) -> None:
    start(app, campaign_opening(app, level))


def campaign_opening(app: App, level: LevelFile, reading: Reading | None = None) -> Work[Screen]:
    stage = yield from campaign_stage(level)
    return CampaignScreen(app, (yield from saved_run(app, stage)), reading)


class CampaignScreen(PlayScreen):
    def __init__(self, app: App, run: Run, reading: Reading | None = None) -> None:
        self.campaign = Campaign()
        world = self.campaign.world_of(run.stage.name)
        assert world
        self.world, self._names = world, [level.name for level in world.levels]
        super().__init__(app, run, reading, world.name)
        names, name = self._names, run.stage.name
        level = f"level {names.index(name) + 1} of {len(names)}" if name in names else "bonus level"
        self.name = f"{world.title} · {level}"

    def _begin(self, run: Run) -> None:
        super()._begin(run)
        is_first = self.stage.name == self.campaign.levels[0].name
        self._is_first_ever = is_first and not self.app.progress.stars(self.stage.key).finished
        self._stars_before = self.world.stars(self.app.progress)

    def _ways_on(self) -> list[Button]:
        app, name, after = self.app, self.stage.name, self.campaign.after(self.stage.name)
        if name == self.campaign.finale.name:
            onward = Button("The ending", "trophy", lambda: app.push(EndingScreen(app)))
        elif name == self._names[-1]:
            onward = Button("Next world", "right", lambda: app.push(WorldDialog(app, self.world)))
        elif after:
            onward = Button("Next level", "right", partial(play_level, app, after))
        else:
            return [self._map_button]
        return [onward, self._map_button]

    @property
    def _new_bonus(self) -> LevelFile | None:
        """The bonus level, if this win has opened it."""
        stars = self.world.stars(self.app.progress)
        return self.world.bonus if self._stars_before < self.world.bonus_stars <= stars else None

    def _another_go(self) -> list[Button]:
        if bonus := self._new_bonus:
            return [Button("Play the bonus level", "trophy", partial(play_level, self.app, bonus))]
        return super()._another_go()

    def _news(self) -> str:
        return "The bonus level is open!" if self._new_bonus else ""

    def _tools(self) -> list[Button]:
        hidden = ("Rival", "Ghost", "Agents") if self._is_first_ever else ()
        return [tool for tool in super()._tools() if tool.label not in hidden]


class WorldDialog(Dialog):
    size = (640, 496)

    def __init__(self, app: App, world: World) -> None:
        """`world` is any but the last."""
        super().__init__(app)
        self.map = WorldMap(app, partial(play_level, app))
        self.world, self.markers, worlds = world, self.map.markers, self.map.campaign.worlds
        self.following = worlds[worlds.index(world) + 1]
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
        play_on, hard = partial(self.map.play, self.following.levels[0]), self.world.bonus
        self.map.draw_world(ui, cut_top(room, ui.px(140), ui.px(10)), self.world)
        self.map.draw_world(ui, cut_bottom(room, ui.px(124)), self.following)
        ui.paragraph(self.summary, room)
        ui.text("Next", room, color=ui.theme.muted, align="bottomleft")
        play_bonus = partial(self.map.play, hard) if hard and self.markers[hard].is_open else None
        ui.button(to_map, "Map", partial(self.app.go, "play"), icon="route")
        ui.button(bonus, "Bonus level", play_bonus, icon="trophy")
        ui.button(onward, self.following.title, play_on, icon="right", primary=True)
