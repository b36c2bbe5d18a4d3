"""List the built-in levels. A level's name opens it wherever a MAZE is taken."""

import argparse

from ..formats import levels
from ..play import Progress
from . import options, status
from .report import print_json
from .table import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    rows = [(level.name, level.title, level.group) for level in levels()]
    if args.json:
        progress = Progress()
        found = [{"name": name, "title": title, "group": group} for name, title, group in rows]
        print_json([level | {"stars": progress.stars(level["name"]).total} for level in found])
        for notice in progress.take_notices():
            options.tell(notice)
    else:
        print(table(["Name", "Title", "Group"], rows, left=(0, 1, 2)))
    return status.DONE
