"""Start Mazerace from a checkout. This is the same command as the installed `mazerace`."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
