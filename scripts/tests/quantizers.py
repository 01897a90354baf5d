"""Rounds a matrix to each quantized format, with none of Plumbline's code.

A quantizer gives the tensors that a module stores, and the values that they stand for. compressed-tensors
packs and decompresses its own formats. The others are packed here, from their descriptions.
"""

from typing import Any, NamedTuple

import torch
from torch.nn import functional

E4M3 = torch.float8_e4m3fn
E2M1 = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])
# The largest input that static scales allow for.
LARGEST_INPUT = 16.0


class Quantized(NamedTuple):
    parts: dict[str, torch.Tensor]
    values: torch.Tensor


def in_blocks(weight: torch.Tensor, height: int, width: int) -> torch.Tensor:
    """[..., blocks down, blocks across, values]. Zeros fill the blocks at the edges."""
    padded = functional.pad(weight, (0, -weight.shape[-1] % width, 0, -weight.shape[-2] % height))
    return padded.unflatten(-1, (-1, width)).unflatten(-3, (-1, height)).transpose(-3, -2).flatten(-2)


def spread(of_blocks: torch.Tensor, height: int, width: int, shape: torch.Size) -> torch.Tensor:
    return of_blocks.repeat_interleave(height, -2).repeat_interleave(width, -1)[..., : shape[-2], : shape[-1]]


def largest(weight: torch.Tensor, height: int, width: int) -> torch.Tensor:
    return in_blocks(weight, height, width).abs().amax(-1).clamp_min(1e-12)


def pack(fields: torch.Tensor, bits: int) -> torch.Tensor:
    """Each row as one stream of bits in 32-bit words, the low bits first."""
    stream = (fields.long()[..., None] >> torch.arange(bits) & 1).flatten(-2)
    words = functional.pad(stream, (0, -stream.shape[-1] % 32)).unflatten(-1, (-1, 32))
    return (words << torch.arange(32)).sum(-1).to(torch.int32)


