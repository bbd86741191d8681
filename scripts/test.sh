#!/usr/bin/env bash
# Runs the tests of the crates, the Python package, the npm package and the playground, and ends by listing
# any that were skipped. Arguments go to Rust's test harness.
set -euo pipefail
cd "$(dirname "$0")/.."

# The judge's tests take `python3` and `tsc` from here. They start Python thousands of times, which is
# several times quicker in a bare environment than through a version manager.
python3 -m venv target/venv
export PATH="$PWD/target/venv/bin:$PWD/node_modules/.bin:$PATH"
npm ci --no-audit --no-fund --loglevel error

# Each of these builds has long steps that use one core.
npm run engine --workspace web &
engine=$!
trap 'kill $engine 2>/dev/null || true' EXIT
cargo test --locked --all-features --no-run
pip install --quiet 'pip>=25.1'
pip install --quiet --group test . --config-settings build-args='--profile test'
wait $engine
trap - EXIT
npm exec --workspace web vite build

cargo test --locked --all-features --quiet -- "$@"
node --test crates/judge/tests/queues.test.cjs
pytest --quiet -rs
# Without its scripts, `npm test` does not build everything again.
MAZEWAY_COMMAND="$PWD/target/debug/mazeway" npm test --workspaces --ignore-scripts

skipped=$(
  [[ " $* " == *" --include-ignored "* ]] ||
    echo "- the tests that take a minute each: run .ci/run, which also installs what is missing"
  for tool in "g++:C and C++" javac:Java go:Go; do
    command -v "${tool%%:*}" >/dev/null || echo "- the judge's tests in ${tool#*:}: install ${tool%%:*}"
  done
  node web/test/browsers.js
)
echo
echo "Passed in $((SECONDS / 60)) min $((SECONDS % 60)) s. Skipped:"
echo "${skipped:-nothing}"
