import itertools

from game.machine import BATCH, CHORE, Job, State, Task, result_of, run_jobs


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
    assert (task.steps, task.state) == (2, State.RUNNING)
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
