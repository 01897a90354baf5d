"""For each folder with a `model.gguf`, writes the oracle's weights beside it as `oracle.weights`."""

import sys
from pathlib import Path

from safetensors.torch import save_file

from plumbline_engines.stored import whole
from plumbline_engines.weights import load_weights

for folder in map(Path, sys.argv[1:]):
    save_file(whole(load_weights(folder, {})), folder / "oracle.weights")
