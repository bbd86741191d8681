r"""Canonical routes through grid mazes: the cheapest, and of those the first in the order dlru.

>>> import mazeway
>>> maze = mazeway.Maze(walls=[[0, 0, 1], [0, 0, 0], [1, 0, 0]])
>>> route = maze.solve((0, 0), (2, 2))
>>> str(route), route.cost, route.cells().shape
('drdr', 4, (5, 2))

A cell is (row, col), counted from 0 at the top left. No route is None, and bad input raises
MazeError. `help(mazeway.Maze)` lists the rules: rolling, diagonals, exact length and tie orders.
"""

from mazeway import _native, _pickles  # noqa: F401 (it names what pickles call)
from mazeway._errors import MazeError
from mazeway._maze import Maze
from mazeway._native import Picture, Route
from mazeway._options import Rules
from mazeway._results import Analysis, Check
from mazeway._sources import generate, parse, read
from mazeway._stack import Stack, generate_stack, solve_stack

__version__: str = _native.VERSION
__all__ = [
    "Analysis",
    "Check",
    "Maze",
    "MazeError",
    "Picture",
    "Route",
    "Rules",
    "Stack",
    "generate",
    "generate_stack",
    "parse",
    "read",
    "solve_stack",
]

# Pickles and tracebacks then use the public names, which leaves the private modules free to move.
_classes = (Analysis, Check, Maze, MazeError, Stack)
for _public in (*_classes, generate, generate_stack, parse, read, solve_stack):
    _public.__module__ = __name__
