import csv
import re
import zlib
from pathlib import Path

import pytest
from PIL import Image

from game.formats import load
from game.maze import Tile


def key_in(folder):
    with (folder / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pages_in(path):
    return int(re.search(rb"/Count (\d+)", path.read_bytes())[1])


def first_picture(path):
    pdf = path.read_bytes()
    found = re.search(rb"/Width (\d+) /Height (\d+).*?/Length (\d+) >>\nstream\n", pdf)
    width, height, length = map(int, found.groups())
    return Image.frombytes("L", (width, height), zlib.decompress(pdf[found.end() :][:length]))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def make(run, tmp_path):
    return lambda words, folder="set": run("worksheets", *words.split(), "-o", tmp_path / folder)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "set"


def test_thirty_small_mazes_all_differ_and_take_a_page_each(make, folder):
    done = make("30 7 7 --solver bfs --seed 1")
    assert done.status == 0
    assert len({load(str(path)).maze.tiles.tobytes() for path in folder.glob("*.txt")}) == 30
    assert pages_in(folder / "sheets.pdf") == pages_in(folder / "answers.pdf") == 30


@pytest.mark.parametrize(
    "words",
    [
        "9 9 --solver astar:weight=2 --mud 0.3 --ends random",
        "7 7 --solver dfs --layers 2",
        "9 9 --solver jps --diagonal --generator scatter",
        "--puzzle keys --difficulty easy --solver astar",
        "15 15 --solver greedy --outline diamond --steps 5",
    ],
)
def test_the_key_is_what_solve_finds_in_each_file(make, run, folder, words):
    assert make(f"2 {words} --seed 3").status == 0
    rows = key_in(folder)
    assert len({row["order"] for row in rows}) == 2
    for row in rows:
        found = run("solve", folder / row["file"], "--solver", row["solver"], "--trace", "--json")
        cells = [f"({','.join(map(str, cell))})" for cell in found.json["order"]]
        assert row["order"].split() == cells
        assert (int(row["steps"]), float(row["cost"])) == (len(cells), found.json["cost"])


def test_searches_are_of_about_one_length_and_a_larger_set_begins_alike(make, tmp_path):
    for count in (3, 5):
        make(f"{count} 9 9 --solver astar --ends random --steps 1 --seed 2", str(count))
    few, more = key_in(tmp_path / "3"), key_in(tmp_path / "5")
    assert few == more[:3]
    steps = [int(row["steps"]) for row in more]
    assert max(steps) <= 1.5 * min(steps)


def test_a_booklet_has_its_answers_at_the_back_four_to_a_page(make, folder):
    done = make("5 11 11 --seed 1")
    assert "answers from page 6" in done.out
    assert (pages_in(folder / "sheets.pdf"), pages_in(folder / "answers.pdf")) == (7, 2)
    assert [row["order"] for row in key_in(folder)] == [""] * 5


def test_the_outside_of_a_shape_takes_no_ink(make, folder):
    make("1 31 31 --outline diamond --seed 1")
    assert (load(str(folder / "sheet-01.txt")).maze.tiles == Tile.WALL).mean() > 0.6
    picture = first_picture(folder / "sheets.pdf")
    assert sum(picture.histogram()[:128]) < 0.12 * picture.width * picture.height


def test_a_seed_gives_the_same_files_and_a_new_one_is_told(make, tmp_path):
    seed = re.search(r"--seed (\d+)", make("2 7 7 --solver dfs", "a").err)[1]
    make(f"2 7 7 --solver dfs --seed {seed}", "deeper/b")
    assert contents(tmp_path / "a") == contents(tmp_path / "deeper/b")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("2 5 5 --density 0", "only 1 different maze, not 2"),
        ("0 7 7", "from 1 to 1,000"),
        ("2 99 99 --solver bfs", "too small to write in"),
        ("2 7 7 --layers 999999999999 --solver bfs", "limit"),
        ("2 4001 4001", "too fine to print"),
        ("2 9 9 --solver jps", "--diagonal"),
        ("2 31 31 --solver iddfs", "more than 2,000 steps"),
        ("2 9 9 --solver examples/my_solver.py", "built-in solver"),
        ("2 --puzzle ice --diagonal", "four moves"),
        ("2 9 9 --steps 4", "--steps goes with --solver"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(make, folder, words, cause):
    done = make(f"{words} --seed 1")
    assert (done.status, cause in done.err, folder.exists()) == (2, True, False)


def test_a_set_replaces_an_earlier_one_but_for_what_was_edited(make, folder):
    make("3 9 9 --diagonal --seed 1")
    edited = folder / "sheet-03.txt"
    edited.write_bytes(b"title: Mine\n" + edited.read_bytes())
    assert make("1 9 9 --seed 2").status == 0
    assert sorted(path.name for path in folder.glob("*.txt")) == ["sheet-01.txt", "sheet-03.txt"]


@pytest.mark.parametrize(
    ("name", "mine"),
    [
        ("answers.pdf", b"%PDF-1.7\n%my own\n"),
        ("answers.csv", b"sheet,seed,file,solver,steps,moves,cost,order,route,student\r\n"),
        ("sheet-01.txt", b"S.E\n"),
    ],
)
def test_a_teachers_own_file_is_kept_unless_forced(make, folder, name, mine):
    folder.mkdir()
    (folder / name).write_bytes(mine)
    done = make("1 7 7")
    assert (done.status, "--force" in done.err, contents(folder)) == (2, True, {name: mine})
    assert make("1 7 7 --force").status == 0
    assert (folder / name).read_bytes() != mine


def test_a_file_is_no_folder(make, folder):
    folder.write_text("notes")
    assert "is a file" in make("1 7 7", "set/inner").err


def test_every_setting_in_the_docs_makes_a_sheet(make):
    page = (Path(__file__).parents[2] / "docs/worksheets.md").read_text(encoding="utf-8")
    settings = re.findall(r"\| `(\d+ \d+ --.*)` \|", page)
    assert len(settings) > 5
    assert [words for words in settings if make(f"1 {words} --seed 1").status] == []
