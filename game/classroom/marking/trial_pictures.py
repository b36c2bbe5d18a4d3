"""The trial mazes that are drawn, or were found by search. A slash ends a row.

Those with a route also have a cell that it doesn't pass. Without one, a route of dots would look
just like the floor. No row or column is all floor, which may be an empty line in a file.
"""

Pictures = tuple[tuple[str, str], ...]
"""Each with its purpose."""

# The ends may be anywhere. These are tried facing all four ways.
WALLED: Pictures = (
    ("a straight corridor", "#######/#S.E#.#/#######"),
    ("the start beside the goal", "####/#SE#/#.##/####"),
    ("a wall between start and goal", "#####/#S#E#/#.#.#/#####"),
    ("a goal that only touches a corner", "#####/#S.##/###E#/#####"),
    ("dead ends on both sides", "#######/#.#.#.#/#.#.#.#/#S...E#/#.#.#.#/#.#.###/#####.#/#######"),
    ("a spiral", "#########/#S....#.#/#####.###/#..E#.###/#.###.###/#.....###/#########"),
    ("a loop with a long and a short way", "#########/#.S.E.#.#/#.###.###/#.....###/#########"),
    ("a loop that leads nowhere", "#######/#...###/#.#.S.#/#...#.#/#####E#/#.#####/#######"),
    ("an open room", "########/#S...#.#/#....###/#...E###/########"),
)
UNWALLED: Pictures = (
    ("ends on the border", "#######/S...#.#/###.###/#...###/#E#####"),
    ("a route along the edge", ".#S..../######./##E..../#######"),
    ("open edges and no solution", "#.###../.S###E./..###.#"),
    ("a corner start with no wall around", "S.#.#/...##/#..##/##..E"),
    ("no solution, unless a negative index wraps round", "S.#.E/#####/#####/....#"),
)
# These are tried once.
WALLED_ONCE: Pictures = (
    ("a start that is walled in", "#####/#S#.#/###.#/#..E#/#####"),
    ("a loop and no solution", "#######/#S..#.#/#.#.#.#/#...#E#/#######"),
    ("an open room and no solution", "#######/#...#E#/#.S.###/#.....#/#######"),
    (
        "a way that first leads away from the goal",
        "#########/#.......#/#.#####.#/#.#...#.#/#...S.#E#/#.#...#.#/#.#####.#/#.......#/#########",
    ),
    (
        "a short cut that looks like a detour",
        "##########/#........#/#.######.#/#.S..#...#/####.#.#E#/#....#.###/#.####...#/#......#.#/"
        "##########",
    ),
)

# The rest go from corner to corner, so they suit every course. Each is also tried mirrored.
CORNERS: Pictures = (
    ("a corridor with one bend", "#######/#S....#/#####.#/#.###.#/#####E#/#######"),
    ("dead ends on both sides", "#######/#S....#/#.#.###/#.#...#/###.###/#.#..E#/#######"),
    (
        "a way that leads away from the goal",
        "#########/#S#...#.#/#.#.#.###/#...#.###/#####.###/###...###/###.#####/###....E#/#########",
    ),
    (
        "a loop with a long and a short way",
        "#########/#S......#/#.#####.#/#.#.#...#/#.###.###/#.###...#/#.#####.#/#......E#/#########",
    ),
    ("a loop that leads nowhere", "########/#S...#.#/#.#.####/#...####/#.######/#.....E#/########"),
    ("an open room", "########/#S...#.#/#....###/#....###/####..E#/########"),
    ("a wall between start and goal", "#######/#S.#..#/#..#..#/##.#.E#/#######"),
    ("a goal that only touches a corner", "######/#S..##/###.##/###.##/####E#/######"),
    ("a start that is walled in", "######/#S#..#/###..#/####.#/#...E#/######"),
    ("a loop and no solution", "########/#S..#..#/#.#.##.#/#...##E#/########"),
    (
        "no solution, unless a negative index wraps round",
        "########/#S.#...#/######.#/######.#/#....#E#/########",
    ),
)
MUD: Pictures = (
    ("mud that must be crossed", "#######/#S.~..#/#####~#/#.###E#/#######"),
    (
        "mud that costs more than the way round",
        "########/#S.~...#/##...#.#/######.#/#.####E#/########",
    ),
    ("mud that costs less than the way round", "########/#S.~...#/##.#.#.#/##...#E#/########"),
)

# Found by tests/classroom/near_right.py, to break each of a family of solvers.
NEAR_MISSES: Pictures = (
    (
        "a cell that is first found by a longer way, so its g must be lowered",
        "###########/#S.###...##/##.....#.##/########.##/########.##/#######...#/#######.#.#/"
        "#######...#/#######.###/#######..E#/###########",
    ),
    (
        "a shortest route that an overestimate misses",
        "####################/#S..################/###.################/###.################/"
        "###.################/###........#########/######.###.#########/######..##.#########/"
        "#######.##.....#####/#######.######.#####/#######..#####.#####/########.#####.#####/"
        "########.#####.#####/########..####.#####/#########......#####/#########.###.######/"
        "#########.##....####/#########....##....#/##################E#/####################",
    ),
    (
        "a shortest route that an overestimate misses",
        "####################/#S........##########/#####.###.##########/#####.###..#########/"
        "#####.####...#######/#####.######.#######/#####.######.#######/#####..#####...#####/"
        "######.#######...###/######....######.###/#########....###.###/############.###.###/"
        "############.#....##/############...##.##/#################..#/##################.#/"
        "##################.#/##################.#/##################E#/####################",
    ),
    (
        "a shortest route that a squared distance misses",
        "########/#S.#####/#..#####/#..#####/#.######/#..#####/##....E#/########",
    ),
    (
        "a shortest route that a squared distance misses",
        "########/#S....##/#...#.##/#####.##/####..##/####.###/####..E#/########",
    ),
)
NEAR_MISSES_IN_MUD: Pictures = (
    (
        "a cell that is first found through mud, so its g must be lowered",
        "########/#S..~###/##.#.###/#..#.###/#.##...#/#....#.#/######E#/########",
    ),
)
