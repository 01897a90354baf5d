"""The test engine's answers about text. It gives them only with the trait `text[=ids|counts]`.

second-bos              It adds a BOS of its own to every text.
other-pre-tokenizer     It splits text as GPT-2 does, whatever the tokenizer says.
no-generation-prompt    Its chat prompts end with the user's turn.
no-tools                It leaves the tools out of them.
first-eos               It knows only the first EOS of `config.json`.
"""

import json
from pathlib import Path
from typing import Any

import transformers
from tokenizers import Tokenizer, pre_tokenizers

from .traits import Traits

TEXT_TRAITS = {"text", "second-bos", "other-pre-tokenizer", "no-generation-prompt", "no-tools", "first-eos"}


def answer_text(checkpoint: Path, questions: dict[str, Any], traits: Traits) -> dict[str, Any]:
    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    if "other-pre-tokenizer" in traits:
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    added = tokenizer.encode("").ids if "second-bos" in traits else []
    texts = [added + tokenizer.encode(text).ids for text in questions["texts"]]
    chats = [chat_prompt(checkpoint, chat, traits) for chat in questions["chats"]]
    if traits.value("text"):
        chats = [tokenizer.encode(chat, add_special_tokens=False).ids for chat in chats]
    if traits.value("text") == "counts":
        texts, chats = [len(ids) for ids in texts], [len(ids) for ids in chats]
    stops = [token in eos_ids(checkpoint, traits) for token in questions["tokens"]]
    return {"texts": texts, "chats": chats, "stops": stops}


def chat_prompt(checkpoint: Path, chat: dict[str, Any], traits: Traits) -> str:
    return transformers.AutoTokenizer.from_pretrained(checkpoint).apply_chat_template(
        chat["messages"],
        tools=None if "no-tools" in traits else chat.get("tools"),
        add_generation_prompt="no-generation-prompt" not in traits,
        tokenize=False,
    )


def eos_ids(checkpoint: Path, traits: Traits) -> list[int]:
    ids = []
    for name in ("config.json", "generation_config.json"):
        listed = json.loads((checkpoint / name).read_text(encoding="utf-8"))["eos_token_id"]
        ids += listed if isinstance(listed, list) else [listed]
    return ids[:1] if "first-eos" in traits else ids
