#!/usr/bin/env bash
# Rewrites the licence notices that the wheel, the tarball and the site carry. The tests fail once they are out of date.
# It needs `npm ci`, and `cargo install cargo-about --features cli`.
set -euo pipefail
cd "$(dirname "$0")/.."

notices() {
  cargo about generate --locked --fail --config scripts/notices/about.toml \
    --manifest-path "crates/$1/Cargo.toml" "${@:2}" scripts/notices/template.hbs | tr -d '\r'
}

# The wheel holds the command too, so these also serve for the command alone.
notices python >python/NOTICES.txt
notices wasm --target wasm32-unknown-unknown >js/NOTICES.txt
{
  notices wasm --target wasm32-unknown-unknown --features files
  printf '\n%s\nidb\n\n' "$(printf -- '-%.0s' {1..80})"
  cat node_modules/idb/LICENSE
} >web/public/licences.txt
