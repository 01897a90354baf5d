"""Has mlx-lm load a checkpoint, on a named device."""

from pathlib import Path
from typing import Any

import mlx.core as mx
from mlx_lm import utils

from . import mlx_gemma3n
from .files import merge_patch, read_json
from .protocol import Json, TaskError


def select_device(name: str) -> mx.Stream:
    """Never another device than the one that the recording will name.

    Returns its stream, which each part of mlx-lm that takes a `stream` must be given. Their default is one
    that was made when mlx-lm was imported, on the GPU if there is one.
    """
    is_available = {"cpu": True, "cuda": mx.cuda.is_available(), "metal": mx.metal.is_available()}
    if not is_available.get(name):
        others = " or ".join(f"`{other}`" for other in is_available if is_available[other])
        raise TaskError(f"this MLX has no device `{name}`; run it on {others}")
    device = mx.Device(mx.cpu if name == "cpu" else mx.gpu)
    mx.set_default_device(device)
    return mx.default_stream(device)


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
