"""The functions of compressed-tensors that unpack and dequantize. It is imported at the first read."""

import functools
import importlib
from typing import Any

import torch

from ..protocol import TaskError


@functools.cache
def module(name: str) -> Any:
    try:
        return importlib.import_module(f"compressed_tensors.{name}")
    except ImportError as error:
        raise TaskError(
            f"these weights are read with compressed-tensors, which this Python cannot import ({error}); "
            "install it there, or unset PLUMBLINE_PYTHON"
        ) from error


def integers(words: torch.Tensor, bits: int, count: int) -> torch.Tensor:
    """The first `count` fields of each row of 32-bit words, less half of their range."""
    shape = torch.Size([*words.shape[:-1], count])
    unpack = module("compressors.pack_quantized.helpers").unpack_from_int32
    fields: torch.Tensor = unpack(words.contiguous(), bits, shape)
    return fields


def awq_integers(words: torch.Tensor) -> torch.Tensor:
    """The eight 4-bit fields of each of AWQ's words, in the order of their outputs."""
    converter = module("entrypoints.convert.converters.autoawq").AutoAWQConverter
    shifted, _ = converter.unpack_awq(words, None, 4)
    ordered: torch.Tensor = converter.reverse_awq_order(shifted, None, 4)[0]
    return ordered & 15


def e2m1(octets: torch.Tensor) -> torch.Tensor:
    """The two 4-bit floats of each byte, the low one first."""
    rows = octets.flatten(0, -2)
    unpack = module("compressors.nvfp4.helpers").unpack_fp4_from_uint8
    values: torch.Tensor = unpack(rows, len(rows), 2 * rows.shape[1], torch.float32)
    return values.reshape(*octets.shape[:-1], -1)


def widened(scales: torch.Tensor) -> torch.Tensor:
    """Scales in f32. A byte is a power of two."""
    if scales.dtype in (torch.uint8, torch.float8_e8m0fnu):
        scales = module("compressors.mx_utils").decompress_mx_scale(scales.view(torch.uint8))
    return scales.float()


def dequantize(
    codes: torch.Tensor, scales: torch.Tensor, zeros: torch.Tensor | None, group: int
) -> torch.Tensor:
    """`(code - zero) * scale`, for rows that have f32 scales of their own, one for each `group` codes."""
    values: torch.Tensor = module("quantization.lifecycle.forward").dequantize(
        codes.flatten(0, -2),
        scales.flatten(0, -2),
        None if zeros is None else zeros.flatten(0, -2),
        blocks_of_one_row(group),
    )
    return values.contiguous().view(codes.shape)


@functools.cache
def blocks_of_one_row(group: int) -> Any:
    """Unlike the library's groups, its blocks may be short at the edge."""
    return module("quantization").QuantizationArgs(strategy="block", block_structure=[1, group])
