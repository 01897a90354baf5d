"""Writes the weights that the oracle would use for a checkpoint as `python.safetensors`."""

import sys
from pathlib import Path

from safetensors.torch import save_file

from plumbline_engines.files import read_json
from plumbline_engines.stored import whole
from plumbline_engines.weights import load_weights

folder = Path(sys.argv[1])
save_file(whole(load_weights(folder, read_json(folder / "config.json"))), folder / "python.safetensors")
