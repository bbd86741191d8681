"""What `Maze.check` and `Maze.analyze` return."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from mazeway._native import Route
from mazeway._options import Rules
from mazeway._types import Cell, Ends, Marks, Verdict


@dataclass(frozen=True)
class Check:
    """A verdict on a route. It is truthy if the route is a best one.

    Attributes:
        verdict: 'canonical', 'optimal', 'suboptimal' or 'invalid', or 'valid' for a route that
            wins where the search for the best one passed its limit.
        complete: False if a search did so. The last four may then be None as they are not known.
        reason: Why, in words for a learner. The wording may change.
        moves: How many moves were legal, up to the first that was not.
        cost: What those cost.
        end: The cell that they lead to.
        boxes: The cells on which they leave the boxes.
        remaining: What the best way on from there costs, or None if there is none.
        least_cost: What the canonical route costs, or None if there is no route.
        hint: The letter of the first move of the canonical way on, or None.
        shortfall: How the legal moves and the best way on fall short of a best route, in words such
            as "costs 2 more". None if they tie with it, or if there is no way on.

    The figures are None in a pickle from a release that did not have them.
    """

    verdict: Verdict
    reason: str
    _question: tuple[str, Ends, Rules] = field(repr=False, compare=False)
    moves: int | None = field(default=None, repr=False, compare=False)
    cost: float | None = field(default=None, repr=False, compare=False)
    end: Cell | None = field(default=None, repr=False, compare=False)
    remaining: float | None = field(default=None, repr=False, compare=False)
    least_cost: float | None = field(default=None, repr=False, compare=False)
    hint: str | None = field(default=None, repr=False, compare=False)
    complete: bool = field(default=True, repr=False, compare=False)
    boxes: tuple[Cell, ...] = field(default=(), repr=False, compare=False)
    shortfall: str | None = field(default=None, repr=False, compare=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Pickles of formats 1 to 3 hold the ends as a start and goals."""
        route, ends, rules = state["_question"]
        if len(ends) == 2:
            ends = ([] if ends[0] is None else [ends[0]], [], ends[1], [])
        vars(self).update(state, _question=(route, ends, rules))

    def __bool__(self) -> bool:
        return self.verdict in ("canonical", "optimal")


def _shown(count: int) -> str:
    """Python may refuse to print an int of more than 640 digits."""
    return str(count) if count < 10**600 else f"{Decimal(count):.6e}"


@dataclass(frozen=True)
class Analysis:
    """The figures of a level.

    Attributes:
        route: The canonical route, or None.
        route_count: How many routes are best.
        reachable_count: The cells where a player can come to stand. Play ends at a goal.
        traps: Those of them where a player can be left with no way to win, in reading order.
        trap_route: The cheapest route into a trap, or None.
        certain_traps: The traps where a player has always lost, whatever happened before. None in a
            pickle from a release that did not have them.
    """

    route: Route | None
    route_count: int
    reachable_count: int
    traps: tuple[Cell, ...]
    _ends: Marks = field(repr=False, compare=False)
    # The default is for pickles of format 1, which do not hold it.
    trap_route: Route | None = None
    certain_traps: tuple[Cell, ...] | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return (
            f"Analysis(route={self.route!r}, route_count={_shown(self.route_count)}, "
            f"reachable_count={self.reachable_count}, traps={self.traps})"
        )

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
