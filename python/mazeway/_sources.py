"""Mazes from files, from text and from seeds."""

from __future__ import annotations

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mazeway import _cells, _native
from mazeway._errors import MazeError, with_keywords
from mazeway._maze import Maze

if TYPE_CHECKING:
    from collections.abc import Sequence
    from os import PathLike

    from typing_extensions import Unpack

    from mazeway._types import ReadOptions


def read(path: str | PathLike[str], **options: Unpack[ReadOptions]) -> Maze:
    """Reads a file in any form that `parse` knows, with the same options.

    >>> mazeway.read("examples/maze.png")
    <Maze 6×9 with thin walls>
    """
    contents = Path(path).read_bytes()
    try:
        return parse(contents, **options)
    except MazeError as error:
        raise MazeError(f"{path}: {error}") from None


def parse(text: str | bytes, **options: Unpack[ReadOptions]) -> Maze:
    r"""Reads a character grid, CSV, nested lists, `+--+` art, a Moving AI map or picture bytes.

    By default walls are `# % * @ X 1`, floor is `. 0` and space, the start is `S A P`, and goals
    are `G E B F`. What the reader had to assume is in the maze's `notes`.

    Args:
        wall, floor: More symbols with that meaning. `wall="0"` also makes 1 floor.
        start_mark, goal_mark: The marks, in place of the default letters.
        header: Whether the first line is `rows cols`; needed only where both readings fit.
        costs: The numbers are terrain, and 0 is a wall.
        pixels: Every pixel of a picture is a cell, and nothing is cropped.

    >>> mazeway.parse("S.#\n..G")
    <Maze 2×3 from (0, 0) to (1, 2)>
    >>> print(mazeway.parse("[[1, 0], [1, 1]]", wall=0))
    .#
    ..
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"parse takes str or bytes, not {type(text).__name__}: see read and Maze")
    contents = text.encode(errors="replace") if isinstance(text, str) else text
    native, notes = _native.Maze.read(contents, options)
    return Maze._wrap(native, tuple(map(with_keywords, notes)))


def generate(
    kind: Literal["open", "random", "perfect", "braid", "ice"],
    size: Sequence[int],
    *,
    seed: int | None = None,
    density: float | None = None,
    algorithm: Literal["backtracker", "wilson", "kruskal"] | None = None,
    min_moves: int | None = None,
) -> Maze:
    """A solvable maze of (rows, cols) cells with a start and a goal.

    Args:
        kind: 'open' has no walls and 'random' has scattered ones. 'perfect' has one way between any
            two cells and 'braid' has no dead ends; both need odd sizes. 'ice' has exactly one best
            route and no traps under `roll=True, minimize="moves"`.
        seed: It gives the same maze on every machine and in every release. If it is left out, the
            maze's `notes` name the one that was picked.
        density: For 'random', the share of walls. The default is 0.25.
        algorithm: For 'perfect' and 'braid'. The default is 'backtracker'.
        min_moves: For 'ice'. The default is half the shorter side, and at most 20.

    >>> level = mazeway.generate("ice", (12, 12), seed=1, min_moves=8)
    >>> analysis = level.analyze(roll=True, minimize="moves")
    >>> analysis.route.moves >= 8, analysis.route_count, analysis.traps
    (True, 1, ())
    """
    notes: tuple[str, ...] = ()
    if seed is None:
        seed = secrets.randbelow(10**9)
        notes = (f"seed={seed} gives this again",)
    options = {"density": density, "algorithm": algorithm, "min_moves": min_moves}
    seed = _cells.whole_number(seed, "seed", 0, 2**64 - 1)
    return Maze._wrap(_native.generate(kind, _cells.size(size), seed, options), notes)
