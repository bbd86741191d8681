"""Times the Python package beside its peers on one thread, checks their answers, and prints tables.

Usage: python_peers.py [routes] [distances] [stack]

Each peer gets its input in the form that it wants, made before the clock starts, and is timed in
each of its suitable modes. Its best mode counts.
"""

import math
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
import scipy.sparse
import scipy.sparse.csgraph
import tcod.path
from numpy.typing import NDArray

import mazeway

SIDE = 1024
STACK = 100_000
ROUNDS = 5
# A quick contestant repeats its work for this many seconds in each round.
TURN = 0.05

Walls = NDArray[np.bool_]
Cell = tuple[int, int]
# The name of a library, and one way of doing the work with it.
Contestant = tuple[str, Callable[[], Any]]


def grids() -> Iterator[tuple[str, tuple[Walls, Cell, Cell]]]:
    corner = (SIDE - 1, SIDE - 1)
    yield "open", (np.zeros((SIDE, SIDE), bool), (0, 0), corner)
    scatter = np.random.default_rng(1).random((SIDE, SIDE)) < 0.25
    scatter[:3, :3] = scatter[-3:, -3:] = False
    yield "a quarter walls", (scatter, (0, 0), corner)
    perfect = mazeway.generate("perfect", (SIDE + 1, SIDE + 1), seed=1).walls[1:, 1:].copy()
    yield "perfect maze", (perfect, (0, 0), (SIDE - 2, SIDE - 2))


def race(
    contestants: list[Contestant], answer: Callable[[Any], Any], rounds: int = ROUNDS
) -> dict[str, float]:
    """The best milliseconds of each library. They take turns, and must agree on the `answer`."""
    expected = answer(contestants[0][1]())
    for name, work in contestants:
        if not np.array_equal(answer(work()), expected):
            raise SystemExit(f"{name} disagrees with {contestants[0][0]}")
    best = dict.fromkeys(dict(contestants), math.inf)
    for _ in range(rounds):
        for name, work in contestants:
            end_of_turn = time.perf_counter() + TURN
            while (began := time.perf_counter()) < end_of_turn:
                result = work()
                best[name] = min(best[name], 1e3 * (time.perf_counter() - began))
                del result
    return best


def weights(walls: Walls) -> NDArray[np.float32]:
    return np.where(walls, np.inf, 1).astype(np.float32)


def graph(walls: Walls) -> Any:
    number = np.arange(walls.size).reshape(walls.shape)
    down, right = ~(walls[:-1] | walls[1:]), ~(walls[:, :-1] | walls[:, 1:])
    first = np.concatenate([number[:-1][down], number[:, :-1][right]])
    second = np.concatenate([number[1:][down], number[:, 1:][right]])
    edges = scipy.sparse.coo_matrix((np.ones(len(first)), (first, second)), (walls.size,) * 2)
    return (edges + edges.T).tocsr()


def route_contestants(walls: Walls, start: Cell, goal: Cell) -> list[Contestant]:
    maze, costs, sparse = mazeway.Maze(walls=walls), weights(walls), graph(walls)
    floor = (~walls).astype(np.int8)
    # dijkstra3d works in Fortran order, and would otherwise copy.
    floor_3d, costs_3d = np.asfortranarray(~walls), np.asfortranarray(costs)
    tcod_graph = tcod.path.SimpleGraph(cost=floor, cardinal=1, diagonal=0)
    tcod_a_star = tcod.path.AStar(floor, diagonal=0)

    def cells(maze: mazeway.Maze) -> Any:
        route = maze.solve(start, goal)
        return route and route.cells()

    def with_tcod() -> Any:
        finder = tcod.path.Pathfinder(tcod_graph)
        finder.add_root(start)
        return finder.path_to(goal)

    def with_scipy() -> Any:
        first, last = (row * SIDE + col for row, col in (start, goal))
        before = scipy.sparse.csgraph.breadth_first_order(sparse, first)[1]
        trail = [last]
        while trail[-1] != first:
            trail.append(before.item(trail[-1]))
        return np.column_stack(np.divmod(trail[::-1], SIDE))

    def with_dijkstra3d(**mode: bool) -> Callable[[], Any]:
        return lambda: dijkstra3d.dijkstra(costs_3d, start, goal, connectivity=4, **mode)

    return [
        ("mazeway", lambda: cells(maze)),
        ("with `Maze()`", lambda: cells(mazeway.Maze(walls=walls))),
        ("pyastar2d", lambda: pyastar2d.astar_path(costs, start, goal)),
        ("dijkstra3d", with_dijkstra3d()),
        ("dijkstra3d", with_dijkstra3d(compass=True)),
        ("dijkstra3d", with_dijkstra3d(bidirectional=True)),
        ("dijkstra3d", lambda: dijkstra3d.binary_dijkstra(floor_3d, start, goal, connectivity=4)),
        ("tcod", with_tcod),
        ("tcod", lambda: [start, *tcod_a_star.get_path(*start, *goal)]),
        ("SciPy", with_scipy),
    ]


