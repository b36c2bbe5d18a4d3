"""Keys, switches, ice, holes and costs, against worked answers and a plain search of its own."""

import heapq
import json
import random
from itertools import count

import pytest

from game.formats import load, read, write
from game.machine import result_of
from game.maze import MazeError, Move, Outcome
from game.search import LevelGraph, cheapest_win, graph_of, referee_for
from tests.mazes import CASES
from tests.search.helpers import drawn, solved

PUZZLES = CASES / "puzzles"
EXPECTED = json.loads((PUZZLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_worked_example(name):
    maze, expected = load(str(PUZZLES / name)).maze, EXPECTED[name]
    astar, dijkstra, bfs = (solved(maze, solver).route for solver in ("astar", "dijkstra", "bfs"))
    assert [route and route.cost for route in (astar, dijkstra)] == [expected["lowest_cost"]] * 2
    assert (bfs and bfs.moves) == expected["fewest_moves"]
    referee = referee_for(read(write(maze)).maze)
    now, ticks = referee.opening, 0
    for move in expected["a_cheapest_run"] or "":
        turn = referee.apply(now, Move(move))
        now, ticks = turn.after, ticks + turn.ticks
    assert (ticks if now.outcome is Outcome.WON else None) == expected["lowest_cost"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("door-without-key", "line 1: the red door has no key"),
        ("key-in-a-wall", r"line 1: the key's place, \(0,2\), is a wall"),
        ("two-pieces", "holds a gem already"),
        ("hole-over-a-wall", r"the hole at \(1,1,3\) has a wall below it"),
        ("unknown-colour", "`mauve` is no colour: choose from red, green, blue, yellow"),
    ],
)
def test_a_faulty_level_is_refused_with_its_cause(name, cause):
    with pytest.raises(MazeError, match=cause):
        graph_of(load(str(PUZZLES / "bad" / f"{name}.txt")).maze)


def test_a_tracker_plans_on_the_gates_as_they_stand_and_stops_at_one_that_has_shut():
    rules = "switches: red 0,5\nopen-gates: red 0,4\nhunter: tracker at 0,6\nhunter-speed: 3\n"
    referee = referee_for(drawn(rules + "E.S...."))
    assert referee.apply(referee.opening, Move.WAIT).chase == (5,)


def test_a_tracker_takes_a_hole_as_one_step():
    referee = referee_for(drawn("hunter: tracker at 1,0,4\nlayer 0\nES...\nlayer 1\n###v."))
    assert referee.apply(referee.opening, Move.WAIT).chase == (8, 3)


WAYS = {"N": (0, -1, 0), "E": (0, 0, 1), "S": (0, 1, 0), "W": (0, 0, -1)}
WAYS |= {"U": (1, 0, 0), "D": (-1, 0, 0)}


class Plain:
    """A random level of two floors, and the rules over again, in positions, letters and sets."""

    def __init__(self, dice):
        cells = [(layer, row, col) for layer in (0, 1) for row in range(3) for col in range(4)]
        self.at = {cell: dice.choice("....#//~3") for cell in cells}
        for _, row, col in dice.sample(cells[:12], 2):
            self.at[0, row, col], self.at[1, row, col] = dice.choice([".v", "<>"])
        free = [c for c in cells if self.at[c] in ".~3" and self.at.get((1, *c[1:])) != "v"]
        dice.shuffle(free)
        self.start, self.goal, *free = [*free, *(c for c in cells if self.at[c] == "#")]
        self.at[self.start], self.at[self.goal] = "S", "E"
        free = [cell for cell in free if self.at[cell] != "#"]
        kinds = ["keys", "doors", "switches", "gates", "open-gates", "gems", "hunter"]
        self.piece = dict(zip(kinds, free, strict=False))
        if dice.random() < 0.4:
            self.piece.pop("hunter", None)

    def text(self):
        before = {"gems": "", "hunter": "simple at "}
        lines = [f"{k}: {before.get(k, 'red ')}{a},{b},{c}" for k, (a, b, c) in self.piece.items()]
        for layer in (0, 1):
            rows = ["".join(self.at[layer, row, col] for col in range(4)) for row in range(3)]
            lines += [f"layer {layer}", *rows]
        return "\n".join(["costs: digits", *lines])

    def step(self, cell, way, has_key, flipped):
        to = tuple(a + b for a, b in zip(cell, WAYS[way], strict=True))
        shut = [self.piece.get("open-gates" if flipped else "gates")]
        shut += [] if has_key else [self.piece.get("doors")]
        if self.at.get(to, "#") == "#" or to in shut:
            return None
        if way in "UD" and {self.at[cell], self.at[to]} != {"<", ">"}:
            return None
        return (0, *to[1:]) if self.at[to] == "v" else to

    def cost(self, cell):
        return {"~": 4, "3": 3}.get(self.at[cell], 1)

    def after(self, state, way):
        cell, key, gem, flipped, hunter, held = state
        moved = way == "."
        while way != "." and (to := self.step(cell, way, key, flipped)):
            cell, moved = to, True
            key, gem = key or cell == self.piece.get("keys"), gem or cell == self.piece.get("gems")
            flipped ^= cell == self.piece.get("switches")
            if cell == hunter or self.at[cell] != "/":
                break
        if not moved or cell == hunter:
            return None
        ticks = 1 if way == "." else self.cost(cell)
        if cell == self.goal and gem:
            return ticks, "won"
        for _ in range(2 * ticks if hunter else 0):
            axes = (2, "EW"), (1, "SN"), (0, "UD")
            wishes = [ways[cell[a] < hunter[a]] for a, ways in axes if cell[a] != hunter[a]]
            steps = list(filter(None, (self.step(hunter, w, False, flipped) for w in wishes)))
            if held:
                held -= 1
            elif steps:
                hunter, held = steps[0], self.cost(steps[0]) - 1
                flipped ^= hunter == self.piece.get("switches")
        return None if hunter == cell else (ticks, (cell, key, gem, flipped, hunter, held))

    def lowest_cost(self):
        first = self.start, False, "gems" not in self.piece, False, self.piece.get("hunter"), 0
        heap, seen, numbers = [(0, 0, first)], set(), count(1)
        while heap:
            cost, _, state = heapq.heappop(heap)
            if state == "won":
                return cost
            if state not in seen:
                seen.add(state)
                for ticks, after in filter(None, (self.after(state, way) for way in "NESWUD.")):
                    heapq.heappush(heap, (cost + ticks, next(numbers), after))
        return None


def test_random_levels_cost_what_a_plain_search_finds():
    dice, won = random.Random(1), 0
    for _ in range(600):
        level = Plain(dice)
        referee = referee_for(read(level.text()).maze)
        best = result_of(cheapest_win(referee, referee.opening))
        assert (best and best.cost) == level.lowest_cost(), level.text()
        won += bool(best)
    assert won > 100


def test_the_estimate_never_falls_by_more_than_a_move_costs():
    dice = random.Random(2)
    for _ in range(80):
        graph = LevelGraph(referee_for(read(Plain(dice).text()).maze), Move)
        result_of(graph.maze.prepare())
        result_of(graph.prepare_estimate())
        for state, _ in enumerate(graph.situations):  # which grows meanwhile
            assert not graph.is_goal(state) or graph.estimate(state) == 0
            for to in graph.neighbors(state):
                assert graph.estimate(state) <= graph.cost(state, to) + graph.estimate(to)
