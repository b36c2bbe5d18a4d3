"""Every generator. A line here puts one in every menu, command and shared test."""

from game.generate.backtracker import BACKTRACKER
from game.generate.caves import CAVES
from game.generate.division import DIVISION
from game.generate.eller import ELLER
from game.generate.kruskal import KRUSKAL
from game.generate.prim import PRIM
from game.generate.scatter import SCATTER
from game.generate.wilson import WILSON

GENERATORS = {
    generator.name: generator
    for generator in (BACKTRACKER, PRIM, KRUSKAL, WILSON, ELLER, DIVISION, CAVES, SCATTER)
}
