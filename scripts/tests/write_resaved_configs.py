"""Writes what the oracle makes of each config in a folder: `FOLDER`. For one that it refuses, why."""

import sys
from pathlib import Path

from plumbline_engines.files import read_json
from plumbline_engines.hf_model import text_config

for path in sorted(Path(sys.argv[1]).glob("*.json")):
    try:
        text_config(read_json(path)).to_json_file(path.with_suffix(".resaved"))
    except Exception as error:
        path.with_suffix(".refused").write_text(" ".join(str(error).split()))
