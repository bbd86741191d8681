"""The maze, and the questions that one can ask of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from mazeway import _arrays, _cells, _docs, _native
from mazeway._errors import MazeError, reports_memory
from mazeway._native import Picture, Route
from mazeway._options import Rules
from mazeway._results import Analysis, Check

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

    from mazeway._types import Cell, CellLike, CellsLike


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    """Writing to a copy would silently leave the maze as it was."""
    array.flags.writeable = False
    return array


@_docs.lists(Rules)
class Maze:
    """A grid of walls and floor, perhaps with terrain and with a marked start and goals.

    Give one of three arrays, which is copied:

        walls: True or non-zero is a wall.
        costs: What entering each cell costs, from 1 to 65535; 0 or inf is a wall.
        tiles: Symbols or numbers, which `legend` gives their kinds as `tiles=` does for `parse`.

    A `goal` is one cell or a sequence of cells. Ends that are left out are the marks, and without
    any marks the two openings in the border, or else the corners. Every question takes the rules
    as keywords.

    Searches release the GIL, and many threads may share a maze. One that is asked often prepares
    itself for quicker answers, which are always the same ones.

    >>> maze = mazeway.Maze(costs=[[1, 9, 1], [1, 2, 1]], start=(0, 0), goals=(0, 2))
    >>> maze.solve()
    <Route 'd r*2 u' from (0, 0) to (0, 2), cost 5>
    """

    __slots__ = ("__weakref__", "_inner", "_notes")
    _inner: _native.Maze
    _notes: tuple[str, ...]

    def __init__(
        self,
        *,
        walls: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        tiles: ArrayLike | None = None,
        legend: Mapping[Any, str | int] | None = None,
        start: CellLike | None = None,
        goals: CellsLike | None = None,
    ) -> None:
        if legend is not None and tiles is None:
            raise MazeError("legend= says what the values of tiles= are: give both")
        match [array is not None for array in (walls, costs, tiles)].count(True):
            case 1 if walls is not None:
                self._inner = _native.Maze.from_walls(_arrays.walls(walls))
            case 1 if costs is not None:
                self._inner = _native.Maze.from_costs(_arrays.costs(costs))
            case 1 if tiles is not None:
                self._inner, _ = _native.Maze.read(_arrays.tile_text(tiles), {"tiles": legend})
            case _:
                raise MazeError(
                    "give either walls= or costs= or tiles=; among costs, 0 or inf is a wall"
                )
        self._notes = ()
        if start is not None or goals is not None:
            first = self.start if start is None else _cells.one(start, "start")
            last = self.goals if goals is None else _cells.several(goals, "goals")
            self._inner.set_marks((first, last))

    @classmethod
    def _wrap(cls, native: _native.Maze, notes: tuple[str, ...]) -> Maze:
        maze = cls.__new__(cls)
        maze._inner, maze._notes = native, notes
        return maze

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns."""
        return self._inner.shape()

    @property
    @reports_memory
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy, True for each cell that is a wall. See also `thin_walls`."""
        return _read_only(self._inner.costs() == 0)

    @property
    def costs(self) -> NDArray[np.uint16]:
        """A read-only copy of what entering each cell costs: 0 for a wall, 1 for plain floor."""
        return _read_only(self._inner.costs())

    @property
    def thin_walls(self) -> NDArray[np.bool_]:
        """A read-only copy of shape (rows, cols, 4): is there a wall on the d, l, r and u side?"""
        return _read_only(self._inner.thin_walls().view(np.bool_))

    @property
    def start(self) -> Cell | None:
        """The marked start, if there is one."""
        return self._inner.start()

    @property
    def goals(self) -> list[Cell]:
        """The marked goals, in reading order."""
        return self._inner.goals()

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed in making the maze, such as the size of a picture's cells."""
        return self._notes

    @property
    def auto_prepare(self) -> bool:
        """Whether `solve` and `solve_many` may `prepare` once that pays. It is on at first.

        Set it to False if no query may take longer than its search. Pickles do not keep it.
        """
        return self._inner.auto_prepare()

    @auto_prepare.setter
    def auto_prepare(self, is_on: bool) -> None:
        self._inner.set_auto_prepare(bool(is_on))

    def prepare(self, **rules: Unpack[Rules]) -> None:
        """Works out now what makes many queries under these rules quicker, until a wall changes.

        >>> maze = mazeway.parse("S.#\\n..G")
        >>> maze.prepare(diagonal="no-wall")
        >>> str(maze.solve(diagonal="no-wall"))
        '3r'
        """
        self._inner.prepare(rules)

    def set_wall(self, cell: CellLike, wall: bool) -> None:
        """Makes a cell a wall or floor, in constant time.

        >>> maze = mazeway.parse("S.G")
        >>> maze.set_wall((0, 1), True)
        >>> maze.solve() is None
        True
        """
        self._inner.set_wall(_cells.one(cell, "cell"), bool(wall))

    def set_cost(self, cell: CellLike, cost: float) -> None:
        """Sets what entering a cell costs; 0 or inf makes it a wall.

        >>> maze = mazeway.parse("S.G")
        >>> maze.set_cost((0, 1), 7)
        >>> maze.solve().cost
        8
        """
        self._inner.set_cost(_cells.one(cell, "cell"), _arrays.cost(cost))

    def set_tile(self, cell: CellLike, kind: str | int) -> None:
        """Makes a cell a tile, or 'wall', 'floor' or floor with a cost.

        The kinds are those of a legend. Say which portals, keys and doors belong together as in
        'portal-T', 'key-a' and 'door-a'.

        >>> maze = mazeway.parse(".S.G")
        >>> maze.set_tile((0, 0), "coin")
        >>> str(maze.solve())
        'lrrr'
        """
        if kind in ("wall", "floor"):
            self.set_cost(cell, kind == "floor")
        elif isinstance(kind, str):
            self._inner.set_tile(_cells.one(cell, "cell"), kind)
        else:
            self.set_cost(cell, kind)

    def tile(self, cell: CellLike) -> str | None:
        """The kind of the tile at a cell, as `set_tile` takes it, or None.

        >>> mazeway.parse("S.aAG", tiles={"a": "key"}).tile((0, 3))
        'door-a'
        """
        return self._inner.tile(_cells.one(cell, "cell"))

    def set_thin_wall(self, cell: CellLike, side: str, wall: bool) -> None:
        """Puts a wall on the 'd', 'l', 'r' or 'u' side of a cell, or takes it away.

        >>> maze = mazeway.parse("S.G")
        >>> maze.set_thin_wall((0, 1), "r", True)
        >>> print(maze)
        +---+---+---+
        | S     | G |
        +---+---+---+
        """
        self._inner.set_thin_wall(_cells.one(cell, "cell"), side, bool(wall))

    def solve(
        self, start: CellLike | None = None, goal: CellsLike | None = None, **rules: Unpack[Rules]
    ) -> Route | None:
        """The canonical route to a cheapest goal, or None. `Maze` lists the rules.

        >>> maze = mazeway.Maze(walls=np.zeros((3, 4)))
        >>> str(maze.solve((0, 0), (2, 3))), str(maze.solve((0, 0), (2, 3), roll=True))
        ('ddrrr', 'dr')
        """
        return self._inner.solve(_cells.ends(start, goal), rules)

    def solve_many(
        self,
        starts: CellsLike,
        goals: CellsLike,
        *,
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> list[Route | None]:
        """`solve` for each start and its goal, on all cores. Ctrl-C stops it.

        `starts` and `goals` are each n cells, or one cell for all.

        >>> maze = mazeway.Maze(walls=np.zeros((3, 4)))
        >>> [str(route) for route in maze.solve_many([(0, 0), (2, 3)], (1, 1))]
        ['dr', 'llu']
        """
        queries = _cells.queries(starts, goals)
        return _native.solve_many(self._inner, queries, _cells.threads(threads), rules)

    def distances(self, starts: CellsLike | None = None, **rules: Unpack[Rules]) -> NDArray[Any]:
        """The least cost from the nearest start to every cell, and -1 where there is no route.

        The array is int64, or float64 if diagonals cost √2. A ball reaches the cells where it can
        come to rest.

        >>> mazeway.Maze(walls=[[0, 1, 0], [0, 0, 0]]).distances((0, 0))
        array([[ 0, -1,  4],
               [ 1,  2,  3]])
        """
        return self._inner.distances(_cells.at_least_one(starts, "starts"), rules)

    def count(
        self, start: CellLike | None = None, goal: CellsLike | None = None, **rules: Unpack[Rules]
    ) -> int:
        """Exactly how many routes cost least.

        >>> mazeway.Maze(walls=np.zeros((51, 51))).count((0, 0), (50, 50))
        100891344545564193334812497256
        """
        return self._inner.count(_cells.ends(start, goal), rules)

    def routes(
        self, start: CellLike | None = None, goal: CellsLike | None = None, **rules: Unpack[Rules]
    ) -> Iterator[Route]:
        """The routes that cost least, in tie order. They are made on demand, as they may be many.

        >>> [str(route) for route in mazeway.Maze(walls=np.zeros((2, 3))).routes((0, 0), (1, 2))]
        ['drr', 'rdr', 'rrd']
        """
        return self._inner.routes(_cells.ends(start, goal), rules)

    def check(
        self,
        route: Route | str | None,
        start: CellLike | None = None,
        goal: CellsLike | None = None,
        **rules: Unpack[Rules],
    ) -> Check:
        """Replays a route, plain or compact, and says how good it is. None claims there is none.

        >>> mazeway.parse("S.G").check("rd")
        Check(verdict='invalid', reason='move 2 (d) from 0,1 hits the edge of the grid')
        """
        if not isinstance(route, Route | str | None):
            raise MazeError("the route must be a Route, or a string of moves such as 'ddrr'")
        text = route.compact() if isinstance(route, Route) else route
        question = ("impossible" if text is None else text, _cells.ends(start, goal), rules)
        verdict, reason, _, played_from = self._inner.check(*question)
        if isinstance(route, Route) and route.start != played_from:
            raise MazeError(
                f"the route starts at {route.start} but the question at {played_from}: give its "
                "start and goal, or give str(route) to play its moves from elsewhere"
            )
        return Check(verdict, reason, question)

    @reports_memory
    def analyze(
        self, start: CellLike | None = None, goal: CellsLike | None = None, **rules: Unpack[Rules]
    ) -> Analysis:
        """What a level designer wants to know: is it solvable, in how many ways, and is it fair?

        >>> mazeway.read("examples/traps.txt").analyze(roll=True).traps
        ((0, 3), (0, 6), (4, 3))
        """
        routes, count, reachable, traps, ends = self._inner.analyze(_cells.ends(start, goal), rules)
        return Analysis(routes[0], count, reachable, tuple(traps), ends, routes[1])

    @reports_memory
    def draw(self, result: Route | Check | Analysis | None = None) -> Picture:
        """The maze with its marks, or with what `solve`, `check` or `analyze` returned.

        A route or an analysis that does not fit this maze is refused.

        >>> maze = mazeway.parse("S..G")
        >>> print(maze.draw(maze.solve()))
        S→ → →G
        """
        match result:
            case None:
                return self._inner.draw_marks()
            case Route():
                return self._inner.draw((result.start, [result.goal]), result, [])
            case Check():
                return self._inner.check(*result._question)[2]
            case Analysis():
                return self._inner.draw(result._ends, result.route, list(result.traps))
        raise TypeError("draw takes a Route, a Check or an Analysis; see also draw_distances")

    def draw_distances(self, starts: CellsLike | None = None, **rules: Unpack[Rules]) -> Picture:
        """A heat map of `distances`, for a notebook or a file.

        >>> mazeway.parse("S..G").draw_distances()
        <Picture of a 1×4 maze>
        """
        return self._inner.draw_distances(_cells.at_least_one(starts, "starts"), rules)

    def __eq__(self, other: object) -> bool:
        return self._inner.equals(other._inner) if isinstance(other, Maze) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        subclass = () if type(self) is Maze else (type(self),)
        arguments = (self._inner.store(), self._notes, *subclass)
        return restore, arguments, getattr(self, "__dict__", None)

    @reports_memory
    def __str__(self) -> str:
        return self._inner.text().removesuffix("\n")

    def __repr__(self) -> str:
        (rows, cols), start, goals = self.shape, self.start, self.goals
        has_terrain, has_thin_walls, has_tiles = self._inner.kind()
        parts = [
            f"{rows}×{cols}",
            has_terrain and "with terrain",
            has_thin_walls and "with thin walls",
            has_tiles and "with tiles",
            start and f"from {start}",
            goals and f"to {goals[0] if len(goals) == 1 else f'{len(goals)} goals'}",
        ]
        return f"<Maze {' '.join(str(part) for part in parts if part)}>"

    def _repr_svg_(self) -> str | None:
        return self.draw()._repr_svg_()

    def _repr_png_(self) -> bytes | None:
        return self.draw()._repr_png_()


def restore(stored: bytes, notes: tuple[str, ...], kind: type[Maze] = Maze) -> Maze:
    return kind._wrap(_native.Maze.restore(stored), notes)
