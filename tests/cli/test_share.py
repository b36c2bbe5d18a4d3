def test_a_code_works_wherever_a_maze_does(run, tmp_path):
    (code,) = run("share", "skull").out.splitlines()
    assert run("solve", code, "--json").out == run("solve", "skull", "--json").out
    assert run("export", code, "-o", "-").out == run("export", "skull", "-o", "-").out
    (tmp_path / "from a friend.txt").write_text(code)
    assert run("share", tmp_path / "from a friend.txt").out == code + "\n"


def test_a_faulty_level_gets_no_code(run, tmp_path):
    (tmp_path / "level.txt").write_text("gems: 9,9\nS.E")
    done = run("share", tmp_path / "level.txt")
    assert (done.status, done.out) == (2, "") and "gems" in done.err
