"""The keywords, for type checkers. Written by scripts/write_python_options.py."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypedDict

from mazeway._types import CellsLike


class Rules(TypedDict, total=False):
    """The keywords that every question takes. `help(mazeway.Maze)` explains them."""

    roll: bool
    arrive: Literal["touch", "stop"] | None
    minimize: Literal["distance", "moves", "breaks"] | None
    steps: SupportsIndex | None
    order: str | None
    diagonal: Literal["never", "no-wall", "one-wall", "always"] | None
    diagonal_cost: Literal["sqrt2", "1"] | float | None
    nearest: bool
    max_cost: float | None
    agent: SupportsIndex | None
    clearance: float | None
    keep_away: float | None
    smooth: bool
    world: bool
    holding: str | None
    edge: Literal["wall", "pit", "wrap"] | None
    breaks: SupportsIndex | None
    turn_cost: SupportsIndex | None
    facing: str | None
    fewest_turns: bool
    max_states: SupportsIndex | None
    blocked: CellsLike | None


class ReadOptions(TypedDict, total=False):
    """The keywords of `read` and `parse`."""

    wall: str | int | None
    floor: str | int | None
    start_mark: str | int | None
    goal_mark: str | int | None
    tiles: Mapping[Any, str | int] | None
    level: SupportsIndex | None
    skip: SupportsIndex | None
    header: bool | None
    index: bool | None
    costs: bool
    cost_step: float | None
    pixels: bool
    cells: str | None
    crop: str | None
    threshold: SupportsIndex | None
    invert: bool
    layer: str | None
    unknown: Literal["wall", "floor"] | None


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate`."""

    density: float | None
    algorithm: Literal["backtracker", "wilson", "kruskal"] | None
    ends: Literal["corners", "random"] | None
    min_moves: SupportsIndex | None
    max_moves: SupportsIndex | None
    boxes: SupportsIndex | None
    with_: Sequence[str] | None
    edge: Literal["wall", "pit", "wrap"] | None
    arrive: Literal["touch", "stop"] | None
