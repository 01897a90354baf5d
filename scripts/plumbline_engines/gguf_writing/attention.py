"""The steps for attention: windows, scales, and the order of a head's rows."""

import numpy as np

from .draft import Draft, Step, keys

# transformers gives some norms the first of these, whatever the config's epsilon is.
# Up to the second, the difference is lost in rounding.
OWN_EPSILON, NEGLIGIBLE_EPSILON = 1e-6, 1e-5
# The length of llama.cpp's chunks for Llama 4, and of the steps by which its queries grow.
LLAMA4_LENGTH = 8192


def sliding_layers(draft: Draft) -> list[bool]:
    return [kind == "sliding_attention" for kind in draft.config.take("layer_types") or []]


def all_but_every(period: int, layers: int) -> list[bool]:
    return [(layer + 1) % period != 0 for layer in range(layers)]


def no_window(draft: Draft) -> None:
    """For a model whose window is on every layer. One as long as the context hides nothing."""
    window = draft.config.take("sliding_window")
    if window and window < draft.metadata["context_length"]:
        draft.lacks_key("`sliding_window`")


def no_sliding_layers(draft: Draft) -> None:
    draft.config.take("sliding_window")
    if any(sliding_layers(draft)):
        no_window(draft)


def window(draft: Draft) -> None:
    draft.metadata["sliding_window"] = draft.config.take("sliding_window") or 0


def periodic_window(period: int) -> Step:
    """The file holds the window's length, and llama.cpp knows which layers have it."""

    def step(draft: Draft) -> None:
        window(draft)
        is_usual = sliding_layers(draft) == all_but_every(period, draft.layers)
        draft.require(is_usual, f"full attention in the last of every {period} layers, and in no other")

    return step


def listed_window(draft: Draft) -> None:
    """The file holds the window's length, and which layers have it."""
    pattern = sliding_layers(draft)
    if draft.config.take("sliding_window"):
        window(draft)
        draft.metadata["sliding_window_pattern"] = pattern


def no_rope_in_every_fourth(draft: Draft) -> None:
    with_rope = [bool(flag) for flag in draft.config.take("no_rope_layers") or []]
    is_usual = with_rope[: draft.layers] == all_but_every(4, draft.layers)
    draft.require(is_usual, "RoPE in all but the last of every 4 layers")


def llama4_chunks(draft: Draft) -> None:
    chunked = [kind == "chunked_attention" for kind in draft.config.take("layer_types")]
    draft.require(chunked == all_but_every(4, draft.layers), "chunks in all but the last of every 4 layers")
    # It aborts on a model that has no layer without chunks.
    draft.require(draft.layers >= 4, "at least 4 layers")
    for key in ("attention_chunk_size", "floor_scale"):
        # No sequence reaches a length that is as long as the context.
        if min(draft.config.take(key) or 0, LLAMA4_LENGTH) < draft.metadata["context_length"]:
            draft.require_value(key, LLAMA4_LENGTH)


def heads_fill_the_width(draft: Draft) -> None:
    width = draft.metadata["head_count"] * draft.head_dim
    draft.require(width == draft.metadata["embedding_length"], "heads that add up to `hidden_size`")


def ungrouped_heads(draft: Draft) -> None:
    is_ungrouped = draft.metadata["head_count_kv"] == draft.metadata["head_count"]
    draft.require(is_ungrouped, "as many heads of keys as of queries")


def gemma_query_scale(layers_of_27b: int) -> Step:
    """llama.cpp knows the one size of Gemma that scales otherwise by its number of layers."""

    def step(draft: Draft) -> None:
        share = draft.metadata["embedding_length"] // draft.metadata["head_count"]
        assumed = share if draft.layers == layers_of_27b else draft.head_dim
        draft.require_value("query_pre_attn_scalar", assumed)

    return step


def both_softcaps(draft: Draft) -> None:
    for key in ("attn_logit_softcapping", "final_logit_softcapping"):
        keys(**{key: key})(draft)
        draft.require(key in draft.metadata, f"a number for `{key}`")


def causal(draft: Draft) -> None:
    """With "vision", only an image's tokens see ahead."""
    is_causal = draft.config.take("use_bidirectional_attention") in (None, False, "vision")
    draft.require(is_causal, "causal attention")


def paired_rows(draft: Draft) -> None:
    """transformers rotates the two halves of a head, and llama.cpp neighbouring pairs."""

    def paired(rows: np.ndarray) -> np.ndarray:
        return rows.reshape(-1, 2, draft.head_dim // 2, *rows.shape[1:]).swapaxes(1, 2).reshape(rows.shape)

    draft.change(r"\.[qk]_proj\.", paired)


def one_epsilon(draft: Draft, norms: str) -> None:
    """For a model in which transformers gives these norms an epsilon of their own."""
    if draft.metadata["layer_norm_rms_eps"] > NEGLIGIBLE_EPSILON:
        draft.objections.append(f"GGUF has one epsilon, and transformers keeps {OWN_EPSILON} for {norms}")


def latent(draft: Draft) -> None:
    """llama.cpp keeps one head of latent keys, and folds their projections into queries and outputs."""
    config, heads = draft.config, draft.metadata["head_count"]
    rank, turned = config.take("kv_lora_rank"), config.take("qk_rope_head_dim")
    unturned = config.take("qk_nope_head_dim")
    config.take("qk_head_dim")
    ungrouped_heads(draft)
    draft.require(bool(config.take("q_lora_rank")), "a `q_lora_rank`, unless it knows the model by its size")
    one_epsilon(draft, "the norms of latent attention")
    draft.metadata |= {
        "head_count_kv": 1,
        "q_lora_rank": config.take("q_lora_rank") or 0,
        "kv_lora_rank": rank,
        "key_length": rank + turned,
        "value_length": rank,
        "key_length_mla": unturned + turned,
        "value_length_mla": config.take("v_head_dim"),
        "rope_dimension_count": turned,
    }
    for name in draft.names(r"kv_b_proj\.weight"):
        by_head = draft.weights.pop(name).reshape(heads, -1, rank)
        draft.weights[name.replace("kv_b", "k_b")] = by_head[:, :unturned].swapaxes(1, 2)
        draft.weights[name.replace("kv_b", "v_b")] = by_head[:, unturned:]
