"""Run the benchmarks, and print a Markdown table of each figure beside its target."""

import argparse
import platform
import tempfile
from pathlib import Path

from benchmarks import core, window
from benchmarks.measure import Bench

PARTS = {
    "solve": core.solve,
    "jumps": core.jumps,
    "par": core.par,
    "generate": core.generate,
    "scaling": core.scaling,
    "start": window.start,
    "frames": window.frames,
    "views": window.views,
    "idle": window.idle,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--runs", type=int, default=3, help="runs behind each median (3)")
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="an earlier release, for par"
    )
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| work | measured | ratio | target | met |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.runs, args.against)
        for name in args.parts or PARTS:
            for row in PARTS[name](bench):
                print(row, flush=True)


if __name__ == "__main__":
    main()