def nearest_e2m1(scaled: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Pairs of codes in bytes, and their values."""
    index = torch.bucketize(scaled.abs().contiguous(), (E2M1[1:] + E2M1[:-1]) / 2)
    codes = index + 8 * (scaled < 0)
    values = torch.where(scaled < 0, -E2M1[index], E2M1[index])
    return (codes[..., 0::2] | codes[..., 1::2] << 4).to(torch.uint8), values


def fp8(
    weight: torch.Tensor,
    block: tuple[int | None, int | None],
    name: str = "weight_scale_inv",
    scale_type: torch.dtype = torch.float32,
    has_powers_of_two: bool = False,
    input_scale: str | None = None,
) -> Quantized:
    height, width = block[0] or weight.shape[-2], block[1] or weight.shape[-1]
    scales = largest(weight, height, width) / 448
    scales = scales.log2().ceil().exp2() if has_powers_of_two else scales.to(scale_type).float()
    each = spread(scales, height, width, weight.shape)
    codes = (weight / each).clamp(-448, 448).to(E4M3)
    stored = (scales.log2() + 127).to(torch.uint8) if scale_type == torch.uint8 else scales.to(scale_type)
    parts = {"weight": codes, name: stored.squeeze() if block == (None, None) else stored}
    if input_scale:
        parts[input_scale] = torch.tensor(LARGEST_INPUT / 448)
    return Quantized(parts, codes.float() * each)


def modelopt_nvfp4(weight: torch.Tensor) -> Quantized:
    of_matrix = weight.abs().max() / (6 * 448)
    scales = (largest(weight, 1, 16) / 6 / of_matrix).clamp(2**-9, 448).to(E4M3)
    each = spread(scales.float() * of_matrix, 1, 16, weight.shape)
    octets, values = nearest_e2m1(weight / each)
    parts = {"weight": octets, "weight_scale": scales, "weight_scale_2": of_matrix}
    return Quantized(parts | {"input_scale": torch.tensor(LARGEST_INPUT / (6 * 448))}, values * each)


def mxfp4(stack: torch.Tensor) -> Quantized:
    """Of gpt-oss's experts, which are [experts, inputs, outputs]."""
    powers = (largest(stack.mT, 1, 32) / 6).log2().ceil()
    each = spread(powers.exp2(), 1, 32, stack.mT.shape)
    octets, values = nearest_e2m1(stack.mT / each)
    parts = {"blocks": octets.unflatten(-1, (-1, 16)), "scales": (powers + 127).to(torch.uint8)}
    return Quantized(parts, (values * each).mT)


def fp4_expert(weight: torch.Tensor) -> Quantized:
    """Of one of DeepSeek-V4's experts."""
    parts, values = mxfp4(weight.mT)
    codes, scales = parts["blocks"].flatten(-2), parts["scales"]
    return Quantized(
        {"weight": codes.view(torch.int8), "scale": scales.view(torch.float8_e8m0fnu)}, values.mT
    )


class Integers(NamedTuple):
    """`values = (codes - zeros) * scales`, with the zero point and the scale of each column's group."""

    codes: torch.Tensor
    zeros: torch.Tensor
    scales: torch.Tensor
    groups: torch.Tensor
    values: torch.Tensor


def activation_order(width: int) -> torch.Tensor:
    return torch.randperm(width, generator=torch.Generator().manual_seed(width))


def integers(weight: torch.Tensor, bits: int, group: int, is_symmetric: bool, is_reordered: bool) -> Integers:
    width, top = weight.shape[1], 2**bits - 1
    group = width if group == -1 else group
    order = activation_order(width) if is_reordered else torch.arange(width)
    groups = order.argsort() // group
    blocks = in_blocks(weight[:, order], 1, group)
    least, most = blocks.amin(-1).clamp_max(0), blocks.amax(-1).clamp_min(0)
    span = 2 * torch.maximum(-least, most) if is_symmetric else most - least
    scales = (span / top).clamp_min(1e-7).half()
    zeros = (
        torch.full_like(span, 2 ** (bits - 1)) if is_symmetric else (-least / scales).round().clamp(0, top)
    )
    codes = ((weight / scales[:, groups]).round() + zeros[:, groups]).clamp(0, top)
    return Integers(codes, zeros, scales, groups, (codes - zeros[:, groups]) * scales[:, groups])


def awq(weight: torch.Tensor, group: int) -> Quantized:
    def shuffled(fields: torch.Tensor) -> torch.Tensor:
        return pack(fields.T.unflatten(-1, (-1, 8))[..., [0, 2, 4, 6, 1, 3, 5, 7]].flatten(-2), 4)

    found = integers(weight, 4, group, is_symmetric=False, is_reordered=False)
    parts = {"qweight": shuffled(found.codes), "qzeros": shuffled(found.zeros), "scales": found.scales.T}
    return Quantized(parts, found.values)


def gptq(weight: torch.Tensor, settings: dict[str, Any]) -> Quantized:
    bits = settings["bits"]
    found = integers(weight, bits, settings["group_size"], settings["sym"], settings["desc_act"])
    zeros = found.zeros if settings.get("checkpoint_format") == "gptq_v2" else (found.zeros - 1) % 2**bits
    parts = {"qweight": pack(found.codes, bits).T, "qzeros": pack(zeros.T, bits), "scales": found.scales.T}
    return Quantized(parts | {"g_idx": found.groups.int()}, found.values)


def compressed(weight: torch.Tensor, group: dict[str, Any]) -> Quantized:
    """By the library, for one config group. It no longer has activation order, which is added here."""
    from compressed_tensors import compressors, quantization
    from compressed_tensors.quantization.lifecycle.forward import dequantize
    from compressed_tensors.quantization.utils import calculate_qparams, generate_gparam

    arguments = quantization.QuantizationArgs(**group["weights"] | {"actorder": None})
    scheme = quantization.QuantizationScheme(targets=[], weights=arguments)
    compressor = compressors.BaseCompressor.get_value_from_registry(group["format"])
    rows, columns = weight.shape
    is_reordered = group["weights"].get("actorder") == "group"
    order = activation_order(columns) if is_reordered else torch.arange(columns)

    whole = (rows if arguments.strategy == "tensor" else 1, arguments.group_size or columns)
    blocks = in_blocks(weight[:, order], *(arguments.block_structure or whole))
    of_matrix = generate_gparam(weight.min(), weight.max()) if arguments.strategy == "tensor_group" else None
    scales, zeros = calculate_qparams(blocks.amin(-1), blocks.amax(-1), arguments, of_matrix)
    if arguments.strategy == "tensor":
        scales, zeros = scales.flatten(), zeros.flatten()
    # Scales have the model's type, unless the format gives them one.
    scales = scales.bfloat16().float()
    state = {"weight": weight[:, order], "weight_scale": scales, "weight_zero_point": zeros}
    parts = compressor.compress(state | ({"weight_global_scale": of_matrix} if of_matrix else {}), scheme)

    if arguments.type == "float" and arguments.num_bits == 4:
        codes = compressors.nvfp4.helpers.unpack_fp4_from_uint8(parts["weight_packed"], rows, columns)
        values = dequantize(codes, scales, args=arguments, global_scale=of_matrix)
    else:
        values = compressor.decompress(parts, scheme)["weight"].float()
    if parts["weight_scale"].dtype == torch.float32:
        parts["weight_scale"] = scales.bfloat16()
    if is_reordered:
        bits, places = arguments.num_bits, order.argsort()
        codes = compressors.unpack_from_int32(parts["weight_packed"], bits, weight.shape)
        parts["weight_packed"] = compressors.pack_to_int32(codes[:, places], bits)
        parts["weight_g_idx"] = (places // arguments.group_size).int()
        values = values[:, places]
    return Quantized(parts | input_scales(group.get("input_activations")), values)


def input_scales(inputs: dict[str, Any] | None) -> dict[str, torch.Tensor]:
    if inputs is None or inputs["dynamic"] is True:
        return {}
    if inputs["num_bits"] == 4:
        return {"input_global_scale": torch.tensor([6 * 448 / LARGEST_INPUT])}
    return {"input_scale": torch.tensor([LARGEST_INPUT / (448 if inputs["type"] == "float" else 127)])}
