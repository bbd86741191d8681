"""Many queries at once, of which some may be bad."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from mazeway import _arrays, _cells
from mazeway._errors import MazeError, reports_memory

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from mazeway._types import CellsLike


class Queries:
    """A row of start and goal for each query. A single cell serves for all of them.

    Attributes:
        work: What the native module takes.
    """

    @reports_memory
    def __init__(
        self,
        ends: dict[str, CellsLike],
        count: int | None,
        threads: int | None,
        errors: str,
    ) -> None:
        if errors not in ("raise", "return"):
            raise MazeError(f"errors must be 'raise' or 'return', not {errors!r}")
        self._errors: dict[int, MazeError] = {}
        arrays = {name: _cells.shaped(cells, name) for name, cells in ends.items()}
        if count is None:
            count = max((len(cells) for cells in arrays.values() if cells.ndim == 2), default=1)
        rows = np.empty((count, 4), np.uintp)
        for first, (name, cells) in zip((0, 2), arrays.items(), strict=True):
            if cells.ndim == 2 and len(cells) != count:
                raise MazeError(
                    f"{name} has {len(cells)} cells: give {count}, or one (row, col) for all"
                )
            may_be_bad = errors == "return" and cells.ndim == 2
            sound = self._set_aside_bad(cells, name) if may_be_bad else cells
            rows[:, first : first + 2] = _cells.cell_array(sound, name)
        self.work = rows, _cells.threads(threads), errors == "return"

    def _set_aside_bad(self, cells: NDArray[Any], name: str) -> NDArray[Any]:
        """Keeps the error for each that is no cell, and puts one off every grid in its place."""
        wide = cells.astype(np.float64)
        is_bad = ((wide != np.floor(wide)) | (wide < 0) | (wide >= _cells.FAR)).any(axis=1)
        for index in np.flatnonzero(is_bad).tolist():
            try:
                _cells.cell_array(cells[index], f"at index {index}: {name}[{index}]")
            except MazeError as error:
                self._errors.setdefault(index, error.with_traceback(None))
        wide[is_bad] = _cells.FAR - 1
        return wide

    def sound_costs(self, costs: NDArray[Any]) -> NDArray[np.uint16]:
        """If errors are returned, keeps that of each maze with a bad cost, and walls it up."""
        try:
            return _arrays.costs(costs, _arrays.STACK)
        except MazeError:
            if not self.work[2]:
                raise
        sound = np.zeros(costs.shape, np.uint16)
        for index, maze in enumerate(costs):
            try:
                sound[index] = _arrays.costs(maze)
            except MazeError as error:
                self._errors[index] = type(error)(f"at index {index}: {error}")
        return sound

    def completed(self, answers: list[Any]) -> list[Any]:
        for index, error in self._errors.items():
            answers[index] = error
        return answers
