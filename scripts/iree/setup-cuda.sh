#!/usr/bin/env bash
# Installs and builds what a CUDA run needs. With --env it prints `export` lines for `eval`, and with
# --env-print VAR the value of one.
set -euo pipefail
cd "$(dirname "$0")/../.."
exec cargo xtask setup --cuda "$@"
