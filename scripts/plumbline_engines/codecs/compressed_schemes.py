"""The `config_groups` of compressed-tensors: how each module's weight and inputs are rounded."""

import re
from dataclasses import dataclass

from ..protocol import Json, TaskError
from .codec import bare_path, group_size, setting
from .scaled import CHANNEL, TENSOR, Block

FORMATS = (
    *("dense", "mixed-precision", "naive-quantized", "float-quantized", "int-quantized", "pack-quantized"),
    *("nvfp4-pack-quantized", "mxfp4-pack-quantized", "mxfp8-quantized"),
)
INPUTS = {("float", 8): "fp8", ("int", 8): "int8", ("float", 4): "fp4"}


@dataclass(frozen=True)
class Scheme:
    is_float: bool
    bits: int
    block: Block
    is_symmetric: bool
    # Whether `weight_g_idx` gives each column's group.
    is_reordered: bool
    inputs: str | None
    # Whether a scale of the inputs is stored, and is all that places their grid.
    has_input_scale: bool


class Schemes:
    def __init__(self, settings: Json) -> None:
        setting(settings, "format", "dense", FORMATS)
        setting(setting(settings, "sparsity_config", {}), "format", "dense", ["dense"])
        for key in ("transform_config", "moe_sparsity_config"):
            if settings.get(key):
                raise TaskError(f"`{key}` changes the result, and is not read")
        self.ignore: list[str] = setting(settings, "ignore", [])
        groups = setting(settings, "config_groups", {}).values()
        self.schemes = [scheme_of(group) for group in groups]
        self.by_target = {
            target: scheme
            for group, scheme in zip(groups, self.schemes, strict=True)
            for target in setting(group, "targets", [])
        }

    def of_module(self, module: str) -> Scheme:
        """As in the library, a module's name wins over a pattern, and a pattern over a class."""
        if not any(is_named(module, target) for target in self.ignore):
            if len(self.schemes) == 1:
                return self.schemes[0]
            ordered = sorted(self.by_target, key=lambda target: (target.startswith("re:"), target))
            named = [target for target in ordered if is_named(module, target)]
            its_class = "Embedding" if "embed" in module.rpartition(".")[2] else "Linear"
            if scheme := self.by_target.get(named[0] if named else its_class):
                return scheme
        raise TaskError(f"`{module}.weight` is packed, but the config does not quantize it")


def is_named(module: str, target: str) -> bool:
    if not target.startswith("re:"):
        return bare_path(module) == bare_path(target)
    try:
        return re.match(target.removeprefix("re:"), module) is not None
    except re.error as error:
        raise TaskError(f"the pattern {target!r} in the config cannot be read: {error}") from error


def scheme_of(group: Json) -> Scheme:
    if not isinstance(group, dict) or not group.get("weights") or group.get("output_activations"):
        raise TaskError("a config group without `weights`, or with `output_activations`, is not read")
    setting(group, "format", "dense", FORMATS)
    weights, inputs = group["weights"], setting(group, "input_activations", {})
    kind, bits = number_type(weights)
    if inputs and number_type(inputs) not in INPUTS:
        raise TaskError(f"`input_activations` of the type {number_type(inputs)} are not read")
    is_static = bool(inputs) and setting(inputs, "dynamic", False) is not True
    return Scheme(
        is_float=kind == "float",
        bits=bits,
        block=block_of(weights),
        is_symmetric=setting(weights, "symmetric", True, [True] if kind == "float" else [True, False]),
        is_reordered=setting(weights, "actorder", None) in (True, "group", "dynamic"),
        inputs=INPUTS[number_type(inputs)] if inputs else None,
        has_input_scale=is_static and setting(inputs, "symmetric", True),
    )


def number_type(arguments: Json) -> tuple[str, int]:
    kind = setting(arguments, "type", "int", ["int", "float"])
    return kind, setting(arguments, "num_bits", 8, [4, 8] if kind == "float" else [2, 4, 8])


def block_of(weights: Json) -> Block:
    group = group_size(weights, "group_size", -1)
    implied = "tensor" if weights.get("group_size") is None else "group"
    match setting(weights, "strategy", implied), weights.get("block_structure"):
        case "tensor", _:
            return TENSOR
        case "channel", _:
            return CHANNEL
        case "group" | "tensor_group", _:
            return Block(1, group)
        case "block", [int(height), int(width)] if height > 0 and width > 0:
            return Block(height, width)
        case "block", str(sizes) if found := re.fullmatch(r"([1-9]\d*)x([1-9]\d*)", sizes):
            return Block(int(found[1]), int(found[2]))
        case strategy, structure:
            raise TaskError(f"the strategy {strategy!r} with `block_structure` {structure} is not read")
