"""A lack of memory is an error, wherever it strikes."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS and /proc")

# Allows more and more beyond what the process already has, until the work succeeds.
SWEEP = """
import pickle, resource, sys
import numpy as np
import mazeway

maze = mazeway.generate("braid", (1201, 1201), seed=1)
{set_up}
unlimited, failures = resource.getrlimit(resource.RLIMIT_AS), 0
for step in range(1, 200):
    with open("/proc/self/statm") as file:
        in_use = int(file.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + 100_000 * step**2, unlimited[1]))
    try:
        answer = {work}
        break
    except MemoryError as error:
        assert isinstance(error, mazeway.MazeError), repr(error)
        failures += 1
    finally:
        resource.setrlimit(resource.RLIMIT_AS, unlimited)
assert failures and np.array_equal(answer, {work})
"""


@pytest.mark.parametrize(
    ("set_up", "work"),
    [
        ("route = mazeway.parse('S.G').solve(steps=10**8)", "hash(str(route))"),
        ("route = mazeway.parse('S.G').solve(steps=10**7)", "route.cells()"),
        ("", "maze.solve(diagonal='always')"),
        ("", "maze.analyze()"),
        ("maze = mazeway.parse('S' + '.' * 10**6 + '#G')", "len(maze.analyze().traps)"),
        ("", "maze.distances(roll=True)"),
        ("", "next(maze.routes())"),
        ("starts = np.ones((200_000, 2), int)", "len(maze.solve_many(starts, (3, 3)))"),
        ("walls = np.zeros((50_000, 9, 9))", "len(mazeway.solve_stack(walls, (0, 0), (8, 8)))"),
        ("maze = mazeway.Maze(costs=np.full((3000, 3000), 999))", "hash(maze.__reduce__()[1])"),
        (
            "restore, parts, _ = mazeway.Maze(costs=np.full((3000, 3000), 999)).__reduce__()",
            "restore(*parts)",
        ),
        ("text = 'G' * 500_000", "len(mazeway.parse(text).goals)"),
        ("", "hash(str(maze.draw()))"),
        ("", "maze._repr_png_()"),
    ],
)
def test_at_any_limit_there_is_an_answer_or_an_error(set_up, work):
    script = SWEEP.format(set_up=set_up, work=work)
    # Without this, glibc would serve much of the work from memory that the set-up has freed.
    environment = {"MALLOC_MMAP_THRESHOLD_": "65536"}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=environment
    )
    assert (done.returncode, done.stderr) == (0, "")
