"""The maze, and the questions that one can ask of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np

from mazeway import _arrays, _cells, _docs, _native, _pickles, _routes
from mazeway._batches import Queries
from mazeway._errors import MazeError, reports_memory
from mazeway._ground import Ground
from mazeway._native import Picture, Route
from mazeway._options import Rules
from mazeway._results import Analysis, Check

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

    from mazeway._types import CellLike, CellsLike, EndsLike


def _sized(picture: Picture, cell_size: int | None) -> Picture:
    if cell_size is None:
        return picture
    return picture._with_cell_size(_cells.whole_number(cell_size, "cell_size", 1, 2**14))


@_docs.lists(Rules)
class Maze(Ground):
    """A grid of walls and floor, perhaps with terrain and with a marked start and goals.

    Give one of three arrays, which is copied:

        walls: True or non-zero is a wall.
        costs: What entering each cell costs, from 1 to 65535; 0 or inf is a wall. With a
            `cost_step`, costs may have fractions, and are rounded to 1 to 65535 times that.
        tiles: Symbols or numbers, which `legend` gives their kinds as `tiles=` does for `parse`.

    A `resolution` in metres and an `origin` of x, y and yaw place it in the world, as in ROS.

    A `goal` is one cell, a sequence of cells, or a dict of what it costs to end on each. Ends that
    are left out are the marks, and without any marks the two openings in the border, or else the
    corners. Every question takes the rules as keywords.

    Searches release the GIL, and many threads may share a maze. One that is asked often prepares
    itself for quicker answers, which are always the same ones.

    >>> maze = mazeway.Maze(costs=[[1, 9, 1], [1, 2, 1]], start=(0, 0), goals=(0, 2))
    >>> maze.solve()
    <Route 'd r*2 u' from (0, 0) to (0, 2), cost 5>
    """

    __slots__ = ()

    @classmethod
    def _wrap(cls, native: _native.Maze, notes: tuple[str, ...]) -> Maze:
        maze = cls.__new__(cls)
        maze._inner, maze._notes = native, notes
        return maze

    @property
    def auto_prepare(self) -> bool:
        """Whether `solve` and `solve_many` may `prepare` once that pays. It is on at first.

        Set it to False if no query may take longer than its search.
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

    def solve(
        self, start: CellLike | None = None, goal: EndsLike | None = None, **rules: Unpack[Rules]
    ) -> Route | None:
        """The canonical route to a cheapest goal, or None. `Maze` lists the rules.

        >>> maze = mazeway.Maze(walls=np.zeros((3, 4)))
        >>> str(maze.solve((0, 0), (2, 3))), str(maze.solve((0, 0), (2, 3), roll=True))
        ('ddrrr', 'dr')
        """
        return self._inner.solve(_cells.ends(start, goal, rules), rules)

    @overload
    def solve_many(
        self,
        starts: CellsLike,
        goals: CellsLike,
        *,
        threads: int | None = None,
        errors: Literal["raise"] = "raise",
        **rules: Unpack[Rules],
    ) -> list[Route | None]: ...
    @overload
    def solve_many(
        self,
        starts: CellsLike,
        goals: CellsLike,
        *,
        threads: int | None = None,
        errors: Literal["return"],
        **rules: Unpack[Rules],
    ) -> list[Route | MazeError | None]: ...
    def solve_many(
        self,
        starts: CellsLike,
        goals: CellsLike,
        *,
        threads: int | None = None,
        errors: Literal["raise", "return"] = "raise",
        **rules: Unpack[Rules],
    ) -> list[Any]:
        """`solve` for each start and its goal, on all cores. Ctrl-C stops it.

        `starts` and `goals` are each n cells, or one cell for all. With `errors="return"`, a bad
        query's `MazeError` takes the place of its route.

        >>> maze = mazeway.Maze(walls=np.zeros((3, 4)))
        >>> [str(route) for route in maze.solve_many([(0, 0), (2, 3)], (1, 1))]
        ['dr', 'llu']
        """
        queries = Queries({"starts": starts, "goals": goals}, None, threads, errors)
        return queries.completed(_native.solve_many(self._inner, queries.work, rules))

    @reports_memory
    def distances(
        self,
        starts: EndsLike | None = None,
        *,
        start_costs: ArrayLike | None = None,
        **rules: Unpack[Rules],
    ) -> NDArray[Any]:
        """The least cost from the nearest start to every cell, and -1 where there is no route.

        The array is int64, or float64 with √2 or fractional costs. A ball reaches the cells where
        it can come to rest. A dict gives each start a cost to begin with, 0 or more.

        An array with the shape of the maze, here or as `start_costs`, gives every cell a value to
        begin with: any number, or inf for none. The answer is then float64, with inf for no route.

        >>> mazeway.Maze(walls=[[0, 1, 0], [0, 0, 0]]).distances((0, 0))
        array([[ 0, -1,  4],
               [ 1,  2,  3]])
        >>> mazeway.parse(".....").distances({(0, 0): 0, (0, 4): 2})
        array([[0, 1, 2, 3, 2]])
        >>> mazeway.parse(".....").distances([[-3, np.inf, np.inf, np.inf, 0]])
        array([[-3., -2., -1.,  0.,  0.]])
        """
        if start_costs is not None and starts is not None:
            raise MazeError("start_costs= has a value for every cell: give no starts with it")
        if start_costs is not None or _cells.is_whole_array(starts, self.shape):
            values = _arrays.whole(
                starts if start_costs is None else start_costs, "start_costs", self.shape
            )
            return self._inner.distances_from_array(
                np.require(values, np.float64, ["C", "A"]), rules
            )
        return self._inner.distances(_cells.starts(starts, rules), rules)

    def within(  # type: ignore[misc]
        self, start: CellLike | None, max_cost: float, **rules: Unpack[Rules]
    ) -> tuple[NDArray[np.int64], NDArray[Any]]:
        """The cells within `max_cost`, of shape (n, 2) in reading order, and their costs.

        The time depends on the range and not on the size of the maze.

        >>> cells, costs = mazeway.Maze(walls=np.zeros((999, 999))).within((0, 0), 1)
        >>> cells.tolist(), costs.tolist()
        ([[0, 0], [0, 1], [1, 0]], [0, 1, 1])
        """
        return self._inner.within(_cells.ends(start, None, rules), {**rules, "max_cost": max_cost})

    def sees(self, a: CellLike, b: CellLike) -> bool:
        """Whether the straight line between two cells' centres touches no wall, even at a corner.

        >>> maze = mazeway.parse("..#.\\n....")
        >>> maze.sees((0, 0), (1, 1)), maze.sees((0, 0), (0, 3))
        (True, False)
        """
        return self._inner.sees(_cells.one(a, "a"), _cells.one(b, "b"))

    def flow(self, goals: EndsLike | None = None, **rules: Unpack[Rules]) -> NDArray[np.str_]:
        """For every cell, the letter of the first move of its canonical route to the goals.

        A goal is '*', a cell with no route '.' and a wall '#'.

        >>> mazeway.parse("..#.\\n.G.#").flow().tolist()
        [['d', 'd', '#', '.'], ['r', '*', 'l', '#']]
        """
        return self._inner.flow(_cells.goals(goals, rules), rules).view("U1")

    def count(
        self, start: CellLike | None = None, goal: EndsLike | None = None, **rules: Unpack[Rules]
    ) -> int:
        """Exactly how many routes are best.

        >>> mazeway.Maze(walls=np.zeros((51, 51))).count((0, 0), (50, 50))
        100891344545564193334812497256
        """
        return self._inner.count(_cells.ends(start, goal, rules), rules)

    def routes(
        self, start: CellLike | None = None, goal: EndsLike | None = None, **rules: Unpack[Rules]
    ) -> Iterator[Route]:
        """The best routes, in tie order. They are made on demand, as they may be many.

        >>> [str(route) for route in mazeway.Maze(walls=np.zeros((2, 3))).routes((0, 0), (1, 2))]
        ['drr', 'rdr', 'rrd']
        """
        return self._inner.routes(_cells.ends(start, goal, rules), rules)

    def check(
        self,
        route: Route | str | Iterable[str] | CellsLike | None,
        start: CellLike | None = None,
        goal: EndsLike | None = None,
        **rules: Unpack[Rules],
    ) -> Check:
        """Replays a route and says how good it is. None claims that there is none.

        It may be letters, words or arrows, in a string or a list, or a list of cells.

        >>> mazeway.parse("S.G").check("rd")
        Check(verdict='invalid', reason='move 2 (d) from 0,1 hits the edge of the grid')
        >>> check = mazeway.parse("S..G").check(["right", "down"])
        >>> check.moves, check.end, check.remaining, check.least_cost, check.hint
        (1, (0, 1), 2, 3, 'r')
        """
        if (blocked := rules.get("blocked")) is not None:
            # The check keeps its question, and the caller may change its list.
            rules["blocked"] = _cells.blocked(blocked, self.shape)
        question = (_routes.text(route), _cells.ends(start, goal, rules), rules)
        fields, _, played_from = self._inner.check(*question)
        if isinstance(route, Route) and route.start != played_from:
            raise MazeError(
                f"the route starts at {route.start} but the question at {played_from}: give its "
                "start and goal, or give str(route) to play its moves from elsewhere"
            )
        return Check(_question=question, **fields)

    @reports_memory
    def analyze(
        self, start: CellLike | None = None, goal: EndsLike | None = None, **rules: Unpack[Rules]
    ) -> Analysis:
        """What a level designer wants to know: is it solvable, in how many ways, and is it fair?

        >>> mazeway.read("examples/traps.txt").analyze(roll=True).traps
        ((0, 3), (0, 6), (4, 3))
        """
        routes, count, reachable, traps, ends = self._inner.analyze(
            _cells.ends(start, goal, rules), rules
        )
        all_traps, certain = map(tuple, traps)
        return Analysis(routes[0], count, reachable, all_traps, ends, routes[1], certain)

    @reports_memory
    def draw(
        self, result: Route | Check | Analysis | None = None, *, cell_size: int | None = None
    ) -> Picture:
        """The maze with its marks, or with what `solve`, `check` or `analyze` returned.

        A route or an analysis that does not fit this maze is refused. With a `cell_size` in
        pixels, the picture of a plain maze is just its cells, with no margin.

        >>> maze = mazeway.parse("S..G")
        >>> print(maze.draw(maze.solve()))
        S→ → →G
        """
        match result:
            case None:
                picture = self._inner.draw_marks()
            case Route():
                goals = [result.goal] if result.reached else []
                picture = self._inner.draw((result.start, goals), result, [[], []])
            case Check():
                picture = self._inner.check(*result._question)[1]
            case Analysis():
                certain = result.traps if result.certain_traps is None else result.certain_traps
                traps = [list(result.traps), list(certain)]
                picture = self._inner.draw(result._ends, result.route, traps)
            case _:
                raise TypeError(
                    "draw takes a Route, a Check or an Analysis; see also draw_distances and "
                    "draw_flow"
                )
        return _sized(picture, cell_size)

    def draw_distances(
        self,
        starts: EndsLike | None = None,
        *,
        cell_size: int | None = None,
        **rules: Unpack[Rules],
    ) -> Picture:
        """A heat map of `distances`, for a notebook or a file.

        >>> mazeway.parse("S..G").draw_distances()
        <Picture of a 1×4 maze>
        """
        return _sized(self._inner.draw_distances(_cells.starts(starts, rules), rules), cell_size)

    def draw_flow(
        self,
        goals: EndsLike | None = None,
        *,
        cell_size: int | None = None,
        **rules: Unpack[Rules],
    ) -> Picture:
        """The arrows of `flow`.

        >>> print(mazeway.parse("...G").draw_flow())
         → → →G
        """
        return _sized(self._inner.draw_flow(_cells.goals(goals, rules), rules), cell_size)

    def __eq__(self, other: object) -> bool:
        return self._inner.equals(other._inner) if isinstance(other, Maze) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        subclass = None if type(self) is Maze else type(self)
        arguments = (self._inner.store(), self._notes, subclass, self.auto_prepare)
        return _pickles.maze, arguments, getattr(self, "__dict__", None)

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
