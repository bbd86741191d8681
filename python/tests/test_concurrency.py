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


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_does_not_wait_for_costly_queries_that_follow_cheap_ones():
    # The time of one query is the yardstick. Over a hundred of them are taken at once.
    script = """
import signal, time, numpy as np, mazeway
maze = mazeway.Maze(costs=np.random.default_rng(1).integers(1, 60_000, (2000, 2000)))
began = time.process_time()
maze.solve((0, 0), (1999, 1999), diagonal="always")
one = time.process_time() - began
goals = np.array([(0, 0)] * 5000 + [(1999, 1999)] * 5000)
signal.signal(signal.SIGPROF, signal.default_int_handler)
signal.setitimer(signal.ITIMER_PROF, 3 * one)
try:
    maze.solve_many((0, 0), goals, threads=1, diagonal="always")
except KeyboardInterrupt:
    print((time.process_time() - began) / one)"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert float(done.stdout) < 25


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_child_that_was_forked_during_a_search_can_search():
    script = """
import itertools, os, signal, threading, numpy as np, mazeway
maze = mazeway.Maze(walls=np.zeros((1500, 1500)))
def edit_and_solve():
    for number in itertools.count():
        maze.set_wall((700, 700), number % 2)
        maze.solve((0, 0), (5, 5), agent=2)
threading.Thread(target=edit_and_solve, daemon=True).start()
for _ in range(40):
    if (child := os.fork()) == 0:
        signal.alarm(20)
        os._exit(maze.solve((0, 0), (5, 5), agent=2).moves)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 10
os._exit(0)"""
    subprocess.run([sys.executable, "-W", "ignore", "-c", script], check=True)


def test_the_dask_example_labels_every_maze(tmp_path):
    out = tmp_path / "labels.npz"
    subprocess.run([sys.executable, "examples/label_with_dask.py", "2500", out], check=True)
    with np.load(out) as labels:
        walls, routes, moves = labels["walls"], labels["routes"], labels["moves"]
    expected = mazeway.solve_stack(walls, (1, 1), (29, 29))
    assert routes.tolist() == [str(route) for route in expected]
    assert moves.tolist() == [route.moves for route in expected]
    assert np.array_equal(walls[2499], mazeway.generate("perfect", (31, 31), seed=2499).walls)


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_child_that_was_forked_during_the_first_question_can_search():
    script = """
import os, signal, threading, mazeway
maze = mazeway.Maze(walls=[[0, 0]], start=(0, 0), goals=(0, 1))
def ask():
    return maze.solve(blocked=[]).cells(), maze.count(), maze.distances()
def has_answers():
    threading.Thread(target=ask).start()
    if (child := os.fork()) == 0:
        signal.alarm(5)
        ask()
        os._exit(0)
    return os.waitpid(child, 0)[1] == 0
# Each round is a copy of this process, in which no question has been asked yet.
for _ in range(100):
    if (fresh := os.fork()) == 0:
        os._exit(0 if has_answers() else 1)
    assert os.waitpid(fresh, 0)[1] == 0"""
    subprocess.run([sys.executable, "-W", "ignore", "-c", script], check=True)
