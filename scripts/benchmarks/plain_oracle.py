"""The baseline of a whole run: loads a checkpoint in fp32 and generates 40 tokens, checking nothing.

Usage: python -m benchmarks.plain_oracle CHECKPOINT
"""

import sys
from typing import Any

import torch
import transformers

PROMPT = [504, 3575, 282, 4649, 314]


def load(folder: str) -> Any:
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)


def generate(model: Any, count: int) -> None:
    tokens = model.generate(
        torch.tensor([PROMPT]), do_sample=False, min_new_tokens=count, max_new_tokens=count
    )
    if tokens.shape[1] != len(PROMPT) + count:
        sys.exit(f"transformers generated {tokens.shape[1] - len(PROMPT)} tokens, not {count}")


if __name__ == "__main__":
    generate(load(sys.argv[1]), 40)
