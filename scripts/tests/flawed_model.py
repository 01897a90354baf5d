"""Loads the test engine's model with its faults in it, and keeps it for the next job."""

import functools
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.pytorch_utils import Conv1D

from .flawed_decoding import DECODING_TRAITS
from .flawed_slots import SLOT_TRAITS
from .flawed_text import TEXT_TRAITS
from .planted_faults import CONFIG_FAULTS, MODEL_FAULTS, Site
from .planted_latent import LATENT_FAULTS
from .planted_recurrence import RECURRENCE_FAULTS
from .planted_routers import ROUTER_CONFIG_FAULTS, ROUTER_FAULTS
from .planted_state_space import STATE_SPACE_FAULTS
from .planted_variants import VARIANT_CONFIG_FAULTS, VARIANT_FAULTS
from .traits import Traits

ENGINE_TRAITS = {"threads", "no-batching", "measure", "no-forced-tokens", *TEXT_TRAITS, *SLOT_TRAITS}
LOADING_TRAITS = {"dtype", "attention", "experts"}

IN_THE_CONFIG = CONFIG_FAULTS | VARIANT_CONFIG_FAULTS | ROUTER_CONFIG_FAULTS
IN_THE_MODEL = (
    MODEL_FAULTS | VARIANT_FAULTS | LATENT_FAULTS | ROUTER_FAULTS | STATE_SPACE_FAULTS | RECURRENCE_FAULTS
)

Stamp = tuple[tuple[str, int, int], ...]


def load(checkpoint: Path, traits: Traits) -> Any:
    return loaded(checkpoint, stamp(checkpoint), traits.without(ENGINE_TRAITS | DECODING_TRAITS))


def stamp(checkpoint: Path) -> Stamp:
    """What changes when a test edits a checkpoint in place."""
    files = sorted(checkpoint.iterdir())
    return tuple((file.name, file.stat().st_size, file.stat().st_ctime_ns) for file in files)


@functools.lru_cache(maxsize=1)
def loaded(checkpoint: Path, _stamp: Stamp, traits: Traits) -> Any:
    """Faults edit the weights in place, so a model serves only the traits that it was loaded for."""
    # A misspelt fault must not make an honest engine.
    if unknown := traits.without({*LOADING_TRAITS, *IN_THE_CONFIG, *IN_THE_MODEL}).each:
        raise ValueError(f"there is no trait {unknown[0].name!r}")
    config = transformers.AutoConfig.from_pretrained(checkpoint)
    edit_config(config, traits)
    model = transformers.AutoModelForCausalLM.from_pretrained(
        checkpoint,
        config=config,
        dtype=getattr(torch, traits.value("dtype", "float32")),
        attn_implementation=traits.value("attention", "eager"),
        experts_implementation=traits.value("experts") or None,
    )
    edit_model(model, traits)
    lay_out_by_output(model)
    return model


def lay_out_by_output(model: Any) -> None:
    """Gives GPT-2's matrices the memory order of a `Linear`'s. In their own, torch is very slow in f16."""
    for module in model.modules():
        if isinstance(module, Conv1D):
            module.weight.data = module.weight.data.T.contiguous().T


def edit_config(config: Any, traits: Traits) -> None:
    for trait in traits.among(IN_THE_CONFIG).each:
        IN_THE_CONFIG[trait.name](config, trait.value)


@torch.no_grad()
def edit_model(model: Any, traits: Traits) -> None:
    for trait in traits.among(IN_THE_MODEL).each:
        IN_THE_MODEL[trait.name](Site(model, trait.layer), trait.value)
