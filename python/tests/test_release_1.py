"""A program written against the first release, which uses all of its public interface.

Never edit this file. If it stops passing, a change has broken someone's program.
"""

import copy
import dataclasses
import pickle
import subprocess
import sys
import weakref

import numpy as np
import pytest

import mazeway
from mazeway import Analysis, Check, Maze, MazeError, Picture, Route, Rules

BALL = ".G...\n##..#\n.....\n.#..#\n.#.S.\n"
START, GOAL = (4, 3), (0, 1)


def test_names():
    names = "Analysis Check Maze MazeError Picture Route Rules generate parse read solve_stack"
    assert set(names.split()) <= set(mazeway.__all__)
    assert isinstance(mazeway.__version__, str) and issubclass(MazeError, ValueError)
    keywords = "roll arrive minimize steps order diagonal diagonal_cost"
    assert set(keywords.split()) <= Rules.__optional_keys__
    command = [sys.executable, "-m", "mazeway", "solve", "--roll"]
    assert subprocess.run(command, input=BALL, capture_output=True, text=True).stdout == "lul\n"


def test_mazes():
    maze = Maze(walls=[[0, 1], [0, 0]], start=(0, 0), goals=[(1, 1)])
    assert (maze.shape, maze.start, maze.goals, maze.notes) == ((2, 2), (0, 0), [(1, 1)], ())
    assert str(maze) == "S#\n.G" and "2×2" in repr(maze) and weakref.ref(maze)() is maze
    assert (maze.walls.dtype, maze.walls.tolist()) == (np.bool_, [[False, True], [False, False]])

    thin = copy.copy(maze)
    thin.set_thin_wall(cell=(0, 0), side="d", wall=True)
    assert (thin.thin_walls.dtype, thin.thin_walls.shape) == (np.bool_, (2, 2, 4))
    assert thin.thin_walls[1, 0].tolist() == [True, True, False, True]

    maze.set_wall(cell=(0, 1), wall=False)
    maze.set_cost(cell=(1, 0), cost=7)
    assert (maze.costs.dtype, maze.costs.tolist()) == (np.uint16, [[1, 1], [7, 1]])
    assert maze == Maze(costs=np.array([[1, 1], [7, 1]]), start=(0, 0), goals=(1, 1)) != thin
    with pytest.raises(MazeError):
        Maze(walls=[0, 1])


def test_reading(tmp_path):
    options = dict(wall="w", floor="_", start_mark="<", goal_mark=">", costs=False, pixels=False)
    maze = mazeway.parse(text="2 3\n<_w\n__>", header=True, **options)
    (tmp_path / "maze.txt").write_text("S.#\n..G")
    assert maze == mazeway.read(path=tmp_path / "maze.txt", header=None)
    assert str(mazeway.parse(b"[[1, 0], [1, 1]]", wall=0)) == ".#\n.."
    assert mazeway.parse("1 20\n3 4", costs=True).costs[0, 1] == 20
    with pytest.raises(TypeError):
        mazeway.parse("S.G", no_such_option=1)


def test_generating():
    wilson = mazeway.generate(kind="perfect", size=(7, 21), seed=1, algorithm="wilson")
    assert str(wilson).splitlines()[1] == "#S#.......#.........#"
    level = mazeway.generate("ice", [7, 12], seed=3, min_moves=9)
    assert str(level).splitlines()[3] == "...#.G...#.#"
    for maze in (
        mazeway.generate("open", (3, 3), seed=None, density=None, algorithm=None, min_moves=None),
        mazeway.generate("random", (9, 9), density=0.3),
        mazeway.generate("braid", (9, 9), algorithm="kruskal"),
        mazeway.generate("perfect", (9, 9), algorithm="backtracker"),
    ):
        assert maze.solve() and len(maze.notes) == 1


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(roll=False, steps=None), "luuuul"),
        (Rules(order="urdl"), "uuuull"),
        (Rules(steps=8), "lrluuuul"),
        (Rules(roll=True, arrive="touch", minimize="distance"), "lul"),
        (Rules(roll=True, minimize="moves"), "ul"),
        (Rules(roll=True, arrive="stop"), "None"),
        (Rules(diagonal="never"), "luuuul"),
        (Rules(diagonal="no-wall", diagonal_cost="sqrt2"), "uuu7l"),
        (Rules(diagonal="one-wall", diagonal_cost="1"), "uu77"),
        (Rules(diagonal="always", diagonal_cost=1), "uu77"),
    ],
)
def test_rules(rules, expected):
    assert str(mazeway.parse(BALL).solve(**rules)) == expected


def test_questions():
    maze = mazeway.parse(BALL)
    route = maze.solve(start=START, goal=GOAL, roll=True)
    assert isinstance(route, Route) and route and route in {maze.solve(START, [GOAL], roll=True)}
    assert (route.start, route.goal) == (START, GOAL)
    assert (route.moves, route.distance, route.cost, route.compact()) == (3, 6, 6, "l u l")
    assert (route.cells().dtype, route.cells()[1].tolist()) == (np.int64, [4, 2])
    assert isinstance(maze.solve(diagonal="always").cost, float) and "l u l" in repr(route)

    assert maze.count(start=START, goal=GOAL, roll=True) == 2
    routes = maze.routes(start=START, goal=GOAL, roll=True)
    assert next(routes) == route and [str(other) for other in routes] == ["ul"]

    field = maze.distances(starts=START)
    assert (field.dtype, field[GOAL], field[1, 0]) == (np.int64, 6, -1)
    assert maze.distances([START], diagonal="always").dtype == np.float64

    for given, verdict in [
        (route, "canonical"),
        ("ul", "optimal"),
        ("rlul", "suboptimal"),
        (None, "invalid"),
    ]:
        check = maze.check(route=given, start=START, goal=GOAL, roll=True)
        assert isinstance(check, Check) and isinstance(check.reason, str)
        assert (check.verdict, bool(check)) == (verdict, verdict in ("canonical", "optimal"))

    analysis = maze.analyze(start=START, goal=GOAL, roll=True)
    assert isinstance(analysis, Analysis) and dataclasses.is_dataclass(analysis)
    assert (analysis.solvable, analysis.route, analysis.route_count) == (True, route, 2)
    assert (analysis.moves, analysis.distance) == (3, 6)
    assert (analysis.reachable_count, analysis.traps) == (7, ())

    assert maze.solve_many(starts=[START], goals=GOAL, threads=2, roll=True) == [route]
    stack = maze.walls[None]
    assert mazeway.solve_stack(stack, START, GOAL, threads=None, roll=True) == [route]
    assert mazeway.solve_stack(walls=stack, starts=[GOAL], goals=[(4, 0)])[0].moves == 7


def test_drawing_and_pickling(tmp_path):
    maze = mazeway.parse(BALL)
    results = [maze.solve(), maze.check("ul", roll=True), maze.analyze()]
    assert pickle.loads(pickle.dumps([maze, *results])) == [maze, *results]

    pictures = [maze.draw(result=result) for result in [None, *results]]
    for picture in [*pictures, maze.draw_distances(starts=START, roll=True)]:
        assert isinstance(picture, Picture) and "██" in str(picture) and "5×5" in repr(picture)
    for shown in (maze, results[0], pictures[0]):
        assert shown._repr_svg_().startswith("<svg") and shown._repr_png_() is None
    pictures[0].save(path=tmp_path / "maze.png")
    pictures[0].save(str(tmp_path / "maze.svg"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["maze.png", "maze.svg"]
