"""The awards, and the truth of the sentence that explains them."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from game.machine import Status, finish
from game.search import SOLVERS, Race
from game.search.results import judge
from tests.mazes import mazes
from tests.search.helpers import best, case, drawn

line_ups = st.lists(st.sampled_from(list(SOLVERS)), min_size=1, max_size=6, unique=True)


def results_of(maze, names=("dfs", "bfs", "astar")):
    return judge(finish(Race(maze, [SOLVERS[name] for name in names])))


def test_haste_is_blamed_for_a_dearer_route():
    results = results_of(case("maze2-two-routes"))
    assert [(s.place, s.verdict) for s in results.standings] == [
        (1, "+4"),
        (3, "optimal"),
        (2, "optimal"),
    ]
    assert results.why == (
        "DFS arrived first: following one corridor at a time, it explored 15 cells to A*'s 17, "
        "but DFS's route costs 4 more than BFS's."
    )


def test_mud_is_blamed_for_fooling_bfs():
    assert results_of(case("mud"), ["bfs", "astar"]).why == (
        "BFS and A* reached the goal together in 12 steps; "
        "BFS counts moves, not mud, so it paid 11 more than A*."
    )


def test_the_best_in_the_race_is_not_called_optimal_unless_it_is():
    results = results_of(case("mud"), ["dfs", "bfs"])
    assert (results.optimum, [s.verdict for s in results.cheapest]) == (10, ["+11", "+11"])


def test_ties_share_a_place():
    assert [s.place for s in results_of(case("sample-8x8")).standings] == [1, 3, 1]


def test_giving_up_is_not_finding_that_there_is_no_route():
    results = results_of(drawn("S.#E"), ["wall-follower"])
    assert results.standings[0].verdict == "gave up"
    assert results.why == "No route exists, but Wall follower gave up without finding that out."


@settings(max_examples=300)
@given(mazes(max_side=6), line_ups)
def test_the_awards_and_every_claim_of_the_sentence_are_true(maze, names):
    results = results_of(maze, names)
    assert results.optimum == best(maze, "weight")
    facts = Facts(results)
    assert {s.label for s in results.first} == least(facts.arrivals)
    assert {s.label for s in results.cheapest} == least(facts.costs)
    for standing in results.standings:
        cost = facts.costs.get(standing.label)
        assert standing.over == (None if cost is None else cost - results.optimum)
        assert (standing.place is None) == (cost is None)
    rest = re.sub(r"(?<=\d),(?=\d{3})", "", results.why)
    for pattern, holds in facts.claims().items():
        if match := re.match(pattern.replace("@", NAMES).replace("#", r"(\d+)"), rest):
            assert holds(*(int(g) if g.isdigit() else g for g in match.groups())), results.why
            rest = rest[match.end() :]
    assert rest == ".", "every part of the sentence must be a claim that is checked"


LABEL = "(?:" + "|".join(re.escape(solver.label) for solver in SOLVERS.values()) + ")"
NAMES = f"({LABEL}(?:(?:, | and ){LABEL})*)"


def least(scores):
    return {name for name, score in scores.items() if score == min(scores.values())}


def named(text):
    return set(re.split(", | and ", text))


class Facts:
    """What the lanes did, and what must hold for each phrase. `@` is names, and `#` a number."""

    def __init__(self, results):
        self.optimum = results.optimum
        self.lanes = {s.label: s.lane for s in results.standings}
        self.arrivals = {name: lane.steps for name, lane in self.lanes.items() if lane.route}
        self.costs = {name: lane.route.cost for name, lane in self.lanes.items() if lane.route}

    def explored(self, name):
        return len(set(self.lanes[name].record.stood_on(0).tolist()[name != "Wall follower" :]))

    def retraced(self, name):
        return self.lanes[name].steps + (name == "Wall follower") - self.explored(name)

    def ended(self, state):
        return {name: lane.steps for name, lane in self.lanes.items() if lane.status is state}

    def claims(self):
        steps, costs, lanes, first = self.arrivals, self.costs, self.lanes, least(self.arrivals)
        optimum, sure = self.optimum, self.ended(Status.NO_SOLUTION)
        winner = min(first, default=None)
        return {
            "A route of cost # exists, but @ did not find it": lambda cost, who: (
                cost == optimum and named(who) == set(lanes) and not steps
            ),
            "No route exists, but @ gave up without finding that out": lambda who: (
                optimum is None and named(who) == set(lanes) == set(self.ended(Status.GAVE_UP))
            ),
            "No route exists: .*, as @ found out(?: first,)? in # steps?": lambda who, n: (
                optimum is None and named(who) == least(sure) and n == min(sure.values())
            ),
            "(Only |)@ reached the goal(?: together)? in # steps?": lambda only, who, n: (
                dict.fromkeys(named(who), n) == steps and bool(only) == (len(steps) < len(lanes))
            ),
            "@ tied at # steps?": lambda who, n: named(who) == first and steps[winner] == n,
            "@ arrived first": lambda who: {who} == first,
            ", by (an optimal route|the cheapest route found)": lambda by: (
                first <= least(costs) and ("optimal" in by) == (costs[winner] == optimum)
            ),
            ", while @ took #": lambda other, n: steps[winner] < steps[other] == n,
            ": [^,]*, it explored # (?:cell|junction)s? to @'s #": lambda n, other, m: (
                self.explored(winner) == n < m == self.explored(other)
            ),
            ", as @ spent # steps? going back over its tracks": lambda other, n: (
                self.retraced(other) == n and steps[other] - n <= steps[winner]
            ),
            ", # steps? ahead of @": lambda n, other: steps[other] - steps[winner] == n,
            ", and (?:its route|every route found) is optimal": lambda: (
                set(costs.values()) == {optimum}
            ),
            ", but (?:its route|every route found) costs # more than the best": lambda n: (
                set(costs.values()) == {optimum + n}
            ),
            "; @ counts moves, not mud, so it paid # more than @": lambda who, n, other: (
                costs[who] - costs[other] == n > 0
                and lanes[who].route.moves <= lanes[other].route.moves
                and lanes[who].route.moves <= lanes[other].route.moves
                and lanes[who].route.cost > lanes[other].route.cost
            ),
            ", but @'s route costs # more than @'s": lambda who, n, other: (
                who in first and costs[who] - costs[other] == n > 0
            ),
        }
