import sys

from game.cli.progress import ProgressLine


def report_at(seconds):
    """Count one maze at each of these times."""
    now = [0.0]
    with ProgressLine("Racing", "mazes", clock=lambda: now[0]) as progress:
        for done, now[0] in enumerate(seconds, 1):
            progress.show(done, 4)


def test_short_work_shows_nothing(capsys):
    report_at([0.1, 0.2, 0.3])
    assert capsys.readouterr() == ("", "")


def test_a_log_gets_a_line_now_and_then(capsys):
    report_at([1, 3, 4, 9])
    assert capsys.readouterr().err.splitlines() == [
        "Racing: [##########..........] 2 of 4 mazes",
        "Racing: [####################] 4 of 4 mazes",
    ]


def test_a_terminal_gets_one_line_that_is_wiped_with_any_echo_of_ctrl_c(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    report_at([1])
    line = "Racing: [#####...............] 1 of 4 mazes"
    assert capsys.readouterr().err == f"\r{line}\r{' ' * len(line + '^C')}\r"
