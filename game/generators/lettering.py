"""Block capitals for `--outline text:WORD`. They are drawn here, in whole numbers, because a font
comes out differently on each machine and a seed has to keep its maze."""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from ..maze import Mask, MazeError

LONGEST_WORD = 24
_LEAST_HEIGHT, _LEAST_WIDTH = 5, 3  # of a letter, in rooms

# A letter is a few strokes. A stroke is a chain of points, each a column from 0 to 4 and a row
# from 0 to 6.
_RING = "10 30 41 45 36 16 05 01 10"
_STROKES = {
    "A": "06 01 10 30 41 46, 03 43",
    "B": "03 33 44 45 36 06 00 30 41 42 33",
    "C": "41 30 10 01 05 16 36 45",
    "D": "00 20 42 44 26 06 00",
    "E": "40 00 06 46, 03 33",
    "F": "40 00 06, 03 33",
    "G": "40 10 01 05 16 46 43 23",
    "H": "00 06, 40 46, 03 43",
    "I": "00 40, 20 26, 06 46",
    "J": "20 40 45 36 16 05 04",
    "K": "00 06, 03 13 40, 13 46",
    "L": "00 06 46",
    "M": "06 00 23 40 46",
    "N": "06 00 46 40",
    "O": _RING,
    "P": "06 00 30 41 42 33 03",
    "Q": "10 30 41 44 26 16 05 01 10, 24 46",
    "R": "06 00 30 41 42 33 03, 23 45 46",
    "S": "40 10 01 02 13 33 44 45 36 06",
    "T": "00 40, 20 26",
    "U": "00 05 16 36 45 40",
    "V": "00 03 26 43 40",
    "W": "00 06 23 46 40",
    "X": "00 01 45 46, 40 41 05 06",
    "Y": "00 01 23 41 40, 23 26",
    "Z": "00 40 41 05 06 46",
    "0": _RING,
    "1": "01 20 26, 06 46",
    "2": "01 10 30 41 42 05 06 46",
    "3": "00 30 41 42 33 44 45 36 06, 13 33",
    "4": "00 04 44, 40 46",
    "5": "40 00 03 33 44 45 36 06",
    "6": "30 10 01 05 16 36 45 44 33 03",
    "7": "00 40 41 15 16",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
    "9": "16 36 45 41 30 10 01 02 13 43",
    "!": "20 23, 26 26",
    "?": "01 10 30 41 42 23, 26 26",
    "+": "03 43, 21 25",
    "-": "03 43",
    " ": "",
}


def spelled(word: str) -> str:
    """The word as it will be drawn: in capitals, without accents, and with single spaces."""
    if len(word) > 4 * LONGEST_WORD or len(word := " ".join(word.split())) > LONGEST_WORD:
        raise MazeError(f"an outline's text is past the limit of {LONGEST_WORD} letters")
    taken_apart = unicodedata.normalize("NFD", word.upper())
    letters = [letter for letter in taken_apart if not unicodedata.combining(letter)]
    if not letters:
        raise MazeError("give the outline's word after the colon, as in text:MAZE")
    if unknown := [letter for letter in letters if letter not in _STROKES]:
        raise MazeError(f"an outline can't draw {unknown[0]!r}: use A to Z, digits and ! ? + -")
    return "".join(letters)


def least_rooms(word: str) -> tuple[int, int]:
    """The rows and columns of rooms in which the word can still be read."""
    return _LEAST_HEIGHT, (_LEAST_WIDTH + 1) * len(word) - 1


def lettered(word: str, rows: int, cols: int) -> Mask:
    """The word, as large as it fits in so many rooms. Its letters don't touch."""
    pitch = min((cols + 1) // len(word), rows + 1)
    gap = 1 + pitch // 7
    width = pitch - gap
    height = min(rows, 2 * width)
    pen = max(1, min((width + 1) * 2 // 7, (height + 1) // 4))
    mask = np.zeros((height, pitch * len(word) - gap), np.bool_)
    for number, letter in enumerate(word):
        nib = min(pen, (width + 2) // 5) if letter in "MNW" else pen  # or they would fill in
        for row, col in _pen_places(letter, height - nib, width - nib):
            left = number * pitch + col
            mask[row : row + nib, left : left + nib] = True
    return mask


def _pen_places(letter: str, height: int, width: int) -> Iterator[tuple[int, int]]:
    """The pen moves a row or a column at a time, so that even the thinnest stroke is unbroken."""
    for stroke in _STROKES[letter].split(","):
        points = [
            ((int(y) * height + 3) // 6, (int(x) * width + 2) // 4)
            for x, y in map(tuple, stroke.split())
        ]
        for (top, left), (bottom, right) in pairwise(points):
            down, across = abs(bottom - top), abs(right - left)
            for step in range(down + across + 1):
                rows = (2 * step * down + down + across) // (2 * (down + across) or 1)
                row = top + rows if bottom > top else top - rows
                yield row, left + (step - rows) if right > left else left - (step - rows)
