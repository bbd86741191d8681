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

# Each of these builds has long steps that use one core, so they overlap.
npm run build --workspace web &
site=$!
trap 'kill $site 2>/dev/null || true' EXIT
cargo test --locked --all-features --no-run
pip install --quiet 'pip>=25.1'
pip install --quiet --group test .
wait $site
trap - EXIT

report="$SECONDS s: building"
status=0
part() {
  local began=$SECONDS outcome=passed
  "${@:2}" || { outcome=FAILED status=1; }
  report+=$'\n'"$((SECONDS - began)) s: $1 $outcome"
}
export MAZEWAY_COMMAND="$PWD/target/venv/bin/mazeway"
part "the crates" cargo test --locked --all-features --no-fail-fast --quiet -- "$@"
part "the judge's queues" node --test crates/judge/tests/queues.test.cjs
part "the Python package" pytest --quiet -rs
# Without its scripts, `npm test` does not build everything again.
part "the npm package" npm test --workspace js --ignore-scripts
part "the playground" npm test --workspace web --ignore-scripts

skipped=$(
  [[ " $* " == *" --include-ignored "* ]] ||
    echo "- the tests that take a minute each: run .ci/run, which also installs what is missing"
  for tool in "g++:C and C++" javac:Java go:Go; do
    command -v "${tool%%:*}" >/dev/null || echo "- the judge's tests in ${tool#*:}: install ${tool%%:*}"
  done
  node web/test/browsers.js
)
printf '\n%s\n\nSkipped:\n%s\n' "$report" "${skipped:-nothing}"
exit $status
