"""Has mlx-lm quantize a checkpoint.

The job's folder holds `order.json`: `{"source": DIR, "quantization": {...}}`, whose second member has
the form of a config's `quantization`, overrides included.
"""

import shutil
from pathlib import Path
from typing import Any

import mlx.core as mx
from mlx_lm import utils

from .files import read_json
from .protocol import Progress


def run(folder: Path, out: Path, progress: Progress) -> None:
    order = read_json(folder / "order.json")
    source, settings = Path(order["source"]), order["quantization"]
    mx.set_default_device(mx.Device(mx.cpu))

    # These are the steps of `mlx_lm.convert`, which itself insists on a tokenizer.
    def choose(path: str, _: Any) -> Any:
        return settings.get(path, True)

    # mlx-lm's defaults are not transformers'. A synthetic checkpoint has the latter spelled out beside it.
    resaved = source / "config.resaved.json"
    spelled_out = (read_json(resaved) if resaved.exists() else {}) | read_json(source / "config.json")
    model, config = utils.load_model(source, lazy=True, model_config=spelled_out)
    model, config = utils.quantize_model(
        model, config, settings["group_size"], settings["bits"], quant_predicate=choose
    )
    utils.save_model(out, model, donate_model=True)
    utils.save_config(config, config_path=out / "config.json")
    for name in ("tokenizer.json", "generation_config.json"):
        if (source / name).exists():
            shutil.copyfile(source / name, out / name)
    progress(1, 1)
