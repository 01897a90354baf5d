"""AWQ's `gemm` layout: 4-bit codes and zero points, transposed, with eight outputs shuffled in each word."""

import functools
import math
from typing import Any

import torch

from .. import grids
from ..encoding import Encoding
from ..protocol import Json
from ..stored import Stored
from . import library
from .codec import FLOATS, Codec, Parts, group_size, setting, with_suffix
from .scaled import Block, Scaled


class Awq(Codec):
    parts = ("qweight", "qzeros", "scales")

    def __init__(self, settings: Json) -> None:
        for key in ("version", "format", "checkpoint_format"):
            setting(settings, key, "gemm", ["gemm"])
        # `quant_config.json` has the second spellings.
        for key in ("bits", "w_bit"):
            setting(settings, key, 4, [4])
        setting(settings, "zero_point", True, [True])
        self.group = group_size(settings, "q_group_size" if "q_group_size" in settings else "group_size", 128)

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        return with_suffix(stored_name, "qweight")

    def decode(self, parts: Parts) -> Stored:
        words = parts.matrix("qweight", [torch.int32])
        width, height = len(words), 8 * words.shape[1]
        groups = math.ceil(width / (self.group or width))
        scales = parts.get("scales", FLOATS, [groups, height])
        packed_zeros = parts.get("qzeros", [torch.int32], [groups, height // 8])

        def codes(rows: Any) -> torch.Tensor:
            outputs = torch.arange(height)[rows]
            needed, places = (outputs // 8).unique(return_inverse=True)
            return library.awq_integers(words[:, needed]).T[8 * places + outputs % 8]

        zeros = functools.cache(lambda: library.awq_integers(packed_zeros).T)
        block = Block(1, self.group)
        encoding = Encoding(f"AWQ 4-bit{block.label()}", grids.affine(16, self.group), may_be_calibrated=True)
        return Scaled([height, width], codes, scales.T, block, zeros).stored_as(encoding)
