#!/usr/bin/env bash
# Runs the tests of the crates, the Python package, the npm package and the playground, and ends by listing
# any that were skipped. Arguments go to Rust's test harness.
set -euo pipefail
cd "$(dirname "$0")/.."

# The judge's tests take `python3` and `tsc` from here. They start Python thousands of times, which is
# several times quicker in a bare environment than through a version manager.
python3 -m venv target/venv
export PATH="$PWD/target/venv/bin:$PWD/node_modules/.bin:$PATH"
export MAZEWAY_COMMAND="$PWD/target/debug/mazeway"
npm ci --no-audit --no-fund --loglevel error

logs=$(mktemp -d)
trap 'rm -r "$logs"' EXIT

# Parts run side by side, so each one's output is held back until it ends.
part() {
  local began=$SECONDS outcome=passed
  echo "Started $1"
  "${@:2}" >"$logs/$1" 2>&1 || outcome=FAILED
  echo "$((SECONDS - began)) s: $1 $outcome" | tee -a "$logs/report" | cat "$logs/$1" -
}

# In the background, where a job would otherwise ignore Ctrl-C.
beside() {
  (trap - INT && "$@") &
}

has_failed() {
  grep -q ' FAILED$' "$logs/report"
}

# The Python crate has no tests, but its features must count here if the wheel is to reuse this build.
crates=(cargo test --locked --all-features --workspace --exclude=mazeway-{bench,bind,wasm})

build_wheel() {
  pip install --quiet 'pip>=25.1' &&
    pip install --quiet --group test . -C build-args='--locked --profile dev --features like-tests'
}

test_packages() {
  # Without its scripts, `npm test` does not build everything again.
  part "the playground" npm test --workspace web --ignore-scripts
  part "the npm package" npm test --workspace js --ignore-scripts
  part "the Python package" pytest --quiet -rs
}

# Builds have long steps that use one core, and browsers often wait, so two lines of work overlap.
beside part "building the site" npm run build --workspace web
part "building the crates" "${crates[@]}" --no-run
has_failed || part "building the wheel" build_wheel
wait $!
if ! has_failed; then
  beside test_packages
  part "the crates" "${crates[@]}" --no-fail-fast --quiet -- "$@"
  part "the judge's queues" node --test crates/judge/tests/queues.test.cjs
  wait $!
fi

skipped=$(
  ! grep -q ': building .* FAILED$' "$logs/report" || echo "- every test, since a build failed"
  [[ " $* " == *" --include-ignored "* ]] ||
    echo "- the tests that take a minute each: run .ci/run, which also installs what is missing"
  for tool in "g++:C and C++" javac:Java go:Go; do
    command -v "${tool%%:*}" >/dev/null || echo "- the judge's tests in ${tool#*:}: install ${tool%%:*}"
  done
  node web/test/browsers.js
)
printf '\n%s\n%s s in all\n\nSkipped:\n%s\n' "$(<"$logs/report")" "$SECONDS" "${skipped:-nothing}"
! has_failed
