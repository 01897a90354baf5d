"""The probe's reference: mlx-lm's Gemma 3n, from the tokens to the end of the last layer that is probed.

The job has one request. The layers are those that its `stages` name, or else layer 0. Its recording holds
every value under the name of the port's tap for it.
"""

import os
import re
from importlib.metadata import version
from pathlib import Path

import mlx.core as mx

from . import mlx_gemma3n
from .files import read_json
from .mlx_layer_steps import LayerSteps
from .mlx_load import select_device
from .mlx_steps import Steps
from .mlx_untouched import LayerCall, run_layers
from .protocol import Job, Progress, Recorder, Request, TaskError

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
    capability = compute_capability() if job.device == "cuda" else None
    steps = Steps(model, fused=capability is not None and capability >= FIRST_FUSING)

    indices = probed_layers(request)
    calls = run_layers(model, tokens, indices[-1] + 1)
    steps.keep_planes("model:untouched", calls[0].planes)
    steps.keep("model:untouched_input", calls[0].own_input)
    first_planes, own_inputs = steps.inputs(tokens)
    for done, index in enumerate(indices):
        progress(done, len(indices))
        call = calls[index]
        steps.keep_planes(f"{call.path}:untouched", call.result)
        planes = first_planes if index == 0 else steps.keep_planes(f"{call.path}:in", call.planes)
        LayerSteps(steps, call).run(planes, own_inputs[:, :, index])
        steps.keep_planes(f"{call.path}:f32", call.repeat_in_f32())
    if calls[-1].shares_kv:
        for index, call in enumerate(calls):
            if index not in indices and not call.shares_kv:
                keep_keys_and_values(steps, call)

    recorder = Recorder(job, out)
    # The model is not run as far as a pick, so the last token stands in for one.
    recorder.add(request.id, request.prompt_ids[-1:], steps.rows(tokens.size))
    versions = {name: version(name) for name in ("mlx", "mlx-lm")}
    recorder.finish("mlx", versions, arithmetic_settings(capability))
    progress(len(indices), len(indices))


def probed_layers(request: Request) -> list[int]:
    names = request.stages["names"] if request.stages else []
    matches = (re.match(r"model\.layers\.(\d+)", name) for name in names)
    return sorted({int(match[1]) for match in matches if match}) or [0]


def keep_keys_and_values(steps: Steps, call: LayerCall) -> None:
    """Those of a layer that is not probed, which a later one may share."""
    keys, values = call.cache.keys_and_values()
    steps.keep(f"{call.path}.self_attn.k_rope:rotated", keys.swapaxes(1, 2))
    steps.keep(f"{call.path}.self_attn.v_norm:out", values.swapaxes(1, 2))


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
