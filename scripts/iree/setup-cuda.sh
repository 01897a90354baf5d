#!/usr/bin/env bash
# Installs and builds what a CUDA run needs. With --env it prints `export` lines for `eval`, and with
# --env-print VAR the value of one. With --info it installs nothing, and shows where each tool is or will be.
set -euo pipefail
exec "$(dirname "$(readlink -f "$0")")/../plumbline.sh" setup --cuda "$@"
