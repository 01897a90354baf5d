"""Converts between NumPy and the arrays of whichever library an engine uses."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
import numpy.typing as npt

Rows = npt.NDArray[np.float32]


def shape_of(value: Any) -> tuple[int, ...]:
    """Nested lists have the shape of their first items."""
    if isinstance(value, (list, tuple)):
        return (len(value), *(shape_of(value[0]) if value else ()))
    return tuple(int(size) for size in getattr(value, "shape", ()))


def copy_in_f32(value: Any) -> Rows:
    """Always a copy, since the engine may write to its own array again."""
    if isinstance(value, (list, tuple)) and value and hasattr(value[0], "shape"):
        return np.stack([copy_in_f32(item) for item in value])
    if is_instance(value, "torch", "Tensor"):
        value = value.detach().cpu().float().numpy()
    elif is_instance(value, "mlx.core", "array"):
        value = value.astype(sys.modules["mlx.core"].float32)
    elif is_instance(value, "cupy", "ndarray"):
        value = value.get()
    return np.array(value, dtype=np.float32)


def like(value: Any, rows: Rows) -> Any:
    """A copy of `rows` with the library, shape and type of `value`."""
    shaped = rows.reshape(shape_of(value)).copy()
    if isinstance(value, (list, tuple)):
        return shaped.tolist()
    if is_instance(value, "torch", "Tensor"):
        return value.new_tensor(shaped)
    if is_instance(value, "mlx.core", "array"):
        return sys.modules["mlx.core"].array(shaped).astype(value.dtype)
    if is_instance(value, "jax", "Array"):
        return sys.modules["jax.numpy"].asarray(shaped, dtype=value.dtype)
    if is_instance(value, "cupy", "ndarray"):
        return sys.modules["cupy"].asarray(shaped, dtype=value.dtype)
    return shaped.astype(value.dtype)


def is_instance(value: Any, library: str, class_name: str) -> bool:
    """Imports nothing: a value can only be of a library that the engine has imported."""
    kind = getattr(sys.modules.get(library), class_name, None)
    return kind is not None and isinstance(value, kind)
