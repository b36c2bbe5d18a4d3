"""The table of commands, and the way from a command line to one of them.

A command is the module `game.cli.NAME`, with `add_arguments(parser)` and `run(args) -> int`. Its
docstring is its help. Only the one that was asked for is imported, which keeps start-up short.
"""

import argparse
import re
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..maze import MazeError
from .startup import loading

COMMANDS = {
    "play": "walk a maze yourself, in the window",
    "race": "watch solvers race side by side, in the window",
    "learn": "follow one solver step by step, in the window",
    "edit": "draw a maze, in the window",
    "solve": "print a maze's route, or show the search step by step",
    "paths": "list every route, with the shortest and the straightest",
    "compare": "race solvers, as a table or a film",
    "generate": "make a random maze that has a solution",
    "share": "print a code of one line that holds a whole level",
    "export": "save a maze as text, a picture or a worksheet",
    "worksheets": "print a different maze for each student, with a key",
    "tournament": "race solvers over many mazes, for one league table",
    "check": "judge a printed answer, or test a solver of your own",
    "grade": "build and mark a class's programs, into a CSV",
    "levels": "list the built-in levels",
}

_OVERVIEW = """\
usage: mazerace [COMMAND] [OPTIONS]

A maze game and search visualizer. With no command it opens the window.

commands:
{commands}

`mazerace MAZE` is short for `mazerace solve MAZE`. A MAZE is a file, - for
standard input, a share code, or the name of a built-in level.

try:
  mazerace race maze4
  mazerace solve maze4 --steps
  mazerace generate 21 41 | mazerace compare -

`mazerace COMMAND --help` lists a command's options, and --version says which
release this is."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MazeError(f"{message} (see {self.prog} --help)")


def dispatch(words: list[str]) -> int:
    """Run the command that the words name, and return its exit status."""
    match words:
        case []:
            from .window import open_window

            return open_window("home")
        case ["--version" | "-V", *_]:
            print(f"mazerace {__version__}")
        case ["--help" | "-h" | "help", name] if name in COMMANDS:
            return _run(name, ["--help"])
        case ["--help" | "-h", *_] | ["help"]:
            lines = (f"  {name:<12}{summary}" for name, summary in COMMANDS.items())
            print(_OVERVIEW.format(commands="\n".join(lines)))
        case [name, *rest] if name in COMMANDS:
            return _run(name, rest)
        case _:
            _refuse_misspelt_command(words[0])
            return _run("solve", words)
    return 0


def _run(name: str, words: list[str]) -> int:
    with loading():
        command = import_module(f".{name}", __package__)
    parser = _Parser(
        prog=f"mazerace {name}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # or each new option could break somebody's script
    )
    command.add_arguments(parser)
    try:
        args, unknown = parser.parse_known_intermixed_args(words)
    except SystemExit:  # --help has been printed
        return 0
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{_advice(parser, unknown[0])}")
    return int(command.run(args))


def _advice(parser: argparse.ArgumentParser, word: str) -> str:
    """For a misspelt option, or solvers with spaces between them."""
    from difflib import get_close_matches

    from ..search import SOLVERS

    known = re.findall(r"--[a-z]+", parser.format_usage())
    if word.lower().strip(",") in SOLVERS and "--solvers" in known:
        return "; name solvers with commas and no spaces, as in --solvers dfs,bfs"
    if word.lower() in SOLVERS and "--solver" in known:
        return f"; did you mean --solver {word}?"
    close = get_close_matches(word.partition("=")[0].lower(), known, n=1, cutoff=0.75)
    return f"; did you mean {close[0]}?" if close else ""


def _refuse_misspelt_command(word: str) -> None:
    """`mazerace slove` should not be told that there is no such file."""
    if not word.isalpha() or len(word) > 20 or Path(word).exists():
        return
    from difflib import get_close_matches

    from ..formats import levels, user_levels

    close = get_close_matches(word.lower(), COMMANDS, n=1, cutoff=0.7)
    if close and all(level.name.lower() != word.lower() for level in levels() + user_levels()):
        raise MazeError(f"{word} is no command, file or level: did you mean {close[0]}?")
