"""Writes a checkpoint in a quantized format, by plain rounding.

    python -m tests.write_quantized SOURCE OUT FORMAT [--dequantized FOLDER]

The projections of the layers are quantized. Embeddings, the head and routers are not, nor is a matrix whose
sizes the format cannot hold. Groups are of 32 and blocks 32 by 48, to suit tiny models.
"""

import argparse
import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save_file

from . import quantizers
from .quantizers import Quantized

Json = dict[str, Any]
PROJECTION = re.compile(r"layers\..*(_proj\w*|\.w[123])\.weight$")


class Format(NamedTuple):
    settings: Json
    # Takes a module's path and its weight.
    quantize: Callable[[str, torch.Tensor], Quantized]
    # What a matrix's rows and columns must be multiples of.
    multiples: tuple[int, int] = (1, 1)
    # The file that holds the settings, if config.json does not.
    side_file: str | None = None
    tensors: re.Pattern[str] = PROJECTION


def fp8(block: tuple[int | None, int | None], settings: Json, **options: Any) -> Format:
    scheme = "static" if "input_scale" in options else "dynamic"
    common = {"quant_method": "fp8", "activation_scheme": scheme}
    sizes = {"weight_block_size": list(block)} if block[1] else {}
    return Format(common | sizes | settings, lambda _, weight: quantizers.fp8(weight, block, **options))


def with_fp4_experts(usual: Format) -> Format:
    def quantize(module: str, weight: torch.Tensor) -> Quantized:
        return quantizers.fp4_expert(weight) if ".experts." in module else usual.quantize(module, weight)

    return Format(usual.settings, quantize, (1, 32))


def group(layout: str, kind: str, bits: int, strategy: str, inputs: Json | None = None, **more: Any) -> Json:
    weights = {"type": kind, "num_bits": bits, "strategy": strategy, "symmetric": True} | more
    return {"targets": ["Linear"], "format": layout, "weights": weights, "input_activations": inputs}


def inputs(kind: str, bits: int, dynamic: bool | str, **more: Any) -> Json:
    strategy = "token" if dynamic else "tensor"
    return {"type": kind, "num_bits": bits, "dynamic": dynamic, "strategy": strategy} | more


def compressed(usual: Json, by_suffix: dict[str, Json] | None = None) -> Format:
    """`by_suffix` has other groups, for the modules whose paths end so."""
    others = {end: own | {"targets": [f"re:.*{end}$"]} for end, own in (by_suffix or {}).items()}
    groups = [usual, *others.values()]
    settings = {
        "quant_method": "compressed-tensors",
        "format": "mixed-precision" if others else usual["format"],
        "quantization_status": "compressed",
        "config_groups": {f"group_{index}": each for index, each in enumerate(groups)},
        "ignore": ["lm_head"],
    }

    def quantize(module: str, weight: torch.Tensor) -> Quantized:
        own = next((own for end, own in others.items() if module.endswith(end)), usual)
        return quantizers.compressed(weight, own)

    return Format(settings, quantize, (1, max(each["weights"].get("group_size", 1) for each in groups)))


def awq(group_size: int) -> Format:
    settings = {"quant_method": "awq", "bits": 4, "group_size": group_size, "version": "gemm"}
    return Format(settings, lambda _, weight: quantizers.awq(weight, group_size), (8, abs(group_size)))


def gptq(bits: int, group_size: int, by_suffix: dict[str, Json] | None = None, **more: Any) -> Format:
    usual = {"quant_method": "gptq", "bits": bits, "group_size": group_size, "sym": True, "desc_act": False}
    dynamic = {f"+:.*{end}$": changes for end, changes in (by_suffix or {}).items()}

    def quantize(module: str, weight: torch.Tensor) -> Quantized:
        changes = next((own for end, own in (by_suffix or {}).items() if module.endswith(end)), {})
        return quantizers.gptq(weight, usual | more | changes)

    unit = 32 if bits == 3 else 32 // bits
    return Format(usual | more | ({"dynamic": dynamic} if dynamic else {}), quantize, (unit, unit))


