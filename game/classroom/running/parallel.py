"""Sharing work among the machine's cores, in processes that never outlive us."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 61  # as many as Windows can wait for


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], cores: int
) -> Generator[Result, None, None]:
    """Like `map`: the results come in the items' order. Close it to stop the workers at once."""
    workers = min(cores, len(items), _MOST_WORKERS)
    if workers <= 1:
        yield from map(work, items)
        return
    spawn = multiprocessing.get_context("spawn")
    their_end, our_end = spawn.Pipe(duplex=False)
    with (
        their_end,
        our_end,
        ProcessPoolExecutor(workers, spawn, _start_worker, (their_end,)) as pool,
    ):
        try:
            # Not pool.map: it cancels what is left, and the pool then trips over that as it ends.
            for future in [pool.submit(work, item) for item in items]:
                yield future.result()
        except BaseException:
            our_end.close()
            raise


def _start_worker(their_end: Any) -> None:
    """A worker ends when the other end of this pipe closes, as it does if we are killed."""

    def follow() -> None:
        wait([their_end])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to handle
    threading.Thread(target=follow, daemon=True).start()
