import csv
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from game.classroom.spreadsheet import csv_text

QUEUE = Path(__file__).parents[1] / "classroom" / "students" / "queue.c"
GRADE = ("grade", "class", "--run", "./maze {} sized +", "--sample", "sample.txt")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sample.txt").write_text("3\nS.#\n...\n#.E\n")


def submit(name, source):
    Path("class", name).mkdir(parents=True)
    Path("class", name, "maze.c").write_text(source)


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no cc")
def test_a_class_is_built_and_marked_in_copies(run):
    submit("Zoë/unzipped/src", QUEUE.read_text())
    submit("=1+1", QUEUE.read_text().replace("side < 4", "side < 3"))
    submit("broken", "int main( {")
    submit("finnish", 'int puts(const char *); int main(void) { puts("Ei reittiä"); }')
    Path("class/late.zip").touch()
    before = sorted(Path("class").rglob("*"))
    outcome = run(*GRADE, "--build", "cc -w *.c -o maze", "--csv", "marks.csv", "--cores", 2)
    assert "4 submissions: 1 right, 1 wrong, 2 unclear" in outcome.out
    assert "Not marked: late.zip." in outcome.err
    assert sorted(Path("class").rglob("*")) == before
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfsubmission,")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        wrong, broken, finnish, right = csv.DictReader(file)
    assert (wrong["submission"], wrong["fault"]) == ("'=1+1", "missed-solution")
    assert 0 < int(wrong["passed"]) < int(right["passed"]) == int(right["trials"])
    assert broken["reason"].startswith("it did not build: maze.c")
    assert "Ei reittiä" in finnish["reason"]
    assert "A right answer" in Path("marks-reports", "=1+1.txt").read_text(encoding="utf-8")


def test_only_earlier_marks_are_replaced(run):
    submit("absent", "")
    words = (
        "grade",
        "class",
        "--run",
        f"{shlex.quote(sys.executable)}-absent {{}}",
        "--format",
        "x",
    )
    for _ in range(2):
        (row,) = run(*words, "--csv", "class/marks.csv", "--json").json["submissions"]
        assert (row["verdict"], row["fault"]) == ("unclear", "not-run")
    Path("own.csv").write_text("name,mark\n")
    for name, cause in (("own.csv", "--force"), ("class/absent/a.csv", "inside a submission")):
        refused = run(*words, "--csv", name)
        assert refused.status == 2 and cause in refused.err


def test_a_students_text_stays_text():
    row = ["=A1", " @x", 'said "a;=1"\x1b\n', -1]
    assert csv_text("abcd", [row]).splitlines()[1] == '\'=A1,\' @x,"said ""a;\'=1""\ufffd ",-1'
