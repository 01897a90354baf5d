"""Has mlx-lm load a checkpoint, on a named device."""

from pathlib import Path
from typing import Any

import mlx.core as mx
from mlx_lm import utils

from . import mlx_gemma3n
from .files import merge_patch, read_json
from .protocol import Json, TaskError


def select_device(name: str) -> None:
    """Never another device than the one that the recording will name."""
    if name != "cpu" and not (name == "cuda" and mx.cuda.is_available()):
        raise TaskError(f"this MLX has no device `{name}`; run it on `cpu`, or use MLX's CUDA build")
    mx.set_default_device(mx.Device(mx.cpu if name == "cpu" else mx.gpu))


def spelled_out(folder: Path) -> Json:
    """The config. mlx-lm's defaults are not transformers', which a synthetic checkpoint has beside it."""
    resaved = folder / "config.resaved.json"
    return (read_json(resaved) if resaved.exists() else {}) | read_json(folder / "config.json")


def load_model(folder: Path, config_patch: Json) -> Any:
    """The model under its patched config. No tensor is read until it is used."""
    keys = merge_patch(spelled_out(folder), config_patch)
    if keys["model_type"] in mlx_gemma3n.MODEL_TYPES:
        return mlx_gemma3n.load(folder, keys)
    try:
        return utils.load_model(folder, lazy=True, model_config=keys)[0]
    except (ValueError, TypeError, KeyError) as error:
        raise TaskError(f"mlx-lm cannot load {folder}: {error!s:.300}") from error
