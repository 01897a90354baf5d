"""How two configs differ in what they make of positions. A short run would not show these."""

from typing import Any

import torch
from transformers.modeling_rope_utils import ROPE_INIT_FUNCTIONS

from ..protocol import Json
from .heads import head_size

# The keys that are compared here, by what they come to.
SETTLED = {
    *("sliding_window", "use_sliding_window", "max_window_layers", "sliding_window_pattern"),
    *("max_position_embeddings", "original_max_position_embeddings"),
}
# Frequencies that differ by less than this share differ only in how they were computed in f32.
SAME_ANGLE = 1e-5
# A model with no limit of its own is compared up to here.
NO_LIMIT = 1 << 20


def difference(key: str, source: Any, converted: Any, effect: Json) -> Json:
    return {"key": key, "source": source, "converted": converted, "effect": effect}


def differences(source: Any, converted: Any) -> list[Json]:
    """Those in RoPE, in the windows and in the limit, over the positions that both models have."""
    limits = [getattr(each, "max_position_embeddings", None) for each in (source, converted)]
    reach = min(limit or NO_LIMIT for limit in limits)
    found = rope_differences(source, converted, reach) + window_differences(source, converted, reach)
    if limits[0] != limits[1]:
        found.append(difference("max_position_embeddings", limits[0], limits[1], {"length": None}))
    return found


def have_other_angles(found: list[Json]) -> bool:
    return any("angles" in each["effect"] for each in found)


def rope_differences(source: Any, converted: Any, reach: int) -> list[Json]:
    """If only one has RoPE, or they have it for other kinds of layer, a run shows that."""
    theirs, ours = ropes(source), ropes(converted)
    found = []
    for layer_type in theirs.keys() & ours.keys():
        right, given = theirs[layer_type], ours[layer_type]
        of_layers = f" of {layer_type}" if layer_type else ""
        # Some kinds of scaling change their frequencies once a sequence is past the trained length.
        trained = [each.get("original_max_position_embeddings") or reach for each in (right, given)]
        lengths = [1, reach, *(min(length + 1, reach) for length in trained)]
        if "dynamic" in (right["rope_type"], given["rope_type"]):
            # It is there to act past the limit.
            lengths.append(2 * reach)
        expected = angles(source, layer_type, lengths)
        if share_apart(expected, angles(converted, layer_type, lengths)) <= SAME_ANGLE:
            continue

        base = given["rope_theta"]
        if abs(base / right["rope_theta"] - 1) > SAME_ANGLE:
            found.append(difference(f"rope_theta{of_layers}", right["rope_theta"], base, {"angles": None}))
        given["rope_theta"] = right["rope_theta"]
        if share_apart(expected, angles(converted, layer_type, lengths)) > SAME_ANGLE:
            found.append(
                difference(f"rope_scaling{of_layers}", scaling(right), scaling(given), {"angles": None})
            )
        given["rope_theta"] = base
    return sorted(found, key=lambda each: each["key"], reverse=True)


def ropes(config: Any) -> dict[str | None, Json]:
    """The parameters for each kind of layer that it has. If all have the same, they are under None."""
    parameters = getattr(config, "rope_parameters", None) or {}
    if "rope_theta" in parameters:
        return {None: parameters}
    return {
        kind: parameters[kind] for kind in getattr(config, "layer_types", None) or [] if parameters.get(kind)
    }


def scaling(parameters: Json) -> Json:
    return {key: value for key, value in parameters.items() if key != "rope_theta"}


def angles(config: Any, layer_type: str | None, lengths: list[int]) -> torch.Tensor:
    """In a sequence of each length: the angle that each pair turns by for a position, and the amplitude."""
    parameters = ropes(config)[layer_type]
    rows = []
    for length in lengths:
        if scaled := ROPE_INIT_FUNCTIONS.get(parameters["rope_type"]):
            frequencies, amplitude = scaled(config, seq_len=length, layer_type=layer_type)
        else:
            width = int((head_size(config) or 0) * (parameters.get("partial_rotary_factor") or 1))
            frequencies, amplitude = parameters["rope_theta"] ** -(torch.arange(0, width, 2) / width), 1.0
        rows.append(torch.cat([frequencies, torch.tensor([amplitude])]))
    return torch.stack(rows)


def share_apart(expected: torch.Tensor, actual: torch.Tensor) -> float:
    if expected.shape != actual.shape:
        return torch.inf
    return float(((actual - expected).abs() / expected.abs().clamp_min(1e-30)).nan_to_num(torch.inf).max())


def window_differences(source: Any, converted: Any, reach: int) -> list[Json]:
    pairs = zip(windows(source, reach), windows(converted, reach), strict=False)
    for theirs, ours in pairs:
        if theirs != ours:
            return [difference("sliding_window", theirs, ours, {"window": None})]
    return []


def windows(config: Any, reach: int) -> list[int | None]:
    """How far back each layer looks. A window that no sequence fills is none."""
    window = getattr(config, "sliding_window", None)
    if not isinstance(window, int) or not 0 < window < reach:
        window = None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [window if kind == "sliding_attention" else None for kind in kinds]
