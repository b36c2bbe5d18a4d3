"""Every generator. A line here puts one in every menu, command and shared test."""

from .backtracker import BACKTRACKER
from .caves import CAVES
from .division import DIVISION
from .eller import ELLER
from .kruskal import KRUSKAL
from .prim import PRIM
from .scatter import SCATTER
from .wilson import WILSON

GENERATORS = {
    generator.label.lower(): generator
    for generator in (BACKTRACKER, PRIM, KRUSKAL, WILSON, ELLER, DIVISION, CAVES, SCATTER)
}
