#!/usr/bin/env bash
# Runs Plumbline in the caller's folder: the program of this archive, or else that of this checkout.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
if [[ -f $root/plumbline ]]; then
  exec "$root/plumbline" "$@"
fi
if [[ ! -f $root/xtask/Cargo.toml ]]; then
  echo "error: $root is neither a checkout of Plumbline nor its unpacked archive" >&2
  echo " next: link to the script instead of copying it" >&2
  exit 3
fi
if ! command -v cargo > /dev/null; then
  echo "error: a checkout is built with Cargo, and there is no cargo on the path" >&2
  echo " next: install Rust, or use the scripts of a release archive" >&2
  exit 3
fi

# Cargo starts in the checkout, since the caller's folder may have a toolchain and settings of its own.
messages=$(cd "$root" && cargo build --package=xtask --message-format=json-render-diagnostics)
program=$(sed -n 's/.*"executable":"\([^"]*\)".*/\1/p' <<< "$messages")
export PLUMBLINE_CHECKOUT=${PLUMBLINE_CHECKOUT:-$root}
exec "$program" "$@"
