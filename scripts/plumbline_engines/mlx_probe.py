"""The probe's reference: mlx-lm's Gemma 3n, from the tokens to the end of layer 0.

The job has one request. Its recording holds every value under the name of the port's tap for it.
"""

import os
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mlx.core as mx
from mlx_lm.models.base import create_causal_mask

from . import mlx_gemma3n
from .files import read_json
from .mlx_load import select_device
from .mlx_steps import LAYER, Steps
from .protocol import Job, Progress, Recorder, TaskError

WORKING_VERSION = "0.32.5"
# From this compute capability on, CUDA's compiler fuses a bf16 product with the sum that follows it.
FIRST_FUSING = (9, 0)


def run(folder: Path, out: Path, progress: Progress) -> None:
    job = Job.read(folder)
    (request,) = job.requests
    select_device(job.device)
    check_sum()
    model = mlx_gemma3n.load(job.checkpoint, read_json(job.checkpoint / "config.json"))
    tokens = mx.array([request.prompt_ids])
    layer = model.layers[0]
    capability = compute_capability() if job.device == "cuda" else None
    steps = Steps(model, fused=capability is not None and capability >= FIRST_FUSING)

    planes, mask, own_input = layer_arguments(model, tokens)
    steps.keep("model:untouched", planes.transpose(1, 2, 0, 3))
    steps.keep("model:untouched_input", own_input)
    untouched = layer(planes, mask, model.make_cache()[0], own_input)
    steps.keep(f"{LAYER}:untouched", untouched.transpose(1, 2, 0, 3))
    progress(1, 3)

    visible = mask if isinstance(mask, mx.array) else create_causal_mask(tokens.size)
    steps.layer(*steps.inputs(tokens), mask, visible)
    progress(2, 3)

    layer.set_dtype(mx.float32)
    wide = layer(planes.astype(mx.float32), mask, model.make_cache()[0], own_input.astype(mx.float32))
    steps.keep(f"{LAYER}:f32", wide.transpose(1, 2, 0, 3))

    recorder = Recorder(job, out)
    # The model is not run as far as a pick, so the last token stands in for one.
    recorder.add(request.id, request.prompt_ids[-1:], steps.rows(tokens.size))
    versions = {name: version(name) for name in ("mlx", "mlx-lm")}
    recorder.finish("mlx", versions, arithmetic_settings(capability))
    progress(3, 3)


def compute_capability() -> tuple[int, int]:
    """That of the GPU which MLX runs on."""
    gpu = mx.device_info()
    return int(gpu["compute_capability_major"]), int(gpu["compute_capability_minor"])


def arithmetic_settings(capability: tuple[int, int] | None) -> dict[str, str]:
    """What decides how MLX rounds, besides its device."""
    if capability is None:
        return {"f32_matmul": "f32"}
    major, minor = capability
    f32_matmul = "f32" if os.environ.get("MLX_ENABLE_TF32") == "0" else "tf32"
    return {"f32_matmul": f32_matmul, "compute_capability": f"{major}.{minor}"}


def check_sum() -> None:
    """Some releases accumulate a bf16 sum in bf16, which stops growing at 256."""
    total = mx.sum(mx.ones(8192, dtype=mx.bfloat16)).item()
    if total != 8192:
        raise TaskError(
            f"MLX {version('mlx')} sums 8192 bf16 ones to {total}, so it cannot be a reference; "
            f"MLX {WORKING_VERSION} works"
        )


def layer_arguments(model: Any, tokens: mx.array) -> tuple[mx.array, Any, mx.array]:
    """The planes, mask and embedding that the untouched model hands to its first layer."""
    seen = []

    def listen(planes: mx.array, mask: Any, _: Any, own_input: mx.array, offset: int) -> mx.array:
        seen.append((mx.array(planes), mask, own_input))
        return planes

    layers, model.layers = model.layers, [listen]
    # MLX is lazy: the logits are dropped, so nothing past the layer is computed or read.
    model(tokens, model.make_cache())
    model.layers = layers
    return seen[0]
