"""A complete engine: `python engine.py JOB_DIR OUT_DIR`. Put your own model in `load`."""

import json
import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file


def load(checkpoint):
    """Returns a function from token ids to a row of logits for each of them."""
    import torch
    from transformers import AutoModelForCausalLM

    model = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32, attn_implementation="eager")
    return torch.no_grad()(lambda ids: model(torch.tensor([ids])).logits[0].numpy())


folder, out = map(Path, sys.argv[1:])
job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
forward = load(job["checkpoint"]) if job["requests"] else None
sequences = []
for request in job["requests"]:
    ids, picks = list(request["prompt_ids"]), []
    rows = list(forward(ids)[request.get("prompt_positions", [])])
    for step in range(request["max_new"]):
        rows.append(forward(ids)[-1])
        picks.append(int(rows[-1].argmax()))
        ids.append(request.get("forced_ids", picks)[step])
    save_file({"logits": np.stack(rows)}, out / f"{request['id']}.safetensors")
    sequences.append({"id": request["id"], "token_ids": picks})

abilities = {"forced_tokens": True, "logits": "full"}
engine = {"name": "example", "device": "cpu", "precision": "f32", "abilities": abilities}
recording = {"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}
(out / "recording.json").write_text(json.dumps(recording), encoding="utf-8")
