"""Mazes as pictures, in and out."""

from textwrap import dedent

from game.formats import read, write


def maze_of(picture):
    return read(dedent(picture)).maze


def assert_shows(maze, picture):
    assert write(maze).strip() == dedent(picture).strip()
