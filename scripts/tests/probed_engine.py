"""An outside engine for the probe. It answers with mlx-lm's own values, but for those of RoPE.

$FAULT names a stage to spoil, or is `nothing`, to record none. The values are kept in $KEPT between jobs.
"""

import json
import os
import sys
from pathlib import Path

from safetensors.numpy import load_file, save_file

folder, out = map(Path, sys.argv[1:])
job, kept, fault = (
    json.loads((folder / "job.json").read_text()),
    Path(os.environ["KEPT"]),
    os.environ["FAULT"],
)
for request in job["requests"]:
    if not (kept / "probe.safetensors").exists():
        from plumbline_engines import mlx_probe

        mlx_probe.run(folder, kept, lambda *_: None)
    own, fed = load_file(kept / "probe.safetensors"), load_file(request["stages"]["replace_from"])
    names = [
        name for name in request["stages"]["names"] if not name.endswith(":rotated") and fault != "nothing"
    ]
    if len(request["prompt_ids"]) == 1:
        assert fed["model.layers.0.input_layernorm:out"].shape[0] == 1
        own = {name: own[name.replace(":out", ":one_row")] for name in names}
    elif names == ["model.layers.0:out"]:
        assert set(fed) == {"model.layers.0:in", "model:per_layer_inputs"}
    save_file({name: own[name] * (2 if name == fault else 1) for name in names}, out / "probe.safetensors")

engine = {"name": "stand-in", "device": "cpu", "precision": "bf16", "abilities": {"stages": True}}
sequences = [{"id": request["id"], "token_ids": [0]} for request in job["requests"]]
recording = {"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}
(out / "recording.json").write_text(json.dumps(recording))
