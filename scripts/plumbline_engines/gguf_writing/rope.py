"""RoPE's settings, as metadata and as tables of divisors."""

import math
from collections.abc import Callable

import gguf
import numpy as np

from .draft import Draft, Settings, Step

DEFAULT_BASE = 10_000.0
TRAINED = "original_max_position_embeddings"

Option = Callable[[Draft, Settings], None]


def rope(kinds: str = "linear yarn", *, partial: bool = False, option: Option | None = None) -> Step:
    """`kinds` are the types of scaling that the converter writes for the architecture.

    `option` deals with the parameters that are the architecture's own.
    """

    def step(draft: Draft) -> None:
        # transformers has copied these among the parameters.
        draft.config.take("rope_theta", "partial_rotary_factor", "rotary_dim", TRAINED)
        section = draft.config.take("rope_parameters") or {}
        if "full_attention" in section:
            sliding_layers(draft, Settings(section.get("sliding_attention") or {}))
        parameters = Settings(section.get("full_attention", section) or {})
        other_layers(draft, parameters, ["default", *kinds.split()], partial)
        if option:
            option(draft, parameters)
        for key in parameters.left_over():
            draft.lacks_key(f"RoPE's `{key}`")

    return step


def sliding_layers(draft: Draft, parameters: Settings) -> None:
    if base := parameters.take("rope_theta"):
        draft.metadata["rope_freq_base_swa"] = base
    if parameters.take("rope_type", "type") not in (None, "default") or parameters.left_over():
        draft.lacks_key("the scaling of RoPE in sliding layers")


def other_layers(draft: Draft, parameters: Settings, kinds: list[str], partial: bool) -> None:
    kind = parameters.take("rope_type", "type") or "default"
    base = parameters.take("rope_theta")
    draft.require(base is not None, "a `rope_theta`")
    draft.metadata["rope_freq_base"] = base or DEFAULT_BASE
    parameters.take("max_position_embeddings")
    if kind not in kinds:
        draft.lacks_key(f"RoPE of the type `{kind}`")

    share = 1 if kind == "proportional" else parameters.take("partial_rotary_factor") or 1
    if share != 1 and not partial:
        draft.lacks_key("`partial_rotary_factor`")
    draft.metadata.setdefault("rope_dimension_count", int(draft.head_dim * share))
    if kind in SCALINGS:
        SCALINGS[kind](draft, parameters)


def linear(draft: Draft, parameters: Settings) -> None:
    draft.metadata["rope_scaling_type"] = gguf.RopeScalingType.LINEAR
    draft.metadata["rope_scaling_factor"] = parameters.take("factor")


def yarn(draft: Draft, parameters: Settings) -> None:
    factor = parameters.take("factor")
    draft.require(factor is not None, "YaRN's `factor`")
    draft.metadata["rope_scaling_type"] = gguf.RopeScalingType.YARN
    draft.metadata["rope_scaling_factor"] = factor or 1.0
    draft.metadata["rope_scaling_orig_ctx_len"] = parameters.take(TRAINED)
    options = {"beta_fast": "beta_fast", "beta_slow": "beta_slow", "attn_factor": "attention_factor"}
    for name, key in options.items():
        if value := parameters.take(key):
            draft.metadata[f"rope_scaling_yarn_{name}"] = value
    # With a factor of 1 there is nothing to blend, so it is no matter where the blending starts.
    if parameters.take("truncate") is False and factor != 1:
        draft.objections.append("GGUF has no key for YaRN's `truncate`")


def llama3(draft: Draft, parameters: Settings) -> None:
    width = draft.metadata["rope_dimension_count"]
    base = np.float32(draft.metadata["rope_freq_base"])
    wavelengths = np.float32(2 * math.pi) * base ** (np.arange(0, width, 2, dtype="f4") / width)
    low, high = parameters.take("low_freq_factor"), parameters.take("high_freq_factor")
    factor = parameters.take("factor")
    turns = parameters.take(TRAINED) / wavelengths
    # Llama 4 has the two equal, which makes a step of the slope.
    smooth = ((turns - low) / max(high - low, 1e-9)).clip(0, 1)
    divisors = np.where(smooth == 0, factor, 1 / ((1 - smooth) / factor + smooth))
    draft.tables["rope_freqs.weight"] = divisors.astype("f4")


def longrope(draft: Draft, parameters: Settings) -> None:
    trained = parameters.take(TRAINED)
    stretch = max(1, parameters.take("factor") or draft.metadata["context_length"] / trained)
    usual = math.sqrt(1 + math.log(stretch) / math.log(trained))
    draft.metadata["rope_scaling_orig_ctx_len"] = trained
    draft.metadata["rope_scaling_attn_factors"] = parameters.take("attention_factor") or usual
    for kind in ("long", "short"):
        draft.tables[f"rope_factors_{kind}.weight"] = np.array(parameters.take(f"{kind}_factor"), "f4")


def proportional(draft: Draft, parameters: Settings) -> None:
    """A pair that does not turn has its frequency divided down to nothing."""
    pairs = draft.head_dim // 2
    turning = int((parameters.take("partial_rotary_factor") or 1) * pairs)
    draft.tables["rope_freqs.weight"] = np.where(np.arange(pairs) < turning, 1, 1e30).astype("f4")
    if parameters.take("factor") not in (None, 1):
        draft.lacks_key("the `factor` of proportional RoPE")


SCALINGS = {step.__name__: step for step in (linear, yarn, llama3, longrope, proportional)}


def default_base(draft: Draft, _: Settings) -> None:
    if draft.metadata["rope_freq_base"] != DEFAULT_BASE:
        draft.lacks_key("`rope_theta`")


def deepseek_mscale(draft: Draft, parameters: Settings) -> None:
    """The file holds `mscale_all_dim` alone, and llama.cpp takes `mscale` to be the same."""
    mscale, all_dim = parameters.take("mscale"), parameters.take("mscale_all_dim")
    if all_dim:
        draft.metadata["rope_scaling_yarn_log_mul"] = 0.1 * all_dim
        draft.require(mscale == all_dim, "YaRN's `mscale` to equal `mscale_all_dim`")


def ministral_scales(draft: Draft, parameters: Settings) -> None:
    """The file holds `mscale_all_dim` alone, and llama.cpp takes `mscale` to be 1."""
    mscale, all_dim = parameters.take("mscale"), parameters.take("mscale_all_dim")
    if all_dim:
        draft.metadata["rope_scaling_yarn_log_mul"] = all_dim
        draft.require(mscale == 1, "YaRN's `mscale` to be 1")
    if beta := parameters.take("llama_4_scaling_beta"):
        draft.metadata["attn_temperature_scale"] = beta
        draft.metadata["rope_scaling_orig_ctx_len"] = parameters.take(TRAINED)


def multimodal_sections(draft: Draft, parameters: Settings) -> None:
    parameters.take("mrope_interleaved")
    sections = parameters.take("mrope_section") or [11, 11, 10]
    draft.metadata["rope_dimension_sections"] = [*sections, 0][:4]
