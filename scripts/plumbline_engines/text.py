"""What transformers' tokenizer and chat template make of some texts and chats.

The job is a folder with the tokenizer's files and `questions.json`. The answer is `text.json`.
"""

import json
from pathlib import Path
from typing import Any

import jinja2
import transformers

from .files import read_json
from .protocol import Json, Progress

CONFIG = "tokenizer_config.json"
TEMPLATE = "chat_template.jinja"


def run(folder: Path, out: Path, progress: Progress) -> None:
    answers = reference(folder, read_json(folder / "questions.json"))
    (out / "text.json").write_text(json.dumps(answers), encoding="utf-8")


def reference(folder: Path, questions: Json) -> Json:
    if not (folder / CONFIG).exists() and not (folder / TEMPLATE).exists():
        return {"texts": [], "chats": []}
    # Without a config transformers would guess a class from the model's type, and rebuild the tokenizer.
    # A class that comes with the checkpoint is never run.
    has_class = (folder / CONFIG).exists() and "auto_map" not in read_json(folder / CONFIG)
    kind = transformers.AutoTokenizer if has_class else transformers.PreTrainedTokenizerFast
    tokenizer = kind.from_pretrained(folder, trust_remote_code=False, local_files_only=True)
    chats = questions["chats"] if tokenizer.chat_template else []
    return {
        "texts": [tokenizer(text).input_ids for text in questions["texts"]],
        "chats": [chat_prompt(tokenizer, chat) for chat in chats],
    }


def chat_prompt(tokenizer: Any, chat: Json) -> Json | None:
    """None if the template refuses the chat, or ignores its tools: an engine may then add its own words."""

    def rendered(tools: list[Json] | None) -> str:
        text: str = tokenizer.apply_chat_template(
            chat["messages"], tools=tools, add_generation_prompt=True, tokenize=False
        )
        return text

    try:
        text = rendered(chat.get("tools"))
        if "tools" in chat and text == rendered(None):
            return None
    except (jinja2.TemplateError, TypeError, ValueError):
        return None
    adds_bos = tokenizer.bos_token is not None and tokenizer("").input_ids[:1] == [tokenizer.bos_token_id]
    return {
        "text": text,
        "text_after_bos": text.removeprefix(tokenizer.bos_token) if adds_bos else text,
        "ids": tokenizer(text, add_special_tokens=False).input_ids,
    }
