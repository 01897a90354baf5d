"""An outside engine for the probe. It answers with mlx-lm's own values, but computes RoPE itself.

$FAULT names a tap to spoil, and $ECHO one to record after it has been replaced.
If $RECORDS is set, only the taps that this regular expression matches are recorded.
The values are kept in $KEPT between jobs.
"""

import json
import os
import re
import sys
from pathlib import Path

import mlx.core as mx
import numpy as np
from safetensors.numpy import load_file, save_file

ATTENTION = "model.layers.0.self_attn"


def rotated(rows, head_dim, theta):
    """RoPE in f32, rounded once. mlx-lm's rounds each product on the CPU, which a candidate may not."""
    heads = mx.array(rows).reshape(1, len(rows), -1, head_dim).swapaxes(1, 2)
    turned = mx.fast.rope(heads, head_dim, traditional=False, base=theta, scale=1.0, offset=0)
    return np.array(turned.swapaxes(1, 2).reshape(rows.shape).astype(mx.bfloat16).astype(mx.float32))


folder, out = map(Path, sys.argv[1:])
job = json.loads((folder / "job.json").read_text())
kept = Path(os.environ["KEPT"])
fault = os.environ.get("FAULT")
for request in job["requests"]:
    if not (kept / "probe.safetensors").exists():
        from plumbline_engines import mlx_probe

        mlx_probe.run(folder, kept, lambda *_: None)
    own = load_file(kept / "probe.safetensors")
    fed = load_file(request["stages"]["replace_from"])
    asked = request["stages"]["names"]
    assert asked, "a job that asks for nothing should not be sent"
    if len(request["prompt_ids"]) == 1:
        assert fed["model.layers.0.input_layernorm:out"].shape[0] == 1
        own = {name: own[name.replace(":out", ":one_row")] for name in asked}
    elif f"{ATTENTION}.q_norm:out" in fed:
        config = json.loads((Path(job["checkpoint"]) / "config.json").read_text())
        head_dim = config.get("text_config", config)["head_dim"]
        theta = own[f"{ATTENTION}:rope_theta"].item()
        for part in "qk":
            normed = fed[f"{ATTENTION}.{part}_norm:out"]
            own[f"{ATTENTION}.{part}_rope:rotated"] = rotated(normed, head_dim, theta)
    else:
        assert set(fed) == {"model.layers.0:in", "model:per_layer_inputs"}
    own |= {name: value for name, value in fed.items() if name == os.environ.get("ECHO")}
    names = [name for name in asked if re.fullmatch(os.environ.get("RECORDS", ".*"), name)]
    save_file({name: own[name] * (2 if name == fault else 1) for name in names}, out / "probe.safetensors")

engine = {"name": "stand-in", "device": "cpu", "precision": "bf16", "abilities": {"stages": True}}
sequences = [{"id": request["id"], "token_ids": [0]} for request in job["requests"]]
recording = {"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}
(out / "recording.json").write_text(json.dumps(recording))
