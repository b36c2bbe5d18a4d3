"""Every count on the small mazes whose answers are known."""

import json

import pytest

from game.machine import Status, finish
from game.search import Moment
from game.search.all_routes import AllRoutes
from tests.mazes import CASES
from tests.search.helpers import case, solved

EXPECTED = {
    name.removesuffix(".txt"): answers
    for name, answers in json.loads((CASES / "expected.json").read_text("utf-8")).items()
}


def answer(search):
    route = search.route
    found = Moment(search).counts._asdict() | {"moves": None, "path": []}
    if route:
        found |= {"moves": route.moves, "cost": route.cost}
        found |= zip(("turns", "left_turns", "right_turns"), route.turns, strict=True)
        found["path"] = [list(position) for position in route.positions()]
    return found | {"solved": search.status is Status.DONE}


@pytest.mark.parametrize("solver", ["dfs", "bfs", "astar"])
@pytest.mark.parametrize("name", EXPECTED)
def test_every_count(name, solver):
    found, expected = answer(solved(case(name), solver)), EXPECTED[name][solver]
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("name", EXPECTED)
def test_the_number_of_routes_and_the_fewest_turns(name):
    listing = finish(AllRoutes(case(name), limit=1000))
    assert (len(listing.routes), listing.complete) == (EXPECTED[name]["routes"], True)
    straightest = listing.fewest_turns
    assert (straightest and straightest.turns.total) == EXPECTED[name]["fewest_turns"]
