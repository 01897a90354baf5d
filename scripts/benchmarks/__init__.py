"""The baselines and the checkpoints of `cargo xtask bench`. Each module is a program."""
