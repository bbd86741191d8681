"""The rules as plainly as possible, with whole routes in the queue. Nothing here uses mazeway."""

import heapq
import math

STEPS = {
    "d": (1, 0),
    "l": (0, -1),
    "r": (0, 1),
    "u": (-1, 0),
    "1": (1, -1),
    "3": (1, 1),
    "7": (-1, -1),
    "9": (-1, 1),
}


def moves(costs, at, goals, roll=False, arrive="touch", minimize="distance", **rules):
    """Each move's letter, the cells that it enters, and its cost as (a, b) for a + b√2."""

    def is_floor(row, col):
        return 0 <= row < len(costs) and 0 <= col < len(costs[0]) and costs[row][col] > 0

    most_walls = {"no-wall": 0, "one-wall": 1, "always": 2}.get(rules.get("diagonal"), -1)
    for letter, (down, right) in STEPS.items():
        (row, col), entered = at, []
        walls_beside = (not is_floor(row + down, col)) + (not is_floor(row, col + right))
        if letter.isdigit() and walls_beside > most_walls:
            continue
        while is_floor(row + down, col + right):
            row, col = row + down, col + right
            entered.append((row, col))
            if not roll or (arrive == "touch" and (row, col) in goals):
                break
        if entered:
            cost = 1 if minimize == "moves" else sum(int(costs[row][col]) for row, col in entered)
            has_sqrt2 = letter.isdigit() and rules.get("diagonal_cost") != 1
            yield letter, entered, (0, cost) if has_sqrt2 else (cost, 0)


def best_routes(costs, start, goals, order="dlru", **rules):
    """The cost, letters and cells of the canonical route to each cell, cheapest first."""
    order += "1379"
    queue, settled = [(0.0, [], (0, 0), [start])], set()
    while queue:
        cost, ranks, (whole, sqrt2), cells = heapq.heappop(queue)
        if cells[-1] in settled:
            continue
        settled.add(cells[-1])
        yield cost, "".join(order[rank] for rank in ranks), cells
        for letter, entered, (a, b) in moves(costs, cells[-1], goals, **rules):
            a, b = whole + a, sqrt2 + b
            entry = (a + b * math.sqrt(2), [*ranks, order.index(letter)], (a, b), cells + entered)
            heapq.heappush(queue, entry)


def solve(costs, start, goals, **rules):
    routes = best_routes(costs, start, goals, **rules)
    return next((route for route in routes if route[2][-1] in goals), None)


def walk_of(steps, costs, start, goals):
    walks = {start: ""}
    for _ in range(steps):
        longer = {}
        for at, walk in sorted(walks.items(), key=lambda item: item[1]):
            for letter, (end,), _ in moves(costs, at, goals):
                longer.setdefault(end, walk + letter)
        walks = longer
    return min((walks[goal] for goal in goals if goal in walks), default=None)
