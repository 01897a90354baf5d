"""The reference engine: transformers in fp32, greedy."""

from collections import defaultdict
from pathlib import Path

import torch
import transformers

from .demotion import demoted
from .hf_model import ATTENTION, load_model
from .noise import measure_noise, measure_rerouting
from .numerics import Numerics
from .passes import Pass, feed
from .protocol import Answer, Job, Progress, Recorder, Request, Rows
from .reported import asked_for
from .routing import Routing, own_choice
from .stage_noise import measure_stage_noise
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
            answers = answer(model, batch, job.numerics)
            for request, (picked, tensors) in zip(batch, answers, strict=True):
                recorder.add(request.id, picked, tensors)
    versions = {"torch": torch.__version__, "transformers": transformers.__version__}
    recorder.finish("transformers", versions, {"attention": ATTENTION})


def batches(requests: list[Request]) -> list[list[Request]]:
    """Groups requests that differ only in their tokens. No batch needs padding or a mask."""
    groups: dict[object, list[list[Request]]] = defaultdict(lambda: [[]])
    for request in requests:
        kind = (request.noise_runs, request.draft_ids is None)
        shape = (len(request.prompt_ids), request.max_new, *request.prompt_positions, kind)
        group = groups[request.id if request.stages or request.stop_ids or request.experts else shape]
        if group[-1] and (len(group[-1]) + 1) * (len(request.prompt_ids) + request.max_new) > BATCH_TOKENS:
            group.append([])
        group[-1].append(request)
    return [batch for group in groups.values() for batch in group]


def answer(model: torch.nn.Module, batch: list[Request], numerics: Numerics) -> list[Answer]:
    """Each request's picks and tensors."""
    if "emulated" in (batch[0].experts or {}):
        return measure_rerouting(model, batch, numerics)
    if batch[0].noise_runs is not None and batch[0].stages:
        return [measure_stage_noise(model, batch[0], numerics)]
    if batch[0].noise_runs is not None:
        return measure_noise(model, batch, numerics)
    if batch[0].experts:
        return replay(model, batch)
    if confirmed := batch[0].draft_ids and confirm(model, batch):
        others = [request for request, answer in zip(batch, confirmed, strict=True) if answer is None]
        generated = iter(generate(model, others) if others else [])
        return [answer or next(generated) for answer in confirmed]
    stages: dict[str, Rows] = {}
    with record_stages(model, (batch[0].stages or {}).get("names", []), stages), demoted(numerics, model):
        answers = generate(model, batch)
    return [(picked, tensors | stages) for picked, tensors in answers]


def replay(model: torch.nn.Module, batch: list[Request]) -> list[Answer]:
    """The logits along the forced tokens, with the experts that the request asks for."""
    one_pass = Pass.along_forced(model, batch)
    chooser = asked_for(batch[0].experts, one_pass)
    logits = one_pass.logits(Routing(chooser or own_choice))
    return one_pass.answers(logits, {"logits": logits})


def confirm(model: torch.nn.Module, batch: list[Request]) -> list[Answer | None]:
    """From one pass along the drafts: the answer to each request that would have been fed just those."""
    drafts = [request.draft_ids or [] for request in batch]
    one_pass = Pass.along(model, batch, drafts)
    logits = one_pass.logits()
    answers = one_pass.answers(logits, {"logits": logits})
    return [
        (picked, tensors) if (request.forced_ids or picked)[:-1] == draft[:-1] else None
        for request, draft, (picked, tensors) in zip(batch, drafts, answers, strict=True)
    ]


def generate(model: torch.nn.Module, batch: list[Request]) -> list[Answer]:
    """The picks, and the logits at the asked-for prompt positions and at each step.

    `model.generate` would not do: it applies the penalties and suppressions of `generation_config.json`.
    """
    fed = torch.tensor([request.prompt_ids for request in batch])
    logits, cache = feed(model, fed, [*batch[0].prompt_positions, fed.shape[1] - 1])
    rows = []
    picks: list[list[int]] = [[] for _ in batch]
    while True:
        rows.append(logits)
        for picked, token in zip(picks, logits[:, -1].argmax(-1).tolist(), strict=True):
            picked.append(token)
        tokens = [request.next_token(picked) for request, picked in zip(batch, picks, strict=True)]
        if None in tokens:
            return [
                (picked, {"logits": logits.numpy()})
                for picked, logits in zip(picks, torch.cat(rows, 1), strict=True)
            ]
        # A model that keeps no cache is fed the whole sequence again.
        fed = torch.cat([fed if cache is None else fed[:, :0], torch.tensor(tokens)[:, None]], 1)
        logits, cache = feed(model, fed, [fed.shape[1] - 1], cache)
