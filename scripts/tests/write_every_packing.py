"""Has MLX write a checkpoint with one tensor for each packing, and `mlx.safetensors` with their values."""

import itertools
import json
import sys
from pathlib import Path

import mlx.core as mx

folder = Path(sys.argv[1])
mx.set_default_device(mx.cpu)
mx.random.seed(0)
stored, expected, settings = {}, {}, {"bits": 4, "group_size": 64}
for bits, group_size, dtype in itertools.product(
    (2, 3, 4, 5, 6, 8), (32, 64, 128), ("bfloat16", "float16", "float32")
):
    module, packing = f"{dtype}.{bits}.{group_size}", {"bits": bits, "group_size": group_size}
    words, scales, biases = mx.quantize(mx.random.normal((3, 7, 384)).astype(getattr(mx, dtype)), **packing)
    assert (scales < 0).any() and (scales > 0).any()
    stored |= {f"{module}.weight": words, f"{module}.scales": scales, f"{module}.biases": biases}
    expected[f"{module}.weight"] = mx.dequantize(
        words, scales.astype(mx.float32), biases.astype(mx.float32), **packing
    )
    if packing != {"bits": 4, "group_size": 64}:
        settings[module] = packing

mx.save_safetensors(str(folder / "model.safetensors"), stored)
mx.save_safetensors(str(folder / "mlx.safetensors"), expected)
(folder / "config.json").write_text(json.dumps({"quantization": settings}))
