"""The functions of compressed-tensors that unpack and dequantize. It is imported at the first read."""

import functools
import importlib
from typing import Any

import torch

from ..protocol import TaskError

EVERY_BYTE = torch.arange(256, dtype=torch.uint8)


@functools.cache
def module(name: str) -> Any:
    try:
        return importlib.import_module(f"compressed_tensors.{name}")
    except ImportError as error:
        raise TaskError(
            f"these weights are read with compressed-tensors, which this Python cannot import ({error}); "
            "install it there, or unset PLUMBLINE_PYTHON and MLXCEL_ORACLE_PYTHON"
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
    return looked_up(e2m1_pairs().view(torch.int64), octets).view(torch.float32)


@functools.cache
def e2m1_pairs() -> torch.Tensor:
    pairs: torch.Tensor = module("compressors.nvfp4.helpers").unpack_fp4_from_uint8(
        EVERY_BYTE, 1, 2 * len(EVERY_BYTE), torch.float32
    )
    return pairs.flatten()


def e4m3(codes: torch.Tensor) -> torch.Tensor:
    """The 8-bit float of each byte."""
    return looked_up(EVERY_BYTE.view(torch.float8_e4m3fn).float(), codes.view(torch.uint8))


def looked_up(of_every_byte: torch.Tensor, octets: torch.Tensor) -> torch.Tensor:
    """This is several times faster than converting each byte anew."""
    return of_every_byte.index_select(0, octets.flatten().int()).view(octets.shape)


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
