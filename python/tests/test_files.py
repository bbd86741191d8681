"""Files that other programs write."""

import numpy as np
import pytest

import mazeway

WALLS = np.array([[0, 0, 1], [1, 0, 0]])


@pytest.mark.parametrize("kind", ["?", "u1", ">i2", "i8", "f4", ">f8"])
@pytest.mark.parametrize("order", "CF")
def test_what_numpy_saves(tmp_path, kind, order):
    np.save(tmp_path / "maze.npy", WALLS.astype(kind, order=order))
    assert (mazeway.read(tmp_path / "maze.npy").walls == WALLS).all()


def test_what_numpy_prints():
    assert (mazeway.parse(repr([list(row) for row in WALLS])).walls == WALLS).all()


def test_an_array_of_objects_stays_shut(tmp_path):
    np.save(tmp_path / "maze.npy", WALLS.astype(object))
    with pytest.raises(mazeway.MazeError, match="never opened"):
        mazeway.read(tmp_path / "maze.npy")


def test_a_ros_map_finds_its_image(tmp_path):
    (tmp_path / "map.pgm").write_text("P2 3 1 255  254 205 0")
    (tmp_path / "map.yaml").write_text("image: map.pgm\noccupied_thresh: 0.65\nfree_thresh: 0.196")
    maze = mazeway.read(tmp_path / "map.yaml")
    assert str(maze) == ".##"
    assert "unknown='floor'" in maze.notes[0]
    assert str(mazeway.read(tmp_path / "map.yaml", unknown="floor")) == "..#"
