"""Imports run one way, and the terminal does not pay for the window."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# From the bottom up. A module may import its own package, and those on earlier lines.
LAYERS = [
    {"__version__", "machine", "text"},
    {"maze"},
    {"storage"},
    {"search"},
    {"generators"},
    {"formats"},
    {"play"},
    {"edit"},
    {"classroom"},
    {"draw"},
    {"export"},
    {"window"},
    {"api"},
    {"cli"},
]
HEIGHT = {package: height for height, layer in enumerate(LAYERS) for package in layer}
MODULE_NAME = re.compile(r"(game\.|\.\.?)[a-z_]+(\.[a-z_]+)*")
DRAWING = {"draw", "export", "window"}


def imports_in(source, package, modules=()):
    """Every module that the source imports, however late, and those `modules` that it quotes."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parts = package.split(".")
            base = parts[: len(parts) + 1 - node.level] if node.level else []
            module = ".".join([*base, *filter(None, [node.module])])
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Constant) and modules and MODULE_NAME.fullmatch(str(node.value)):
            yield from {resolve_name(node.value, package)} & {*modules}


def breaches(source, path):
    """The imports that a file at that path, such as `game/maze/maze.py`, must not have."""
    home = Path(path).parts[1].removesuffix(".py")
    for name in imports_in(source, ".".join(Path(path).parts[:-1])):
        top, package, *_ = [*name.split("."), "__version__"]
        upward = top == "game" and HEIGHT[package] > HEIGHT[home]
        if upward or (top == "pygame" and home not in DRAWING):
            yield f"{path} imports {name}"


def test_imports_run_one_way_and_only_drawing_code_imports_pygame():
    files = [file for file in (ROOT / "game").rglob("*.py") if file != ROOT / "game/__init__.py"]
    assert {file.relative_to(ROOT).parts[1].removesuffix(".py") for file in files} <= set(HEIGHT)
    sources = {file.relative_to(ROOT): file.read_text(encoding="utf-8") for file in files}
    assert [breach for path, text in sources.items() for breach in breaches(text, path)] == []


@pytest.mark.parametrize(
    "source",
    [
        "import pygame",
        "from pygame.math import Vector2",
        "from game import window",
        "from ..cli import main",
        "def late():\n    import game.generators.recipe",
    ],
)
def test_a_breach_is_noticed(source):
    assert len(list(breaches(source, "game/search/bfs.py"))) == 1


def game_sources():
    files = (ROOT / "game").rglob("*.py")
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


def find_cycle(sources):
    """Modules that import each other in a ring, or None. An import also runs the `__init__` of
    each package on its way, but for those that the importing module is in."""
    modules = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in sources
    }
    graph = {module: set() for module in modules}
    for module, path in modules.items():
        for name in imports_in(sources[path], ".".join(path.split("/")[:-1]), modules):
            parts = name.split(".")
            prefixes = (".".join(parts[:length]) for length in range(len(parts), 0, -1))
            found = [prefix for prefix in prefixes if prefix in modules]
            packages = [package for package in found if not module.startswith(f"{package}.")]
            graph[module] |= {*found[:1], *packages} - {module}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_modules_import_each_other_in_a_ring():
    assert find_cycle(game_sources()) is None


@pytest.mark.parametrize(
    ("source", "is_cycle"),
    [
        ("from .first import A", True),
        ("def late():\n    from . import first", True),
        ("if TYPE_CHECKING:\n    from .first import A", True),
        ("TABS = {'a': '.first'}", True),
        ("import_module('game.a.first')", True),
        ("from . import A", True),
        ("from ..b.leaf import B", True),
        ("from . import leaf", False),
    ],
)
def test_a_hidden_cycle_is_noticed(source, is_cycle):
    sources = {
        "game/a/__init__.py": "from .first import A",
        "game/a/first.py": "from . import second",
        "game/a/second.py": source,
        "game/a/leaf.py": "",
        "game/b/__init__.py": "from ..a import A",
        "game/b/leaf.py": "",
    }
    assert bool(find_cycle(sources)) == is_cycle


def test_no_two_classes_share_a_name():
    nodes = (node for source in game_sources().values() for node in ast.walk(ast.parse(source)))
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_only_the_app_assigns_its_fields():
    assigned = [
        f"{path}: {ast.unparse(node)}"
        for path, source in game_sources().items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value).split(".")[-1] == "app"
    ]
    assert assigned == []


def loaded_by(command, folder):
    """The top-level modules that a fresh process has loaded once the command has succeeded."""
    script = (
        "import sys; from game.cli import main; status = main(sys.argv[1:]);"
        "print(*sys.modules, file=sys.stderr); sys.exit(status)"
    )
    words = [word.format(folder) for word in command.split()]
    done = subprocess.run(
        [sys.executable, "-c", script, *words],
        cwd=ROOT,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, done.stderr
    return set(done.stderr.splitlines()[-1].split())


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "race --help",
        "solve maze4 --steps",
        "solve maze4 --animate",
        "paths maze2",
        "compare maze4",
        "generate 9 9",
        "export maze4 -o {}/maze.txt",
        "tournament --mazes 1 --size 9",
        "check --help",
        "levels",
    ],
)
def test_terminal_commands_load_no_picture_library(command, tmp_path):
    assert not {"pygame", "PIL"} & loaded_by(command, tmp_path)


def test_a_small_solve_loads_nothing_that_it_does_not_use(tmp_path):
    loaded = loaded_by("maze4", tmp_path)
    assert "game.search" in loaded
    assert not loaded & {
        "pygame",
        "PIL",
        "game.generators",
        "game.play",
        "game.export",
        "subprocess",
    }
