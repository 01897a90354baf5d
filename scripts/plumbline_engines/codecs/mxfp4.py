"""gpt-oss's experts: blocks of 32 e2m1 values, each with a power of two, in the transpose of their stack."""

import torch

from ..encoding import Encoding
from ..protocol import TaskError
from ..stored import Stored
from . import library
from .codec import Codec, Parts
from .scaled import MXFP4_GRID, POWERS_OF_TWO, Block, Scaled


class Mxfp4(Codec):
    parts = ("blocks", "scales")

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        return stored_name.removesuffix("_blocks") if stored_name.endswith("_blocks") else None

    def decode(self, parts: Parts) -> Stored:
        blocks = parts.get("blocks", [torch.uint8])
        if blocks.ndim != 4 or blocks.shape[-1] != 16 or not blocks.numel():
            raise TaskError(
                f"tensor `{parts.name('blocks')}` has shape {list(blocks.shape)}, "
                "not [experts, outputs, blocks, 16]"
            )
        experts, outputs, count, _ = blocks.shape
        scales = parts.get("scales", POWERS_OF_TWO, [experts, outputs, count])
        shape = [experts, outputs, 32 * count]
        stored = Scaled(shape, lambda rows: library.e2m1(blocks[rows].flatten(-2)), scales, Block(1, 32))
        weight = Stored.of(
            torch.Size([experts, 32 * count, outputs]), lambda rows: stored.read(rows).mT.contiguous()
        )
        return weight.stored_as(Encoding("MXFP4", lambda matrices: MXFP4_GRID(matrices.mT).mT))
