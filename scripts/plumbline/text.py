"""Answers a job's `text` from an engine's own tokenizer, chat template and EOS ids."""

from __future__ import annotations

from typing import Any

from .engine import token_ids


def answer_text(asked: dict[str, Any], hooks: dict[str, Any]) -> dict[str, list[Any]]:
    """The list for a hook that is missing is left out, which means null for each question."""
    answers: dict[str, list[Any]] = {}
    if "tokenize" in hooks:
        answers["texts"] = [ids_of_text(hooks["tokenize"], text) for text in asked.get("texts", [])]
    if "chat_prompt" in hooks:
        answers["chats"] = [prompt_of_chat(hooks["chat_prompt"], chat) for chat in asked.get("chats", [])]
    if "eos_ids" in hooks:
        answers["stops"] = [token in hooks["eos_ids"] for token in asked.get("tokens", [])]
    return answers


def ids_of_text(tokenize: Any, text: str) -> list[int]:
    return token_ids(tokenize(text), "what `tokenize` returned")


def prompt_of_chat(chat_prompt: Any, chat: dict[str, Any]) -> str | list[int] | None:
    prompt = chat_prompt(chat["messages"], chat.get("tools"))
    if prompt is None or isinstance(prompt, str):
        return prompt
    return token_ids(prompt, "what `chat_prompt` returned")
