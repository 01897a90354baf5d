"""The reference engine: transformers in fp32, greedy."""

from pathlib import Path

import torch
import transformers

from .hf_model import ATTENTION, load_model
from .noise import measure_noise
from .protocol import Job, Progress, Recorder, Request, Rows


def run(folder: Path, out: Path, progress: Progress) -> None:
    job = Job.read(folder)
    model = load_model(job.checkpoint, job.config_patch)
    recorder = Recorder(job, out)
    with torch.no_grad():
        for done, request in enumerate(job.requests):
            progress(done, len(job.requests))
            if request.measure_noise:
                picked, noise = measure_noise(model, request, job.precision)
                recorder.add(request.id, picked, {"noise": noise})
            else:
                picked, logits = generate(model, request)
                recorder.add(request.id, picked, {"logits": logits})
    versions = {"torch": torch.__version__, "transformers": transformers.__version__}
    recorder.finish("transformers", versions, {"attention": ATTENTION})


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
