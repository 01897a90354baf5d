//! The examples that end each verb's `--help`.

pub const VALIDATE: &str = "\
Examples:
  plumbline validate HuggingFaceTB/SmolLM2-135M-Instruct
  plumbline validate ./model --prompt 'Hello there' --max-new 16 --json report.json
  plumbline validate ./model --engine 'cmd:python3 engine.py' --html report.html
  plumbline validate ./converted --reference ./model
  plumbline validate ./model --oracle oracle.json
  plumbline validate ./model --controls
  plumbline validate --synthetic ./model/config.json
  plumbline validate --structural-only";

pub const COMPARE: &str = "\
Examples:
  plumbline compare ./model.gguf ./model
  plumbline compare ./my-mlx-4bit HuggingFaceTB/SmolLM2-135M-Instruct --html report.html
  plumbline compare ./model-awq ./model --text wiki.txt --tokens 16384 --max-kl 0.05";

pub const SUITE: &str = "\
Examples:
  plumbline suite nightly.toml --out results
  plumbline suite nightly.toml --out results --shard 2/4
  plumbline suite nightly.toml --out results --slurm --sbatch=--mem=16G

The file, in which paths are relative to it:
  [defaults]
  engine = \"py:adapter.py\"

  [[validation]]
  checkpoint = \"HuggingFaceTB/SmolLM2-135M-Instruct\"
  max-new = 8";

pub const REPORT: &str = "\
Examples:
  plumbline report report.json
  plumbline report report.json --html report.html
  plumbline report shard-1.json shard-2.json --junit junit.xml";

pub const PROBE: &str = "\
Examples:
  plumbline probe gemma3n
  plumbline probe gemma3n ./gemma-3n-4bit --json probe.json
  plumbline probe gemma3n ./gemma-3n-4bit --layers 0,4,20-24
  plumbline probe gemma3n --engine cmd:./my-engine --stage 'layer0_sparse_*'";

pub const FREEZE_GOLDENS: &str = "\
Examples:
  plumbline freeze-goldens --check
  plumbline freeze-goldens llama-tiny";

pub const EMIT: &str = "\
Examples:
  plumbline emit ./model/config.json --out graphs
  plumbline emit ./model --out graphs --context 4096 --batch 8";

pub const SETUP: &str = "\
Examples:
  plumbline setup
  plumbline setup --cuda --env
  plumbline setup --env-print IREE_COMPILE";

pub const CACHE: &str = "\
Examples:
  plumbline cache
  plumbline cache prune
  plumbline cache prune --older-than 30 --tools";

pub const CONFORM: &str = "\
Examples:
  plumbline conform --engine mlx --family gemma2,qwen3
  plumbline conform --engine py:engine.py --numerics bf16 --html table.html
  plumbline conform --engine llama.cpp --expect known.txt --shard 1/4 --json shard-1.json";

pub const COMPLETIONS: &str = "\
Examples:
  plumbline completions bash > ~/.local/share/bash-completion/completions/plumbline
  plumbline completions zsh > ~/.zfunc/_plumbline
  plumbline completions fish > ~/.config/fish/completions/plumbline.fish";

pub const GPU_LOCK: &str = "\
Examples:
  plumbline gpu-lock status
  plumbline gpu-lock run --tag training --wait 600 -- python train.py";

pub const RUN: &str = "\
Examples:
  plumbline validate ./model --bundle bundle
  plumbline run bundle --json report.json";

pub const TEST: &str = "\
Examples:
  plumbline test
  plumbline test --bundle self-test --cuda-target sm_80";

pub const DIST: &str = "\
Examples:
  plumbline dist
  plumbline dist --cuda --out releases";
