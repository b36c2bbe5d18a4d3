import itertools
from dataclasses import replace

import pytest

from game.machine import BATCH, CHORE, Job, Status, Task, finish, result_of, run_jobs
from game.search import SOLVERS, Search
from tests.search.helpers import room


def counting(steps):
    yield CHORE
    for _ in range(steps):
        yield None
    return "counted"


def test_chores_are_no_steps_and_end_the_batch():
    task = Task(counting(3))
    task.advance(2)
    assert task.steps == 0
    task.advance(2)
    assert (task.steps, task.status) == (2, Status.RUNNING)
    assert result_of(counting(3)) == "counted"


def test_the_scheduler_stops_when_the_budget_is_spent_and_starves_nobody():
    tasks = [Task(counting(10**9)), Task(counting(10**9))]
    assert run_jobs(map(Job, tasks), budget=3, clock=itertools.count().__next__)
    assert [task.steps for task in tasks] == [2 * BATCH] * 2


def test_a_job_goes_no_further_than_asked():
    task = Task(counting(1000))
    run_jobs([Job(task, until=7)], budget=1, clock=lambda: 0)
    assert task.steps == 7
    assert not run_jobs([Job(task, until=7)], budget=1)


def test_a_machine_that_has_raised_is_over_and_has_no_result():
    def body():
        yield None
        raise ValueError("broken")

    task = Task(body())
    with pytest.raises(ValueError, match="broken"):
        finish(task)
    assert finish(task).status is Status.GAVE_UP
    with pytest.raises(ValueError, match="broken"):
        assert task.result


def test_a_search_that_has_raised_or_been_closed_is_over():
    broken = Search(room(2, 2), replace(SOLVERS["bfs"], algorithm=lambda *_: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        finish(broken)
    closed = Search(room(2, 2), SOLVERS["bfs"])
    closed.close()
    assert finish(broken).status is finish(closed).status is Status.GAVE_UP
