"""The names under which transformers is handed a checkpoint's tensors, and those that it may pass over."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import torch

from .protocol import Json, TaskError
from .stored import Stored
from .weights import Unreadable, bare_path, load_weights

# Older writers stored these, and transformers computes them from the config.
OLD_BUFFER = re.compile(r"(^|\.)(inv_freq|position_ids|(attn|attention)\.(bias|masked_bias|causal_mask))$")
# Words in the names of the outermost modules that serve other modalities.
TOWER = re.compile("vision|visual|image|video|audio|multi_modal")
# The same for what joins those to the language model. They mean that only in a multimodal config.
JOINT = re.compile(
    "projector|connector|aligner|resampler|merger|qformer|query_tokens|language_projection|view_sep|"
    "vqmodel|generation_|grounding|perception_|patch_position"
)


class Weight(NamedTuple):
    stored_name: str
    values: Stored
    # The two stacks that it was fused from, each in its own format.
    halves: tuple[Stored, ...] = ()


def text_weights(folder: Path, keys: Json) -> dict[str, Weight]:
    """The checkpoint's tensors, by their names in a model that is text only and is not MLX's."""
    weights: dict[str, Weight] = {}
    for stored_name, values in load_weights(folder, keys).items():
        add(weights, text_name(stored_name), Weight(stored_name, values))
    suffix = "switch_mlp.down_proj.weight"
    for block in [name.removesuffix(suffix) for name in weights if name.endswith(suffix)]:
        fuse_experts(weights, block)
    return weights


def add(weights: dict[str, Weight], name: str, weight: Weight) -> None:
    if name in weights:
        raise TaskError(stored_twice(weights[name], weight))
    weights[name] = weight


def stored_twice(first: Weight, second: Weight) -> str:
    return f"`{first.stored_name}` and `{second.stored_name}` name the same tensor"


def never_used(name: str) -> str:
    return f"tensor `{name}` is never used by the model that the config describes"


def text_name(stored: str) -> str:
    """A tensor's name in the text-only model, under whichever prefix a multimodal one stores it."""
    name, nested = re.subn(r"^(model\.)*(?:language|text)_model\.(model\.)*", "", stored)
    return f"model.{name}" if nested and not name.startswith("lm_head.") else name


def fuse_experts(weights: dict[str, Weight], block: str) -> None:
    """Rewrites the experts that MLX stacks under `switch_mlp` in the form that transformers holds them in."""
    gate, up, down = (
        take(weights, f"{block}switch_mlp.{part}_proj.weight") for part in ("gate", "up", "down")
    )
    if gate.values.ndim != 3 or gate.values.shape != up.values.shape:
        raise TaskError(f"`{gate.stored_name}` and `{up.stored_name}` are not stacks of the same shape")
    experts, height, width = gate.values.shape
    both = Stored.of(
        torch.Size([experts, 2 * height, width]),
        lambda rows: torch.cat([gate.values.read(rows), up.values.read(rows)], dim=1),
    ).stored_as(gate.values.encoding)
    add(weights, f"{block}experts.gate_up_proj", Weight(gate.stored_name, both, (gate.values, up.values)))
    add(weights, f"{block}experts.down_proj", down)


def take(weights: dict[str, Weight], name: str) -> Weight:
    if name not in weights:
        raise TaskError(f"tensor `{name}` is missing")
    weight = weights.pop(name)
    if isinstance(weight.values, Unreadable):
        raise TaskError(weight.values.cause)
    return weight


def may_go_unused(name: str, model: Any, keys: Json) -> bool:
    """Whether a tensor that the model has no place for is known to have no part in its logits."""
    outermost = bare_path(name).partition(".")[0]
    is_multimodal = keys["model_type"] != model.config.model_type
    if OLD_BUFFER.search(name) or TOWER.search(outermost) or (is_multimodal and JOINT.search(outermost)):
        return True
    # Each of transformers' patterns is written for one spelling of the prefix.
    inner = bare_path(name).removeprefix(f"{model.base_model_prefix}.")
    spellings = [inner, f"{model.base_model_prefix}.{inner}", f"model.language_model.{inner}", name]
    declared = model._keys_to_ignore_on_load_unexpected or ()
    return any(re.search(pattern, spelling) for pattern in declared for spelling in spellings)
