"""The reference engine: transformers in fp32, greedy."""

from pathlib import Path

import torch
import transformers

from .demotion import demoted
from .hf_model import ATTENTION, load_model
from .noise import measure_noise
from .protocol import Job, Progress, Recorder, Request, Rows
from .stages import record_stages


def run(folder: Path, out: Path, progress: Progress) -> None:
    job = Job.read(folder)
    model = load_model(job.checkpoint, job.config_patch)
    recorder = Recorder(job, out)
    with torch.no_grad():
        for done, request in enumerate(job.requests):
            progress(done, len(job.requests))
            recorder.add(request.id, *answer(model, request, job.precision))
    versions = {"torch": torch.__version__, "transformers": transformers.__version__}
    recorder.finish("transformers", versions, {"attention": ATTENTION})


def answer(model: torch.nn.Module, request: Request, precision: str) -> tuple[list[int], dict[str, Rows]]:
    """A request's picks, and its tensors."""
    if request.measure_noise:
        return measure_noise(model, request, precision)
    tensors: dict[str, Rows] = {}
    with record_stages(model, (request.stages or {}).get("names", []), tensors), demoted(precision):
        picked, tensors["logits"] = generate(model, request)
    return picked, tensors


def generate(model: torch.nn.Module, request: Request) -> tuple[list[int], Rows]:
    """The picks, and the logits at the asked-for prompt positions and at each step.

    `model.generate` would not do: it applies the penalties and suppressions of `generation_config.json`.
    """
    wanted = torch.tensor([*request.prompt_positions, len(request.prompt_ids) - 1])
    output = model(torch.tensor([request.prompt_ids]), use_cache=True, logits_to_keep=wanted)
    rows = [output.logits[0]]
    picked = [int(rows[-1][-1].argmax())]
    while (token := request.next_token(picked)) is not None:
        output = model(torch.tensor([[token]]), use_cache=True, cache=output.cache)
        rows.append(output.logits[0])
        picked.append(int(rows[-1][-1].argmax()))
    return picked, torch.cat(rows).numpy()
