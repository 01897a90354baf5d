"""mlx-lm as a candidate: its models, its caches and its own continuous batching."""

import inspect
import os
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.utils import tree_map_with_path
from mlx_lm.generate import BatchGenerator, StopSequences, generate_step
from mlx_lm.models.cache import LRUPromptCache, make_prompt_cache

from . import mlx_text
from .mlx_load import load_model, select_device
from .mlx_stages import Stages
from .protocol import Answer, Job, Progress, Recorder, Request, Rows, Schedule, Stream, TaskError

DTYPES = {"f32": mx.float32, "f16": mx.float16, "bf16": mx.bfloat16}
ABILITIES = {
    "forced_tokens": True,
    "logits": "full",
    "batching": True,
    "stages": True,
    "config_patch": True,
    "prefix_cache": True,
    "text": True,
}
# The most tokens of a prompt that mlx-lm feeds at once.
PREFILL_STEP = inspect.signature(generate_step).parameters["prefill_step_size"].default
# mlx-lm's prompt cache keeps each model's sequences apart, and a job has only one model.
MODEL_KEY = "model"


def run(folder: Path, out: Path, progress: Progress) -> None:
    job = Job.read(folder)
    if job.precision == "f32":
        os.environ.setdefault("MLX_ENABLE_TF32", "0")
    device_stream = select_device(job.device)
    try:
        model = load_model(job.checkpoint, job.config_patch)
    except Exception:
        (out / "refused").touch()
        raise
    cast(model, DTYPES[job.precision])
    recorder = Recorder(job, out)
    total = len(job.requests) + len(job.stream.requests if job.stream else [])
    prefixes = LRUPromptCache()
    for request in job.requests:
        progress(len(recorder.sequences), total)
        with Stages(model, request.stages or {}, folder) as stages:
            if job.reuse_prefixes:
                picked, tensors = generate_after_prefix(model, request, stages, prefixes)
            else:
                picked, tensors = generate(model, request, stages, make_prompt_cache(model))
        recorder.add(request.id, picked, tensors | stages.rows())
    schedule = serve(model, job.stream, recorder, device_stream) if job.stream else []
    versions = {name: version(name) for name in ("mlx", "mlx-lm")}
    text = mlx_text.answer(job.checkpoint, job.text) if job.text else None
    recorder.finish("mlx", versions, {}, ABILITIES, schedule, text)


def cast(model: Any, dtype: mx.Dtype) -> None:
    """As `mlx_lm.convert --dtype` does: a model may name parameters that must not be narrowed."""
    may_narrow = getattr(model, "cast_predicate", lambda _: True)

    def one(path: str, value: mx.array) -> mx.array:
        is_cast = mx.issubdtype(value.dtype, mx.floating) and (dtype == mx.float32 or may_narrow(path))
        return value.astype(dtype) if is_cast else value

    model.update(tree_map_with_path(one, model.parameters()))


def generate_after_prefix(model: Any, request: Request, stages: Stages, prefixes: Any) -> Answer:
    """As mlx-lm's server does: goes on from the nearest cached sequence, and then caches this one."""
    prompt = request.prompt_ids
    cache, rest = prefixes.fetch_nearest_cache(MODEL_KEY, prompt)
    if not rest:
        # The last token must be fed, since its logits are needed.
        cache, rest = prefixes.fetch_nearest_cache(MODEL_KEY, prompt[:-1]) if prompt[:-1] else (None, [])
        rest = [*rest, prompt[-1]]
    cache = cache or make_prompt_cache(model)
    picked, tensors = generate(model, request, stages, cache, len(prompt) - len(rest))
    fed = (request.forced_ids or picked)[: len(picked) - 1]
    prefixes.insert_cache(MODEL_KEY, prompt + fed, cache)
    return picked, tensors


def generate(model: Any, request: Request, stages: Stages, cache: Any, cached: int = 0) -> Answer:
    """`cache` already has that many of the prompt's tokens."""
    prompt = request.prompt_ids
    wanted = [*request.prompt_positions, len(prompt) - 1]
    rows: list[Rows] = []
    for start in range(cached, len(prompt), PREFILL_STEP):
        chunk = prompt[start : start + PREFILL_STEP]
        stages.begin_pass(len(chunk))
        logits = model(mx.array([chunk]), cache=cache)[0]
        if within := [position - start for position in wanted if 0 <= position - start < len(chunk)]:
            rows.append(widen(logits[mx.array(within)]))
        else:
            mx.eval([layer.state for layer in cache])

    picked = [int(rows[-1][-1].argmax())]
    while (token := request.next_token(picked)) is not None:
        stages.begin_pass(1)
        rows.append(widen(model(mx.array([[token]]), cache=cache)[0]))
        picked.append(int(rows[-1][-1].argmax()))
    return picked, {"logits": np.concatenate(rows)}


def serve(model: Any, stream: Stream, recorder: Recorder, device_stream: mx.Stream) -> Schedule:
    """mlx-lm has no slots: rows join its batch and leave it. A request joins as soon as another has left."""
    logits: dict[str, list[mx.array]] = {request.id: [] for request in stream.requests}
    picks: dict[str, list[int]] = {request.id: [] for request in stream.requests}

    def keeper(request: Request) -> Any:
        def keep(_: mx.array, row: mx.array) -> mx.array:
            logits[request.id].append(row)
            # In a narrow type, the log-probabilities that mlx-lm picks from would round near tokens together.
            return row.astype(mx.float32)

        return keep

    batch = BatchGenerator(
        model, completion_batch_size=stream.slots, prefill_batch_size=stream.slots, stream=device_stream
    )
    queue, names, schedule = list(stream.requests), {}, []
    slots: list[str | None] = [None] * stream.slots
    while queue or any(slots):
        while queue and None in slots:
            request = queue.pop(0)
            stops = StopSequences([[stop] for stop in request.stop_ids])
            [uid] = batch.insert(
                [request.prompt_ids],
                [request.max_new],
                logits_processors=[[keeper(request)]],
                stop_sequences=[stops],
            )
            names[uid] = slots[slots.index(None)] = request.id
        if not (responses := {names[response.uid]: response for response in batch.next_generated()}):
            raise TaskError("mlx-lm's batch ended before its requests had")
        schedule.append([name if name in responses else None for name in slots])
        for name, response in responses.items():
            picks[name].append(int(response.token))
            if response.finish_reason:
                slots[slots.index(name)] = None
                # mlx-lm runs a step ahead, so it has a row more than it picked from.
                rows = mx.concatenate(logits[name][: len(picks[name])])
                recorder.add(name, picks[name], {"logits": widen(rows)})
    batch.close()
    return schedule


def widen(values: mx.array) -> Rows:
    return np.array(values.astype(mx.float32))
