"""A conversion under way, which keeps account of every setting that it has not yet dealt with."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .source import Weights


class Settings:
    """A config, or a section of one, that remembers which keys were taken."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values
        self.taken: set[str] = set()

    def take(self, *keys: str) -> Any:
        """The first of these that is set. The caller must write it, or see that it needs no writing."""
        self.taken.update(keys)
        return next((self.values[key] for key in keys if self.values.get(key) is not None), None)

    def left_over(self) -> list[str]:
        return [key for key, value in self.values.items() if key not in self.taken and value is not None]


@dataclass
class Draft:
    architecture: str
    config: Settings
    # Under the checkpoint's names until the last step, and then under llama.cpp's.
    weights: Weights
    # By the method of `gguf.GGUFWriter` that adds each, less its `add_`.
    metadata: dict[str, Any] = field(default_factory=dict)
    # The tensors that stand for settings, under llama.cpp's names.
    tables: Weights = field(default_factory=dict)
    # A sentence for each thing that keeps llama.cpp from seeing the checkpoint's model in the file.
    objections: list[str] = field(default_factory=list)

    @property
    def layers(self) -> int:
        return int(self.metadata["block_count"])

    @property
    def head_dim(self) -> int:
        share = self.metadata["embedding_length"] // self.metadata["head_count"]
        return int(self.metadata.get("key_length", share))

    def require(self, holds: bool, need: str) -> None:
        if not holds:
            self.objections.append(f"llama.cpp's `{self.architecture}` needs {need}")

    def lacks_key(self, setting: str) -> None:
        self.objections.append(f"llama.cpp's converter writes no key for {setting} in `{self.architecture}`")

    def require_value(self, key: str, assumed: Any) -> None:
        if self.config.take(key) != assumed:
            self.require(False, f"`{key}` to be {json.dumps(assumed)}")

    def change(self, pattern: str, changed: Callable[[np.ndarray], np.ndarray]) -> None:
        for name in self.names(pattern):
            self.weights[name] = changed(self.weights[name])

    def rename(self, pattern: str, replacement: str) -> None:
        self.weights = {re.sub(pattern, replacement, name): each for name, each in self.weights.items()}

    def names(self, pattern: str) -> list[str]:
        return [name for name in self.weights if re.search(pattern, name)]


Step = Callable[[Draft], None]


def keys(**sources: str) -> Step:
    """Writes each piece of metadata from the first of its config keys that is set."""

    def step(draft: Draft) -> None:
        for name, spellings in sources.items():
            if (value := draft.config.take(*spellings.split())) is not None:
                draft.metadata[name] = value

    return step


def fixed(**assumed: Any) -> Step:
    """Settings that the file does not hold, and the values that llama.cpp computes with."""

    def step(draft: Draft) -> None:
        for key, value in assumed.items():
            draft.require_value(key, value)

    return step


def implied(names: str) -> Step:
    """Settings that need no key: transformers ignores them, or they show in tensors or other settings."""
    return lambda draft: draft.config.take(*names.split())


def renamed(pattern: str, replacement: str) -> Step:
    """Gives tensors the names that the `gguf` package's table knows them by."""
    return lambda draft: draft.rename(pattern, replacement)
