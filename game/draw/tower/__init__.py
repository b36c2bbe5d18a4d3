"""All floors of a maze at once, one above the other, seen from the side and from above."""

from .camera import TowerCamera
from .captions import Caption
from .floor_view import FloorView
from .scene import Tower, TowerScene, draw_backdrop
from .shafts import Shaft, ShaftLight, draw_shaft
