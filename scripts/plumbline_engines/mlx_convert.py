"""Has mlx-lm quantize a checkpoint.

The job's folder holds `order.json`: `{"source": DIR, "quantization": {...}}`, whose second member has
the form of a config's `quantization`, overrides included.
"""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import mlx.core as mx
from mlx_lm import utils

from . import mlx_gemma3n
from .files import read_json
from .mlx_load import spelled_out
from .protocol import Json, Progress

# By model type: rewrites a checkpoint that mlx-lm cannot read as transformers saves it.
RESTAGE = dict.fromkeys(mlx_gemma3n.MODEL_TYPES, mlx_gemma3n.restage)


def run(folder: Path, out: Path, progress: Progress) -> None:
    order = read_json(folder / "order.json")
    source, settings = Path(order["source"]), order["quantization"]
    mx.set_default_device(mx.Device(mx.cpu))
    if restage := RESTAGE.get(read_json(source / "config.json")["model_type"]):
        with tempfile.TemporaryDirectory(dir=folder) as staged:
            restage(source, Path(staged))
            convert(Path(staged), settings, out)
    else:
        convert(source, settings, out)
    for name in ("tokenizer.json", "tokenizer_config.json", "generation_config.json"):
        if (source / name).exists():
            shutil.copyfile(source / name, out / name)
    progress(1, 1)


def convert(source: Path, settings: Json, out: Path) -> None:
    """The steps of `mlx_lm.convert`, which itself insists on a tokenizer."""

    def choose(path: str, _: Any) -> Any:
        return settings.get(path, True)

    model, config = utils.load_model(source, lazy=True, model_config=spelled_out(source))
    mode = settings.get("mode") or "affine"
    model, config = utils.quantize_model(
        model, config, settings.get("group_size"), settings.get("bits"), mode, quant_predicate=choose
    )
    utils.save_model(out, model, donate_model=True)
    utils.save_config(config, config_path=out / "config.json")