def modelopt(algorithm: str) -> Format:
    def quantize(module: str, weight: torch.Tensor) -> Quantized:
        if algorithm == "NVFP4":
            return quantizers.modelopt_nvfp4(weight)
        if algorithm == "FP8":
            return quantizers.fp8(weight, (None, None), "weight_scale", input_scale="input_scale")
        parts, values = quantizers.fp8(weight, (1, None), "weight_scale")
        return Quantized(parts | {"weight_scale": parts["weight_scale"].flatten()}, values)

    return Format({"quant_method": "modelopt", "quant_algo": algorithm}, quantize, (1, 16))


BLOCK, UE8M0 = (32, 48), {"scale_fmt": "ue8m0"}
FP8_CHANNEL = group("float-quantized", "float", 8, "channel", inputs("float", 8, True))
W4A16 = group("pack-quantized", "int", 4, "group", group_size=32)
FP4_INPUTS = inputs("float", 4, "local", strategy="tensor_group", group_size=16)
NVFP4 = {"group_size": 16, "scale_dtype": "torch.float8_e4m3fn"}
MX = {"group_size": 32, "scale_dtype": "torch.uint8"}

FORMATS = {
    "fp8": fp8(BLOCK, {"fmt": "e4m3"}),
    "fp8-128": fp8((128, 128), {}, scale_type=torch.bfloat16),
    "fp8-ue8m0": fp8(BLOCK, UE8M0, has_powers_of_two=True),
    "fp8-u8": fp8(BLOCK, UE8M0, has_powers_of_two=True, scale_type=torch.uint8),
    "fp8-e8m0": fp8(BLOCK, UE8M0, has_powers_of_two=True, scale_type=torch.float8_e8m0fnu, name="scale"),
    "fp8-fp4": with_fp4_experts(
        fp8(BLOCK, UE8M0, has_powers_of_two=True, scale_type=torch.float8_e8m0fnu, name="scale")
    ),
    "fp8-tensor": fp8((None, None), {}, name="weight_scale"),
    "fp8-static": fp8((None, None), {}, input_scale="input_scale"),
    "fbgemm-fp8": fp8((1, None), {"quant_method": "fbgemm_fp8"}, name="weight_scale"),
    "ct-fp8-tensor": compressed(group("float-quantized", "float", 8, "tensor", inputs("float", 8, False))),
    "ct-fp8-channel": compressed(FP8_CHANNEL),
    "ct-fp8-group": compressed(group("naive-quantized", "float", 8, "group", group_size=32)),
    "ct-fp8-block": compressed(group("float-quantized", "float", 8, "block", block_structure=[32, 48])),
    "ct-int8-tensor": compressed(group("int-quantized", "int", 8, "tensor", inputs("int", 8, False))),
    "ct-int8-channel": compressed(group("int-quantized", "int", 8, "channel", inputs("int", 8, True))),
    "ct-int8-group": compressed(group("naive-quantized", "int", 8, "group", group_size=32, symmetric=False)),
    "ct-int8-block": compressed(group("naive-quantized", "int", 8, "block", block_structure=[32, 48])),
    "w4a16": compressed(W4A16),
    "w4a16-asym": compressed(group("pack-quantized", "int", 4, "group", group_size=32, symmetric=False)),
    "w4a16-actorder": compressed(group("pack-quantized", "int", 4, "group", group_size=32, actorder="group")),
    "w8a16": compressed(group("pack-quantized", "int", 8, "channel")),
    "w8a16-asym": compressed(group("pack-quantized", "int", 8, "channel", symmetric=False)),
    "w2a16": compressed(group("pack-quantized", "int", 2, "group", group_size=32)),
    "ct-nvfp4": compressed(group("nvfp4-pack-quantized", "float", 4, "tensor_group", FP4_INPUTS, **NVFP4)),
    "ct-nvfp4a16": compressed(group("nvfp4-pack-quantized", "float", 4, "tensor_group", **NVFP4)),
    "ct-mxfp4": compressed(group("mxfp4-pack-quantized", "float", 4, "group", **MX)),
    "ct-mxfp8": compressed(group("mxfp8-quantized", "float", 8, "group", **MX)),
    "ct-mixed": compressed(W4A16, {"down_proj": FP8_CHANNEL}),
    "modelopt-nvfp4": modelopt("NVFP4"),
    "modelopt-fp8": modelopt("FP8"),
    "modelopt-fp8-channel": modelopt("FP8_PER_CHANNEL_PER_TOKEN"),
    "modelopt-side-file": modelopt("NVFP4")._replace(
        settings={"quantization": {"quant_algo": "NVFP4", "group_size": 16}}, side_file="hf_quant_config.json"
    ),
    "awq": awq(32),
    "awq-channel": awq(-1),
    "awq-side-file": awq(32)._replace(
        settings={"w_bit": 4, "q_group_size": 32, "version": "GEMM"}, side_file="quant_config.json"
    ),
    "gptq": gptq(4, 32),
    "gptq-actorder": gptq(4, 32, desc_act=True, sym=False),
    "gptq-v2": gptq(4, 32, sym=False, checkpoint_format="gptq_v2"),
    "gptq-2bit": gptq(2, 32, sym=False),
    "gptq-3bit": gptq(3, 64, desc_act=True, sym=False),
    "gptq-8bit": gptq(8, -1, sym=False),
    "gptq-dynamic": gptq(4, 32, {"down_proj": {"bits": 8, "group_size": 64}}),
    "gptq-side-file": gptq(4, 32)._replace(
        settings={"bits": 4, "group_size": 32}, side_file="quantize_config.json"
    ),
    "mxfp4": Format(
        {"quant_method": "mxfp4"},
        lambda _, stack: quantizers.mxfp4(stack),
        (32, 1),
        tensors=re.compile(r"experts\.\w+_proj$"),
    ),
}


