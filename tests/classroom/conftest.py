import os
import sys
import textwrap
import time
from pathlib import Path

import pytest


@pytest.fixture
def solver_file(tmp_path):
    def write(source, name="mine.py"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
        return path

    return write


class Pids:
    """Processes of a test's own that note their ids in a folder, then never end."""

    def __init__(self, folder):
        self.folder = folder
        self.note = f"import os; open(os.path.join({str(folder)!r}, str(os.getpid())), 'w').close()"

    def wait_for(self, count):
        assert eventually(lambda: len(list(self.folder.iterdir())) >= count)

    def all_end(self):
        pids = [int(path.name) for path in self.folder.iterdir()]
        return bool(pids) and eventually(lambda: not any(map(is_running, pids)))


def eventually(is_true):
    deadline = time.monotonic() + 30
    while not is_true() and time.monotonic() < deadline:
        time.sleep(0.01)
    return is_true()


def is_running(pid):
    try:
        os.kill(pid, 0)
        return sys.platform != "linux" or ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.fixture
def pids(tmp_path):
    if sys.platform == "win32":
        pytest.skip("signal 0 doesn't ask after a process there")
    (tmp_path / "pids").mkdir()
    return Pids(tmp_path / "pids")
