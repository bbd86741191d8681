"""Times routes with terrain or diagonals beside Python's other pathfinders, and prints tables.

A peer takes part only where it can be given the rules, and counts only if its routes cost least.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pyastar2d
import skimage.graph
import tcod.path
from numpy.typing import NDArray
from python_peers import Cell, Contestant, race, table

import mazeway

# 0 is a wall.
Costs = NDArray[np.int16]
Finder = Callable[[Cell, Cell], Any]

PEERS = ["pyastar2d", "tcod", "scikit-image"]
# What a diagonal move costs, or 0 if there is none. The peers all cut corners.
DIAGONALS = {"four neighbours": 0, "diagonals at 1": 1, "diagonals at √2": math.sqrt(2)}


def grounds(rows: int, cols: int) -> Iterator[tuple[str, Costs]]:
    rng = np.random.default_rng(1)
    y, x = np.indices((rows, cols))
    hills = 26 + 12 * (np.sin(x / 37) * np.cos(y / 53) + np.sin((x + 2 * y) / 91))
    patches = rng.choice([1, 3, 1000, 5000], (rows, cols))[y // 11, x // 11]
    is_floor = rng.random((rows, cols)) > 0.2
    noise = rng.integers(1, 10, (rows, cols)) * is_floor
    kinds = {"walls": is_floor, "noise and walls": noise, "hills": hills, "patches": patches}
    return ((name, costs.astype(np.int16)) for name, costs in kinds.items())


def finders(costs: Costs, diagonal: float) -> Iterator[tuple[str, Finder]]:
    weights = np.where(costs > 0, costs, np.inf)
    if diagonal in (0, 1):
        single = weights.astype(np.float32)
        yield "pyastar2d", lambda a, b: pyastar2d.astar_path(single, a, b, bool(diagonal))

    a_star = tcod.path.AStar(costs, diagonal=diagonal)
    yield "tcod", lambda a, b: [a, *a_star.get_path(*a, *b)]
    straight = 1 if diagonal in (0, 1) else 70
    graph = tcod.path.SimpleGraph(
        cost=costs, cardinal=straight, diagonal=round(straight * diagonal)
    )

    def with_tcod(start: Cell, goal: Cell) -> Any:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal)

    yield "tcod", with_tcod
    kind = skimage.graph.MCP if diagonal in (0, 1) else skimage.graph.MCP_Geometric
    paths = kind(weights, fully_connected=bool(diagonal))

    def with_scikit_image(start: Cell, goal: Cell) -> Any:
        paths.find_costs([start], [goal])
        return paths.traceback(goal)

    yield "scikit-image", with_scikit_image


def time_routes(costs: Costs, diagonal: float, count: int) -> dict[str, float]:
    maze = mazeway.Maze(costs=costs)
    rules: mazeway.Rules = {"diagonal": "always" if diagonal else "never"}
    rules["diagonal_cost"] = 1 if diagonal == 1 else "sqrt2"
    pairs = np.random.default_rng(2).choice(np.argwhere(costs), (2 * count, 2)).tolist()
    ends = [((a, b), (c, d)) for (a, b), (c, d) in pairs if maze.solve((a, b), (c, d), **rules)]

    def ours(start: Cell, goal: Cell) -> Any:
        route = maze.solve(start, goal, **rules)
        return route and route.cells()

    def all_routes(find: Finder) -> Callable[[], Any]:
        return lambda: [find(*pair) for pair in ends[:count]]

    def total(routes: list[Any]) -> float:
        cost = 0.0
        for cells in map(np.asarray, routes):
            lengths = np.where(np.diff(cells, axis=0).all(axis=1), diagonal, 1)
            cost += float(lengths @ costs[tuple(cells[1:].T)].astype(float))
        return round(cost, 4)

    least = total(all_routes(ours)())
    peers: list[Contestant] = [(name, all_routes(find)) for name, find in finders(costs, diagonal)]
    cheapest = [(name, work) for name, work in peers if total(work()) == least]
    times = race([("mazeway", all_routes(ours)), *cheapest], total, rounds=2)
    return {name: times.get(name, math.inf) / count for name in ["mazeway", *PEERS]}


if __name__ == "__main__":
    for rows, cols, count in [(50, 80, 100), (1024, 1024, 4)]:
        timed = [
            (f"{ground}, {rule}", time_routes(costs, diagonal, count))
            for ground, costs in grounds(rows, cols)
            for rule, diagonal in DIAGONALS.items()
            if diagonal or ground != "walls"
        ]
        rivalled = [
            (name, times) for name, times in timed if min(map(times.__getitem__, PEERS)) < math.inf
        ]
        table(f"A route with terrain or diagonals, {cols}×{rows}: ms", rivalled)
