"""Prints the seconds that llama.cpp takes for one decode step, with every matrix converted to TYPE.

Usage: python -m benchmarks.race GGUF TYPE STEPS
"""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any

import llama_cpp
import numpy as np

from .timing import fastest

PROMPT = [504, 3575, 282, 4649, 314]
ROUNDS = 5


def convert(source: Path, type_name: str) -> Path:
    """Left to itself llama.cpp keeps the head, which is a fifth of this model, in more bits."""
    target = source.with_name(f"{type_name}.gguf")
    settings = llama_cpp.llama_model_quantize_default_params()
    settings.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{type_name}")
    settings.pure = True
    if llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.byref(settings)):
        sys.exit(f"llama.cpp could not convert {source} to {type_name}")
    return target


def physical_cores() -> int:
    """IREE starts one worker for each."""
    cpus = Path("/sys/devices/system/cpu")
    usable = os.sched_getaffinity(0)
    return len({(cpus / f"cpu{cpu}/topology/thread_siblings_list").read_text() for cpu in usable})


def generate(model: Any, count: int) -> None:
    model.reset()
    fed = PROMPT
    for _ in range(count):
        model.eval(fed)
        logits = np.ctypeslib.as_array(llama_cpp.llama_get_logits_ith(model.ctx, -1), [model.n_vocab()])
        fed = [int(logits.argmax())]


def main(source: Path, type_name: str, steps: int) -> None:
    threads = physical_cores()
    file = convert(source, type_name)
    model = llama_cpp.Llama(str(file), n_ctx=64, n_threads=threads, n_threads_batch=threads, verbose=False)
    short = fastest(lambda: generate(model, 2), ROUNDS)
    long = fastest(lambda: generate(model, 2 + steps), ROUNDS)
    print((long - short) / steps)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
