#!/usr/bin/env bash
# Runs every test: Rust's, and then the Python package's in a virtual environment under target/.
# Any arguments go to Rust's test harness.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked --all-features -- "$@"

python3 -m venv target/venv
target/venv/bin/pip install --quiet 'pip>=25.1'
target/venv/bin/pip install --quiet --group test .
target/venv/bin/pytest --quiet
