"""Prints the seconds that transformers takes for one decode step, in fp32.

Usage: python -m benchmarks.decode CHECKPOINT STEPS
"""

import sys

from .plain_oracle import generate, load
from .timing import fastest

ROUNDS = 3


def main(folder: str, steps: int) -> None:
    model = load(folder)
    short = fastest(lambda: generate(model, 2), ROUNDS)
    long = fastest(lambda: generate(model, 2 + steps), ROUNDS)
    print((long - short) / steps)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
