"""Writes a config as metadata. Like llama.cpp's converter, it drops what that has no key for."""

import math
from typing import Any

import gguf
import numpy as np

from .source import Weights

ARCHITECTURES = {
    "mistral": "llama",
    "mixtral": "llama",
    "qwen2_moe": "qwen2moe",
    "qwen3_moe": "qwen3moe",
    "gemma3_text": "gemma3",
    "olmo3": "olmo2",
    "cohere": "command-r",
    "gpt_oss": "gpt-oss",
}
# The writer's method, and the keys of a config that it takes its value from.
SETTINGS = {
    "add_block_count": "num_hidden_layers n_layer",
    "add_context_length": "max_position_embeddings n_positions",
    "add_embedding_length": "hidden_size n_embd",
    "add_feed_forward_length": "intermediate_size n_inner",
    "add_head_count": "num_attention_heads n_head",
    "add_head_count_kv": "num_key_value_heads",
    "add_key_length": "head_dim",
    "add_value_length": "head_dim",
    "add_vocab_size": "vocab_size",
    "add_layer_norm_rms_eps": "rms_norm_eps",
    "add_layer_norm_eps": "layer_norm_eps layer_norm_epsilon norm_epsilon",
    "add_expert_count": "num_local_experts num_experts",
    "add_expert_used_count": "num_experts_per_tok",
    "add_expert_feed_forward_length": "moe_intermediate_size",
    "add_expert_shared_feed_forward_length": "shared_expert_intermediate_size",
    "add_attn_logit_softcapping": "attn_logit_softcapping",
    "add_final_logit_softcapping": "final_logit_softcapping",
    "add_attention_scale": "attention_multiplier",
    "add_embedding_scale": "embedding_multiplier",
    "add_residual_scale": "residual_multiplier",
    "add_logit_scale": "logits_scaling logit_scale",
    "add_rope_freq_base_swa": "sliding_rope_theta",
}
WITH_WINDOW = ("gemma2", "gemma3_text", "phi3", "olmo3", "cohere2", "gpt_oss")


def architecture_of(config: Any) -> str:
    return str(ARCHITECTURES.get(config["model_type"], config["model_type"]))


def head_dim_of(config: Any) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def add_config(writer: gguf.GGUFWriter, config: Any) -> Weights:
    """Returns the tensors that stand for RoPE's settings."""
    model_type = config["model_type"]
    if model_type == "gpt2":
        config = config | {"n_inner": config.get("n_inner") or 4 * config["n_embd"]}
    if model_type == "gpt_oss":
        config = config | {"moe_intermediate_size": config["intermediate_size"]}
    for method, keys in SETTINGS.items():
        values = [config[key] for key in keys.split() if config.get(key) is not None]
        if values:
            getattr(writer, method)(values[0])
    if model_type in WITH_WINDOW:
        writer.add_sliding_window(config.get("sliding_window") or 0)
    if model_type == "olmo3":
        writer.add_sliding_window_pattern([kind == "sliding_attention" for kind in config["layer_types"]])
    if model_type == "stablelm":
        writer.add_parallel_residual(config.get("use_parallel_residual", True))
    return {} if model_type == "gpt2" else add_rope(writer, config)


def add_rope(writer: gguf.GGUFWriter, config: Any) -> Weights:
    rope = config["rope"]
    base, trained = rope["rope_theta"] or 10_000.0, rope["original_max_position_embeddings"]
    width = int(head_dim_of(config) * (rope["partial_rotary_factor"] or 1))
    writer.add_rope_freq_base(base)
    writer.add_rope_dimension_count(width)
    if rope["rope_type"] == "llama3":
        return {"rope_freqs.weight": llama3_divisors(rope, base, width)}
    if trained:
        writer.add_rope_scaling_orig_ctx_len(trained)
    if rope["rope_type"] in ("linear", "yarn"):
        writer.add_rope_scaling_type(gguf.RopeScalingType(rope["rope_type"]))
        writer.add_rope_scaling_factor(rope["factor"])
        for key in ("beta_fast", "beta_slow"):
            if rope.get(key):
                getattr(writer, f"add_rope_scaling_yarn_{key}")(rope[key])
    if rope["rope_type"] != "longrope":
        return {}
    stretch = max(1, config["max_position_embeddings"] / trained)
    writer.add_rope_scaling_attn_factors(math.sqrt(1 + math.log(stretch) / math.log(trained)))
    return {
        f"rope_factors_{kind}.weight": np.array(rope[f"{kind}_factor"], "f4") for kind in ("long", "short")
    }


def llama3_divisors(rope: Any, base: float, width: int) -> np.ndarray:
    wavelengths = np.float32(2 * math.pi) * np.float32(base) ** (np.arange(0, width, 2, dtype="f4") / width)
    low, high = rope["low_freq_factor"], rope["high_freq_factor"]
    turns = rope["original_max_position_embeddings"] / wavelengths
    smooth = ((turns - low) / (high - low)).clip(0, 1)
    return np.where(smooth == 0, rope["factor"], 1 / ((1 - smooth) / rope["factor"] + smooth)).astype("f4")
