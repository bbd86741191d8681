"""Keeping the native module usable in a child process."""

import contextlib

import numpy as np

from mazeway._errors import MazeError
from mazeway._maze import Maze


def initialise_lazy_values() -> None:
    """Uses each kind of conversion once, before any user's thread can.

    PyO3 and its NumPy bindings make some values on first use, under a lock and without the GIL. A
    `fork` from another thread at that moment would leave the lock held in the child for ever.
    """
    maze = Maze(walls=np.zeros((1, 3), bool), start=(0, 0), goals=(0, 1))
    for route in maze.routes(blocked=np.array([[0, 2]])):
        route.cells()
        maze.check(route)
    maze.distances()
    maze.analyze()
    maze.count()
    with contextlib.suppress(MazeError):
        maze.solve(roll=True, steps=1)
