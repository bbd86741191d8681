"""One turn of a roguelike: a door shuts, the monsters close in, and the hero sees a range."""

import mazeway

Cell = tuple[int, int]

STEPS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}
LEVEL = """
~ = 3
#########
#...#...#
#.~.....#
#.~.#...#
#.......#
#########
"""


def advance(dungeon: mazeway.Maze, monsters: list[Cell], hero: Cell) -> list[Cell]:
    """One search serves every monster, however many there are."""
    flow = dungeon.flow(hero)
    moved = []
    for row, col in monsters:
        down, right = STEPS.get(flow[row, col], (0, 0))
        moved.append((row + down, col + right))
    return moved


def main() -> None:
    dungeon, hero, monsters = mazeway.parse(LEVEL), (2, 3), [(2, 5), (1, 7)]
    dungeon.set_wall((2, 4), True)
    print("monsters move to", advance(dungeon, monsters, hero))
    cells, costs = dungeon.within(hero, 2)
    for (row, col), cost in zip(cells, costs, strict=True):
        print(f"{row},{col} costs {cost}")


if __name__ == "__main__":
    main()
