"""Threads, Ctrl-C and other processes."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mazeway


def test_other_threads_run_during_a_search():
    maze, events = mazeway.Maze(walls=np.zeros((900, 900))), []
    other = threading.Thread(target=lambda: go.wait() and events.append("other"))
    go, interval = threading.Event(), sys.getswitchinterval()
    other.start()
    # The other thread now runs only if this one gives up the GIL of its own accord.
    sys.setswitchinterval(1000)
    try:
        go.set()
        maze.count((0, 0), (899, 899))
        events.append("search")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert events == ["other", "search"]


def test_threads_share_a_maze_while_it_changes():
    maze = mazeway.generate("braid", (151, 151), seed=1)
    before = maze.solve()
    door = before.cells()[before.distance // 2]
    maze.set_wall(door, True)
    after = maze.solve()

    def work(number):
        maze.set_wall(door, number % 2)
        return maze.solve()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(work, range(2000))) == {before, after}


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    "hours_of_work",
    [
        "maze.solve_many([maze.start] * 10**6, maze.goals[0], diagonal='always')",
        "collections.deque(mazeway.generate('open', (99, 99)).routes(), 0)",
    ],
)
def test_ctrl_c_stops_long_work(hours_of_work):
    script = f"""
import collections, os, signal, mazeway
maze = mazeway.generate("braid", (801, 801), seed=1)
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 1.5)
{hours_of_work}"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.returncode == -signal.SIGINT and b"KeyboardInterrupt" in done.stderr


def test_the_dask_example_labels_every_maze(tmp_path):
    out = tmp_path / "labels.npz"
    subprocess.run([sys.executable, "examples/label_with_dask.py", "2500", out], check=True)
    with np.load(out) as labels:
        walls, routes, moves = labels["walls"], labels["routes"], labels["moves"]
    expected = mazeway.solve_stack(walls, (1, 1), (29, 29))
    assert routes.tolist() == [str(route) for route in expected]
    assert moves.tolist() == [route.moves for route in expected]
    assert np.array_equal(walls[2499], mazeway.generate("perfect", (31, 31), seed=2499).walls)
