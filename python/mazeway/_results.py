"""What `Maze.check` and `Maze.analyze` return."""

from dataclasses import dataclass, field

from mazeway._native import Route
from mazeway._types import Cell, Ends, Rules, Verdict


@dataclass(frozen=True)
class Check:
    """A verdict on a route. It is truthy if the route is valid and costs least.

    Attributes:
        verdict: 'canonical', 'optimal', 'suboptimal' or 'invalid'.
        reason: Why, in words for a learner. The wording may change.
    """

    verdict: Verdict
    reason: str
    _question: tuple[str, Ends, Rules] = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.verdict in ("canonical", "optimal")


@dataclass(frozen=True)
class Analysis:
    """The figures of a level.

    Attributes:
        route: The canonical route, or None.
        route_count: How many routes cost least.
        reachable_count: The cells where a player can come to stand. Play ends at a goal.
        traps: Those of them from which no goal can be reached, in reading order.
    """

    route: Route | None
    route_count: int
    reachable_count: int
    traps: tuple[Cell, ...]
    _ends: Ends = field(repr=False, compare=False)

    @property
    def solvable(self) -> bool:
        """Whether there is a route."""
        return self.route is not None

    @property
    def moves(self) -> int | None:
        """The moves of the canonical route, if there is one."""
        return None if self.route is None else self.route.moves

    @property
    def distance(self) -> int | None:
        """The distance of the canonical route, if there is one."""
        return None if self.route is None else self.route.distance
