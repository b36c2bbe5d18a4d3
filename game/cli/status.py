"""Exit statuses, which users' scripts rely on."""

DONE = 0
NO_SOLUTION = 1
WRONG_ANSWER = 1
BAD_INPUT = 2
GAVE_UP = 3
UNCLEAR = 3
OUR_FAULT = 70  # not Python's 1, which a script would take for "no solution"
INTERRUPTED = 130  # what a shell reports after Ctrl-C
CLOSED_PIPE = 141  # and after a write to a pipe with no reader
