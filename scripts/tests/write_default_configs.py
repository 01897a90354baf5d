"""Writes transformers' default config for each model type: `FOLDER TYPE...`."""

import sys
from pathlib import Path

import transformers

for model_type in sys.argv[2:]:
    transformers.CONFIG_MAPPING[model_type]().to_json_file(Path(sys.argv[1], f"{model_type}.json"))
