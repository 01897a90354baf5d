"""Writes a `tokenizer.json` and what goes with it as metadata."""

import json
import re
from pathlib import Path
from typing import Any

import gguf

from .source import read_json

Kind = gguf.TokenType


def add_vocabulary(writer: gguf.GGUFWriter, tokenizer: Any, size: int, pre_tokenizer: str) -> list[str]:
    tokens, kinds = [f"[PAD{index}]" for index in range(size)], [Kind.UNUSED] * size
    is_sentencepiece = tokenizer["model"].get("byte_fallback")
    for token, index in tokenizer["model"]["vocab"].items():
        is_byte = is_sentencepiece and re.fullmatch("<0x[0-9A-F]{2}>", token)
        tokens[index], kinds[index] = token, Kind.BYTE if is_byte else Kind.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = Kind.CONTROL if added["special"] else Kind.USER_DEFINED
    merges = [merge.split(" ") if isinstance(merge, str) else merge for merge in tokenizer["model"]["merges"]]
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    if not is_sentencepiece:
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(pre_tokenizer)
        writer.add_token_merges([" ".join(merge) for merge in merges])
        return tokens
    ranks = {"".join(merge): rank for rank, merge in reversed(list(enumerate(merges)))}
    writer.add_tokenizer_model("llama")
    writer.add_token_scores([-float(ranks.get(token, len(merges))) for token in tokens])
    spacing = json.dumps([tokenizer["normalizer"], tokenizer["pre_tokenizer"]])
    writer.add_add_space_prefix(bool(re.search('"Prepend"|"prepend_scheme": "(first|always)"', spacing)))
    return tokens


def add_roles(writer: gguf.GGUFWriter, folder: Path, config: Any, tokens: list[str]) -> None:
    """The tokenizer's own BOS and EOS come before the config's. A list of ids is passed over."""
    named = read_json(folder / "tokenizer_config.json")
    for role in ("bos", "eos"):
        token = named.get(f"{role}_token")
        token = token["content"] if isinstance(token, dict) else token
        index = tokens.index(token) if token in tokens else config.get(f"{role}_token_id")
        if isinstance(index, int) and index < config["vocab_size"]:
            getattr(writer, f"add_{role}_token_id")(index)


def adds_bos(tokenizer: Any) -> bool:
    processor = tokenizer.get("post_processor") or {}
    steps = processor.get("processors", [processor])
    return any("SpecialToken" in step["single"][0] for step in steps if "single" in step)


def chat_template(folder: Path) -> str | None:
    file = folder / "chat_template.jinja"
    if file.exists():
        return file.read_text(encoding="utf-8")
    template: str | None = read_json(folder / "tokenizer_config.json").get("chat_template")
    return template
