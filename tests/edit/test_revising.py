from game.edit.reshaping import resize
from game.edit.revising import checked_rules, rules_of, with_lines, with_rules, without_faults
from game.generators import Recipe, generate
from tests.edit.pictures import maze_of

GRID = "#######\n#S.#..#\n#....E#\n#######"


def test_a_changed_rule_leaves_the_other_lines_as_they_were_written():
    maze = maze_of(f"fog: yes\nauthor: me\nrival: A*\nrival_speed: 2.50\ngems: (1, 2)\n{GRID}")
    assert list(with_rules(maze, rival_speed=3).header.items()) == [
        ("fog", "yes"),
        ("author", "me"),
        ("rival", "A*"),
        ("rival_speed", "3"),
        ("gems", "(1, 2)"),
    ]
    assert list(with_rules(maze, rival=None).header) == ["fog", "author", "gems"]


def test_a_bad_rule_line_is_kept_and_named_while_the_others_apply():
    maze = maze_of(f"allowance: 9\ngems: 1,3\nfog: 2\nhunterr: x\nnote: hi\n{GRID}")
    rules, faults, _ = checked_rules(maze)
    assert (rules.fog, rules.allowance, rules.gems) == (2, 9, ())
    assert set(faults) == {"gems", "hunterr"}
    assert "is a wall" in faults["gems"]
    assert with_rules(maze, fog=4).header["gems"] == "1,3"
    assert list(without_faults(maze).header) == ["allowance", "fog", "note"]


def test_a_recipe_goes_when_it_no_longer_gives_the_maze():
    maze = with_lines(generate(Recipe(9, 9, seed=1)), {"title": "Mine"})
    assert next(iter(maze.header)) == "title"
    assert Recipe.from_header(with_rules(maze, fog=2).header) == Recipe(9, 9, seed=1)
    assert resize(maze, 9, 11).header == {"title": "Mine"}


def test_lines_that_only_look_like_a_recipe_stay():
    maze = resize(maze_of(f"size: small\nmud: none\n{GRID}"), 5, 7)
    assert maze.header == {"size": "small", "mud": "none"}
    assert rules_of(maze).fog == 0
