"""Has MLX write a checkpoint with one tensor for each packing, and `mlx.safetensors` with their values.

`source.safetensors` has the values that they were rounded from.
"""

import itertools
import json
import sys
from pathlib import Path

import mlx.core as mx

folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
mx.set_default_device(mx.cpu)
mx.random.seed(0)
stored, expected, sources, settings = {}, {}, {}, {"bits": 4, "group_size": 64}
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

for mode, shape in itertools.product(("mxfp4", "nvfp4", "mxfp8"), ((37, 96), (3, 7, 160))):
    module = f"{mode}.{len(shape)}"
    sources[f"{module}.weight"] = mx.random.normal(shape) / 20
    words, scales = mx.quantize(sources[f"{module}.weight"], mode=mode)
    stored |= {f"{module}.weight": words, f"{module}.scales": scales}
    expected[f"{module}.weight"] = mx.dequantize(words, scales, mode=mode, dtype=mx.float32)
    settings[module] = {"mode": mode}

# mlx-lm can give each expert of a stack a scale of its own.
experts = mx.random.normal((3, 7, 96)) * mx.array([0.1, 1, 3])[:, None, None]
largest = mx.abs(experts).max((1, 2))
packed = [mx.quantize(experts[index], mode="nvfp4", global_scale=largest[index]) for index in range(3)]
words, scales = map(mx.stack, zip(*packed, strict=True))
stored |= {"experts.weight": words, "experts.scales": scales, "experts.global_scale": largest}
expected["experts.weight"] = mx.stack(
    [
        mx.dequantize(*packed[index], mode="nvfp4", global_scale=largest[index], dtype=mx.float32)
        for index in range(3)
    ]
)
sources["experts.weight"] = experts
settings["experts"] = {"mode": "nvfp4", "global_scale": True}

mx.save_safetensors(str(folder / "model.safetensors"), stored)
mx.save_safetensors(str(folder / "mlx.safetensors"), expected)
mx.save_safetensors(str(folder / "source.safetensors"), sources)
(folder / "config.json").write_text(json.dumps({"quantization": settings}))
