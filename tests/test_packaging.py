"""Installed away from the checkout, the command runs and finds its levels and assets.

Each install makes a new environment and needs the package index, so they run only when
MAZERACE_TEST_INSTALL is set, as it is in CI.
"""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from PIL import Image

from game import __version__
from game.formats import levels

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.skipif(
    not os.environ.get("MAZERACE_TEST_INSTALL"), reason="set MAZERACE_TEST_INSTALL=1 to run it"
)


def output_of(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    """Built by way of the source archive, so that this lacks nothing either."""
    output_of(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"git+{ROOT.as_uri()}"


def files_in(folder):
    return {file.relative_to(folder) for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_runs_from_any_folder(source, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    output_of(scripts / "pip", "install", "-q", "--no-compile", source(tmp_path), cwd=tmp_path)

    def mazerace(*words):
        return output_of(scripts / "mazerace", *words, cwd=tmp_path)

    assert mazerace("--version") == f"mazerace {__version__}\n"
    names = [level["name"] for level in json.loads(mazerace("levels", "--json"))]
    assert names == [level.name for level in levels()]
    assert json.loads(mazerace("maze4", "--json"))["moves"] == 16

    mazerace("compare", "maze4", "--record", "race.gif")  # it takes the fonts and the sprites
    with Image.open(tmp_path / "race.gif") as film:
        assert film.n_frames > 10

    (tmp_path / "game.py").write_text("raise SystemExit('this is the file of a course')")
    script = "import mazerace; print(mazerace.solve(mazerace.load('maze4'), 'astar').moves)"
    assert output_of(scripts / "python", "-c", script, cwd=tmp_path) == "14\n"
    assert not list((tmp_path / "venv").glob("**/site-packages/game"))
    solver = shutil.copy(ROOT / "examples" / "my_solver.py", tmp_path)
    (tmp_path / "gem.txt").write_text("gems: 0,0\n.SE\n")
    assert json.loads(mazerace("gem.txt", "--solver", solver, "--json"))["run"] == "WEE"

    script = "from mazerace.storage.folders import ASSETS; print(ASSETS)"
    assets = Path(output_of(scripts / "python", "-c", script, cwd=tmp_path).strip())
    assert assets.is_relative_to(tmp_path / "venv")
    assert files_in(assets) == files_in(ROOT / "assets")
