"""The window: its loop, input and widgets, and a module or package for each screen."""

from .. import draw
