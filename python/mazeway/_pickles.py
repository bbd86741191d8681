"""What pickles call in order to open. Stored pickles name these, so they can never move.

The first byte of the stored form is its format version.
"""

from mazeway import _native
from mazeway._maze import Maze


def maze(stored: bytes, notes: tuple[str, ...], kind: type[Maze] = Maze) -> Maze:
    return kind._wrap(_native.Maze.restore(stored), notes)


def route(stored: bytes) -> _native.Route:
    return _native.Route._restore(stored)
