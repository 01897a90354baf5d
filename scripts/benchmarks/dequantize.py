"""Prints the seconds that `mx.dequantize` takes on the CPU for all of a 4-bit checkpoint's matrices.

It is timed with the scales as they are stored and widened to f32, and the faster of the two counts.

Usage: python -m benchmarks.dequantize CHECKPOINT
"""

import json
import sys
from pathlib import Path
from typing import Any

import mlx.core as mx

from .timing import fastest

ROUNDS = 5


def main(folder: Path) -> None:
    mx.set_default_device(mx.Device(mx.cpu))
    packing = json.loads((folder / "config.json").read_text(encoding="utf-8"))["quantization"]
    tensors: Any = mx.load(str(folder / "model.safetensors"))
    modules = [name.removesuffix(".scales") for name in tensors if name.endswith(".scales")]

    def seconds(dtype: mx.Dtype) -> float:
        matrices = [
            (
                tensors[f"{m}.weight"],
                tensors[f"{m}.scales"].astype(dtype),
                tensors[f"{m}.biases"].astype(dtype),
            )
            for m in modules
        ]
        mx.eval(matrices)

        def dequantize() -> None:
            for words, scales, biases in matrices:
                mx.eval(mx.dequantize(words, scales, biases, **packing))

        return fastest(dequantize, ROUNDS)

    print(min(seconds(mx.bfloat16), seconds(mx.float32)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
