"""Print a code of one line that holds the whole level, with its rules.

The code works wherever a MAZE does, and Ctrl+V in the window opens it in Play.

examples:
  mazerace share my-level.txt
  mazerace generate --puzzle ice | mazerace share -
"""

import argparse

from ..formats.share_code import write_code
from ..play import read_rules
from . import options, status


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser)


def run(args: argparse.Namespace) -> int:
    reading = options.load_maze(args)
    code = write_code(reading.maze, reading.challenge or "")
    read_rules(reading.maze)  # a faulty rule is the sender's to mend
    print(code)
    return status.DONE
