"""What pickles call in order to open. Stored pickles name these, so they can never move.

The first byte of the stored form is its format version.
"""

from mazeway import _maze, _native

maze = _maze.restore
maze.__module__, maze.__qualname__ = __name__, "maze"


def route(stored: bytes) -> _native.Route:
    return _native.Route._restore(stored)
