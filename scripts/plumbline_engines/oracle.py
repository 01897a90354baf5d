"""The reference engine: transformers in fp32, greedy."""

from collections import defaultdict
from pathlib import Path

import torch
import transformers

from .demotion import demoted
from .hf_model import ATTENTION, load_model
from .noise import measure_noise
from .protocol import Answer, Job, Progress, Recorder, Request, Rows
from .stages import record_stages

# The most tokens, over all of its requests, that one batch is fed.
BATCH_TOKENS = 512


def run(folder: Path, out: Path, progress: Progress) -> None:
    job = Job.read(folder)
    model = load_model(job.checkpoint, job.config_patch)
    recorder = Recorder(job, out)
    with torch.no_grad():
        for batch in batches(job.requests):
            progress(len(recorder.sequences), len(job.requests))
            for request, (picked, tensors) in zip(batch, answer(model, batch, job.precision), strict=True):
                recorder.add(request.id, picked, tensors)
    versions = {"torch": torch.__version__, "transformers": transformers.__version__}
    recorder.finish("transformers", versions, {"attention": ATTENTION})


def batches(requests: list[Request]) -> list[list[Request]]:
    """Groups requests that differ only in their tokens. No batch needs padding or a mask."""
    groups: dict[object, list[list[Request]]] = defaultdict(lambda: [[]])
    for request in requests:
        shape = (len(request.prompt_ids), request.max_new, *request.prompt_positions, request.noise_runs)
        group = groups[request.id if request.stages or request.stop_ids else shape]
        if group[-1] and (len(group[-1]) + 1) * (len(request.prompt_ids) + request.max_new) > BATCH_TOKENS:
            group.append([])
        group[-1].append(request)
    return [batch for group in groups.values() for batch in group]


def answer(model: torch.nn.Module, batch: list[Request], precision: str) -> list[Answer]:
    """Each request's picks and tensors."""
    if batch[0].noise_runs is not None:
        return measure_noise(model, batch, precision)
    stages: dict[str, Rows] = {}
    with record_stages(model, (batch[0].stages or {}).get("names", []), stages), demoted(precision):
        answers = generate(model, batch)
    return [(picked, tensors | stages) for picked, tensors in answers]


def generate(model: torch.nn.Module, batch: list[Request]) -> list[Answer]:
    """The picks, and the logits at the asked-for prompt positions and at each step.

    `model.generate` would not do: it applies the penalties and suppressions of `generation_config.json`.
    """
    wanted = torch.tensor([*batch[0].prompt_positions, len(batch[0].prompt_ids) - 1])
    output = model(
        torch.tensor([request.prompt_ids for request in batch]), use_cache=True, logits_to_keep=wanted
    )
    rows = []
    picks: list[list[int]] = [[] for _ in batch]
    while True:
        rows.append(output.logits)
        for picked, token in zip(picks, output.logits[:, -1].argmax(-1).tolist(), strict=True):
            picked.append(token)
        tokens = [request.next_token(picked) for request, picked in zip(batch, picks, strict=True)]
        if None in tokens:
            return [
                (picked, {"logits": logits.numpy()})
                for picked, logits in zip(picks, torch.cat(rows, 1), strict=True)
            ]
        output = model(torch.tensor(tokens)[:, None], use_cache=True, cache=output.cache)
