"""Answers a job's `text` through mlx-lm's own tokenizer, called as its server calls it."""

from pathlib import Path
from typing import Any

from mlx_lm import utils

from plumbline.text import answer_text

from .protocol import Json

# Without one of these, transformers makes up a tokenizer that has no vocabulary.
VOCABULARIES = ("tokenizer.json", "tokenizer.model", "vocab.json")


def answer(checkpoint: Path, asked: Json) -> Json:
    """Every answer is left out if the checkpoint has no tokenizer that loads without remote code."""
    tokenizer = load_tokenizer(checkpoint)
    if tokenizer is None:
        return {}

    def chat_prompt(messages: list[Json], tools: list[Json] | None) -> Any:
        return tokenizer.apply_chat_template(messages, add_generation_prompt=True, tools=tools, tokenize=True)

    hooks = {"tokenize": tokenizer.encode, "eos_ids": tokenizer.eos_token_ids}
    if tokenizer.has_chat_template:
        hooks["chat_prompt"] = chat_prompt
    return answer_text(asked, hooks)


def load_tokenizer(checkpoint: Path) -> Any:
    if not any((checkpoint / name).exists() for name in VOCABULARIES):
        return None
    eos_ids = utils.load_config(checkpoint).get("eos_token_id")
    try:
        return utils.load_tokenizer(checkpoint, {"trust_remote_code": False}, eos_token_ids=eos_ids)
    except (ImportError, ValueError):
        # It needs remote code, or a library that this environment lacks, such as sentencepiece.
        return None
