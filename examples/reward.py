"""A reward for a model's answer to a maze, from the figures of a check and none of its words."""

import mazeway


def reward(maze: mazeway.Maze, answer: str) -> float:
    """1 for a best route, over a half for any other, and less for part of the way."""
    try:
        check = maze.check(answer)
    except mazeway.MazeError:
        return 0.0
    if check:
        return 1.0
    if not check.least_cost or not check.cost or check.remaining is None:
        return 0.0
    if check.verdict == "suboptimal":
        return 0.5 + 0.5 * check.least_cost / check.cost
    return 0.5 * max(0.0, 1 - check.remaining / check.least_cost)


def main() -> None:
    maze = mazeway.parse("S.#\n...\n#.G")
    for answer in [
        "down right down right",
        "<|right|><|left|><|down|><|right|><|right|><|down|>",
        "(0, 0) (1, 0) (2, 0)",
        "I would go round the wall",
    ]:
        print(f"{reward(maze, answer):.3f} {answer}")


if __name__ == "__main__":
    main()
