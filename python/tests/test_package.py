"""What comes with the package: its examples, drawings, stubs and command."""

import dataclasses
import doctest
import importlib.metadata
import pickle
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import mazeway

PAGES = ["python", "making-a-level", "games", "data-sets"]
CLASSES = [mazeway.Maze, mazeway.Route, mazeway.Picture]
METHODS = [getattr(mazeway.Maze, name) for name in dir(mazeway.Maze) if not name.startswith("_")]
FUNCTIONS = [mazeway.generate, mazeway.parse, mazeway.read, mazeway.solve_stack]


@pytest.mark.parametrize("owner", [mazeway, *CLASSES, *FUNCTIONS, *filter(callable, METHODS)])
def test_docstrings_have_examples_that_hold(owner):
    names = {"mazeway": mazeway, "np": np}
    test = doctest.DocTestParser().get_doctest(owner.__doc__, names, owner.__name__, None, 0)
    outcome = doctest.DocTestRunner().run(test)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("page", ["README.md", *(f"docs/{page}.md" for page in PAGES)])
def test_the_docs_examples_hold(page):
    with open(page, encoding="utf-8") as file:
        text = file.read().replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    outcome = doctest.DocTestRunner().run(test)
    assert outcome.attempted and not outcome.failed


def test_small_things_show_as_svg_and_large_ones_as_png():
    small, large = (mazeway.generate("perfect", (side, side), seed=1) for side in (9, 201))
    for shown in (small, small.solve(), small.draw_distances()):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
        assert shown._repr_png_() is None
    for shown in (large, large.solve(), large.draw_distances()):
        assert shown._repr_png_().startswith(b"\x89PNG") and shown._repr_svg_() is None


def test_a_route_shows_its_maze_only_while_that_is_unchanged():
    maze = mazeway.parse("S.#\n#.G")
    route = maze.solve()
    assert route._repr_svg_() == maze.draw(route)._repr_svg_()
    maze.set_wall((0, 1), True)
    bare = mazeway.parse("S..\n..G").draw(route)._repr_svg_()
    assert route._repr_svg_() == pickle.loads(pickle.dumps(route))._repr_svg_() == bare


@pytest.mark.parametrize("other", ["S#G\n...", "S.", "S#.\n..G"])
def test_another_mazes_answer_is_not_drawn(other):
    maze = mazeway.parse("S..\n##G")
    for answer in (maze.solve(), maze.solve(roll=True), maze.analyze()):
        with pytest.raises(mazeway.MazeError, match="another maze"):
            mazeway.parse(other).draw(answer)


def test_a_count_of_any_size_has_a_repr():
    analysis = mazeway.parse("S.G").analyze()
    assert "route_count=1, reachable_count=3, traps=()" in repr(analysis)
    huge = dataclasses.replace(analysis, route_count=123 * 10**5000)
    assert "route_count=1.230000e+5002," in repr(huge)


def test_the_types_of_the_options_are_up_to_date():
    command = [sys.executable, "scripts/write_python_options.py"]
    written = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert written == Path("python/mazeway/_options.py").read_text(encoding="utf-8")


def test_a_picture_is_saved(tmp_path):
    maze = mazeway.read("examples/maze.png")
    maze.draw().save(tmp_path / "maze.png")
    assert mazeway.read(tmp_path / "maze.png") == maze
    with pytest.raises(mazeway.MazeError, match=".svg or .png"):
        maze.draw().save(tmp_path / "maze.gif")
    with pytest.raises(FileNotFoundError, match="cannot write"):
        maze.draw().save(tmp_path / "missing" / "maze.svg")


def test_the_wheel_carries_the_licence_of_each_crate_that_it_links():
    [notices] = (file for file in importlib.metadata.files("mazeway") if file.name == "NOTICES.txt")
    listed = notices.read_text(encoding="utf-8").splitlines()
    tree = "cargo tree --locked -p mazeway-python --edges normal,no-proc-macro --prefix none"
    lines = subprocess.run(tree.split(), capture_output=True, encoding="utf-8", check=True).stdout
    crates = {" ".join(line.replace(" v", " ").split()[:2]) for line in lines.splitlines()}
    assert len(crates) > 50
    assert {crate for crate in crates if not crate.startswith("mazeway")} <= set(listed)


def test_the_command_is_installed():
    command = shutil.which("mazeway", path=sysconfig.get_path("scripts"))

    def run(*arguments, text=""):
        done = subprocess.run(arguments, input=text, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout

    assert run(command, "solve", "examples/ball.txt", "--roll") == (0, "lul\n")
    assert run(command, "solve", text="S#G") == (1, "impossible\n")
    assert run(command, "solve", text="S?G") == (2, "")
    assert run(sys.executable, "-m", "mazeway", "--version") == (
        0,
        f"mazeway {mazeway.__version__}\n",
    )
    stress = ["judge", "stress", "icote-maze-escape", "examples/no_visited_marks.py"]
    status, report = run(command, *stress)
    assert status == 1 and report.startswith("wrong-answer")


def test_the_command_starts_without_numpy():
    command = shutil.which("mazeway", path=sysconfig.get_path("scripts"))
    timed = [sys.executable, "-X", "importtime", command, "solve"]
    done = subprocess.run(timed, input="S.G", capture_output=True, encoding="utf-8")
    assert done.stdout == "rr\n" and "mazeway._native" in done.stderr
    assert "numpy" not in done.stderr


def test_any_pickle_opens_before_the_package_is_imported():
    maze = mazeway.parse("S.G")
    for value in (maze, maze.solve(), maze.check("r"), maze.analyze(), mazeway.MazeError("why")):
        program = "import pickle, sys; print(repr(pickle.load(sys.stdin.buffer)))"
        command = [sys.executable, "-X", "utf8", "-c", program]
        done = subprocess.run(command, input=pickle.dumps(value), capture_output=True, check=True)
        assert done.stdout.decode().strip() == repr(value)


def test_public_names():
    names = "Analysis Check Maze MazeError Picture Route Rules generate parse read solve_stack"
    assert set(names.split()) <= set(mazeway.__all__)
    assert isinstance(mazeway.__version__, str) and issubclass(mazeway.MazeError, ValueError)
    keywords = "roll arrive minimize steps order diagonal diagonal_cost"
    assert set(keywords.split()) <= mazeway.Rules.__optional_keys__
    command = [sys.executable, "-m", "mazeway", "solve", "--roll"]
    assert subprocess.run(command, input="S.\n.G", capture_output=True, text=True).stdout == "dr\n"
