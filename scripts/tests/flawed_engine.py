"""transformers as an outside engine, honest or with a fault. It stays alive, so that torch is imported once.

`python -m tests.flawed_engine QUEUE` reads lines of `TRAITS JOB_DIR OUT_DIR` from the pipe QUEUE, and
writes an exit status to the pipe `JOB_DIR/done`. TRAITS is a list such as `dtype=bfloat16,window=700`.
"""

import json
import os
import sys
import traceback
from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file
from torch.overrides import TorchFunctionMode


class Router(TorchFunctionMode):
    """Keeps each choice of experts. With `last-of-equals`, of two equal scores it takes the later."""

    def __init__(self, traits):
        super().__init__()
        self.traits = traits
        self.chosen = []

    def __torch_function__(self, func, _types, args=(), kwargs=None):
        result = func(*args, **(kwargs or {}))
        if func.__name__ != "topk":
            return result
        scores, indices = args[0], result.indices
        count = indices.shape[-1]
        if "last-of-equals" in self.traits:
            indices = scores.argsort(stable=True)[..., -count:]
        if "skip-an-expert" in self.traits:
            ranked = scores.argsort(descending=True)
            indices = torch.cat([ranked[..., : count - 1], ranked[..., count : count + 1]], -1)
        self.chosen.append(indices)
        return type(result)((scores.gather(-1, indices), indices))


def load(checkpoint, traits):
    config = transformers.AutoConfig.from_pretrained(checkpoint)
    if "window" in traits:
        config.sliding_window = int(traits["window"])
    if "rope-base" in traits:
        config.rope_parameters["rope_theta"] = float(traits["rope-base"])
    return transformers.AutoModelForCausalLM.from_pretrained(
        checkpoint,
        config=config,
        dtype=getattr(torch, traits.get("dtype", "float32")),
        attn_implementation=traits.get("attention", "eager"),
    )


def generate(model, request, traits):
    fed, forced = request["prompt_ids"], request.get("forced_ids")
    wanted = [*request.get("prompt_positions", []), len(fed) - 1]
    picks, rows, experts, cache, start, has_tied = [], [], [], None, 0, False
    last_experts = model.model.layers[-1].mlp

    def drop_late_positions(_module, _inputs, output):
        output[:, max(0, int(traits.get("no-last-mlp-from", 1e9)) - start) :] = 0

    while True:
        with Router(traits) as router, last_experts.register_forward_hook(drop_late_positions):
            output = model(torch.tensor([fed]), **({} if cache is None else {"cache": cache}), use_cache=True)
        logits, cache = output.logits[0].float(), output.cache
        experts.extend(torch.cat(router.chosen, -1).float() if router.chosen else [])

        logits[max(0, int(traits.get("negate-after", 1e9)) + 1 - start) :] *= -1
        if "wrong-in-stream" in traits and request["id"].startswith("request"):
            logits *= 1.05
        if "wrong-after-tie" in traits and has_tied and forced is None:
            logits *= 1.05
        best, second = logits[-1].topk(2).indices.tolist()
        gap, pick = logits[-1, best] - logits[-1, second], int(logits[-1].argmax())
        if "later-of-ties" in traits and gap < 1e-5:
            pick, has_tied = max(best, second), True
            logits[-1, pick] += 2e-5
        if gap < float(traits.get("runner-up-within", 0)):
            pick = second

        rows.extend(logits[wanted])
        picks.append(pick)
        if len(picks) == request["max_new"] or pick in request.get("stop_ids", []):
            reported = {"experts": torch.stack(experts)} if "report-experts" in traits else {}
            return picks, {"logits": torch.stack(rows), **reported}
        start, fed, wanted = start + len(fed), [(forced or picks)[len(picks) - 1]], [0]


def answer(traits, folder, out):
    job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
    stream = job.get("stream", {"slots": 1, "requests": []})
    requests = job["requests"] + stream["requests"]
    model = load(job["checkpoint"], traits) if requests else None
    sequences = []
    for request in requests:
        picks, tensors = generate(model, request, traits)
        save_file(tensors, out / f"{request['id']}.safetensors")
        sequences.append({"id": request["id"], "token_ids": picks})
    # It runs the stream one request at a time, and only says that they shared a batch.
    ids = [request["id"] for request in stream["requests"]]
    schedule = [ids[first : first + stream["slots"]] for first in range(0, len(ids), stream["slots"])]
    abilities = {"forced_tokens": True, "logits": "full", "batching": "no-batching" not in traits}
    engine = {"name": "flawed", "device": "cpu", "precision": job["precision"], "abilities": abilities}
    recording = {
        "version": 1,
        "job": job["id"],
        "engine": engine,
        "sequences": sequences,
        "schedule": schedule,
    }
    (out / "recording.json").write_text(json.dumps(recording), encoding="utf-8")


@torch.no_grad()
def main():
    torch.set_num_threads(1)
    transformers.logging.disable_progress_bar()
    # It is opened for writing too, so that it does not end when a client closes it.
    with os.fdopen(os.open(sys.argv[1], os.O_RDWR), encoding="utf-8") as queue:
        for line in queue:
            words, folder, out = line.rstrip("\n").split("\t")
            traits = dict(word.partition("=")[::2] for word in words.split(","))
            try:
                answer(traits, Path(folder), Path(out))
                status = 0
            except Exception:
                traceback.print_exc()
                status = 1
            (Path(folder) / "done").write_text(f"{status}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
