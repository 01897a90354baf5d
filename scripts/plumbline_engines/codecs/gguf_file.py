"""A GGUF file's tensors, as the `gguf` library reads and dequantizes them."""

import struct
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ..protocol import TaskError
from ..stored import Stored
from .gguf_layouts import in_transformers_form
from .gguf_types import encoding_of

try:
    import gguf
except ImportError as error:
    raise TaskError("reading a GGUF file needs the `gguf` package in the oracle's Python") from error


class Reader(gguf.GGUFReader):
    """Steps over the lists in the metadata. The library takes many seconds to read a vocabulary."""

    def _get_field_parts(self, orig_offs: int, raw_type: int) -> Any:
        if int(raw_type) != gguf.GGUFValueType.ARRAY:
            return super()._get_field_parts(orig_offs, raw_type)
        data = self.data.data
        item_type, count = struct.unpack_from("<IQ", data, orig_offs)
        size = struct.calcsize("<IQ")
        if item_type == gguf.GGUFValueType.STRING:
            for _ in range(count):
                size += 8 + struct.unpack_from("<Q", data, orig_offs + size)[0]
        else:
            size += count * np.dtype(self.gguf_scalar_to_np[item_type]).itemsize
        return size, [], [], [gguf.GGUFValueType.ARRAY]


def load_gguf(paths: list[Path]) -> dict[str, Stored]:
    """The weights in a file, or in the parts of a split one, by transformers' names and in its layouts."""
    readers = [Reader(path) for path in paths]
    fields = readers[0].fields
    has_importance = any(key.startswith("quantize.imatrix.") for key in fields)
    tensors = {each.name: dequantized(each, has_importance) for reader in readers for each in reader.tensors}
    architecture = fields["general.architecture"].contents()
    layers = fields[f"{architecture}.block_count"].contents()
    if key_length := fields.get(f"{architecture}.attention.key_length"):
        head_dim = key_length.contents()
    else:
        head_dim = fields[f"{architecture}.embedding_length"].contents() // head_count(readers[0])
    return in_transformers_form(tensors, architecture, layers, head_dim)


def head_count(reader: Reader) -> int:
    architecture = reader.fields["general.architecture"].contents()
    key = f"{architecture}.attention.head_count"
    if reader.fields[key].types != [gguf.GGUFValueType.ARRAY]:
        return int(reader.fields[key].contents())
    # One for each layer. That is rare enough to wait for the library's own reader.
    return int(gguf.GGUFReader(reader.data.filename or "").fields[key].contents(0))


def dequantized(tensor: Any, has_importance: bool) -> Stored:
    shape = torch.Size(int(length) for length in reversed(tensor.shape))
    data = np.asarray(tensor.data)

    def values(stored: np.ndarray) -> torch.Tensor:
        if stored.size == 0:
            return torch.empty(0, *shape[1:])
        widened = gguf.quants.dequantize(stored, tensor.tensor_type)
        # Always into torch's own memory: the last bits of a product depend on its operands' alignment.
        return torch.tensor(widened)

    def read(rows: Any) -> torch.Tensor:
        if len(shape) == 1:
            return values(data)[rows]
        return values(data[rows.numpy() if isinstance(rows, torch.Tensor) else rows])

    return Stored.of(shape, read).stored_as(encoding_of(tensor.tensor_type.name, has_importance))
