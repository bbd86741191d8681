"""Times making labelled mazes and drawing them, beside the plain ways to do the same."""

import timeit
from collections.abc import Callable
from typing import Any

import mazeway

COUNT = 100_000
SIZE = (21, 21)


def milliseconds(work: Callable[[], object], number: int = 1) -> float:
    return min(timeit.repeat(work, number=number, repeat=3)) / number * 1000


def row(name: str, quick: float, plain: float) -> None:
    print(f"| {name} | {quick:.3g} | {plain:.3g} | {plain / quick:.1f}× |")


def labelled(kind: Any, options: dict[str, Any]) -> None:
    def loop() -> object:
        mazes = (mazeway.generate(kind, SIZE, seed=seed, **options) for seed in range(COUNT))
        return [(maze, maze.solve()) for maze in mazes]

    def stack() -> object:
        return mazeway.generate_stack(kind, SIZE, COUNT, seed=1, **options)

    name = f"{COUNT} {kind} mazes{', random ends' if options else ''}"
    row(name, milliseconds(stack), milliseconds(loop))


def main() -> None:
    print("| ms | quick way | plain way | lead |\n|---|--:|--:|--:|")
    for kind in ("perfect", "braid", "random"):
        labelled(kind, {})
    labelled("perfect", {"ends": "random"})
    maze = mazeway.generate("perfect", SIZE, seed=1)
    small, usual = maze.draw(maze.solve(), cell_size=4), maze.draw(maze.solve())
    plain = milliseconds(usual.png, 10)
    row("a PNG at 4 pixels a cell", milliseconds(small.png, 100), plain)
    row("an array at 4 pixels a cell", milliseconds(small.array, 100), plain)


if __name__ == "__main__":
    main()
