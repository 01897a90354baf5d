"""Writes `<model type>.json` into a folder: transformers' defaults, as it saves them.

The model types follow the folder. If none does, they are those of all its causal models.
"""

import sys
from pathlib import Path

import transformers
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

# What a published config has where the defaults make no model, or leave a feature off.
ROPE = {"rope_type": "default", "rope_theta": 10000.0}
INDEXER = {
    "indexer_n_heads": 16,
    "indexer_kv_heads": 1,
    "indexer_head_dim": 256,
    "indexer_budget": 2048,
    "indexer_compress_ratio": 4,
}
HALF_ROTATED = ROPE | {"partial_rotary_factor": 0.5, "mrope_section": [8, 12, 12]}
STATED = {
    "bamba": {"attn_layer_indices": [9, 18, 27]},
    "cohere_compass_text": {"rope_parameters": {"full_attention": ROPE | {"mrope_section": [16, 24, 24]}}},
    "dbrx": {"attn_config": {"rope_theta": 500000.0, "clip_qkv": 8.0}},
    "deepseek_v2": {"num_experts_per_tok": 6},
    "dots1": {"n_routed_experts": 128, "n_shared_experts": 2, "num_experts_per_tok": 6},
    "emu3": {"vocabulary_map": {}},
    "glm4v": {"text_config": {"rope_parameters": HALF_ROTATED}},
    "glm4v_moe": {"text_config": {"rope_parameters": HALF_ROTATED, "head_dim": 128}},
    "granitemoehybrid": {"layer_types": ["mamba", "mamba", "attention", "mamba"] * 8},
    "hunyuan_v1_dense": {"head_dim": 128},
    "hunyuan_v1_moe": {"head_dim": 128, "num_experts": 64, "moe_topk": 8},
    "lfm2_moe": {"layer_types": ["conv", "conv", "full_attention", "conv"] * 8},
    "ministral": {"head_dim": 128},
    "nemotron": {"num_key_value_heads": 8},
    "qwen2_5_vl": {"text_config": {"rope_parameters": ROPE | {"mrope_section": [16, 24, 24]}}},
    "qwen4_exp": {"text_config": INDEXER},
    "qwen4_exp_text": INDEXER,
    "xmod": {"default_language": "en_XX"},
}


def config_of(model_type):
    config = transformers.CONFIG_MAPPING[model_type](**STATED.get(model_type, {}))
    # An encoder, or the second half of an encoder and a decoder, is causal only if its config says so.
    if hasattr(config, "is_decoder") or config.is_encoder_decoder:
        config.is_decoder, config.is_encoder_decoder = True, False
    return config


def main(folder, model_types):
    transformers.logging.set_verbosity_error()
    for model_type in model_types or MODEL_FOR_CAUSAL_LM_MAPPING_NAMES:
        try:
            text = config_of(model_type).to_json_string()
        except Exception:
            # It has no defaults, and Plumbline will say what is lacking.
            text = f'{{"model_type": "{model_type}"}}'
        (folder / f"{model_type}.json").write_text(text)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
