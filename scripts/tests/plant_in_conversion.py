"""Copies a Llama that is quantized as MLX does it, with a fault in each of some layers.

python -m tests.plant_in_conversion FOLDER OUT swap:0 pairing:1 scale:29
"""

import shutil
import sys
from pathlib import Path

from safetensors.torch import load_file, save_file

from plumbline_engines.files import read_json

from .conversions import deinterleaved

ROLES = ("weight", "scales", "biases")
FACTOR = 1.15


def plant(stored, fault, layer, head_size):
    mlp, attention = f"model.layers.{layer}.mlp", f"model.layers.{layer}.self_attn"
    for role in ROLES:
        gate, up, down = (f"{mlp}.{part}_proj.{role}" for part in ("gate", "up", "down"))
        if fault == "swap":
            stored[gate], stored[up] = stored[up], stored[gate]
        elif fault == "pairing":
            for name in (f"{attention}.q_proj.{role}", f"{attention}.k_proj.{role}"):
                stored[name] = deinterleaved(stored[name], head_size)
        elif fault == "scale" and role != "weight":
            stored[down] = stored[down] * FACTOR


def main():
    folder, out, *faults = sys.argv[1:]
    shutil.copytree(folder, out, dirs_exist_ok=True)
    config = read_json(Path(folder) / "config.json")
    stored = load_file(Path(folder) / "model.safetensors")
    for fault in faults:
        plant(stored, *fault.split(":"), config["hidden_size"] // config["num_attention_heads"])
    stored = {name: value.contiguous().clone() for name, value in stored.items()}
    save_file(stored, Path(out) / "model.safetensors", metadata={"format": "mlx"})


if __name__ == "__main__":
    main()
