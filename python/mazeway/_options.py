"""The keywords, for help and for type checkers. Written by scripts/write_python_options.py."""

from typing import Literal, SupportsIndex, TypedDict


class Rules(TypedDict, total=False):
    """The keywords that every question takes, for annotating a dict of them.

    Rules:
        roll: bool
            Roll on until the next wall, instead of walking one cell a move
        arrive: Literal["touch", "stop"]
            Rolling: whether the goal is a hole that catches the ball, or a cell to rest on
            [default: touch]
        minimize: Literal["distance", "moves"]
            Rolling: what is minimised [default: distance]
        steps: SupportsIndex
            Walking: take exactly this many moves, up to 10**18; cells may be revisited
        order: str
            The order that settles ties: a permutation of dlru, or of dlru1379 [default: dlru1379]
        diagonal: Literal["never", "no-wall", "one-wall", "always"]
            Walking: allow diagonal moves, by how many of the two cells beside one may be walls
            [default: never]
        diagonal_cost: Literal["sqrt2", "1", 1]
            What a diagonal move costs [default: sqrt2]
    """

    roll: bool
    arrive: Literal["touch", "stop"] | None
    minimize: Literal["distance", "moves"] | None
    steps: SupportsIndex | None
    order: str | None
    diagonal: Literal["never", "no-wall", "one-wall", "always"] | None
    diagonal_cost: Literal["sqrt2", "1", 1] | None


class ReadOptions(TypedDict, total=False):
    """The keywords of `read` and `parse`.

    Options:
        wall: str | int
            More symbols that are walls, besides # % * @ X 1 █ ▓. Naming 0 also makes 1 floor
        floor: str | int
            More symbols that are floor, besides . 0 ░ and space
        start_mark: str | int
            The symbol of the start, in place of S A P
        goal_mark: str | int
            The symbols of goals, in place of G E B F
        header: bool
            Whether the first line is `rows cols`; needed only where both readings fit
        costs: bool
            The numbers are terrain: 1 to 65535 is the cost of entering a cell, and 0 is a wall
        pixels: bool
            Pictures: every pixel is a cell, and nothing is cropped
    """

    wall: str | int | None
    floor: str | int | None
    start_mark: str | int | None
    goal_mark: str | int | None
    header: bool | None
    costs: bool
    pixels: bool


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate`.

    Options:
        density: float
            random: the share of cells that are walls, from 0 to 1 [default: 0.25]
        algorithm: Literal["backtracker", "wilson", "kruskal"]
            perfect and braid: how corridors are carved [default: backtracker]
        min_moves: SupportsIndex
            ice: the fewest moves that the best route may have [default: half the shorter side, at
            most 20]
    """

    density: float | None
    algorithm: Literal["backtracker", "wilson", "kruskal"] | None
    min_moves: SupportsIndex | None
