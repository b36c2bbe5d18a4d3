"""The time to find each level's par: `python benchmarks/par.py CHECKOUT FILE...`.

It imports the game from that checkout, so that two releases can be compared.
"""

import json
import sys
import time

_RUNS = 25


def main(checkout: str, *files: str) -> None:
    sys.path.insert(0, checkout)
    from game.formats import load
    from game.machine import finish, result_of
    from game.play.campaign import prepare_stage  # type: ignore[attr-defined]

    report = {}
    for file in files:
        times = []
        for _ in range(_RUNS):
            stage = result_of(prepare_stage(load(file).maze))
            began = time.process_time()
            finish(stage.finding_par)
            times.append(time.process_time() - began)
        report[file] = {"par": stage.par and stage.par.ticks, "seconds": min(times)}
    print(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])
