"""Label a data set of mazes with their canonical routes, on a Dask cluster.

Usage: label_with_dask.py COUNT OUT.npz

This starts two workers on this machine. To use more machines, give `Client` the address of your
scheduler instead, and install mazeway on its workers.
"""

import sys

import numpy as np
from dask.distributed import Client, LocalCluster
from numpy.typing import NDArray

import mazeway

SIZE, START, GOAL = (31, 31), (1, 1), (29, 29)
# Enough work to outweigh the cost of scheduling a task.
MAZES_A_TASK = 1000


def load(seeds: range) -> NDArray[np.bool_]:
    """Stands for reading one part of your own data set."""
    return np.array([mazeway.generate("perfect", SIZE, seed=seed).walls for seed in seeds])


def label(walls: NDArray[np.bool_]) -> list[mazeway.Route | None]:
    # Dask already gives each core a task.
    return mazeway.solve_stack(walls, START, GOAL, threads=1)


def main(count: int, out: str) -> None:
    parts = [range(count)[first:][:MAZES_A_TASK] for first in range(0, count, MAZES_A_TASK)]
    with (
        LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        stacks = client.map(load, parts)
        labels = client.map(label, stacks)
        walls = np.concatenate(client.gather(stacks))
        routes = [route for part in client.gather(labels) for route in part]
    np.savez_compressed(
        out,
        walls=walls,
        routes=[str(route) if route else "impossible" for route in routes],
        moves=[route.moves if route else -1 for route in routes],
    )
    print(f"labelled {len(routes)} mazes in {out}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(int(sys.argv[1]), sys.argv[2])
