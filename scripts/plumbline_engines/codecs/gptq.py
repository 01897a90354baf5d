"""GPTQ: codes packed along the inputs, zero points packed along the outputs, and a group for each input."""

import functools
import math
import re

import torch

from .. import grids
from ..encoding import Encoding
from ..protocol import Json, TaskError
from ..stored import Stored
from . import library
from .codec import FLOATS, Codec, Parts, group_size, setting, with_suffix
from .scaled import Block, Scaled

LAYOUTS = ("gptq", "gptq_v2")


class Gptq(Codec):
    parts = ("qweight", "qzeros", "scales", "g_idx")
    fills_biases = True

    def __init__(self, settings: Json) -> None:
        setting(settings, "is_marlin_format", False, [False])
        for key in ("rotation", "adapter"):
            setting(settings, key, None, [None])
        layout = setting(settings, "checkpoint_format", setting(settings, "format", "gptq", LAYOUTS), LAYOUTS)
        self.is_first_layout = layout == "gptq"
        self.settings = settings

    def weight_in(self, stored_name: str, dtype: torch.dtype) -> str | None:
        return with_suffix(stored_name, "qweight")

    def settings_for(self, module: str) -> Json:
        """GPTQModel's `dynamic` changes them for the modules that a pattern matches. The first one counts."""
        for pattern, changes in setting(self.settings, "dynamic", {}).items():
            if not pattern.startswith("-:") and re.match(pattern.removeprefix("+:"), module):
                return {**self.settings, **changes}
        return self.settings

    def decode(self, parts: Parts) -> Stored:
        settings = self.settings_for(parts.module)
        bits = setting(settings, "bits", None, [2, 3, 4, 8])
        group = group_size(settings, "group_size", -1)
        words = parts.matrix("qweight", [torch.int32])
        width, height = len(words) * 32 // bits, words.shape[1]
        if len(words) * 32 % bits:
            raise TaskError(f"`{parts.name('qweight')}` has {len(words)} rows, which is not {bits}-bit codes")
        count = math.ceil(width / (group or width))
        scales = parts.get("scales", FLOATS, [count, height])
        packed_zeros = parts.get("qzeros", [torch.int32], [count, math.ceil(height * bits / 32)])
        groups = parts.groups_of_columns("g_idx", width, group or width, settings.get("desc_act"))

        @functools.cache
        def zeros() -> torch.Tensor:
            stored = library.integers(packed_zeros, bits, height).T
            # The first layout stores one less than the zero point, so that 0 becomes the largest field.
            half = 2 ** (bits - 1)
            return torch.where(stored == half - 1, -half, stored + 1) if self.is_first_layout else stored

        block = Block(1, group)
        grid = grids.symmetric if setting(settings, "sym", True) else grids.affine
        encoding = Encoding(f"GPTQ {bits}-bit{block.label()}", grid(2**bits, group), may_be_calibrated=True)
        return Scaled(
            [height, width],
            lambda rows: library.integers(words.T[rows], bits, width),
            scales.T,
            block,
            zeros,
            groups,
        ).stored_as(encoding)
