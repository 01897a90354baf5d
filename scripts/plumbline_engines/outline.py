"""What transformers makes of a config, for planning a run of a model that has no port.

The job is the `config.json`. The answer is `outline.json`: `{"Ok": {...}}`, or `{"Err": "why not"}`.
"""

import json
from pathlib import Path
from typing import Any

from huggingface_hub.errors import StrictDataclassError

from .files import read_json
from .hf_model import model_class, text_config
from .protocol import Json, Progress, TaskError

# What transformers raises for a config that it does not take.
REFUSALS = (
    TaskError,
    StrictDataclassError,
    ArithmeticError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)
LENGTHS = ("max_position_embeddings", "max_seq_len", "max_target_positions", "seq_length")
# Past each of these lengths attention changes: by a window or a chunk, by a scale or a bias that depends on
# the position, or by leaving keys out.
LIMITS = (
    *("sliding_window", "attention_chunk_size", "window_size", "attention_window_size"),
    *("floor_scale", "log_scaling_n_floor", "rel_extent"),
    *("index_topk", "index_pool_size", "indexer_budget", "keep_window_size"),
)


def run(config_file: Path, out: Path, progress: Progress) -> None:
    try:
        keys = read_json(config_file)
        model_class(keys)
        answer: Json = {"Ok": outline(text_config(keys))}
    except REFUSALS as error:
        answer = {"Err": " ".join(str(error).split())}
    (out / "outline.json").write_text(json.dumps(answer), encoding="utf-8")


def outline(config: Any) -> Json:
    switches = [rope for rope in ropes(config) if rope.get("rope_type") == "longrope"]
    return {
        "model_type": config.model_type,
        "vocab": vocabulary(config),
        "layers": next(iter(sizes(config, "decoder_layers", "num_hidden_layers", "num_layers")), 0),
        "max_positions": positions(config),
        "windows": sorted(limits(config)),
        "rope_switch": switches[0].get("original_max_position_embeddings") if switches else None,
    }


def vocabulary(config: Any) -> int:
    """The tokens that have a logit. Some models embed more than those."""
    return min(sizes(config, "vocab_size", "unpadded_vocab_size", "output_vocab_size"))


def positions(config: Any) -> int | None:
    """The longest sequence that the model is defined for, if there is one."""
    return next(iter(sizes(config, *LENGTHS)), None)


def limits(config: Any) -> set[int]:
    """The lengths past which attention changes in any layer."""
    layer_configs = config.per_layer_config if config.is_heterogeneous else [config]
    found = {length for each in layer_configs for length in sizes(each, *LIMITS)}
    for block in sizes(config, "index_block_size"):
        found.update(block * blocks for blocks in sizes(config, "index_topk_blocks"))
    # Where keys are pooled, the first block ends at the rate, and the indexer counts the smallest blocks.
    if rates := list((getattr(config, "compress_rates", None) or {}).values()):
        picks = sizes(config, "index_topk")
        found = found.difference(picks).union(rates, [count * min(rates) for count in picks])
    for rope in ropes(config):
        if rope.get("llama_4_scaling_beta"):
            found.add(rope["original_max_position_embeddings"])
    return found


def ropes(config: Any) -> list[Json]:
    """RoPE's parameters: one set, or one for each type of layer."""
    parameters = getattr(config, "rope_parameters", None) or {}
    return [each for each in [parameters, *parameters.values()] if isinstance(each, dict)]


def sizes(config: Any, *keys: str) -> list[int]:
    return [size for key in keys if type(size := getattr(config, key, None)) is int and size > 0]
