"""An outside engine for the probe. It answers with mlx-lm's own values, but for RoPE and shared KV.

$FAULT names a tap to spoil, and $ECHO one to record after it has been replaced.
If $RECORDS is set, only the taps that this regular expression matches are recorded.
$DONOR names the layer to share keys and values from, instead of the right one.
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


def rotated(rows, head_dim, theta):
    """RoPE in f32, rounded once. mlx-lm's rounds each product on the CPU, which a candidate may not."""
    heads = mx.array(rows).reshape(1, len(rows), -1, head_dim).swapaxes(1, 2)
    turned = mx.fast.rope(heads, head_dim, traditional=False, base=theta, scale=1.0, offset=0)
    return np.array(turned.swapaxes(1, 2).reshape(rows.shape).astype(mx.bfloat16).astype(mx.float32))


def donor(config, layer):
    """The attention of the layer whose keys and values this one shares."""
    types = config["layer_types"]
    owners = range(len(types) - config["num_kv_shared_layers"])
    right = max(owner for owner in owners if types[owner] == types[layer])
    return f"model.layers.{os.environ.get('DONOR', right)}.self_attn"


def computed(config, own, fed):
    """The stages that it does not take from mlx-lm."""
    for name in fed:
        module, point = name.split(":")
        if module.endswith(("q_norm", "k_norm")):
            theta = own[module.rpartition(".")[0] + ":rope_theta"].item()
            yield name.replace("norm:out", "rope:rotated"), rotated(fed[name], config["head_dim"], theta)
        elif point.startswith("shared_"):
            part = ".k_rope:rotated" if point == "shared_keys" else ".v_norm:out"
            yield name, fed[donor(config, int(module.split(".")[2])) + part]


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
        assert fed["model.embed_tokens:out"].shape[0] == 1
        own = {name: own[name.replace(":out", ":one_row")] for name in asked}
    elif "model.embed_tokens:out" in fed:
        config = json.loads((Path(job["checkpoint"]) / "config.json").read_text())
        own.update(list(computed(config.get("text_config", config), own, fed)))
    else:
        enters_a_layer = r"model:per_layer_inputs|model\.layers\.\d+(:in|\.self_attn:shared_\w+)"
        assert all(re.fullmatch(enters_a_layer, name) for name in fed)
    own |= {name: value for name, value in fed.items() if name == os.environ.get("ECHO")}
    names = [name for name in asked if re.fullmatch(os.environ.get("RECORDS", ".*"), name)]
    save_file({name: own[name] * (2 if name == fault else 1) for name in names}, out / "probe.safetensors")

engine = {"name": "stand-in", "device": "cpu", "precision": "bf16", "abilities": {"stages": True}}
sequences = [{"id": request["id"], "token_ids": [0]} for request in job["requests"]]
recording = {"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}
(out / "recording.json").write_text(json.dumps(recording))
