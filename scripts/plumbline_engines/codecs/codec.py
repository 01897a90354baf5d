"""What a format in safetensors files must answer, and the stored tensors that it answers from."""

import re
from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from typing import Any

import torch

from ..protocol import TaskError
from ..stored import Stored

FLOATS = (torch.float32, torch.float16, torch.bfloat16)
# What engines that round their cache, or attention's operands, scale those by.
CACHE_SCALE = re.compile(r"\.((q|k|v|kv|prob)_(scale|zero_point)|[kv]_proj\.output_scale)$")


class Codec(ABC):
    """One quantization method, with the settings that a config gives it."""

    # Every tensor that a quantized weight may be made of.
    parts: Sequence[str]
    # Whether its checkpoints may have scales for an engine that rounds its cache.
    has_cache_scales = False
    # Whether its writers give a bias of zeros to a layer that has none.
    fills_biases = False

    @abstractmethod
    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        """The name of the weight whose codes this stored tensor holds, if it holds any."""

    @abstractmethod
    def decode(self, parts: "Parts") -> Stored:
        """The weight, of which no row is read yet. Parts that do not fit the settings are a `TaskError`."""


class Parts:
    """The stored tensors of one weight, by the names that they have in a linear layer."""

    def __init__(self, stored: dict[str, torch.Tensor], weight_name: str) -> None:
        self.stored = stored
        self.weight_name = weight_name
        self.module = weight_name.removesuffix(".weight")

    def name(self, part: str) -> str:
        if self.module != self.weight_name:
            return f"{self.module}.{part}"
        # A stack of experts is a bare parameter, and its parts' names extend its own.
        return self.weight_name if part == "weight" else f"{self.module}_{part.removeprefix('weight_')}"

    def has(self, part: str) -> bool:
        return self.name(part) in self.stored

    def first_of(self, *spellings: str) -> str:
        """The one name of a part that is stored, or else its usual one."""
        found = [part for part in spellings if self.has(part)]
        if len(found) > 1:
            raise TaskError(f"`{self.name(found[0])}` and `{self.name(found[1])}` name the same tensor")
        return found[0] if found else spellings[0]

    def get(
        self, part: str, types: Sequence[torch.dtype], shape: Sequence[int] | None = None
    ) -> torch.Tensor:
        """A part that must be there, with one of these types, and with this shape if one is given."""
        name = self.name(part)
        if name not in self.stored:
            raise TaskError(f"tensor `{name}` is missing")
        tensor = self.stored[name]
        if tensor.dtype not in types:
            expected = " or ".join(map(type_name, types))
            raise TaskError(f"`{name}` is stored as {type_name(tensor.dtype)}, not as {expected}")
        if shape is not None and list(tensor.shape) != list(shape):
            raise TaskError(
                f"tensor `{name}` has shape {list(tensor.shape)}, but the config makes it {list(shape)}"
            )
        return tensor

    def matrix(self, part: str, types: Sequence[torch.dtype], may_be_stack: bool = False) -> torch.Tensor:
        tensor = self.get(part, types)
        if tensor.ndim < 2 or (tensor.ndim > 2 and not may_be_stack) or not tensor.numel():
            raise TaskError(f"tensor `{self.name(part)}` has shape {list(tensor.shape)}, not a matrix's")
        return tensor

    def input_scale(self, part: str) -> float:
        """A stored scale of the inputs. Of one for each expert, engines take the largest."""
        scales = self.get(part, FLOATS).float()
        if not scales.numel() or not (scales.isfinite() & (scales > 0)).all():
            raise TaskError(f"`{self.name(part)}` is not a positive number")
        return float(scales.max())

    def groups_of_columns(
        self, part: str, width: int, group: int, is_reordered: bool | None
    ) -> torch.Tensor | None:
        """The group of each column under activation order, or None if groups are runs of columns."""
        if not self.has(part) and not is_reordered:
            return None
        groups = self.get(part, [torch.int32], [width]).long()
        if groups.equal(torch.arange(width) // group):
            return None
        if is_reordered is False:
            raise TaskError(f"`{self.name(part)}` reorders columns, but the config has no activation order")
        if groups.min() < 0 or groups.max() * group >= width:
            raise TaskError(f"`{self.name(part)}` names a group that has no scale")
        return groups


def type_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def with_suffix(stored_name: str, suffix: str) -> str | None:
    """`<module>.weight`, if this is `<module>.<suffix>`."""
    module, _, last = stored_name.rpartition(".")
    return f"{module}.weight" if module and last == suffix else None


def setting(settings: dict[str, Any], key: str, default: Any, allowed: Container[Any] | None = None) -> Any:
    """A setting's value, in lower case if it is a word. Null is absence."""
    value = default if settings.get(key) is None else settings[key]
    value = value.lower() if isinstance(value, str) else value
    if allowed is not None and value not in allowed:
        raise TaskError(f"the quantization setting `{key}` is {value!r}, which is not read")
    return value


def group_size(settings: dict[str, Any], key: str, default: int) -> int | None:
    """The columns that share a scale. None is a whole row, which configs write as -1."""
    size = setting(settings, key, default)
    if type(size) is not int or (size < 1 and size != -1):
        raise TaskError(f"the quantization setting `{key}` is {size!r}, not a positive number or -1")
    return None if size == -1 else size


def bare_path(path: str) -> str:
    """A path without the prefixes that wrappers of a language model put before it."""
    return re.sub(r"^(model\.|language_model\.)+", "", path)