def quantize_tensors(
    tensors: dict[str, torch.Tensor], format: Format
) -> tuple[dict[str, torch.Tensor], dict[str, torch.Tensor]]:
    """The tensors to store, and the values in f32 that they stand for."""
    stored, values = {}, {}
    for name, tensor in tensors.items():
        fits = all(size % unit == 0 for size, unit in zip(tensor.shape[-2:], format.multiples, strict=False))
        if not (format.tensors.search(name) and tensor.ndim > 1 and fits):
            stored[name], values[name] = tensor, tensor.float()
            continue
        module = name.removesuffix(".weight")
        parts, values[name] = format.quantize(module, tensor.float())
        if "g_idx" in parts and f"{module}.bias" not in tensors:
            # AutoGPTQ gives every layer a bias.
            parts["bias"] = torch.zeros(len(tensor), dtype=torch.float16)
        stored |= {f"{module}{'_' if module == name else '.'}{part}": each for part, each in parts.items()}
    return stored, values


def save(folder: Path, config: Json, tensors: dict[str, torch.Tensor]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    packed = {name: tensor.contiguous() for name, tensor in tensors.items()}
    save_file(packed, folder / "model.safetensors", {"format": "pt"})


def save_quantized(folder: Path, config: Json, stored: dict[str, torch.Tensor], format: Format) -> None:
    save(folder, config if format.side_file else config | {"quantization_config": format.settings}, stored)
    if format.side_file:
        (folder / format.side_file).write_text(json.dumps(format.settings))


def write(source: Path, out: Path, format: Format, dequantized: Path | None = None) -> None:
    config = json.loads((source / "config.json").read_text())
    tensors = {name: t for shard in source.glob("model*.safetensors") for name, t in load_file(shard).items()}
    stored, values = quantize_tensors(tensors, format)
    if stored.keys() == tensors.keys():
        raise SystemExit(f"no matrix of {source} has sizes that are multiples of {format.multiples}")
    save_quantized(out, config, stored, format)
    if dequantized:
        save(dequantized, config, values)
    for pattern in ("generation_config.json", "*token*.json", "chat_template.jinja"):
        for file in source.glob(pattern):
            for folder in filter(None, (out, dequantized)):
                shutil.copyfile(file, folder / file.name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("format", choices=FORMATS, nargs="+", help="several are written to OUT/<format>")
    parser.add_argument("--dequantized", type=Path, help="a folder for an f32 checkpoint of the values")
    given = parser.parse_args()
    for name in given.format:
        own = name if len(given.format) > 1 else ""
        write(given.source, given.out / own, FORMATS[name], given.dequantized and given.dequantized / own)
