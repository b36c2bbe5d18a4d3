"""Start Mazerace from a checkout. This is the same command as the installed `mazerace`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (macOS comes with 3.9, which can't read game/)
        sys.stderr.write(
            "mazerace: it needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". "
            "Install a newer one from python.org, delete .venv, and set it up again.\n"
        )
        raise SystemExit(2)

    from game.cli import main

    raise SystemExit(main())
