"""Files from public repositories, with their answers. They are not part of the project."""

import json
import os
from pathlib import Path

import pytest

from game.formats import read, render
from tests.formats.helpers import checked_reading, picture

CORPUS = Path(os.environ.get("MAZERACE_CORPUS", ""))
MANIFESTS = ("manifest.json", "reading.json") if "MAZERACE_CORPUS" in os.environ else ()
ENTRIES = [entry for name in MANIFESTS for entry in json.loads((CORPUS / name).read_text("utf-8"))]

pytestmark = pytest.mark.skipif(not ENTRIES, reason="MAZERACE_CORPUS is not set")


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda e: " ".join([e["file"], *e["args"]]))
def test_entry(entry):
    reading = checked_reading(CORPUS, entry)
    if reading is None:
        return
    if not entry["args"] or entry["args"][0] != "--legend":
        assert picture(read(render(reading.maze, reading.symbols)).maze) == picture(reading.maze)
