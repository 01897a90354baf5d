"""A causal model for a text model that transformers has only inside a multimodal one, such as Qwen3-VL's.

It is that text model with a head. That is the multimodal model's function of text only if the latter adds
nothing of its own, such as a cap on the logits or another mask, so that is tried first.
"""

import functools
from typing import Any

import torch
import transformers
from transformers.conversion_mapping import (
    get_checkpoint_conversion_mapping,
    register_checkpoint_conversion_mapping,
)
from transformers.core_model_loading import WeightConverter
from transformers.modeling_outputs import BaseModelOutputWithPast, CausalLMOutputWithPast

# The tokens of the trial, and values that are large enough to meet any cap.
TRIAL_TOKENS = 4
TRIAL_SCALE = 100.0


def causal_class(whole_config: Any) -> Any:
    """None unless this is a multimodal model that passes text on to a causal text model, as it is."""
    multimodal = transformers.MODEL_FOR_MULTIMODAL_LM_MAPPING
    text_config = whole_config.get_text_config()
    if type(whole_config) not in multimodal or text_config is whole_config or whole_config.is_encoder_decoder:
        return None
    whole_class = multimodal[type(whole_config)]
    try:
        with torch.device("meta"):
            whole = whole_class._from_config(whole_config, dtype=torch.float32, attn_implementation="eager")
        body = whole.get_decoder()
        is_plain = type(body.config) is type(text_config) and adds_nothing(whole, body)
    except (AttributeError, ImportError, LookupError, RuntimeError, TypeError, ValueError):
        # It needs a library that the oracle lacks, or more than text.
        return None
    body_class: Any = type(body)
    return with_head(body_class, whole_class) if is_plain else None


@torch.no_grad()
def adds_nothing(whole: Any, body: Any) -> bool:
    """Runs `whole`, which has no weights, with stand-ins for its embedding, its text model and its head."""
    if whole.get_output_embeddings().bias is not None:
        return False
    width = body.config.hidden_size
    table = torch.linspace(-1, 1, TRIAL_TOKENS * width).view(TRIAL_TOKENS, width)
    embedding = torch.nn.Embedding.from_pretrained(table)
    head = torch.nn.Linear(width, TRIAL_TOKENS, bias=False, device="meta")
    head.weight = torch.nn.Parameter(table)
    passed: list[Any] = []

    def stand_in(input_ids: Any = None, inputs_embeds: Any = None, **options: Any) -> Any:
        passed.extend(value for value in options.values() if isinstance(value, torch.Tensor | dict))
        inputs = embedding(input_ids) if inputs_embeds is None else inputs_embeds
        return BaseModelOutputWithPast(last_hidden_state=TRIAL_SCALE * inputs)

    body.embed_tokens, body.forward = embedding, stand_in
    whole.set_output_embeddings(head)
    tokens = torch.arange(TRIAL_TOKENS)[None]
    logits = whole(input_ids=tokens).logits
    return not passed and torch.equal(logits, head(TRIAL_SCALE * embedding(tokens)))


@functools.cache
def with_head(body_class: Any, whole_class: Any) -> Any:
    class TextOnly(transformers.PreTrainedModel):  # type: ignore[misc]
        config_class = body_class.config_class
        base_model_prefix = "model"
        _tied_weights_keys = {"lm_head.weight": "model.embed_tokens.weight"}  # noqa: RUF012
        _keys_to_ignore_on_load_unexpected = whole_class._keys_to_ignore_on_load_unexpected

        def __init__(self, config: Any) -> None:
            super().__init__(config)
            self.model = body_class(config)
            self.lm_head = torch.nn.Linear(config.hidden_size, config.vocab_size, bias=False)
            self.post_init()

        def forward(self, input_ids: torch.Tensor, logits_to_keep: Any = slice(None), **options: Any) -> Any:
            output = self.model(input_ids=input_ids, **options)
            logits = self.lm_head(output.last_hidden_state[:, logits_to_keep])
            return CausalLMOutputWithPast(logits=logits, cache=output.get("cache"))

    # The multimodal model's renamings are about its prefixes, which `names` takes off. Its other
    # conversions, such as of experts, still apply.
    TextOnly.__name__ = f"TextOf{whole_class.__name__}"
    rules = get_checkpoint_conversion_mapping(whole_class.config_class.model_type) or []
    if converters := [rule for rule in rules if isinstance(rule, WeightConverter)]:
        register_checkpoint_conversion_mapping(TextOnly.__name__, converters, overwrite=True)
    return TextOnly
