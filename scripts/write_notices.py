"""Rewrites the licence notices that the wheel, the tarball and the site carry.

Run it after `npm ci`, whenever the tests say that a linked crate is missing from them.
"""

import json
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
WASM = "-p mazeway-wasm --target wasm32-unknown-unknown"
HEADING = """Licence notices

mazeway is under the MIT licence. It is built with the Rust standard library (MIT, copyright The
Rust Project Contributors) and with the libraries below, each listed above its licence.
"""

# A library's name, its SPDX expression and its folder.
Library = tuple[str, str, Path]


def cargo(words: str) -> str:
    command = ["cargo", *words.split(), "--locked"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def crates(selection: str) -> Iterator[Library]:
    tree = cargo(f"tree --edges normal,no-proc-macro --prefix none {selection}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(cargo("metadata --format-version 1 --all-features"))["packages"]:
        name, version = crate["name"], crate["version"]
        if crate["source"] and (name, f"v{version}") in linked:
            yield f"{name} {version}", crate["license"], Path(crate["manifest_path"]).parent


def licence_of(expression: str, folder: Path) -> str:
    """Where MIT is one of the choices, that alone is taken."""
    prefixes = ("LICEN", "COPYING", "COPYRIGHT", "NOTICE")
    files = sorted(file for file in folder.iterdir() if file.name.upper().startswith(prefixes))
    mit = [file for file in files if "MIT" in file.name.upper() and " AND " not in expression]
    if not files:
        return f"The licence is {expression}. The published package has no file with its text."
    return "\n\n".join(file.read_text(encoding="utf-8").strip() for file in mit or files)


def write(path: str, libraries: Iterable[Library]) -> None:
    users = defaultdict(list)
    for name, expression, folder in sorted(libraries):
        users[licence_of(expression, folder)].append(name)
    sections = ["\n".join(["-" * 80, *names, "", text, ""]) for text, names in users.items()]
    (ROOT / path).write_text("\n".join([HEADING, *sections]), encoding="utf-8", newline="\n")


# The wheel holds the command too, so its notices also serve for the command alone.
SYSTEMS = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"]
SYSTEMS += ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
write("python/NOTICES.txt", crates(f"-p mazeway-python --target {' --target '.join(SYSTEMS)}"))
write("js/NOTICES.txt", crates(WASM))
idb = ("idb", "ISC", ROOT / "node_modules/idb")
write("web/public/licences.txt", [*crates(f"{WASM} --features files"), idb])
