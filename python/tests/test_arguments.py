"""Arrays, cells and options as people give them."""

import re

import numpy as np
import pytest

import mazeway
from mazeway import Maze, MazeError

WALLS = np.array([[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]])
COSTS = np.array([[1, 2, 0, 3], [0, 100, 1, 1], [5, 1, 0, 1]])
DTYPES = (
    "int8 uint8 int16 uint16 int32 uint64 int64 >i4 >u2 float16 float32 float64 longdouble object"
)


def layouts(array):
    read_only = array.copy()
    read_only.flags.writeable = False
    yield from (array, array.tolist(), np.asfortranarray(array), read_only)
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield array.repeat(2, axis=1)[:, ::2]
    yield np.ma.array(array)
    if array.dtype != object:
        yield np.frombuffer(b"." + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", DTYPES.split())
def test_any_dtype_and_layout(dtype):
    for walls, costs in zip(
        layouts(WALLS.astype(dtype)), layouts(COSTS.astype(dtype)), strict=True
    ):
        assert np.array_equal(Maze(walls=walls).walls, WALLS)
        assert np.array_equal(Maze(costs=costs).costs, COSTS)
        assert np.array_equal(walls, WALLS) and np.array_equal(costs, COSTS)


def test_what_counts_as_a_wall():
    for walls in (WALLS == 1, WALLS * 256, (-WALLS).astype(np.int8)):
        assert np.array_equal(Maze(walls=walls).walls, WALLS)
    costs = np.where(COSTS == 0, np.inf, COSTS)
    assert np.array_equal(Maze(costs=costs).costs, COSTS) and np.isinf(costs).any()
    assert np.array_equal(Maze(costs=WALLS == 0).walls, WALLS)


def test_the_maze_keeps_its_own_copy():
    walls = WALLS.copy()
    maze = Maze(walls=walls)
    walls[1, 1] = 1
    maze.set_wall((0, 2), False)
    assert not maze.walls[1, 1] and walls[0, 2] == 1
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[0, 0] = True


def test_cells_in_any_spelling():
    maze = Maze(walls=WALLS)
    for cell in ([2, 3], np.array([2, 3], np.uint8), (np.int64(2), np.int8(3)), (2.0, 3.0)):
        assert str(maze.solve(np.argwhere(WALLS == 0)[0], cell)) == "rdrrd"
    for goals in ([(2, 3), (0, 3)], np.array([[2, 3], [0, 3]]), {(0, 3), (2, 3)}, iter([(2, 3)])):
        assert str(maze.solve((0, 0), goals)) == "rdrrd"
    assert str(maze.solve((0, 0), ((2, 3), (2, 0)))) == "rddl"


def solve(*ends, **rules):
    return Maze(walls=WALLS).solve(*ends, **rules)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Maze(), "either walls= or costs="),
        (lambda: Maze(walls=WALLS, costs=COSTS), "either walls= or costs="),
        (lambda: Maze(walls=[0, 1]), "shape (rows, cols), not (2,)"),
        (lambda: Maze(walls=[WALLS]), "solve_stack"),
        (lambda: Maze(walls=[[0, 1], [0]]), "ragged"),
        (lambda: Maze(walls=[[]]), "no cells"),
        (lambda: Maze(walls=["S.#"]), "mazeway.parse"),
        (lambda: Maze(walls=[[0, None]]), "must hold bools"),
        (lambda: Maze(walls=[[0, np.nan]]), "walls[0, 1] is nan"),
        (lambda: Maze(walls=[[0.5]]), "> 0.5"),
        (lambda: Maze(walls=[[1, np.inf]]), "costs="),
        (lambda: Maze(walls=np.ma.masked_equal(WALLS, 1)), "filled"),
        (lambda: Maze(walls=np.broadcast_to(0, (10**6, 10**6))), "limit"),
        (lambda: Maze(costs=[[1, 1.5]]), "round costs"),
        (lambda: Maze(costs=[[np.nan]]), "0 or inf for a wall"),
        (lambda: Maze(costs=[[1, -1]]), "costs[0, 1] is -1"),
        (lambda: Maze(costs=[[-np.inf]]), "1 to 65535"),
        (lambda: Maze(costs=[[65536]]), "1 to 65535"),
        (lambda: Maze(walls=WALLS, start=(9, 9)), "off the 3×4 grid"),
        (lambda: solve((-1, 0), (0, 0)), "never from the end"),
        (lambda: solve((0, 0), (0.5, 1)), "whole numbers"),
        (lambda: solve((0, 0), (2**63, 1)), "off the grid"),
        (lambda: solve((0, 0), (0, 2)), "the goal 0,2 is a wall"),
        (lambda: solve((0, 0), []), "at least one"),
        (lambda: solve((0, 0), WALLS == 0), "np.argwhere"),
        (lambda: solve([(0, 0), (0, 1)], (0, 0)), "one cell"),
        (lambda: solve((0, 0), np.nonzero([[0, 1, 0, 0], [0, 0, 0, 1]])), "tuple of arrays"),
        (lambda: solve((0, 0), {1, 3}), "must be (row, col)"),
        (lambda: solve((0, 0), (0, None)), "NoneType"),
        (lambda: Maze(walls=WALLS).check(solve((1, 1), (1, 2))), "starts at (1, 1)"),
        (lambda: Maze(walls=WALLS).set_cost((1, 1), 1.5), "the cost is 1.5"),
        (lambda: mazeway.generate("perfect", 11), "(rows, cols)"),
        (lambda: mazeway.parse("0 0 0\n0 2 0"), "give costs=True"),
        (lambda: mazeway.solve_stack(np.zeros((0, 2, 2)), [], [], arrive="stop"), "roll=True"),
        (lambda: solve((0, 0)), "give goal="),
        (lambda: mazeway.parse("#.#\n###").distances(), "give starts="),
        (lambda: solve(diagonal=True), "one of 'never', 'no-wall'"),
        (lambda: solve(steps=-1), "from 0 to 10**18"),
        (lambda: solve(roll="no"), "True or False"),
        (lambda: solve(arrive="stop"), "arrive= is about a rolling ball: add roll=True"),
        (lambda: solve(order="--to"), "`--to` is not a tie order"),
        (
            lambda: Maze(walls=WALLS).solve_many([(0, 0)] * 2, [(0, 1)] * 3),
            "starts has 2 cells: give 3",
        ),
        (lambda: Maze(walls=WALLS).solve_many((0, 0), [(0, 1), (0, 2)]), "at index 1: the goal"),
        (lambda: mazeway.solve_stack(WALLS, (0, 0), (0, 1)), "(n, rows, cols)"),
        (lambda: mazeway.solve_stack([WALLS], (0, 0), (0, 1), threads=0), "threads"),
        (lambda: mazeway.parse("SFFF\n#FFG"), "floor='F'"),
        (lambda: mazeway.parse("S # #\n# # G"), "floor=' ' if they are all floor, or floor='.'"),
        (lambda: mazeway.parse("11\n00").solve(), "wall='0' swaps"),
        (lambda: mazeway.generate("perfect", (8, 8)), "odd"),
        (lambda: mazeway.generate("open", (8, 8), density=0.1), "density= is only for"),
        (lambda: mazeway.generate("maze", (9, 9)), "one of 'open'"),
    ],
)
def test_mistakes_name_their_remedy(mistake, words):
    with pytest.raises(MazeError, match=re.escape(words)):
        mistake()


def test_an_unknown_keyword_is_a_type_error_that_lists_the_options():
    with pytest.raises(TypeError, match="'allow_diagonal'.*diagonal_cost"):
        solve(allow_diagonal=None)
    with pytest.raises(TypeError, match="'walls'.*wall, floor"):
        mazeway.parse("S.G", walls="x")


def test_an_error_in_a_file_names_it_and_quotes_it_unchanged(tmp_path):
    (tmp_path / "maze.txt").write_text("S.#\n--roll")
    with pytest.raises(MazeError, match=r"maze.txt: line 2, column 1(?s:.*)\n  --roll\n"):
        mazeway.read(tmp_path / "maze.txt")
