#!/usr/bin/env bash
# `validate`, under the name that mlxcel's users know.
set -euo pipefail

if [[ $# -eq 1 && ($1 == -h || $1 == --help) ]]; then
  cat << 'HELP'
Checks a checkpoint on Plumbline's built-in engine against Hugging Face transformers.

Usage: validate_arch.sh --model <CHECKPOINT> [OPTIONS]

  --model <CHECKPOINT>  A checkpoint's folder, a GGUF file or a Hugging Face model id
  --device <DEVICE>     Where it runs, such as cuda [default: $MLXCEL_XLA_DEVICE, or else local-task]
  --prompt <TEXT>       A prompt to check besides the usual ones, which include "The capital of France is"
  --max-new <N>         Tokens to generate in each case [default: 40]
  --batch <N>           How many requests run at once [default: 4]
  --requests <N>        How many requests there are in all [default: twice --batch]
  --maxcap <N>          The most tokens that one request generates [default: 24]
  --oracle <FILE>       Read the oracle's answers from this file, or write them to it if it does not exist
  --skip-structural     Do not compare the graphs with their snapshots
  --structural-only     Do only that, which needs no model, tools or GPU

It takes every other flag of `plumbline validate` too. The manual's docs/mlxcel.md lists what differs from mlxcel.

Exit status: 0 every gate passed; 1 a gate failed; 2 bad or unsupported input; 3 could not run, or inconclusive;
75 the wait for the GPU lock timed out.
HELP
  exit 0
fi
exec "$(dirname "$(readlink -f "$0")")/../plumbline.sh" validate "$@"
