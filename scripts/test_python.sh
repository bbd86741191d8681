#!/usr/bin/env bash
# Builds the package into a virtual environment under target/, with its tools, and tests it.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 -m venv target/venv
target/venv/bin/pip install --quiet 'pip>=25.1'
target/venv/bin/pip install --quiet --group test --group lint .
target/venv/bin/pytest --quiet "$@"
