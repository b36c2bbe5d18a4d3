"""Files from public repositories, with their answers. They are not part of the project."""

import json
import os
from pathlib import Path

import pytest

from game.formats import load, read, render
from game.maze import MazeError
from tests.formats.helpers import fewest_moves, options_of, picture

CORPUS = Path(os.environ.get("MAZERACE_CORPUS", ""))
MANIFEST = CORPUS / "manifest.json"
ENTRIES = json.loads(MANIFEST.read_text("utf-8")) if "MAZERACE_CORPUS" in os.environ else []

pytestmark = pytest.mark.skipif(not ENTRIES, reason="MAZERACE_CORPUS is not set")


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda e: " ".join([e["file"], *e["args"]]))
def test_entry(entry):
    path = str(CORPUS / entry["file"])
    try:
        reading = load(path, options_of(entry["args"]))
    except MazeError as error:
        assert entry["must"] == "open or explain", error
        assert str(error).startswith(path)
        return
    assert fewest_moves(reading.maze) == entry["moves"]
    if not entry["args"] or entry["args"][0] != "--legend":
        assert picture(read(render(reading.maze, reading.symbols)).maze) == picture(reading.maze)
