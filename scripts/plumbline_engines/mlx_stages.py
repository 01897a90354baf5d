"""Records the input and output of an MLX model's modules under transformers' names, and replaces them."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.nn.layers.embedding import Embedding
from mlx.nn.layers.quantized import QuantizedEmbedding
from mlx_lm.models.cache import make_prompt_cache
from safetensors.numpy import load_file

from .protocol import Json, Rows

# The two libraries agree on a module's path but for how it begins.
ROOT = re.compile(r"^((language_model|model|transformer|backbone|gpt_neox)\.)*")


class Stages:
    """Within this, the model's passes are watched as a request's `stages` ask."""

    def __init__(self, model: Any, asked: Json, folder: Path) -> None:
        self.model = model
        self.names = {ROOT.sub("", name): name for name in asked.get("names", [])}
        self.replacements = load_file(folder / asked["replace_from"]) if asked.get("replace_from") else {}
        self.classes: list[tuple[Any, type]] = []
        self.uses: Counter[str] = Counter()
        # Until the axes are known, the shapes of two trial passes are collected.
        self.shapes: dict[str, list[tuple[int, ...]]] = defaultdict(list)
        self.axes: dict[str, int] | None = None
        self.recorded: dict[str, list[Rows]] = defaultdict(list)
        self.fed = range(0)

    def __enter__(self) -> "Stages":
        paths = {name.partition(":")[0] for name in self.names}
        for path, module in self.model.named_modules():
            # transformers scales an embedding inside that module, and mlx-lm after it.
            if (path := ROOT.sub("", path)) in paths and not isinstance(
                module, Embedding | QuantizedEmbedding
            ):
                self.watch(path, module)
        for length in (2, 3) if self.names else ():
            self.uses.clear()
            self.model(mx.zeros((1, length), dtype=mx.int32), cache=make_prompt_cache(self.model))
        self.axes = {
            name: axis for name, seen in self.shapes.items() if (axis := token_axis(seen)) is not None
        }
        return self

    def __exit__(self, *_: object) -> None:
        for module, own in reversed(self.classes):
            object.__setattr__(module, "__class__", own)

    def begin_pass(self, tokens: int) -> None:
        self.uses.clear()
        self.fed = range(self.fed.stop, self.fed.stop + tokens)

    def rows(self) -> dict[str, Rows]:
        return {name: np.concatenate(rows) for name, rows in self.recorded.items()}

    def watch(self, path: str, module: Any) -> None:
        """MLX has no hooks, so the module gets a subclass of its own."""
        own = type(module)

        def call(this: Any, *args: Any, **kwargs: Any) -> Any:
            output = own.__call__(this, *self.see(f"{path}:in", args), **kwargs)
            outputs = self.see(f"{path}:out", output if isinstance(output, tuple) else (output,))
            return outputs if isinstance(output, tuple) else outputs[0]

        self.classes.append((module, own))
        object.__setattr__(module, "__class__", type(own.__name__, (own,), {"__call__": call}))

    def see(self, point: str, values: tuple[Any, ...]) -> tuple[Any, ...]:
        """Records the first of `values`, and returns what the model is to go on from."""
        self.uses[point] += 1
        name = self.names.get(point if self.uses[point] == 1 else f"{point}#{self.uses[point]}")
        if name is None or not values or not isinstance(value := values[0], mx.array):
            return values
        if self.axes is None:
            self.shapes[name].append(value.shape)
        elif (axis := self.axes.get(name)) is not None:
            by_token = mx.moveaxis(value, axis, 0)
            rows = np.array(by_token.astype(mx.float32)).reshape(len(self.fed), -1)
            self.recorded[name].append(rows)
            given = self.replacements.get(name, rows[:0])[self.fed.start : self.fed.stop]
            if given.shape == rows.shape:
                value = mx.moveaxis(mx.array(given).reshape(by_token.shape), 0, axis).astype(value.dtype)
        return (value, *values[1:])


def token_axis(shapes: list[tuple[int, ...]]) -> int | None:
    """The one axis that grew from two tokens to three."""
    if len(shapes) != 2 or len(shapes[0]) != len(shapes[1]):
        return None
    grown = [(axis, sizes) for axis, sizes in enumerate(zip(*shapes, strict=True)) if sizes[0] != sizes[1]]
    return grown[0][0] if [sizes for _, sizes in grown] == [(2, 3)] else None
