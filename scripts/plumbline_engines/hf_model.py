"""Builds a transformers model in fp32 from a checkpoint, running none of the checkpoint's own code."""

from pathlib import Path
from typing import Any

import torch
import transformers

from . import conversions, headless
from .files import merge_patch, normalized, read_json
from .names import Weight, may_go_unused, never_used, text_weights
from .null_rope import with_null_base
from .placement import note_encodings, place
from .protocol import Json, TaskError
from .stacking import with_stacked_experts
from .stored import Stored, placeholder, whole
from .weights import Filler, Unreadable, unquantized_config

# The fused implementations leave out options, such as Gemma 2's cap on the scores.
ATTENTION = "eager"
# The grouped implementations do not run in fp64.
EXPERTS = "eager"
# A model with more weights than this, 2 GB in f32, has its matrices widened only as they are used.
RESIDENT = 500_000_000
# Even a model without values takes time and memory for each layer.
MAX_LAYERS = 1024

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
conversions.register()


def whole_config(keys: Json) -> Any:
    """The config of the whole model, as if it were unquantized."""
    plain = unquantized_config(keys)
    if plain.get("model_type") not in transformers.CONFIG_MAPPING:
        raise TaskError(
            f"transformers {transformers.__version__} has no model type {plain.get('model_type')!r}"
            + (", and the remote code that `auto_map` names is never run" if plain.get("auto_map") else "")
        )
    config_class = transformers.CONFIG_MAPPING[plain["model_type"]]
    return config_class.from_dict(normalized(plain, config_class))


def text_config(keys: Json) -> Any:
    """The same for the language model."""
    plain, outer = unquantized_config(keys), whole_config(keys)
    config = outer.get_text_config()
    # The head belongs to the whole model, so either level of the config can tie it.
    if config is not outer and plain.get("tie_word_embeddings"):
        config.tie_word_embeddings = True
    return with_null_base(config, plain)


def model_class(keys: Json) -> Any:
    """transformers lists the language model of a multimodal one under its own config, or the whole's."""
    config, causal = text_config(keys), transformers.MODEL_FOR_CAUSAL_LM_MAPPING
    listed = [
        each for each in (type(config), transformers.CONFIG_MAPPING[keys["model_type"]]) if each in causal
    ]
    found = causal[listed[0]] if listed else headless.causal_class(whole_config(keys))
    if found is None or config.is_encoder_decoder:
        raise TaskError(f"transformers has no causal language model of type {config.model_type!r}")
    return found


def empty_model(keys: Json) -> Any:
    """The model on torch's meta device, where tensors have shapes and no values."""
    config = text_config(keys)
    if (layers := getattr(config, "num_hidden_layers", None) or 0) > MAX_LAYERS:
        raise TaskError(f"`num_hidden_layers` is {layers}, outside the limits of 1 to {MAX_LAYERS}")
    try:
        causal_class = model_class(keys)
        with torch.device("meta"):
            return causal_class._from_config(
                config, dtype=torch.float32, attn_implementation=ATTENTION, experts_implementation=EXPERTS
            )
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise TaskError(f"transformers cannot build the model of config.json: {cause}") from error


def model_weights(folder: Path, keys: Json) -> dict[str, Weight]:
    """The checkpoint's tensors, but for fillers and unreadable ones that the model can do without."""
    weights = text_weights(folder, keys)
    if not any(isinstance(weight.values, Filler | Unreadable) for weight in weights.values()):
        return weights
    model = empty_model(keys)
    spare = set()
    for name, (stored_name, values, _) in place(model, weights)[1].items():
        if isinstance(values, Filler) or (
            isinstance(values, Unreadable) and may_go_unused(name, model, keys)
        ):
            spare.add(stored_name)
    return {name: weight for name, weight in weights.items() if weight.stored_name not in spare}


def load_model(folder: Path, config_patch: Json, resident: int = RESIDENT) -> torch.nn.Module:
    """The checkpoint's model. A parameter that it lacks is an error, and so is a tensor that goes unused."""
    keys = merge_patch(read_json(folder / "config.json"), config_patch)
    weights = model_weights(folder, keys)
    values = {name: weight.values for name, weight in weights.items()}
    if is_large(values, resident):
        values = with_stacked_experts(empty_model(keys), weights)
    model = with_weights(keys, values, resident)
    note_encodings(model, weights)
    return model


def is_large(weights: dict[str, Stored], resident: int) -> bool:
    return sum(weight.numel() for weight in weights.values()) > resident


def with_weights(keys: Json, weights: dict[str, Stored], resident: int) -> torch.nn.Module:
    matrices = {name for name, weight in weights.items() if weight.ndim > 1 and weight.is_floating_point()}
    deferred = matrices if is_large(weights, resident) else set()
    while True:
        # transformers is handed placeholders, and the weights then take their places.
        given = {name: placeholder(w.shape) if name in deferred else whole(w) for name, w in weights.items()}
        model = build(keys, dict(given))
        names = {(given[name].data_ptr(), given[name].shape): name for name in deferred}
        placed, is_whole = set(), not any(buffer.isnan().any() for buffer in model.buffers())
        for module in model.modules():
            table: dict[str, Any] = module._parameters
            for role, parameter in [item for item in table.items() if item[1] is not None and deferred]:
                if name := names.get((parameter.data_ptr(), parameter.shape)):
                    table[role] = weights[name]
                    placed.add(name)
                else:
                    is_whole &= not parameter.isnan().any()
        if is_whole or placed == deferred:
            return model
        # It has made a parameter out of others, as when it splits a matrix, and needs their values.
        deferred = placed


def build(keys: Json, weights: dict[str, torch.Tensor]) -> torch.nn.Module:
    model, loading = model_class(keys).from_pretrained(
        None,
        config=text_config(keys),
        state_dict=weights,
        dtype=torch.float32,
        attn_implementation=ATTENTION,
        experts_implementation=EXPERTS,
        output_loading_info=True,
    )
    if missing := sorted(loading["missing_keys"]):
        raise TaskError(f"transformers finds no weights for {len(missing)} parameters, such as {missing[0]}")
    for name in sorted(loading["unexpected_keys"]):
        if not may_go_unused(name, model, keys):
            raise TaskError(never_used(name))
    ready: torch.nn.Module = model.eval().requires_grad_(False)
    return ready
