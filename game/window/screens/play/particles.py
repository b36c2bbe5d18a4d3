"""Small things in the air: bursts where something happens, and a world's weather."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import pygame
from pygame import Rect, Vector2

from ....draw.board import View
from ....draw.canvas import Canvas, Point
from ....draw.sprites import sprite
from ....draw.surface_cache import kept
from ....draw.theme import Color
from ....draw.worlds import Weather

_SHADES = 12  # of opacity; few, so that the pictures can be kept
_MOST_SPARKS = 300


@kept(megabytes=24)
def _faded(name: str, size: int, color: Color, shade: int) -> pygame.Surface:
    picture = sprite(name, size, color).copy()
    picture.fill((255, 255, 255, 255 * shade // 100), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def stamp_faded(
    canvas: Canvas, name: str, center: Point, pixels: float, color: Color, opacity: float
) -> None:
    picture = _faded(name, round(pixels), color, round(100 * opacity))
    canvas.surface.blit(picture, picture.get_rect(center=(round(center[0]), round(center[1]))))


def draw_weather(canvas: Canvas, room: Rect, weather: Weather, clock: float, force: float) -> None:
    """Each particle's place is a function of the time, so there is nothing to keep."""
    rng, size, scale = Random(weather.number), canvas.px(weather.size), canvas.theme.scale
    for _ in range(weather.number):
        across, down, phase, quickness = (rng.random() for _ in range(4))
        sway = math.sin(clock * (0.6 + quickness) + 7 * phase)
        x, y = (speed * scale * (0.6 + quickness) * clock for speed in weather.wind)
        x = (across * room.w + x + sway * weather.wind[1] * 0.6) % (room.w + size) - size / 2
        y = (down * room.h + y) % (room.h + size) - size / 2
        shade = round(_SHADES * force * (0.6 + 0.4 * sway)) / _SHADES
        point = room.x + x, room.y + y
        if shade:
            stamp_faded(canvas, weather.sprite, point, size, weather.color, weather.opacity * shade)


@dataclass
class Spark:
    """In tiles and seconds, so that it stays with the maze when the camera moves."""

    row: float
    col: float
    """Where it began. From there it flies across the screen, however the maze is turned."""
    velocity: Vector2
    flown: Vector2
    color: Color
    life: float
    age: float = 0


class Sparks:
    def __init__(self) -> None:
        self.all: list[Spark] = []
        self._rng = Random(0)

    def burst(
        self, row: float, col: float, colors: Sequence[Color], number: int, speed: float
    ) -> None:
        rng = self._rng
        for _ in range(min(number, _MOST_SPARKS - len(self.all))):
            angle, push = rng.uniform(0, math.tau), speed * rng.uniform(0.3, 1)
            velocity = push * Vector2(math.cos(angle), math.sin(angle) - 0.5)
            life = rng.uniform(0.6, 1) * (0.25 + speed / 7)
            self.all.append(Spark(row, col, velocity, Vector2(), rng.choice(colors), life))

    def update(self, seconds: float) -> None:
        drag = math.exp(-2.2 * seconds)
        for spark in self.all:
            spark.age += seconds
            spark.velocity = (spark.velocity + Vector2(0, 7 * seconds)) * drag
            spark.flown += spark.velocity * seconds
        self.all = [spark for spark in self.all if spark.age < spark.life]

    def draw(self, view: View) -> None:
        """Each is a diamond that spins and shrinks."""
        largest = max(view.canvas.px(4), view.tile * 0.13)
        for spark in self.all:
            center = view.tile * spark.flown + view.point(spark.row, spark.col)
            size = largest * min(1, 0.5 + spark.life / 2) * min(1, 3 - 3 * spark.age / spark.life)
            long = Vector2(size, 0).rotate_rad(spark.life * 40 + spark.age * 8)
            short = long.rotate(90) * (0.25 + 0.45 * abs(math.sin(spark.age * 11)))
            corners = [center + long, center + short, center - long, center - short]
            pygame.draw.polygon(view.canvas.surface, spark.color, corners)