def field_contestants(walls: Walls, start: Cell, _goal: Cell) -> list[Contestant]:
    maze, sparse = mazeway.Maze(walls=walls), graph(walls)
    floor, costs_3d = (~walls).astype(np.int8), np.asfortranarray(weights(walls))

    def with_tcod() -> Any:
        field = tcod.path.maxarray(walls.shape, dtype=np.int32)
        field[start] = 0
        return tcod.path.dijkstra2d(field, floor, 1, 0, out=field)

    first = start[0] * SIDE + start[1]
    return [
        ("mazeway", lambda: maze.distances(start)),
        ("dijkstra3d", lambda: dijkstra3d.distance_field(costs_3d, start, connectivity=4)),
        ("tcod", with_tcod),
        ("SciPy", lambda: scipy.sparse.csgraph.dijkstra(sparse, indices=first)),
    ]


def plain_field(field: NDArray[Any]) -> NDArray[Any]:
    """With -1 in place of whatever huge value stands for no route."""
    return np.where(field < SIDE**2, field, -1).reshape(SIDE, SIDE)


def stack_race(walls: Walls, start: Cell, goal: Cell) -> dict[str, float]:
    costs = weights(walls)

    def lengths(routes: list[Any]) -> list[int]:
        return [
            -1 if one is None else one.moves if isinstance(one, mazeway.Route) else len(one) - 1
            for one in routes
        ]

    contestants: list[Contestant] = [
        ("mazeway", lambda: mazeway.solve_stack(walls, start, goal, threads=1)),
        ("pyastar2d", lambda: [pyastar2d.astar_path(one, start, goal) for one in costs]),
    ]
    return race(contestants, lengths)


def stacks() -> Iterator[tuple[str, dict[str, float]]]:
    scatter = np.random.default_rng(1).random((STACK, 31, 31), np.float32) < 0.25
    scatter[:, 0, 0] = scatter[:, -1, -1] = False
    yield "a quarter walls", stack_race(scatter, (0, 0), (30, 30))
    perfect = [mazeway.generate("perfect", (31, 31), seed=seed).walls for seed in range(STACK)]
    yield "perfect mazes", stack_race(np.array(perfect), (1, 1), (29, 29))


def table(title: str, rows: list[tuple[str, dict[str, float]]], ours: int = 1) -> None:
    """The first `ours` columns are each compared with the fastest of the rest."""
    columns = list(rows[0][1])
    heads = [*columns, *(f"lead of {name}" for name in columns[:ours])]
    print(f"\n{title}\n\n| | {' | '.join(heads)} |\n|---|{'--:|' * len(heads)}")
    leads = []
    for name, by_library in rows:
        times = list(by_library.values())
        leads.append([min(times[ours:]) / own for own in times[:ours]])
        figures = [f"{ms:.3g}" if ms < 1000 else f"{ms:.0f}".replace("inf", "–") for ms in times]
        print(f"| {name} | {' | '.join(figures + [f'{lead:.1f}×' for lead in leads[-1]])} |")
    means = " | ".join(f"**{mean:.1f}×**" for mean in np.exp(np.log(leads).mean(axis=0)))
    print(f"| **geometric mean** |{' |' * len(columns)} {means} |", flush=True)


def main(suites: list[str]) -> None:
    if "routes" in suites:
        rows = [(name, race(route_contestants(*grid), len)) for name, grid in grids()]
        table(f"A route as an array of cells, {SIDE}²: ms", rows, ours=2)
    if "distances" in suites:
        rows = [(name, race(field_contestants(*grid), plain_field)) for name, grid in grids()]
        table(f"A distance field, {SIDE}²: ms", rows)
    if "stack" in suites:
        table(f"{STACK:,} mazes of 31×31: ms", list(stacks()))


if __name__ == "__main__":
    main(sys.argv[1:] or ["routes", "distances", "stack"])
