"""Every example in docs/files.md opens, and has the fewest moves that its fence says."""

import re
from pathlib import Path

import pytest

from game.formats import read
from tests.formats.helpers import fewest_moves, options_of

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")
EXAMPLES = re.findall(r"```maze (\d+) moves(.*)\n([^`]+)```", PAGE)


def test_no_example_is_missed():
    assert len(EXAMPLES) == PAGE.count("```maze") > 10


@pytest.mark.parametrize(("moves", "args", "data"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(moves, args, data):
    assert fewest_moves(read(data, options=options_of(args.split())).maze) == int(moves)
