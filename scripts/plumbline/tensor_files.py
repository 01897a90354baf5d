"""Reads and writes safetensors files of f32, since the user's Python may lack that library."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from .arrays import Rows

# The header's length comes first, in this many bytes. The data starts at a multiple of it.
WORD = 8


def read_tensors(file: Path) -> dict[str, Rows]:
    contents = np.memmap(file, dtype=np.uint8, mode="r")
    data_start = WORD + int.from_bytes(contents[:WORD].tobytes(), "little")
    header = json.loads(contents[WORD:data_start].tobytes())
    header.pop("__metadata__", None)
    data = np.asarray(contents[data_start:])
    tensors = {}
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        tensors[name] = data[start:end].view("<f4").reshape(entry["shape"])
    return tensors


def write_tensors(file: Path, tensors: dict[str, Rows]) -> None:
    header = {}
    start = 0
    for name, rows in tensors.items():
        header[name] = {"dtype": "F32", "shape": rows.shape, "data_offsets": [start, start + rows.nbytes]}
        start += rows.nbytes
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % WORD)
    with file.open("wb") as output:
        output.write(len(text).to_bytes(WORD, "little") + text)
        for rows in tensors.values():
            output.write(np.ascontiguousarray(rows, dtype="<f4").data)
