"""Names for the types of arguments."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict

from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
CellLike: TypeAlias = Iterable[SupportsIndex] | NDArray[Any]
CellsLike: TypeAlias = CellLike | Iterable[CellLike]
# A start and goals. Where they are None or empty, the marks serve.
Ends: TypeAlias = tuple[Cell | None, list[Cell]]
Verdict: TypeAlias = Literal["canonical", "optimal", "suboptimal", "invalid"]


class Rules(TypedDict, total=False):
    """The keywords that every question takes, for annotating a dict of them. See `Maze`."""

    roll: bool
    arrive: Literal["touch", "stop"] | None
    minimize: Literal["distance", "moves"] | None
    steps: SupportsIndex | None
    order: str | None
    diagonal: Literal["never", "no-wall", "one-wall", "always"] | None
    diagonal_cost: Literal["sqrt2", "1", 1] | None


class ReadOptions(TypedDict, total=False):
    wall: str | int | None
    floor: str | int | None
    start_mark: str | int | None
    goal_mark: str | int | None
    header: bool | None
    costs: bool
    pixels: bool
